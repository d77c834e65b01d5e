using System.Collections.Generic;

namespace Skulk
{
    /// <summary>
    /// The game's own files, in place of the disk. Its methods run on the calling thread, and only during the call that
    /// was given it. Paths have <c>/</c> between their parts, and <c>..</c> only at their start; the top folder is
    /// <c>.</c>. That call rethrows what they throw, except an IOException of Read.
    /// </summary>
    public interface IFileProvider
    {
        /// <summary>A whole file, or null if there is none. If it cannot be read, throw an IOException.</summary>
        byte[] Read(string path);

        /// <summary>What is at a path.</summary>
        PathType TypeOf(string path);

        /// <summary>
        /// The names of the files and folders in a folder, in any order. If it always gives null, a name must be
        /// written in the right case, and Tiled projects are not found.
        /// </summary>
        IEnumerable<string> List(string folder);
    }
}
