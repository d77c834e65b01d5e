using System.Collections.Generic;
#if SKULK_AI_NAVIGATION
using Unity.AI.Navigation;
#endif
using UnityEngine;
using UnityEngine.AI;

// Unity 6 has marked OffMeshLink as obsolete, and scenes still have it.
#pragma warning disable CS0618

namespace Skulk
{
    /// <summary>A NavMeshLink or an OffMeshLink, as it is now.</summary>
    readonly struct Link
    {
        const int NotWalkable = 1;

        public readonly bool IsOn, BothWays;
        public readonly Vector3 From, To;
        /// <summary>In metres, on top of its length.</summary>
        public readonly float Cost;
        public readonly string Call;

        // Unity multiplies the length by the link's own cost or, if that is negative, by its area's.
        Link(Behaviour owner, Vector3 from, Vector3 to, bool bothWays, float factor, int area)
        {
            IsOn = area != NotWalkable;
            From = from;
            To = to;
            BothWays = bothWays;
            if (factor < 0) factor = NavMesh.GetAreaCost(area);
            Cost = Mathf.Clamp((factor - 1) * (to - from).magnitude, 0, 1e6f);
            Call = owner.TryGetComponent(out SkulkLink more) ? more.call : "";
        }

        public static void FindAll(List<Behaviour> found)
        {
            found.AddRange(Finder.All<OffMeshLink>());
#if SKULK_AI_NAVIGATION
            found.AddRange(Finder.All<NavMeshLink>());
#endif
        }

        public static Link Of(Behaviour owner)
        {
            if (!Finder.IsOn(owner)) return default;
#if SKULK_AI_NAVIGATION
            if (owner is NavMeshLink) return OfPackage((NavMeshLink)owner);
#endif
            var link = (OffMeshLink)owner;
            if (!link.activated || link.startTransform == null || link.endTransform == null) return default;
            return new Link(link, link.startTransform.position, link.endTransform.position, link.biDirectional,
                link.costOverride, link.area);
        }

        public bool IsLike(Link other) => IsOn == other.IsOn && BothWays == other.BothWays && Call == other.Call
            && (From - other.From).magnitude + (To - other.To).magnitude + Mathf.Abs(Cost - other.Cost) < 0.05f;

#if SKULK_AI_NAVIGATION
        static Link OfPackage(NavMeshLink link)
        {
            // Its points are not scaled with the object.
            Transform place = link.transform;
            Vector3 from = place.position + place.rotation * link.startPoint;
            Vector3 to = place.position + place.rotation * link.endPoint;
#if SKULK_AI_NAVIGATION_2
            if (!link.activated) return default;
            if (link.startTransform != null) from = link.startTransform.position;
            if (link.endTransform != null) to = link.endTransform.position;
#endif
            return new Link(link, from, to, link.bidirectional, link.costModifier, link.area);
        }
#endif
    }
}
