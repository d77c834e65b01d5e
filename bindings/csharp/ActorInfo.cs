using Skulk.Interop;

namespace Skulk
{
    /// <summary>What an actor is, knows and does.</summary>
    public readonly struct ActorInfo
    {
        public readonly SkulkPose Pose;
        public readonly string Kind, Team;
        /// <summary>The innermost state that it is in; empty if none.</summary>
        public readonly string State;
        /// <summary>The newest running action; empty if none.</summary>
        public readonly string Action;
        /// <summary>0 for an actor without a body.</summary>
        public readonly float Radius, Height;
        /// <summary>Infinite for a kind without health.</summary>
        public readonly float Health, MaxHealth;
        public readonly ActorId Target;
        /// <summary>Where the target, or a noise, was last known to be.</summary>
        public readonly Vec3 LastKnown;
        public readonly float Visibility;
        public readonly bool Sees, Hears, Watched;

        internal unsafe ActorInfo(skulk_actor_info* from, Texts texts)
        {
            Pose = from->pose;
            Kind = texts.Get(from->kind);
            Team = texts.Get(from->team);
            State = texts.Get(from->state);
            Action = texts.Get(from->action);
            Radius = from->radius;
            Height = from->height;
            Health = from->health;
            MaxHealth = from->max_health;
            Target = from->target;
            LastKnown = from->last_known;
            Visibility = from->visibility;
            Sees = from->sees != 0;
            Hears = from->hears != 0;
            Watched = from->watched != 0;
        }
    }
}
