using System;

namespace UnityEngine
{
    public struct Vector3 : IEquatable<Vector3>
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static Vector3 zero => default;
        public static Vector3 one => new Vector3(1, 1, 1);
        public float magnitude => (float)Math.Sqrt(Dot(this, this));
        public Vector3 normalized => magnitude > 0 ? this * (1 / magnitude) : zero;

        public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        // API: Vector3.operator == allows 1e-5, and Equals is exact.
        public static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).magnitude < 1e-5f;
        public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);
        public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
        public override bool Equals(object other) => other is Vector3 vector && Equals(vector);
        public override int GetHashCode() => HashCode.Combine(x, y, z);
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

    public struct Quaternion : IEquatable<Quaternion>
    {
        public static Quaternion identity => default;
        public Vector3 eulerAngles { get; private set; }

        public static Quaternion Euler(float x, float y, float z) =>
            new Quaternion { eulerAngles = new Vector3(x, y, z) };

        // API: Quaternion.Euler turns about z, then x, then y.
        public static Vector3 operator *(Quaternion rotation, Vector3 point)
        {
            Turn(ref point.x, ref point.y, rotation.eulerAngles.z);
            Turn(ref point.y, ref point.z, rotation.eulerAngles.x);
            Turn(ref point.z, ref point.x, rotation.eulerAngles.y);
            return point;
        }

        public static bool operator ==(Quaternion lhs, Quaternion rhs) => lhs.eulerAngles == rhs.eulerAngles;
        public static bool operator !=(Quaternion lhs, Quaternion rhs) => !(lhs == rhs);
        public bool Equals(Quaternion other) => eulerAngles.Equals(other.eulerAngles);
        public override bool Equals(object other) => other is Quaternion rotation && Equals(rotation);
        public override int GetHashCode() => eulerAngles.GetHashCode();

        static void Turn(ref float from, ref float to, float degrees)
        {
            float cos = Mathf.Cos(degrees * Mathf.Deg2Rad), sin = Mathf.Sin(degrees * Mathf.Deg2Rad), old = from;
            from = old * cos - to * sin;
            to = old * sin + to * cos;
        }
    }

    public struct Mathf
    {
        public const float PI = (float)Math.PI, Deg2Rad = PI / 180, Rad2Deg = 1 / Deg2Rad;

        public static float Sin(float f) => (float)Math.Sin(f);
        public static float Cos(float f) => (float)Math.Cos(f);
        public static float Asin(float f) => (float)Math.Asin(f);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static float Abs(float f) => Math.Abs(f);
        public static float Round(float f) => (float)Math.Round(f);
        public static int FloorToInt(float f) => (int)Math.Floor(f);
        public static float Max(float a, float b) => a > b ? a : b;
        public static float Min(float a, float b) => a < b ? a : b;
        public static int Max(int a, int b) => a > b ? a : b;
        public static float Clamp(float value, float min, float max) => value < min ? min : value > max ? max : value;
    }
}
