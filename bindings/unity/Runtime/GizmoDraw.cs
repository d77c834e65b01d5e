#if UNITY_EDITOR
using UnityEditor;
using UnityEngine;

namespace Skulk
{
    /// <summary>Draws a world in the Scene view.</summary>
    sealed class GizmoDraw : IDebugDraw
    {
        readonly Vector3[] corners = new Vector3[3];

        public Axes Axes { get; set; }

        public void Line(Vec3 from, Vec3 to, SkulkColor color)
        {
            Gizmos.color = new Color32(color.R, color.G, color.B, color.A);
            Gizmos.DrawLine(Axes.ToUnity(from), Axes.ToUnity(to));
        }

        public void Triangle(Vec3 a, Vec3 b, Vec3 c, SkulkColor color)
        {
            corners[0] = Axes.ToUnity(a);
            corners[1] = Axes.ToUnity(b);
            corners[2] = Axes.ToUnity(c);
            Handles.color = new Color32(color.R, color.G, color.B, color.A);
            Handles.DrawAAConvexPolygon(corners);
        }

        public void Text(Vec3 at, string text, SkulkColor color) => Handles.Label(Axes.ToUnity(at), text);
    }
}
#endif
