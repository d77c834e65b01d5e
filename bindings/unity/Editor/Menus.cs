using System;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Skulk.Editor
{
    static class Menus
    {
        const string OpenStudioItem = "Tools/skulk/Open Studio", CloseStudioItem = "Tools/skulk/Close Studio";
        const string WriteLevelItem = "Tools/skulk/Write Level for Tests";

        /// <summary>The one that is selected, or else the one that runs, or else any.</summary>
        static SkulkWorld World => Finder.All<SkulkWorld>().Where(world => world.gameObject.activeInHierarchy)
            .OrderBy(world => world.gameObject != Selection.activeGameObject).ThenBy(world => world != SkulkWorld.Main)
            .FirstOrDefault();

        [MenuItem("Assets/Create/Skulk Scene")]
        static void CreateScene()
        {
            string folder = Selection.activeObject != null ? AssetDatabase.GetAssetPath(Selection.activeObject) : "";
            if (File.Exists(folder)) folder = Path.GetDirectoryName(folder).Replace('\\', '/');
            if (!folder.StartsWith("Assets/", StringComparison.Ordinal)) folder = "Assets";
            string path = AssetDatabase.GenerateUniqueAssetPath($"{folder}/enemies.{SceneImporter.Extension}");
            // Not a copy, which would be read-only as the package's files may be.
            File.WriteAllBytes(path,
                File.ReadAllBytes(ProjectFiles.OnDisk(ProjectFiles.Package + "/Starter/guards.skulk")));
            AssetDatabase.ImportAsset(path);
            Selection.activeObject = AssetDatabase.LoadAssetAtPath<SkulkScene>(path);
        }

        [MenuItem(OpenStudioItem, true)]
        [MenuItem(WriteLevelItem, true)]
        static bool HasWorld() => World != null;

        [MenuItem(CloseStudioItem, true)]
        static bool IsStudioOpen() => Studio.IsOpen;

        [MenuItem(OpenStudioItem)]
        static void OpenStudio() => Studio.Open(World);

        [MenuItem(CloseStudioItem)]
        static void CloseStudio() => Studio.Close();

        // Outside Assets, where Unity would import the floor as a model.
        [MenuItem(WriteLevelItem)]
        static void WriteLevel()
        {
            SkulkWorld world = World;
            string name = world.gameObject.scene.name;
            string path = $"SkulkLevels/{(string.IsNullOrEmpty(name) ? "Untitled" : name)}.yaml";
            try
            {
                LevelWriter.Write(world, path);
                Debug.Log($"Wrote {path}. Include it in a file of tests, and run: \"{CommandLine.Find()}\" test FILE",
                    world);
            }
            catch (Exception fault) when (fault is InvalidOperationException || fault is SkulkException
                || fault is IOException || fault is UnauthorizedAccessException)
            {
                Debug.LogError($"{path} cannot be written: {fault.Message}", world);
            }
        }
    }
}
