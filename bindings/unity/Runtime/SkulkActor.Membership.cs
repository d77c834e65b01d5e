// How an object joins and leaves its world. A recompile during play keeps the fields here that are not NonSerialized.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Skulk
{
    public sealed partial class SkulkActor
    {
        // So that an actor whose world never starts does not grow without end.
        const int MostQueuedCalls = 64;
        // A game may also finish them through World.Finish, which is not seen here.
        const int MostOpenCalls = 16;

        /// <summary>Those that wait for a world, in order, among some that no longer do.</summary>
        internal static readonly List<SkulkActor> Waiting = new List<SkulkActor>();

        internal readonly Dictionary<string, Func<Axes, Value>> EarlyValues =
            new Dictionary<string, Func<Axes, Value>>();
        internal readonly List<SkulkEvent> OpenCalls = new List<SkulkEvent>();
        readonly Queue<Action> queuedCalls = new Queue<Action>();
        [NonSerialized] Membership membership;
        [NonSerialized] bool isListed;
        [NonSerialized] HashSet<string> complaints;
        // What FindWorld has put in `world`, as against what the user has.
        SkulkWorld foundWorld;
        uint lastIndex, lastGeneration;
        bool isMade, isGone;

        enum Membership { Out, Waiting, Refused, Joined }

        [field: NonSerialized]
        internal SkulkWorld Joined { get; private set; }
        /// <summary>Null while it is not in a world, and for a kind that has none.</summary>
        internal Body Body { get; private set; }
        internal ActorId LastId => new ActorId(lastIndex, lastGeneration);
        /// <summary>The world has made it from a prefab.</summary>
        internal bool IsMade { get => isMade; set => isMade = value; }
        /// <summary>Its actor is gone, and it has been kept.</summary>
        internal bool IsLeftBehind => isGone && !destroyWhenGone;
        internal bool IsWaiting => membership == Membership.Waiting;
        internal bool IsRefused => membership == Membership.Refused;
        bool IsJoined => membership == Membership.Joined;

        internal static void AdmitWaiting(SkulkWorld to)
        {
            // The game's scripts may add more meanwhile.
            for (int i = 0; i < Waiting.Count && to.World != null; ++i)
            {
                SkulkActor actor = Waiting[i];
                if (actor.IsWaiting && actor.FindWorld() == to) to.Roster.Admit(actor);
            }
            DropThoseNotWaiting();
        }

        internal static void DropThoseNotWaiting() => Waiting.RemoveAll(actor => !(actor.isListed = actor.IsWaiting));

        internal SkulkWorld FindWorld()
        {
            if (world == null || world == foundWorld) world = foundWorld = SkulkWorld.For(this);
            return world;
        }

        internal void Wait()
        {
            membership = Membership.Waiting;
            if (!isListed) Waiting.Add(this);
            isListed = true;
            FindWorld();
        }

        internal void Bind(SkulkWorld to, ActorId id, Body body)
        {
            membership = Membership.Joined;
            isGone = false;
            Joined = world = to;
            Body = body;
            lastIndex = id.Index;
            lastGeneration = id.Generation;
            pose = World.Info(id).Pose;
            EarlyValues.Clear();
        }

        internal void Unbind()
        {
            Body?.Stop();
            membership = Membership.Out;
            Joined = null;
            Body = null;
        }

        /// <summary>Its actor is gone. It gets a new one when it is enabled again.</summary>
        internal void Release()
        {
            Unbind();
            isGone = true;
            CancelCalls();
            if (destroyWhenGone) Destroy(gameObject);
        }

        internal void Refuse(string cause)
        {
            membership = Membership.Refused;
            Complain(cause);
        }

        /// <summary>Says each thing once.</summary>
        internal void Complain(string cause)
        {
            complaints = complaints ?? new HashSet<string>();
            if (complaints.Add(cause)) Debug.LogError($"Skulk Actor '{Finder.PathOf(this)}': {cause}", this);
        }

        internal void Attempt(Action call)
        {
            try
            {
                call();
            }
            catch (Exception fault) when (fault is SkulkException || fault is InvalidOperationException)
            {
                Complain(fault.Message);
            }
        }

        internal void RunQueuedCalls()
        {
            while (IsJoined && queuedCalls.Count > 0) Attempt(queuedCalls.Dequeue());
        }

        /// <summary>No event will end these actions now.</summary>
        internal void CancelCalls()
        {
            if (OpenCalls.Count == 0) return;
            SkulkEvent[] calls = OpenCalls.ToArray();
            OpenCalls.Clear();
            foreach (SkulkEvent call in calls) cancelled.Raise(new SkulkEvent(call), this);
        }

        void OnEnable()
        {
            if (!isGone && !Roster.TakeOver(this)) Wait();
            if (world == null || world.level == LevelSource.NavMesh) StayOutOfBakes();
        }

        void Start()
        {
            if (!IsWaiting || FindWorld() != null) return;
            Debug.LogWarning($"Skulk Actor '{Finder.PathOf(this)}' waits for a Skulk World.", this);
        }

        void OnDisable()
        {
            if (SkulkWorld.IsRecompiling) return;
            isGone = isMade = false;
            EarlyValues.Clear();
            queuedCalls.Clear();
            if (IsJoined) Joined.Roster.Remove(this);
            else membership = Membership.Out;
        }

        // Where Enter Play Mode reloads neither domain nor scene, this very object is used again.
        void OnDestroy()
        {
            happened = called = cancelled = default;
            complaints = null;
            OpenCalls.Clear();
        }

#if UNITY_EDITOR
        void Reset() => StayOutOfBakes();
#endif

        // A NavMeshSurface leaves out only what has a NavMeshAgent or a NavMeshObstacle, and would cut a hole here.
        void StayOutOfBakes()
        {
#if SKULK_AI_NAVIGATION
            if (TryGetComponent(out Unity.AI.Navigation.NavMeshModifier _)) return;
            gameObject.AddComponent<Unity.AI.Navigation.NavMeshModifier>().ignoreFromBuild = true;
#endif
        }

        bool Join()
        {
            if (IsWaiting && FindWorld() != null) world.AdmitNow(this);
            return IsJoined;
        }

        void NoteCall(SkulkEvent e)
        {
            if (e.Type == SkulkEventType.Cancel) ForgetCall(e.Ticket);
            if (e.Type != SkulkEventType.Call && (e.Type != SkulkEventType.Jump || e.Ticket.Actor.IsNull)) return;
            if (OpenCalls.Count == MostOpenCalls) OpenCalls.RemoveAt(0);
            OpenCalls.Add(e);
        }

        void ForgetCall(Ticket ticket)
        {
            for (int i = OpenCalls.Count - 1; i >= 0; --i)
            {
                if (OpenCalls[i].Ticket == ticket) OpenCalls.RemoveAt(i);
            }
        }

        // These are apart from the calls that use them, which would otherwise make a closure every time.
        bool StartWith(string name, Value value) => StartWith(name, _ => value);
        bool StartWith(string name, Vector3 point) => StartWith(name, axes => axes.ToSkulk(point));
        bool Later<T>(Func<T, bool> call, T a) => Later(() => call(a));
        bool Later<T, U>(Func<T, U, bool> call, T a, U b) => Later(() => call(a, b));
        bool Later<T, U, V>(Func<T, U, V, bool> call, T a, U b, V c) => Later(() => call(a, b, c));

        bool StartWith(string name, Func<Axes, Value> value)
        {
            EarlyValues[name] = value;
            return true;
        }

        bool Later(Action call)
        {
            if (queuedCalls.Count == MostQueuedCalls) return false;
            queuedCalls.Enqueue(call);
            return true;
        }
    }
}
