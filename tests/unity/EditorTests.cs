#if UNITY_EDITOR
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using Skulk;
using UnityEditor;
using UnityEngine;
using UnityEngine.AI;
using static Stage;
using Debug = UnityEngine.Debug;

#pragma warning disable CS0618  // OffMeshLink

static class EditorTests
{
    const string SceneFile = "Assets/enemies.skulk";

    /// <summary>In a new project, whose path has a space and an accent.</summary>
    static void Edit(Action test)
    {
        string home = Environment.CurrentDirectory,
            project = Path.Combine(Path.GetTempPath(), $"skulk é {Guid.NewGuid()}");
        Directory.CreateDirectory(project + "/Assets");
        Environment.CurrentDirectory = project;
        FileUtil.PackageFolder = Package;
        try
        {
            EditorApplication.Recompile();
            Play(test);
        }
        finally
        {
            EditorApplication.Quit();
            Application.isPlaying = true;
            AssetDatabase.Imported.Clear();
            Selection.activeObject = null;
            Environment.CurrentDirectory = home;
            Directory.Delete(project, true);
        }
    }

    static SkulkScene Save(string path, string text)
    {
        File.WriteAllText(path, text);
        AssetDatabase.Refresh();
        return AssetDatabase.LoadAssetAtPath<SkulkScene>(path);
    }

    static void Choose(string item) => Check.That(EditorApplication.ExecuteMenuItem(item), item + " can be chosen");

    static void WriteLevelAndPass(string tests)
    {
        Choose("Tools/skulk/Write Level for Tests");
        CheckConsole("Wrote SkulkLevels/Level.yaml");
        File.WriteAllText("tests.yaml", tests.StartsWith("skulk", StringComparison.Ordinal) ? tests
            : "skulk: 1\ninclude: [SkulkLevels/Level.yaml]\ntests:\n" + tests);
        var start = new ProcessStartInfo(Package + "/Tools~/Linux/skulk", "test tests.yaml") { UseShellExecute = false,
            RedirectStandardOutput = true };
        using (Process skulk = Process.Start(start))
        {
            string printed = skulk.StandardOutput.ReadToEnd();
            skulk.WaitForExit();
            Check.That(skulk.ExitCode == 0,
                $"skulk test passes: {printed}\n{File.ReadAllText("SkulkLevels/Level.yaml")}");
        }
    }

    public static void TheGuidesStepsGiveAGuardThatASaveMakesFaster() => Edit(() =>
    {
        string guide = File.ReadAllText(Package + "/Documentation~/unity.md");
        Application.isPlaying = false;
        Choose("Assets/Create/Skulk Scene");
        SkulkWorld world = World(null, w => w.scene = (SkulkScene)Selection.activeObject);
        SkulkActor hero = Actor("", new Vector3(0, 1, 9), Movement.Game), guard = Actor("", new Vector3(0, 1, 0));
        hero.baseOffset = guard.baseOffset = 1;
        guard.name = "Guard";
        EditorGUI.Inspect(hero, "kind", "player");
        EditorGUI.Inspect(guard, "kind", "guard");
        WriteLevelAndPass(Regex.Match(guide, "```yml\n(.*?)```", RegexOptions.Singleline).Groups[1].Value);

        Application.isPlaying = true;
        Player.Settle(Player.Objects.SelectMany(each => each.Parts));
        RunUntil(() => guard.Pose.Speed > 3.9f, "it chases");
        ActorId id = guard.Id;
        Save(SceneFile, File.ReadAllText(SceneFile).Replace("speed: 4", "speed: 6"));
        RunUntil(() => guard.Pose.Speed > 5.9f, "it is faster", 1);
        RunUntil(guard, SkulkEventType.Hit);
        Check.That(guard.Id == id && world.scene != null, "it is the same guard");
    });

    public static void MistakesHaveTheirFileAndLineAndTheGameGoesOn() => Edit(() =>
    {
        Save("Assets/kinds.yaml", Walkers);
        SkulkWorld world = World(null, w => w.scene = Save(SceneFile, "skulk: 1\ninclude: [kinds.yaml]"));
        SkulkActor walker = Actor("walker", At(0, 0));
        walker.SetVar("goal", At(9, 0));
        Player.Run(0.5f);
        Save("Assets/kinds.yaml", Walkers + "  ogre: {helth: 3, brain: <b>}");
        string[] entries = Debug.Take();
        Check.Equal(entries.Length, 2);
        Check.Contains(entries[0], "error: Assets/kinds.yaml(8,10): ");
        Check.Contains(entries[0], "<a href=\"Assets/kinds.yaml\" line=\"8\">");
        Check.That(!entries[1].Contains("<b>") && world.scene.HasErrors, "a name is not taken for markup");
        CheckArrives(walker, At(9, 0));
        Save("Assets/kinds.yaml", Walkers + "  ogre: {brain: [idle, idle]}");
        CheckConsole("warning: Assets/kinds.yaml(8,");
        Player.Frame();
        Check.That(world.Info.Kinds.Any(kind => kind.Name == "ogre"), "the mended file is taken");
    });

    public static void FilesThatASceneNamesAreWatchedEvenBeforeTheyExist() => Edit(() =>
    {
        Save(SceneFile, "skulk: 1\nlevel: {file: cave.map}\nkinds: {rat: {}}");
        CheckConsole("error: Assets/enemies.skulk(2,");
        var sizes = new List<int>();
        foreach (string row in new[] { "....", ".@.." })
        {
            Save("Assets/cave.map", $"type octile\nheight 2\nwidth 4\nmap\n....\n{row}\n");
            using (Pack pack = AssetDatabase.LoadAssetAtPath<SkulkScene>(SceneFile).LoadPack()) sizes.Add(pack.Save()
                .Length);
        }
        Check.That(sizes[0] != sizes[1], "it was cooked again");
        File.WriteAllText("outside.yaml", Walkers);
        Save(SceneFile, "skulk: 1\ninclude: [../outside.yaml]");
        CheckConsole("Unity does not watch outside.yaml");
        File.WriteAllBytes(SceneFile, new byte[] { 0xFF, 0, 1 });
        AssetDatabase.Refresh();
        CheckConsole("error: Assets/enemies.skulk");
    });

    public static void NamesAreDropDownsThatKeepAValueWhichIsNotAmongThem() => Edit(() =>
    {
        Application.isPlaying = false;
        SkulkActor prefab = Prefab("troll");
        Check.That(EditorGUI.Inspect(prefab, "kind") == null, "without a scene file it is a text field");
        Save("Assets/other.skulk", "skulk: 1\nkinds: {bat: {}}");
        Save(SceneFile, "skulk: 1\nkinds: {rat: {}}\nsquads: {pack: {}}");
        Func<Component, string, string> options = (target, field) =>
            string.Join(", ", EditorGUI.Inspect(target, field));
        Check.Equal(options(prefab, "kind"), "None, bat, rat, troll (not in the scene file)");
        Check.Equal((prefab.kind, options(prefab, "squad")), ("troll", "None, pack"));
        World(Starter);
        Check.Equal(options(Actor("guard", default), "kind"), "None, player, guard, physics_guard");
    });

    public static void AWrittenNavMeshHasItsHeightsLinksObstaclesAreasMarksAndActors() => Edit(() =>
    {
        Application.isPlaying = false;
        Func<float, float, float> hills = LevelTests.Hills;
        Bake(new Patch(-20, -20, 0, 20, 0, hills), new Patch(0, -20, 20, 20, 3, hills), new Patch(25, -5, 35, 5),
            new Patch(50, -5, 60, 5));
        World(null, w => w.scene = Save(SceneFile, "skulk: 1\n" + Walkers + @"
  sentry: {vars: {rank: 1, motto: none, friend: {type: actor}}, brain: [{move_to: post}, idle]}
marks: {post: [0, 0, 0]}
squads: {watch: {}}
level: {by: host, gates: {door: {box: [[30, 0, -6], [31, 1, 6]]}}}"));
        Thing<SkulkMark>(At(33, 0), mark => mark.mark = "post");
        Thing<NavMeshObstacle>(new Vector3(55, 1, 0), wall => wall.size = new Vector3(1, 2, 20));
        Thing<NavMeshObstacle>(At(500, 0));
        OffMeshLink link = Thing<OffMeshLink>(default);
        link.startTransform = Thing<Transform>(At(19.8f, 0));
        link.endTransform = Thing<Transform>(At(25.5f, 0));
        SkulkActor walker = Actor("walker", At(51, 0), set: a =>
            a.vars = new[] { new StartValue { name = "goal", place = Thing<Transform>(At(59, 0)) } });
        SkulkActor sentry = Actor("sentry", new Vector3(-10, 3, 0), set: a => a.name = "NightWatch \"(1)\"");
        sentry.squad = "watch";
        sentry.vars = new[]
        {
            new StartValue { name = "rank", value = "2.5" }, new StartValue { name = "motto", value = "a: \"b\"" },
            new StartValue { name = "friend", place = walker.transform },
        };
        WriteLevelAndPass(@"
  all is there:
    seconds: 25
    expect:
      - {always: rank == 2.5 and friend == walker and leader == self, actor: night_watch_1}
      - {eventually: 'y > 2.8 and in_area(deep_water, position)', actor: night_watch_1}
      - {eventually: x > 32, actor: night_watch_1}
      - {always: x < 55, actor: walker}
  the file's gate is there too:
    seconds: 25
    script: [{close: door}]
    expect: [{always: x < 30, actor: night_watch_1}]");
    });

    public static void AWrittenTilemapHasItsWallsAndGapsOnEveryGrid()
    {
        foreach (Action<UnityEngine.Tilemaps.Tilemap> grid in TilemapTests.Grids)
        {
            Edit(() =>
            {
                Application.isPlaying = false;
                SkulkWorld world = TilemapTests.OnTiles(new[] { "..#..~..", "..#..~..", ".....~.." }, grid,
                    w => w.scene = Save(SceneFile, "skulk: 1\n" + Walkers));
                foreach (int x in new[] { 3, 7 })
                {
                    var goal = new StartValue { name = "goal",
                        place = Thing<Transform>(TilemapTests.Centre(world, x, 0)) };
                    Actor("walker", TilemapTests.Centre(world, x / 7, 0), set: a => a.vars = new[] { goal })
                        .name = x == 3 ? "First" : "Second";
                }
                WriteLevelAndPass(@"
  one gets round the wall, and the other not over the gap:
    expect:
      - {eventually: {done: move_to, result: success}, actor: first, after: 1.2}
      - {eventually: {done: move_to, reason: unreachable}, actor: second}");
            });
        }
    }

    public static void ALevelThatCannotBeWrittenSaysWhy() => Edit(() =>
    {
        Application.isPlaying = false;
        Check.That(!EditorApplication.ExecuteMenuItem("Tools/skulk/Write Level for Tests"), "it needs a world");
        SkulkWorld world = BareWorld(Starter);
        Action[] mends =
        {
            () => world.scene = Save(SceneFile, "skulk: 1\n" + Walkers), () => Bake(), () => { },
        };
        Actor("wlaker", default);
        foreach (Action mend in mends)
        {
            Choose("Tools/skulk/Write Level for Tests");
            mend();
        }
        CheckConsole("must be a .skulk file", "Bake one", "Skulk Actor 'wlaker'");
        Check.That(!Directory.Exists("SkulkLevels"), "nothing is half written");
    });

    public static void TheStudioFollowsTheGameAndReloadsItAcrossARecompile() => Edit(() =>
    {
        string scene = "skulk: 1\nmarks: {post: [0, 0, 0]}\nglobals: {version: 1}\nkinds: {rat: {body: {speed: 1}}}";
        Thing<SkulkMark>(At(9, 9), mark => mark.mark = "post");
        SkulkWorld world = World(null, w => w.scene = Save(SceneFile, scene));
        SkulkActor rat = Actor("rat", At(0, 0));
        Choose("Tools/skulk/Open Studio");
        var logged = new List<string>();
        Wait(() => logged.AddRange(Debug.Take()), () => logged.Count > 0, "the studio has started");
        Check.Contains(logged[0], "log: The skulk studio is at http://");
        Check.That(Application.runInBackground, "the game runs while the browser has the focus");
        foreach (int speed in new[] { 2, 3 })
        {
            // Unity has not imported it: only the studio can pass it on.
            Wait(() => File.WriteAllText(SceneFile, scene.Replace("speed: 1", $"speed: {speed}")),
                () => world.World.TopSpeed(rat.Id) == speed, "the studio has reloaded the game");
            RunUntil(() => world.World.Mark("post").X == 9, "the mark is put back", 1);
            EditorApplication.Recompile();
        }
        EditorApplication.StopPlaying();
        Choose("Tools/skulk/Close Studio");
        Check.That(!Application.runInBackground
            && !EditorApplication.ExecuteMenuItem("Tools/skulk/Close Studio"), "it is closed");
    });

    static void Wait(Action each, Func<bool> holds, string what)
    {
        Stopwatch watch = Stopwatch.StartNew();
        do
        {
            each();
            for (int frame = 0; frame < 30; ++frame)
            {
                Thread.Sleep(10);
                Player.Frame();
            }
        }
        while (!holds() && watch.Elapsed.TotalSeconds < 60);
        Check.That(holds(), what);
    }
}
#endif
