using System;
using UnityEngine;

namespace Skulk
{
    /// <summary>What the editor makes of a <c>.skulk</c> file. A built game holds its pack, and not its text.</summary>
    public sealed class SkulkScene : ScriptableObject
    {
        [SerializeField, HideInInspector]
        internal byte[] bytes = Array.Empty<byte>();
        [SerializeField, HideInInspector]
        internal string path = "";

        /// <summary>True if the file has mistakes, and so there is no pack.</summary>
        public bool HasErrors => bytes.Length == 0;

        /// <summary>The result is yours to dispose of.</summary>
        public Pack LoadPack() =>
            HasErrors ? throw new InvalidOperationException($"{path} has mistakes: see the Console.")
                : Pack.Load(bytes);
    }
}
