using Skulk;

static class LevelChangeTests
{
    const string Scene = @"skulk: 1
level:
  grid: |
    ......~~.....
    ......~~.....
    ......~~.....
    ......~~.....
  links: [{name: vine, from: [5, 1], to: [9, 1], for: monkey}]
kinds:
  walker: {health: 1}
  monkey: {}
  frog: {body: {jump: 2.5, jump_by: host}, brain: [{move_to: [11, 2]}, idle]}
";

    static readonly Vec3[] plank = { new Vec3(-3, -0.2f), new Vec3(3, -0.2f), new Vec3(3, 0.2f), new Vec3(-3, 0.2f) };
    static readonly Vec3 west = new Vec3(1, 2), middle = new Vec3(5, 2), east = new Vec3(11, 2);

    static World Open()
    {
        using (Pack pack = Author.LoadSceneText(Scene)) return new World(pack, new WorldDef { LevelChanges = true });
    }

    static bool Leads(World world, string kind, Vec3 from, Vec3 to) => world.Path(kind, from, to).Length > 0;

    static Vec3[] Square(float left) =>
        new[] { new Vec3(left, 0, 0), new Vec3(left + 8, 0, 0), new Vec3(left + 8, 0, 8), new Vec3(left, 0, 8) };

    public static void AnObstacleIsAddedMovedAndRemoved()
    {
        using (World world = Open())
        {
            ObstacleId id = world.AddObstacle(plank, new Vec3(3, 2), facing: 90, stopsEyes: true);
            Check.That(!Leads(world, "walker", west, middle), "it bars the way");
            Check.Near(world.Raycast(west, middle).Distance, 1.8f, 0.01f);
            world.MoveObstacle(id, new Vec3(3, 0));
            Check.That(Leads(world, "walker", west, middle), "it lies along the wall");
            Check.That(world.RemoveObstacle(id) && !world.RemoveObstacle(id), "its id goes stale");
            Check.Contains(Check.Throws<SkulkException>(() => world.AddObstacle(default, west)).Message, "3 to 32");
        }
    }

    public static void AnObstacleGoesWithItsOwner()
    {
        using (World world = Open())
        {
            ActorId owner = world.Spawn("walker", east);
            ObstacleId id = world.AddObstacle(plank, new Vec3(3, 2), owner: owner);
            world.Damage(owner, 1);
            world.Step();
            Check.That(!world.MoveObstacle(id, west), "it is gone");
        }
    }

    public static void TilesAndLinksOpenWays()
    {
        using (World world = Open())
        {
            world.SetLink(world.FindLink("vine"), false);
            Check.That(!Leads(world, "monkey", west, east), "the vine is off");
            LinkId rope = world.AddLink(new Vec3(5, 3), new Vec3(9, 3), bothWays: false, like: "vine");
            Check.That(Leads(world, "monkey", west, east) && !Leads(world, "monkey", east, west), "it leads one way");
            Check.That(!Leads(world, "walker", west, east), "it is for monkeys");
            Check.That(world.RemoveLink(rope) && !world.RemoveLink(rope), "its id goes stale");
            Check.Contains(Check.Throws<SkulkException>(() => world.AddLink(west, east, call: "fly")).Message, "fly");
            world.SetTiles(new Vec3(6, 1), "../..");
            Check.That(Leads(world, "walker", west, east), "the gap is filled");
        }
    }

    public static void ChunksAreStreamedInAndOut()
    {
        int[] triangles = { 0, 2, 1, 0, 3, 2 };
        Vec3 here = new Vec3(2, 0, 4), there = new Vec3(14, 0, 4);
        using (Pack brains = Author.LoadSceneText("{skulk: 1, kinds: {rat: {}}}"))
        using (Pack pack = brains.WithNavMesh(Square(0), triangles))
        using (var world = new World(pack))
        {
            ChunkId chunk = world.AddChunk(Square(8), triangles);
            Check.That(Leads(world, "rat", here, there), "it is joined");
            ChunkId hole = world.AddChunk(default, default, true, new Vec3(10, -1, -1), new Vec3(20, 1, 9));
            Check.Near(world.Nearest("rat", there).X, 10, 0.01f);
            Check.That(world.RemoveChunk(hole) && world.RemoveChunk(chunk) && !world.RemoveChunk(chunk), "both go");
            Check.Near(world.Nearest("rat", there).X, 8, 0.01f);
        }
    }

    public static void TheGameTakesOverAJump()
    {
        using (World world = Open())
        {
            ActorId frog = world.Spawn("frog", west);
            SkulkEvent jump = world.RunUntil(SkulkEventType.Jump);
            Check.That(jump["to"].Point.X > 8 && jump["height"].Number > 0, "it clears the gap on an arc");
            world.Finish(jump.Ticket, true);
            world.Step();
            Check.That(world.Info(frog).Pose.Position.X > 8, "it has landed");
        }
    }
}
