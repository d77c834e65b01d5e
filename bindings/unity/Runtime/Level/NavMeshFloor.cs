using System;
using System.Collections.Generic;
using System.Linq;
#if SKULK_AI_NAVIGATION
using Unity.AI.Navigation;
#endif
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.SceneManagement;

namespace Skulk
{
    /// <summary>Unity's NavMesh, with its true heights and its areas.</summary>
    sealed class NavMeshFloor : Floor
    {
        public sealed class Area
        {
            public readonly Triangles Mesh = new Triangles();
            public string Name;
            public float Cost;
        }

        /// <summary>By Unity's index.</summary>
        readonly SortedList<int, Area> areas = new SortedList<int, Area>();
        readonly SkulkWorld world;
        readonly CarvedHoles holes = new CarvedHoles();
        NavMeshTriangulation taken;
        int surfaces;
        bool isInDoubt = true;

        public NavMeshFloor(SkulkWorld world)
        {
            this.world = world;
            SceneManager.sceneLoaded += OnSceneLoaded;
            SceneManager.sceneUnloaded += OnSceneUnloaded;
        }

        public Triangles Mesh { get; private set; } = new Triangles();
        public float BakeRadius => world.bakeRadius > 0 ? world.bakeRadius : AgentRadius();
        /// <summary>All but plain walkable ground.</summary>
        public IEnumerable<Area> Areas =>
            areas.Where(area => area.Key != 0 || area.Value.Cost > 1).Select(area => area.Value);

        public override bool IsEmpty => Mesh.IsEmpty;
        public override string Advice => "There is no NavMesh. Bake one, or choose another Level.";

        public override bool Follow(World running, bool isScan)
        {
            int surfacesNow = HashOfSurfaces();
            bool mustRead = isInDoubt || IsEmpty || surfacesNow != surfaces || holes.AreOutOfDate();
            surfaces = surfacesNow;
            isInDoubt = false;
            bool isNew = mustRead && Read();
            return ((isNew || isScan) && ReadCosts()) || isNew;
        }

        public override void Doubt() => isInDoubt = true;

        public override void NoteCarving() => holes.NoteChange();

        public override Pack Under(Pack scene)
        {
            Pack pack = scene;
            try
            {
                foreach (Area area in Areas)
                {
                    Pack next = pack.WithArea(area.Name, area.Cost, area.Mesh.Vertices.ToArray(),
                        area.Mesh.Indices.ToArray());
                    if (pack != scene) pack.Dispose();
                    pack = next;
                }
                Triangles scenery = ReadScenery();
                return pack.WithNavMesh(Mesh.Vertices.ToArray(), Mesh.Indices.ToArray(), true, BakeRadius,
                    scenery.Vertices.ToArray(), scenery.Indices.ToArray(), world.edgeIsWall);
            }
            finally
            {
                if (pack != scene) pack.Dispose();
            }
        }

        public Triangles ReadScenery()
        {
            var scenery = new Triangles();
            foreach (MeshFilter part in world.scenery)
            {
                if (part == null || part.sharedMesh == null) continue;
                if (!part.sharedMesh.isReadable)
                {
                    throw new InvalidOperationException(
                        $"The mesh of the Scenery '{part.name}' cannot be read. Enable Read/Write on its model.");
                }
                Transform place = part.transform;
                Vector3[] corners = Array.ConvertAll(part.sharedMesh.vertices, at => place.TransformPoint(at));
                int[] indices = part.sharedMesh.triangles;
                for (int i = 0; i < indices.Length; i += 3)
                {
                    scenery.Add(corners[indices[i]], corners[indices[i + 1]], corners[indices[i + 2]]);
                }
            }
            return scenery;
        }

        protected override void StopListening()
        {
            SceneManager.sceneLoaded -= OnSceneLoaded;
            SceneManager.sceneUnloaded -= OnSceneUnloaded;
        }

        // The world's own scene had its mesh when the world woke, and by now obstacles may have carved it.
        void OnSceneLoaded(Scene scene, LoadSceneMode mode) => isInDoubt |= scene != world.gameObject.scene;
        void OnSceneUnloaded(Scene scene) => isInDoubt = true;

        bool Read()
        {
            NavMeshTriangulation now = NavMesh.CalculateTriangulation();
            if (now.indices.Length > 0 || !IsEmpty) holes.Note();
            bool isSame = taken.indices != null && now.indices.SequenceEqual(taken.indices)
                && now.vertices.SequenceEqual(taken.vertices) && now.areas.SequenceEqual(taken.areas);
            if (isSame) return false;
            taken = now;
            Mesh = new Triangles();
            areas.Clear();
#if UNITY_6000_0_OR_NEWER
            string[] names = NavMesh.GetAreaNames();
#else
            string[] names = world.AreaNames();
#endif
            var parts = new List<Vector3>();
            for (int i = 0; i < now.indices.Length; i += 3)
            {
                int index = now.areas[i / 3];
                if (!areas.TryGetValue(index, out Area area))
                {
                    areas[index] = area = new Area { Name = NameOfArea(index, names) };
                }
                parts.Clear();
                Heights.Refine(now.vertices[now.indices[i]], now.vertices[now.indices[i + 1]],
                    now.vertices[now.indices[i + 2]], parts);
                for (int k = 0; k < parts.Count; k += 3)
                {
                    Mesh.Add(parts[k], parts[k + 1], parts[k + 2]);
                    area.Mesh.Add(parts[k], parts[k + 1], parts[k + 2]);
                }
            }
            WarnOfAgentTypes();
            return true;
        }

        bool ReadCosts()
        {
            bool hasChanged = false;
            for (int i = 0; i < areas.Count; ++i)
            {
                float cost = Mathf.Clamp(NavMesh.GetAreaCost(areas.Keys[i]), 1, 1e6f);
                hasChanged |= areas.Values[i].Cost != cost;
                areas.Values[i].Cost = cost;
            }
            return hasChanged;
        }

        /// <summary>`Deep Water` is `deep_water`.</summary>
        static string NameOfArea(int index, string[] names)
        {
            string name = Array.Find(names, each => NavMesh.GetAreaFromName(each) == index);
            return name == null ? $"area_{index}" : name.Trim().Replace(' ', '_').ToLowerInvariant();
        }

#if SKULK_AI_NAVIGATION
        static int HashOfSurfaces()
        {
            int hash = 0;
            foreach (NavMeshSurface surface in NavMeshSurface.activeSurfaces)
            {
                if (surface.navMeshData == null) continue;
                Transform place = surface.transform;
                hash = unchecked(hash + HashCode.Combine(surface.navMeshData, place.position, place.rotation));
            }
            return hash;
        }

        static int[] AgentTypes() => NavMeshSurface.activeSurfaces.Where(surface => surface.navMeshData != null)
            .Select(surface => surface.agentTypeID).Distinct().ToArray();
#else
        static int HashOfSurfaces() => 0;
        static int[] AgentTypes() => Array.Empty<int>();
#endif

        static float AgentRadius()
        {
            int[] types = AgentTypes();
            return types.Length == 0 ? NavMesh.GetSettingsByIndex(0).agentRadius
                                     : types.Min(type => NavMesh.GetSettingsByID(type).agentRadius);
        }

        void WarnOfAgentTypes()
        {
            if (AgentTypes().Length < 2) return;
            Debug.LogWarning("NavMeshes of several agent types are active, and Unity gives them as one. Keep only "
                + "the smallest: skulk keeps wider bodies out of narrow gaps by itself.", world);
        }
    }
}
