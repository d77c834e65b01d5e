using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Skulk
{
    /// <summary>Runs a pack, and keeps its actors and their GameObjects in step.</summary>
    [AddComponentMenu("skulk/Skulk World")]
    [DefaultExecutionOrder(-50)]  // After a NavMeshSurface has added its data, and before any actor joins.
    public sealed class SkulkWorld : MonoBehaviour
    {
        [Tooltip("What `skulk cook scene.yaml -o NAME.bytes` wrote.")]
        public TextAsset pack;
        [Tooltip("Where the level comes from.")]
        public LevelSource level = LevelSource.NavMesh;
        [Tooltip("For a NavMesh level: the agent radius that it was baked for. 0: the first agent type's."), Min(0)]
        public float bakeRadius;
        [Tooltip("For a NavMesh level: meshes that stop sight, and whose surface feet follow. None: its edge does.")]
        public MeshFilter[] scenery = Array.Empty<MeshFilter>();
        [Tooltip("For a Tilemap level: the cells to walk on. None: all within the bounds of Walls.")]
        public Tilemap floor;
        [Tooltip("For a Tilemap level: the cells that stop feet.")]
        public Tilemap walls;
        [Tooltip("For a Tilemap level: how far the centre of a body stays from a wall."), Min(0)]
        public float clearance = 0.4f;
        [Tooltip("Colliders on these layers stop sight. Nothing: the level's own walls, scenery or edge do.")]
        public LayerMask sightBlockers = Physics.DefaultRaycastLayers;
        [Tooltip("A prefab for each kind that the pack's own actors and spawners bring.")]
        public SkulkActor[] prefabs = Array.Empty<SkulkActor>();
        [Tooltip("Slows or pauses this world alone. Time.timeScale counts too."), Min(0)]
        public float timeScale = 1;
        public int seed = 1;
        [Range(1, 16)]
        public int threads = 1;
        [Tooltip("Run the scene's stand-ins for the game's own actions.")]
        public bool standIns;
        [Tooltip("Get the level ready for obstacles, chunks and links while loading, and not at the first change.")]
        public bool levelChanges;
        [Tooltip("What the Scene view shows while playing.")]
        public Overlay gizmos = Overlay.All & ~Overlay.Mesh;
        [Tooltip("In the editor and development builds: the folder for `skulk studio SCENE --attach FOLDER`.")]
        public string inspectFolder = "";

        // Every actor of the world that has a body, with null for one that has no GameObject.
        readonly Dictionary<ActorId, SkulkActor> actors = new Dictionary<ActorId, SkulkActor>();
        readonly List<ActorId> vanished = new List<ActorId>();
        readonly PhysicsSight sight = new PhysicsSight();
        Listeners happened = new Listeners();

        /// <summary>The world that an actor joins unless it names another: the first to wake.</summary>
        public static SkulkWorld Main { get; private set; }
        /// <summary>For all that the components leave out. Null before Awake, and if that failed.</summary>
        public World World { get; private set; }
        /// <summary>World takes and gives points in the level's own form. This converts them.</summary>
        public Axes Axes { get; private set; }

        /// <summary>Every event of the world, in order.</summary>
        public event Action<SkulkEvent> Happened { add { happened.Add(value); } remove { happened.Remove(value); } }

        /// <summary>Null if the actor is gone, or has no GameObject.</summary>
        public SkulkActor ActorOf(ActorId id) => actors.TryGetValue(id, out SkulkActor actor) ? actor : null;

        public void Noise(Vector3 position, float range, SkulkActor source = null) =>
            World.Noise(Axes.ToSkulk(position), range, SkulkActor.IdOf(source));

        /// <summary>Ends a projectile there, on an actor or else on a wall.</summary>
        public void Impact(Ticket ticket, Vector3 position, SkulkActor body = null) =>
            World.Impact(ticket, Axes.ToSkulk(position), SkulkActor.IdOf(body));

        /// <summary>Goes on with the pack and the level as they are now, as after baking the NavMesh again.</summary>
        public LoadReport Reload()
        {
            using (Pack loaded = LoadPack())
            {
                LoadReport report = World.Reload(loaded);
                Axes = new Axes(loaded.Is3D, level == LevelSource.Pack);
                return report;
            }
        }

        internal void Bind(ActorId id, SkulkActor actor) => actors[id] = actor;

        void Awake()
        {
            if (Main == null) Main = this;
            using (Pack loaded = LoadPack())
            {
                var def = new WorldDef
                {
                    Seed = unchecked((ulong)seed), Threads = threads, StandIns = standIns, LevelChanges = levelChanges,
                };
                World = new World(loaded, def);
                Axes = new Axes(loaded.Is3D, level == LevelSource.Pack);
            }
            if (Debug.isDebugBuild && !string.IsNullOrEmpty(inspectFolder)) World.Inspect(inspectFolder);
        }

        void OnDestroy()
        {
            if (Main == this) Main = null;
            World?.Dispose();
            World = null;
        }

        void Update()
        {
            if (World == null) return;
            foreach (SkulkActor actor in actors.Values)
            {
                if (actor != null) actor.Report();
            }
            for (int due = World.AddTime(Time.deltaTime * timeScale); due > 0; --due)
            {
                if (sightBlockers.value != 0) sight.Step(this);
                else World.Step();
                foreach (SkulkEvent e in World.Events) Dispatch(e);
                if (World == null) return;
            }
            ReadOnlySpan<SkulkPose> poses = World.Poses;
            foreach (SkulkPose pose in poses)
            {
                SkulkActor actor = Embody(pose.Actor);
                if (actor != null) actor.Show(pose);
            }
            if (actors.Count > poses.Length) ReleaseTheVanished();
        }

        Pack LoadPack()
        {
            if (pack == null) throw new InvalidOperationException($"Set Pack on '{name}' to a cooked scene.");
            if (level == LevelSource.Pack) return Pack.Load(pack.bytes);
            using (Pack brains = Pack.Load(pack.bytes))
            {
                return level == LevelSource.NavMesh ? Levels.FromNavMesh(brains, bakeRadius, scenery)
                                                    : Levels.FromTilemaps(brains, floor, walls, clearance);
            }
        }

        void Dispatch(SkulkEvent e)
        {
            SkulkActor actor = e.Type == SkulkEventType.Spawned ? Embody(e.Actor) : ActorOf(e.Actor);
            happened.Raise(e, this);
            if (actor != null) actor.Receive(e);
            if (e.Type == SkulkEventType.Despawned) Release(e.Actor);
            if (e.Type == SkulkEventType.RecordingEnded && e.Name == "inspect") LogEndOfInspection();
        }

        void LogEndOfInspection()
        {
            try
            {
                World?.StopInspecting();
            }
            catch (SkulkException fault)
            {
                Debug.LogException(fault, this);
            }
        }

        /// <summary>The actor's component, made from a prefab if the actor is new and has a body.</summary>
        SkulkActor Embody(ActorId id)
        {
            if (actors.TryGetValue(id, out SkulkActor known)) return known;
            if (World == null || !World.TryInfo(id, out ActorInfo info) || info.Radius == 0) return null;
            actors[id] = null;
            foreach (SkulkActor prefab in prefabs)
            {
                if (prefab != null && prefab.kind == info.Kind) return prefab.InstantiateFor(this, info.Pose);
            }
            return null;
        }

        void Release(ActorId id)
        {
            if (actors.Remove(id, out SkulkActor actor) && actor != null) actor.Release();
        }

        // Loading a save or a snapshot takes actors away without an event.
        void ReleaseTheVanished()
        {
            vanished.Clear();
            foreach (ActorId id in actors.Keys)
            {
                // One that the game has just despawned still has its name, and an event to come.
                if (World != null && !World.TryInfo(id, out _) && World.Name(id) == "") vanished.Add(id);
            }
            foreach (ActorId id in vanished) Release(id);
        }

#if UNITY_EDITOR
        readonly GizmoDraw gizmoDraw = new GizmoDraw();

        void OnDrawGizmos()
        {
            gizmoDraw.Axes = Axes;
            World?.Draw(gizmoDraw, gizmos);
        }
#endif
    }
}
