using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class GridLayout : Behaviour
    {
        public enum CellLayout { Rectangle, Hexagon, Isometric, IsometricZAsY }
        public enum CellSwizzle { XYZ, XZY, YXZ }

        public CellLayout cellLayout { get; internal set; }
        public CellSwizzle cellSwizzle { get; internal set; }
        public Vector3 cellSize { get; internal set; } = Vector3.one;

        // Manual: Hexagonal Tilemaps. Rows are three quarters of a cell apart, odd ones are shifted by half a cell, and
        // flat tops come from the swizzle YXZ. The tile anchor there is zero, so this gives a hexagon's centre.
        // Manual: Isometric Tilemaps. x leads up and right, and y up and left, from the lowest corner of a diamond.
        public Vector3 CellToWorld(Vector3Int cellPosition)
        {
            float x = cellPosition.x, y = cellPosition.y;
            Vector3 at = Vector3.Scale(cellSize, cellLayout == CellLayout.Rectangle ? new Vector3(x, y, 0)
                : cellLayout == CellLayout.Hexagon ? new Vector3(x + 0.5f * (cellPosition.y & 1), 0.75f * y, 0)
                : new Vector3((x - y) / 2, (x + y) / 2, 0));
            if (cellSwizzle == CellSwizzle.YXZ) at = new Vector3(at.y, at.x, 0);
            if (cellSwizzle == CellSwizzle.XZY) at = new Vector3(at.x, 0, at.y);
            return transform.TransformPoint(at);
        }
    }
}

namespace UnityEngine.Tilemaps
{
    public abstract class TileBase : ScriptableObject { }
    public class Tile : TileBase { }

    public sealed class Tilemap : GridLayout
    {
        readonly HashSet<(int, int)> tiles = new HashSet<(int, int)>();

        // API: Tilemap.tilemapTileChanged is for the editor alone in 2021.3. Assumed: built games have it from 2022.3.
#if UNITY_2022_3_OR_NEWER
        public struct SyncTile
        {
            public Vector3Int position { get; internal set; }
        }

        public static event Action<Tilemap, SyncTile[]> tilemapTileChanged;
#endif

        // API: Tilemap.cellBounds grows with the tiles, and only CompressBounds shrinks it.
        public BoundsInt cellBounds { get; private set; }

        public bool HasTile(Vector3Int position) => Alive(tiles).Contains((position.x, position.y));

        public void SetTile(Vector3Int position, TileBase tile)
        {
            if (tile != null) Enclose(position);
            if (tile != null) tiles.Add((position.x, position.y));
            else tiles.Remove((position.x, position.y));
#if UNITY_2022_3_OR_NEWER
            tilemapTileChanged?.Invoke(this, new[] { new SyncTile { position = position } });
#endif
        }

        internal static void ForgetListeners()
        {
#if UNITY_2022_3_OR_NEWER
            tilemapTileChanged = null;
#endif
        }

        internal void Enclose(Vector3Int cell)
        {
            Vector3Int low = cellBounds.size.x > 0 ? cellBounds.min : cell, size = cellBounds.size;
            int left = Math.Min(low.x, cell.x), bottom = Math.Min(low.y, cell.y);
            int right = Math.Max(low.x + size.x, cell.x + 1), top = Math.Max(low.y + size.y, cell.y + 1);
            cellBounds = new BoundsInt(new Vector3Int(left, bottom, 0), new Vector3Int(right - left, top - bottom, 1));
        }
    }
}
