using System;
using Skulk.Interop;

namespace Skulk
{
    public static class Library
    {
        /// <summary>Of the native library, such as "1.2.3".</summary>
        public static unsafe string Version => Utf8.Decode(Native.skulk_version());

        /// <summary>
        /// Gives skulk the engine's own heap: two native functions, as skulk_set_allocator takes them.
        /// </summary>
        public static unsafe void SetAllocator(IntPtr allocate, IntPtr free, IntPtr user) =>
            Errors.Check(Native.skulk_set_allocator(allocate, free, user));
    }
}
