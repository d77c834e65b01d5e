using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public class Object
    {
        public string name { get; set; } = "object";

        public static void Destroy(Object obj) => Player.Doomed.Add((GameObject)obj);

        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object
        {
            var copy = new GameObject();
            copy.transform.position = position;
            copy.transform.rotation = rotation;
            foreach (Component part in ((Component)(Object)original).gameObject.Parts.Skip(1))
            {
                copy.Attach((Component)((Object)part).MemberwiseClone());
            }
            copy.SetActive(true);
            return copy.Parts.OfType<T>().First();
        }
    }

    /// <summary>Unlike Unity's, it starts inactive, as if its scene were still being loaded.</summary>
    public sealed class GameObject : Object
    {
        internal readonly List<Component> Parts = new List<Component>();
        bool hasWoken;

        public GameObject() { transform = AddComponent<Transform>(); }

        public Transform transform { get; }

        public T AddComponent<T>() where T : Component => Attach(Activator.CreateInstance<T>());

        public void SetActive(bool value)
        {
            if (value) Player.Active.Add(this);
            else Player.Active.Remove(this);
            foreach (Component part in Parts)
            {
                if (value && !hasWoken) part.Message("Awake")?.Invoke();
                part.Message(value ? "OnEnable" : "OnDisable")?.Invoke();
            }
            hasWoken = true;
        }

        internal T Attach<T>(T part) where T : Component
        {
            part.gameObject = this;
            part.Messages = new Dictionary<string, Action>();
            Parts.Add(part);
            return part;
        }
    }

    public class Component : Object
    {
        internal Dictionary<string, Action> Messages;

        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.Parts.OfType<T>().FirstOrDefault();
        public T GetComponentInChildren<T>() => GetComponent<T>();
        public T GetComponentInParent<T>() => GetComponent<T>();
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;

        internal Action Message(string message)
        {
            if (Messages.TryGetValue(message, out Action known)) return known;
            MethodInfo method = GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
            return Messages[message] = (Action)method?.CreateDelegate(typeof(Action), this);
        }
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; }
        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);
        public Vector3 forward => rotation * new Vector3(0, 0, 1);
        public Vector3 right => rotation * new Vector3(1, 0, 0);

        public bool IsChildOf(Transform parent) => parent == this;

        public Vector3 TransformPoint(Vector3 local) =>
            position + rotation * new Vector3(local.x * localScale.x, local.y * localScale.y, local.z * localScale.z);
    }

    public sealed class Mesh : Object
    {
        public bool isReadable { get; internal set; } = true;
        public Vector3[] vertices { get; set; }
        public int[] triangles { get; set; }
    }

    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; }
    }

    public class MonoBehaviour : Component
    {
        public void StartCoroutine(IEnumerator routine) { }
        public void StopAllCoroutines() { }
    }

    public sealed class WaitForSeconds
    {
        public WaitForSeconds(float seconds) { }
    }

    public class TextAsset : Object
    {
        public byte[] bytes { get; internal set; }
    }

    public static class Time
    {
        public static float deltaTime { get; internal set; }
    }

    public static class Debug
    {
        internal static readonly List<Exception> Logged = new List<Exception>();

        public static bool isDebugBuild => true;

        public static void Log(object message) { }
        public static void LogException(Exception exception, Object context) => Logged.Add(exception);
    }

    /// <summary>The engine's loop, for one scene.</summary>
    sealed class Player : IDisposable
    {
        public static readonly List<GameObject> Active = new List<GameObject>(), Doomed = new List<GameObject>();
        readonly HashSet<GameObject> started = new HashSet<GameObject>();

        public void Run(float seconds)
        {
            for (Time.deltaTime = 1f / 50; seconds > 0.001f; seconds -= Time.deltaTime)
            {
                for (int i = 0; i < Active.Count; ++i)
                {
                    if (started.Add(Active[i])) Send(Active[i], "Start");
                }
                foreach (string message in frame)
                {
                    for (int i = 0; i < Active.Count; ++i) Send(Active[i], message);
                }
                DestroyTheDoomed();
            }
        }

        public void Dispose()
        {
            Doomed.AddRange(Active);
            DestroyTheDoomed();
            Debug.Logged.Clear();
        }

        static readonly string[] frame = { "Simulate", "Update", "LateUpdate", "OnDrawGizmos" };

        static void Send(GameObject to, string message)
        {
            foreach (Component part in to.Parts) part.Message(message)?.Invoke();
        }

        static void DestroyTheDoomed()
        {
            foreach (GameObject doomed in Doomed)
            {
                doomed.SetActive(false);
                Send(doomed, "OnDestroy");
            }
            Doomed.Clear();
        }
    }
}
