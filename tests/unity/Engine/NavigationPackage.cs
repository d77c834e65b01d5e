// The AI Navigation package, which a project may lack.
#if SKULK_AI_NAVIGATION
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;

namespace Unity.AI.Navigation
{
    // Source: NavMeshSurface.cs.
    [ExecuteAlways, DefaultExecutionOrder(-102)]
    public class NavMeshSurface : MonoBehaviour
    {
        [SerializeField] NavMeshData data;
        [SerializeField] int agentType;

        public static List<NavMeshSurface> activeSurfaces { get; } = new List<NavMeshSurface>();
        public NavMeshData navMeshData { get => data; set => data = value; }
        public int agentTypeID { get => agentType; set => agentType = value; }

        /// <summary>What a bake would give with nothing on it.</summary>
        internal Patch[] Ground { get; set; }

        // It takes every mesh of the scene, but for those with a NavMeshObstacle or under a modifier that says to
        // ignore them, once that is enabled. Each is a capsule here. The result is a new NavMeshData.
        public void BuildNavMesh()
        {
            IEnumerable<Patch> patches = Ground;
            foreach (MeshFilter mesh in Find<MeshFilter>(false))
            {
                NavMeshModifier modifier = mesh.GetComponentInParent<NavMeshModifier>();
                bool isIgnored = modifier != null && modifier.isActiveAndEnabled && modifier.ignoreFromBuild;
                if (isIgnored || mesh.TryGetComponent(out NavMeshObstacle _)) continue;
                patches = patches.SelectMany(patch => patch.Without(mesh.transform.position, new Vector3(1, 2, 1)));
            }
            NavMesh.Instances.Remove(data);
            data = new NavMeshData { Patches = patches.ToArray() };
            if (isActiveAndEnabled) NavMesh.AddNavMeshData(data);
        }

        void OnEnable()
        {
            activeSurfaces.Add(this);
            if (data != null) NavMesh.AddNavMeshData(data);
        }

        void OnDisable()
        {
            NavMesh.Instances.Remove(data);
            activeSurfaces.Remove(this);
        }
    }

    // Source: NavMeshModifier.cs.
    [ExecuteAlways]
    public class NavMeshModifier : MonoBehaviour
    {
        [SerializeField] bool isIgnored;

        public bool ignoreFromBuild { get => isIgnored; set => isIgnored = value; }
    }

    // Source: NavMeshLink.cs, and the package's changelog for what came with 2.0.
    [ExecuteAlways, DefaultExecutionOrder(-101)]
    public class NavMeshLink : MonoBehaviour
    {
        public Vector3 startPoint { get; set; }
        public Vector3 endPoint { get; set; }
        public bool bidirectional { get; set; } = true;
        public int area { get; set; }
#if SKULK_AI_NAVIGATION_2
        public float costModifier { get; set; } = -1;
        public bool activated { get; set; } = true;
        public Transform startTransform { get; set; }
        public Transform endTransform { get; set; }
#else
        public int costModifier { get; set; } = -1;
#endif
    }
}
#endif
