using System;
using System.Collections.Generic;

namespace Skulk.Interop
{
    /// <summary>
    /// Makes a string of each native text only once. It goes by content, as a reload moves every text.
    /// </summary>
    sealed unsafe class Texts
    {
        // Names of actors never stop coming, so the table is emptied now and then.
        const int Most = 1 << 16;

        struct Entry
        {
            public byte[] Bytes;
            public string Text;
        }

        readonly Dictionary<uint, Entry> known = new Dictionary<uint, Entry>();

        public string Get(byte* text)
        {
            if (text == null || *text == 0) return "";
            uint key = 2166136261;  // FNV-1a
            int length = 0;
            while (text[length] != 0) key = unchecked((key ^ text[length++]) * 16777619);
            for (; known.TryGetValue(key, out Entry entry); key = unchecked(key + 1))
            {
                if (IsSame(entry.Bytes, text, length)) return entry.Text;
            }
            string made = Utf8.Decode(text);
            known.Add(key, new Entry { Bytes = new ReadOnlySpan<byte>(text, length).ToArray(), Text = made });
            if (known.Count > Most) known.Clear();
            return made;
        }

        static bool IsSame(byte[] bytes, byte* text, int length)
        {
            if (bytes.Length != length) return false;
            for (int i = 0; i < length; ++i)
            {
                if (bytes[i] != text[i]) return false;
            }
            return true;
        }
    }
}
