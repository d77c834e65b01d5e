using System;
using System.IO;
using System.Linq;
using Skulk;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.SceneManagement;

/// <summary>Sets scenes up, as a user would in the editor.</summary>
static class Stage
{
    public const string Walkers = @"
kinds:
  walker: {vars: {goal: {type: point}}, body: {art_angle: 90}, sight: {range: 9}, brain: [{move_to: goal}, idle]}
  pushed: {extends: walker, body: {by: host}}
  frog: {extends: walker, body: {jump: 3.5}}
  flea: {body: {radius: 0.02}}
  prey: {team: players}
";

    public static readonly string Package = Environment.GetEnvironmentVariable("SKULK_UNITY_PACKAGE");

    public static byte[] Starter => File.ReadAllBytes(Package + "/Starter/starter.bytes");

    /// <summary>Runs a test in an empty scene. It fails if it leaves anything in the Console.</summary>
    public static void Play(Action test)
    {
        string unheeded;
        try
        {
            Player.Load("Level", LoadSceneMode.Single, () => { });
            test();
        }
        finally
        {
            Player.Quit();
            unheeded = string.Join("\n", Debug.Take());
            if (unheeded != "") Console.WriteLine(unheeded);
        }
        Check.That(unheeded == "", "the Console is empty");
        Check.That(SkulkWorld.Main == null && !SceneManager.HasListeners, "nothing static is left for the next Play");
    }

    /// <summary>The Console must have one entry for each of these, in order.</summary>
    public static void CheckConsole(params string[] parts)
    {
        string[] entries = Debug.Take();
        Check.That(entries.Length == parts.Length,
            $"the Console has {parts.Length} entries: {string.Join("\n", entries)}");
        for (int i = 0; i < parts.Length; ++i) Check.Contains(entries[i], parts[i]);
    }

    public static byte[] Cook(string scene)
    {
        using (Pack pack = Author.LoadSceneText("skulk: 1\n" + scene)) return pack.Save();
    }

    /// <summary>Bakes a NavMesh into the scene: without patches, a square from -20 to 20.</summary>
    public static NavMeshData Bake(params Patch[] patches)
    {
        var data = new NavMeshData
        {
            Patches = patches.Length > 0 ? patches : new[] { new Patch(-20, -20, 20, 20) },
            Scene = Player.SceneOfNewObjects,
        };
        NavMesh.AddNavMeshData(data);
        return data;
    }

    public static SkulkWorld World(byte[] pack, Action<SkulkWorld> set = null)
    {
        if (NavMesh.Instances.Count == 0) Bake();
        return BareWorld(pack, set);
    }

    public static SkulkWorld BareWorld(byte[] pack, Action<SkulkWorld> set = null) =>
        Thing<SkulkWorld>(default, world =>
    {
        world.name = "World";
        world.pack = pack != null ? new TextAsset { bytes = pack } : null;
        set?.Invoke(world);
    });

    public static SkulkActor Prefab(string kind, Movement movement = Movement.Transform,
        Action<SkulkActor> set = null) =>
        Player.Prefab(() => Actor(kind, default, movement, set));

    public static SkulkActor Actor(string kind, Vector3 at, Movement movement = Movement.Transform,
        Action<SkulkActor> set = null) => Thing<SkulkActor>(at, actor =>
    {
        actor.name = kind;
        actor.kind = kind;
        actor.movement = movement;
        if (movement == Movement.CharacterController) actor.gameObject.AddComponent<CharacterController>();
        if (movement == Movement.Rigidbody) actor.gameObject.AddComponent<Rigidbody>();
        if (movement == Movement.Rigidbody2D) actor.gameObject.AddComponent<Rigidbody2D>();
        set?.Invoke(actor);
    });

    /// <summary>It is set up before it wakes.</summary>
    public static T Thing<T>(Vector3 at, Action<T> set = null) where T : Component
    {
        var thing = new GameObject();
        thing.SetActive(false);
        thing.transform.position = at;
        T part = thing.transform as T ?? thing.AddComponent<T>();
        set?.Invoke(part);
        thing.SetActive(true);
        return part;
    }

    public static Transform Route(params Vector3[] points)
    {
        Transform route = Thing<Transform>(default);
        foreach (Vector3 point in points) Thing<Transform>(point).parent = route;
        return route;
    }

    public static SkulkActor[] Actors() => UnityEngine.Object.Find<SkulkActor>(false);

    public static Vector3 At(float x, float z) => new Vector3(x, 0, z);

    public static void RunUntil(Func<bool> holds, string what, float seconds = 20)
    {
        for (; seconds > 0 && !holds(); seconds -= Time.unscaledDeltaTime) Player.Frame();
        Check.That(holds(), what);
    }

    public static void RunUntil(SkulkActor actor, SkulkEventType type, float seconds = 20)
    {
        bool hasCome = false;
        actor.Happened += e => hasCome |= e.Type == type;
        RunUntil(() => hasCome, $"{actor.name} has a {type} event", seconds);
    }

    public static void CheckArrives(SkulkActor actor, Vector3 at, float seconds = 20) =>
        RunUntil(() => (actor.transform.position - at).magnitude < 0.4f, $"{actor.name} arrives at {at}", seconds);

    public static Vec3[] PathOf(SkulkWorld world, Vector3 from, Vector3 to, string kind = "walker") =>
        world.World.Path(kind, world.Axes.ToSkulk(from), world.Axes.ToSkulk(to)).ToArray();

    public static bool Joins(SkulkWorld world, Vector3 from, Vector3 to, string kind = "walker") =>
        PathOf(world, from, to, kind).Length > 0;

    public static void CheckNear(Vector3 actual, Vector3 expected, float within) =>
        Check.That((actual - expected).magnitude <= within, $"{actual} is within {within} of {expected}");
}
