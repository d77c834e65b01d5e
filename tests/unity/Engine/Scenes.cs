using System.Collections.Generic;
using UnityEngine.Events;

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0>(T0 arg0);
    public delegate void UnityAction<T0, T1>(T0 arg0, T1 arg1);
}

namespace UnityEngine.SceneManagement
{
    public enum LoadSceneMode { Single, Additive }

    public struct Scene
    {
        internal Scene(string name) { this.name = name; }

        public string name { get; }
        public bool isLoaded => this == Player.Lasting || IndexIn(SceneManager.Loaded) >= 0;

        public static bool operator ==(Scene lhs, Scene rhs) => lhs.name == rhs.name;
        public static bool operator !=(Scene lhs, Scene rhs) => !(lhs == rhs);
        public override bool Equals(object other) => other is Scene scene && this == scene;
        public override int GetHashCode() => name?.GetHashCode() ?? 0;

        int IndexIn(List<Scene> scenes)
        {
            int index = scenes.Count - 1;
            while (index >= 0 && scenes[index] != this) --index;
            return index;
        }
    }

    public static class SceneManager
    {
        /// <summary>The first is the active one.</summary>
        internal static readonly List<Scene> Loaded = new List<Scene>();

        public static event UnityAction<Scene, LoadSceneMode> sceneLoaded;
        public static event UnityAction<Scene> sceneUnloaded;

        internal static bool HasListeners => sceneLoaded != null || sceneUnloaded != null;

        // API: SceneManager.MoveGameObjectToScene takes only a root.
        public static void MoveGameObjectToScene(GameObject go, Scene scene) =>
            go.OwnScene = go.transform.parent == null ? scene : throw new System.ArgumentException("It is not a root.");

        internal static void RaiseLoaded(Scene scene, LoadSceneMode mode) => sceneLoaded?.Invoke(scene, mode);
        internal static void RaiseUnloaded(Scene scene) => sceneUnloaded?.Invoke(scene);

        internal static void ForgetListeners()
        {
            sceneLoaded = null;
            sceneUnloaded = null;
        }
    }
}
