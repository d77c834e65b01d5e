using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public class MissingReferenceException : SystemException
    {
        public MissingReferenceException(string message) : base(message) { }
    }

#if UNITY_2022_3_OR_NEWER
    public enum FindObjectsInactive { Exclude, Include }
#endif
#if UNITY_2022_3_OR_NEWER && !UNITY_6000_5_OR_NEWER
    public enum FindObjectsSortMode { None, InstanceID }
#endif

    public class Object
    {
        internal bool IsDestroyed;
        string ownName = "object";

        public virtual string name { get => Alive(ownName); set => ownName = value; }

        // API: Object.operator ==. A destroyed object equals null, and its native members throw.
        public static bool operator ==(Object x, Object y) =>
            IsNull(x) || IsNull(y) ? IsNull(x) && IsNull(y) : ReferenceEquals(x, y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();

        // API: Object.Destroy waits for the end of the current Update loop.
        public static void Destroy(Object obj) => Player.Doomed.Add(obj);
        public static void DestroyImmediate(Object obj) => Player.DestroyNow(obj);
        public static void DontDestroyOnLoad(Object target) => ((GameObject)target).OwnScene = Player.Lasting;

        public static T Instantiate<T>(T original) where T : Object =>
            Instantiate(original, OwnerOf(original).transform.position, OwnerOf(original).transform.rotation);

        // API: Object.Instantiate. The copy is in the active scene, and Awake and OnEnable run within the call.
        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object
        {
            GameObject source = OwnerOf(original), copy = source.Copy();
            copy.transform.SetPositionAndRotation(position, rotation);
            copy.name += "(Clone)";
            copy.SetActive(source.activeSelf);
            return copy as T ?? copy.GetComponent<T>();
        }

#if UNITY_6000_5_OR_NEWER
        public static T[] FindObjectsByType<T>(FindObjectsInactive findObjectsInactive) where T : Object =>
            Find<T>(findObjectsInactive == FindObjectsInactive.Include);
#elif UNITY_2022_3_OR_NEWER
        public static T[] FindObjectsByType<T>(FindObjectsInactive findObjectsInactive, FindObjectsSortMode sortMode)
            where T : Object => Find<T>(findObjectsInactive == FindObjectsInactive.Include);
#else
        public static T[] FindObjectsOfType<T>(bool includeInactive) where T : Object => Find<T>(includeInactive);
#endif

        // API: Object.FindObjectsByType gives no assets, and keeps no order.
        internal static T[] Find<T>(bool includeInactive) => Player.Objects
            .Where(each => each.scene.isLoaded && (includeInactive || each.activeInHierarchy))
            .SelectMany(each => each.Parts).OfType<T>().Reverse().ToArray();

        internal T Alive<T>(T value) =>
            IsDestroyed ? throw new MissingReferenceException($"The {GetType().Name} has been destroyed.") : value;

        internal object Clone() => MemberwiseClone();

        static bool IsNull(Object x) => ReferenceEquals(x, null) || x.IsDestroyed;
        static GameObject OwnerOf(Object x) => x as GameObject ?? ((Component)x).gameObject;
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Parts = new List<Component>();
        internal Scene OwnScene = Player.SceneOfNewObjects;
        readonly Transform ownTransform;

        public GameObject(string name = "object")
        {
            this.name = name;
            Player.Objects.Add(this);
            ownTransform = Attach(new Transform());
        }

        public Transform transform => Alive(ownTransform);
        public int layer { get; set; }
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy =>
            activeSelf && (ownTransform.parent == null || ownTransform.parent.gameObject.activeInHierarchy);
        public Scene scene => ownTransform.parent != null ? ownTransform.parent.gameObject.scene : Alive(OwnScene);

        // API: MonoBehaviour.Awake runs within AddComponent on an active object, and Reset does in the editor.
        public T AddComponent<T>() where T : Component
        {
            T part = Attach((T)Activator.CreateInstance(typeof(T), true));
            if (!Application.isPlaying) part.Send("Reset");
            Player.Settle(new Component[] { part });
            return part;
        }

        public T GetComponent<T>()
        {
            foreach (Component part in Alive(Parts))
            {
                if (part is T) return (T)(object)part;
            }
            return default;
        }

        public T[] GetComponentsInChildren<T>() => WithChildren().SelectMany(each => each.Parts).OfType<T>().ToArray();

        public void SetActive(bool value)
        {
            activeSelf = value;
            Player.Settle(WithChildren().SelectMany(each => each.Parts));
        }

        internal IEnumerable<GameObject> WithChildren() =>
            new[] { this }.Concat(ownTransform.Children.SelectMany(child => child.gameObject.WithChildren()));

        /// <summary>The copy is inactive.</summary>
        internal GameObject Copy()
        {
            var copy = new GameObject(name) { activeSelf = false, layer = layer };
            copy.transform.SetPositionAndRotation(transform.position, transform.rotation);
            copy.transform.localScale = transform.localScale;
            foreach (Component part in Parts.Skip(1)) copy.Attach(part.Copy());
            foreach (Transform child in ownTransform.Children)
            {
                GameObject own = child.gameObject.Copy();
                own.transform.parent = copy.transform;
                own.activeSelf = child.gameObject.activeSelf;
            }
            return copy;
        }

        T Attach<T>(T part) where T : Component
        {
            part.Owner = this;
            Parts.Add(part);
            return part;
        }
    }

    public class Transform : Component
    {
        internal readonly List<Transform> Children = new List<Transform>();
        Transform above;
        Vector3 offset;

        // Children follow a parent's position alone.
        public Vector3 position
        {
            get => above != null ? above.position + offset : Alive(offset);
            set => offset = above != null ? value - above.position : Alive(value);
        }

        public Transform parent
        {
            get => above;
            set
            {
                Vector3 place = position;
                above?.Children.Remove(this);
                above = value;
                above?.Children.Add(this);
                position = place;
            }
        }

        public Quaternion rotation { get; set; }
        public Vector3 localScale { get; set; } = Vector3.one;
        public Vector3 lossyScale => localScale;
        public Vector3 forward => rotation * new Vector3(0, 0, 1);
        public Vector3 right => rotation * new Vector3(1, 0, 0);
        public Vector3 up => rotation * new Vector3(0, 1, 0);
        public int childCount => Children.Count;

        public Transform GetChild(int index) => Children[index];
        public int GetSiblingIndex() =>
            above != null ? above.Children.IndexOf(this) : Player.Objects.IndexOf(gameObject);
        public Vector3 TransformPoint(Vector3 position) =>
            this.position + rotation * Vector3.Scale(position, localScale);

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation)
        {
            this.position = position;
            this.rotation = rotation;
        }
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public class TextAsset : Object
    {
        public byte[] bytes { get; internal set; }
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
}
