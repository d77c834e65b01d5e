using System;

namespace Skulk
{
    /// <summary>A call that the library refused. The message says what is wrong and what to change.</summary>
    public sealed class SkulkException : Exception
    {
        internal SkulkException(ErrorCode code, string message) : base(message) { Code = code; }

        public ErrorCode Code { get; }
    }
}
