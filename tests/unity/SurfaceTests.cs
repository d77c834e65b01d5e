// The components of the AI Navigation package.
#if SKULK_AI_NAVIGATION
using System.Linq;
using Skulk;
using Unity.AI.Navigation;
using UnityEngine;
using UnityEngine.AI;
using static Stage;

static class SurfaceTests
{
    static NavMeshSurface Surface(params Patch[] ground) =>
        Thing<NavMeshSurface>(default, surface => surface.Ground = ground);

    public static void AnActorInACorridorLeavesNoHoleInABake()
    {
        foreach (bool isPlaying in new[] { true, false })
        {
#if !UNITY_EDITOR
            if (!isPlaying) continue;
#endif
            Play(() =>
            {
                Application.isPlaying = isPlaying;
                NavMeshSurface surface = Surface(new Patch(-9, -0.5f, 9, 0.5f));
                Thing<MeshFilter>(default).transform.parent = Actor("walker", At(0, 0)).transform;
                surface.BuildNavMesh();
                Application.isPlaying = true;
                Check.That(Joins(BareWorld(Cook(Walkers)), At(-8, 0), At(8, 0)), "the corridor is open");
            });
        }
    }

    public static void EachBuildOfASurfaceIsTakenOnce() => Play(() =>
    {
        NavMeshSurface surface = Surface(new Patch(0, 0, 20, 20));
        SkulkWorld world = BareWorld(Cook(Walkers));
        SkulkActor walker = Actor("walker", At(1, 1));
        walker.SetVar("goal", At(19, 19));
        surface.BuildNavMesh();
        Player.Run(1);
        surface.Ground = new[] { new Patch(0, 0, 40, 40) };
        surface.BuildNavMesh();
        int taken = NavMesh.Triangulations;
        CheckArrives(walker, At(19, 19));
        Check.That(Joins(world, At(1, 1), At(39, 39)) && NavMesh.Triangulations == taken + 1, "the floor has grown");
    });

    public static void TheSurfacesAgentTypeGivesTheBakeRadius() => Play(() =>
    {
        NavMeshSurface surface = Surface(new Patch(0, 0, 20, 20));
        surface.agentTypeID = 7;
        surface.BuildNavMesh();
        Check.Near(BareWorld(Cook(Walkers)).World.Nearest("walker", new Vec3(30, 0, 5)).X, 19.8f, 0.01f);
        Surface(new Patch(30, 0, 50, 20)).BuildNavMesh();
        Player.Frame();
        CheckConsole("several agent types");
    });

    public static void ALinkGoesByItsObjectButNotItsScaleAndCostsAsInUnity() => Play(() =>
    {
        Bake(new Patch(0, 0, 5, 20), new Patch(9, 0, 15, 20), new Patch(5, 18, 9, 20));
        NavMeshLink link = Thing<NavMeshLink>(At(7, 2));
        link.transform.rotation = Quaternion.Euler(0, 90, 0);
        link.transform.localScale *= 9;
        link.startPoint = At(0, -2.5f);
        link.endPoint = At(0, 2.5f);
        SkulkWorld world = World(Cook(Walkers));
        System.Func<bool> isTaken = () =>
        {
            Player.Frame();
            return PathOf(world, At(12, 2), At(1, 2)).All(corner => corner.Z < 5);
        };
        Check.That(isTaken(), "it is the short way");
        link.costModifier = 10;
        Check.That(!isTaken(), "ten times its length is too dear");
        link.costModifier = -1;
        link.area = 1;
        Check.That(!isTaken(), "it is not walkable");
        link.area = 0;
#if SKULK_AI_NAVIGATION_2
        link.endPoint = default;
        link.endTransform = Thing<Transform>(At(9.5f, 3));
        Check.That(isTaken(), "its end is at a Transform");
        link.activated = false;
        Check.That(!isTaken(), "it is off");
#endif
    });
}
#endif
