using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public class Component : Object
    {
        internal GameObject Owner;
        internal bool HasWoken, IsRunning, HasStarted;
        Dictionary<string, Action> messages = new Dictionary<string, Action>();

        public override string name { get => gameObject.name; set => gameObject.name = value; }
        public GameObject gameObject => Alive(Owner);
        public Transform transform => gameObject.transform;

        internal virtual bool IsEnabled => true;
        internal int Order => GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;

        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;

        public T GetComponentInChildren<T>() => gameObject.GetComponentsInChildren<T>().FirstOrDefault();

        public T GetComponentInParent<T>() =>
            TryGetComponent(out T own) || transform.parent == null ? own : transform.parent.GetComponentInParent<T>();

        // Unity logs what a message throws, and goes on with the next script.
        internal void Send(string message)
        {
            if (!messages.TryGetValue(message, out Action method))
            {
                MethodInfo found = GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
                messages[message] = method = (Action)found?.CreateDelegate(typeof(Action), this);
            }
            try
            {
                method?.Invoke();
            }
            catch (Exception fault)
            {
                Debug.LogException(fault, this);
            }
        }

        internal virtual Component Copy()
        {
            var copy = (Component)Clone();
            copy.HasWoken = copy.IsRunning = copy.HasStarted = false;
            copy.messages = new Dictionary<string, Action>();
            return copy;
        }
    }

    public class Behaviour : Component
    {
        bool isEnabled = true;

        public bool enabled
        {
            get => Alive(isEnabled);
            set
            {
                isEnabled = value;
                Player.Settle(new Component[] { this });
            }
        }

        // API: Behaviour.isActiveAndEnabled is true only once OnEnable has been called.
        public bool isActiveAndEnabled => Alive(IsRunning);

        internal override bool IsEnabled => isEnabled;
    }

    public class MonoBehaviour : Behaviour
    {
        internal readonly List<IEnumerator> Coroutines = new List<IEnumerator>();

        public void StartCoroutine(IEnumerator routine)
        {
            if (routine.MoveNext()) Coroutines.Add(routine);
        }

        public void StopAllCoroutines() => Coroutines.Clear();

        internal void RunCoroutines()
        {
            for (int i = Coroutines.Count - 1; i >= 0; --i)
            {
                IEnumerator routine = Coroutines[i];
                bool isDue = ((routine.Current as WaitForSeconds)?.Until ?? 0) <= Time.time;
                if (isDue && !routine.MoveNext()) Coroutines.Remove(routine);
            }
        }

        // Manual: How Unity uses serialization. Instantiate copies the serialized fields alone.
        internal override Component Copy()
        {
            var copy = (MonoBehaviour)Activator.CreateInstance(GetType(), true);
            foreach (FieldInfo field in Serializer.Fields(GetType()))
            {
                if (Serializer.Keeps(field, false)) field.SetValue(copy, field.GetValue(this));
            }
            return copy;
        }
    }

    public sealed class WaitForSeconds
    {
        internal readonly float Until;

        public WaitForSeconds(float seconds) { Until = Time.time + seconds; }
    }

    static class Serializer
    {
        const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public static FieldInfo[] Fields(Type script) => script.GetFields(Declared | BindingFlags.Instance);

        // Manual: Serialization rules. API: NonSerialized, without which a hot reload keeps private fields too.
        public static bool Keeps(FieldInfo field, bool isHotReload) =>
            !field.IsInitOnly && !field.IsDefined(typeof(NonSerializedAttribute)) && Takes(field.FieldType)
            && (isHotReload || field.IsPublic || field.IsDefined(typeof(SerializeField)));

        /// <summary>In place, as the tests hold the object.</summary>
        public static void HotReload(MonoBehaviour script)
        {
            object fresh = Activator.CreateInstance(script.GetType(), true);
            foreach (FieldInfo field in Fields(script.GetType()))
            {
                if (!Keeps(field, true)) field.SetValue(script, field.GetValue(fresh));
            }
            script.StopAllCoroutines();
        }

        // Manual: How Unity uses serialization. Static variables are never restored.
        public static void ResetStatics(Type type)
        {
            foreach (FieldInfo field in type.GetFields(Declared | BindingFlags.Static).Where(field => !field.IsLiteral))
            {
                if (!field.IsInitOnly) field.SetValue(null, null);
                else if (!field.FieldType.IsArray) field.FieldType.GetMethod("Clear")?.Invoke(field.GetValue(null),
                    null);
            }
        }

        static bool Takes(Type type)
        {
            if (type.IsArray) return Takes(type.GetElementType());
            if (type.IsGenericType)
            {
                return type.GetGenericTypeDefinition() == typeof(List<>) && Takes(type.GetGenericArguments()[0]);
            }
            return type.IsPrimitive || type.IsEnum || type == typeof(string) || type.Assembly == typeof(Object).Assembly
                || type.IsSubclassOf(typeof(Object)) || type.IsDefined(typeof(SerializableAttribute), false);
        }
    }
}
