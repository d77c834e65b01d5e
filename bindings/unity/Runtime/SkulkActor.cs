using System;
using UnityEngine;

namespace Skulk
{
    /// <summary>
    /// Makes a GameObject an actor while it is enabled. It joins its world in the next Update, or when a script first
    /// reads from it, so it can still be placed after Instantiate. Calls that come before that are kept until then.
    /// They take Unity's coordinates, and return false once the actor is gone.
    /// </summary>
    [AddComponentMenu("skulk/Skulk Actor")]
    [DefaultExecutionOrder(-49)]  // So that the game's own scripts can call it from their Awake.
    [DisallowMultipleComponent]
    public sealed partial class SkulkActor : MonoBehaviour
    {
        [Tooltip("One of the scene file's `kinds`.")]
        [SkulkName(NameList.Kinds)]
        public string kind = "";
        [Tooltip("Be the scene file's actor of this name, instead of a new one.")]
        [SkulkName(NameList.Actors)]
        public string actorName = "";
        [Tooltip("One of the scene file's `squads`, which it joins.")]
        [SkulkName(NameList.Squads)]
        public string squad = "";
        [Tooltip("Its own start values for variables of its kind, such as a route to patrol.")]
        public StartValue[] vars = Array.Empty<StartValue>();
        [Tooltip("All but Transform need a kind with `body: {by: host}`. Choose Game for the player.")]
        public Movement movement = Movement.Transform;
        [Tooltip("How far this object's pivot is above its feet. 1 for Unity's capsule.")]
        public float baseOffset;
        [Tooltip("This object's rotation is the actor's facing. Clear it for a sprite that stays upright.")]
        public bool turns = true;
        [Tooltip("With Movement set to Game: what it looks through, such as a camera. None: this object.")]
        public Transform eyes;
        [Tooltip("Its colliders hide what is behind it, as those of a barricade should.")]
        public bool blocksSight;
        [Tooltip("Destroy this object when the actor despawns or its body is cleared away.")]
        public bool destroyWhenGone = true;
        [Tooltip("None: the Skulk World of this object's scene, or else the first to wake of those that are active.")]
        public SkulkWorld world;

        Listeners happened, called, cancelled;
        SkulkPose pose;

        /// <summary>Every event of this actor.</summary>
        public event Action<SkulkEvent> Happened { add { happened.Add(value); } remove { happened.Remove(value); } }
        /// <summary>Start one of the game's own actions, and later give its Ticket to Finish.</summary>
        public event Action<SkulkEvent> Called { add { called.Add(value); } remove { called.Remove(value); } }
        /// <summary>Stop the action that has this Ticket. The brain has given it up, or the actor has left.</summary>
        public event Action<SkulkEvent> Cancelled { add { cancelled.Add(value); } remove { cancelled.Remove(value); } }

        /// <summary>Null while it is not in a world.</summary>
        public ActorId Id => Join() ? LastId : default;

        /// <summary>As of this frame, in the level's own form.</summary>
        public SkulkPose Pose
        {
            get
            {
                Join();
                return pose;
            }
        }

        /// <summary>What it is, knows and does now. Default values once it is gone.</summary>
        public ActorInfo Info => Join() && World.TryInfo(LastId, out ActorInfo info) ? info : default;
        /// <summary>The velocity that it has or, unless skulk moves it, wishes for.</summary>
        public Vector3 Velocity => Join() ? Joined.Axes.ToUnity(pose.Velocity) : Vector3.zero;
        /// <summary>Null if it has none, or that has no object.</summary>
        public SkulkActor Target => Join() ? Joined.ActorOf(Info.Target) : null;
        /// <summary>Null if it is in none.</summary>
        public SquadId SquadId => Exists ? World.SquadOf(LastId) : default;

        World World => Joined.World;
        bool Exists => Join() && World.TryInfo(LastId, out _);

        /// <summary>From 0 to 1: of <c>other</c> or, without that, of the one that it is most aware of.</summary>
        public float Awareness(SkulkActor other = null) =>
            Exists && (other == null || other.Exists) ? World.Awareness(LastId, IdOf(other)) : 0;

        /// <summary>A point is in the level's own form. The default value once it is gone.</summary>
        public Value Var(string name) => Exists ? World.Var(LastId, name) : default;

        public void Finish(Ticket ticket, bool success = true)
        {
            ForgetCall(ticket);
            if (IsJoined) World.Finish(ticket, success);
        }

        /// <summary>Before it has joined, this gives a start value.</summary>
        public bool SetVar(string name, Value value) =>
            IsWaiting ? StartWith(name, value) : IsJoined && World.SetVar(LastId, name, value);

        public bool SetVar(string name, Vector3 point) =>
            IsWaiting ? StartWith(name, point) : IsJoined && SetVar(name, Joined.Axes.ToSkulk(point));

        public bool SetVar(string name, SkulkActor other) =>
            IsWaiting ? Later<string, SkulkActor>(SetVar, name, other) : IsJoined && SetVar(name, (Value)IdOf(other));

        public bool Signal(string name, SkulkActor sender = null, float amount = 0) =>
            IsWaiting ? Later(Signal, name, sender, amount)
                : IsJoined && World.Signal(LastId, name, IdOf(sender), amount);

        public bool Damage(float amount, SkulkActor source = null) =>
            IsWaiting ? Later(Damage, amount, source) : IsJoined && World.Damage(LastId, amount, IdOf(source));

        public bool SetHealth(float health) =>
            IsWaiting ? Later(SetHealth, health) : IsJoined && World.SetHealth(LastId, health);

        public bool SetTarget(SkulkActor target) =>
            IsWaiting ? Later(SetTarget, target) : IsJoined && World.SetTarget(LastId, IdOf(target));

        public bool SetSquad(SquadId squad) =>
            IsWaiting ? Later(SetSquad, squad) : IsJoined && World.SetSquad(LastId, squad);

        /// <summary>Makes one of its kind's strikes at once. Without a target, straight ahead.</summary>
        public bool Strike(string name, SkulkActor target = null) =>
            Join() && World.Strike(LastId, name, IdOf(target));

        public bool Strike(string name, Vector3 at) =>
            Join() && World.Strike(LastId, name, at: Joined.Axes.ToSkulk(at));

        /// <summary>Throws it so many metres. With Movement set to Game, the game follows Velocity or not.</summary>
        public bool Push(Vector3 way) =>
            IsWaiting ? Later(Push, way) : IsJoined && World.Push(LastId, Joined.Axes.ToSkulk(way));

        /// <summary>Drives it at this velocity, in place of its brain's movement. Null hands it back.</summary>
        public bool Steer(Vector3? velocity) => IsWaiting ? Later(Steer, velocity)
            : IsJoined && World.Steer(LastId, velocity.HasValue ? Joined.Axes.ToSkulk(velocity.Value) : (Vec3?)null);

        /// <summary>Puts its feet there at once.</summary>
        public bool Teleport(Vector3 feet)
        {
            if (IsWaiting)
            {
                bool isFlat = world != null && world.World != null && !world.Axes.Is3D;
                transform.position = new Vector3(feet.x, feet.y + baseOffset, isFlat ? transform.position.z : feet.z);
                return true;
            }
            if (Body == null || !World.Teleport(LastId, Joined.Axes.ToSkulk(feet))) return false;
            Body.PutFeet(feet);
            return true;
        }

        internal static ActorId IdOf(SkulkActor actor) => actor != null ? actor.Id : default;

        internal Vec3 FeetIn(Axes axes) =>
            axes.ToSkulk(Axes.WithinReach(transform.position - new Vector3(0, baseOffset, 0)));

        internal void Report(float frameSeconds)
        {
            if (Body == null) return;
            if (Body.Movement != movement && World.TryInfo(LastId, out ActorInfo info))
            {
                Body.Stop();
                Body = new Body(this, Joined, Admission.KindNamed(info.Kind, Joined.Info));
            }
            Body.Report(LastId, frameSeconds);
        }

        internal void Show(SkulkPose now)
        {
            pose = now;
            Body?.Show(now);
        }

        internal void Receive(SkulkEvent e)
        {
            Body?.Receive(e);
            NoteCall(e);
            happened.Raise(e, this);
            if (e.Type == SkulkEventType.Call && IsJoined) called.Raise(e, this);
            if (e.Type == SkulkEventType.Cancel) cancelled.Raise(e, this);
        }
    }
}
