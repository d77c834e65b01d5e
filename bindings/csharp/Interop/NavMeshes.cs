// Lends a game's triangles to a native call.
using System;
using static Skulk.Interop.Native;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Skulk.Interop
{
    internal static unsafe class NavMeshes
    {
        /// <summary>The arrays stay pinned until <c>call</c> returns.</summary>
        public static T Lend<T>(ReadOnlySpan<Vec3> vertices, ReadOnlySpan<int> triangles, bool is3D,
            ReadOnlySpan<Vec3> sceneryVertices, ReadOnlySpan<int> sceneryTriangles, bool edgeStopsEyes,
            Func<skulk_navmesh_def, T> call)
        {
            fixed (Vec3* firstVertex = &GetReference(vertices), firstSceneryVertex = &GetReference(sceneryVertices))
            fixed (int* firstIndex = &GetReference(triangles), firstSceneryIndex = &GetReference(sceneryTriangles))
            {
                return call(new skulk_navmesh_def
                {
                    size = (uint)sizeof(skulk_navmesh_def),
                    is_3d = Flag(is3D),
                    vertices = firstVertex,
                    vertex_count = (UIntPtr)vertices.Length,
                    triangles = (uint*)firstIndex,
                    index_count = (UIntPtr)triangles.Length,
                    edge_stops_eyes = Flag(edgeStopsEyes),
                    scenery_vertices = firstSceneryVertex,
                    scenery_vertex_count = (UIntPtr)sceneryVertices.Length,
                    scenery_triangles = (uint*)firstSceneryIndex,
                    scenery_index_count = (UIntPtr)sceneryTriangles.Length,
                });
            }
        }
    }
}
