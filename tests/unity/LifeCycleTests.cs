// Objects, worlds and scenes that come and go.
using System;
using System.Linq;
using Skulk;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.SceneManagement;
using static Stage;
using Object = UnityEngine.Object;

static class LifeCycleTests
{
    const string Dogs = @"
kinds: {hero: {health: 9, body: {by: host}}, dog: {brain: {chase: {who: player, stop_at: 1}}}}
actors: [{name: player, kind: hero, at: [0, 0, 0]}]
";

    static SkulkActor Hero(Vector3 at) => Actor("", at, Movement.Game, a => a.actorName = "player");

    static SkulkWorld WorldOfDog(SkulkActor dog) => dog.Id.IsNull ? null : dog.world;

    static Scene LoadYard(string name, LoadSceneMode mode, float left, Action<SkulkActor> keep) =>
        Player.Load(name, mode, () =>
    {
        keep(Actor("dog", At(left + 2, 9)));
        Bake(new Patch(left, 0, left + 20, 20));
        BareWorld(Cook(Dogs));
    });

    public static void APlayerThatOutlivesItsSceneJoinsEachWorldInTurn() => Play(() =>
    {
        SkulkActor hero = Hero(At(15, 9)), dog = null;
        Object.DontDestroyOnLoad(hero.gameObject);
        foreach (string name in new[] { "First", "Second", "Third" })
        {
            LoadYard(name, LoadSceneMode.Single, 0, made => dog = made);
            CheckArrives(dog, At(14, 9));
            Check.Equal(hero.Id, SkulkWorld.Main.World.Find("player"));
            Player.Load("Menu", LoadSceneMode.Single, () => { });
            Player.Run(0.1f);
            Check.That(hero.Id.IsNull, "it waits in the menu");
        }
    });

    public static void ActorsJoinTheWorldOfTheirSceneAndGoOverWhenOneIsUnloaded() => Play(() =>
    {
        SkulkActor first = null, second = null;
        Scene old = LoadYard("Old", LoadSceneMode.Single, 0, made => first = made);
        SkulkActor hero = Hero(At(15, 9));
        Object.DontDestroyOnLoad(hero.gameObject);
        Player.Run(0.5f);
        LoadYard("New", LoadSceneMode.Additive, 100, made => second = made);
        Player.Run(0.5f);
        Check.That(WorldOfDog(first) != WorldOfDog(second) && hero.world == first.world, "each has its scene's world");
        hero.transform.position = At(115, 9);
        Player.Unload(old);
        CheckArrives(second, At(114, 9));
        Check.That(hero.world == second.world && SkulkWorld.Main == second.world, "the player has gone over");
        Check.That(!Joins(second.world, At(1, 1), At(5, 5), "dog")
            || PathOf(second.world, At(1, 1), At(5, 5), "dog")[0].X >= 100,
            "the old floor is gone");
    });

    public static void OneWorldServesLevelsThatAreLoadedBesideIt() => Play(() =>
    {
        SkulkWorld world = BareWorld(Cook(Walkers));
        foreach (float left in new[] { 0f, 100f })
        {
            SkulkActor walker = null;
            Scene room = Player.Load("Room", LoadSceneMode.Additive, () =>
            {
                Bake(new Patch(left, 0, left + 20, 20));
                walker = Actor("walker", At(left + 2, 2));
            });
            walker.SetVar("goal", At(left + 9, 9));
            CheckArrives(walker, At(left + 9, 9));
            Player.Unload(room);
            Player.Frame();
            Check.Equal(world.World.Poses.Length, 0);
        }
    });

    public static void ActorsPassOverAWorldWhoseLevelIsSwitchedOff() => Play(() =>
    {
        SkulkWorld first = World(Cook(Dogs));
        SkulkActor hero = Hero(At(9, 9));
        Player.Run(0.1f);
        first.gameObject.SetActive(false);
        Player.Run(0.1f);
        Check.That(hero.world == first && !hero.Id.IsNull, "with no other world, it is only a pause");
        SkulkWorld second = World(Cook(Dogs));
        SkulkActor dog = Actor("dog", At(0, 9));
        CheckArrives(dog, At(8, 9));
        Check.That(hero.world == second && dog.world == second, "both are in the world that runs");
        second.gameObject.SetActive(false);
        first.gameObject.SetActive(true);
        hero.transform.position = At(-9, 9);
        CheckArrives(dog, At(-8, 9));
    });

    public static void AnActorStaysWhereAListenerPutsIt() => Play(() =>
    {
        byte[] pack = Cook("kinds: {imp: {brain: [{wait: 0.2}, {cue: blink}, idle]}}\n"
            + "spawners: [{kind: imp, at: [5, 0, 5], waves: [1]}]");
        SkulkWorld world = World(pack, w => w.prefabs = new[] { Prefab("imp") });
        int moves = 0;
        world.Happened += e =>
        {
            if (e.Type != SkulkEventType.Spawned && e.Type != SkulkEventType.Cue) return;
            world.ActorOf(e.Actor).transform.position = At(-4 * ++moves, 0);
        };
        foreach (int move in new[] { 1, 2 })
        {
            RunUntil(() => moves == move, "the listener moves it");
            Player.Run(0.1f);
            CheckNear(Actors()[0].transform.position, At(-4 * move, 0), 0.01f);
            CheckNear(world.Axes.ToUnity(Actors()[0].Pose.Position), At(-4 * move, 0), 0.01f);
        }
    });

    public static void AnActorStaysWhereItIsPutInALongFrame() => Play(() =>
    {
        World(Cook(Walkers));
        SkulkActor actor = Actor("prey", At(0, 0));
        Time.unscaledDeltaTime = 0.33f;
        Player.Frame();
        actor.transform.position = At(3, 0);
        Player.Run(1);
        CheckNear(actor.transform.position, At(3, 0), 0.01f);
    });

    public static void AnActorIsHandedToAnotherWorld() => Play(() =>
    {
        SkulkWorld first = World(Cook(Walkers)), second = World(Cook(Walkers));
        SkulkActor actor = Actor("walker", At(0, 0));
        Player.Frame();
        actor.world = second;
        Player.Run(0.1f);
        Check.Equal((first.World.Poses.Length, second.World.Poses.Length), (0, 1));
    });

    public static void ObjectsAndActorsComeAndGoTogether() => Play(() =>
    {
        byte[] pack = Cook(ActorTests.Smiths + "spawners: [{kind: smith, at: [5, 0, 5], waves: [2], interval: 0.1}]");
        SkulkWorld world = World(pack, w => w.prefabs = new[] { Prefab("smith") });
        byte[] empty = world.World.Save();
        Player.Run(0.5f);
        Check.Equal(Actors().Length, 2);
        byte[] full = world.World.Save();

        SkulkActor first = Actors()[0];
        Check.That(first.Damage(5), "it is hurt");
        Player.Run(0.1f);
        Check.That(Actors().Length == 1 && !first.Damage(5), "the dead are destroyed");

        SkulkActor big = world.Spawn("smith", At(-5, 0), 2);
        Check.That(big.transform.position == At(-5, 0) && big.transform.localScale.x == 2, "a script can spawn one");
        big.gameObject.SetActive(false);
        Player.Run(0.1f);
        Check.Equal((Actors().Length, world.World.Poses.Length), (1, 1));

        world.timeScale = 0;
        foreach (byte[] save in new[] { full, empty, full })
        {
            world.World.Load(save);
            Player.Run(0.1f);
            Check.Equal(Actors().Length, save == full ? 2 : 0);
        }
        Object.Destroy(world);
        Player.Run(0.1f);
        Check.Equal(Actors().Length, 0);
    });

    public static void ANamedActorLeavesAndComesBackEvenFromTheDead() => Play(() =>
    {
        SkulkWorld world = World(Cook(Dogs));
        SkulkActor hero = Hero(At(9, 9)), dog = Actor("dog", At(0, 9));
        hero.destroyWhenGone = false;
        CheckArrives(dog, At(8, 9));
        foreach (float x in new[] { -9f, 9f })
        {
            if (x > 0) hero.Damage(9);
            Player.Run(0.1f);
            hero.gameObject.SetActive(false);
            Player.Run(0.1f);
            Check.That(!world.World.TryFind("player", out _), "nobody stands where it was");
            hero.gameObject.SetActive(true);
            hero.transform.position = At(x, 9);
            CheckArrives(dog, At(x - Math.Sign(x), 9));
            Check.Equal((hero.Id, hero.Info.Health), (world.World.Find("player"), 9f));
        }
    });

    public static void AListenerMayDisableActorsOrEndTheWorldAndRunningActionsAreCancelled()
    {
        foreach (bool endsWorld in new[] { false, true })
        {
            Play(() =>
            {
                SkulkWorld world = World(Cook(ActorTests.Smiths));
                SkulkActor[] smiths = { Actor("smith", At(0, 0)), Actor("smith", At(3, 0)), Actor("smith", At(6, 0)) };
                int running = 0;
                foreach (SkulkActor smith in smiths)
                {
                    smith.Called += e => ++running;
                    smith.Cancelled += e => --running;
                }
                smiths[1].Called += e =>
                {
                    if (endsWorld) Object.DestroyImmediate(world.gameObject);
                    else Array.ForEach(smiths, smith => smith.gameObject.SetActive(false));
                };
                Player.Run(0.5f);
                Check.That(running == 0 && smiths.All(smith => smith.Id.IsNull), "all have left");
            });
        }
    }

    public static void EachMistakeIsNamedOnceAndStopsNobody() => Play(() =>
    {
        SkulkActor early = Actor("walker", At(0, 0));
        Player.Frame();
        CheckConsole("'walker' waits for a Skulk World");
        SkulkWorld world = BareWorld(null);
        Player.Run(7);
        CheckConsole("'World' has not started. Set its Scene.");
        Bake();
        world.pack = new TextAsset { bytes = new byte[] { 1, 2, 3 } };
        Player.Run(1);
        CheckConsole("error: Skulk World 'World'");
        world.pack = new TextAsset { bytes = Cook(Walkers) };

        SkulkActor typo = Actor("wlaker", At(3, 0));
        Actor("walker", At(5, 0), Movement.Rigidbody);
        Actor("pushed", At(7, 0), set: a => a.movement = Movement.Rigidbody);
        Actor("walker", At(900, 0));
        Actor("walker", At(9, 0), set: a => a.actorName = "nobody");
        Actor("walker", At(11, 0), set: a => a.vars = new[] { new StartValue { name = "gaol" } }).SetVar("goal", 3);
        early.SetVar("goal", At(0, 9));
        CheckArrives(early, At(0, 9));
        CheckConsole("'wlaker': The scene file has no kind 'wlaker'. It has walker, ", "by: host", "has no Rigidbody",
            "no floor near it",
            "have no 'nobody'", "no variable 'gaol'", "'goal' is of the type Point");
        Check.Equal(world.World.Poses.Length, 2);
        typo.kind = "walker";
        RunUntil(() => !typo.Id.IsNull, "a mistake can be mended during play", 1);
    });

    public static void AWorldWithoutAFloorSaysWhatToDo() => Play(() =>
    {
        BareWorld(Starter);
        BareWorld(Starter, w => w.level = LevelSource.Tilemap);
        Player.Run(7);
        CheckConsole("Bake one", "Set Floor or Walls");
        BareWorld(Starter, w => w.level = LevelSource.Pack);
        Player.Run(7);
        CheckConsole("has no `level`");
    });

    public static void PlayBeginsAfreshWhereNeitherDomainNorSceneIsReloaded() => Play(() =>
    {
        SkulkWorld world = World(Cook(ActorTests.Smiths));
        SkulkActor smith = Actor("smith", At(0, 0), set: a => a.destroyWhenGone = false);
        int calls = 0;
        for (int play = 1; play <= 3; ++play)
        {
            smith.Called += e => ++calls;
            Player.Run(0.2f);
            Check.Equal((calls, world.World.Poses.Length), (play, 1));
            smith.Damage(5);
            Player.Run(0.1f);
            Player.PlayAgainWithoutReloads();
        }
    });

    public static void ALoadMovesMakesAndDestroysObjectsAlsoInAnotherRun() => Play(() =>
    {
        byte[] pack = Cook(Walkers), save = null;
        foreach (string[] order in new[] { new[] { "Ann", "Bob", "Cid" }, new[] { "Cid", "Bob", "Ann" } })
        {
            Player.Load("Level", LoadSceneMode.Single, () => { });
            SkulkWorld world = World(pack, w => w.prefabs = new[] { Prefab("prey") });
            NavMeshObstacle crate = Thing<NavMeshObstacle>(At(0, -9), made => made.size = new Vector3(50, 2, 1));
            Array.ForEach(order, name => Actor("pushed", At(name[0] - 'A', 0), Movement.Rigidbody, a => a.name = name));
            Func<string, SkulkActor> named = name => Actors().SingleOrDefault(actor => actor.name == name);
            if (save == null)
            {
                named("Ann").SetVar("goal", At(-9, 9));
                CheckArrives(named("Ann"), At(-9, 9));
                Object.DestroyImmediate(named("Bob").gameObject);
                SkulkActor prey = world.Spawn("prey", At(15, 15));
                save = world.SaveState();
                named("Ann").Teleport(At(5, 5));
                Object.DestroyImmediate(prey.gameObject);
                Actor("walker", At(3, 3));
                Player.Frame();
            }
            Check.Throws<SkulkException>(() => world.LoadState(save.Take(save.Length - 3).ToArray()));
            world.LoadState(save);
            Player.Run(0.1f);
            Check.Equal(string.Join(" ", Actors().Select(actor => actor.name).OrderBy(name =>
                name, StringComparer.Ordinal)), "Ann Cid prey(Clone)");
            CheckNear(named("Ann").transform.position, At(-9, 9), 0.5f);
            Check.Equal(named("Ann").Var("goal").Point, new Vec3(-9, 0, 9));
            Check.That(!Joins(world, At(0, 0), At(0, -15)), "the crate is there");
            crate.enabled = false;
            Player.Frame();
            Check.That(Joins(world, At(0, 0), At(0, -15)), "it is there only once");
        }
    });

    public static void ALoadGivesAKeptCorpseItsActorBack() => Play(() =>
    {
        SkulkWorld world = World(Cook(ActorTests.Smiths));
        SkulkActor smith = Actor("smith", At(0, 0), set: a => a.destroyWhenGone = false);
        byte[] save = world.SaveState();
        smith.Damage(5);
        Player.Run(0.1f);
        world.LoadState(save);
        Check.Equal(smith.Info.Health, 5f);
    });

#if UNITY_EDITOR
    public static void ARecompileDuringPlayLosesNothing() => Play(() =>
    {
        byte[] pack = Cook(Walkers + @"
  smith: {health: 5, brain: [{fallback: [{call: swing}, {set: {goal: [1, 0, 1]}}]}, idle], vars: {goal: {type: point}}}
actions: {swing: {}}
actors: [{kind: prey, at: [15, 0, 15]}]");
        SkulkWorld world = World(pack, w => w.prefabs = new[] { Prefab("prey") });
        SkulkActor[] walkers = { Actor("walker", At(0, 0)), Actor("walker", At(0, 5)) };
        SkulkActor smith = Actor("smith", At(-5, 0)), corpse = Actor("smith", At(-9, 0), set: a =>
            a.destroyWhenGone = false);
        walkers[0].SetVar("goal", At(12, 0));
        walkers[1].SetVar("goal", At(12, 5));
        smith.Damage(2);
        corpse.Damage(5);
        Animator animator = ActorTests.AddAnimator(walkers[0], "Speed");
        Player.Run(1);
        ActorId id = walkers[1].Id;
        uint tick = world.World.Tick;
        UnityEditor.EditorApplication.Recompile();
        UnityEditor.EditorApplication.Recompile();
        CheckArrives(walkers[0], At(12, 0), 3);
        CheckArrives(walkers[1], At(12, 5), 1);
        Check.Equal((walkers[1].Id, smith.Info.Health, world.World.Poses.Length, Actors().Length), (id, 3f, 4, 5));
        Check.That(world.World.Tick > tick + 60 && corpse.Id.IsNull, "time goes on, and the dead stay dead");
        Player.Run(1);
        Check.Equal(animator["Speed"], 0f);
        Check.That(smith.Var("goal").Point.X == 1, "an action whose coroutine is lost has failed");
    });
#endif
}
