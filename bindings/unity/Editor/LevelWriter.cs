using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;
using UnityEngine.AI;
using static Skulk.Editor.Flow;

namespace Skulk.Editor
{
    /// <summary>Writes a world's level as a scene file that the command line can run.</summary>
    public sealed class LevelWriter
    {
        readonly SkulkWorld world;
        readonly string path;
        readonly SceneInfo scene;
        readonly Axes axes;
        readonly StringBuilder text = new StringBuilder();
        readonly Dictionary<string, string> floorFiles = new Dictionary<string, string>();

        LevelWriter(SkulkWorld world, string path, Pack pack)
        {
            this.world = world;
            this.path = Path.GetFullPath(path);
            scene = pack.Info();
            bool isOwn = world.level == LevelSource.Pack;
            axes = new Axes(isOwn ? pack.Is3D : world.level == LevelSource.NavMesh, isOwn);
        }

        /// <summary>
        /// The file includes the world's scene file, and adds the floor, links, obstacles, marks and actors.
        /// </summary>
        public static void Write(SkulkWorld world, string path)
        {
            if (world.scene == null) throw new InvalidOperationException("The world's Scene must be a .skulk file.");
            using (Pack pack = world.scene.LoadPack()) new LevelWriter(world, path, pack).Write();
        }

        void Write()
        {
            string folder = Path.GetDirectoryName(path);
            string include = Path.GetRelativePath(folder, ProjectFiles.OnDisk(AssetDatabase.GetAssetPath(world.scene)));
            text.Append("# Written from a Unity scene. Keep tests in another file, which includes this one.\n");
            text.Append($"skulk: 1\ninclude: [{Text(include.Replace('\\', '/'))}]\n");
            using (Floor floor = Floor.Of(world))
            {
                floor.Follow(null, true);
                if (floor.IsEmpty) throw new InvalidOperationException(floor.Advice);
                if (floor is NavMeshFloor) AddNavMesh((NavMeshFloor)floor);
                if (floor is TilemapFloor) AddTilemap((TilemapFloor)floor);
            }
            AddSection("", "marks", new Marks(world).Find(scene, axes).Select(mark => Mark(mark.Key, mark.Value)));
            AddSection("", "actors", Actors());
            Directory.CreateDirectory(folder);
            foreach (KeyValuePair<string, string> file in floorFiles)
            {
                File.WriteAllText(Path.Combine(folder, file.Key), file.Value);
            }
            File.WriteAllText(path, text.ToString());
        }

        string FloorFile(string ending, string content)
        {
            string name = Path.GetFileNameWithoutExtension(path) + ending;
            floorFiles[name] = content;
            return Text(name);
        }

        void AddSection(string indent, string key, IEnumerable<string> items)
        {
            string lines = string.Concat(items.Select(item => $"{indent}  {item}\n"));
            if (lines != "") text.Append($"{indent}{key}:\n{lines}");
        }

        void AddTilemap(TilemapFloor floor)
        {
            bool hasGaps = floor.Cells.Outlines((x, y) => floor.TileAt(x, y) == TilemapFloor.Gap).Any();
            text.Append($"level:\n  file: {FloorFile(".tmj", FloorFiles.Tiled(floor))}\n  solid: \"layer:walls\"\n");
            if (hasGaps) text.Append("  gaps: \"layer:gaps\"\n");
        }

        void AddNavMesh(NavMeshFloor floor)
        {
            text.Append($"level:\n  file: {FloorFile(".floor.obj", FloorFiles.Obj(floor.Mesh))}\n");
            text.Append($"  walkable: true\n  bake_radius: {Number(floor.BakeRadius)}\n");
            Triangles scenery = floor.ReadScenery();
            if (!scenery.IsEmpty) text.Append($"  scenery: {FloorFile(".scenery.obj", FloorFiles.Obj(scenery))}\n");
            else if (!world.edgeIsWall) text.Append("  solid: none\n");

            var links = new List<Behaviour>();
            Link.FindAll(links);
            AddSection("  ", "links", links.OrderBy(Finder.PathOf, StringComparer.Ordinal).Select(Link.Of)
                .Where(link => link.IsOn && IsNearFloor(link.From, 1) && IsNearFloor(link.To, 1)).Select(LinkText));
            AddSection("  ", "gates", Finder.All<NavMeshObstacle>().Where(Features.Counts)
                .OrderBy(Finder.PathOf, StringComparer.Ordinal).Where(IsOnFloor).Select(Gate));
            AddSection("  ", "areas", floor.Areas.Select(Area));
        }

        // A game ignores a link or an obstacle that touches no floor, and a scene file is refused for one.
        static bool IsNearFloor(Vector3 point, float reach) =>
            NavMesh.SamplePosition(point, out _, reach, NavMesh.AllAreas);

        // One that has carved its hole is already in the mesh.
        static bool IsOnFloor(NavMeshObstacle obstacle)
        {
            Vector3 foot = new Footprint(obstacle).Base;
            return Heights.Sample(ref foot, 1);
        }

        string LinkText(Link link) => "- " + Map(
            ("from", Point(axes.ToSkulk(link.From), true)), ("to", Point(axes.ToSkulk(link.To), true)),
            ("both_ways", Flag(link.BothWays)), ("cost", Number(link.Cost)), ("call", TextOrNull(link.Call)));

        string Gate(NavMeshObstacle obstacle, int index)
        {
            var footprint = new Footprint(obstacle);
            string outline =
                Points(footprint.Outline().Select(at => axes.ToSkulk(axes.ToUnity(at) + footprint.Base)), true);
            return Entry(($"{obstacle.name} {index + 1}",
                Map(("polygon", outline), ("open", "false"), ("stops_eyes", "false"))));
        }

        static string Area(NavMeshFloor.Area area)
        {
            IEnumerable<string> triangles = Enumerable.Range(0, area.Mesh.Vertices.Count / 3)
                .Select(index => area.Mesh.Vertices.GetRange(3 * index, 3))
                .Where(CoversGround).Select(corners => Points(corners, true));
            return Entry((area.Name, Map(("cost", Number(area.Cost)), ("polygon", List(triangles)))));
        }

        static bool CoversGround(List<Vec3> at) =>
            Math.Abs((at[1].X - at[0].X) * (at[2].Z - at[0].Z) - (at[1].Z - at[0].Z) * (at[2].X - at[0].X)) > 0.01f;

        string Mark(string name, Vec3[] points) => Entry((name, Map(
            ("at", Point(points[0], axes.Is3D)),
            ("radius", Number(scene.Marks.First(mark => mark.Name == name).Radius)),
            ("points", points.Length > 1 ? Points(points, axes.Is3D) : null))));

        // What the world has made from prefabs, the scene file brings again.
        bool IsPlaced(SkulkActor actor) => Finder.IsOn(actor) && !actor.IsMade && SceneNames.WorldOf(actor) == world;

        IEnumerable<string> Actors()
        {
            SkulkActor[] actors = Finder.All<SkulkActor>().Where(IsPlaced)
                .OrderBy(Finder.PathOf, StringComparer.Ordinal)
                .ThenBy(actor => actor.transform.GetSiblingIndex()).ToArray();
            var taken = new HashSet<string>(scene.Actors.Select(each => each.Name));
            taken.UnionWith(scene.Marks.Select(mark => mark.Name));
            Dictionary<SkulkActor, string> names = actors.ToDictionary(actor => actor,
                actor => string.IsNullOrEmpty(actor.actorName) ? FreeName(actor.name, taken) : actor.actorName);
            return actors.Where(actor => string.IsNullOrEmpty(actor.actorName)).Select(actor => Actor(actor, names));
        }

        /// <summary>`NightGuard (2)` is `night_guard_2`.</summary>
        static string FreeName(string name, HashSet<string> taken)
        {
            string spaced = Regex.Replace(name, "(?<=[a-z])[A-Z]", " $0").ToLowerInvariant();
            string words = Regex.Replace(spaced, "[^a-z0-9]+", "_").Trim('_');
            if (!Regex.IsMatch(words, "^[a-z]")) words = ("actor_" + words).Trim('_');
            string free = words;
            for (int number = 2; !taken.Add(free); ++number) free = $"{words}_{number}";
            return free;
        }

        string Actor(SkulkActor actor, Dictionary<SkulkActor, string> names)
        {
            try
            {
                KindInfo kind = Admission.KindOf(actor, scene);
                var vars = actor.vars.Select(each => (each.name, ValueText(each, kind, names))).ToArray();
                return "- " + Map(("name", Text(names[actor])), ("kind", Text(kind.Name)),
                    ("at", Point(actor.FeetIn(axes), axes.Is3D)), ("facing", Number(axes.Facing(actor.transform))),
                    ("squad", TextOrNull(actor.squad)), ("vars", vars.Length > 0 ? Map(vars) : null));
            }
            catch (InvalidOperationException fault)
            {
                throw new InvalidOperationException($"Skulk Actor '{Finder.PathOf(actor)}': {fault.Message}", fault);
            }
        }

        string ValueText(StartValue start, KindInfo kind, Dictionary<SkulkActor, string> names)
        {
            if (StartValue.TypeOf(start.name, kind) == SkulkValueType.Actor)
            {
                return names.TryGetValue(start.Actor, out string name) ? Text(name) : "nobody";
            }
            Value value = start.Read(kind, axes);
            switch (value.Type)
            {
                case SkulkValueType.Number: return value.Number.ToString("R", CultureInfo.InvariantCulture);
                case SkulkValueType.Boolean: return Flag(value.Boolean);
                case SkulkValueType.Point: return Point(value.Point, axes.Is3D);
                case SkulkValueType.Points: return Points(value.Points.ToArray(), axes.Is3D);
                default: return Text(value.Text);
            }
        }
    }
}
