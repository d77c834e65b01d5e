using System.Collections.Generic;
using UnityEngine;

namespace Skulk
{
    /// <summary>A mesh for the runtime, which joins the corners that coincide.</summary>
    sealed class Triangles
    {
        public readonly List<Vec3> Vertices = new List<Vec3>();
        public readonly List<int> Indices = new List<int>();

        public bool IsEmpty => Indices.Count == 0;

        public void Add(Vector3 a, Vector3 b, Vector3 c)
        {
            AddCorner(a);
            AddCorner(b);
            AddCorner(c);
        }

        public void AddConvex(Vector3[] corners)
        {
            for (int i = 2; i < corners.Length; ++i) Add(corners[0], corners[i - 1], corners[i]);
        }

        void AddCorner(Vector3 corner)
        {
            Indices.Add(Vertices.Count);
            Vertices.Add(new Vec3(corner.x, corner.y, corner.z));
        }
    }
}
