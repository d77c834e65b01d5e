using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;

namespace Skulk
{
    /// <summary>Sends Unity's links and obstacles to a running world, as each comes, moves and goes.</summary>
    sealed class Features
    {
        /// <summary>What the world has for one component. At most one id is set.</summary>
        sealed class Placed
        {
            public Behaviour Owner;
            public bool IsOn, Carves;
            public Link Link;
            /// <summary>As it was last moved, and as it was added.</summary>
            public Footprint Footprint, Shape;
            public LinkId LinkId;
            public ObstacleId ObstacleId;
            public DiscId DiscId;
        }

        readonly List<Placed> placed = new List<Placed>();
        readonly HashSet<Behaviour> known = new HashSet<Behaviour>();
        readonly List<Behaviour> found = new List<Behaviour>();
        bool hasHoleChanged;

        /// <summary>
        /// skulk keeps actors apart by itself, and one that has fallen out of the world is in nobody's way.
        /// </summary>
        public static bool Counts(NavMeshObstacle obstacle) => Finder.IsOn(obstacle)
            && obstacle.transform.position.magnitude < Axes.Reach
            && obstacle.GetComponentInParent<SkulkActor>() == null;

        public void Scan()
        {
            found.Clear();
            found.AddRange(Finder.All<NavMeshObstacle>());
            Link.FindAll(found);
            foreach (Behaviour owner in found)
            {
                if (known.Add(owner)) placed.Add(new Placed { Owner = owner });
            }
        }

        /// <summary>True if an obstacle that carves has moved or gone.</summary>
        public bool Follow(World world)
        {
            hasHoleChanged = false;
            for (int i = placed.Count - 1; i >= 0; --i)
            {
                Placed each = placed[i];
                try
                {
                    if (each.Owner is NavMeshObstacle) FollowObstacle(world, each, (NavMeshObstacle)each.Owner);
                    else FollowLink(world, each);
                }
                catch (SkulkException fault)
                {
                    // It is tried again when it has changed.
                    Debug.LogError($"skulk cannot use '{Finder.PathOf(each.Owner)}': {fault.Message}", each.Owner);
                }
                if (each.Owner != null) continue;
                known.Remove(each.Owner);
                placed.RemoveAt(i);
            }
            return hasHoleChanged;
        }

        /// <summary>For a save: three ids for each component.</summary>
        public uint[] Ids() =>
            placed.SelectMany(each => new[] { (uint)each.LinkId, (uint)each.ObstacleId, (uint)each.DiscId }).ToArray();

        /// <summary>
        /// The world has loaded a save with these ids. What it had then gives way to what Unity has now.
        /// </summary>
        public void Replace(uint[] ids, World world)
        {
            for (int i = 0; i + 2 < ids.Length; i += 3)
            {
                Remove(world, new Placed
                {
                    LinkId = (LinkId)ids[i],
                    ObstacleId = (ObstacleId)ids[i + 1],
                    DiscId = (DiscId)ids[i + 2],
                });
            }
            for (int i = 0; i < placed.Count; ++i) placed[i] = new Placed { Owner = placed[i].Owner };
        }

        public void RemoveAll(World world)
        {
            foreach (Placed each in placed) Remove(world, each);
            placed.Clear();
            known.Clear();
        }

        static void FollowLink(World world, Placed placed)
        {
            Link link = Link.Of(placed.Owner);
            if (link.IsLike(placed.Link)) return;
            Remove(world, placed);
            placed.Link = link;
            if (!link.IsOn) return;
            placed.LinkId = world.AddLink(ToSkulk(link.From), ToSkulk(link.To), link.BothWays, link.Cost, link.Call);
        }

        void FollowObstacle(World world, Placed placed, NavMeshObstacle obstacle)
        {
            bool hadHole = placed.IsOn && placed.Carves;
            if (!Counts(obstacle))
            {
                hasHoleChanged |= hadHole;
                Remove(world, placed);
                return;
            }
            var now = new Footprint(obstacle);
            bool isSameSort = placed.IsOn && placed.Carves == obstacle.carving;
            float threshold = obstacle.carvingMoveThreshold;
            if (isSameSort && now.IsLike(placed.Footprint, threshold)) return;
            hasHoleChanged |= hadHole;
            if (isSameSort && placed.ObstacleId != 0 && now.HasShapeOf(placed.Shape, threshold))
            {
                placed.Footprint = now;
                world.MoveObstacle(placed.ObstacleId, ToSkulk(now.Base));
                return;
            }
            Remove(world, placed);
            placed.IsOn = true;
            placed.Carves = obstacle.carving;
            placed.Footprint = placed.Shape = now;
            // One that does not carve is meant to move, and a disc is cheaper for that.
            Vec3 foot = ToSkulk(now.Base);
            if (now.Radius > 0 && !obstacle.carving) placed.DiscId = world.AddDisc(foot, now.Radius);
            else placed.ObstacleId = world.AddObstacle(now.Outline(), foot, 0, Mathf.Max(now.Height, 0.1f));
        }

        static void Remove(World world, Placed placed)
        {
            if (placed.LinkId != 0) world.RemoveLink(placed.LinkId);
            if (placed.ObstacleId != 0) world.RemoveObstacle(placed.ObstacleId);
            if (placed.DiscId != 0) world.RemoveDisc(placed.DiscId);
            placed.LinkId = 0;
            placed.ObstacleId = 0;
            placed.DiscId = 0;
            placed.IsOn = false;
        }

        static Vec3 ToSkulk(Vector3 point) => new Vec3(point.x, point.y, point.z);
    }
}
