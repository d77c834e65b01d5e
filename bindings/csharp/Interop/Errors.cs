namespace Skulk.Interop
{
    static unsafe class Errors
    {
        public static void Check(skulk_error* error)
        {
            if (error != null) throw new SkulkException(error->code, Utf8.Decode(error->message));
        }

        /// <summary>True for success and false for the expected error. Any other is thrown.</summary>
        public static bool Try(skulk_error* error, ErrorCode expected)
        {
            if (error != null && error->code == expected) return false;
            Check(error);
            return true;
        }
    }
}
