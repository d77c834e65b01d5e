using Skulk.Interop;

namespace Skulk
{
    public static class Library
    {
        /// <summary>Of the native library, such as "1.2.3".</summary>
        public static unsafe string Version => Utf8.Decode(Native.skulk_version());
    }
}
