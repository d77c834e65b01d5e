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

        static T Need<T>(Component actor) where T : Component
        {
            if (actor.TryGetComponent(out T found)) return found;
            throw new InvalidOperationException($"'{actor.name}' has no {typeof(T).Name}, which its Movement needs.");
        }
    }

    sealed class ControllerMover : Mover
    {
        readonly CharacterController controller;

        public ControllerMover(CharacterController controller) { this.controller = controller; }

        public override void Place(Vector3 position)
        {
            // An enabled controller would put the Transform back at its next move.
            bool wasEnabled = controller.enabled;
            controller.enabled = false;
            base.Place(position);
            controller.enabled = wasEnabled;
        }

        public override void Drive(Vector3 velocity)
        {
            if (controller.enabled) controller.SimpleMove(velocity);
        }
    }

    sealed class RigidbodyMover : Mover
    {
        readonly Rigidbody body;

        public RigidbodyMover(Rigidbody body) { this.body = body; }

        public override void Place(Vector3 position) => body.position = transform.position = position;
        public override void Turn(Quaternion rotation) => body.MoveRotation(rotation);

        // A kinematic body takes no velocity, which lets a game hold one still.
        public override void Drive(Vector3 velocity)
        {
            if (body.isKinematic) return;
#if UNITY_6000_0_OR_NEWER
            body.linearVelocity = new Vector3(velocity.x, body.linearVelocity.y, velocity.z);
#else
            body.velocity = new Vector3(velocity.x, body.velocity.y, velocity.z);
#endif
        }
    }

    sealed class Rigidbody2DMover : Mover
    {
        readonly Rigidbody2D body;

        public Rigidbody2DMover(Rigidbody2D body) { this.body = body; }

        public override void Place(Vector3 position) => body.position = transform.position = position;
        public override void Turn(Quaternion rotation) => body.MoveRotation(rotation);
#if UNITY_6000_0_OR_NEWER
        public override void Drive(Vector3 velocity) => body.linearVelocity = velocity;
#else
        public override void Drive(Vector3 velocity) => body.velocity = velocity;
#endif
    }
}
