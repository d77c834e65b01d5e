using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Tilemaps;

namespace Skulk
{
    public enum LevelSource { NavMesh, Tilemap, Pack }

    /// <summary>Gives a pack one of Unity's levels. Nothing is baked, so the runtime library is enough.</summary>
    static class Levels
    {
        /// <summary>A <c>bakeRadius</c> of 0 stands for that of the first agent type.</summary>
        public static Pack FromNavMesh(Pack brains, float bakeRadius, MeshFilter[] scenery)
        {
            NavMeshTriangulation mesh = NavMesh.CalculateTriangulation();
            if (mesh.indices.Length == 0)
            {
                throw new InvalidOperationException("There is no NavMesh. Bake one, or choose another Level.");
            }
            var axes = new Axes(true, false);
            var vertices = new List<Vec3>();
            var triangles = new List<int>();
            foreach (MeshFilter part in scenery)
            {
                if (part == null || part.sharedMesh == null) continue;
                if (!part.sharedMesh.isReadable)
                {
                    throw new InvalidOperationException(
                        $"The mesh of the Scenery '{part.name}' cannot be read. Enable Read/Write on its model.");
                }
                int first = vertices.Count;
                foreach (Vector3 vertex in part.sharedMesh.vertices)
                {
                    vertices.Add(axes.ToSkulk(part.transform.TransformPoint(vertex)));
                }
                foreach (int index in part.sharedMesh.triangles) triangles.Add(first + index);
            }
            return brains.WithNavMesh(Array.ConvertAll(mesh.vertices, axes.ToSkulk), mesh.indices, true,
                bakeRadius > 0 ? bakeRadius : NavMesh.GetSettingsByIndex(0).agentRadius, vertices.ToArray(),
                triangles.ToArray());
        }

        /// <summary>The maps share one rectangular grid, which is not rotated. Either may be null.</summary>
        public static Pack FromTilemaps(Pack brains, Tilemap floor, Tilemap walls, float clearance)
        {
            Tilemap outer = floor != null ? floor : walls;
            if (outer == null) throw new InvalidOperationException("Set Floor or Walls to a Tilemap.");
            BoundsInt bounds = outer.cellBounds;
            var open = new bool[bounds.size.x, bounds.size.y];
            for (int x = 0; x < bounds.size.x; ++x)
            {
                for (int y = 0; y < bounds.size.y; ++y)
                {
                    var cell = new Vector3Int(bounds.min.x + x, bounds.min.y + y, 0);
                    open[x, y] = (floor == null || floor.HasTile(cell)) && (walls == null || !walls.HasTile(cell));
                }
            }
            var axes = new Axes(false, false);
            Vector3 size = outer.CellToWorld(new Vector3Int(1, 1, 0)) - outer.CellToWorld(new Vector3Int(0, 0, 0));
            if (size.x <= 0 || size.y <= 0)
            {
                throw new InvalidOperationException("The Tilemap's grid must be rectangular, in XY, and not turned.");
            }
            var mesh = new TileMesh(open, axes.ToSkulk(outer.CellToWorld(bounds.min)), axes.ToSkulk(size), clearance);
            if (mesh.Triangles.Count == 0)
            {
                throw new InvalidOperationException("No body fits the Tilemap. Lower Clearance, or add floor.");
            }
            return brains.WithNavMesh(mesh.Vertices.ToArray(), mesh.Triangles.ToArray(), is3D: false,
                bakeRadius: clearance);
        }
    }
}
