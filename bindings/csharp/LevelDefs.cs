// The levels that Author.WithLevel bakes.
using System;

namespace Skulk
{
    /// <summary>A 2D level. Column c of row r covers c..c+1 by r..r+1, and outside is wall.</summary>
    public sealed class TileLevelDef
    {
        public int Width { get; set; }
        public int Height { get; set; }
        /// <summary>Row by row.</summary>
        public SkulkTile[] Tiles { get; set; } = Array.Empty<SkulkTile>();
    }

    public sealed class SkulkOutline
    {
        /// <summary>At least three, in either winding. A wall of two is a thin one.</summary>
        public Vec3[] Corners { get; set; } = Array.Empty<Vec3>();
        public SkulkTile Tile { get; set; }
    }

    /// <summary>A 2D level: all the floors, less the walls and gaps. Outside is wall.</summary>
    public sealed class PolygonLevelDef
    {
        public SkulkOutline[] Polygons { get; set; } = Array.Empty<SkulkOutline>();
    }

    /// <summary>A 3D level, with y up.</summary>
    public sealed class TriangleLevelDef
    {
        public Vec3[] Vertices { get; set; } = Array.Empty<Vec3>();
        /// <summary>Three indices each.</summary>
        public int[] Triangles { get; set; } = Array.Empty<int>();
        /// <summary>The highest step that a body climbs, in metres.</summary>
        public float MaxStep { get; set; } = 0.45f;
        /// <summary>The steepest floor, in degrees.</summary>
        public float MaxSlope { get; set; } = 45;
    }

    /// <summary>A level file, with the settings that a scene's <c>level</c> has under the same names.</summary>
    public sealed class FileLevelDef
    {
        public string Path { get; set; }
        public string[] Solid { get; set; } = Array.Empty<string>();
        public string[] Gaps { get; set; } = Array.Empty<string>();
        public string Name { get; set; }
        public bool Walkable { get; set; }
        public float Scale { get; set; } = 1;
        /// <summary>As <c>up: z</c>.</summary>
        public bool ZUp { get; set; }
        public float MaxStep { get; set; } = 0.45f;
        public float MaxSlope { get; set; } = 45;
        public string[] NavMesh { get; set; } = Array.Empty<string>();
        public string Scenery { get; set; }
        public float BakeRadius { get; set; } = 0.5f;
    }
}
