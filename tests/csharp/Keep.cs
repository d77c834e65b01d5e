using System;
using System.Collections.Generic;
using Skulk;

/// <summary>The scene that most tests run, and ways to watch it.</summary>
static class Keep
{
    public const string Scene = @"
skulk: 1
level: {size: [20, 10], gates: {door: {box: [[17, 0], [18, 10]]}}}
marks: {well: [5, 6]}
globals: {password: none}
actions: {swing: {params: {power: 1, way: {type: points}}}}
kinds:
  hero: {team: players, body: {by: host}, health: 50000}
  guard:
    pool: 2
    health: 10
    sight: {range: 20}
    hearing: {range: 20}
    vars: {rage: 2, mood: calm, awake: false, post: {type: point}, route: [[1, 2], [3, 4]], friend: {type: actor}}
    brain:
      priority:
        - {emit: 'señal', if: got(alarm)}
        - while: sees
          do: [{chase: {stop_at: 1.5}}, {call: swing, with: {power: rage, way: route}}, {emit: swung}, {wait: 0.2}]
        - idle
actors:
  - {name: hero, kind: hero, at: [3, 3]}
  - {name: Zoë, kind: guard, at: [10, 3]}
";

    public static World Open(WorldDef def = null)
    {
        using (Pack pack = Author.LoadSceneText(Scene)) return new World(pack, def);
    }

    public static void Run(this World world, int ticks)
    {
        for (int i = 0; i < ticks; ++i) world.Step();
    }

    public static SkulkEvent RunUntil(this World world, SkulkEventType type)
    {
        for (int tick = 0; tick < 600; ++tick)
        {
            world.Step();
            foreach (SkulkEvent e in world.Events)
            {
                if (e.Type == type) return e;
            }
        }
        throw new FailedCheckException($"No {type} event came");
    }
}

sealed class Canvas : IDebugDraw
{
    public readonly List<Vec3> Corners = new List<Vec3>();
    public readonly List<string> Labels = new List<string>();
    public SkulkColor Fill;

    public void Line(Vec3 from, Vec3 to, SkulkColor color) => Corners.Add(to);
    public void Text(Vec3 at, string text, SkulkColor color) => Labels.Add(text);

    public void Triangle(Vec3 a, Vec3 b, Vec3 c, SkulkColor color)
    {
        Corners.Add(c);
        Fill = color;
    }
}

sealed class Jobs : IJobSystem
{
    readonly Action<int, Action<int>> run;

    public Jobs(Action<int, Action<int>> run) { this.run = run; }

    public void Run(int count, Action<int> job) => run(count, job);
}
