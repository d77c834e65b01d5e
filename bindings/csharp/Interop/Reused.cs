using System;

namespace Skulk.Interop
{
    /// <summary>An array that is filled again and again, and grows only to a new high-water mark.</summary>
    sealed class Reused<T>
    {
        T[] items = Array.Empty<T>();
        int count;

        public void Clear() => count = 0;

        /// <summary>Room at the end. Growing leaves earlier segments in the old array, where they stay valid.</summary>
        public ArraySegment<T> Take(int length)
        {
            if (count + length > items.Length) items = new T[Math.Max(2 * (count + length), 16)];
            count += length;
            return new ArraySegment<T>(items, count - length, length);
        }

        public ArraySegment<T> Add(ReadOnlySpan<T> source)
        {
            ArraySegment<T> room = Take(source.Length);
            source.CopyTo(room);
            return room;
        }

        public ArraySegment<T> Set(ReadOnlySpan<T> source)
        {
            Clear();
            return Add(source);
        }
    }
}
