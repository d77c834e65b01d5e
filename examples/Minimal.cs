// The smallest host in C#. Cook scene.yaml, and give this the pack.
using System;
using Skulk;

static class Minimal
{
    static void Main(string[] args)
    {
        using (Pack pack = Pack.LoadFile(args.Length > 0 ? args[0] : "scene.pack"))
        using (var world = new World(pack))
        {
            ActorId player = world.Find("player");
            for (int frame = 0; frame < 300; ++frame)
            {
                world.SetPosition(player, new Vec3(2 + frame / 32f, 5));
                world.Advance(1f / 60);

                foreach (SkulkEvent e in world.Events)
                {
                    if (e.Type == SkulkEventType.State) Console.WriteLine($"{e.Tick}: state {e.Name}");
                    if (e.Type == SkulkEventType.Call && e.Name == "swing")
                    {
                        Console.WriteLine($"{e.Tick}: swing");
                        world.Damage(player, e["power"].Number, e.Actor);
                        world.Finish(e.Ticket);  // A real game would when the animation ends.
                    }
                }
            }
            foreach (SkulkPose pose in world.Poses)
            {
                Console.WriteLine($"{world.Name(pose.Actor)} is at {pose.Position.X:F1}, {pose.Position.Y:F1}");
            }
        }
    }
}
