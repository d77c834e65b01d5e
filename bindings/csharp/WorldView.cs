using System;
using Skulk.Interop;
using static Skulk.Interop.Native;

namespace Skulk
{
    /// <summary>
    /// The calls that read a world. Use it from one thread at a time. A span that it returns is a copy in reused
    /// memory: host calls leave it alone, and the next use of the same member overwrites it.
    /// </summary>
    public unsafe class WorldView
    {
        internal readonly Handle handle;
        readonly Texts texts = new Texts();
        readonly EventReader events;
        readonly Drawing drawing;
        readonly Reused<SkulkPose> poses = new Reused<SkulkPose>();
        readonly Reused<ProjectilePose> projectiles = new Reused<ProjectilePose>();
        readonly Reused<ActorId> actors = new Reused<ActorId>(), members = new Reused<ActorId>();
        readonly Reused<Vec3> path = new Reused<Vec3>(), points = new Reused<Vec3>();

        internal WorldView(Handle handle)
        {
            this.handle = handle;
            events = new EventReader(texts);
            drawing = new Drawing(texts);
        }

        /// <summary>How many ticks have run.</summary>
        public uint Tick => skulk_world_tick(handle);

        /// <summary>
        /// What happened in the last step, in order, beginning with the effects of the host calls before it.
        /// </summary>
        public ReadOnlySpan<SkulkEvent> Events
        {
            get
            {
                skulk_event* first;
                UIntPtr count;
                Errors.Check(skulk_world_events(handle, &first, &count));
                return Copied(events.Read(first, (int)count));
            }
        }

        /// <summary>
        /// Every actor with a body. After Advance or AddTime, positions and facings lie between the last two ticks.
        /// </summary>
        public ReadOnlySpan<SkulkPose> Poses
        {
            get
            {
                SkulkPose* first;
                UIntPtr count;
                Errors.Check(skulk_world_poses(handle, &first, &count));
                return Copied(poses.Set(new ReadOnlySpan<SkulkPose>(first, (int)count)));
            }
        }

        /// <summary>Every projectile in flight, the oldest first, and interpolated as Poses are.</summary>
        public ReadOnlySpan<ProjectilePose> Projectiles
        {
            get
            {
                ProjectilePose* first;
                UIntPtr count;
                Errors.Check(skulk_world_projectiles(handle, &first, &count));
                return Copied(projectiles.Set(new ReadOnlySpan<ProjectilePose>(first, (int)count)));
            }
        }

        /// <summary>Every actor, also those without a body.</summary>
        public ReadOnlySpan<ActorId> Actors
        {
            get
            {
                ActorId* first;
                UIntPtr count;
                Errors.Check(skulk_world_actors(handle, &first, &count));
                return Copied(actors.Set(new ReadOnlySpan<ActorId>(first, (int)count)));
            }
        }

        public StepTimes Times
        {
            get
            {
                StepTimes times;
                Errors.Check(skulk_world_times(handle, &times));
                return times;
            }
        }

        /// <summary>A new handle to the pack that the world now runs.</summary>
        public Pack GetPack()
        {
            IntPtr pack;
            Errors.Check(skulk_world_pack(handle, &pack));
            return new Pack(pack);
        }

        public ActorInfo Info(ActorId actor)
        {
            skulk_actor_info info;
            Errors.Check(skulk_world_info(handle, actor, &info));
            return Copied(new ActorInfo(&info, texts));
        }

        /// <summary>False if the actor is gone.</summary>
        public bool TryInfo(ActorId actor, out ActorInfo info)
        {
            skulk_actor_info found;
            bool exists = Errors.Try(skulk_world_info(handle, actor, &found), ErrorCode.StaleId);
            info = exists ? Copied(new ActorInfo(&found, texts)) : default;
            return exists;
        }

        /// <summary>What its kind's <c>body.speed</c> comes to for an actor now.</summary>
        public float TopSpeed(ActorId actor)
        {
            float speed;
            Errors.Check(skulk_world_top_speed(handle, actor, &speed));
            return speed;
        }

        public Value Var(ActorId actor, string name)
        {
            skulk_value value;
            fixed (byte* text = Utf8.Encode(name)) Errors.Check(skulk_world_var(handle, actor, text, &value));
            points.Clear();
            return Copied(Value.From(&value, texts, points));
        }

        /// <summary>One of the scene's globals.</summary>
        public Value Global(string name)
        {
            skulk_value value;
            fixed (byte* text = Utf8.Encode(name)) Errors.Check(skulk_world_global(handle, text, &value));
            points.Clear();
            return Copied(Value.From(&value, texts, points));
        }

        /// <summary>
        /// How aware an actor is of <c>other</c>, from 0 to 1; or, without that, of the one that it is most aware of.
        /// </summary>
        public float Awareness(ActorId actor, ActorId other = default)
        {
            float awareness;
            Errors.Check(skulk_world_awareness(handle, actor, other, &awareness));
            return awareness;
        }

        /// <summary>
        /// The scene's name for the actor, or KIND#N. Known for every actor in Events, gone or not; else empty.
        /// </summary>
        public string Name(ActorId actor)
        {
            byte* name;
            Errors.Check(skulk_world_name(handle, actor, &name));
            return Copied(texts.Get(name));
        }

        public ActorId Find(string name)
        {
            ActorId actor;
            fixed (byte* text = Utf8.Encode(name)) Errors.Check(skulk_world_find(handle, text, &actor));
            return actor;
        }

        /// <summary>False if no living actor has the name.</summary>
        public bool TryFind(string name, out ActorId actor)
        {
            ActorId found = default;
            fixed (byte* text = Utf8.Encode(name))
            {
                Errors.Try(skulk_world_find(handle, text, &found), ErrorCode.UnknownName);
            }
            actor = found;
            return !found.IsNull;
        }

        /// <summary>One of the level's links.</summary>
        public LinkId FindLink(string name)
        {
            LinkId link;
            fixed (byte* text = Utf8.Encode(name)) Errors.Check(skulk_world_find_link(handle, text, &link));
            return link;
        }

        /// <summary>One of the scene's squads.</summary>
        public SquadId FindSquad(string name)
        {
            SquadId squad;
            fixed (byte* text = Utf8.Encode(name)) Errors.Check(skulk_world_find_squad(handle, text, &squad));
            return squad;
        }

        /// <summary>Null if the actor is in no squad, as the dead are.</summary>
        public SquadId SquadOf(ActorId actor)
        {
            SquadId squad;
            Errors.Check(skulk_world_squad_of(handle, actor, &squad));
            return squad;
        }

        /// <summary>In the order in which they joined, and so with the leader first.</summary>
        public ReadOnlySpan<ActorId> SquadMembers(SquadId squad)
        {
            ActorId* first;
            UIntPtr count;
            Errors.Check(skulk_world_squad_members(handle, squad, &first, &count));
            return Copied(members.Set(new ReadOnlySpan<ActorId>(first, (int)count)));
        }

        /// <summary>The living member that joined first; null if there is none.</summary>
        public ActorId SquadLeader(SquadId squad)
        {
            ActorId leader;
            Errors.Check(skulk_world_squad_leader(handle, squad, &leader));
            return leader;
        }

        /// <summary>A variable that the members read as <c>squad.NAME</c>.</summary>
        public Value SquadVar(SquadId squad, string name)
        {
            skulk_value value;
            fixed (byte* text = Utf8.Encode(name)) Errors.Check(skulk_world_squad_var(handle, squad, text, &value));
            points.Clear();
            return Copied(Value.From(&value, texts, points));
        }

        public Vec3 Mark(string name)
        {
            Vec3 position;
            fixed (byte* text = Utf8.Encode(name)) Errors.Check(skulk_world_mark(handle, text, &position));
            return position;
        }

        /// <summary>The nearest point at which a body of this kind can stand.</summary>
        public Vec3 Nearest(string kind, Vec3 point)
        {
            Vec3 nearest;
            fixed (byte* text = Utf8.Encode(kind)) Errors.Check(skulk_world_nearest(handle, text, point, &nearest));
            return nearest;
        }

        /// <summary>
        /// The start, corners and end of the best path for a body of this kind; empty if there is none.
        /// </summary>
        public ReadOnlySpan<Vec3> Path(string kind, Vec3 from, Vec3 to)
        {
            Vec3* first;
            UIntPtr count;
            fixed (byte* text = Utf8.Encode(kind))
            {
                Errors.Check(skulk_world_path(handle, text, from, to, &first, &count));
            }
            return Copied(path.Set(new ReadOnlySpan<Vec3>(first, (int)count)));
        }

        /// <summary>
        /// Follows a line to the first wall, scenery, obstacle or closed gate that stops sight. Bodies and discs don't.
        /// </summary>
        public SkulkRayHit Raycast(Vec3 from, Vec3 to)
        {
            SkulkRayHit hit;
            Errors.Check(skulk_world_raycast(handle, from, to, &hit));
            return hit;
        }

        /// <summary>Draws the overlays; those that belong to actors for <c>only</c>, if it is given.</summary>
        public void Draw(IDebugDraw draw, Overlay overlays = Overlay.All, ActorId only = default) =>
            drawing.Run(handle, draw ?? throw new ArgumentNullException(nameof(draw)), overlays, only);

        /// <summary>Equal for equal states, on every machine.</summary>
        public ulong Hash()
        {
            ulong hash;
            Errors.Check(skulk_world_hash(handle, &hash));
            return hash;
        }

        public byte[] Save()
        {
            IntPtr bytes;
            Errors.Check(skulk_world_save(handle, &bytes));
            return Pack.TakeBytes(bytes);
        }

        /// <summary>Allocates nothing once the snapshot has held a world as large.</summary>
        public void Snapshot(Snapshot snapshot) => Errors.Check(skulk_world_snapshot(handle, snapshot?.handle));

        // Wraps each copy of memory that the world lent, so that the collector cannot free the world meanwhile.
        internal T Copied<T>(T copy)
        {
            GC.KeepAlive(handle);
            return copy;
        }
    }
}
