using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;

namespace Skulk
{
    /// <summary>The room that a NavMeshObstacle takes, however it is scaled, turned or tipped over.</summary>
    readonly struct Footprint
    {
        public readonly Vector3 Centre;
        public readonly float Radius;
        // A box has three half axes. A capsule has one, and a radius.
        readonly Vector3 x, y, z;

        public Footprint(NavMeshObstacle obstacle)
        {
            Transform place = obstacle.transform;
            Vector3 scale = place.lossyScale;
            Centre = place.TransformPoint(obstacle.center);
            if (obstacle.shape == NavMeshObstacleShape.Box)
            {
                Vector3 half = Vector3.Scale(obstacle.size, scale) * 0.5f;
                Radius = 0;
                x = place.right * half.x;
                y = place.up * half.y;
                z = place.forward * half.z;
            }
            else
            {
                Radius = obstacle.radius * Mathf.Max(Mathf.Abs(scale.x), Mathf.Abs(scale.z));
                x = z = Vector3.zero;
                y = place.up * Mathf.Max(obstacle.height * Mathf.Abs(scale.y) / 2 - Radius, 0);
            }
        }

        public float Height => 2 * (Mathf.Abs(x.y) + Mathf.Abs(y.y) + Mathf.Abs(z.y) + Radius);
        public Vector3 Base => Centre - new Vector3(0, Height / 2, 0);

        public bool IsLike(Footprint other, float metres) =>
            (Centre - other.Centre).magnitude <= Mathf.Max(metres, 0.01f) && HasShapeOf(other, metres);

        public bool HasShapeOf(Footprint other, float metres) =>
            (x - other.x).magnitude + (y - other.y).magnitude + (z - other.z).magnitude
            + Mathf.Abs(Radius - other.Radius) <= Mathf.Max(metres, 0.01f);

        /// <summary>Its convex outline as seen from above, round <c>Base</c>.</summary>
        public Vec3[] Outline()
        {
            // A flat box would have no outline.
            const float Thinnest = 0.02f;
            int count = Radius > 0 ? 12 : 4;
            var points = new List<Vector3>();
            for (int corner = 0; corner < 8; ++corner)
            {
                Vector3 at = x * Sign(corner & 1) + y * Sign(corner & 2) + z * Sign(corner & 4);
                for (int i = 0; i < count; ++i)
                {
                    float angle = (i + 0.5f) * 2 * Mathf.PI / count;
                    points.Add(at + new Vector3(Mathf.Cos(angle), 0, Mathf.Sin(angle)) * Mathf.Max(Radius, Thinnest));
                }
            }
            points.Sort((a, b) => a.x != b.x ? a.x.CompareTo(b.x) : a.z.CompareTo(b.z));
            return HalfHull(points).Concat(HalfHull(Enumerable.Reverse(points))).Select(at => new Vec3(at.x, 0, at.z))
                .ToArray();
        }

        static float Sign(int bit) => bit != 0 ? 1 : -1;

        // Andrew's monotone chain.
        static List<Vector3> HalfHull(IEnumerable<Vector3> sorted)
        {
            var hull = new List<Vector3>();
            foreach (Vector3 point in sorted)
            {
                while (hull.Count > 1 && !TurnsLeft(hull[hull.Count - 2], hull[hull.Count - 1], point))
                {
                    hull.RemoveAt(hull.Count - 1);
                }
                hull.Add(point);
            }
            hull.RemoveAt(hull.Count - 1);
            return hull;
        }

        static bool TurnsLeft(Vector3 a, Vector3 b, Vector3 c) =>
            (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x) > 1e-5f;
    }
}
