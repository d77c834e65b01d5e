// A NavMesh here is made of upright rectangles, each with a function for its finer heights.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.SceneManagement;

namespace UnityEngine.AI
{
    public enum NavMeshObstacleShape { Capsule, Box }

    public struct NavMeshTriangulation
    {
        public Vector3[] vertices;
        public int[] indices;
        public int[] areas;
    }

    public struct NavMeshHit
    {
        public Vector3 position { get; set; }
    }

    public struct NavMeshBuildSettings
    {
        public float agentRadius { get; set; }
    }

    struct Patch
    {
        public float Left, Near, Right, Far;
        public int Area;
        public Func<float, float, float> Height;

        public Patch(float left, float near, float right, float far, int area = 0, Func<float, float,
            float> height = null)
        {
            Left = left;
            Near = near;
            Right = right;
            Far = far;
            Area = area;
            Height = height ?? ((x, z) => 0);
        }

        public Vector3 Nearest(Vector3 point) => At(Mathf.Clamp(point.x, Left, Right), Mathf.Clamp(point.z, Near, Far));
        public Vector3 At(float x, float z) => new Vector3(x, Height(x, z), z);

        /// <summary>Less the rectangle of this half size round a point.</summary>
        public IEnumerable<Patch> Without(Vector3 centre, Vector3 half)
        {
            Vector3 low = Nearest(centre - half), high = Nearest(centre + half);
            if (low.x == high.x || low.z == high.z || Math.Abs(Nearest(centre).y - centre.y) > half.y)
            {
                return new[] { this };
            }
            return new[]
            {
                new Patch(Left, Near, low.x, Far, Area, Height), new Patch(high.x, Near, Right, Far, Area, Height),
                new Patch(low.x, Near, high.x, low.z, Area, Height),
                    new Patch(low.x, high.z, high.x, Far, Area, Height),
            }.Where(part => part.Left < part.Right && part.Near < part.Far);
        }
    }

    public sealed class NavMeshData : Object
    {
        internal Patch[] Patches;
        /// <summary>Of one that was baked into a scene.</summary>
        internal Scene Scene;
    }

    public static class NavMesh
    {
        public const int AllAreas = ~0;

        internal static readonly List<NavMeshData> Instances = new List<NavMeshData>();
        // Manual: Navigation Areas and Costs. The first three are built in.
        internal static readonly string[] AreaNames = { "Walkable", "Not Walkable", "Jump", "Deep Water" };
        internal static int Triangulations;
        static readonly float[] costs = new float[32];
        static readonly List<(Vector3, Vector3)> holes = new List<(Vector3, Vector3)>();
        static readonly List<Patch> carved = new List<Patch>();
        static int carvedFrom;

        public static void AddNavMeshData(NavMeshData navMeshData) => Instances.Add(navMeshData);
        public static NavMeshBuildSettings GetSettingsByIndex(int index) => GetSettingsByID(index);
        public static NavMeshBuildSettings GetSettingsByID(int agentTypeID) =>
            new NavMeshBuildSettings { agentRadius = agentTypeID == 0 ? 0.5f : 0.2f };

        public static float GetAreaCost(int areaIndex) =>
            costs[areaIndex] > 0 ? costs[areaIndex] : areaIndex == 2 ? 2 : 1;
        public static void SetAreaCost(int areaIndex, float cost) => costs[areaIndex] = cost;
        public static int GetAreaFromName(string areaName) => Array.IndexOf(AreaNames, areaName);
#if UNITY_6000_0_OR_NEWER
        public static string[] GetAreaNames() => AreaNames;
#endif

        // API: NavMesh.CalculateTriangulation gives all active meshes with the holes that are carved now, and without
        // the detail by which agents are placed on the surface.
        public static NavMeshTriangulation CalculateTriangulation()
        {
            ++Triangulations;
            List<Patch> patches = Carved();
            return new NavMeshTriangulation
            {
                vertices = patches.SelectMany(p => new[] { p.At(p.Left, p.Near), p.At(p.Left, p.Far),
                    p.At(p.Right, p.Far), p.At(p.Right, p.Near) }).ToArray(),
                indices = patches.SelectMany((_, i) => new[] { 0, 1, 2, 0, 2, 3 }.Select(corner => 4 * i + corner))
                    .ToArray(),
                areas = patches.SelectMany(patch => new[] { patch.Area, patch.Area }).ToArray(),
            };
        }

        // API: NavMesh.SamplePosition first projects the point up and down, to whichever storey is nearest. Only if
        // that finds nothing within the distance does it look sideways. Assumed: it has the detail's heights.
        public static bool SamplePosition(Vector3 sourcePosition, out NavMeshHit hit, float maxDistance, int areaMask)
        {
            hit = default;
            float best = float.PositiveInfinity;
            foreach (Patch patch in Carved())
            {
                Vector3 nearest = patch.Nearest(sourcePosition);
                float distance = (nearest - sourcePosition).magnitude;
                // Assumed: on a polygon's very edge, the projection misses it.
                bool isOver = nearest.x > patch.Left && nearest.x < patch.Right && nearest.z > patch.Near
                    && nearest.z < patch.Far;
                float score = distance + (isOver ? 0 : maxDistance);
                if (distance > maxDistance || score >= best) continue;
                best = score;
                hit.position = nearest;
            }
            return best < float.PositiveInfinity;
        }

        /// <summary>
        /// The real ground within a step of these feet. It reaches an agent's radius beyond the mesh.
        /// </summary>
        internal static bool FindGround(Vector3 feet, out float height)
        {
            foreach (NavMeshData data in Instances)
            {
                foreach (Patch patch in data.Patches)
                {
                    Vector3 way = patch.Nearest(feet) - feet;
                    height = feet.y + way.y;
                    if (Math.Max(Math.Abs(way.x), Math.Abs(way.z)) <= 0.5f && Math.Abs(way.y) < 0.5f) return true;
                }
            }
            height = 0;
            return false;
        }

        // Manual: About NavMesh Obstacles. A change to a carved hole is there in the next frame.
        internal static void Carve()
        {
            holes.Clear();
            foreach (Component part in Player.Running)
            {
                var obstacle = part as NavMeshObstacle;
                if (obstacle != null && obstacle.CarvesNow())
                {
                    holes.Add((obstacle.transform.TransformPoint(obstacle.center), obstacle.HalfHole));
                }
            }
        }

        internal static void Reset()
        {
            Instances.Clear();
            holes.Clear();
            Array.Clear(costs, 0, costs.Length);
        }

        static List<Patch> Carved()
        {
            int hash = 0;
            foreach (NavMeshData data in Instances) hash = HashCode.Combine(hash, data.Patches);
            foreach ((Vector3, Vector3) hole in holes) hash = HashCode.Combine(hash, hole.Item1, hole.Item2);
            if (hash != carvedFrom) CarveAll();
            carvedFrom = hash;
            return carved;
        }

        static void CarveAll()
        {
            IEnumerable<Patch> patches = Instances.SelectMany(data => data.Patches);
            foreach ((Vector3, Vector3) hole in holes)
            {
                patches = patches.SelectMany(patch => patch.Without(hole.Item1, hole.Item2));
            }
            carved.Clear();
            carved.AddRange(patches);
        }
    }

    // Source: NavMeshObstacle.bindings.cs.
    public sealed class NavMeshObstacle : Behaviour
    {
        Vector3 restedAt;
        float restedSince;

        public NavMeshObstacleShape shape { get; set; } = NavMeshObstacleShape.Box;
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;
        public bool carving { get; set; }
        public float carvingMoveThreshold { get; set; } = 0.1f;

        /// <summary>The hole here is that of a box that is not turned.</summary>
        internal Vector3 HalfHole => Vector3.Scale(size, transform.lossyScale) * 0.5f + Vector3.one * 0.5f;

        // Manual: About NavMesh Obstacles. By default one that moves has no hole, until it has rested for 0.5 s.
        internal bool CarvesNow()
        {
            if ((transform.position - restedAt).magnitude > carvingMoveThreshold)
            {
                restedAt = transform.position;
                restedSince = Time.time;
            }
            return carving && Time.time - restedSince >= 0.5f;
        }

        void OnEnable()
        {
            restedAt = transform.position;
            restedSince = float.NegativeInfinity;
        }
    }

    // Source: OffMeshLink.deprecated.cs.
#if UNITY_6000_0_OR_NEWER
    [Obsolete("Use NavMeshLink.")]
#endif
    public sealed class OffMeshLink : Behaviour
    {
        public bool activated { get; set; } = true;
        public bool biDirectional { get; set; } = true;
        public float costOverride { get; set; } = -1;
        public int area { get; set; } = 2;
        public Transform startTransform { get; set; }
        public Transform endTransform { get; set; }
    }
}
