using System;

namespace Skulk
{
    // Generated from bindings/api.yaml: enums.

    public enum ErrorCode
    {
        /// <summary>NaN, a negative size, a value of the wrong type, a place outside the level.</summary>
        InvalidArgument = 1,
        /// <summary>No kind, variable, gate or the like has that name.</summary>
        UnknownName = 2,
        /// <summary>The actor is gone.</summary>
        StaleId = 3,
        /// <summary>As many actors of the kind are alive as its <c>pool</c> allows.</summary>
        PoolEmpty = 4,
        /// <summary>A scene, level, pack, save or recording is wrong or damaged.</summary>
        BadData = 5,
        /// <summary>The data, or the binding, is of a later version of skulk.</summary>
        NewerVersion = 6,
        /// <summary>A stated limit was passed, or memory ran out.</summary>
        Limit = 7,
        /// <summary>A file could not be read or written.</summary>
        Io = 8,
        /// <summary>The call is not allowed now, such as in the middle of a tick.</summary>
        WrongTime = 9,
        /// <summary>The game's own native code, such as an action's handler, threw an exception.</summary>
        Callback = 10,
    }

    /// <summary>Names a round obstacle.</summary>
    public enum DiscId : uint { }

    public enum SkulkValueType
    {
        Number = 0,
        Boolean = 1,
        Text = 2,
        Point = 3,
        Points = 4,
        Actor = 5,
    }

    /// <summary>Later versions may add types: pass over those that you do not know.</summary>
    public enum SkulkEventType
    {
        /// <summary>Name is the kind. Position.</summary>
        Spawned = 0,
        /// <summary>Name is the kind, Detail the reason. Position.</summary>
        Despawned = 1,
        /// <summary>Name is the new state, Detail the old one (empty at first).</summary>
        State = 2,
        /// <summary>Sight of the hostile actor Other began.</summary>
        Seen = 3,
        /// <summary>Sight of Other ended.</summary>
        Lost = 4,
        /// <summary>A noise at Position, made by Other (null if by nobody).</summary>
        Heard = 5,
        /// <summary>Name is the action. Not sent for actions that end at once.</summary>
        Start = 6,
        /// <summary>Name is the action, Detail the reason. Outcome.</summary>
        Done = 7,
        /// <summary>Name. Other is the target, if any.</summary>
        Emit = 8,
        /// <summary>Name. Other is the target, if any.</summary>
        Cue = 9,
        /// <summary>The strike Name is being wound up against Other.</summary>
        Strike = 10,
        /// <summary>The strike Name hit Other for Amount.</summary>
        Hit = 11,
        /// <summary>Other dealt the last blow, if anyone did.</summary>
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
        /// The file of <c>record</c> or <c>inspect</c>, as Name says, could not be written or is full. Detail says why.
        /// No actor.
        /// </summary>
        RecordingEnded = 18,
    }

    public enum Outcome
    {
        None = 0,
        Success = 1,
        Failure = 2,
        Interrupted = 3,
    }

    /// <summary>What to draw. Combine with <c>|</c>.</summary>
    [Flags]
    public enum Overlay
    {
        None = 0,
        /// <summary>The walkable polygons.</summary>
        Mesh = 1,
        /// <summary>Gates, areas, links and blocking discs.</summary>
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
        All = ~0,
    }

    public enum SkulkTile : byte
    {
        Floor = 0,
        /// <summary>Stops feet and eyes.</summary>
        Wall = 1,
        /// <summary>Stops feet only.</summary>
        Gap = 2,
    }

    // End of generated code.
}
