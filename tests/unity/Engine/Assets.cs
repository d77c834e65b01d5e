// The editor's asset database, for a project in the current folder.
#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor.AssetImporters;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor.AssetImporters
{
    [AttributeUsage(AttributeTargets.Class)]
    public class ScriptedImporterAttribute : Attribute
    {
        internal readonly string Extension;

        public ScriptedImporterAttribute(int version, string ext) { Extension = ext; }
    }

    public abstract class ScriptedImporter : Object
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    // Source: AssetImportContext.bindings.cs. Its log takes no file and no line.
    public class AssetImportContext
    {
        internal readonly Dictionary<string, string> Sources = new Dictionary<string, string>();
        internal Object Main;
        readonly List<Object> added = new List<Object>();

        public string assetPath { get; internal set; }

        public void AddObjectToAsset(string identifier, Object obj) => added.Add(obj);
        public void SetMainObject(Object obj) =>
            Main = added.Contains(obj) ? obj : throw new ArgumentException("It was not added.");
        public void LogImportError(string msg, Object obj = null) => Debug.LogError(msg);
        public void LogImportWarning(string msg, Object obj = null) => Debug.LogWarning(msg);

        // API: AssetImportContext.DependsOnSourceAsset. The file need not exist yet, and a path that is not relative to
        // the project never resolves.
        public void DependsOnSourceAsset(string path)
        {
            if (path.StartsWith("Assets/", StringComparison.Ordinal)
                || path.StartsWith("Packages/", StringComparison.Ordinal))
            {
                Sources[path] = ContentOf(path);
            }
        }

        internal static string ContentOf(string path) =>
            File.Exists(FileUtil.GetPhysicalPath(path)) ? File.ReadAllText(FileUtil.GetPhysicalPath(path)) : null;
    }
}

namespace UnityEditor
{
    public class AssetPostprocessor { }

    public static class FileUtil
    {
        internal static string PackageFolder;

        // Manual: Accessing package assets. Packages/NAME is no folder on the disk.
        public static string GetPhysicalPath(string logicalPath) =>
            logicalPath.StartsWith("Packages/org.skulk.skulk", StringComparison.Ordinal)
                ? PackageFolder + logicalPath.Substring("Packages/org.skulk.skulk".Length) : logicalPath;
    }

    public static class AssetDatabase
    {
        internal static readonly Dictionary<string, AssetImportContext> Imported =
            new Dictionary<string, AssetImportContext>();

        public static T LoadAssetAtPath<T>(string assetPath) where T : Object =>
            Imported.TryGetValue(assetPath, out AssetImportContext import) ? import.Main as T : null;

        public static string GetAssetPath(Object assetObject) =>
            Imported.FirstOrDefault(import => import.Value.Main == assetObject).Key ?? "";

        public static string[] FindAssets(string filter) =>
            Imported.Where(import => "t:" + import.Value.Main.GetType().Name == filter).Select(import =>
                "guid " + import.Key).ToArray();

        public static string GUIDToAssetPath(string guid) => guid.Substring("guid ".Length);

        public static string GenerateUniqueAssetPath(string path) => Enumerable.Range(0, 99)
            .Select(number =>
            number == 0 ? path : $"{Path.ChangeExtension(path, null)} {number}{Path.GetExtension(path)}")
            .First(free => !File.Exists(free));

        // Manual: Refreshing the Asset Database. It imports what is new, and what depends on a file that has changed.
        public static void Refresh()
        {
            foreach (string path in Directory.GetFiles("Assets", "*", SearchOption.AllDirectories))
            {
                bool isCurrent = Imported.TryGetValue(path, out AssetImportContext import)
                    && import.Sources.All(source => AssetImportContext.ContentOf(source.Key) == source.Value);
                if (!isCurrent) ImportAsset(path);
            }
        }

        // Manual: Scripted Importers. One is chosen by the file's extension.
        public static void ImportAsset(string path)
        {
            Type importer = Player.PackageTypes()
                .SingleOrDefault(type =>
                "." + type.GetCustomAttribute<ScriptedImporterAttribute>()?.Extension == Path.GetExtension(path));
            if (importer == null) return;
            var context = new AssetImportContext { assetPath = path };
            context.DependsOnSourceAsset(path);
            ((ScriptedImporter)Activator.CreateInstance(importer)).OnImportAsset(context);
            // Assumed: the old object dies, and the scripts that hold it are not given the new one.
            if (Imported.TryGetValue(path, out AssetImportContext old)) old.Main.IsDestroyed = true;
            Imported[path] = context;
            // API: AssetPostprocessor.OnPostprocessAllAssets is static, and is called once the import is done.
            foreach (Type type in Player.PackageTypes().Where(type => type.IsSubclassOf(typeof(AssetPostprocessor))))
            {
                type.GetMethod("OnPostprocessAllAssets", BindingFlags.Static | BindingFlags.NonPublic)
                    .Invoke(null, new object[] { new[] { path }, new string[0], new string[0], new string[0] });
            }
        }
    }
}
#endif
