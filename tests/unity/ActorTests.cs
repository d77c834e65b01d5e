// What an actor senses, and what scripts hear of it and tell it.
using System;
using System.Collections.Generic;
using System.Linq;
using Skulk;
using UnityEngine;
using static Stage;

static class ActorTests
{
    public const string Smiths = @"
actions: {swing: {params: {power: 1}}}
kinds:
  smith:
    health: 5
    vars: {tired: false}
    brain: {priority: [{do: idle, while: tired}, [{call: swing, with: {power: 3}}, {emit: struck}, idle]]}
";

    internal static Animator AddAnimator(SkulkActor actor, params string[] parameters)
    {
        var animator = actor.gameObject.AddComponent<Animator>();
        animator.parameters = Array.ConvertAll(parameters, name => new AnimatorControllerParameter
        {
            name = name,
            type = char.IsLower(name[0]) ? AnimatorControllerParameterType.Trigger
                                         : AnimatorControllerParameterType.Float,
        });
        actor.gameObject.AddComponent<SkulkAnimator>();
        return animator;
    }

    static void AddBall(SkulkActor actor, float radius) =>
        Thing<Collider>(actor.transform.position, ball => ball.Radius = radius).transform.parent = actor.transform;

    public static void TheStartersGuardCatchesThePlayerHoweverItIsMoved()
    {
        foreach (Movement movement in new[] { Movement.Transform, Movement.CharacterController, Movement.Rigidbody })
        {
            Play(() =>
            {
                World(Starter);
                Animator animator = null;
                SkulkActor hero = Actor("player", At(3, 7), Movement.Game, a => AddBall(a, 2));
                string kind = movement == Movement.Transform ? "guard" : "physics_guard";
                SkulkActor guard = Actor(kind, new Vector3(0, 1, 0), movement, a =>
                {
                    a.baseOffset = 1;
                    if (a.TryGetComponent(out CharacterController controller)) controller.Lift = 1;
                    animator = AddAnimator(a, "alert", "punch", "Speed");
                });
                float damage = 0;
                guard.Happened += e => damage += e.Type == SkulkEventType.Hit && e.Other == hero.Id ? e.Amount : 0;
                Player.Run(1);
                Check.Near(animator["Speed"], 4, 1.7f);
                Player.Run(2);
                Check.That(damage >= 10 && animator["alert"] == 1
                    && animator["punch"] == 1, $"it strikes by {movement}");
                Vector3 way = At(3, 7).normalized;
                CheckNear(guard.transform.forward, way, 0.05f);
                CheckNear(guard.transform.position, At(3, 7) - way * 1.3f + new Vector3(0, 1, 0), 0.4f);
                Check.Near(guard.transform.position.y, 1, 0.001f);
                Check.Equal(guard.Target, hero);
            });
        }
    }

    public static void AColliderStopsSightAndThePlayersEyesAreFollowed() => Play(() =>
    {
        World(Cook("kinds: {player: {team: players, body: {by: host}, sight: {range: 20, fov: 60}}, doll: {}}"));
        Transform camera = Thing<Transform>(default);
        SkulkActor hero = Actor("player", At(0, 0), Movement.Game, a => a.eyes = camera);
        SkulkActor doll = Actor("doll", At(-8, 0));
        Func<float, float, bool> isWatchedAt = (pitch, yaw) =>
        {
            camera.rotation = Quaternion.Euler(pitch, yaw, 0);
            Player.Run(0.3f);
            return doll.Info.Watched && hero.Info.Sees;
        };
        Check.That(isWatchedAt(5, -90) && !isWatchedAt(5, 90)
            && !isWatchedAt(-60, -90), "the view turns with the camera");
        for (int limb = 0; limb < 20; ++limb) AddBall(doll, 3);
        Check.That(isWatchedAt(5, -90), "its own colliders do not hide it");
        Collider wall = Thing<Collider>(At(-4, 0), ball => ball.Radius = 3);
        Check.That(!isWatchedAt(5, -90), "the collider hides it");
        wall.gameObject.layer = 2;
        Check.That(isWatchedAt(5, -90), "Ignore Raycast does not");
    });

    public static void AGuardSeesPastAnotherActorUnlessThatBlocksSight()
    {
        foreach (bool is3D in new[] { true, false })
        {
            Play(() =>
            {
                World(Cook(Walkers + "level: {size: [20, 20]}"), w =>
                    w.level = is3D ? LevelSource.NavMesh : LevelSource.Pack);
                Func<float, Vector3> at = x => is3D ? At(x, 5) : new Vector3(x, -5, 0);
                SkulkActor behind = Actor("walker", at(2)), ahead = Actor("flea", at(5), set: a => AddBall(a, 2.5f));
                ahead.gameObject.AddComponent<Collider2D>();
                Actor("prey", at(9));
                Player.Run(0.3f);
                Check.That(behind.Info.Sees, "it sees past the other");
                ahead.blocksSight = true;
                Player.Run(0.3f);
                Check.That(!behind.Info.Sees, "a barricade hides the prey");
            });
        }
    }

    public static void ACharactersColliderOnItsParentDoesNotHideIt()
    {
        foreach (bool hasController in new[] { true, false })
        {
            Play(() =>
            {
                World(Cook(Walkers));
                SkulkActor guard = Actor("walker", At(0, 0));
                Collider root = hasController
                    ? (Collider)Thing<CharacterController>(At(6, 0)) : Thing<CapsuleCollider>(At(6, 0));
                root.Radius = 3;
                SkulkActor prey = Actor("prey", At(6, 0));
                prey.transform.parent = root.transform;
                Player.Run(0.3f);
                Check.That(guard.Info.Sees, "it is seen");
                root.transform.parent = Thing<Collider>(At(6, 0), hut => hut.Radius = 3).transform;
                Player.Run(0.3f);
                Check.That(!guard.Info.Sees, "a hut that it is part of hides it");
            });
        }
    }

    public static void AShotIsShownAndHitsAnActorWhoseColliderIsWideButNotThroughAWall() => Play(() =>
    {
        GameObject bolt = Player.Prefab(() => Thing<MeshFilter>(default).gameObject);
        bolt.AddComponent<Collider>();
        World(Cook("kinds: {doll: {health: 9}, archer: {team: players, "
            + "strikes: {bolt: {range: 20, projectile: {speed: 20}}}}}"),
            w => w.projectiles = new[] { new ProjectilePrefab { strike = "bolt", prefab = bolt } });
        SkulkActor archer = Actor("archer", At(0, 0)), doll = Actor("doll", At(8, 0), set: a => AddBall(a, 3));
        archer.Strike("bolt", doll);
        Player.Run(0.2f);
        Transform shown = UnityEngine.Object.Find<MeshFilter>(false).Single().transform;
        Check.Near(shown.position.x, 4, 1);
        CheckNear(shown.forward, At(1, 0), 0.1f);
        Player.Run(1);
        Check.That(doll.Info.Health == 8 && shown == null, "it has hit, and is gone");
        Thing<Collider>(At(4, 0)).Radius = 3;
        archer.Strike("bolt", At(8, 0));
        archer.Push(At(0, 2));
        Player.Run(1);
        Check.Equal(doll.Info.Health, 8f);
        Check.Near(archer.transform.position.z, 2, 0.05f);
    });

    public static void ADirectorGetsNoObject() => Play(() =>
    {
        SkulkWorld world = World(
            Cook("kinds: {fate: {body: none, brain: [{emit: omen}, idle]}}\nactors: [{name: fate, kind: fate}]"),
            w => w.prefabs = new[] { Prefab("fate") });
        int omens = 0;
        world.Happened += e => omens += e.Name == "omen" ? 1 : 0;
        Player.Run(0.2f);
        Check.That(omens == 1 && world.ActorOf(world.World.Find("fate")) == null, "it runs without one");
    });

    public static void ActionsComeAsEventsWhateverAnotherListenerThrows() => Play(() =>
    {
        World(Cook(Smiths)).Happened += e => throw new TimeoutException();
        SkulkActor smith = Actor("smith", At(0, 0));
        var heard = new List<string>();
        Ticket ticket = default;
        smith.Called += e => throw new TimeoutException();
        smith.Called += e => ticket = e.Ticket;
        smith.Called += e => heard.Add($"{e.Name} {e["power"].Number}");
        smith.Cancelled += e => heard.Add(e.Ticket == ticket ? "cancel" : "another");
        smith.Happened += e => heard.AddRange(new[] { e.Name }.Where(_ => e.Type == SkulkEventType.Emit));
        foreach (bool isTired in new[] { false, true, false })
        {
            smith.SetVar("tired", isTired);
            Player.Run(0.3f);
        }
        smith.Finish(ticket);
        Player.Run(0.1f);
        Check.Equal(string.Join(", ", heard), "swing 3, cancel, swing 3, struck");
        string[] logged = Debug.Take();
        Check.That(logged.Length > 0 && logged.All(entry => entry.Contains("TimeoutException")), "the fault is logged");
    });

    public static void AHandlerThatThrowsCostsNobodyAnEvent() => Play(() =>
    {
        SkulkWorld world = World(Cook(Smiths));
        world.World.SetHandler("swing", (_, call) => throw new TimeoutException());
        int failures = 0;
        Actor("smith", At(0, 0)).Happened += e => failures += e.Outcome == Outcome.Failure ? 1 : 0;
        Player.Run(0.5f);
        Check.Equal((failures, Debug.Take().Length), (1, 1));
    });

    public static void StartValuesSquadsGlobalsAndAwarenessComeFromTheComponents() => Play(() =>
    {
        SkulkWorld world = World(Cook(@"
globals: {alarm: false, rally: {type: point}}
squads: {watch: {}}
kinds:
  thief: {team: players}
  sentry:
    vars: {level: 1, brave: false, motto: none, post: {type: point}, route: {type: points}, friend: {type: actor}}
    health: 10 * level
    sight: {range: 9, notice: 2}
    brain: {priority: [{while: alarm, move_to: rally}, idle]}"));
        SkulkActor first = Actor("sentry", At(0, 0)), second = Actor("sentry", At(0, 3)),
            thief = Actor("thief", At(5, 0));
        first.squad = second.squad = "watch";
        second.vars = new[] { new StartValue { name = "friend", place = first.transform } };
        first.vars = new[]
        {
            new StartValue { name = "level", value = "2.5" }, new StartValue { name = "brave", value = "true" },
            new StartValue { name = "motto", value = "halt" },
                new StartValue { name = "post", place = thief.transform },
            new StartValue { name = "route", place = Route(At(1, 2), At(3, 4)) },
            new StartValue { name = "friend", place = second.transform },
        };
        Player.Run(1);
        Check.Equal((first.Info.MaxHealth, first.Var("brave").Boolean, first.Var("motto").Text), (25f, true, "halt"));
        Check.Equal((first.Var("post").Point, first.Var("route").Points.ToArray()[1]),
            (new Vec3(5, 0, 0), new Vec3(3, 0, 4)));
        Check.Equal((first.Var("friend").Actor, second.Var("friend").Actor), (second.Id, first.Id));
        Check.That(!first.SquadId.IsNull && first.SquadId == second.SquadId, "they are in one squad");
        Check.Near(first.Awareness(thief), 0.5f, 0.15f);
        world.SetGlobal("rally", At(-6, 0));
        world.SetGlobal("alarm", true);
        second.Steer(At(0, 2));
        CheckArrives(first, At(-6, 0));
        Check.That(world.Global("alarm").Boolean && second.transform.position.z > 5, "the other was steered");
    });

    public static void TheGuidesScriptRuns() => Play(() =>
    {
        World(Cook(@"
actions: {shout: {params: {seconds: 0.5}}}
kinds:
  player: {team: players}
  crier: {sight: 9, strikes: {punch: {damage: 4, range: 3}}, brain: [{call: shout}, {strike: punch}, idle]}"));
        Actor("player", At(0, 2));
        Actor("crier", At(0, 0), set: a => a.gameObject.AddComponent<Crier>());
        Player.Run(0.4f);
        CheckConsole();
        Player.Run(1.5f);
        CheckConsole("Hear ye!", "crier hits player for 4");
    });

    public static void AnInspectionThatCannotBeWrittenIsLoggedOnce() => Play(() =>
    {
        string folder = System.IO.Path.Combine(System.IO.Path.GetTempPath(), "skulk " + Guid.NewGuid());
        World(Cook("kinds: {a: {}}"), world => world.inspectFolder = folder);
        Check.OnAFullDisk(() => Player.Run(2));
        CheckConsole("cannot write " + folder);
        System.IO.Directory.Delete(folder, true);
    });

    public static void AFrameBetweenScansMakesNoGarbage() => Play(() =>
    {
        World(Starter, w => w.scanInterval = 0);
        SkulkActor hero = Actor("player", At(0, 3), Movement.Game);
        int hits = 0, frame = 0;
        SkulkActor guard = Actor("guard", At(0, 0), set: a => AddAnimator(a, "punch", "Speed"));
        guard.Happened += e => hits += e.Type == SkulkEventType.Hit ? 1 : 0;
        Actor("physics_guard", At(1, 0), Movement.CharacterController);
        Actor("physics_guard", At(2, 0), Movement.Rigidbody, a => a.GetComponent<Rigidbody>().isKinematic = true);
        Thing<UnityEngine.AI.NavMeshObstacle>(At(9, 9));
        Check.MakesNoGarbage(1000, () =>
        {
            hero.transform.position = At(0, 3 + ++frame / 250 % 2 * 2);
            guard.Signal("nothing", hero);
            Player.Frame();
        });
        Check.That(hits > 10, "the frames had events");
    });
}
