using System;
using Skulk.Interop;
using static Skulk.Interop.Native;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Skulk
{
    /// <summary>Where a replay first stopped matching what was recorded.</summary>
    public sealed class Divergence
    {
        internal unsafe Divergence(skulk_divergence* from)
        {
            Tick = from->tick;
            Actor = Utf8.Decode(from->actor);
            Field = Utf8.Decode(from->field);
        }

        public uint Tick { get; }
        /// <summary>Empty if the field belongs to no actor, or is not known.</summary>
        public string Actor { get; }
        /// <summary>Empty if not known.</summary>
        public string Field { get; }
    }

    /// <summary>Plays a recording back.</summary>
    public sealed unsafe class Replay : IDisposable
    {
        readonly Handle handle;

        Replay(IntPtr replay)
        {
            handle = new Handle(replay, skulk_replay_destroy);
            World = new WorldView(handle.Lend(skulk_replay_world(handle)));
        }

        /// <summary>
        /// Opens at the first tick. A recording that a crash cut off opens up to its last whole block.
        /// </summary>
        public static Replay Load(ReadOnlySpan<byte> bytes)
        {
            IntPtr replay;
            fixed (byte* first = &GetReference(bytes))
            {
                Errors.Check(skulk_replay_load(first, (UIntPtr)bytes.Length, &replay));
            }
            return new Replay(replay);
        }

        public static Replay LoadFile(string path)
        {
            IntPtr replay;
            fixed (byte* text = Utf8.Encode(path)) Errors.Check(skulk_replay_load_file(text, &replay));
            return new Replay(replay);
        }

        public uint FirstTick => skulk_replay_first_tick(handle);
        public uint LastTick => skulk_replay_last_tick(handle);
        public uint Tick => skulk_replay_tick(handle);
        /// <summary>False if the recording was cut off.</summary>
        public bool IsWhole => skulk_replay_is_whole(handle) != 0;
        /// <summary>False if a version of skulk that simulates differently made it.</summary>
        public bool IsExact => skulk_replay_is_exact(handle) != 0;
        public WorldView World { get; }

        /// <summary>Runs the next tick with its recorded input.</summary>
        public void Step() => Errors.Check(skulk_replay_step(handle));

        /// <summary>Goes to any tick. The world's Events are then those of that tick.</summary>
        public void Seek(uint tick) => Errors.Check(skulk_replay_seek(handle, tick));

        /// <summary>Runs it all from the start and checks every hash. Null if all match.</summary>
        public Divergence Verify()
        {
            skulk_divergence divergence;
            Errors.Check(skulk_replay_verify(handle, &divergence));
            return World.Copied(divergence.found != 0 ? new Divergence(&divergence) : null);
        }

        public void Dispose()
        {
            World.handle.Dispose();
            handle.Dispose();
        }
    }
}
