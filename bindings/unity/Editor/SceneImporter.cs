using System;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Skulk.Editor
{
    /// <summary>Cooks a scene file. One with mistakes is imported too, so that what refers to it stays whole.</summary>
    [ScriptedImporter(1, Extension)]
    sealed class SceneImporter : ScriptedImporter
    {
        // An importer claims files by their last extension alone, and other tools have .yaml files too.
        public const string Extension = "skulk";

        static readonly Regex diagnostic =
            new Regex(@"^(?<file>\S.*?)(:(?<line>\d+):(?<column>\d+))?: (?<severity>error|warning): (?<message>.*)$",
                RegexOptions.Multiline);

        public override void OnImportAsset(AssetImportContext ctx)
        {
            var scene = ScriptableObject.CreateInstance<SkulkScene>();
            scene.path = ctx.assetPath;
            var files = new ProjectFiles();
            try
            {
                scene.bytes = Cook(ctx, files);
            }
            catch (SkulkException fault)
            {
                if (Log(ctx, fault.Message) == 0) ctx.LogImportError($"{ctx.assetPath}: {fault.Message}");
            }
            catch (DllNotFoundException fault)
            {
                ctx.LogImportError($"{ctx.assetPath}: skulk's native library did not load ({fault.Message}). "
                    + "Restart the editor, and reimport this file.");
            }
            // Its version is in there, and a new skulk may cook differently.
            ctx.DependsOnSourceAsset(ProjectFiles.Package + "/package.json");
            foreach (string path in files.Used.Concat(files.Missing).Where(ProjectFiles.IsAsset))
            {
                ctx.DependsOnSourceAsset(path);
            }
            foreach (string path in files.Used.Where(path => !ProjectFiles.IsAsset(path)))
            {
                ctx.LogImportWarning($"{ctx.assetPath}: Unity does not watch {path}. "
                    + "Move it into Assets, or reimport by hand.");
            }
            ctx.AddObjectToAsset("scene", scene);
            ctx.SetMainObject(scene);
        }

        static byte[] Cook(AssetImportContext ctx, ProjectFiles files)
        {
            using (Pack pack = Author.LoadSceneFrom(files, ctx.assetPath, out string warnings))
            {
                Log(ctx, warnings);
                return pack.Save();
            }
        }

        /// <summary>One entry of the Console for each mistake, with a link to its line.</summary>
        static int Log(AssetImportContext ctx, string report)
        {
            MatchCollection found = diagnostic.Matches(report);
            foreach (Match each in found)
            {
                string file = each.Groups["file"].Value, line = each.Groups["line"].Value;
                string text = line == "" ? $"{file}: " : $"{file}({line},{each.Groups["column"].Value}): ";
                // The Console would take a name such as <b> for markup.
                text = Regex.Replace(text + each.Groups["message"].Value, "<(?=[/a-zA-Z])", "<\u200B");
                if (line != "" && !file.Contains('"') && !file.Contains('<'))
                {
                    text += $"\n<a href=\"{file}\" line=\"{line}\">{file}:{line}</a>";
                }
                if (each.Groups["severity"].Value == "error") ctx.LogImportError(text);
                else ctx.LogImportWarning(text);
            }
            return found.Count;
        }
    }

    /// <summary>Hands a scene file that was saved to the worlds that run it.</summary>
    sealed class SceneWatcher : AssetPostprocessor
    {
        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            SceneNames.Forget();
            if (!Application.isPlaying) return;
            foreach (SkulkWorld world in Finder.All<SkulkWorld>())
            {
                // The import may have replaced the asset's object, and the old one then counts as null.
                if (ReferenceEquals(world.scene, null)) continue;
                int move = Array.IndexOf(movedFrom, world.scene.path);
                string path = move >= 0 ? moved[move] : world.scene.path;
                if (imported.Contains(path)) world.TakeScene(AssetDatabase.LoadAssetAtPath<SkulkScene>(path));
            }
        }
    }
}
