using System;
using System.IO;
using Skulk;
using UnityEngine;
using UnityEngine.AI;

/// <summary>Sets scenes up, as a user would in the editor.</summary>
static class Stage
{
    public static byte[] Starter => File.ReadAllBytes("build/unity/package/Starter/starter.bytes");

    public static byte[] Cook(string scene)
    {
        using (Pack pack = Author.LoadSceneText("skulk: 1\n" + scene)) return pack.Save();
    }

    /// <summary>Its NavMesh is a square from -20 to 20.</summary>
    public static SkulkWorld World(byte[] pack, Action<SkulkWorld> set = null)
    {
        NavMesh.Baked.vertices = new[] { At(-20, -20), At(20, -20), At(20, 20), At(-20, 20) };
        NavMesh.Baked.indices = new[] { 0, 2, 1, 0, 3, 2 };
        var world = new GameObject().AddComponent<SkulkWorld>();
        world.pack = new TextAsset { bytes = pack };
        set?.Invoke(world);
        world.gameObject.SetActive(true);
        return world;
    }

    public static SkulkActor Prefab(string kind, Movement movement = Movement.Transform)
    {
        var actor = new GameObject().AddComponent<SkulkActor>();
        actor.kind = kind;
        actor.movement = movement;
        return actor;
    }

    public static SkulkActor Actor(string kind, Vector3 at, Movement movement = Movement.Transform,
        Action<SkulkActor> set = null)
    {
        SkulkActor actor = Prefab(kind, movement);
        actor.transform.position = at;
        if (movement == Movement.CharacterController) actor.gameObject.AddComponent<CharacterController>();
        if (movement == Movement.Rigidbody) actor.gameObject.AddComponent<Rigidbody>();
        if (movement == Movement.Rigidbody2D) actor.gameObject.AddComponent<Rigidbody2D>();
        set?.Invoke(actor);
        actor.gameObject.SetActive(true);
        return actor;
    }

    public static T Thing<T>(Vector3 at) where T : Component
    {
        T part = new GameObject().AddComponent<T>();
        part.transform.position = at;
        part.gameObject.SetActive(true);
        return part;
    }

    public static Vector3 At(float x, float z) => new Vector3(x, 0, z);

    public static void CheckNear(Vector3 actual, Vector3 expected, float within) =>
        Check.That((actual - expected).magnitude <= within, $"{actual} is within {within} of {expected}");
}
