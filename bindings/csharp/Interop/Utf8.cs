using System;
using System.Text;

namespace Skulk.Interop
{
    static unsafe class Utf8
    {
        [ThreadStatic] static byte[] first, second;

        /// <summary>The text and a zero byte, in memory that this thread's next call reuses. Null stays null.</summary>
        public static byte[] Encode(string text) => Encode(text, ref first);

        /// <summary>For a call that takes two texts.</summary>
        public static byte[] EncodeSecond(string text) => Encode(text, ref second);

        public static byte[] Encode(string text, ref byte[] buffer)
        {
            if (text == null) return null;
            if (text.Contains('\0'))
            {
                throw new SkulkException(ErrorCode.InvalidArgument, "a text holds a zero character");
            }
            int room = Encoding.UTF8.GetByteCount(text) + 1;
            if (buffer == null || buffer.Length < room) buffer = new byte[Math.Max(room, 128)];
            buffer[Encoding.UTF8.GetBytes(text, 0, text.Length, buffer, 0)] = 0;
            return buffer;
        }

        public static string Decode(byte* text) => Encoding.UTF8.GetString(text, Length(text));

        public static int Length(byte* text)
        {
            int length = 0;
            while (text[length] != 0) ++length;
            return length;
        }
    }
}
