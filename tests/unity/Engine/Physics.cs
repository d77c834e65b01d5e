// Every collider is a ball, and nothing collides.
namespace UnityEngine
{
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }

    public struct LayerMask
    {
        public int value { get; set; }

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }

    public class Collider : Component
    {
        internal float Radius = 1;

        public bool enabled { get; set; } = true;
    }

    public class Collider2D : Component { }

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

        public static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance,
                                          int layerMask, QueryTriggerInteraction queryTriggerInteraction)
        {
            int count = 0;
            foreach (GameObject thing in Player.Active)
            {
                foreach (Component part in thing.Parts)
                {
                    if (count == results.Length) return count;
                    if (part is Collider ball && Meets(origin, direction * maxDistance, part, ball.Radius))
                    {
                        results[count++].collider = ball;
                    }
                }
            }
            return count;
        }

        internal static bool Meets(Vector3 from, Vector3 way, Component ball, float radius)
        {
            Vector3 centre = ball.transform.position - from;
            float along = (centre.x * way.x + centre.y * way.y + centre.z * way.z) / way.magnitude / way.magnitude;
            return (centre - way * Mathf.Clamp(along, 0, 1)).magnitude < radius;
        }
    }

    public class Physics2D
    {
        public static int Linecast(Vector2 start, Vector2 end, ContactFilter2D contactFilter, RaycastHit2D[] results)
        {
            int count = 0;
            foreach (GameObject thing in Player.Active)
            {
                foreach (Component part in thing.Parts)
                {
                    if (count == results.Length) return count;
                    if (part is Collider2D ball && Physics.Meets(start, (Vector3)end - (Vector3)start, part, 1))
                    {
                        results[count++].collider = ball;
                    }
                }
            }
            return count;
        }
    }

    public class CharacterController : Collider
    {
        public bool SimpleMove(Vector3 speed)
        {
            transform.position += new Vector3(speed.x, 0, speed.z) * Time.deltaTime;
            return true;
        }
    }

    public class Rigidbody : Component
    {
        Vector3 moving;

        public bool isKinematic { get; set; }
        public Vector3 position { get; set; }
#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity { get => moving; set => moving = value; }
#else
        public Vector3 velocity { get => moving; set => moving = value; }
#endif

        public void MoveRotation(Quaternion rot) => transform.rotation = rot;

        void Simulate() => transform.position += moving * Time.deltaTime;
    }

    public sealed class Rigidbody2D : Component
    {
        Vector2 moving;

        public Vector2 position { get; set; }
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get => moving; set => moving = value; }
#else
        public Vector2 velocity { get => moving; set => moving = value; }
#endif

        public void MoveRotation(Quaternion rotation) => transform.rotation = rotation;

        void Simulate() => transform.position += (Vector3)moving * Time.deltaTime;
    }
}
