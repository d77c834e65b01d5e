using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Skulk.Editor
{
    /// <summary>A drop-down of a scene file's names. It changes a value only when the user picks another.</summary>
    [CustomPropertyDrawer(typeof(SkulkNameAttribute))]
    sealed class NameDrawer : PropertyDrawer
    {
        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            string[] names =
                SceneNames.Of(property.serializedObject.targetObject, ((SkulkNameAttribute)attribute).List);
            label = EditorGUI.BeginProperty(position, label, property);
            EditorGUI.BeginChangeCheck();
            string chosen = names.Length > 0 ? Choose(position, label, property.stringValue, names)
                                             : EditorGUI.TextField(position, label, property.stringValue);
            if (EditorGUI.EndChangeCheck()) property.stringValue = chosen;
            EditorGUI.EndProperty();
        }

        static string Choose(Rect position, GUIContent label, string current, string[] names)
        {
            var values = new List<string> { "" };
            values.AddRange(names);
            if (!values.Contains(current)) values.Add(current);
            // A slash would open a submenu.
            GUIContent[] options = values.ConvertAll(value => new GUIContent(value.Replace('/', '\u2215'))).ToArray();
            options[0] = new GUIContent("None");
            if (values.Count > names.Length + 1)
            {
                options[names.Length + 1] = new GUIContent(options[names.Length + 1].text + " (not in the scene file)");
            }
            return values[EditorGUI.Popup(position, label, values.IndexOf(current), options)];
        }
    }
}
