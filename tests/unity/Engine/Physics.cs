// Every collider is a ball, and only rays meet them.
using UnityEngine.AI;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }

    public struct LayerMask
    {
        public int value { get; set; }

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
    }

    public struct RaycastHit2D
    {
        public Collider2D collider { get; internal set; }
    }

    public struct ContactFilter2D
    {
        public bool useTriggers;
        public LayerMask layerMask;

        public void SetLayerMask(LayerMask layerMask) => this.layerMask = layerMask;
    }

    public class Physics
    {
        public const int DefaultRaycastLayers = ~4;

        // API: Physics.RaycastNonAlloc. Hits come in no order, and those that do not fit are dropped.
        public static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance,
                                          int layerMask, QueryTriggerInteraction queryTriggerInteraction)
        {
            int count = 0;
            foreach (Component part in Player.Running)
            {
                var ball = part as Collider;
                if (count == results.Length || ball == null) continue;
                if (Meets(origin, direction * maxDistance, ball, ball.Radius, layerMask))
                {
                    results[count++].collider = ball;
                }
            }
            return count;
        }

        // API: Physics.autoSyncTransforms is off in new projects, so physics reads a Transform only here and at a step.
        public static void SyncTransforms()
        {
            foreach (Component part in Player.Running) (part as IMoving)?.Sync();
        }

        internal static bool Meets(Vector3 from, Vector3 way, Component ball, float radius, int layers)
        {
            Vector3 centre = ball.transform.position - from;
            float along = Mathf.Clamp(Vector3.Dot(centre, way) / Vector3.Dot(way, way), 0, 1);
            return (layers & 1 << ball.gameObject.layer) != 0 && (centre - way * along).magnitude < radius;
        }
    }

    public class Physics2D
    {
        public static int Linecast(Vector2 start, Vector2 end, ContactFilter2D contactFilter, RaycastHit2D[] results)
        {
            int count = 0;
            foreach (Component part in Player.Running)
            {
                var ball = part as Collider2D;
                if (count == results.Length || ball == null) continue;
                if (Physics.Meets(start, (Vector3)end - (Vector3)start, ball, 1, contactFilter.layerMask))
                {
                    results[count++].collider = ball;
                }
            }
            return count;
        }
    }

    interface IMoving
    {
        void Sync();
    }

    public class Collider : Component
    {
        internal float Radius = 1;
        bool isEnabled = true;

        public bool isTrigger { get; set; }

        public bool enabled
        {
            get => Alive(isEnabled);
            set
            {
                isEnabled = value;
                Player.Settle(new Component[] { this });
            }
        }

        internal override bool IsEnabled => isEnabled;
    }

    public class CapsuleCollider : Collider { }

    public class Collider2D : Behaviour
    {
        public bool isTrigger { get; set; }
    }

    // Assumed: it moves on from where physics last had it, and so undoes a change of its Transform.
    public class CharacterController : Collider, IMoving
    {
        /// <summary>Of its pivot over its feet.</summary>
        internal float Lift;
        Vector3 place;

        public CharacterController() { Radius = 0.5f; }

        // API: CharacterController.SimpleMove ignores the y of its speed, and applies gravity.
        public bool SimpleMove(Vector3 speed)
        {
            place += new Vector3(speed.x, -10, speed.z) * Time.deltaTime;
            bool isGrounded = NavMesh.FindGround(place - new Vector3(0, Lift, 0), out float ground)
                && place.y - Lift <= ground;
            if (isGrounded) place.y = ground + Lift;
            transform.position = place;
            return isGrounded;
        }

        void IMoving.Sync() => OnEnable();
        void OnEnable() => place = transform.position;
    }

    public class Rigidbody : Component, IMoving
    {
        internal Vector3 Moving;
        Vector3 place, shown;
        Vector3? target;

        public bool isKinematic { get; set; }
        // API: Rigidbody.position reaches the Transform after the next step.
        public Vector3 position { get => Alive(place); set => place = value; }
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity { get => Alive(Moving); set => SetVelocity(value); }
#else
        public Vector3 velocity { get => Alive(Moving); set => SetVelocity(value); }
#endif

        // API: Rigidbody.MovePosition moves a kinematic body in the next step.
        public void MovePosition(Vector3 position) => target = position;
        public void MoveRotation(Quaternion rot) => transform.rotation = rot;

        void IMoving.Sync()
        {
            if (transform.position != shown) OnEnable();
        }

        void OnEnable() => place = shown = transform.position;

        // API: Rigidbody.isKinematic. Only a script's or an animation's moves affect such a body.
        void Simulate()
        {
            transform.position = shown = place = target ?? (isKinematic ? place : place + Moving * Time.fixedDeltaTime);
            target = null;
        }

        void SetVelocity(Vector3 value)
        {
            if (isKinematic) Debug.LogWarning("Setting linear velocity of a kinematic body is not supported.");
            else Moving = Alive(value);
        }
    }

    // Manual: Rigidbody 2D body types. A kinematic one goes by its velocity, and a static one must not be given any.
    public sealed class Rigidbody2D : Component
    {
        internal Vector3 Moving;

        public RigidbodyType2D bodyType { get; set; }
        public Vector2 position { get; set; }
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get => Moving; set => SetVelocity(value); }
#else
        public Vector2 velocity { get => Moving; set => SetVelocity(value); }
#endif

        public void MoveRotation(Quaternion rotation) => transform.rotation = rotation;

        void Simulate() => transform.position += Moving * Time.fixedDeltaTime;

        void SetVelocity(Vector3 value)
        {
            if (bodyType == RigidbodyType2D.Static) Debug.LogWarning("Cannot use 'velocity' on a static body.");
            else Moving = Alive(value);
        }
    }
}
