using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Skulk
{
    /// <summary>
    /// NavMesh.CalculateTriangulation leaves out the heights between a polygon's corners, and NavMesh.SamplePosition
    /// has them. This halves triangles until they follow those.
    /// </summary>
    static class Heights
    {
        /// <summary>How far the result may lie from the ground, in metres.</summary>
        public const float Tolerance = 0.15f;
        const float SampleSpacing = 2, SmallestSide = 1;
        // At the steepest slope that Unity bakes, 60 degrees, one stride rises by less than half a storey.
        const float Stride = 0.5f, MostRise = 1;

        public static bool AreAligned(Vector3 a, Vector3 b) => GroundDistance(a, b) < 0.05f;

        /// <summary>Moves a point up or down to the NavMesh, if that is so near.</summary>
        public static bool Sample(ref Vector3 point, float reach)
        {
            if (!NavMesh.SamplePosition(point, out NavMeshHit hit, reach, NavMesh.AllAreas)) return false;
            if (!AreAligned(hit.position, point)) return false;
            point.y = hit.position.y;
            return true;
        }

        /// <summary>Appends three corners for each part.</summary>
        public static void Refine(Vector3 a, Vector3 b, Vector3 c, List<Vector3> parts)
        {
            Vector3 inside = (a + b + c) * (1f / 3);
            Halve(OnGround(a, inside), OnGround(b, inside), OnGround(c, inside), parts);
        }

        // On the very edge of the mesh, the projection may miss this storey and find another.
        static bool SampleInside(ref Vector3 point, Vector3 inside, float reach)
        {
            Vector3 at = point + new Vector3(inside.x - point.x, 0, inside.z - point.z).normalized * 0.02f;
            if (!Sample(ref at, reach)) return false;
            point.y = at.y;
            return true;
        }

        // A corner that an obstacle has cut into a polygon is no nearer to the ground than the rest of that polygon.
        static Vector3 OnGround(Vector3 corner, Vector3 inside)
        {
            const float AnyHill = 16;
            Vector3 sampled = corner;
            if (SampleInside(ref sampled, inside, Tolerance)) return corner;
            return SampleInside(ref sampled, inside, AnyHill) ? sampled : corner;
        }

        static void Halve(Vector3 a, Vector3 b, Vector3 c, List<Vector3> parts)
        {
            float side = GroundDistance(a, b);
            if (side < GroundDistance(b, c) || side < GroundDistance(c, a))
            {
                Halve(b, c, a, parts);
            }
            else if (side < SmallestSide || Follows(a, b, c))
            {
                parts.Add(a);
                parts.Add(b);
                parts.Add(c);
            }
            else
            {
                Vector3 middle = WalkTo(a, (a + b) * 0.5f, c);
                Halve(a, middle, c, parts);
                Halve(middle, b, c, parts);
            }
        }

        // The side from a to b is the longest.
        static bool Follows(Vector3 a, Vector3 b, Vector3 c)
        {
            float width = GroundDistance(a, b);
            float depth = Mathf.Abs((b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x)) / width;
            int rows = Samples(depth);
            for (int row = 0; row < rows; ++row)
            {
                float up = (float)row / rows;
                int columns = Samples(width * (1 - up));
                for (int column = 0; column <= columns; ++column)
                {
                    if (row == 0 && column % columns == 0) continue;
                    Vector3 foot = a + (b - a) * ((float)column / columns), point = foot + (c - foot) * up;
                    if (!SampleInside(ref point, (a + b + c) * (1f / 3), Tolerance)) return false;
                }
            }
            return true;
        }

        // From a known height, as the floor nearest to a point under a hill may be that of another storey.
        static Vector3 WalkTo(Vector3 from, Vector3 to, Vector3 inside)
        {
            int strides = (int)(GroundDistance(from, to) / Stride) + 1;
            Vector3 at = from;
            for (int i = 1; i <= strides; ++i)
            {
                Vector3 next = from + (to - from) * ((float)i / strides);
                at = new Vector3(next.x, at.y, next.z);
                SampleInside(ref at, inside, MostRise);
            }
            return new Vector3(to.x, at.y, to.z);
        }

        static int Samples(float metres) => Mathf.Max((int)(metres / SampleSpacing) + 1, 2);

        static float GroundDistance(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, 0, a.z - b.z).magnitude;
    }
}
