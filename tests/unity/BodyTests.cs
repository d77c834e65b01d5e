// How objects move, and are moved by the game.
using System;
using Skulk;
using UnityEngine;
using UnityEngine.AI;
using static Stage;
using Object = UnityEngine.Object;

static class BodyTests
{
    const string Homebodies = @"
kinds:
  dog: {health: 9, brain: [{wait: 0.5}, {move_to: home}]}
  heavy: {extends: dog, body: {by: host}}
";

    static readonly Movement[] in3D = { Movement.Transform, Movement.CharacterController, Movement.Rigidbody };

    static void MakeKinematic(SkulkActor actor)
    {
        if (actor.TryGetComponent(out Rigidbody body)) body.isKinematic = true;
        if (actor.TryGetComponent(out Rigidbody2D flat)) flat.bodyType = RigidbodyType2D.Kinematic;
    }

    public static void APositionThatIsSetAfterInstantiateOrAPoolsGetIsItsHome()
    {
        foreach (Movement movement in in3D)
        {
            Play(() =>
            {
                // The prefab's own place is off the floor.
                Bake(new Patch(10, 10, 40, 40));
                World(Cook(Homebodies));
                SkulkActor dog = Object.Instantiate(Prefab(movement == Movement.Transform ? "dog" : "heavy", movement));
                foreach (Vector3 place in new[] { At(15, 15), At(30, 20) })
                {
                    dog.gameObject.SetActive(true);
                    Check.That(dog.SetHealth(4), "a call is kept until it joins");
                    dog.transform.position = place;
                    Player.Run(2);
                    CheckNear(dog.transform.position, place, 0.05f);
                    Check.Equal(dog.Info.Health, 4f);
                    dog.gameObject.SetActive(false);
                }
            });
        }
    }

    public static void APositionThatIsSetLaterIsKept()
    {
        foreach (Movement movement in in3D)
        {
            foreach (Action<SkulkActor> set in new Action<SkulkActor>[] { null, MakeKinematic })
            {
                Play(() =>
                {
                    World(Cook(Walkers));
                    SkulkActor actor =
                        Actor(movement == Movement.Transform ? "walker" : "pushed", At(0, 0), movement, set);
                    actor.SetVar("goal", At(15, 0));
                    // Some frames have a step of physics, and some have none.
                    Time.unscaledDeltaTime = 1f / 120;
                    for (int round = 1; round < 6; ++round)
                    {
                        Player.Run(0.1f);
                        actor.transform.position = At(-3 * round, 8);
                        Player.Run(0.04f);
                        CheckNear(actor.transform.position, At(-3 * round, 8), 0.3f);
                    }
                    CheckArrives(actor, At(15, 0));
                });
            }
        }
    }

    public static void RootMotionDoesNotHoldBackATransformThatSkulkMoves() => Play(() =>
    {
        World(Cook(Walkers));
        SkulkActor actor = Actor("walker", At(0, 0));
        actor.SetVar("goal", At(7, 0));
        for (int frame = 0; frame < 150; ++frame)
        {
            actor.transform.position += At(0, 0.05f);
            Player.Frame();
        }
        CheckNear(actor.transform.position, At(7, 0), 0.3f);
    });

    public static void AKinematicBodyWalksAndKeepsToTheGround() => Play(() =>
    {
        Bake(new Patch(-20, -20, 20, 20, 0, (x, z) => x / 4));
        World(Cook(Walkers));
        SkulkActor actor = Actor("pushed", At(0, 0), Movement.Rigidbody, MakeKinematic);
        actor.SetVar("goal", new Vector3(12, 3, 0));
        CheckArrives(actor, new Vector3(12, 3, 0), 5);
    });

    public static void A2DBodyWalksUnlessItIsStatic() => Play(() =>
    {
        BareWorld(Cook(Walkers + "level: {size: [20, 20]}"), w => w.level = LevelSource.Pack);
        SkulkActor actor = Actor("pushed", new Vector3(2, -2, 0), Movement.Rigidbody2D, MakeKinematic);
        actor.SetVar("goal", new Vector3(6, -2, 0));
        actor.GetComponent<Rigidbody2D>().bodyType = RigidbodyType2D.Static;
        Player.Run(0.5f);
        MakeKinematic(actor);
        CheckArrives(actor, new Vector3(6, -2, 0));
    });

    public static void ABodyStopsWhenItOrItsWorldIsDisabledOrGone()
    {
        Action<SkulkWorld, SkulkActor>[] ends =
        {
            (world, actor) => actor.enabled = false, (world, actor) => world.enabled = false,
            (world, actor) => Object.DestroyImmediate(world.gameObject), (world, actor) =>
                actor.movement = Movement.Game,
            (world, actor) => world.timeScale = 0,
        };
        foreach (Movement movement in new[] { Movement.Rigidbody, Movement.Rigidbody2D })
        {
            foreach (Action<SkulkWorld, SkulkActor> end in ends)
            {
                Play(() =>
                {
                    bool is3D = movement == Movement.Rigidbody;
                    SkulkWorld world = World(Cook(Walkers + "level: {size: [20, 20]}"), w =>
                        w.level = is3D ? w.level : LevelSource.Pack);
                    SkulkActor actor = Actor("pushed", new Vector3(2, is3D ? 0 : -2, 0), movement);
                    actor.SetVar("goal", actor.transform.position + At(15, 0));
                    Player.Run(1);
                    end(world, actor);
                    Player.Frame();
                    Vector3 stopped = actor.transform.position;
                    Player.Run(1);
                    Check.That(stopped.x > 4 && actor.transform.position == stopped, "it has walked, and then stood");
                });
            }
        }
    }

    public static void ABodyThatFallsOffTheLevelIsPutBack() => Play(() =>
    {
        World(Cook("kinds: {ball: {body: {by: host}}}"));
        SkulkActor ball = Actor("ball", At(0, 0), Movement.Rigidbody);
        Player.Frame();
        ball.transform.position = new Vector3(25, -30, 3);
        ball.GetComponent<Rigidbody>().Moving = new Vector3(0, -50, 0);
        Player.Run(0.2f);
        CheckNear(ball.transform.position, At(20, 3), 0.1f);
    });

    public static void WhatFallsForEverOrLosesItsRigidbodyStopsNobody() => Play(() =>
    {
        SkulkWorld world = World(Cook(Walkers));
        SkulkActor faller = Actor("pushed", At(5, 5), Movement.Game),
            ragdoll = Actor("pushed", At(9, 9), Movement.Rigidbody);
        SkulkActor thrown = Actor("walker", At(-5, 5)), walker = Actor("walker", At(0, 0));
        NavMeshObstacle crate = Thing<NavMeshObstacle>(At(-9, -9));
        walker.SetVar("goal", At(12, 0));
        Player.Frame();
        ActorId id = faller.Id;
        faller.transform.position = thrown.transform.position = crate.transform.position = new Vector3(5, -1e9f, 5);
        Object.Destroy(ragdoll.GetComponent<Rigidbody>());
        world.Noise(faller.transform.position, 5, faller);
        CheckArrives(walker, At(12, 0));
        faller.transform.position = At(1, 1);
        Player.Frame();
        Check.Equal((faller.Id, faller.Info.Pose.Position), (id, new Vec3(1, 0, 1)));
    });

    public static void EveryBodyJumpsAGap()
    {
        foreach (Movement movement in in3D)
        {
            Play(() =>
            {
                Bake(new Patch(0, 0, 5, 5), new Patch(7.5f, 0, 15, 5));
                World(Cook(Walkers + "  toad: {extends: frog, body: {by: host}}"), w => w.edgeIsWall = false);
                SkulkActor frog = Actor(movement == Movement.Transform ? "frog" : "toad", At(1, 2), movement);
                frog.SetVar("goal", At(12, 2));
                RunUntil(() => frog.transform.position.y > 0.3f, $"it is in the air by {movement}");
                CheckArrives(frog, At(12, 2));
            });
        }
    }
}
