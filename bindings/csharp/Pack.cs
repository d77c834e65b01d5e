using System;
using System.Collections.Generic;
using Skulk.Interop;
using static Skulk.Interop.Native;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Skulk
{
    /// <summary>
    /// A scene, compiled and baked. It is read-only, may be shared between threads, and may be disposed of while worlds
    /// still run it.
    /// </summary>
    public sealed unsafe class Pack : IDisposable
    {
        internal readonly Handle handle;

        internal Pack(IntPtr pack)
        {
            handle = new Handle(pack, skulk_pack_destroy);
            var kinds = new string[skulk_pack_kind_count(handle)];
            for (uint i = 0; i < kinds.Length; ++i) kinds[i] = Utf8.Decode(skulk_pack_kind(handle, i));
            Kinds = Array.AsReadOnly(kinds);
        }

        /// <summary>Opens what <c>skulk cook</c> or Save wrote, in this version or any earlier one.</summary>
        public static Pack Load(ReadOnlySpan<byte> bytes)
        {
            IntPtr pack;
            fixed (byte* first = &GetReference(bytes))
            {
                Errors.Check(skulk_pack_load(first, (UIntPtr)bytes.Length, &pack));
            }
            return new Pack(pack);
        }

        public static Pack LoadFile(string path)
        {
            IntPtr pack;
            fixed (byte* text = Utf8.Encode(path)) Errors.Check(skulk_pack_load_file(text, &pack));
            return new Pack(pack);
        }

        public byte[] Save()
        {
            IntPtr bytes;
            Errors.Check(skulk_pack_save(handle, &bytes));
            return TakeBytes(bytes);
        }

        /// <summary>
        /// The same scene on triangles that already are a navigation mesh: three indices each, in either winding.
        /// Bodies wider than <c>bakeRadius</c> keep out of gaps that they do not fit. The scenery stops sight, and
        /// without any the mesh's floors and its edge do.
        /// </summary>
        public Pack WithNavMesh(ReadOnlySpan<Vec3> vertices, ReadOnlySpan<int> triangles, bool is3D = true,
            float bakeRadius = 0.5f, ReadOnlySpan<Vec3> sceneryVertices = default,
            ReadOnlySpan<int> sceneryTriangles = default, bool edgeStopsEyes = true)
        {
            return NavMeshes.Lend(vertices, triangles, is3D, sceneryVertices, sceneryTriangles, edgeStopsEyes, def =>
            {
                IntPtr pack;
                def.bake_radius = bakeRadius;
                Errors.Check(skulk_pack_with_navmesh(handle, &def, &pack));
                return new Pack(pack);
            });
        }

        /// <summary>
        /// The same scene on a 2D level of tiles, each 1 m square, whose lowest x and y are those of <c>corner</c>.
        /// Rows go towards +y, and are written as for World.SetTiles, which can change them later. A space, and all
        /// outside the rows, is wall.
        /// </summary>
        public Pack WithTiles(Vec3 corner, string rows)
        {
            IntPtr pack;
            using (var pins = new Pins())
            {
                Errors.Check(skulk_pack_with_tiles(handle, corner, (byte*)pins.AddText(rows), &pack));
            }
            return new Pack(pack);
        }

        /// <summary>
        /// The same scene with an area on these triangles. If the scene has an area of that name, it moves there and
        /// keeps its costs. Otherwise a metre there counts as <c>cost</c> metres, at least 1. The result has no level,
        /// so give it one last.
        /// </summary>
        public Pack WithArea(string name, float cost, ReadOnlySpan<Vec3> vertices, ReadOnlySpan<int> triangles,
            bool is3D = true)
        {
            return NavMeshes.Lend(vertices, triangles, is3D, default, default, true, def =>
            {
                IntPtr pack;
                fixed (byte* text = Utf8.Encode(name))
                {
                    Errors.Check(skulk_pack_with_area(handle, text, cost, &def, &pack));
                }
                return new Pack(pack);
            });
        }

        /// <summary>
        /// The same scene with one of its marks elsewhere: one point, or a route. Brains, start values, actors and
        /// spawners that name the mark follow it. The pack must have a level.
        /// </summary>
        public Pack WithMark(string name, ReadOnlySpan<Vec3> points)
        {
            IntPtr pack;
            fixed (byte* text = Utf8.Encode(name))
            fixed (Vec3* first = &GetReference(points))
            {
                Errors.Check(skulk_pack_with_mark(handle, text, first, (UIntPtr)points.Length, &pack));
            }
            return new Pack(pack);
        }

        /// <summary>False for a scene without <c>level</c>, which needs one before a world can run it.</summary>
        public bool HasLevel => skulk_pack_has_level(handle) != 0;
        public bool Is3D => skulk_pack_is_3d(handle) != 0;
        public int TickRate => (int)skulk_pack_tick_rate(handle);
        public IReadOnlyList<string> Kinds { get; }

        /// <summary>Lists the scene's kinds, variables, signals, actions and the like, as a copy.</summary>
        public SceneInfo Info()
        {
            skulk_scene_info* info;
            Errors.Check(skulk_pack_info(handle, &info));
            try
            {
                return new SceneInfo(info);
            }
            finally
            {
                skulk_scene_info_destroy(info);
            }
        }

        public void Dispose() => handle.Dispose();

        internal static byte[] TakeBytes(IntPtr bytes)
        {
            using (var owner = new Handle(bytes, skulk_bytes_destroy))
            {
                return new ReadOnlySpan<byte>(skulk_bytes_data(owner), checked((int)skulk_bytes_size(owner))).ToArray();
            }
        }
    }
}
