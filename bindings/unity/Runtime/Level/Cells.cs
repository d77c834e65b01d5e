using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Skulk
{
    /// <summary>Which cells of a grid the level has, and where each lies.</summary>
    readonly struct Cells
    {
        // The most that Pack.WithTiles takes.
        const int MostTilesASide = 2048;

        public readonly int Left, Bottom, Width, Height;
        public readonly bool AreHexagons;
        // Of the cell (0, 0), and the ways to the next column and the next row. Hexagons' rows zigzag round that way.
        readonly Vector3 origin, across, up;

        public Cells(Tilemap map)
        {
            BoundsInt bounds = map.cellBounds;
            Left = bounds.min.x;
            Bottom = bounds.min.y;
            Width = bounds.size.x;
            Height = bounds.size.y;
            AreHexagons = map.cellLayout == GridLayout.CellLayout.Hexagon;
            origin = map.CellToWorld(new Vector3Int(0, 0, 0));
            // Measured over many cells, so that rounding does not add up across the map.
            across = (map.CellToWorld(new Vector3Int(1024, 0, 0)) - origin) * (1f / 1024);
            up = (map.CellToWorld(new Vector3Int(0, 1024, 0)) - origin) * (1f / 1024);
        }

        /// <summary>Whether they are the runtime's own tiles, which can be changed one by one.</summary>
        public bool AreTiles => !AreHexagons && across == new Vector3(1, 0, 0) && up == new Vector3(0, 1, 0)
            && Math.Max(Width, Height) <= MostTilesASide;

        public bool LieInXY =>
            Mathf.Abs(across.z) + Mathf.Abs(up.z) < 1e-3f && Mathf.Abs(across.x * up.y - across.y * up.x) > 0;

        public bool IsLike(Cells other) => Left == other.Left && Bottom == other.Bottom && Width == other.Width
            && Height == other.Height && AreHexagons == other.AreHexagons && origin == other.origin
            && across == other.across && up == other.up;

        /// <summary>
        /// The first corner of a cell, or the centre of a hexagon. Columns and rows count from the bounds.
        /// </summary>
        public Vector3 At(int column, int row)
        {
            float shift = AreHexagons && ((Bottom + row) & 1) != 0 ? 0.5f : 0;
            return origin + across * (Left + column + shift) + up * (Bottom + row);
        }

        /// <summary>Convex outlines that cover the chosen cells, also of so many rings outside the bounds.</summary>
        public IEnumerable<Vector3[]> Outlines(Func<int, int, bool> isChosen, int rings = 0) =>
            Outlines(this, isChosen, rings);

        static IEnumerable<Vector3[]> Outlines(Cells cells, Func<int, int, bool> isChosen, int rings)
        {
            // Long thin polygons make paths slower to find.
            int longestRun = cells.AreHexagons ? 1 : 16;
            for (int row = -rings; row < cells.Height + rings; ++row)
            {
                for (int column = -rings; column < cells.Width + rings; ++column)
                {
                    if (!isChosen(column, row)) continue;
                    int first = column;
                    while (column + 1 < Math.Min(first + longestRun, cells.Width + rings) && isChosen(column + 1, row))
                    {
                        ++column;
                    }
                    yield return cells.AreHexagons ? cells.Hexagon(column, row) : cells.Run(first, column + 1, row);
                }
            }
        }

        Vector3[] Run(int first, int end, int row) =>
            new[] { At(first, row), At(end, row), At(end, row + 1), At(first, row + 1) };

        // Rows lie three quarters of a hexagon's height apart.
        Vector3[] Hexagon(int column, int row)
        {
            Vector3 centre = At(column, row), side = across * 0.5f, quarter = up * (1f / 3);
            return new[]
            {
                centre + side - quarter, centre + side + quarter, centre + quarter * 2,
                centre - side + quarter, centre - side - quarter, centre - quarter * 2,
            };
        }
    }
}
