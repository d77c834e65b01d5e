// Levels from Unity's NavMesh, and from the pack.
using System;
using System.Linq;
using Skulk;
using UnityEngine;
using UnityEngine.AI;
using static Stage;

#pragma warning disable CS0618  // OffMeshLink

static class LevelTests
{
    internal static float Hills(float x, float z) =>
        1.5f - 1.5f * Mathf.Cos(x * Mathf.PI / 10) * Mathf.Cos(z * Mathf.PI / 10);

    static Vector3 OnHills(float x, float z) => new Vector3(x, Hills(x, z), z);

    static NavMeshObstacle Door(float x) => Thing<NavMeshObstacle>(new Vector3(x, 1, 0), door =>
    {
        door.size = new Vector3(1, 2, 50);
        door.carving = true;
    });

    public static void GuardsSpawnWalkAndHitAtTheTrueHeightOfHills() => Play(() =>
    {
        // The triangulation is flat, and the hills are 3 m high.
        Bake(new Patch(-20, -20, 20, 20, 0, Hills));
        SkulkWorld world = World(Starter);
        var random = new System.Random(1);
        for (int i = 0; i < 2000; ++i)
        {
            Vector3 at = OnHills(random.Next(-200, 200) / 10f, random.Next(-200, 200) / 10f);
            CheckNear(world.Axes.ToUnity(world.World.Nearest("guard", world.Axes.ToSkulk(at))), at, 0.25f);
        }
        Actor("player", OnHills(10, 0), Movement.Game);
        SkulkActor guard = Actor("guard", OnHills(10, -8));
        RunUntil(guard, SkulkEventType.Hit, 5);
        Check.Near(guard.transform.position.y, Hills(guard.transform.position.x, guard.transform.position.z), 0.001f);
    });

    public static void AHillIsNotTakenForTheRoofOfATunnelUnderIt() => Play(() =>
    {
        Bake(new Patch(-20, -20, 20, 20, 0, Hills), new Patch(8, -2, 12, 2));
        SkulkWorld world = World(Cook(Walkers));
        foreach (Vector3 at in new[] { OnHills(10, 0), OnHills(11, 1), At(10, 0) })
        {
            CheckNear(world.Axes.ToUnity(world.World.Nearest("walker", world.Axes.ToSkulk(at))), at, 0.25f);
        }
        Check.That(Joins(world, At(0, 0), OnHills(10, 0)), "the top can be reached");
    });

    public static void APlayerInAHoleOfTheMeshIsReachedAndHit()
    {
        foreach (int layers in new[] { Physics.DefaultRaycastLayers, 0 })
        {
            Play(() =>
            {
                Bake(new Patch(-20, -20, 20, 20).Without(At(0, 8), Vector3.one).SelectMany(part =>
                    part.Without(At(0, 0), Vector3.one)).ToArray());
                World(Starter, w => w.sightBlockers = layers);
                Actor("player", At(0, 8), Movement.Game);
                SkulkActor guard = Actor("guard", At(0, 0.2f));
                RunUntil(guard, SkulkEventType.Hit, 4);
            });
        }
    }

    public static void ANavMeshThatIsMadeLaterIsWaitedFor()
    {
        foreach (bool callsReload in new[] { false, true })
        {
            Play(() =>
            {
                SkulkWorld world = BareWorld(Cook(Walkers));
                SkulkActor walker = Actor("walker", At(0, 0));
                walker.SetVar("goal", At(9, 0));
                Check.Equal(world.Reload().Losses.Count, 0);
                Player.Run(0.5f);
                Bake();
                if (callsReload) world.Reload();
                Check.Equal(world.World != null, callsReload);
                CheckArrives(walker, At(9, 0));

                // Unity gives no sign of this one, but an actor stands on it.
                Bake(new Patch(100, 0, 120, 20));
                SkulkActor far = Actor("walker", At(101, 1));
                far.SetVar("goal", At(109, 1));
                CheckArrives(far, At(109, 1));
            });
        }
    }

    public static void ReloadTakesAChangedNavMeshAndKeepsTheActors() => Play(() =>
    {
        NavMeshData data = Bake();
        SkulkWorld world = World(Cook(Walkers));
        SkulkActor actor = Actor("walker", At(15, 0));
        ActorId id = actor.Id;
        data.Patches = new[] { new Patch(-40, -40, 40, 40) };
        world.Reload();
        actor.SetVar("goal", At(25, 0));
        CheckArrives(actor, At(25, 0));
        Check.Equal(actor.Id, id);
    });

    public static void ObstaclesComeMoveAndGoWithoutANewMesh() => Play(() =>
    {
        NavMeshObstacle door = Door(0);
        SkulkWorld world = World(Cook(Walkers));
        int taken = NavMesh.Triangulations;
        Func<float, float, bool> joins = (from, to) => Joins(world, At(from, 0), At(to, 0));
        Check.That(!joins(-5, 5), "it is there from the start, before Unity has carved it");
        door.transform.position += At(10, 0);
        Player.Frame();
        Check.That(joins(-5, 5) && !joins(5, 15), "it has moved");
        door.transform.rotation = Quaternion.Euler(0, 90, 0);
        door.transform.position = new Vector3(0, 1, 10);
        Player.Frame();
        Check.That(joins(5, 15) && !Joins(world, At(0, 0), At(0, 15)), "it has turned");
        door.transform.position += new Vector3(0, 5, 0);
        Player.Frame();
        Check.That(Joins(world, At(0, 0), At(0, 15)), "it has been lifted");
        NavMeshObstacle late = Door(-10);
        RunUntil(() => !joins(-15, 0), "a new one is found", 0.6f);
        UnityEngine.Object.Destroy(late.gameObject);
        RunUntil(() => joins(-15, 0), "it is gone", 0.05f);
        Check.Equal(NavMesh.Triangulations, taken);
    });

    public static void ObstaclesOfEveryShapeAreWalkedRoundButNotThoseOfActors() => Play(() =>
    {
        SkulkWorld world = World(Cook(Walkers));
        NavMeshObstacle thing = Thing<NavMeshObstacle>(new Vector3(0, 1, 0));
        thing.transform.localScale = new Vector3(3, 2, 3);
        Player.Run(0.6f);
        var random = new System.Random(2);
        for (int round = 0; round < 40; ++round)
        {
            thing.shape = round % 2 == 0 ? NavMeshObstacleShape.Box : NavMeshObstacleShape.Capsule;
            thing.carving = round % 4 < 2;
            thing.transform.rotation =
                Quaternion.Euler(round / 4 % 2 * random.Next(360), random.Next(360), round / 8 * 90);
            Player.Frame();
            Check.That(PathOf(world, At(-9, 0), At(9, 0)).Any(corner => Math.Abs(corner.Z) > 1),
                $"the path bends in round {round}");
        }
        thing.transform.parent = Actor("flea", At(0, 15)).transform;
        Player.Frame();
        Check.Equal(PathOf(world, At(-9, 0), At(9, 0)).Length, 2);
    });

    public static void AHoleThatWasCarvedBeforeTheMeshWasTakenClosesWithItsObstacle() => Play(() =>
    {
        Bake();
        NavMeshObstacle door = Door(0);
        Player.Run(0.1f);
        SkulkWorld world = World(Cook(Walkers));
        Player.Run(0.1f);
        Check.That(!Joins(world, At(-5, 0), At(5, 0)), "the door is shut");
        door.enabled = false;
        RunUntil(() => Joins(world, At(-5, 0), At(5, 0)), "the door is open", 0.1f);
    });

    public static void AReloadInTheFrameOfAnObstaclesGoingKeepsNoHole() => Play(() =>
    {
        NavMeshObstacle door = Door(0);
        SkulkWorld world = World(Cook(Walkers));
        Player.Run(0.1f);
        door.enabled = false;
        world.Reload();
        Player.Run(0.1f);
        Check.That(Joins(world, At(-5, 0), At(5, 0)), "the door is open");
    });

    public static void AnOffMeshLinkIsCrossedSwitchedAndLeftToTheGame() => Play(() =>
    {
        Bake(new Patch(0, 0, 5, 5), new Patch(9, 0, 15, 5));
        OffMeshLink link = Thing<OffMeshLink>(default);
        link.startTransform = Thing<Transform>(At(4.5f, 2));
        link.endTransform = Thing<Transform>(At(9.5f, 2));
        link.biDirectional = false;
        SkulkWorld world = World(Cook(Walkers + "actions: {vault: {}}"));
        Check.That(Joins(world, At(1, 1), At(12, 2)) && !Joins(world, At(12, 2), At(1, 1)), "it leads one way");
        link.activated = false;
        Player.Frame();
        Check.That(!Joins(world, At(1, 1), At(12, 2)), "it is off");
        link.activated = true;
        link.gameObject.AddComponent<SkulkLink>().call = "vualt";
        Player.Run(1);
        CheckConsole("vualt");
        link.GetComponent<SkulkLink>().call = "vault";
        SkulkActor walker = Actor("walker", At(1, 1));
        walker.SetVar("goal", At(12, 2));
        walker.Called += e => walker.Finish(e.Ticket);
        RunUntil(walker, SkulkEventType.Call);
        CheckArrives(walker, At(12, 2));
    });

    public static void AnAreasCostIsUnitysUnlessTheSceneFileHasIt()
    {
        foreach (bool isDeclared in new[] { false, true })
        {
            Play(() =>
            {
                Bake(new Patch(-20, -20, -2, 20, 0, Hills), new Patch(2, -20, 20, 20, 0, Hills),
                    new Patch(-2, -20, 2, 10, 3, Hills),
                    new Patch(-2, 10, 2, 20, 0, Hills));
                NavMesh.SetAreaCost(3, 20);
                string otter =
                    "  otter: {costs: {deep_water: 1}}\nlevel: {by: host, areas: {deep_water: {by: host, cost: 30}}}";
                SkulkWorld world = World(Cook(Walkers + (isDeclared ? otter : "")), KnowAreaNames);
                Func<string, bool> goesRound = kind =>
                    PathOf(world, OnHills(-5, 0), OnHills(5, 0), kind).Any(corner => corner.Z > 9);
                Check.That(goesRound("walker") && !(isDeclared && goesRound("otter")), "the water is dear");
                NavMesh.SetAreaCost(3, 1);
                Player.Run(0.6f);
                Check.Equal(goesRound("walker"), isDeclared);
            });
        }
    }

    // Before Unity 6, a built game has the names that the editor has stored.
    static void KnowAreaNames(SkulkWorld world) =>
        Array.Find(Serializer.Fields(typeof(SkulkWorld)), field =>
            field.Name == "areaNames" && Serializer.Keeps(field, false))
            ?.SetValue(world, NavMesh.AreaNames);

    public static void MarksArePlacedAndMoved() => Play(() =>
    {
        SkulkMark post = Thing<SkulkMark>(At(9, 9), mark => mark.mark = "post");
        Route(At(-9, 0), At(-9, -9)).gameObject.AddComponent<SkulkMark>().mark = "round";
        Thing<SkulkMark>(default, mark => mark.mark = "psot");
        SkulkWorld world = World(Cook(@"
marks: {post: [0, 0, 0], round: {points: [[0, 0, 0], [1, 0, 0]]}}
kinds: {sentry: {brain: [{move_to: post}, idle]}, watchman: {brain: {patrol: round}}, statue: {}}
actors: [{name: statue, kind: statue, at: round}]"));
        CheckConsole("'psot'");
        Check.Equal(world.World.Info(world.World.Find("statue")).Pose.Position, new Vec3(-9, 0, 0));
        world.World.Despawn(world.World.Find("statue"));
        SkulkActor sentry = Actor("sentry", At(0, 0)), watchman = Actor("watchman", At(-3, 0));
        int interruptions = 0;
        world.Happened += e => interruptions += e.Outcome == Outcome.Interrupted ? 1 : 0;
        CheckArrives(sentry, At(9, 9));
        CheckArrives(watchman, At(-9, -9));
        Check.Equal(interruptions, 0);
        post.transform.position = At(15, 0);
        CheckArrives(sentry, At(15, 0));
    });

    public static void SceneryStopsSightOnANavMesh()
    {
        foreach (float x in new[] { 4f, 12f })
        {
            Play(() =>
            {
                MeshFilter wall = Thing<MeshFilter>(At(x, 0));
                wall.sharedMesh = new Mesh
                {
                    vertices = new[] { At(0, -9), At(0, 9), new Vector3(0, 9, 0) },
                    triangles = new[] { 0, 1, 2 }
                };
                World(Cook(Walkers), world =>
                {
                    world.sightBlockers = default;
                    world.scenery = new[] { wall, null };
                });
                SkulkActor actor = Actor("walker", At(0, 0));
                actor.SetVar("goal", At(2, 0));
                Actor("prey", At(7, 0));
                Player.Run(2);
                Check.Equal(actor.Info.Sees, x > 7);
            });
        }
    }

    public static void ABodyWiderThanTheBakeRadiusKeepsFromTheEdge() => Play(() =>
        Check.Near(World(Cook(Walkers), w => w.bakeRadius = 0.1f).World.Nearest("walker", new Vec3(30, 0, 0)).X, 19.7f,
            0.01f));

    public static void APacks2DLevelHangsBelowTheXAxis() => Play(() =>
    {
        SkulkWorld world = World(Cook(Walkers + "level: {size: [10, 10]}"), w => w.level = LevelSource.Pack);
        SkulkActor actor = Actor("walker", new Vector3(2, -2, 0));
        actor.SetVar("goal", new Vec3(2, 8));
        Player.Run(3);
        CheckNear(actor.transform.position, new Vector3(2, -8, 0), 0.25f);
        // Its art points down, as it now does.
        CheckNear(actor.transform.right, new Vector3(1, 0, 0), 0.01f);
        CheckNear(world.Axes.Direction(90 * actor.Pose.Direction4), new Vector3(0, -1, 0), 0.01f);
#if UNITY_EDITOR
        CheckNear(UnityEditor.Handles.LastLabelled, actor.transform.position, 1);
#endif
        Actor("prey", new Vector3(8, -8, 0));
        Player.Run(0.3f);
        Check.That(actor.Info.Sees, "it sees");
        Thing<Collider2D>(new Vector3(5, -8, 0));
        Player.Run(0.3f);
        Check.That(!actor.Info.Sees, "a collider stops its sight");
    });

    public static void APacks3DLevelIsMirroredAsUnityMirrorsItsModel() => Play(() =>
    {
        World(Cook(Walkers + "level: {file: samples/aliens/farm.obj}"), w => w.level = LevelSource.Pack);
        SkulkActor actor = Actor("walker", At(-21, 14));
        actor.SetVar("goal", new Vec3(24, 0, 14));
        Player.Run(3);
        CheckNear(actor.transform.position, At(-24, 14), 0.35f);
        CheckNear(actor.transform.forward, At(-1, 0), 0.05f);
    });
}
