using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Skulk.Editor
{
    /// <summary>The names that a component's drop-downs offer.</summary>
    static class SceneNames
    {
        static readonly Dictionary<UnityEngine.Object, SceneInfo> known =
            new Dictionary<UnityEngine.Object, SceneInfo>();
        static SkulkScene[] inProject;

        public static void Forget()
        {
            known.Clear();
            inProject = null;
        }

        /// <summary>The world that a component names, or else that of its scene, or else any that is open.</summary>
        public static SkulkWorld WorldOf(Component component)
        {
            var named = component as SkulkWorld;
            if (component is SkulkActor) named = ((SkulkActor)component).world;
            if (named != null) return named;
            return Finder.All<SkulkWorld>().Where(world => world.gameObject.activeInHierarchy)
                .OrderBy(world => world.gameObject.scene != component.gameObject.scene).FirstOrDefault();
        }

        public static string[] Of(UnityEngine.Object target, NameList list)
        {
            SkulkWorld world = target is Component ? WorldOf((Component)target) : null;
            // A prefab may be for any scene file.
            IEnumerable<UnityEngine.Object> assets = world != null && world.Asset != null
                ? new[] { world.Asset } : InProject();
            return assets.Select(InfoOf).Where(scene => scene != null)
                .SelectMany(scene => NamesIn(scene, list, target as SkulkActor)).Distinct().ToArray();
        }

        static UnityEngine.Object[] InProject() => inProject = inProject ?? AssetDatabase.FindAssets("t:SkulkScene")
            .Select(guid => AssetDatabase.LoadAssetAtPath<SkulkScene>(AssetDatabase.GUIDToAssetPath(guid)))
            .Where(scene => scene != null).ToArray();

        static SceneInfo InfoOf(UnityEngine.Object asset)
        {
            if (known.TryGetValue(asset, out SceneInfo info)) return info;
            try
            {
                byte[] bytes = asset is SkulkScene ? ((SkulkScene)asset).bytes : ((TextAsset)asset).bytes;
                using (Pack pack = Pack.Load(bytes)) return known[asset] = pack.Info();
            }
            catch (Exception fault) when (fault is SkulkException || fault is DllNotFoundException)
            {
                // The importer or the world says what is wrong with it.
                return known[asset] = null;
            }
        }

        static IEnumerable<string> NamesIn(SceneInfo scene, NameList list, SkulkActor actor)
        {
            bool isAnyKind = actor == null || !string.IsNullOrEmpty(actor.actorName);
            IEnumerable<KindInfo> kinds = scene.Kinds.Where(kind => isAnyKind || kind.Name == actor.kind);
            switch (list)
            {
                case NameList.Kinds: return scene.Kinds.Select(kind => kind.Name);
                case NameList.Actors: return scene.Actors.Select(each => each.Name);
                case NameList.Squads: return scene.Squads.Select(squad => squad.Name);
                case NameList.Marks: return scene.Marks.Select(mark => mark.Name);
                case NameList.Actions: return scene.Actions.Select(action => action.Name);
                case NameList.Strikes: return kinds.SelectMany(kind => kind.Strikes).Select(strike => strike.Name);
                default: return kinds.SelectMany(kind => kind.Variables).Select(variable => variable.Name);
            }
        }
    }
}
