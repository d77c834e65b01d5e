using System;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Skulk
{
    /// <summary>Runs a scene file, and keeps its actors and their GameObjects in step.</summary>
    [AddComponentMenu("skulk/Skulk World")]
    [DefaultExecutionOrder(-50)]  // After a NavMeshSurface has added its data, and before any actor joins.
    public sealed partial class SkulkWorld : MonoBehaviour
    {
        [Tooltip("A .skulk file. Make one with Assets > Create > Skulk Scene.")]
        public SkulkScene scene;
        [Tooltip("In place of Scene: what `skulk cook scene.yaml -o NAME.bytes` wrote.")]
        public TextAsset pack;
        [Tooltip("Where the level comes from. Pack is the scene file's own `level`.")]
        public LevelSource level = LevelSource.NavMesh;
        [Tooltip("For a NavMesh level: the agent radius that it was baked for. 0: that of its agent type."), Min(0)]
        public float bakeRadius;
        [Tooltip("For a NavMesh level: its walls, which stop jumps and blasts, and sight without Sight Blockers.")]
        public MeshFilter[] scenery = Array.Empty<MeshFilter>();
        [Tooltip("For a NavMesh level without Scenery: walls stand round its edge, and nothing jumps or flies.")]
        public bool edgeIsWall = true;
        [Tooltip("For a Tilemap level: the cells to walk on. None: all within the bounds of Walls.")]
        public Tilemap floor;
        [Tooltip("For a Tilemap level: the cells that stop feet. Give them colliders to stop sight too.")]
        public Tilemap walls;
        [Tooltip("For a Tilemap level: the cells that stop only feet, such as water. Some kinds jump or fly across.")]
        public Tilemap gaps;
        [Tooltip("Colliders on these layers stop sight, but for those of actors. Nothing: the level's own walls do.")]
        public LayerMask sightBlockers = Physics.DefaultRaycastLayers;
        [Tooltip("A prefab for each kind that the scene file's own actors, spawners and brains bring.")]
        public SkulkActor[] prefabs = Array.Empty<SkulkActor>();
        [Tooltip("A prefab for the projectiles of each strike.")]
        public ProjectilePrefab[] projectiles = Array.Empty<ProjectilePrefab>();
        [Tooltip("Slows or pauses this world alone. Time.timeScale counts too."), Min(0)]
        public float timeScale = 1;
        public int seed = 1;
        [Range(1, 16)]
        public int threads = 1;
        [Tooltip("Run the scene file's stand-ins for the game's own actions.")]
        public bool standIns;
        [Tooltip("Get the level ready for obstacles, tiles and links while loading, and not at the first change.")]
        public bool levelChanges;
        [Tooltip("Seconds between searches for new links, obstacles and marks. 0: never."), Min(0)]
        public float scanInterval = 0.5f;
        [Tooltip("What the Scene view shows while playing.")]
        public Overlay gizmos = Overlay.All & ~Overlay.Mesh;
        [Tooltip("In the editor and development builds: the folder for `skulk studio SCENE --attach FOLDER`.")]
        public string inspectFolder = "";

        Listeners happened;

        /// <summary>Every event of the world, in order.</summary>
        public event Action<SkulkEvent> Happened { add { happened.Add(value); } remove { happened.Remove(value); } }

        /// <summary>The first to wake of those that are still there.</summary>
        public static SkulkWorld Main => awake.Count > 0 ? awake[0] : null;
        /// <summary>For all that the components leave out. Null until there is both a scene file and a floor.</summary>
        public World World { get; private set; }
        /// <summary>World takes and gives points in the level's own form. This converts them.</summary>
        public Axes Axes { get; private set; }
        /// <summary>What the scene file has: kinds, variables, actions and the like. Null until there is one.</summary>
        public SceneInfo Info => stage?.Info;

        World Running => World != null || Follow(false) ? World
            : throw new InvalidOperationException($"The Skulk World '{name}' has not started. {WhyNotStarted}");

        /// <summary>Null if the actor is gone, or has no GameObject.</summary>
        public SkulkActor ActorOf(ActorId id) => Roster?.Find(id);

        /// <summary>Makes an actor, and its object from Prefabs. Null if there is none for the kind.</summary>
        public SkulkActor Spawn(string kind, Vector3 feet, float scale = 1)
        {
            ActorId id = Running.Spawn(kind, Axes.ToSkulk(feet), 0, scale);
            return Roster.Embody(id);
        }

        public void Noise(Vector3 position, float range, SkulkActor source = null) =>
            World?.Noise(Axes.ToSkulk(Axes.WithinReach(position)), range, SkulkActor.IdOf(source));

        /// <summary>Ends a projectile there, on an actor or else on a wall.</summary>
        public void Impact(Ticket ticket, Vector3 position, SkulkActor body = null) =>
            World?.Impact(ticket, Axes.ToSkulk(Axes.WithinReach(position)), SkulkActor.IdOf(body));

        /// <summary>One of the scene file's <c>globals</c>. A point is in the level's own form.</summary>
        public Value Global(string name) => Running.Global(name);
        public void SetGlobal(string name, Value value) => Running.SetGlobal(name, value);
        public void SetGlobal(string name, Vector3 point) => Running.SetGlobal(name, Axes.ToSkulk(point));
        public void SetGate(string name, bool open) => Running.SetGate(name, open);

        /// <summary>
        /// Goes on with the scene file and the level as they are now, or starts if it has not. It is needed only after
        /// a change of which Unity gives no sign, such as NavMeshSurface.UpdateNavMesh.
        /// </summary>
        public LoadReport Reload()
        {
            lastReport = new LoadReport();
            if (stage == null) return lastReport;
            stage.NoteNewScene();
            stage.Floor.Doubt();
            stage.Follow(true, takePack);
            return lastReport;
        }

        /// <summary>The state of all actors, with notes of which object is which.</summary>
        public byte[] SaveState()
        {
            if (Running != null && carried.Length == 0) SkulkActor.AdmitWaiting(this);
            return SavedGame.Write(this, stage);
        }

        /// <summary>
        /// Goes back to what SaveState gave, also in another run, and moves, makes and destroys objects to suit. The
        /// level is the game's to put back first. The game's own actions that were running have failed.
        /// </summary>
        public LoadReport LoadState(byte[] bytes)
        {
            var save = new SavedGame(bytes);
            if (Running != null) Follow(true);
            shots.Clear();
            return save.Load(this, stage, false);
        }
    }
}
