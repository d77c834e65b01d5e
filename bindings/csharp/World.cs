using System;
using System.IO;
using Skulk.Interop;
using static Skulk.Interop.Native;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Skulk
{
    /// <summary>
    /// A running scene. A call that is refused throws SkulkException and changes nothing, except that a host call which
    /// returns bool gives false when what an id names is gone.
    /// </summary>
    public sealed unsafe partial class World : WorldView, IDisposable
    {
        readonly Callbacks callbacks;
        readonly Reused<SkulkRay> rays = new Reused<SkulkRay>();

        public World(Pack pack, WorldDef def = null) : this(pack, def ?? new WorldDef(), new Callbacks(def?.Jobs)) { }

        World(Pack pack, WorldDef def, Callbacks callbacks) : base(Create(pack, def, callbacks))
        {
            this.callbacks = callbacks;
            callbacks.World = this;
        }

        static Handle Create(Pack pack, WorldDef def, Callbacks callbacks)
        {
            var user = new Handle(callbacks.Register(), Callbacks.Unregister);
            var native = new skulk_world_def
            {
                size = (uint)sizeof(skulk_world_def),
                threads = (uint)def.Threads,
                reserve = (uint)def.Reserve,
                path_budget = def.PathBudget,
                stand_ins = Flag(def.StandIns),
                run_jobs = def.Jobs != null ? Callbacks.RunJobs : IntPtr.Zero,
                jobs_user = callbacks.User,
                seed = def.Seed,
                level_changes = Flag(def.LevelChanges),
            };
            IntPtr world;
            Errors.Check(skulk_world_create(pack?.handle, &native, &world));
            return new Handle(world, pointer =>
            {
                skulk_world_destroy(pointer);
                user.Dispose();
            });
        }

        public void Dispose()
        {
            handle.Dispose();
            GC.KeepAlive(callbacks);  // They write the end of a recording.
        }

        /// <summary>Runs one tick.</summary>
        public void Step() => Stepped(skulk_world_step(handle));

        /// <summary>
        /// Runs the ticks that a frame of this length makes due; Events then holds them all. To pause or slow the
        /// world, pass less time.
        /// </summary>
        public void Advance(float seconds) => Stepped(skulk_world_advance(handle, seconds));

        /// <summary>Like Advance, but only returns how many ticks are due. A frame counts for at most 0.25 s.</summary>
        public int AddTime(float seconds)
        {
            uint due;
            Errors.Check(skulk_world_add_time(handle, seconds, &due));
            return (int)due;
        }

        /// <summary>
        /// The first half of a tick in which the game tests sight. No host call is allowed until EndStep.
        /// </summary>
        public ReadOnlySpan<SkulkRay> BeginStep()
        {
            SkulkRay* first;
            UIntPtr count;
            Errors.Check(skulk_world_begin_step(handle, &first, &count));
            return Copied(rays.Set(new ReadOnlySpan<SkulkRay>(first, (int)count)));
        }

        /// <summary>The second half: true for each ray that met nothing.</summary>
        public void EndStep(ReadOnlySpan<bool> clear)
        {
            fixed (bool* first = &GetReference(clear))
            {
                Stepped(skulk_world_end_step(handle, (byte*)first, (UIntPtr)clear.Length));
            }
        }

        /// <summary>Opens a save of this version or any earlier one, also after the scene was edited.</summary>
        public LoadReport Load(ReadOnlySpan<byte> bytes)
        {
            skulk_load_report report;
            fixed (byte* first = &GetReference(bytes))
            {
                Errors.Check(skulk_world_load(handle, first, (UIntPtr)bytes.Length, &report));
            }
            return Copied(new LoadReport(&report));
        }

        /// <summary>Goes on with another pack: an edited scene, or another level. Ids stay valid.</summary>
        public LoadReport Reload(Pack pack)
        {
            skulk_load_report report;
            Errors.Check(skulk_world_reload(handle, pack?.handle, &report));
            return Copied(new LoadReport(&report));
        }

        /// <summary>
        /// Ids go back in time with the world, here and in Load. Those of the snapshot's actors are valid again. Those
        /// given out since will be given out again, perhaps to other actors: drop them, and tickets, discs and squads.
        /// </summary>
        public void Restore(Snapshot snapshot) => Errors.Check(skulk_world_restore(handle, snapshot?.handle));

        /// <summary>
        /// Writes the pack, the state and all input from now on to a file that Replay opens. If the file fills up or
        /// cannot be written, the world runs on, and every step has a RecordingEnded event until StopRecording.
        /// </summary>
        public void Record(string path)
        {
            fixed (byte* text = Utf8.Encode(path)) Errors.Check(skulk_world_record(handle, text));
        }

        /// <summary>
        /// As Record, to a stream, which is flushed after each write and never closed. Whatever it throws counts as a
        /// failed write. It must not use this world. Call StopRecording or Dispose before you close it: a world that is
        /// left to the collector does not write the end.
        /// </summary>
        public void RecordTo(Stream stream)
        {
            Stream running = callbacks.Recording;
            callbacks.Recording = stream ?? throw new ArgumentNullException(nameof(stream));
            skulk_error* error = skulk_world_record_to(handle, Callbacks.WriteRecording, callbacks.User);
            if (error != null) callbacks.Recording = running;
            Errors.Check(error);
        }

        /// <summary>Reports any write that failed meanwhile. Disposing of the world also ends the recording.</summary>
        public void StopRecording()
        {
            Errors.Check(skulk_world_stop_recording(handle));
            callbacks.Recording = null;
        }

        /// <summary>
        /// For development builds: lets <c>skulk studio SCENE --attach FOLDER</c> watch this world and reload it.
        /// </summary>
        public void Inspect(string folder)
        {
            fixed (byte* text = Utf8.Encode(folder)) Errors.Check(skulk_world_inspect(handle, text));
        }

        /// <summary>Reports any write that failed meanwhile.</summary>
        public void StopInspecting() => Errors.Check(skulk_world_stop_inspecting(handle));

        void Stepped(skulk_error* error)
        {
            Errors.Check(error);
            callbacks.ThrowWhatWasCaught();
        }
    }
}
