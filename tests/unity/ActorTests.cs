using System;
using System.Collections.Generic;
using System.Linq;
using Skulk;
using UnityEngine;
using UnityEngine.AI;
using static Stage;

static class ActorTests
{
    const string Smiths = @"
actions: {swing: {params: {power: 1}}}
kinds:
  smith:
    health: 5
    vars: {tired: false}
    brain: {priority: [{do: idle, while: tired}, [{call: swing, with: {power: 3}}, {emit: struck}, idle]]}
";

    static string Refusal(Action set) => Check.Throws<Exception>(set).Message;

    static Animator AddAnimator(SkulkActor actor, params string[] parameters)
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

    public static void TheStartersGuardCatchesThePlayerHoweverItIsMoved()
    {
        foreach (Movement movement in new[] { Movement.Transform, Movement.CharacterController, Movement.Rigidbody })
        {
            using (var player = new Player())
            {
                World(Starter);
                Animator animator = null;
                SkulkActor hero =
                    Actor("player", At(3, 7), Movement.Game, a => a.gameObject.AddComponent<Collider>().Radius = 2);
                string kind = movement == Movement.Transform ? "guard" : "physics_guard";
                SkulkActor guard = Actor(kind, new Vector3(0, 1, 0), movement, a =>
                {
                    a.baseOffset = 1;
                    animator = AddAnimator(a, "alert", "punch", "Speed");
                });
                float damage = 0;
                guard.Happened += e => damage += e.Type == SkulkEventType.Hit && e.Other == hero.Id ? e.Amount : 0;
                player.Run(1);
                Check.Near(animator["Speed"], 4, 1.7f);
                player.Run(2);
                Check.That(damage >= 10 && animator["alert"] == 1 && animator["punch"] == 1,
                    $"it strikes by {movement}");
                Vector3 way = At(3, 7).normalized;
                CheckNear(guard.transform.forward, way, 0.05f);
                CheckNear(guard.transform.position, At(3, 7) - way * 1.3f + new Vector3(0, 1, 0), 0.4f);
                Check.Near(guard.transform.position.y, movement == Movement.Transform ? 1 + NavMesh.Detail : 1, 0.001f);
            }
        }
    }

    public static void AColliderStopsSightAndThePlayersEyesAreFollowed()
    {
        using (var player = new Player())
        {
            World(Cook("kinds: {player: {team: players, body: {by: host}, sight: {range: 20, fov: 60}}, doll: {}}"));
            Transform camera = Thing<Transform>(default);
            SkulkActor hero = Actor("player", At(0, 0), Movement.Game, a => a.eyes = camera);
            SkulkActor doll = Actor("doll", At(-8, 0));
            Func<float, float, bool> isWatchedAt = (pitch, yaw) =>
            {
                camera.rotation = Quaternion.Euler(pitch, yaw, 0);
                player.Run(0.3f);
                return doll.Info.Watched && hero.Info.Sees;
            };
            Check.That(isWatchedAt(5, -90) && !isWatchedAt(5, 90) && !isWatchedAt(-60, -90),
                "the view turns with the camera");
            for (int limb = 0; limb < 20; ++limb) doll.gameObject.AddComponent<Collider>().Radius = 3;
            Check.That(isWatchedAt(5, -90), "its own colliders do not hide it");
            Thing<Collider>(At(-4, 0)).Radius = 3;
            Check.That(!isWatchedAt(5, -90), "the collider hides it");
        }
    }

    public static void AShotHitsAnActorWhoseColliderIsWiderThanItsBodyButNotThroughAWall()
    {
        using (var player = new Player())
        {
            World(Cook("kinds: {doll: {health: 9}, archer: {team: players, "
                + "strikes: {bolt: {range: 20, projectile: {speed: 20}}}}}"));
            SkulkActor archer = Actor("archer", At(0, 0));
            SkulkActor doll = Actor("doll", At(8, 0), set: a => a.gameObject.AddComponent<Collider>().Radius = 3);
            archer.Strike("bolt", doll);
            player.Run(1);
            Check.Equal(doll.Info.Health, 8f);
            Thing<Collider>(At(4, 0)).Radius = 3;
            archer.Strike("bolt", At(8, 0));
            archer.Push(At(0, 2));
            player.Run(1);
            Check.Equal(doll.Info.Health, 8f);
            Check.Near(archer.transform.position.z, 2, 0.05f);
        }
    }

    public static void ADirectorGetsNoObject()
    {
        using (var player = new Player())
        {
            SkulkWorld world = World(
                Cook("kinds: {fate: {body: none, brain: [{emit: omen}, idle]}}\nactors: [{name: fate, kind: fate}]"),
                w => w.prefabs = new[] { Prefab("fate") });
            int omens = 0;
            world.Happened += e => omens += e.Name == "omen" ? 1 : 0;
            player.Run(0.2f);
            Check.That(omens == 1 && world.ActorOf(world.World.Find("fate")) == null, "it runs without one");
        }
    }

    public static void ActionsComeAsEventsWhateverAnotherListenerThrows()
    {
        using (var player = new Player())
        {
            World(Cook(Smiths)).Happened += e => throw new TimeoutException();
            SkulkActor smith = Actor("smith", At(0, 0));
            var heard = new List<string>();
            Ticket ticket = default;
            smith.Called += e => throw new TimeoutException();
            smith.Called += e => { ticket = e.Ticket; heard.Add($"{e.Name} {e["power"].Number}"); };
            smith.Cancelled += e => heard.Add(e.Ticket == ticket ? "cancel" : "another");
            smith.Happened += e => { if (e.Type == SkulkEventType.Emit) heard.Add(e.Name); };
            foreach (bool isTired in new[] { false, true, false })
            {
                smith.SetVar("tired", isTired);
                player.Run(0.3f);
            }
            smith.Finish(ticket);
            player.Run(0.1f);
            Check.Equal(string.Join(", ", heard), "swing 3, cancel, swing 3, struck");
            Check.That(Debug.Logged.Count > 0 && Debug.Logged.All(fault => fault is TimeoutException),
                "the fault is logged");
        }
    }

    public static void ObjectsAndActorsComeAndGoTogether()
    {
        using (var player = new Player())
        {
            byte[] pack = Cook(Smiths + "spawners: [{kind: smith, at: [5, 0, 5], waves: [2], interval: 0.1}]");
            SkulkWorld world = World(pack, w => w.prefabs = new[] { Prefab("smith") });
            Func<int> objects = () => Player.Active.Count - 1;
            byte[] empty = world.World.Save();
            player.Run(0.5f);
            Check.Equal(objects(), 2);
            byte[] full = world.World.Save();

            SkulkActor first = world.ActorOf(world.World.Poses.ToArray()[0].Actor);
            Check.That(first.Damage(5), "it is hurt");
            player.Run(0.1f);
            Check.That(objects() == 1 && !first.Damage(5), "the dead are destroyed");

            Actor("smith", At(0, 0)).gameObject.SetActive(false);
            player.Run(0.1f);
            Check.Equal((objects(), world.World.Poses.Length), (1, 1));

            world.timeScale = 0;
            foreach (byte[] save in new[] { full, empty })
            {
                world.World.Load(save);
                player.Run(0.1f);
                Check.Equal(objects(), world.World.Poses.Length);
            }
            Check.Equal(objects(), 0);
        }
    }

    public static void AnObjectCanBeOneOfTheScenesActors()
    {
        using (var player = new Player())
        {
            SkulkWorld world = World(Cook(@"
kinds: {hero: {body: {by: host}}, dog: {brain: {chase: {who: player, stop_at: 1}}}}
actors: [{name: player, kind: hero, at: [0, 0, 0]}]"));
            SkulkActor hero = Actor("", At(9, 9), Movement.Game, a => a.actorName = "player");
            SkulkActor dog = Actor("dog", At(0, 9));
            player.Run(4);
            CheckNear(dog.transform.position, At(8, 9), 0.3f);
            hero.gameObject.SetActive(false);
            hero.gameObject.SetActive(true);
            Check.Equal(hero.Id, world.World.Find("player"));
        }
    }

    public static void ABodyThatFallsOffTheLevelIsPutBack()
    {
        using (var player = new Player())
        {
            World(Cook("kinds: {ball: {body: {by: host}}}"));
            SkulkActor ball = Actor("ball", At(0, 0), Movement.Rigidbody);
            ball.transform.position = new Vector3(25, -30, 3);
            player.Run(0.1f);
            CheckNear(ball.transform.position, At(20, 3), 0.1f);
        }
    }

    public static void AnInspectionThatCannotBeWrittenIsLoggedOnce()
    {
        string folder = System.IO.Path.Combine(System.IO.Path.GetTempPath(), "skulk " + Guid.NewGuid());
        using (var player = new Player())
        {
            Stage.World(Stage.Cook("kinds: {a: {}}"), world => world.inspectFolder = folder);
            Check.OnAFullDisk(() => player.Run(2));
            Check.Equal(Debug.Logged.Count, 1);
            Check.Contains(Debug.Logged[0].Message, "cannot write " + folder);
        }
        System.IO.Directory.Delete(folder, true);
    }

    public static void EachMistakeInTheInspectorIsNamed()
    {
        using (var player = new Player())
        {
            Check.Contains(Refusal(() => Actor("guard", At(0, 0))), "needs a Skulk World");
            SkulkWorld world = World(Starter);
            Check.Contains(Refusal(() => World(Starter, w => w.pack = null)), "Set Pack");
            Check.Contains(Refusal(() => World(Starter, w => NavMesh.Baked.indices = new int[0])), "Bake one");
            Check.Contains(Refusal(() => World(Starter, w => w.level = LevelSource.Tilemap)), "Set Floor or Walls");
            Check.Contains(Refusal(() => Actor("gaurd", At(0, 0))), "no kind 'gaurd'");
            Check.Contains(Refusal(() => Actor("guard", At(0, 0), Movement.Rigidbody)), "by: host");
            Check.Contains(Refusal(() => Actor("guard", At(0, 0), set: a => a.movement = Movement.Rigidbody)),
                "has no Rigidbody");
            player.Run(0.1f);
            Check.Equal(world.World.Poses.Length, 0);
        }
    }

    public static void ASteadyFrameMakesNoGarbage()
    {
        using (var player = new Player())
        {
            World(Starter);
            SkulkActor hero = Actor("player", At(0, 3), Movement.Game);
            int hits = 0, frame = 0;
            SkulkActor guard = Actor("guard", At(0, 0), set: a => AddAnimator(a, "punch", "Speed"));
            guard.Happened += e => hits += e.Type == SkulkEventType.Hit ? 1 : 0;
            Actor("physics_guard", At(1, 0), Movement.CharacterController);
            Check.MakesNoGarbage(1000, () =>
            {
                hero.transform.position = At(0, 3 + ++frame / 250 % 2 * 2);
                player.Run(0.02f);
            });
            Check.That(hits > 10, "the frames had events");
        }
    }
}
