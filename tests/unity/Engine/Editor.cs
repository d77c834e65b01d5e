#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum PlayModeStateChange { EnteredEditMode, ExitingEditMode, EnteredPlayMode, ExitingPlayMode }

    [AttributeUsage(AttributeTargets.Method)]
    public class InitializeOnLoadMethodAttribute : Attribute { }

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public sealed class MenuItem : Attribute
    {
        public readonly string menuItem;
        public readonly bool validate;

        public MenuItem(string itemName, bool isValidateFunction = false)
        {
            menuItem = itemName;
            validate = isValidateFunction;
        }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class CustomPropertyDrawer : Attribute
    {
        internal readonly Type Drawn;

        public CustomPropertyDrawer(Type type) { Drawn = type; }
    }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        // API: AssemblyReloadEvents.beforeAssemblyReload.
        public static event AssemblyReloadCallback beforeAssemblyReload;

        internal static void Raise()
        {
            beforeAssemblyReload?.Invoke();
            beforeAssemblyReload = null;
        }
    }

    public static class EditorApplication
    {
        public static event Action quitting;
        public static event Action<PlayModeStateChange> playModeStateChanged;

        // API: MenuItem. An item is grey while its validate function gives false.
        public static bool ExecuteMenuItem(string menuItemPath)
        {
            Func<bool, MethodInfo> find = validate => StaticMethods().SingleOrDefault(method =>
                method.GetCustomAttributes<MenuItem>().Any(item =>
                    item.menuItem == menuItemPath && item.validate == validate));
            if (find(false) == null || Equals(find(true)?.Invoke(null, null), false)) return false;
            find(false).Invoke(null, null);
            return true;
        }

        // Manual: Domain reloading. Event handlers are lost, and InitializeOnLoadMethod runs again.
        internal static void Recompile() => Player.ReloadDomain(AssemblyReloadEvents.Raise, () =>
        {
            quitting = null;
            playModeStateChanged = null;
            foreach (MethodInfo method in StaticMethods().Where(method =>
                method.IsDefined(typeof(InitializeOnLoadMethodAttribute))))
            {
                method.Invoke(null, null);
            }
        });

        internal static void StopPlaying() => playModeStateChanged?.Invoke(PlayModeStateChange.ExitingPlayMode);

        internal static void Quit()
        {
            quitting?.Invoke();
            SessionState.Values.Clear();
        }

        static IEnumerable<MethodInfo> StaticMethods() =>
            Player.PackageTypes().SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic));
    }

    // API: SessionState outlives a reload of the assemblies, and not the editor.
    public static class SessionState
    {
        internal static readonly Dictionary<string, object> Values = new Dictionary<string, object>();

        public static void SetBool(string key, bool value) => Values[key] = value;
        public static void SetString(string key, string value) => Values[key] = value;
        public static bool GetBool(string key, bool defaultValue) =>
            Values.TryGetValue(key, out object value) ? (bool)value : defaultValue;
        public static string GetString(string key, string defaultValue) =>
            Values.TryGetValue(key, out object value) ? (string)value : defaultValue;
    }

    public static class Selection
    {
        public static Object activeObject { get; set; }
        public static GameObject activeGameObject => activeObject as GameObject;
    }

#if !UNITY_6000_0_OR_NEWER
    public static class GameObjectUtility
    {
        public static string[] GetNavMeshAreaNames() => UnityEngine.AI.NavMesh.AreaNames;
    }
#endif

    public class SerializedObject
    {
        public Object targetObject { get; internal set; }
    }

    public class SerializedProperty
    {
        internal FieldInfo Field;

        public SerializedObject serializedObject { get; internal set; }

        public string stringValue
        {
            get => (string)Field.GetValue(serializedObject.targetObject);
            set => Field.SetValue(serializedObject.targetObject, value);
        }
    }

    public abstract class PropertyDrawer
    {
        public PropertyAttribute attribute { get; internal set; }

        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) { }
    }

    public static class EditorGUI
    {
        static string[] shown;
        static string wanted;
        static bool hasChanged;

        public static GUIContent BeginProperty(Rect totalPosition, GUIContent label, SerializedProperty property) =>
            label;
        public static void EndProperty() { }
        public static void BeginChangeCheck() => hasChanged = false;
        public static bool EndChangeCheck() => hasChanged;

        public static int Popup(Rect position, GUIContent label, int selectedIndex, GUIContent[] displayedOptions)
        {
            shown = Array.ConvertAll(displayedOptions, option => option.text);
            hasChanged = wanted != null;
            return hasChanged ? Array.IndexOf(shown, wanted) : selectedIndex;
        }

        public static string TextField(Rect position, GUIContent label, string text)
        {
            hasChanged = wanted != null;
            return wanted ?? text;
        }

        /// <summary>
        /// Draws a field, in which the user may pick or type something. It gives the options, if it has any.
        /// </summary>
        internal static string[] Inspect(Object target, string fieldName, string input = null)
        {
            FieldInfo field = target.GetType().GetField(fieldName);
            // API: PropertyDrawer is chosen by a PropertyAttribute of the field.
            PropertyDrawer drawer = field.GetCustomAttributes<PropertyAttribute>().SelectMany(attribute =>
                Player.PackageTypes()
                .Where(type => type.GetCustomAttribute<CustomPropertyDrawer>()?.Drawn == attribute.GetType())
                .Select(type => WithAttribute((PropertyDrawer)Activator.CreateInstance(type), attribute))).Single();
            shown = null;
            wanted = input;
            var property = new SerializedProperty { Field = field,
                serializedObject = new SerializedObject { targetObject = target } };
            drawer.OnGUI(default, property, new GUIContent(fieldName));
            return shown;
        }

        static PropertyDrawer WithAttribute(PropertyDrawer drawer, PropertyAttribute attribute)
        {
            drawer.attribute = attribute;
            return drawer;
        }
    }

    public class Handles
    {
        internal static Vector3 LastLabelled;

        public static Color color { get; set; }

        public static void DrawAAConvexPolygon(params Vector3[] points) { }
        public static void Label(Vector3 position, string text) => LastLabelled = position;
    }
}
#endif
