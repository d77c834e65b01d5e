using System.Collections.Generic;
using System.Linq;
using System.Text;
using UnityEngine;
using static Skulk.Editor.Flow;

namespace Skulk.Editor
{
    /// <summary>Unity's floors, in formats that skulk reads.</summary>
    static class FloorFiles
    {
        public static string Obj(Triangles mesh)
        {
            var text = new StringBuilder();
            foreach (Vec3 at in mesh.Vertices) text.Append($"v {Number(at.X)} {Number(at.Y)} {Number(at.Z)}\n");
            for (int i = 0; i < mesh.Indices.Count; i += 3)
            {
                text.Append($"f {mesh.Indices[i] + 1} {mesh.Indices[i + 1] + 1} {mesh.Indices[i + 2] + 1}\n");
            }
            return text.ToString();
        }

        /// <summary>
        /// A Tiled map whose walls and gaps are shapes, at one unit to the metre, so that any grid fits.
        /// </summary>
        public static string Tiled(TilemapFloor floor)
        {
            Vector3[][] walls = floor.Cells.Outlines((x, y) => floor.TileAt(x, y) == TilemapFloor.Wall, 1).ToArray();
            Vector3[][] gaps = floor.Cells.Outlines((x, y) => floor.TileAt(x, y) == TilemapFloor.Gap).ToArray();
            Vector3[] corners = walls.SelectMany(outline => outline).ToArray();
            int left = Mathf.FloorToInt(corners.Min(at => at.x)), right = Mathf.FloorToInt(corners.Max(at => at.x));
            int low = Mathf.FloorToInt(corners.Min(at => at.y)), high = Mathf.FloorToInt(corners.Max(at => at.y));
            string tileset = Map(("firstgid", "1"), ("name", Text("bounds")), ("tilecount", "1"),
                ("tilewidth", "1"), ("tileheight", "1"));
            // An infinite map keeps negative coordinates, and reaches as far as its tiles.
            string bounds = Map(("type", Text("tilelayer")), ("name", Text("bounds")),
                ("chunks", List(new[] { Tile(left, low), Tile(right, high) })));
            return Map(("type", Text("map")), ("orientation", Text("orthogonal")), ("infinite", "true"),
                ("width", Number(right - left + 1)), ("height", Number(high - low + 1)),
                ("tilewidth", "1"), ("tileheight", "1"), ("tilesets", List(new[] { tileset })),
                ("layers", List(new[] { bounds, Layer("walls", walls), Layer("gaps", gaps) }))) + "\n";
        }

        static string Tile(int x, int y) =>
            Map(("x", Number(x)), ("y", Number(y)), ("width", "1"), ("height", "1"), ("data", "[1]"));

        static string Layer(string name, IEnumerable<Vector3[]> outlines) =>
            Map(("type", Text("objectgroup")), ("name", Text(name)), ("objects", List(outlines.Select(Shape))));

        static string Shape(Vector3[] outline) =>
            "\n" + Map(("x", "0"), ("y", "0"), ("polygon", List(outline.Select(Corner))));

        static string Corner(Vector3 at) => Map(("x", Number(at.x)), ("y", Number(at.y)));
    }
}
