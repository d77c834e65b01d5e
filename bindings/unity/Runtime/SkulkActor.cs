using System;
using UnityEngine;
using UnityEngine.AI;

namespace Skulk
{
    /// <summary>
    /// Makes a GameObject an actor while it is enabled. Its host calls take Unity's coordinates, and return false once
    /// the actor is gone.
    /// </summary>
    [AddComponentMenu("skulk/Skulk Actor")]
    [DefaultExecutionOrder(-49)]  // So that the game's own scripts find it joined.
    [DisallowMultipleComponent]
    public sealed class SkulkActor : MonoBehaviour
    {
        [Tooltip("One of the scene's `kinds`.")]
        public string kind = "";
        [Tooltip("Be the scene's actor of this name, instead of a new one. It outlives this object.")]
        public string actorName = "";
        [Tooltip("All but Transform need a kind with `body: {by: host}`. Choose Game for the player.")]
        public Movement movement = Movement.Transform;
        [Tooltip("How far this object's pivot is above its feet. 1 for Unity's capsule.")]
        public float baseOffset;
        [Tooltip("This object's rotation is the actor's facing. Clear it for a sprite that stays upright.")]
        public bool turns = true;
        [Tooltip("With Movement set to Game: what it looks through, such as a camera. None: this object.")]
        public Transform eyes;
        [Tooltip("Destroy this object when the actor despawns or its body is cleared away.")]
        public bool destroyWhenGone = true;
        [Tooltip("None: the first Skulk World to wake.")]
        public SkulkWorld world;

        // Tells the copy of a prefab, whose OnEnable runs inside Instantiate, which actor it is.
        static SkulkWorld instantiatingWorld;
        static ActorId instantiatedId;
        Mover mover;
        Listeners happened = new Listeners(), called = new Listeners(), cancelled = new Listeners();

        /// <summary>Null while it is not in a world.</summary>
        public ActorId Id { get; private set; }
        /// <summary>As of this frame, in the level's own form.</summary>
        public SkulkPose Pose { get; private set; }
        /// <summary>What it is, knows and does now. Default values once it is gone.</summary>
        public ActorInfo Info => IsJoined && World.TryInfo(Id, out ActorInfo info) ? info : default;
        /// <summary>The velocity that it has or, unless skulk moves it, wishes for.</summary>
        public Vector3 Velocity => IsJoined ? world.Axes.ToUnity(Pose.Velocity) : Vector3.zero;

        /// <summary>Every event of this actor.</summary>
        public event Action<SkulkEvent> Happened { add { happened.Add(value); } remove { happened.Remove(value); } }
        /// <summary>Start one of the game's own actions, and later give its Ticket to Finish.</summary>
        public event Action<SkulkEvent> Called { add { called.Add(value); } remove { called.Remove(value); } }
        /// <summary>The brain has given up the action that has this Ticket.</summary>
        public event Action<SkulkEvent> Cancelled { add { cancelled.Add(value); } remove { cancelled.Remove(value); } }

        public void Finish(Ticket ticket, bool success = true)
        {
            if (IsJoined) World.Finish(ticket, success);
        }

        public bool Signal(string name, SkulkActor sender = null, float amount = 0) =>
            IsJoined && World.Signal(Id, name, IdOf(sender), amount);

        public bool Damage(float amount, SkulkActor source = null) =>
            IsJoined && World.Damage(Id, amount, IdOf(source));
        public bool SetHealth(float health) => IsJoined && World.SetHealth(Id, health);
        public bool SetTarget(SkulkActor target) => IsJoined && World.SetTarget(Id, IdOf(target));
        public bool SetVar(string name, Value value) => IsJoined && World.SetVar(Id, name, value);
        public bool SetVar(string name, Vector3 point) => IsJoined && SetVar(name, world.Axes.ToSkulk(point));

        /// <summary>Makes one of its kind's strikes at once. Without a target, straight ahead.</summary>
        public bool Strike(string name, SkulkActor target = null) => IsJoined && World.Strike(Id, name, IdOf(target));
        public bool Strike(string name, Vector3 at) => IsJoined && World.Strike(Id, name, at: world.Axes.ToSkulk(at));
        /// <summary>Throws it so many metres. With Movement set to Game, the game follows Velocity or not.</summary>
        public bool Push(Vector3 way) => IsJoined && World.Push(Id, world.Axes.ToSkulk(way));
        public bool SetSquad(SquadId squad) => IsJoined && World.SetSquad(Id, squad);

        /// <summary>Puts its feet there at once.</summary>
        public bool Teleport(Vector3 feet)
        {
            if (!IsJoined || !World.Teleport(Id, world.Axes.ToSkulk(feet))) return false;
            mover.Place(PivotOver(feet));
            return true;
        }

        World World => world.World;
        bool IsJoined => !Id.IsNull && world != null && World != null;
        Vec3 Feet => world.Axes.ToSkulk(transform.position - new Vector3(0, baseOffset, 0));

        internal static ActorId IdOf(SkulkActor actor) => actor != null ? actor.Id : default;

        internal SkulkActor InstantiateFor(SkulkWorld owner, SkulkPose pose)
        {
            instantiatingWorld = owner;
            instantiatedId = pose.Actor;
            Vector3 pivot = owner.Axes.ToUnity(pose.Position) + new Vector3(0, baseOffset * pose.Scale, 0);
            SkulkActor made = Instantiate(this, pivot, turns ? owner.Axes.Rotation(pose) : transform.rotation);
            instantiatingWorld = null;
            made.baseOffset *= pose.Scale;
            made.transform.localScale *= pose.Scale;
            return made.IsJoined ? made : null;
        }

        /// <summary>Tells skulk where Unity has taken it.</summary>
        internal void Report()
        {
            if (movement == Movement.Transform) return;
            World.SetPosition(Id, Feet);
            if (movement != Movement.Game || (eyes == null && !turns)) return;
            Transform view = eyes != null ? eyes : transform;
            float rise = eyes != null && world.Axes.Is3D ? Mathf.Clamp(view.forward.y, -1, 1) : 0;
            World.SetView(Id, world.Axes.Facing(view), Mathf.Clamp(Mathf.Asin(rise) * Mathf.Rad2Deg, -90, 90));
        }

        internal void Show(SkulkPose pose)
        {
            Pose = pose;
            if (movement == Movement.Game) return;
            if (turns) mover.Turn(world.Axes.Rotation(pose));
            if (movement == Movement.Transform) mover.Place(PivotOver(OnGround(world.Axes.ToUnity(pose.Position))));
            else mover.Drive(Velocity * world.timeScale);
        }

        internal void Receive(SkulkEvent e)
        {
            if (e.Type == SkulkEventType.Recovered && movement != Movement.Transform && movement != Movement.Game)
            {
                Teleport(world.Axes.ToUnity(e.Position));
            }
            happened.Raise(e, this);
            if (e.Type == SkulkEventType.Call) called.Raise(e, this);
            if (e.Type == SkulkEventType.Cancel) cancelled.Raise(e, this);
        }

        internal void Release()
        {
            Id = default;
            mover.Drive(Vector3.zero);
            if (destroyWhenGone) Destroy(gameObject);
        }

        void OnEnable()
        {
            SkulkWorld maker = instantiatingWorld;
            instantiatingWorld = null;
            if (maker != null) world = maker;
            if (world == null) world = SkulkWorld.Main;
            if (world == null || World == null)
            {
                throw new InvalidOperationException($"'{name}' needs a Skulk World that has woken without an error.");
            }
            mover = Mover.For(movement, this);
            ActorId id = maker != null ? instantiatedId : TakeActor();
            Id = id;
            Pose = World.Info(id).Pose;
            try
            {
                Report();
            }
            catch (SkulkException)
            {
                // The kind lacks `by: host`. That is said once, and not on every frame.
                OnDisable();
                throw;
            }
            world.Bind(id, this);
        }

        ActorId TakeActor()
        {
            float facing = world.Axes.Facing(transform);
            if (string.IsNullOrEmpty(actorName)) return World.Spawn(kind, Feet, facing);
            ActorId id = World.Find(actorName);
            World.Teleport(id, Feet);
            World.SetView(id, facing);
            return id;
        }

        void OnDisable()
        {
            if (IsJoined)
            {
                world.Bind(Id, null);
                if (string.IsNullOrEmpty(actorName)) World.Despawn(Id);
            }
            Id = default;
        }

        // The triangulation lacks the NavMesh's finer heights.
        Vector3 OnGround(Vector3 feet)
        {
            if (world.level != LevelSource.NavMesh) return feet;
            if (NavMesh.SamplePosition(feet, out NavMeshHit hit, 4, NavMesh.AllAreas)) feet.y = hit.position.y;
            return feet;
        }

        Vector3 PivotOver(Vector3 feet) =>
            new Vector3(feet.x, feet.y + baseOffset, world.Axes.Is3D ? feet.z : transform.position.z);
    }
}
