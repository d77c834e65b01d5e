// This folder declares the part of Unity's scripting API that the package uses, with just enough behaviour to run it.
// Members that Unity does not have are internal.
using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static Vector3 zero => default;
        public float magnitude => (float)Math.Sqrt(x * x + y * y + z * z);
        public Vector3 normalized => magnitude > 0 ? this * (1 / magnitude) : zero;
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        public override string ToString() => $"({x}, {y}, {z})";
    }

    public struct Vector2
    {
        public float x, y;

        public static implicit operator Vector2(Vector3 v) => new Vector2 { x = v.x, y = v.y };
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    public struct Vector3Int
    {
        public Vector3Int(int x, int y, int z) { this.x = x; this.y = y; this.z = z; }

        public int x { get; }
        public int y { get; }
        public int z { get; }
    }

    public struct BoundsInt
    {
        public BoundsInt(Vector3Int position, Vector3Int size) { min = position; this.size = size; }

        public Vector3Int min { get; }
        public Vector3Int size { get; }
    }

    public struct Quaternion
    {
        public Vector3 eulerAngles { get; private set; }

        public static Quaternion Euler(float x, float y, float z) =>
            new Quaternion { eulerAngles = new Vector3(x, y, z) };

        /// <summary>
        /// About z, then x, then y, each clockwise when seen from the end of its axis, in left-handed space.
        /// </summary>
        public static Vector3 operator *(Quaternion rotation, Vector3 v)
        {
            Turn(ref v.x, ref v.y, rotation.eulerAngles.z);
            Turn(ref v.y, ref v.z, rotation.eulerAngles.x);
            Turn(ref v.z, ref v.x, rotation.eulerAngles.y);
            return v;
        }

        static void Turn(ref float from, ref float to, float degrees)
        {
            float cos = Mathf.Cos(degrees * Mathf.Deg2Rad), sin = Mathf.Sin(degrees * Mathf.Deg2Rad), old = from;
            from = old * cos - to * sin;
            to = old * sin + to * cos;
        }
    }

    public struct Mathf
    {
        public const float Deg2Rad = (float)Math.PI / 180, Rad2Deg = 1 / Deg2Rad;

        public static float Sin(float f) => (float)Math.Sin(f);
        public static float Cos(float f) => (float)Math.Cos(f);
        public static float Asin(float f) => (float)Math.Asin(f);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static float Round(float f) => (float)Math.Round(f);
        public static float Clamp(float value, float min, float max) => Math.Min(Math.Max(value, min), max);
    }
}
