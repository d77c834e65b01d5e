using System;
using System.Collections.Generic;
using Skulk.Interop;

namespace Skulk
{
    public sealed class LoadReport
    {
        internal unsafe LoadReport(skulk_load_report* from)
        {
            var losses = new string[(int)from->loss_count];
            for (int i = 0; i < losses.Length; ++i) losses[i] = Utf8.Decode(from->losses[i]);
            Exact = from->exact != 0;
            Losses = losses;
        }

        internal LoadReport()
        {
            Exact = true;
            Losses = Array.Empty<string>();
        }

        /// <summary>The world goes on bit for bit. Otherwise its actions have restarted.</summary>
        public bool Exact { get; }
        /// <summary>What no longer fits the pack, a sentence each.</summary>
        public IReadOnlyList<string> Losses { get; }
    }

    /// <summary>
    /// A world's state in memory, for rollback. It fits only worlds of the pack that it was taken from.
    /// </summary>
    public sealed class Snapshot : IDisposable
    {
        internal readonly Handle handle;

        public unsafe Snapshot()
        {
            IntPtr snapshot;
            Errors.Check(Native.skulk_snapshot_create(&snapshot));
            handle = new Handle(snapshot, Native.skulk_snapshot_destroy);
        }

        public void Dispose() => handle.Dispose();
    }
}
