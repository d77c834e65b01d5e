using System;
using System.Runtime.InteropServices;

namespace Skulk.Interop
{
    /// <summary>Owns a native object, which is destroyed once, and never during a call that was given it.</summary>
    sealed class Handle : SafeHandle
    {
        readonly Action<IntPtr> destroy;

        public Handle(IntPtr pointer, Action<IntPtr> destroy) : base(IntPtr.Zero, true)
        {
            this.destroy = destroy;
            SetHandle(pointer);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>A handle to a part of this object, which keeps the whole alive.</summary>
        public Handle Lend(IntPtr part)
        {
            bool added = false;
            DangerousAddRef(ref added);
            return new Handle(part, _ => DangerousRelease());
        }

        protected override bool ReleaseHandle()
        {
            destroy(handle);
            return true;
        }
    }
}
