namespace UnityEngine.AI
{
    public struct NavMeshTriangulation
    {
        public Vector3[] vertices;
        public int[] indices;
    }

    public struct NavMeshHit
    {
        public Vector3 position { get; set; }
    }

    public struct NavMeshBuildSettings
    {
        public float agentRadius { get; set; }
    }

    public static class NavMesh
    {
        public const int AllAreas = -1;
        /// <summary>How far the finer heights lie above the triangles.</summary>
        internal const float Detail = 0.05f;
        internal static NavMeshTriangulation Baked;

        public static NavMeshTriangulation CalculateTriangulation() => Baked;
        public static NavMeshBuildSettings GetSettingsByIndex(int index) =>
            new NavMeshBuildSettings { agentRadius = 0.5f };

        public static bool SamplePosition(Vector3 sourcePosition, out NavMeshHit hit, float maxDistance, int areaMask)
        {
            hit = new NavMeshHit { position = sourcePosition + new Vector3(0, Detail, 0) };
            return true;
        }
    }
}

namespace UnityEngine.Tilemaps
{
    public sealed class Tilemap : Component
    {
        /// <summary>The top row first, with # for a tile. The lowest corner is that of the cell (-2, -3).</summary>
        internal string[] Rows;
        internal float CellSize = 1;

        public BoundsInt cellBounds =>
            new BoundsInt(new Vector3Int(-2, -3, 0), new Vector3Int(Rows[0].Length, Rows.Length, 1));

        public bool HasTile(Vector3Int position) => Rows[Rows.Length - 1 - (position.y + 3)][position.x + 2] == '#';

        public Vector3 CellToWorld(Vector3Int cellPosition) =>
            transform.position + new Vector3(cellPosition.x, cellPosition.y, 0) * CellSize;
    }
}
