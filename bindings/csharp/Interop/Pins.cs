using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Skulk.Interop
{
    /// <summary>Holds any number of arrays in place during a native call.</summary>
    sealed class Pins : IDisposable
    {
        readonly List<GCHandle> pins = new List<GCHandle>();

        public IntPtr Add(Array array)
        {
            if (array == null) return IntPtr.Zero;
            GCHandle pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            pins.Add(pin);
            return pin.AddrOfPinnedObject();
        }

        public IntPtr AddText(string text)
        {
            byte[] own = null;
            return Add(Utf8.Encode(text, ref own));
        }

        public void Dispose()
        {
            foreach (GCHandle pin in pins) pin.Free();
        }
    }
}
