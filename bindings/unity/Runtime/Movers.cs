using System;
using UnityEngine;

namespace Skulk
{
    /// <summary>What moves an actor. All but Transform need a kind with <c>body: {by: host}</c>.</summary>
    public enum Movement
    {
        /// <summary>skulk does, and the Transform follows.</summary>
        Transform,
        CharacterController,
        Rigidbody,
        Rigidbody2D,
        /// <summary>
        /// The game's own scripts or root motion, and skulk is told where it is and looks. For the player.
        /// </summary>
        Game,
    }

    /// <summary>Carries out an actor's wishes. By itself it only sets a Transform.</summary>
    class Mover
    {
        protected Transform transform;

        /// <summary>The game has destroyed the component that it moves, as for a ragdoll.</summary>
        public virtual bool IsGone => false;
        /// <summary>Where the pivot would be after the next step of physics, if that needs <c>Slide</c>.</summary>
        public virtual Vector3? NextSlide => null;

        public static Mover For(Movement movement, Component actor)
        {
            Mover mover =
                movement == Movement.CharacterController ? new ControllerMover(Need<CharacterController>(actor))
                : movement == Movement.Rigidbody ? new RigidbodyMover(Need<Rigidbody>(actor))
                : movement == Movement.Rigidbody2D ? new Rigidbody2DMover(Need<Rigidbody2D>(actor))
                : new Mover();
            mover.transform = actor.transform;
            return mover;
        }

        public virtual void Place(Vector3 position) => transform.position = position;
        public virtual void Turn(Quaternion rotation) => transform.rotation = rotation;
        /// <summary>Once a frame.</summary>
        public virtual void Drive(Vector3 velocity) { }
        /// <summary>Once in each step of physics.</summary>
        public virtual void Slide(Vector3 position) { }
        /// <summary>It is no longer driven, and must not coast on.</summary>
        public virtual void Stop() { }

        static T Need<T>(Component actor) where T : Component
        {
            if (actor.TryGetComponent(out T found)) return found;
            throw new InvalidOperationException($"It has no {typeof(T).Name}, which its Movement needs.");
        }
    }

    sealed class ControllerMover : Mover
    {
        readonly CharacterController controller;
        Vector3 left;

        public ControllerMover(CharacterController controller) { this.controller = controller; }

        public override bool IsGone => controller == null;

        public override void Place(Vector3 position)
        {
            // An enabled controller would put the Transform back at its next move.
            bool wasEnabled = controller.enabled;
            controller.enabled = false;
            base.Place(position);
            controller.enabled = wasEnabled;
            left = position;
        }

        public override void Drive(Vector3 velocity)
        {
            if (!controller.enabled) return;
            if (transform.position != left) Physics.SyncTransforms();
            controller.SimpleMove(velocity);
            left = transform.position;
        }
    }

    sealed class RigidbodyMover : Mover
    {
        readonly Rigidbody body;
        Vector3 wish;

        public RigidbodyMover(Rigidbody body) { this.body = body; }

        public override bool IsGone => body == null;
        public override Vector3? NextSlide =>
            body.isKinematic && wish != Vector3.zero ? body.position + wish * Time.fixedDeltaTime : (Vector3?)null;

#if UNITY_6000_0_OR_NEWER
        Vector3 Velocity { get => body.linearVelocity; set => body.linearVelocity = value; }
#else
        Vector3 Velocity { get => body.velocity; set => body.velocity = value; }
#endif

        public override void Place(Vector3 position)
        {
            body.position = transform.position = position;
            if (!body.isKinematic) Velocity = Vector3.zero;
        }

        public override void Turn(Quaternion rotation) => body.MoveRotation(rotation);
        public override void Slide(Vector3 position) => body.MovePosition(position);
        public override void Stop() => Drive(Vector3.zero);

        public override void Drive(Vector3 velocity)
        {
            wish = new Vector3(velocity.x, 0, velocity.z);
            if (!body.isKinematic) Velocity = new Vector3(wish.x, Velocity.y, wish.z);
        }
    }

    /// <summary>Unlike one in 3D, a kinematic body goes by its velocity.</summary>
    sealed class Rigidbody2DMover : Mover
    {
        readonly Rigidbody2D body;

        public Rigidbody2DMover(Rigidbody2D body) { this.body = body; }

        public override bool IsGone => body == null;

        public override void Place(Vector3 position) => body.position = transform.position = position;
        public override void Stop() => Drive(Vector3.zero);

        public override void Turn(Quaternion rotation)
        {
            if (body.bodyType != RigidbodyType2D.Static) body.MoveRotation(rotation);
        }

        public override void Drive(Vector3 velocity)
        {
            if (body.bodyType == RigidbodyType2D.Static) return;
#if UNITY_6000_0_OR_NEWER
            body.linearVelocity = velocity;
#else
            body.velocity = velocity;
#endif
        }
    }
}
