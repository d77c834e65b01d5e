using System;

namespace Skulk.Interop
{
    /// <summary>
    /// Marks a static method that native code calls. Ahead-of-time compilers, such as IL2CPP, go by its name.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type signature) { Signature = signature; }

        public Type Signature { get; }
    }
}
