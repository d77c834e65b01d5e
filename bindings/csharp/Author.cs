using System;
using Skulk.Interop;
using static Skulk.Interop.Native;

namespace Skulk
{
    /// <summary>
    /// For tools, and for games that load scenes or make levels as they run. It needs the native library skulk_author.
    /// Baking takes time, but touches no world, and so may run on any thread.
    /// </summary>
    public static unsafe class Author
    {
        /// <summary>
        /// Compiles a scene and bakes its level. An exception lists every mistake as <c>skulk check</c> does.
        /// </summary>
        public static Pack LoadScene(string path) => LoadScene(path, out _);

        public static Pack LoadScene(string path, out string warnings)
        {
            IntPtr pack;
            byte* lent;
            fixed (byte* name = Utf8.Encode(path)) Errors.Check(skulk_author_load_scene(name, &lent, &pack));
            warnings = Utf8.Decode(lent);
            return new Pack(pack);
        }

        /// <summary>
        /// The same from text. The path names it in messages, and its files are looked for beside that.
        /// </summary>
        public static Pack LoadSceneText(string text, string path = null) => LoadSceneText(text, path, out _);

        public static Pack LoadSceneText(string text, string path, out string warnings)
        {
            IntPtr pack;
            byte* lent;
            fixed (byte* scene = Utf8.Encode(text), name = Utf8.EncodeSecond(path))
            {
                Errors.Check(skulk_author_load_scene_text(scene, name, &lent, &pack));
            }
            warnings = Utf8.Decode(lent);
            return new Pack(pack);
        }

        /// <summary>As LoadScene, but the scene, its includes and its level files all come from the game.</summary>
        public static Pack LoadSceneFrom(IFileProvider files, string path) => LoadSceneFrom(files, path, out _);

        public static Pack LoadSceneFrom(IFileProvider files, string path, out string warnings)
        {
            IntPtr pack = IntPtr.Zero;
            byte* text;
            using (var lent = new LentFiles(files))
            using (var pins = new Pins())
            {
                skulk_file_provider native = lent.Functions;
                skulk_error* error = skulk_author_load_scene_from(&native, (byte*)pins.AddText(path), &text, &pack);
                if (lent.HasThrown) skulk_pack_destroy(pack);
                lent.Check(error);
            }
            warnings = Utf8.Decode(text);
            return new Pack(pack);
        }

        /// <summary>
        /// Finds the mistakes in a scene and its tests, without baking the level. It misses only what a bake shows,
        /// such as places that are off the floor. A mistake or an unreadable file is a diagnostic, not an exception.
        /// </summary>
        public static CheckReport CheckScene(string path)
        {
            skulk_check_report* report;
            fixed (byte* name = Utf8.Encode(path)) Errors.Check(skulk_author_check_scene(name, &report));
            return Take(report);
        }

        /// <summary>The same, with every file from the game, such as an editor's unsaved text.</summary>
        public static CheckReport CheckSceneFrom(IFileProvider files, string path)
        {
            skulk_check_report* report = null;
            using (var lent = new LentFiles(files))
            using (var pins = new Pins())
            {
                skulk_file_provider native = lent.Functions;
                skulk_error* error = skulk_author_check_scene_from(&native, (byte*)pins.AddText(path), &report);
                if (lent.HasThrown) skulk_check_report_destroy(report);
                lent.Check(error);
            }
            return Take(report);
        }

        /// <summary>
        /// The same scene on another level, baked for its bodies. Give it to World.Reload or a new World.
        /// </summary>
        public static Pack WithLevel(this Pack pack, TileLevelDef level)
        {
            if (level.Width < 0 || level.Height < 0 || (long)level.Width * level.Height != level.Tiles.Length)
            {
                string fault = $"{level.Tiles.Length} tiles were given for a level of {level.Width} by {level.Height}";
                throw new SkulkException(ErrorCode.InvalidArgument, fault);
            }
            IntPtr result;
            fixed (SkulkTile* tiles = level.Tiles)
            {
                var def = new skulk_tile_level_def
                {
                    size = (uint)sizeof(skulk_tile_level_def),
                    width = (uint)level.Width,
                    height = (uint)level.Height,
                    tiles = tiles,
                };
                Errors.Check(skulk_author_with_tile_level(pack?.handle, &def, &result));
            }
            return new Pack(result);
        }

        public static Pack WithLevel(this Pack pack, PolygonLevelDef level)
        {
            IntPtr result;
            using (var pins = new Pins())
            {
                var outlines = Array.ConvertAll(level.Polygons, outline => new skulk_outline
                {
                    corners = (Vec3*)pins.Add(outline.Corners),
                    corner_count = (UIntPtr)outline.Corners.Length,
                    tile = outline.Tile,
                });
                var def = new skulk_polygon_level_def
                {
                    size = (uint)sizeof(skulk_polygon_level_def),
                    polygons = (skulk_outline*)pins.Add(outlines),
                    polygon_count = (UIntPtr)outlines.Length,
                };
                Errors.Check(skulk_author_with_polygon_level(pack?.handle, &def, &result));
            }
            return new Pack(result);
        }

        public static Pack WithLevel(this Pack pack, TriangleLevelDef level)
        {
            IntPtr result;
            fixed (Vec3* vertices = level.Vertices)
            fixed (int* triangles = level.Triangles)
            {
                var def = new skulk_triangle_level_def
                {
                    size = (uint)sizeof(skulk_triangle_level_def),
                    max_step = level.MaxStep,
                    max_slope = level.MaxSlope,
                    vertices = vertices,
                    vertex_count = (UIntPtr)level.Vertices.Length,
                    triangles = (uint*)triangles,
                    index_count = (UIntPtr)level.Triangles.Length,
                };
                Errors.Check(skulk_author_with_triangle_level(pack?.handle, &def, &result));
            }
            return new Pack(result);
        }

        public static Pack WithLevel(this Pack pack, FileLevelDef level)
        {
            IntPtr result;
            using (var pins = new Pins())
            {
                skulk_file_level_def def = ToNative(level, pins);
                Errors.Check(skulk_author_with_file_level(pack?.handle, &def, &result));
            }
            return new Pack(result);
        }

        /// <summary>The same, with the level's file and those that it names from the game.</summary>
        public static Pack WithLevel(this Pack pack, FileLevelDef level, IFileProvider files)
        {
            IntPtr result = IntPtr.Zero;
            using (var lent = new LentFiles(files))
            using (var pins = new Pins())
            {
                skulk_file_provider native = lent.Functions;
                skulk_file_level_def def = ToNative(level, pins);
                skulk_error* error = skulk_author_with_file_level_from(pack?.handle, &def, &native, &result);
                if (lent.HasThrown) skulk_pack_destroy(result);
                lent.Check(error);
            }
            return new Pack(result);
        }

        static skulk_file_level_def ToNative(FileLevelDef level, Pins pins) => new skulk_file_level_def
        {
            size = (uint)sizeof(skulk_file_level_def),
            scale = level.Scale,
            max_step = level.MaxStep,
            max_slope = level.MaxSlope,
            walkable = Flag(level.Walkable),
            z_up = Flag(level.ZUp),
            path = (byte*)pins.AddText(level.Path),
            name = (byte*)pins.AddText(level.Name),
            solid = (byte**)pins.Add(Array.ConvertAll(level.Solid, pins.AddText)),
            solid_count = (UIntPtr)level.Solid.Length,
            gaps = (byte**)pins.Add(Array.ConvertAll(level.Gaps, pins.AddText)),
            gap_count = (UIntPtr)level.Gaps.Length,
            navmesh = (byte**)pins.Add(Array.ConvertAll(level.NavMesh, pins.AddText)),
            navmesh_count = (UIntPtr)level.NavMesh.Length,
            scenery = (byte*)pins.AddText(level.Scenery),
            bake_radius = level.BakeRadius,
        };

        static CheckReport Take(skulk_check_report* report)
        {
            try
            {
                return new CheckReport(report);
            }
            finally
            {
                skulk_check_report_destroy(report);
            }
        }
    }
}
