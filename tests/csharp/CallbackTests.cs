// The game's code inside a step or a drawing.
using System;
using System.Linq;
using System.Threading.Tasks;
using Skulk;

static class CallbackTests
{
    const string Crowd = @"
skulk: 1
level: {size: [80, 80]}
kinds: {walker: {brain: {roam: {radius: 30}}}}
actors: [{kind: walker, at: [40, 40], count: 3000, scatter: 38}]
";

    public static void LentThreadsChangeNothingEvenIfTheyFail()
    {
        int widest = 0;
        var pool = new Jobs((count, job) =>
        {
            widest = Math.Max(widest, count);
            Parallel.For(0, count, job);
        });
        var broken = new Jobs((count, job) => throw new TimeoutException());
        using (Pack pack = Author.LoadSceneText(Crowd))
        using (var alone = new World(pack))
        using (var helped = new World(pack, new WorldDef { Threads = 3, Jobs = pool }))
        using (var letDown = new World(pack, new WorldDef { Threads = 3, Jobs = broken }))
        {
            alone.Run(20);
            helped.Run(20);
            for (int tick = 0; tick < 20; ++tick) Check.Throws<TimeoutException>(letDown.Step);
            Check.That(widest > 1, "the game's threads were used");
            Check.Equal(helped.Hash(), alone.Hash());
            Check.Equal(letDown.Hash(), alone.Hash());
        }
    }

    public static void LentThreadsMakeNoGarbage()
    {
        var backwards = new Jobs((count, job) =>
        {
            while (count > 0) job(--count);
        });
        using (Pack pack = Author.LoadSceneText(Crowd))
        using (var world = new World(pack, new WorldDef { Threads = 2, Jobs = backwards }))
        {
            Check.MakesNoGarbage(30, world.Step);
        }
    }

    public static void AHandlerSurvivesACollectionAndRunsUntilItHasAnOutcome()
    {
        using (World world = Keep.Open())
        {
            int calls = 0;
            world.SetHandler("swing", (inner, call) =>
            {
                GC.Collect();
                inner.Damage(inner.Find("hero"), call["power"].Number, call.Actor);
                return ++calls < 3 ? Outcome.None : Outcome.Success;
            });
            Check.Equal(world.RunUntil(SkulkEventType.Emit).Name, "swung");
            Check.Equal(world.Info(world.Find("hero")).Health, 50000f - 3 * 2);
            world.SetHandler("swing", null);
            world.Run(60);
            Check.Equal(calls, 3);
        }
    }

    public static void WhatAHandlerThrowsComesOutOfTheStepAndFailsTheAction()
    {
        using (World world = Keep.Open())
        {
            world.SetHandler("swing", (inner, call) => throw new TimeoutException());
            Check.Throws<TimeoutException>(() => world.Run(600));
            Check.That(world.Events.ToArray().Any(e => e.Name == "swing" && e.Outcome == Outcome.Failure), "it failed");
            world.SetHandler("swing", null);
            world.Step();
        }
    }

    public static void AWorldMayBeDisposedOfByItsOwnHandler()
    {
        World world = Keep.Open();
        world.SetHandler("swing", (inner, call) =>
        {
            inner.Dispose();
            return Outcome.Success;
        });
        Check.Throws<ObjectDisposedException>(() => world.Run(600));
    }

    public static void DrawingGivesShapesAndLabels()
    {
        using (World world = Keep.Open())
        {
            var canvas = new Canvas();
            world.Draw(canvas, Overlay.Mesh | Overlay.Labels, world.Find("Zoë"));
            Check.Contains(canvas.Labels.Single(), "Zoë");
            Check.Near(canvas.Corners.Max(corner => corner.X), 19.6f, 0.01f);
            Check.Near(canvas.Corners.Max(corner => corner.Y), 9.6f, 0.01f);
            Check.That(canvas.Fill.A > 0 && canvas.Fill.B > canvas.Fill.R, "the mesh is blue");
        }
    }
}
