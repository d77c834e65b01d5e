using System;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Skulk
{
    /// <summary>The cells of a world's Floor, less those of its Walls and Gaps.</summary>
    sealed class TilemapFloor : Floor
    {
        public const char Open = '.', Wall = '#', Gap = '~';

        readonly SkulkWorld world;
        Tilemap floor, walls, gaps;
        char[][] rows = Array.Empty<char[]>();
        int openCount;
        // The cells that must be read again. High is past the last.
        int lowX, lowY, highX, highY;

        public TilemapFloor(SkulkWorld world)
        {
            this.world = world;
#if UNITY_2022_3_OR_NEWER
            Tilemap.tilemapTileChanged += OnTilesChanged;
#endif
        }

        public Cells Cells { get; private set; }

        public override bool IsEmpty => openCount == 0;
        public override string Advice => "No cell is floor. Set Floor or Walls to a Tilemap, and paint it.";

        /// <summary>All outside the bounds is wall.</summary>
        public char TileAt(int column, int row) =>
            row >= 0 && row < rows.Length && column >= 0 && column < rows[row].Length ? rows[row][column] : Wall;

        public override bool Follow(World running, bool isScan)
        {
            Tilemap outer = world.floor != null ? world.floor : world.walls != null ? world.walls : world.gaps;
            Cells now = outer != null ? new Cells(outer) : default;
            bool isNewGrid = !now.IsLike(Cells);
            if (isNewGrid) TakeGrid(now);
            if (floor != world.floor || walls != world.walls || gaps != world.gaps) Doubt();
#if !UNITY_2022_3_OR_NEWER
            // A built game is not told of changed tiles.
            if (isScan) Doubt();
#endif
            floor = world.floor;
            walls = world.walls;
            gaps = world.gaps;
            bool canSend = running != null && !isNewGrid && Cells.AreTiles;
            return (ReadCells(canSend ? running : null) && !canSend) || isNewGrid;
        }

        public override void Doubt()
        {
            lowX = lowY = 0;
            highX = Cells.Width;
            highY = Cells.Height;
        }

        // Changed tiles outlast a new scene, but count from the old level's corner. They go with a new level alone.
        public override void DropChanges(World running, bool hasLoadedChanges)
        {
            if ((!HasChanges && !hasLoadedChanges) || IsEmpty) return;
            HasChanges = false;
            bool isSameLevel;
            using (Pack scene = running.GetPack())
            using (Pack moved = Under(scene))
            {
                isSameLevel = running.Reload(moved).Exact;
            }
            if (!isSameLevel || !hasLoadedChanges || !Cells.AreTiles) return;
            for (int row = 0; row < rows.Length; ++row) Send(running, row, 0, Cells.Width);
        }

        public override Pack Under(Pack scene)
        {
            if (!Cells.LieInXY) throw new InvalidOperationException("The Tilemap's grid must lie in the XY plane.");
            if (Cells.AreTiles)
            {
                Vector3 corner = Cells.At(0, 0);
                return scene.WithTiles(new Vec3(corner.x, corner.y),
                    string.Join("/", Array.ConvertAll(rows, row => new string(row))));
            }
            Triangles mesh = new Triangles(), scenery = new Triangles();
            foreach (Vector3[] outline in Cells.Outlines((x, y) => TileAt(x, y) == Open)) mesh.AddConvex(outline);
            // Without scenery the mesh's edge stops sight, which is right unless there are gaps.
            if (gaps != null)
            {
                foreach (Vector3[] outline in Cells.Outlines((x, y) => TileAt(x, y) == Wall, 1))
                {
                    scenery.AddConvex(outline);
                }
            }
            return scene.WithNavMesh(mesh.Vertices.ToArray(), mesh.Indices.ToArray(), false, 0,
                scenery.Vertices.ToArray(), scenery.Indices.ToArray());
        }

#if UNITY_2022_3_OR_NEWER
        protected override void StopListening() => Tilemap.tilemapTileChanged -= OnTilesChanged;

        void OnTilesChanged(Tilemap map, Tilemap.SyncTile[] tiles)
        {
            if (map != floor && map != walls && map != gaps) return;
            foreach (Tilemap.SyncTile tile in tiles)
            {
                int x = tile.position.x - Cells.Left, y = tile.position.y - Cells.Bottom;
                lowX = Math.Min(lowX, x);
                lowY = Math.Min(lowY, y);
                highX = Math.Max(highX, x + 1);
                highY = Math.Max(highY, y + 1);
            }
        }
#endif

        void TakeGrid(Cells cells)
        {
            Cells = cells;
            rows = new char[cells.Height][];
            for (int row = 0; row < rows.Length; ++row) rows[row] = new string(Wall, cells.Width).ToCharArray();
            openCount = 0;
            Doubt();
        }

        bool ReadCells(World running)
        {
            bool hasChanged = false, hasFloor = floor != null, hasWalls = walls != null, hasGaps = gaps != null;
            for (int row = Math.Max(lowY, 0); row < Math.Min(highY, Cells.Height); ++row)
            {
                int first = int.MaxValue, end = 0;
                for (int column = Math.Max(lowX, 0); column < Math.Min(highX, Cells.Width); ++column)
                {
                    var cell = new Vector3Int(Cells.Left + column, Cells.Bottom + row, 0);
                    char tile = hasWalls && walls.HasTile(cell) ? Wall
                        : hasGaps && gaps.HasTile(cell) ? Gap
                        : !hasFloor || floor.HasTile(cell) ? Open : Wall;
                    if (tile == rows[row][column]) continue;
                    openCount += (tile == Open ? 1 : 0) - (rows[row][column] == Open ? 1 : 0);
                    rows[row][column] = tile;
                    first = Math.Min(first, column);
                    end = column + 1;
                }
                hasChanged |= end > 0;
                if (end > 0 && running != null) Send(running, row, first, end);
            }
            lowX = lowY = int.MaxValue;
            highX = highY = 0;
            return hasChanged;
        }

        void Send(World running, int row, int first, int end)
        {
            Vector3 corner = Cells.At(first, row);
            running.SetTiles(new Vec3(corner.x + 0.5f, corner.y + 0.5f), new string(rows[row], first, end - first));
            HasChanges = true;
        }
    }
}
