// The plain values that are laid out as in <skulk/c_types.h>. Units are metres, seconds and degrees.
using System;
using System.Runtime.InteropServices;

namespace Skulk
{
    /// <summary>
    /// A point or a velocity: (x, y) on a 2D level, (x, y, z) with y up on a 3D one. A facing of 0 is +x, and 90 is +y
    /// in 2D and +z in 3D.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Vec3 : IEquatable<Vec3>
    {
        public readonly float X, Y, Z;

        public Vec3(float x, float y, float z = 0) { X = x; Y = y; Z = z; }

        public bool Equals(Vec3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);
        public override bool Equals(object obj) => obj is Vec3 point && Equals(point);
        public override int GetHashCode() => HashCode.Combine(X, Y, Z);
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
        public static bool operator ==(Vec3 a, Vec3 b) => a.Equals(b);
        public static bool operator !=(Vec3 a, Vec3 b) => !a.Equals(b);
    }

    /// <summary>Names one actor for its whole life, and no later one: see World.Restore. The default is null.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ActorId : IEquatable<ActorId>
    {
        /// <summary>Small and reused: good for indexing the game's own arrays.</summary>
        public readonly uint Index;
        public readonly uint Generation;

        public ActorId(uint index, uint generation) { Index = index; Generation = generation; }

        public bool IsNull => Generation == 0;
        public bool Equals(ActorId other) => Index == other.Index && Generation == other.Generation;
        public override bool Equals(object obj) => obj is ActorId id && Equals(id);
        public override int GetHashCode() => unchecked((int)(Index + (Generation << 20)));
        public override string ToString() => $"{Index}.{Generation}";
        public static bool operator ==(ActorId a, ActorId b) => a.Equals(b);
        public static bool operator !=(ActorId a, ActorId b) => !a.Equals(b);
    }

    /// <summary>Names one squad until it is removed, and no later one. The default is null.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SquadId : IEquatable<SquadId>
    {
        public readonly uint Index;
        public readonly uint Generation;

        public SquadId(uint index, uint generation) { Index = index; Generation = generation; }

        public bool IsNull => Generation == 0;
        public bool Equals(SquadId other) => Index == other.Index && Generation == other.Generation;
        public override bool Equals(object obj) => obj is SquadId id && Equals(id);
        public override int GetHashCode() => unchecked((int)(Index + (Generation << 16)));
        public override string ToString() => $"{Index}.{Generation}";
        public static bool operator ==(SquadId a, SquadId b) => a.Equals(b);
        public static bool operator !=(SquadId a, SquadId b) => !a.Equals(b);
    }

    /// <summary>Names one run of one of the game's own actions, or one projectile.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Ticket : IEquatable<Ticket>
    {
        public readonly ActorId Actor;
        public readonly uint Serial;

        public Ticket(ActorId actor, uint serial) { Actor = actor; Serial = serial; }

        public bool Equals(Ticket other) => Actor == other.Actor && Serial == other.Serial;
        public override bool Equals(object obj) => obj is Ticket ticket && Equals(ticket);
        public override int GetHashCode() => unchecked(Actor.GetHashCode() * 31 + (int)Serial);
        public static bool operator ==(Ticket a, Ticket b) => a.Equals(b);
        public static bool operator !=(Ticket a, Ticket b) => !a.Equals(b);
    }

    /// <summary>All that a game needs to show an actor.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SkulkPose
    {
        public readonly ActorId Actor;
        /// <summary>An index into Pack.Kinds.</summary>
        public readonly int Kind;
        /// <summary>Of the feet.</summary>
        public readonly Vec3 Position;
        /// <summary>As really travelled. For a body that the game moves: as the actor wishes to travel.</summary>
        public readonly Vec3 Velocity;
        /// <summary>At least 0 and under 360.</summary>
        public readonly float Facing;
        /// <summary>Facing less the kind's <c>art_angle</c>: what to turn the sprite or model by.</summary>
        public readonly float ArtRotation;
        /// <summary>As really travelled.</summary>
        public readonly float Speed;
        public readonly float Scale;
        /// <summary>The way of travel in quarter turns from +x, 0 to 3. It does not flicker.</summary>
        public readonly byte Direction4;
        /// <summary>The same in eighths, 0 to 7.</summary>
        public readonly byte Direction8;
        readonly byte moving, dead;

        /// <summary>Whether to play a walk. It does not flicker.</summary>
        public bool Moving => moving != 0;
        public bool Dead => dead != 0;
    }

    /// <summary>All that a game needs to show a projectile.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ProjectilePose
    {
        /// <summary>As in its Shot and Impact events. Its Actor is the owner, who may be gone.</summary>
        public readonly Ticket Ticket;
        /// <summary>The owner's: an index into Pack.Kinds.</summary>
        public readonly int Kind;
        /// <summary>An index into that kind's strikes.</summary>
        public readonly int Strike;
        /// <summary>Of its centre.</summary>
        public readonly Vec3 Position;
        public readonly Vec3 Velocity;
        public readonly float Radius;
        /// <summary>Of one that is lobbed on a 2D level: metres above the floor. Otherwise 0.</summary>
        public readonly float Height;
        /// <summary>How fast that height grows.</summary>
        public readonly float Climb;
        readonly byte byHost;

        /// <summary>The game flies it, and this is only where it is expected to be.</summary>
        public bool ByHost => byHost != 0;
    }

    /// <summary>
    /// A line of sight for the game's own physics to test. It should ignore the bodies of both actors.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SkulkRay
    {
        public readonly ActorId Actor, Other;
        public readonly Vec3 From, To;
    }

    /// <summary>How far a line gets through the level.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SkulkRayHit
    {
        /// <summary>Where it was stopped, or else its end.</summary>
        public readonly Vec3 Position;
        /// <summary>From its start to there.</summary>
        public readonly float Distance;
        readonly byte hit;

        /// <summary>Whether something stopped it.</summary>
        public bool Hit => hit != 0;
    }

    /// <summary>Seconds of wall time that the parts of the last tick took.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct StepTimes
    {
        public readonly float Sense, Think, Arbitrate, Plan, Move, Report;
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SkulkColor
    {
        public readonly byte R, G, B, A;
    }
}
