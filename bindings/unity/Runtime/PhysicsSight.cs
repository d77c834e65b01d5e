using System;
using UnityEngine;

namespace Skulk
{
    /// <summary>Runs a tick whose lines of sight Unity's physics tests.</summary>
    sealed class PhysicsSight
    {
        // Unity drops the hits that do not fit, perhaps the wall behind a ragdoll's colliders. So a full array grows.
        RaycastHit[] hits = new RaycastHit[16];
        RaycastHit2D[] hits2D = new RaycastHit2D[16];
        bool[] clear = Array.Empty<bool>();

        public void Step(SkulkWorld owner)
        {
            ReadOnlySpan<SkulkRay> rays = owner.World.BeginStep();
            if (clear.Length < rays.Length) clear = new bool[2 * rays.Length];
            int firstProjectile = rays.Length;
            foreach (ProjectilePose projectile in owner.World.Projectiles) firstProjectile -= projectile.ByHost ? 0 : 1;
            for (int i = 0; i < rays.Length; ++i) clear[i] = IsClear(owner, rays[i], i >= firstProjectile);
            owner.World.EndStep(new ReadOnlySpan<bool>(clear, 0, rays.Length));
        }

        bool IsClear(SkulkWorld owner, SkulkRay ray, bool isProjectile)
        {
            Vector3 from = owner.Axes.ToUnity(ray.From), to = owner.Axes.ToUnity(ray.To);
            int count = owner.Axes.Is3D ? Cast(from, to, owner.sightBlockers) : Cast2D(from, to, owner.sightBlockers);
            for (int i = 0; i < count; ++i)
            {
                Component met = owner.Axes.Is3D ? (Component)hits[i].collider : hits2D[i].collider;
                // Water has a collider to keep the player out of it.
                if (owner.gaps != null && met.gameObject == owner.gaps.gameObject) continue;
                SkulkActor body = OwnerOf(met);
                if (body == null) return false;
                // skulk finds the bodies that a projectile meets. A collider that is wider would stop it as a wall.
                if (isProjectile || !body.blocksSight) continue;
                if (body != owner.ActorOf(ray.Actor) && body != owner.ActorOf(ray.Other)) return false;
            }
            return true;
        }

        // The Skulk Actor may be on a character's model, below the object that has its capsule.
        static SkulkActor OwnerOf(Component collider)
        {
            SkulkActor above = collider.GetComponentInParent<SkulkActor>();
            bool isCapsule = collider is CharacterController || collider is CapsuleCollider;
            return above == null && isCapsule ? collider.GetComponentInChildren<SkulkActor>() : above;
        }

        int Cast(Vector3 from, Vector3 to, LayerMask layers)
        {
            Vector3 way = to - from;
            while (true)
            {
                int count = Physics.RaycastNonAlloc(from, way.normalized, hits, way.magnitude, layers,
                    QueryTriggerInteraction.Ignore);
                if (count < hits.Length) return count;
                hits = new RaycastHit[2 * count];
            }
        }

        int Cast2D(Vector3 from, Vector3 to, LayerMask layers)
        {
            var filter = new ContactFilter2D { useTriggers = false };
            filter.SetLayerMask(layers);
            while (true)
            {
                int count = Physics2D.Linecast(from, to, filter, hits2D);
                if (count < hits2D.Length) return count;
                hits2D = new RaycastHit2D[2 * count];
            }
        }
    }
}
