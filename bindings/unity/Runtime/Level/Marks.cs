using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Skulk
{
    /// <summary>Puts a pack's marks where the Skulk Marks are.</summary>
    sealed class Marks
    {
        readonly SkulkWorld world;
        readonly Dictionary<string, Vec3[]> given = new Dictionary<string, Vec3[]>();
        readonly HashSet<string> faults = new HashSet<string>();

        public Marks(SkulkWorld world) { this.world = world; }

        public SortedDictionary<string, Vec3[]> Find(SceneInfo scene, Axes axes)
        {
            var places = new SortedDictionary<string, Vec3[]>(System.StringComparer.Ordinal);
            // Where two scenes are loaded, the world's own marks win.
            foreach (SkulkMark mark in Finder.All<SkulkMark>().OrderBy(mark => IsOwn(mark)))
            {
                if (!Finder.IsOn(mark)) continue;
                Vec3[] points = axes.Route(mark.transform);
                bool isKnown = scene.Marks.Any(known => known.Name == mark.mark);
                if (isKnown && points.All(point => axes.ToUnity(point).magnitude < Axes.Reach))
                {
                    places[mark.mark] = points;
                }
                string fault = isKnown || !IsOwn(mark) ? null
                    : $"'{Finder.PathOf(mark)}' places the mark '{mark.mark}', which the scene file's `marks` lack.";
                if (fault != null && faults.Add(fault)) Debug.LogError(fault, mark);
            }
            return places;
        }

        /// <summary>A pack that the studio has sent has its marks where the file has them.</summary>
        public bool HaveMoved(World running, SceneInfo scene, Axes axes) => Find(scene, axes).Any(place =>
            !given.TryGetValue(place.Key, out Vec3[] before) || !before.SequenceEqual(place.Value)
            || IsElsewhere(running, place.Key, place.Value[0]));

        /// <summary>The result may be <c>pack</c> itself.</summary>
        public Pack Place(Pack pack, SceneInfo scene, Axes axes)
        {
            Pack marked = pack;
            foreach (KeyValuePair<string, Vec3[]> place in Find(scene, axes))
            {
                given[place.Key] = place.Value;
                Pack next = marked.WithMark(place.Key, place.Value);
                if (marked != pack) marked.Dispose();
                marked = next;
            }
            return marked;
        }

        bool IsOwn(SkulkMark mark) => mark.gameObject.scene == world.gameObject.scene;

        static bool IsElsewhere(World running, string name, Vec3 place)
        {
            try
            {
                return running.Mark(name) != place;
            }
            catch (SkulkException fault) when (fault.Code == ErrorCode.UnknownName)
            {
                return false;
            }
        }
    }
}
