using System;
using UnityEngine;

namespace Skulk
{
    /// <summary>Keeps one GameObject and its actor in the same place.</summary>
    sealed class Body
    {
        // Root motion and physics nudge a Transform that skulk moves, at less than this speed. A script puts it.
        const float NudgeSpeed = 10, LongestNudge = 1;
        // Nothing runs so fast. A body that the game moves has been put somewhere else.
        const float TeleportSpeed = 200;

        readonly SkulkActor actor;
        readonly Transform transform;
        readonly SkulkWorld world;
        readonly string kind;
        readonly Mover mover;
        Vector3 lastPosition;
        Quaternion lastRotation;
        float nudge;
        Vector3 takeOff, landing;
        float jumpHeight, jumpSeconds, jumpLeft;

        public Body(SkulkActor actor, SkulkWorld world, KindInfo kind)
        {
            Movement = actor.movement;
            if (Movement != Movement.Transform && !kind.ByHost)
            {
                throw new InvalidOperationException(
                    $"skulk moves the kind '{kind.Name}'. Give it `body: {{by: host}}`, or set Movement to Transform.");
            }
            if (Movement == Movement.Transform && kind.ByHost)
            {
                Debug.LogWarning($"'{actor.name}' will stand still: its kind has `by: host`. Change its Movement.",
                    actor);
            }
            this.actor = actor;
            this.world = world;
            this.kind = kind.Name;
            transform = actor.transform;
            mover = Mover.For(Movement, actor);
            lastPosition = transform.position;
            lastRotation = transform.rotation;
        }

        public Movement Movement { get; }
        public bool IsSliding => !mover.IsGone && mover.NextSlide != null;
        bool IsPhysical => Movement != Movement.Transform && Movement != Movement.Game;
        float Moved => world.Axes.ToUnity(world.Axes.ToSkulk(transform.position - lastPosition)).magnitude;

        /// <summary>Tells skulk where Unity has taken it.</summary>
        public void Report(ActorId id, float frameSeconds)
        {
            Vector3 position = transform.position;
            float moved = Moved;
            if (Movement == Movement.Transform)
            {
                nudge = Mathf.Min(NudgeSpeed * frameSeconds, LongestNudge);
                if (!(moved > nudge)) return;
                lastPosition = position;
                world.World.Teleport(id, actor.FeetIn(world.Axes));
                if (actor.turns && transform.rotation != lastRotation)
                {
                    world.World.SetView(id, world.Axes.Facing(transform));
                }
                return;
            }
            lastPosition = position;
            if (moved > TeleportSpeed * frameSeconds) world.World.Teleport(id, actor.FeetIn(world.Axes));
            else world.World.SetPosition(id, actor.FeetIn(world.Axes));
            if (Movement == Movement.Game) ReportView(id);
        }

        public void Show(SkulkPose pose)
        {
            if (Movement == Movement.Game || mover.IsGone) return;
            // A listener has put it somewhere since Report. The next one tells skulk.
            if (Movement == Movement.Transform && Moved > nudge) return;
            if (actor.turns) mover.Turn(world.Axes.Rotation(pose));
            if (Movement == Movement.Transform) Place(PivotOver(OnGround(world.Axes.ToUnity(pose.Position))));
            else if (jumpLeft > 0) FollowArc();
            else mover.Drive(world.Axes.ToUnity(pose.Velocity) * world.timeScale);
        }

        /// <summary>A kinematic body has no gravity, so it is kept at the floor's height.</summary>
        public void StepPhysics()
        {
            Vector3 feet = Axes.WithinReach(mover.NextSlide.Value - new Vector3(0, actor.baseOffset, 0));
            Vector3 floor = world.Axes.ToUnity(world.World.Nearest(kind, world.Axes.ToSkulk(feet)));
            if (Heights.AreAligned(floor, feet)) feet.y = OnGround(floor).y;
            mover.Slide(PivotOver(feet));
        }

        public void Receive(SkulkEvent e)
        {
            if (!IsPhysical || mover.IsGone) return;
            if (e.Type == SkulkEventType.Recovered) actor.Teleport(world.Axes.ToUnity(e.Position));
            if (e.Type != SkulkEventType.Jump || !e.Ticket.Actor.IsNull || !world.Axes.Is3D) return;
            // With the wished velocity alone, it would fall into the gap.
            takeOff = world.Axes.ToUnity(e["from"].Point);
            landing = world.Axes.ToUnity(e["to"].Point);
            jumpHeight = e["height"].Number;
            jumpLeft = jumpSeconds = e["seconds"].Number;
            mover.Stop();
        }

        public void PutFeet(Vector3 feet)
        {
            jumpLeft = 0;
            if (!mover.IsGone) Place(PivotOver(feet));
            // Or the player's own CharacterController would put it back at its next move.
            if (Movement == Movement.Game) Physics.SyncTransforms();
        }

        /// <summary>After a load, even if the game moves it.</summary>
        public void Put(SkulkPose pose)
        {
            if (actor.turns) transform.rotation = world.Axes.Rotation(pose);
            PutFeet(world.Axes.ToUnity(pose.Position));
        }

        public void Stop()
        {
            if (!mover.IsGone) mover.Stop();
        }

        void ReportView(ActorId id)
        {
            bool hasEyes = actor.eyes != null;
            if (!hasEyes && !actor.turns) return;
            Transform view = hasEyes ? actor.eyes : transform;
            float rise = hasEyes && world.Axes.Is3D ? Mathf.Clamp(view.forward.y, -1, 1) : 0;
            world.World.SetView(id, world.Axes.Facing(view), Mathf.Clamp(Mathf.Asin(rise) * Mathf.Rad2Deg, -90, 90));
        }

        void FollowArc()
        {
            jumpLeft -= Time.deltaTime * world.timeScale;
            float share = 1 - Mathf.Max(jumpLeft, 0) / jumpSeconds;
            var lift = new Vector3(0, 4 * jumpHeight * share * (1 - share), 0);
            mover.Place(PivotOver(takeOff + (landing - takeOff) * share + lift));
        }

        void Place(Vector3 position)
        {
            mover.Place(position);
            lastPosition = position;
            lastRotation = transform.rotation;
        }

        // skulk's floor is within a tolerance of Unity's, which would show at the feet.
        Vector3 OnGround(Vector3 feet)
        {
            if (world.level == LevelSource.NavMesh) Heights.Sample(ref feet, 2 * Heights.Tolerance);
            return feet;
        }

        Vector3 PivotOver(Vector3 feet) =>
            new Vector3(feet.x, feet.y + actor.baseOffset, world.Axes.Is3D ? feet.z : transform.position.z);
    }
}
