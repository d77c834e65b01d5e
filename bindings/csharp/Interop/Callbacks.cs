using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Skulk.Interop
{
    /// <summary>
    /// The game's code that a world calls. No exception may unwind through native code.
    /// </summary>
    sealed unsafe class Callbacks
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void JobsFunction(IntPtr user, uint count, IntPtr job, IntPtr context);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int HandlerFunction(IntPtr user, IntPtr world, IntPtr call);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate IntPtr WriteFunction(IntPtr user, IntPtr bytes, UIntPtr size);

        static readonly JobsFunction jobsFunction = OnJobs;
        static readonly HandlerFunction handlerFunction = OnHandler;
        static readonly WriteFunction writeFunction = OnWrite;
        public static readonly IntPtr RunJobs = Marshal.GetFunctionPointerForDelegate(jobsFunction);
        public static readonly IntPtr RunHandler = Marshal.GetFunctionPointerForDelegate(handlerFunction);
        public static readonly IntPtr WriteRecording = Marshal.GetFunctionPointerForDelegate(writeFunction);

        public readonly Dictionary<string, ActionHandler> Handlers = new Dictionary<string, ActionHandler>();
        readonly EventReader reader = new EventReader(new Texts());
        readonly LentJobs jobs;
        ExceptionDispatchInfo caught;
        Handle reason;  // The text of the last failed write, in native memory.

        public Callbacks(IJobSystem system) { jobs = system != null ? new LentJobs(system) : null; }

        public World World { get; set; }
        public Stream Recording { get; set; }
        /// <summary>What native code knows this object by.</summary>
        public IntPtr User { get; private set; }

        // Weakly, so that a world which nobody disposes of can still be collected.
        public IntPtr Register() => User = GCHandle.ToIntPtr(GCHandle.Alloc(this, GCHandleType.Weak));
        public static void Unregister(IntPtr user) => GCHandle.FromIntPtr(user).Free();

        public void ThrowWhatWasCaught()
        {
            ExceptionDispatchInfo first = caught;
            caught = null;
            first?.Throw();
        }

        void Keep(Exception exception) => caught = caught ?? ExceptionDispatchInfo.Capture(exception);

        [MonoPInvokeCallback(typeof(JobsFunction))]
        static void OnJobs(IntPtr user, uint count, IntPtr job, IntPtr context)
        {
            var self = (Callbacks)GCHandle.FromIntPtr(user).Target;
            try
            {
                self.jobs.Run((int)count, job, context);
            }
            catch (Exception exception)
            {
                self.Keep(exception);
            }
        }

        [MonoPInvokeCallback(typeof(WriteFunction))]
        static IntPtr OnWrite(IntPtr user, IntPtr bytes, UIntPtr size)
        {
            // Null if the collector is destroying the world. The stream may be gone too.
            var self = (Callbacks)GCHandle.FromIntPtr(user).Target;
            try
            {
                self?.Recording.Write(new ReadOnlySpan<byte>((void*)bytes, (int)size));
                self?.Recording.Flush();
                return IntPtr.Zero;
            }
            catch (Exception exception)
            {
                self.reason?.Dispose();
                self.reason = new Handle(Marshal.StringToCoTaskMemUTF8(exception.Message), Marshal.FreeCoTaskMem);
                return self.reason.DangerousGetHandle();
            }
        }

        [MonoPInvokeCallback(typeof(HandlerFunction))]
        static int OnHandler(IntPtr user, IntPtr world, IntPtr call)
        {
            var self = (Callbacks)GCHandle.FromIntPtr(user).Target;
            try
            {
                SkulkEvent read = self.reader.Read((skulk_event*)call, 1)[0];
                return (int)self.Handlers[read.Name](self.World, read);
            }
            catch (Exception exception)
            {
                self.Keep(exception);
                return (int)Outcome.Failure;
            }
        }
    }
}
