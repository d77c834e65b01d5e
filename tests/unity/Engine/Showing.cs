using System.Collections.Generic;

namespace UnityEngine
{
    public struct Color { }
    public struct Rect { }

    public class GUIContent
    {
        public GUIContent(string text) { this.text = text; }

        public string text { get; }
    }

    public struct Color32
    {
        public Color32(byte r, byte g, byte b, byte a) { }

        public static implicit operator Color(Color32 c) => default;
    }

    public sealed class Gizmos
    {
        public static Color color { get; set; }

        public static void DrawLine(Vector3 from, Vector3 to) { }
    }

    public enum AnimatorControllerParameterType { Float = 1, Int = 3, Bool = 4, Trigger = 9 }

    public class AnimatorControllerParameter
    {
        public string name { get; set; }
        public AnimatorControllerParameterType type { get; set; }
        public int nameHash => name.GetHashCode();
    }

    public class Animator : Behaviour
    {
        readonly Dictionary<int, float> values = new Dictionary<int, float>();

        public AnimatorControllerParameter[] parameters { get; internal set; }
        public bool isInitialized => IsRunning;
        internal float this[string parameter] =>
            values.TryGetValue(parameter.GetHashCode(), out float value) ? value : 0;

        public void SetFloat(int id, float value) => values[id] = value;
        public void SetFloat(int id, float value, float dampTime, float deltaTime) => values[id] = value;
        public void SetBool(int id, bool value) => values[id] = value ? 1 : 0;
        public void SetTrigger(int id) => values[id] = 1;
    }
}
