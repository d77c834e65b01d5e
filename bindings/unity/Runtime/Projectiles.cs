using System;
using System.Collections.Generic;
using UnityEngine;

namespace Skulk
{
    /// <summary>How the projectiles of one strike look.</summary>
    [Serializable]
    public sealed class ProjectilePrefab
    {
        [SkulkName(NameList.Strikes)]
        public string strike = "";
        [Tooltip("It flies along its z axis, or in 2D its x axis. Its solid colliders are disabled.")]
        public GameObject prefab;
    }

    /// <summary>Gives an object to each projectile that skulk flies.</summary>
    sealed class Projectiles
    {
        // They change places in every frame. What is left in the old one has ended.
        Dictionary<Ticket, GameObject> shown = new Dictionary<Ticket, GameObject>();
        Dictionary<Ticket, GameObject> old = new Dictionary<Ticket, GameObject>();

        public void Show(SkulkWorld world, SceneInfo scene)
        {
            Dictionary<Ticket, GameObject> before = shown;
            shown = old;
            old = before;
            ReadOnlySpan<ProjectilePose> poses = world.projectiles.Length > 0
                ? world.World.Projectiles : default(ReadOnlySpan<ProjectilePose>);
            foreach (ProjectilePose pose in poses)
            {
                if (pose.ByHost) continue;
                Vector3 position = world.Axes.ToUnity(pose.Position) + new Vector3(0, pose.Height, 0);
                Quaternion rotation =
                    RotationOf(world.Axes.ToUnity(pose.Velocity) + new Vector3(0, pose.Climb, 0), world.Axes.Is3D);
                if (!old.Remove(pose.Ticket, out GameObject thing))
                {
                    GameObject prefab = PrefabOf(world, scene, pose);
                    if (prefab != null) thing = Make(prefab, position, rotation);
                }
                shown[pose.Ticket] = thing;
                if (thing != null) thing.transform.SetPositionAndRotation(position, rotation);
            }
            Clear(old);
        }

        public void Clear() => Clear(shown);

        static void Clear(Dictionary<Ticket, GameObject> things)
        {
            foreach (GameObject thing in things.Values)
            {
                if (thing != null) UnityEngine.Object.Destroy(thing);
            }
            things.Clear();
        }

        static GameObject Make(GameObject prefab, Vector3 position, Quaternion rotation)
        {
            GameObject thing = UnityEngine.Object.Instantiate(prefab, position, rotation);
            // Unity's primitives come with one, which would stop this very projectile.
            foreach (Collider each in thing.GetComponentsInChildren<Collider>()) each.enabled &= each.isTrigger;
            foreach (Collider2D each in thing.GetComponentsInChildren<Collider2D>()) each.enabled &= each.isTrigger;
            return thing;
        }

        static GameObject PrefabOf(SkulkWorld world, SceneInfo scene, ProjectilePose pose)
        {
            // The studio may have sent a scene that Unity has yet to import.
            if (pose.Kind >= scene.Kinds.Count || pose.Strike >= scene.Kinds[pose.Kind].Strikes.Count) return null;
            string strike = scene.Kinds[pose.Kind].Strikes[pose.Strike].Name;
            return Array.Find(world.projectiles, each => each.strike == strike)?.prefab;
        }

        static Quaternion RotationOf(Vector3 way, bool is3D)
        {
            if (!is3D) return Quaternion.Euler(0, 0, Mathf.Atan2(way.y, way.x) * Mathf.Rad2Deg);
            float rise = Mathf.Atan2(way.y, new Vector3(way.x, 0, way.z).magnitude);
            return Quaternion.Euler(-rise * Mathf.Rad2Deg, Mathf.Atan2(way.x, way.z) * Mathf.Rad2Deg, 0);
        }
    }
}
