using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;

namespace Skulk.Editor
{
    /// <summary>Gives the author library the project's files, and notes which it has asked for.</summary>
    sealed class ProjectFiles : IFileProvider
    {
        public const string Package = "Packages/org.skulk.skulk";

        /// <summary>Those that it has read.</summary>
        public readonly SortedSet<string> Used = new SortedSet<string>(StringComparer.Ordinal);
        /// <summary>Those that it has looked for in vain.</summary>
        public readonly SortedSet<string> Missing = new SortedSet<string>(StringComparer.Ordinal);

        /// <summary>Unity does not watch hidden folders, nor those whose names end in a tilde.</summary>
        public static bool IsAsset(string path) =>
            (path.StartsWith("Assets/", StringComparison.Ordinal)
                || path.StartsWith("Packages/", StringComparison.Ordinal))
            && !path.Contains("/.") && !path.Contains("~/");

        /// <summary>The files of a package are not under <c>Packages</c> on the disk.</summary>
        public static string OnDisk(string path) => Path.GetFullPath(FileUtil.GetPhysicalPath(path));

        public byte[] Read(string path)
        {
            if (TypeOf(path) != PathType.File) return null;
            Used.Add(path);
            try
            {
                return File.ReadAllBytes(OnDisk(path));
            }
            catch (UnauthorizedAccessException fault)
            {
                throw new IOException(fault.Message, fault);
            }
        }

        public PathType TypeOf(string path)
        {
            if (File.Exists(OnDisk(path))) return PathType.File;
            if (Directory.Exists(OnDisk(path))) return PathType.Other;
            Missing.Add(path);
            return PathType.Missing;
        }

        public IEnumerable<string> List(string folder)
        {
            try
            {
                return Directory.GetFileSystemEntries(OnDisk(folder)).Select(entry => Path.GetFileName(entry))
                    .ToArray();
            }
            catch (Exception fault) when (fault is IOException || fault is UnauthorizedAccessException)
            {
                return null;
            }
        }
    }
}
