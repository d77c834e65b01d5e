using Skulk;

static class LevelTests
{
    static readonly Vec3[] floor = { new Vec3(0, 0, 0), new Vec3(8, 0, 0), new Vec3(8, 0, 8), new Vec3(0, 0, 8) };
    static readonly int[] triangles = { 0, 2, 1, 0, 3, 2 };

    static Pack Brains() => Author.LoadSceneText("{skulk: 1, tick_rate: 30, kinds: {rat: {body: {radius: 0.25}}}}");

    static Vec3 Nearest(Pack pack, Vec3 point)
    {
        using (pack)
        using (var world = new World(pack)) return world.Nearest("rat", point);
    }

    public static void APackOfBrainsTakesANavMesh()
    {
        Pack brains = Pack.Load(Brains().Save());
        Check.Equal((brains.HasLevel, brains.TickRate), (false, 30));
        Pack placed = brains.WithNavMesh(floor, triangles);
        Check.That(placed.HasLevel && placed.Is3D, "it has a 3D level");
        Check.Near(Nearest(placed, new Vec3(20, 0, 4)).X, 8, 0.01f);
        Check.Throws<SkulkException>(() => brains.WithNavMesh(floor, new[] { 0, 1, -1 }));
    }

    public static void ANavMeshTakesABakeRadiusAndScenery()
    {
        Check.Near(Nearest(Brains().WithNavMesh(floor, triangles, bakeRadius: 0), new Vec3(20, 0, 4)).X, 7.75f, 0.01f);
        Vec3[] ground = System.Array.ConvertAll(floor, corner => new Vec3(corner.X, -0.5f, corner.Z));
        Pack placed = Brains().WithNavMesh(floor, triangles, sceneryVertices: ground, sceneryTriangles: triangles);
        Check.Near(Nearest(placed, new Vec3(3, 0, 4)).Y, -0.5f, 0.01f);
    }

    public static void APackOfBrainsTakesTilesThatCanBeDug()
    {
        using (var world = new World(Brains().WithTiles(new Vec3(-2, 5), ".#./.#.")))
        {
            Vec3 from = new Vec3(-1.5f, 5.5f), to = new Vec3(0.5f, 5.5f);
            Check.Equal(world.Path("rat", from, to).Length, 0);
            world.SetTiles(new Vec3(-0.5f, 5.5f), ".");
            Check.Equal(world.Path("rat", from, to).Length, 2);
        }
        Check.Contains(Check.Throws<SkulkException>(() => Brains().WithTiles(default, ".x")).Message, "column 2");
    }

    public static void PathsGoRoundADearArea()
    {
        Vec3[] pond = { new Vec3(3, 0, 0), new Vec3(5, 0, 0), new Vec3(5, 0, 6), new Vec3(3, 0, 6) };
        foreach (float cost in new[] { 1f, 20f })
        {
            using (var world =
                new World(Brains().WithArea("pond", cost, pond, triangles).WithNavMesh(floor, triangles)))
            {
                Vec3[] path = world.Path("rat", new Vec3(1, 0, 1), new Vec3(7, 0, 1)).ToArray();
                Check.Equal(System.Array.Exists(path, corner => corner.Z > 5.9f), cost > 1);
            }
        }
    }

    public static void ANamedActorComesBack()
    {
        using (World world = Keep.Open())
        {
            Check.Throws<SkulkException>(() => world.Spawn(null, new Vec3(4, 4), name: "Zoë"));
            world.Despawn(world.Find("Zoë"));
            ActorId back =
                world.Spawn(null, new Vec3(4, 4), vars: new[] { new NamedValue("mood", "new") }, name: "Zoë");
            Check.Equal((world.Find("Zoë"), world.Info(back).Kind, world.Var(back, "mood").Text),
                (back, "guard", "new"));
        }
    }

    public static void EverySortOfLevelBakes()
    {
        SkulkTile[] row = { SkulkTile.Floor, SkulkTile.Floor, SkulkTile.Gap };
        var tiles = new TileLevelDef { Width = 3, Height = 1, Tiles = row };
        Check.Near(Nearest(Brains().WithLevel(tiles), new Vec3(9, 0.5f)).X, 1.75f, 0.01f);
        tiles.Height = 2;
        Check.Contains(Check.Throws<SkulkException>(() => Brains().WithLevel(tiles)).Message, "3 by 2");

        var room =
            new SkulkOutline { Corners = new[] { new Vec3(0, 0), new Vec3(6, 0), new Vec3(6, 6), new Vec3(0, 6) } };
        Check.Near(Nearest(Brains().WithLevel(new PolygonLevelDef { Polygons = new[] { room } }), new Vec3(9, 3)).X,
            5.75f, 0.01f);

        var solid = new TriangleLevelDef { Vertices = floor, Triangles = triangles };
        Check.Near(Nearest(Brains().WithLevel(solid), new Vec3(20, 0, 4)).X, 7.7f, 0.2f);

        var file = new FileLevelDef { Path = "samples/overworld/overworld.tmx" };
        Check.That(Brains().WithLevel(file).HasLevel, "the file is baked");
        file.Solid = new[] { "no such layer" };
        Check.Contains(Check.Throws<SkulkException>(() => Brains().WithLevel(file)).Message, "no such layer");
    }

    public static void AScenesMistakesAreListedWithTheirPlaces()
    {
        Check.Equal(Author.LoadScene("examples/scene.yaml").Kinds.Count, 2);
        var refused = Check.Throws<SkulkException>(() => Author.LoadSceneText("skulk: 1\nknids: {}", "mine.yaml"));
        Check.Contains(refused.Message, "mine.yaml:2:1: error");
    }
}
