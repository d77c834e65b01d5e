using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine.AI;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    /// <summary>The engine's loop.</summary>
    static class Player
    {
        public static readonly List<GameObject> Objects = new List<GameObject>();
        public static readonly List<Object> Doomed = new List<Object>();
        /// <summary>The components that are enabled on active objects, in their order of execution.</summary>
        public static readonly List<Component> Running = new List<Component>();
        public static readonly Scene Lasting = new Scene("DontDestroyOnLoad");
        public static Scene SceneOfNewObjects;

        static readonly List<Component> due = new List<Component>();
        static bool isLoading;
        static float physicsTime;

        // Manual: Order of execution for event functions.
        public static void Frame()
        {
            ++Time.frameCount;
            Time.time += Time.deltaTime;
            Time.unscaledTime += Time.unscaledDeltaTime;
            SendAll("Start");
            for (physicsTime += Time.deltaTime; physicsTime >= Time.fixedDeltaTime; physicsTime -= Time.fixedDeltaTime)
            {
                SendAll("FixedUpdate");
                Physics.SyncTransforms();
                SendAll("Simulate");
            }
            SendAll("Update");
            foreach (Component part in due) (part as MonoBehaviour)?.RunCoroutines();
            SendAll("LateUpdate");
            NavMesh.Carve();
            for (int i = 0; i < Doomed.Count; ++i) DestroyNow(Doomed[i]);
            Doomed.Clear();
            SendAll("OnDrawGizmos");
        }

        public static void Run(float seconds)
        {
            for (; seconds > 0.001f; seconds -= Time.unscaledDeltaTime) Frame();
        }

        /// <summary>
        /// Manual: Order of execution for event functions. All objects exist before the first Awake, and sceneLoaded
        /// comes after OnEnable and before Start.
        /// </summary>
        public static Scene Load(string name, LoadSceneMode mode, Action build)
        {
            foreach (Scene old in mode == LoadSceneMode.Single ? SceneManager.Loaded.ToArray() : new Scene[0])
            {
                Unload(old);
            }
            var scene = new Scene(name);
            SceneManager.Loaded.Add(scene);
            Build(scene, build);
            Settle(Objects.SelectMany(each => each.Parts));
            SceneManager.RaiseLoaded(scene, mode);
            return scene;
        }

        public static void Unload(Scene scene)
        {
            DestroyAll(Objects.FindAll(each => each.scene == scene));
            SceneManager.Loaded.Remove(scene);
            NavMesh.Instances.RemoveAll(data => data.Scene == scene);
            SceneOfNewObjects = SceneManager.Loaded.FirstOrDefault();
            SceneManager.RaiseUnloaded(scene);
        }

        /// <summary>What it builds is an asset, and in no scene.</summary>
        public static T Prefab<T>(Func<T> build)
        {
            T made = default;
            Build(default, () => made = build());
            return made;
        }

        /// <summary>Wakes, enables and disables these to suit their objects.</summary>
        public static void Settle(IEnumerable<Component> parts)
        {
            if (isLoading) return;
            foreach (Component part in parts.OrderBy(each => each.Order).ToArray())
            {
                if (part.IsDestroyed) continue;
                bool hasMessages = Application.isPlaying || !(part is MonoBehaviour)
                    || part.GetType().IsDefined(typeof(ExecuteAlways));
                bool isActive = hasMessages && part.Owner.activeInHierarchy && part.Owner.scene.isLoaded;
                if (isActive && !part.HasWoken)
                {
                    part.HasWoken = true;
                    part.Send("Awake");
                }
                SetRunning(part, isActive && part.IsEnabled);
            }
        }

        public static void DestroyNow(Object doomed)
        {
            if (doomed == null) return;
            if (doomed is GameObject) DestroyAll(((GameObject)doomed).WithChildren().ToList());
            else End(new[] { (Component)doomed }, true);
        }

        /// <summary>
        /// Manual: Configuring how Unity enters Play mode. Without a reload of the scene, scripts are not made anew.
        /// </summary>
        public static void PlayAgainWithoutReloads()
        {
            End(Objects.SelectMany(each => each.Parts).ToArray(), false);
            Settle(Objects.SelectMany(each => each.Parts));
        }

        /// <summary>
        /// Manual: Details of disabling Domain and Scene Reload has the order: beforeAssemblyReload, OnDisable, fields,
        /// OnEnable, and then InitializeOnLoadMethod. It tells of entering Play. Assumed: a recompile during Play is
        /// the same, with OnEnable for every script, and without Awake and Start.
        /// </summary>
        public static void ReloadDomain(Action before, Action after)
        {
            before();
            Component[] scripts = Running.Where(part => part is MonoBehaviour).ToArray();
            foreach (Component script in scripts) SetRunning(script, false);
            foreach (MonoBehaviour script in Object.Find<MonoBehaviour>(true)) Serializer.HotReload(script);
            foreach (Type type in PackageTypes().Where(type =>
                type.Namespace != "Skulk.Interop" && !type.IsNested && !type.IsGenericType))
            {
                Serializer.ResetStatics(type);
            }
            SceneManager.ForgetListeners();
            Tilemaps.Tilemap.ForgetListeners();
            Settle(scripts);
            after();
        }

        public static IEnumerable<Type> PackageTypes() =>
            Directory.GetFiles(AppContext.BaseDirectory, "Skulk.Unity*.dll")
            .SelectMany(path => Assembly.LoadFrom(path).GetTypes());

        public static void Quit()
        {
            DestroyAll(Objects.ToList());
            Doomed.Clear();
            SceneManager.Loaded.Clear();
            NavMesh.Reset();
            Time.timeScale = 1;
            Time.unscaledDeltaTime = 1f / 60;
            physicsTime = 0;
        }

        static void Build(Scene scene, Action build)
        {
            isLoading = true;
            SceneOfNewObjects = scene;
            try
            {
                build();
            }
            finally
            {
                isLoading = false;
                SceneOfNewObjects = SceneManager.Loaded.FirstOrDefault();
            }
        }

        // Objects go in no set order. Here the oldest goes first, so a test chooses where its world comes.
        static void DestroyAll(List<GameObject> doomed)
        {
            foreach (GameObject each in doomed) End(each.Parts.Skip(1).ToArray(), true);
            foreach (GameObject each in doomed)
            {
                each.transform.parent = null;
                Objects.Remove(each);
                Running.Remove(each.transform);
            }
            foreach (GameObject each in doomed) each.IsDestroyed = each.transform.IsDestroyed = true;
        }

        static void End(Component[] parts, bool isForGood)
        {
            foreach (Component part in parts) SetRunning(part, false);
            foreach (Component part in parts)
            {
                if (part.HasWoken) part.Send("OnDestroy");
                part.HasWoken = part.HasStarted = false;
                part.IsDestroyed = isForGood;
                if (isForGood) part.Owner.Parts.Remove(part);
            }
        }

        static void SetRunning(Component part, bool runs)
        {
            if (part.IsRunning == runs) return;
            part.IsRunning = runs;
            int order = part.Order;
            if (runs) Running.Insert(Running.FindLastIndex(other => other.Order <= order) + 1, part);
            else Running.Remove(part);
            if (!runs && !part.Owner.activeInHierarchy) (part as MonoBehaviour)?.StopAllCoroutines();
            part.Send(runs ? "OnEnable" : "OnDisable");
        }

        static void SendAll(string message)
        {
            due.Clear();
            foreach (Component part in Running) due.Add(part);
            foreach (Component part in due)
            {
                if (!part.IsRunning || part.HasStarted == (message == "Start")) continue;
                part.HasStarted = true;
                part.Send(message);
            }
        }
    }

    public static class Time
    {
        public static float timeScale { get; set; } = 1;
        public static float unscaledDeltaTime { get; internal set; } = 1f / 60;
        public static float deltaTime => unscaledDeltaTime * timeScale;
        public static float fixedDeltaTime => 0.02f;
        public static float time { get; internal set; }
        public static float unscaledTime { get; internal set; }
        public static int frameCount { get; internal set; }
    }

    public static class Application
    {
        public static bool isPlaying { get; internal set; } = true;
        public static bool isBatchMode => true;
        public static bool runInBackground { get; set; }
    }

    public static class Debug
    {
        /// <summary>The Console. Any thread may write to it.</summary>
        static readonly List<string> entries = new List<string>();

        public static bool isDebugBuild => true;

        public static void Log(object message, Object context = null) => Add($"log: {message}");
        public static void LogWarning(object message, Object context = null) => Add($"warning: {message}");
        public static void LogError(object message, Object context = null) => Add($"error: {message}");
        public static void LogException(Exception exception, Object context) => Add($"exception: {exception}");

        internal static string[] Take()
        {
            lock (entries)
            {
                string[] taken = entries.ToArray();
                entries.Clear();
                return taken;
            }
        }

        static void Add(string entry)
        {
            lock (entries) entries.Add(entry);
        }
    }
}
