using System;
using System.Collections.Generic;

namespace Skulk
{
    /// <summary>The places on a grid that keep a clearance from every closed cell, as triangles.</summary>
    sealed class TileMesh
    {
        public readonly List<Vec3> Vertices = new List<Vec3>();
        public readonly List<int> Triangles = new List<int>();

        /// <summary>One axis of the grid, cut wherever the clearance begins or ends.</summary>
        sealed class Strips
        {
            public readonly List<float> Edges = new List<float>();
            /// <summary>The cells that a body in each strip reaches.</summary>
            public readonly List<int> First = new List<int>(), Last = new List<int>();

            public Strips(int cells, float origin, float size, float clearance)
            {
                double reach = clearance / size;
                var cuts = new SortedSet<double>();
                for (int line = 0; line <= cells; ++line)
                {
                    if (line - reach >= reach) cuts.Add(Math.Round(line - reach, 4));
                    if (line + reach <= cells - reach) cuts.Add(Math.Round(line + reach, 4));
                }
                double previous = 0;
                foreach (double cut in cuts)
                {
                    if (Edges.Count > 0)
                    {
                        double middle = (previous + cut) / 2;
                        First.Add(Math.Max((int)(middle - reach), 0));
                        Last.Add(Math.Min((int)(middle + reach), cells - 1));
                    }
                    Edges.Add((float)(origin + size * cut));
                    previous = cut;
                }
            }
        }

        /// <summary>The cell open[0, 0] has its lowest corner at the origin.</summary>
        public TileMesh(bool[,] open, Vec3 origin, Vec3 cellSize, float clearance)
        {
            var columns = new Strips(open.GetLength(0), origin.X, cellSize.X, clearance);
            var rows = new Strips(open.GetLength(1), origin.Y, cellSize.Y, clearance);
            var free = new bool[columns.First.Count, rows.First.Count];
            for (int x = 0; x < free.GetLength(0); ++x)
            {
                for (int y = 0; y < free.GetLength(1); ++y)
                {
                    free[x, y] = All(open, columns.First[x], columns.Last[x], rows.First[y], rows.Last[y]);
                }
            }
            for (int x = 0; x < free.GetLength(0); ++x)
            {
                for (int y = 0; y < free.GetLength(1); ++y)
                {
                    if (free[x, y]) TakeRectangle(free, x, y, columns.Edges, rows.Edges);
                }
            }
        }

        static bool All(bool[,] grid, int left, int right, int low, int high)
        {
            for (int x = left; x <= right; ++x)
            {
                for (int y = low; y <= high; ++y)
                {
                    if (!grid[x, y]) return false;
                }
            }
            return true;
        }

        void TakeRectangle(bool[,] free, int left, int low, List<float> xs, List<float> ys)
        {
            int right = left + 1, high = low + 1;
            while (high < free.GetLength(1) && free[left, high]) ++high;
            while (right < free.GetLength(0) && All(free, right, right, low, high - 1)) ++right;
            for (int x = left; x < right; ++x)
            {
                for (int y = low; y < high; ++y) free[x, y] = false;
            }
            int first = Vertices.Count;
            Vertices.Add(new Vec3(xs[left], ys[low]));
            Vertices.Add(new Vec3(xs[right], ys[low]));
            Vertices.Add(new Vec3(xs[right], ys[high]));
            Vertices.Add(new Vec3(xs[left], ys[high]));
            Triangles.AddRange(new[] { first, first + 1, first + 2, first, first + 2, first + 3 });
        }
    }
}
