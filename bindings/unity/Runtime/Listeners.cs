using System;
using UnityEngine;

namespace Skulk
{
    /// <summary>Those who follow an event. One script's fault does not cost the others theirs.</summary>
    struct Listeners
    {
        Action<SkulkEvent> all;
        // Kept, as asking for it makes garbage.
        Delegate[] each;

        public void Add(Action<SkulkEvent> listener) => Set(all + listener);
        public void Remove(Action<SkulkEvent> listener) => Set(all - listener);

        public void Raise(SkulkEvent e, Component context)
        {
            if (each == null) return;
            foreach (Delegate listener in each)
            {
                try
                {
                    ((Action<SkulkEvent>)listener).Invoke(e);
                }
                catch (Exception exception)
                {
                    Debug.LogException(exception, context);
                }
            }
        }

        void Set(Action<SkulkEvent> listeners)
        {
            all = listeners;
            each = listeners?.GetInvocationList();
        }
    }
}
