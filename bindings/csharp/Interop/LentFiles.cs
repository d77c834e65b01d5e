using System;
using System.IO;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Skulk.Interop
{
    /// <summary>Lends an IFileProvider to one native call. No exception may unwind through native code.</summary>
    sealed unsafe class LentFiles : IDisposable
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate IntPtr ReadFunction(IntPtr user, IntPtr path, IntPtr write, IntPtr context);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate int TypeFunction(IntPtr user, IntPtr path);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void ListFunction(IntPtr user, IntPtr folder, IntPtr add, IntPtr context);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate IntPtr WriteBytes(IntPtr context, IntPtr bytes, UIntPtr size);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void AddName(IntPtr context, IntPtr name);

        static readonly ReadFunction read = OnRead;
        static readonly TypeFunction typeOf = OnTypeOf;
        static readonly ListFunction list = OnList;

        readonly IFileProvider files;
        readonly Pins texts = new Pins();
        GCHandle self;
        ExceptionDispatchInfo caught;

        public LentFiles(IFileProvider files)
        {
            this.files = files ?? throw new ArgumentNullException(nameof(files));
            self = GCHandle.Alloc(this);
        }

        public skulk_file_provider Functions => new skulk_file_provider
        {
            size = (uint)sizeof(skulk_file_provider),
            read = Marshal.GetFunctionPointerForDelegate(read),
            type_of = Marshal.GetFunctionPointerForDelegate(typeOf),
            list = Marshal.GetFunctionPointerForDelegate(list),
            user = GCHandle.ToIntPtr(self),
        };

        /// <summary>The native call may still have succeeded, and its result must then be destroyed.</summary>
        public bool HasThrown => caught != null;

        /// <summary>Throws what the provider threw, or else the error of the call.</summary>
        public void Check(skulk_error* error)
        {
            caught?.Throw();
            Errors.Check(error);
        }

        public void Dispose()
        {
            texts.Dispose();
            self.Free();
        }

        /// <summary>Once the provider has thrown, it is not called again.</summary>
        static T Ask<T>(IntPtr user, IntPtr path, T otherwise, Func<LentFiles, string, T> call)
        {
            var lent = (LentFiles)GCHandle.FromIntPtr(user).Target;
            try
            {
                if (lent.caught == null) return call(lent, Utf8.Decode((byte*)path));
            }
            catch (Exception exception)
            {
                lent.caught = ExceptionDispatchInfo.Capture(exception);
            }
            return otherwise;
        }

        IntPtr Read(string path, WriteBytes write, IntPtr context)
        {
            try
            {
                byte[] bytes = files.Read(path);
                if (bytes == null) return texts.AddText("no such file");
                fixed (byte* first = bytes) return write(context, (IntPtr)first, (UIntPtr)bytes.Length);
            }
            catch (IOException exception)
            {
                return texts.AddText(exception.Message);
            }
        }

        // After an exception the reason is never shown, so any text will do.
        [MonoPInvokeCallback(typeof(ReadFunction))]
        static IntPtr OnRead(IntPtr user, IntPtr path, IntPtr write, IntPtr context) =>
            Ask(user, path, path, (lent, name) =>
                lent.Read(name, Marshal.GetDelegateForFunctionPointer<WriteBytes>(write), context));

        [MonoPInvokeCallback(typeof(TypeFunction))]
        static int OnTypeOf(IntPtr user, IntPtr path) =>
            (int)Ask(user, path, PathType.Missing, (lent, name) => lent.files.TypeOf(name));

        [MonoPInvokeCallback(typeof(ListFunction))]
        static void OnList(IntPtr user, IntPtr folder, IntPtr add, IntPtr context) =>
            Ask(user, folder, false, (lent, path) =>
            {
                var addName = Marshal.GetDelegateForFunctionPointer<AddName>(add);
                foreach (string name in lent.files.List(path) ?? Array.Empty<string>())
                {
                    addName(context, lent.texts.AddText(name));
                }
                return true;
            });
    }
}
