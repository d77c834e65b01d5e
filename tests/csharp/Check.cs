using System;
using System.Runtime.InteropServices;

sealed class FailedCheckException : Exception
{
    public FailedCheckException(string message) : base(message) { }
}

static class Check
{
    public static void That(bool holds, string what)
    {
        if (!holds) throw new FailedCheckException("It is not so that " + what);
    }

    public static void Equal<T>(T actual, T expected) => That(Equals(actual, expected), $"{actual} equals {expected}");

    public static void Near(float actual, float expected, float within) =>
        That(Math.Abs(actual - expected) <= within, $"{actual} is within {within} of {expected}");

    public static void Contains(string text, string part) => That(text.Contains(part), $"'{text}' holds '{part}'");

    public static T Throws<T>(Action work) where T : Exception
    {
        try
        {
            work();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new FailedCheckException($"No {typeof(T).Name} was thrown");
    }

    /// <summary>
    /// Runs frames until so many in a row allocate nothing, as they must once the buffers have grown.
    /// </summary>
    public static void MakesNoGarbage(int frames, Action frame)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        GC.KeepAlive(new byte[16]);
        That(GC.GetAllocatedBytesForCurrentThread() > before, "this runtime counts allocations");
        long made = 0;
        for (int round = 0; round < 5; ++round)
        {
            before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < frames; ++i) frame();
            made = GC.GetAllocatedBytesForCurrentThread() - before;
            if (made == 0) break;
        }
        Equal(made, 0L);
    }

    /// <summary>Meanwhile, this process can write to no file. The numbers are those of Linux.</summary>
    public static void OnAFullDisk(Action work)
    {
        const int FileSize = 1, FileTooLarge = 25, Ignore = 1;
        var before = new ulong[2];
        signal(FileTooLarge, (IntPtr)Ignore);
        Equal(getrlimit(FileSize, before), 0);
        Equal(setrlimit(FileSize, new[] { 0UL, before[1] }), 0);
        try
        {
            work();
        }
        finally
        {
            Equal(setrlimit(FileSize, before), 0);
        }
    }

    [DllImport("libc")] static extern IntPtr signal(int number, IntPtr handler);
    [DllImport("libc")] static extern int getrlimit(int resource, [Out] ulong[] limits);
    [DllImport("libc")] static extern int setrlimit(int resource, ulong[] limits);
}
