using System;
using System.Collections.Generic;
using System.Linq;
using Skulk;
using UnityEngine;
using UnityEngine.Tilemaps;
using static Stage;
using static UnityEngine.GridLayout;

static class TilemapTests
{
    static readonly string[] rooms = { "...#...", "...#...", "...#..." };
    static readonly Tile stone = new Tile();

    internal static readonly Action<Tilemap>[] Grids =
    {
        map => { },
        map => map.transform.position = new Vector3(0.25f, 7.5f, 3),
        map => map.cellSize = new Vector3(2, 1.5f, 0),
        map => map.transform.rotation = Quaternion.Euler(0, 0, 30),
        map => Shape(map, CellLayout.Isometric, CellSwizzle.XYZ, 3, 1.5f),
        map => Shape(map, CellLayout.Hexagon, CellSwizzle.XYZ, 1.732f, 2),
        map => Shape(map, CellLayout.Hexagon, CellSwizzle.YXZ, 1.732f, 2),
    };

    /// <summary>The first row is the lowest, and the first cell is (-2, -3).</summary>
    internal static SkulkWorld OnTiles(string[] rows, Action<Tilemap> grid = null, Action<SkulkWorld> set = null) =>
        BareWorld(Cook(Walkers), world =>
        {
            world.level = LevelSource.Tilemap;
            world.floor = Paint(rows, ".#~", grid);
            world.walls = Paint(rows, "#", grid);
            if (rows.Any(row => row.Contains('~'))) world.gaps = Paint(rows, "~", grid);
            set?.Invoke(world);
        });

    internal static Vector3 Centre(SkulkWorld world, int x, int y)
    {
        Vector3 corner = world.floor.CellToWorld(Cell(x, y));
        return world.floor.cellLayout == CellLayout.Hexagon
            ? corner : (corner + world.floor.CellToWorld(Cell(x + 1, y + 1))) * 0.5f;
    }

    static Vector3Int Cell(int x, int y) => new Vector3Int(x - 2, y - 3, 0);

    static void Shape(Tilemap map, CellLayout layout, CellSwizzle swizzle, float width, float height)
    {
        map.cellLayout = layout;
        map.cellSwizzle = swizzle;
        map.cellSize = new Vector3(width, height, 1);
    }

    static Tilemap Paint(string[] rows, string letters, Action<Tilemap> grid) => Thing<Tilemap>(default, map =>
    {
        grid?.Invoke(map);
        for (int y = 0; y < rows.Length; ++y)
        {
            for (int x = 0; x < rows[y].Length; ++x)
            {
                map.SetTile(Cell(x, y), letters.Contains(rows[y][x]) ? stone : null);
            }
        }
    });

    static void Flood(string[] rows, int x, int y, bool areHexagons, HashSet<(int, int)> reached)
    {
        if (x < 0 || y < 0 || y >= rows.Length || x >= rows[y].Length || rows[y][x] == '#' || !reached.Add((x, y)))
        {
            return;
        }
        foreach (int step in new[] { -1, 1 })
        {
            Flood(rows, x + step, y, areHexagons, reached);
            Flood(rows, x, y + step, areHexagons, reached);
            if (areHexagons) Flood(rows, x + (Cell(x, y).y % 2 != 0 ? 1 : -1), y + step, true, reached);
        }
    }

    static bool CellsJoin(SkulkWorld world, int x, int y, int toX, int toY, string kind = "walker") =>
        Joins(world, Centre(world, x, y), Centre(world, toX, toY), kind);

    public static void TheColliderOfTheGapsStopsNoSightAndThatOfTheWallsDoes() => Play(() =>
    {
        // Both colliders are balls round the origin, which lies between the two.
        SkulkWorld world = OnTiles(new[] { "#####", "..~..", "..~..", "..~..", "..~.." });
        world.gaps.gameObject.AddComponent<Collider2D>();
        SkulkActor guard = Actor("walker", Centre(world, 0, 3));
        Actor("prey", Centre(world, 4, 3));
        Player.Run(0.3f);
        Check.That(guard.Info.Sees, "it sees across the water");
        world.walls.gameObject.AddComponent<Collider2D>();
        Player.Run(0.3f);
        Check.That(!guard.Info.Sees, "it does not see through a wall");
    });

    public static void ASpriteWalksRoundTheWalls()
    {
        foreach (Movement movement in new[] { Movement.Transform, Movement.Rigidbody2D })
        {
            Play(() =>
            {
                OnTiles(new[] { "..#..", "..#..", ".###.", "....." });
                SkulkActor actor = Actor(movement == Movement.Transform
                    ? "walker" : "pushed", new Vector3(-0.5f, -2.5f, 7), movement);
                actor.SetVar("goal", new Vector3(1.5f, -2.5f, 0));
                RunUntil(() => actor.transform.position.y > 0.3f, "it goes over the top of the wall");
                CheckArrives(actor, new Vector3(1.5f, -2.5f, 7));
            });
        }
    }

    public static void OnEveryGridCellsLieWhereUnityHasThemAndJoinAsAFloodFillDoes()
    {
        var random = new System.Random(1);
        foreach (Action<Tilemap> grid in Grids.Concat(Grids))
        {
            string[] rows = Enumerable.Range(0, 12).Select(y => string.Concat(
                Enumerable.Range(0, 19).Select(x => x + y > 1 && random.Next(10) < 3 ? '#' : '.'))).ToArray();
            Play(() =>
            {
                SkulkWorld world = OnTiles(rows, grid);
                var reached = new HashSet<(int, int)>();
                Flood(rows, 0, 0, world.floor.cellLayout == CellLayout.Hexagon, reached);
                for (int cell = 1; cell < 19 * 12; ++cell)
                {
                    int x = cell % 19, y = cell / 19;
                    Vec3 centre = world.Axes.ToSkulk(Centre(world, x, y));
                    Vector3 way = world.Axes.ToUnity(world.World.Nearest("walker",
                        centre)) - world.Axes.ToUnity(centre);
                    Check.Equal((x, y, way.magnitude < 0.01f), (x, y, rows[y][x] == '.'));
                    if (rows[y][x] == '.')
                    {
                        Check.Equal((x, y, CellsJoin(world, 0, 0, x, y)), (x, y, reached.Contains((x, y))));
                    }
                }
            });
        }
    }

    public static void EachBodyKeepsItsOwnRadiusFromTheWalls() => Play(() =>
    {
        SkulkWorld world = OnTiles(new[] { "......", "......", "##.###", "......", "......" }, map =>
            map.cellSize *= 0.5f);
        Check.That(CellsJoin(world, 2, 0, 2, 4, "flea")
            && !Joins(world, new Vector3(0, -1, 0), new Vector3(0, 0.5f, 0)),
            "only the flea gets through");
        Check.Near(world.World.Nearest("flea", new Vec3(-9, -1)).X, -0.98f, 0.005f);
    });

    public static void OnEveryGridAGapIsSeenAndJumpedAcrossAndAWallIsNot()
    {
        foreach (Action<Tilemap> grid in Grids.Take(4))
        {
            foreach (string row in new[] { "..~..", "..#.~" })
            {
                Play(() =>
                {
                    SkulkWorld world = OnTiles(new[] { row, row, row }, grid);
                    bool isHidden = world.World.Raycast(world.Axes.ToSkulk(Centre(world, 1, 1)),
                        world.Axes.ToSkulk(Centre(world, 3, 1))).Hit;
                    Check.Equal((row, CellsJoin(world, 1, 1, 3, 1), CellsJoin(world, 1, 1, 3, 1, "frog"), isHidden),
                        (row, false, row[2] == '~', row[2] == '#'));
                });
            }
        }
    }

    public static void OnEveryGridCellsAreDugBuiltAndAddedWhileActionsGoOn()
    {
        foreach (Action<Tilemap> grid in Grids)
        {
            Play(() =>
            {
                SkulkWorld world = OnTiles(rooms, grid);
                SkulkActor walker = Actor("walker", Centre(world, 0, 0));
                walker.SetVar("goal", Centre(world, 2, 2));
                int starts = 0;
                walker.Happened += e => starts += e.Type == SkulkEventType.Start && e.Name == "move_to" ? 1 : 0;
                Player.Run(0.1f);
                world.walls.SetTile(Cell(3, 1), null);
                RunUntil(() => CellsJoin(world, 0, 0, 6, 0), "the door is dug", 0.6f);
                world.floor.SetTile(Cell(-1, 0), stone);
                RunUntil(() => CellsJoin(world, -1, 0, 6, 0), "the floor has grown", 0.6f);
                world.walls.SetTile(Cell(3, 1), stone);
                RunUntil(() => !CellsJoin(world, 0, 0, 6, 0), "the door is walled up", 0.6f);
                CheckArrives(walker, Centre(world, 2, 2));
                Check.Equal(starts, 1);
            });
        }
    }

    public static void ADugSquareTileNeedsNoNewLevelAndOutlastsANewScene() => Play(() =>
    {
        SkulkWorld world = OnTiles(rooms);
        using (var before = new Snapshot())
        {
            world.World.Snapshot(before);
            world.walls.SetTile(Cell(3, 1), null);
            RunUntil(() => CellsJoin(world, 0, 0, 6, 0), "the door is dug", 0.6f);
            // A snapshot fits only the pack that it was taken from.
            world.World.Restore(before);
            world.World.SetTiles(world.Axes.ToSkulk(Centre(world, 3, 1)), ".");
        }
        world.floor.SetTile(Cell(0, -1), stone);
        world.pack = new TextAsset { bytes = Cook(Walkers + "  newcomer: {}") };
        Player.Run(0.6f);
        Check.That(CellsJoin(world, 0, -1, 6, 0, "newcomer"), "the door is still there");
        Check.That(world.World.Raycast(world.Axes.ToSkulk(Centre(world, 2, 0)), world.Axes.ToSkulk(Centre(world, 4, 0)))
            .Hit,
            "it has not moved with the level's corner");
    });

    public static void AfterALoadTheLevelIsThatOfTheTilemap() => Play(() =>
    {
        SkulkWorld world = OnTiles(rooms);
        var saves = new List<byte[]> { world.SaveState() };
        world.walls.SetTile(Cell(3, 1), null);
        Player.Run(0.6f);
        saves.Add(world.SaveState());
        foreach (Tile door in new[] { stone, null, stone })
        {
            foreach (byte[] save in saves)
            {
                world.walls.SetTile(Cell(3, 1), door);
                world.LoadState(save);
                Check.Equal(CellsJoin(world, 0, 0, 6, 0), door == null);
            }
        }
    });

    public static void AMapThatIsPaintedAfterAwakeIsWaitedFor() => Play(() =>
    {
        SkulkWorld world = OnTiles(Array.Empty<string>());
        SkulkActor walker = Actor("walker", Centre(world, 0, 0));
        walker.SetVar("goal", Centre(world, 5, 0));
        Player.Run(0.1f);
        for (int x = 0; x < 6; ++x) world.floor.SetTile(Cell(x, 0), stone);
        CheckArrives(walker, Centre(world, 5, 0));
    });

    public static void AGridThatLiesOnTheGroundIsRefused() => Play(() =>
    {
        OnTiles(rooms, map => map.cellSwizzle = CellSwizzle.XZY);
        Player.Run(1);
        CheckConsole("XY plane");
    });
}
