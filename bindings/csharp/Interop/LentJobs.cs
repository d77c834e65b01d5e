using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;

namespace Skulk.Interop
{
    /// <summary>Runs native jobs on the game's threads: each exactly once, even if its job system throws.</summary>
    sealed class LentJobs
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void Job(IntPtr context, uint index);

        const int MostThreads = 256;

        readonly IJobSystem system;
        readonly Action<int> runOne;
        readonly Dictionary<long, Job> known = new Dictionary<long, Job>();
        readonly int[] waiting = new int[MostThreads];
        Job job;
        IntPtr context;
        int unfinished;

        public LentJobs(IJobSystem system)
        {
            this.system = system;
            runOne = RunOne;
        }

        public void Run(int count, IntPtr function, IntPtr argument)
        {
            if (!known.TryGetValue((long)function, out job))
            {
                known[(long)function] = job = Marshal.GetDelegateForFunctionPointer<Job>(function);
            }
            context = argument;
            unfinished = count;
            for (int i = 0; i < count; ++i) Volatile.Write(ref waiting[i], 1);
            try
            {
                system.Run(count, runOne);
            }
            finally
            {
                for (int i = 0; i < count; ++i) RunOne(i);
                while (Volatile.Read(ref unfinished) > 0) Thread.Yield();
            }
        }

        void RunOne(int index)
        {
            if (Interlocked.Exchange(ref waiting[index], 0) == 0) return;
            job(context, (uint)index);
            Interlocked.Decrement(ref unfinished);
        }
    }
}
