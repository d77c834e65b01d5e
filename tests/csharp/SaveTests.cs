using System;
using System.IO;
using System.Linq;
using System.Threading;
using Skulk;

static class SaveTests
{
    public static void ASaveAndASnapshotGoOnAlike()
    {
        using (World world = Keep.Open())
        using (var snapshot = new Snapshot())
        {
            world.Run(30);
            byte[] saved = world.Save();
            world.Snapshot(snapshot);
            world.Run(30);
            ulong hash = world.Hash();
            foreach (Action back in new Action[] { () => world.Restore(snapshot), () => world.Load(saved) })
            {
                back();
                world.Run(30);
                Check.Equal(world.Hash(), hash);
            }
        }
    }

    public static void AReloadReportsItsLossesAndLeavesEarlierEventsWhole()
    {
        using (World world = Keep.Open())
        using (Pack edited = Author.LoadSceneText("{skulk: 1, level: {size: [20, 10]}, kinds: {hero: {}}}"))
        {
            SkulkEvent call = world.RunUntil(SkulkEventType.Call);
            LoadReport report = world.Reload(edited);
            Check.That(!report.Exact && report.Losses.Any(loss => loss.Contains("guard")), "the guard is reported");
            Check.Equal(call.Name, "swing");
            using (Pack now = world.GetPack()) Check.Equal(now.Kinds.Single(), "hero");
        }
    }

    public static void ARecordingAndAnInspectionReplay()
    {
        string folder = Path.Combine(Path.GetTempPath(), "skülk " + Guid.NewGuid());
        Directory.CreateDirectory(folder);
        using (World world = Keep.Open())
        {
            world.Record(folder + "/own.rec");
            world.Inspect(folder);
            world.Run(90);
            world.StopRecording();
            world.StopInspecting();
            byte[] live = File.ReadAllBytes(folder + "/live.rec");
            foreach (Replay replay in new[] { Replay.LoadFile(folder + "/own.rec"), Replay.Load(live) })
            {
                Check.That(replay.Verify() == null && replay.IsWhole && replay.IsExact, "it matches");
                replay.Seek(replay.LastTick - 1);
                replay.Step();
                Check.Equal((replay.FirstTick, replay.Tick, replay.World.Hash()), (0U, 90U, world.Hash()));
                replay.Dispose();
                Check.Throws<ObjectDisposedException>(() => replay.World.Hash());
            }
        }
        Directory.Delete(folder, true);
    }

    public static void ARecordingThatFailsIsAnEvent()
    {
        string path = Path.GetTempFileName();
        using (World world = Keep.Open())
        {
            world.Record(path);
            Check.OnAFullDisk(() =>
            {
                SkulkEvent ended = world.RunUntil(SkulkEventType.RecordingEnded);
                Check.Equal((ended.Name, world.Tick), ("record", 60U));
                Check.Contains(ended.Detail, "cannot write " + path);
                Check.Equal(Check.Throws<SkulkException>(world.StopRecording).Code, ErrorCode.Io);
            });
        }
        File.Delete(path);
    }

    public static void ARecordingGoesToAStream()
    {
        var stream = new MemoryStream();
        ulong hash;
        using (World world = Keep.Open())
        {
            world.RecordTo(stream);
            var second = Check.Throws<SkulkException>(() => world.RecordTo(new MemoryStream()));
            Check.Equal(second.Code, ErrorCode.WrongTime);
            world.Run(90);
            hash = world.Hash();
        }
        using (Replay replay = Replay.Load(stream.ToArray()))
        {
            Check.That(replay.IsWhole && replay.Verify() == null, "it matches");
            Check.Equal(replay.World.Hash(), hash);
        }
    }

    public static void AStreamThatThrowsIsAnEvent()
    {
        using (World world = Keep.Open())
        {
            var stream = new MemoryStream();
            world.RecordTo(stream);
            stream.Dispose();
            SkulkEvent ended = world.RunUntil(SkulkEventType.RecordingEnded);
            Check.Contains(ended.Detail, "cannot write the recording: Cannot access a closed Stream");
            Check.Equal(Check.Throws<SkulkException>(world.StopRecording).Code, ErrorCode.Io);
        }
    }

    public static void AForgottenWorldIsCollectedAndEndsItsRecording()
    {
        string path = Path.GetTempFileName();
        // On a thread of its own, so that no stale copy of the reference is left on a stack.
        var player = new Thread(() =>
        {
            World world = Keep.Open();
            world.SetHandler("swing", (inner, call) => world.Tick > 0 ? Outcome.Success : Outcome.None);
            world.Record(path);
            world.Run(5);
        });
        player.Start();
        player.Join();
        for (int round = 0; round < 3; ++round)
        {
            Thread.Sleep(20);
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        using (Replay replay = Replay.LoadFile(path)) Check.That(replay.IsWhole, "the world was destroyed");
        File.Delete(path);
    }
}
