using System;
using System.Collections.Generic;
using System.Linq;
using Skulk;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Tilemaps;
using static Stage;

static class LevelTests
{
    const string Walkers = @"
kinds:
  walker: {vars: {goal: {type: point}}, body: {art_angle: 90}, sight: {range: 9}, brain: [{move_to: goal}, idle]}
  pushed: {extends: walker, body: {by: host}}
  flea: {body: {radius: 0.02}}
  prey: {team: players}
";

    static SkulkWorld OnTiles(string[] rows, float cellSize, float clearance) => World(Cook(Walkers), world =>
    {
        world.level = LevelSource.Tilemap;
        world.walls = new GameObject().AddComponent<Tilemap>();
        world.walls.Rows = rows;
        world.walls.CellSize = cellSize;
        world.clearance = clearance;
    });

    static void Flood(string[] rows, int x, int y, HashSet<(int, int)> reached)
    {
        if (x < 0 || y < 0 || y >= rows.Length || x >= rows[y].Length || rows[y][x] == '#' || !reached.Add((x, y)))
        {
            return;
        }
        foreach (int step in new[] { -1, 1 })
        {
            Flood(rows, x + step, y, reached);
            Flood(rows, x, y + step, reached);
        }
    }

    public static void ASpriteWalksRoundTheWallsOfATilemap()
    {
        foreach (Movement movement in new[] { Movement.Transform, Movement.Rigidbody2D })
        {
            using (var player = new Player())
            {
                OnTiles(new[] { ".....", ".###.", "..#..", "..#.." }, 1, 0.4f);
                SkulkActor actor = Actor(movement == Movement.Transform ? "walker" : "pushed",
                    new Vector3(-0.5f, -2.5f, 7), movement);
                actor.SetVar("goal", new Vector3(1.5f, -2.5f, 0));
                float highest = -9;
                for (int frame = 0; frame < 300; ++frame)
                {
                    player.Run(0.02f);
                    highest = Math.Max(highest, actor.transform.position.y);
                }
                Check.That(highest > 0.3f && highest < 1, "it went over the top of the wall");
                CheckNear(actor.transform.position, new Vector3(1.5f, -2.5f, 7), 0.3f);
            }
        }
    }

    public static void TilesAreJoinedJustWhereAFloodFillJoinsThem()
    {
        var random = new System.Random(1);
        for (int round = 0; round < 30; ++round)
        {
            string[] rows = Enumerable.Range(0, 12).Select(y => string.Concat(
                Enumerable.Range(0, 14).Select(x => x + y > 0 && random.Next(10) < 3 ? '#' : '.'))).ToArray();
            var reached = new HashSet<(int, int)>();
            Flood(rows, 0, 0, reached);
            float size = round % 2 == 0 ? 1 : 0.32f;
            Func<int, int, Vec3> centre = (x, y) => new Vec3((x - 1.5f) * size, (8.5f - y) * size);
            using (new Player())
            {
                World world = OnTiles(rows, size, size * (0.1f + round % 3 * 0.17f)).World;
                for (int cell = 1; cell < 14 * 12; ++cell)
                {
                    int x = cell % 14, y = cell / 14;
                    if (rows[y][x] == '#') continue;
                    Check.Equal((round, x, y, world.Path("flea", centre(0, 0), centre(x, y)).Length > 0),
                        (round, x, y, reached.Contains((x, y))));
                }
            }
        }
    }

    public static void ABodyWiderThanATileNeedsAWiderDoor()
    {
        foreach (string wall in new[] { "##.###", "##..##" })
        {
            using (new Player())
            {
                World world = OnTiles(new[] { "......", "......", wall, "......", "......" }, 1, 0.7f).World;
                Check.Equal(world.Path("walker", new Vec3(-1, -2), new Vec3(-1, 1)).Length > 0, wall == "##..##");
            }
        }
    }

    public static void AnObstacleShutsADoorOfATilemap()
    {
        using (new Player())
        {
            World world = OnTiles(new[] { "......", "......", "##..##", "......", "......" }, 1, 0.4f).World;
            Vec3 from = new Vec3(-1, -2), to = new Vec3(-1, 1);
            Vec3[] plank = { new Vec3(-9, -0.1f), new Vec3(9, -0.1f), new Vec3(9, 0.1f), new Vec3(-9, 0.1f) };
            ObstacleId id = world.AddObstacle(plank, new Vec3(0, -0.5f));
            Check.Equal(world.Path("walker", from, to).Length, 0);
            world.RemoveObstacle(id);
            Check.That(world.Path("walker", from, to).Length > 0, "the door is open again");
        }
    }

    public static void SceneryStopsSightOnANavMesh()
    {
        foreach (float x in new[] { 4f, 12f })
        {
            using (var player = new Player())
            {
                MeshFilter wall = Thing<MeshFilter>(At(x, 0));
                wall.sharedMesh = new Mesh
                {
                    vertices = new[] { At(0, -9), At(0, 9), new Vector3(0, 9, 0) },
                    triangles = new[] { 0, 1, 2 },
                };
                World(Cook(Walkers), world =>
                {
                    world.sightBlockers = default;
                    world.scenery = new[] { wall, null };
                });
                SkulkActor actor = Actor("walker", At(0, 0));
                actor.SetVar("goal", At(2, 0));
                Actor("prey", At(7, 0));
                player.Run(2);
                Check.Equal(actor.Info.Sees, x > 7);
            }
        }
    }

    public static void ABodyWiderThanTheBakeRadiusKeepsFromTheEdge()
    {
        using (new Player())
        {
            World world = World(Cook(Walkers), w => w.bakeRadius = 0.1f).World;
            Check.Near(world.Nearest("walker", new Vec3(30, 0, 0)).X, 19.7f, 0.01f);
        }
    }

    public static void APacks2DLevelHangsBelowTheXAxis()
    {
        using (var player = new Player())
        {
            SkulkWorld world = World(Cook(Walkers + "level: {size: [10, 10]}"), w => w.level = LevelSource.Pack);
            SkulkActor actor = Actor("walker", new Vector3(2, -2, 0));
            actor.SetVar("goal", new Vec3(2, 8));
            player.Run(3);
            CheckNear(actor.transform.position, new Vector3(2, -8, 0), 0.25f);
            // Its art points down, as it now does.
            CheckNear(actor.transform.right, new Vector3(1, 0, 0), 0.01f);
            CheckNear(world.Axes.Direction(90 * actor.Pose.Direction4), new Vector3(0, -1, 0), 0.01f);
#if UNITY_EDITOR
            CheckNear(UnityEditor.Handles.LastLabelled, actor.transform.position, 1);
#endif
            Actor("prey", new Vector3(8, -8, 0));
            player.Run(0.3f);
            Check.That(actor.Info.Sees, "it sees");
            Thing<Collider2D>(new Vector3(5, -8, 0));
            player.Run(0.3f);
            Check.That(!actor.Info.Sees, "a collider stops its sight");
        }
    }

    public static void APacks3DLevelIsMirroredAsUnityMirrorsItsModel()
    {
        using (var player = new Player())
        {
            World(Cook(Walkers + "level: {file: samples/aliens/farm.obj}"), w => w.level = LevelSource.Pack);
            SkulkActor actor = Actor("walker", At(-21, 14));
            actor.SetVar("goal", new Vec3(24, 0, 14));
            player.Run(3);
            CheckNear(actor.transform.position, At(-24, 14), 0.35f);
            CheckNear(actor.transform.forward, At(-1, 0), 0.05f);
        }
    }

    public static void ReloadTakesANewNavMeshAndKeepsTheActors()
    {
        using (var player = new Player())
        {
            SkulkWorld world = World(Cook(Walkers));
            SkulkActor actor = Actor("walker", At(15, 0));
            NavMesh.Baked.vertices = Array.ConvertAll(NavMesh.Baked.vertices, corner => corner * 2);
            world.Reload();
            actor.SetVar("goal", At(25, 0));
            player.Run(5);
            CheckNear(actor.transform.position, At(25, 0), 0.3f);
        }
    }
}
