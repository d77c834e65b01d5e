using System;

namespace Skulk
{
    // Generated from bindings/api.yaml: enums.

    /// <summary>Why a call failed.</summary>
    public enum ErrorCode
    {
        /// <summary>NaN, a negative size, a value of the wrong type, a place outside the level.</summary>
        InvalidArgument = 1,
        /// <summary>No kind, variable, gate or the like has that name.</summary>
        UnknownName = 2,
        /// <summary>What an id named is gone.</summary>
        StaleId = 3,
        /// <summary>As many actors of the kind are alive as its <c>pool</c> allows.</summary>
        PoolEmpty = 4,
        /// <summary>A scene, level, pack, save or recording is wrong or damaged.</summary>
        BadData = 5,
        /// <summary>The data, or the binding, is of a later version of skulk.</summary>
        NewerVersion = 6,
        /// <summary>A stated limit was passed, or memory ran out.</summary>
        Limit = 7,
        /// <summary>A file or a sink could not be read or written.</summary>
        Io = 8,
        /// <summary>The call is not allowed now, such as in the middle of a tick.</summary>
        WrongTime = 9,
        /// <summary>The game's own native code, such as an action's handler, threw an exception.</summary>
        Callback = 10,
    }

    /// <summary>Names a round obstacle.</summary>
    public enum DiscId : uint { }

    /// <summary>Names an obstacle that the game has added.</summary>
    public enum ObstacleId : uint { }

    /// <summary>Names a piece of navigation mesh that the game has added.</summary>
    public enum ChunkId : uint { }

    /// <summary>Names a link: one of the level's, or one that the game has added.</summary>
    public enum LinkId : uint { }

    /// <summary>The type of a variable or an argument.</summary>
    public enum SkulkValueType
    {
        /// <summary>A 32-bit float.</summary>
        Number = 0,
        /// <summary>True or false.</summary>
        Boolean = 1,
        /// <summary>UTF-8, of up to 4096 bytes.</summary>
        Text = 2,
        /// <summary>A place in the level.</summary>
        Point = 3,
        /// <summary>A list of places.</summary>
        Points = 4,
        /// <summary>An actor's id, which may be null.</summary>
        Actor = 5,
    }

    /// <summary>What an event reports. Later versions may add types: ignore those that you do not know.</summary>
    public enum SkulkEventType
    {
        /// <summary>An actor of the kind Name appeared at Position.</summary>
        Spawned = 0,
        /// <summary>An actor of the kind Name was removed at Position. Detail is the reason.</summary>
        Despawned = 1,
        /// <summary>It entered the state Name. Detail is the old one, empty at first.</summary>
        State = 2,
        /// <summary>It began to see the hostile actor Other.</summary>
        Seen = 3,
        /// <summary>It no longer sees Other.</summary>
        Lost = 4,
        /// <summary>It heard a noise at Position, made by Other (null if by nobody).</summary>
        Heard = 5,
        /// <summary>The action Name started. Not sent for actions that end at once.</summary>
        Start = 6,
        /// <summary>The action Name ended with Outcome. Detail is the reason, if any.</summary>
        Done = 7,
        /// <summary>Its brain sent the event Name. Other is the target, if any.</summary>
        Emit = 8,
        /// <summary>Its brain sent the animation cue Name. Other is the target, if any.</summary>
        Cue = 9,
        /// <summary>The strike Name is being wound up against Other.</summary>
        Strike = 10,
        /// <summary>The strike Name hit Other for Amount.</summary>
        Hit = 11,
        /// <summary>It died. Other dealt the last blow, if anyone did.</summary>
        Died = 12,
        /// <summary>Start the game's action Name, with Arguments. Finish it by its Ticket.</summary>
        Call = 13,
        /// <summary>Stop the game's action that has this Ticket.</summary>
        Cancel = 14,
        /// <summary>The actor was found outside the level, and put at Position.</summary>
        Recovered = 15,
        /// <summary>The spawner Name began wave number Amount, counted from 1. No actor.</summary>
        Wave = 16,
        /// <summary>The last actor of the spawner Name's wave number Amount is gone. No actor.</summary>
        Cleared = 17,
        /// <summary>
        /// A recording could not be written, or is full. Name is <c>inspect</c> if it is that call's, and otherwise
        /// <c>record</c>. Detail says why. No actor.
        /// </summary>
        RecordingEnded = 18,
        /// <summary>It noticed Other at Position, who is of a set that its sight <c>notices</c>.</summary>
        Noticed = 19,
        /// <summary>
        /// A projectile of the strike Name left from Position for Other, if anyone. Amount is its damage, and Ticket
        /// names it. The Arguments are its <c>velocity</c> and, if the game flies it, its <c>gravity</c>, <c>radius</c>
        /// and <c>range</c>; on a 2D level one that is lobbed also has <c>height</c> and <c>climb</c>.
        /// </summary>
        Shot = 20,
        /// <summary>
        /// The projectile Ticket of the strike Name ended at Position. Detail is <c>wall</c>, <c>body</c> (that of
        /// Other) or <c>spent</c>, and Amount the radius of its blast. The actor may be gone by now, as for its hits.
        /// </summary>
        Impact = 21,
        /// <summary>It healed Other by Amount.</summary>
        Healed = 22,
        /// <summary>
        /// There was no room for Amount actors of the kind Name that it has spawned, or projectiles of the strike Name.
        /// Detail is <c>spawn</c> or <c>no_room</c>, in that order.
        /// </summary>
        Refused = 23,
        /// <summary>
        /// It left Position on a drop or a jump that it has found, and lands in Amount seconds. The Arguments are
        /// <c>from</c>, <c>to</c>, <c>seconds</c>, and the <c>height</c> of the arc's middle over the straight line.
        /// With <c>jump_by</c> set to <c>host</c> it has a Ticket, and waits until the game finishes that.
        /// </summary>
        Jump = 24,
    }

    /// <summary>How an action ended.</summary>
    public enum Outcome
    {
        /// <summary>It has not ended, or the event is not about the end of an action.</summary>
        None = 0,
        /// <summary>It did what it was to do.</summary>
        Success = 1,
        /// <summary>It could not go on.</summary>
        Failure = 2,
        /// <summary>Something else stopped it, such as a change of state.</summary>
        Interrupted = 3,
    }

    /// <summary>What to draw. Combine with <c>|</c>.</summary>
    [Flags]
    public enum Overlay
    {
        None = 0,
        /// <summary>The walkable polygons.</summary>
        Mesh = 1,
        /// <summary>Gates, areas, links, obstacles and discs.</summary>
        Features = 2,
        /// <summary>Each body's outline and facing.</summary>
        Bodies = 4,
        /// <summary>View arcs: red while they hold the target, else yellow.</summary>
        Sight = 8,
        /// <summary>The way that each actor is going.</summary>
        Paths = 16,
        /// <summary>What running actions work with: search points, ring slots, patrol routes.</summary>
        Actions = 32,
        /// <summary>Each spawner's point, patrol radius and trigger radius.</summary>
        Spawners = 64,
        /// <summary>Each actor's name and state.</summary>
        Labels = 128,
        /// <summary>Projectiles in flight, and the reach of their blasts.</summary>
        Projectiles = 256,
        All = ~0,
    }

    /// <summary>What a part of a 2D level is.</summary>
    public enum SkulkTile : byte
    {
        /// <summary>Can be walked on.</summary>
        Floor = 0,
        /// <summary>Blocks movement and sight.</summary>
        Wall = 1,
        /// <summary>Blocks movement only.</summary>
        Gap = 2,
    }

    /// <summary>What is at a path.</summary>
    public enum PathType
    {
        /// <summary>Nothing.</summary>
        Missing = 0,
        /// <summary>An ordinary file.</summary>
        File = 1,
        /// <summary>A folder, or anything else that must not be read.</summary>
        Other = 2,
    }

    /// <summary>How serious a diagnostic is.</summary>
    public enum Severity
    {
        /// <summary>It must be fixed.</summary>
        Error = 0,
        /// <summary>It is allowed, but is probably a mistake.</summary>
        Warning = 1,
    }

    // End of generated code.
}
