using System.Text;
using UnityEngine;

namespace Skulk
{
    static class Finder
    {
        /// <summary>In the loaded scenes, and also on objects that are inactive.</summary>
        public static T[] All<T>() where T : Object
        {
#if UNITY_6000_5_OR_NEWER
            return Object.FindObjectsByType<T>(FindObjectsInactive.Include);
#elif UNITY_2022_3_OR_NEWER
#pragma warning disable CS0618  // It became obsolete shortly before Unity 6.5.
            return Object.FindObjectsByType<T>(FindObjectsInactive.Include, FindObjectsSortMode.None);
#pragma warning restore CS0618
#else
            return Object.FindObjectsOfType<T>(true);
#endif
        }

        /// <summary>Unlike isActiveAndEnabled, it holds before the component's OnEnable, and outside Play.</summary>
        public static bool IsOn(Behaviour component) =>
            component != null && component.enabled && component.gameObject.activeInHierarchy;

        /// <summary>As in the Hierarchy, such as <c>Camp/Guard</c>.</summary>
        public static string PathOf(Component component)
        {
            var path = new StringBuilder(component.name);
            for (Transform above = component.transform.parent; above != null; above = above.parent)
            {
                path.Insert(0, above.name + "/");
            }
            return path.ToString();
        }
    }
}
