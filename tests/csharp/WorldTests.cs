using System;
using System.Linq;
using Skulk;

static class WorldTests
{
    public static void AnActionComesWithItsArgumentsAndEndsByTicket()
    {
        using (World world = Keep.Open())
        {
            SkulkEvent call = world.RunUntil(SkulkEventType.Call);
            Check.Equal(world.Name(call.Actor), "Zoë");
            Check.Equal(call["power"].Number, 2f);
            Check.Equal(call["way"].Points.ToArray()[1], new Vec3(3, 4));
            Check.Equal(world.Info(call.Actor).Action, "swing");
            world.Finish(call.Ticket);
            world.Finish(call.Ticket, false);
            SkulkEvent swung = world.RunUntil(SkulkEventType.Emit);
            Check.Equal(swung.Other, world.Find("hero"));
            Check.Equal(swung.Tick, call.Tick + 1);
        }
    }

    public static void VariablesOfEveryTypeGoThereAndBack()
    {
        using (World world = Keep.Open())
        {
            ActorId guard = world.Find("Zoë"), hero = world.Find("hero");
            world.SetVar(guard, "rage", 7);
            world.SetVar(guard, "awake", true);
            world.SetVar(guard, "mood", "señal");
            world.SetVar(guard, "post", new Vec3(1, 2));
            world.SetVar(guard, "route", new[] { new Vec3(5, 6) });
            world.SetVar(guard, "friend", hero);
            Check.Equal(world.Var(guard, "rage").Number, 7f);
            Check.Equal(world.Var(guard, "awake").Boolean, true);
            Check.Equal(world.Var(guard, "mood").Text, "señal");
            Check.Equal(world.Var(guard, "post").Point, new Vec3(1, 2));
            Check.Equal(world.Var(guard, "route").Points.ToArray().Single(), new Vec3(5, 6));
            Check.Equal(world.Var(guard, "friend").Actor, hero);
        }
    }

    public static void GlobalsGoThereAndBack()
    {
        using (World world = Keep.Open())
        using (Pack pack = world.GetPack())
        {
            world.SetGlobal("password", "señal");
            Check.Equal(world.Global("password").Text, "señal");
            Check.Equal(Check.Throws<SkulkException>(() => world.Global("rage")).Code, ErrorCode.UnknownName);
            Check.Equal(pack.Info().Globals.Single().Name, "password");
        }
    }

    public static void ASpawnTakesStartValues()
    {
        using (World world = Keep.Open())
        {
            var wrong = new[] { new NamedValue("rage", "much") };
            Check.Throws<SkulkException>(() => world.Spawn("guard", new Vec3(15, 8), vars: wrong));
            ActorId guard = world.Spawn("guard", new Vec3(15, 8), vars: new[]
            {
                new NamedValue("rage", 7), new NamedValue("mood", "señal"),
                new NamedValue("route", new[] { new Vec3(5, 6) }),
            });
            Check.Equal(world.Var(guard, "rage").Number, 7f);
            Check.Equal(world.Var(guard, "mood").Text, "señal");
            Check.Equal(world.Var(guard, "route").Points.ToArray().Single(), new Vec3(5, 6));
        }
    }

    public static void AwarenessAndRaysCanBeRead()
    {
        using (World world = Keep.Open())
        {
            world.RunUntil(SkulkEventType.Seen);
            Check.Equal(world.Awareness(world.Find("Zoë")), 1f);
            Check.Equal(world.Raycast(new Vec3(10, 5), new Vec3(19, 5)).Hit, false);
            world.SetGate("door", false);
            SkulkRayHit hit = world.Raycast(new Vec3(10, 5), new Vec3(19, 5));
            Check.Equal(hit.Hit, true);
            Check.Near(hit.Position.X, 17, 0.01f);
            Check.Near(hit.Distance, 7, 0.01f);
        }
    }

    public static void HostCallsTakeEffect()
    {
        using (World world = Keep.Open())
        {
            ActorId hero = world.Find("hero"), guard = world.Spawn("guard", new Vec3(15, 8), facing: 90, scale: 2);
            Check.Equal(world.Info(guard).Radius, 0.8f);
            world.Teleport(guard, world.Mark("well"));
            world.SetView(guard, 270);
            world.SetHealth(guard, 4);
            world.SetTarget(guard, hero);
            ActorInfo info = world.Info(guard);
            Check.Equal((info.Pose.Position, info.Pose.Facing, info.Health, info.Target),
                (new Vec3(5, 6), 270f, 4f, hero));

            world.Steer(guard, new Vec3(2, 0));
            world.Run(30);
            Check.Near(world.Info(guard).Pose.Velocity.X, 2, 0.01f);
            Check.That(world.Info(guard).Pose.Moving, "it walks");
            world.Steer(guard, null);
            world.Signal(guard, "alarm", hero);
            Check.Equal(world.RunUntil(SkulkEventType.Emit).Name, "señal");
            world.Noise(new Vec3(9, 9), 20);
            Check.Equal(world.RunUntil(SkulkEventType.Heard).Position, new Vec3(9, 9));
            world.Damage(guard, 4, hero);
            Check.Equal(world.RunUntil(SkulkEventType.Died).Other, hero);
        }
    }

    public static void SignalsAndTextsThatTheSceneLacksAreTaken()
    {
        using (World world = Keep.Open())
        {
            ActorId guard = world.Find("Zoë");
            Check.That(world.Signal(guard, "stunned") && world.SetVar(guard, "mood", "böse"), "both calls reach it");
            world.Step();
            Check.Equal(world.Var(guard, "mood").Text, "böse");
        }
    }

    public static void TheFocusIsState()
    {
        using (World world = Keep.Open())
        {
            ulong before = world.Hash();
            world.SetFocus(new[] { new Vec3(2, 5) });
            Check.That(world.Hash() != before, "the focus is kept");
            world.SetFocus(Array.Empty<Vec3>());
            Check.Equal(world.Hash(), before);
        }
    }

    public static void GatesAndDiscsChangePaths()
    {
        using (World world = Keep.Open())
        {
            Vec3 from = new Vec3(2, 5), to = new Vec3(19, 5);
            DiscId disc = world.AddDisc(new Vec3(8, 5), 1);
            Check.That(world.Path("guard", from, to).Length > 2, "the path bends");
            Check.That(world.RemoveDisc(disc) && !world.RemoveDisc(disc), "a disc goes once");
            Check.Equal(world.Path("guard", from, to).Length, 2);
            world.SetGate("door", false);
            Check.Equal(world.Path("guard", from, to).Length, 0);
            Check.Near(world.Nearest("guard", new Vec3(-5, 5)).X, 0.4f, 0.01f);
        }
    }

    public static void TheGamesAnswersDecideWhatIsSeen()
    {
        using (World world = Keep.Open())
        {
            foreach (bool isClear in new[] { false, true })
            {
                for (int due = world.AddTime(0.2f); due > 0; --due)
                {
                    world.EndStep(Enumerable.Repeat(isClear, world.BeginStep().Length).ToArray());
                }
                Check.Equal(world.Info(world.Find("Zoë")).Sees, isClear);
            }
        }
    }

    public static void WhatAGameExpectsIsFalseAndAMistakeIsThrown()
    {
        using (World world = Keep.Open())
        {
            Check.That(world.TrySpawn("guard", new Vec3(5, 5), out ActorId second), "the pool has room");
            Check.That(!world.TrySpawn("guard", new Vec3(6, 5), out _), "the pool is empty");
            Check.That(world.Despawn(second) && !world.Despawn(second), "it goes once");
            Check.That(!world.Damage(second, 1) && !world.TryInfo(second, out _), "it is gone");
            Check.That(!world.TryFind("nobody", out _), "there is no such actor");

            var unknown = Check.Throws<SkulkException>(() => world.Spawn("drägon", new Vec3(5, 5)));
            Check.Equal((unknown.Code, unknown.Message), (ErrorCode.UnknownName, "there is no kind 'drägon'"));
            Check.Contains(Check.Throws<SkulkException>(() => world.Advance(float.NaN)).Message, "finite");
            Check.Contains(Check.Throws<SkulkException>(() => world.Find(null)).Message, "null");
            Check.Contains(Check.Throws<SkulkException>(() => world.Find("hero\0ine")).Message, "zero");
            Check.Equal(Check.Throws<SkulkException>(() => Pack.Load(Array.Empty<byte>())).Code, ErrorCode.BadData);
            Check.Contains(Check.Throws<SkulkException>(() => Keep.Open(new WorldDef { Threads = -1 })).Message,
                "threads");
            Check.Throws<ArgumentNullException>(() => new World(null).Dispose());
        }
    }

    public static void ASteadyFrameMakesNoGarbage()
    {
        using (World world = Keep.Open())
        using (var snapshot = new Snapshot())
        {
            ActorId hero = world.Find("hero"), guard = world.Find("Zoë");
            bool[] clear = Enumerable.Repeat(true, 16).ToArray();
            var canvas = new Canvas();
            int swings = 0;
            world.SetHandler("swing",
                (inner, call) => inner.Damage(hero, call["power"].Number) ? Outcome.Success : Outcome.None);
            Check.MakesNoGarbage(600, () =>
            {
                world.SetPosition(hero, new Vec3(3 + world.Tick / 150 % 2 * 4, 3));
                world.SetVar(guard, "mood", world.Var(guard, "mood"));
                world.EndStep(new ReadOnlySpan<bool>(clear, 0, world.BeginStep().Length));
                foreach (SkulkEvent e in world.Events)
                {
                    swings += e.Name == "swung" && world.Name(e.Actor) == "Zoë" ? 1 : 0;
                }
                foreach (SkulkPose pose in world.Poses)
                {
                    world.Path("guard", pose.Position, world.Info(hero).Pose.Position);
                }
                world.Snapshot(snapshot);
                canvas.Corners.Clear();
                canvas.Labels.Clear();
                world.Draw(canvas);
            });
            Check.That(swings > 20, "the frames had events");
        }
    }
}
