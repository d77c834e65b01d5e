using UnityEngine;

namespace Skulk
{
    /// <summary>
    /// Converts between Unity's space and a level's. A level that Unity gave has Unity's own numbers. One that came in
    /// the pack is mirrored: in 3D along x, as Unity's importer mirrors a right-handed model, and in 2D along y, which
    /// grows down the rows of a map.
    /// </summary>
    public readonly struct Axes
    {
        /// <summary>A little inside the runtime's limit on coordinates.</summary>
        internal const float Reach = 16000;

        public readonly bool Is3D;
        readonly float sign;

        internal Axes(bool is3D, bool isMirrored)
        {
            Is3D = is3D;
            sign = isMirrored ? -1 : 1;
        }

        /// <summary>For points, directions and velocities alike.</summary>
        public Vec3 ToSkulk(Vector3 v) => Is3D ? new Vec3(sign * v.x, v.y, v.z) : new Vec3(v.x, sign * v.y);

        public Vector3 ToUnity(Vec3 v) => Is3D ? new Vector3(sign * v.X, v.Y, v.Z) : new Vector3(v.X, sign * v.Y, 0);

        /// <summary>What has fallen out of the world falls no further for skulk.</summary>
        internal static Vector3 WithinReach(Vector3 point) => new Vector3(
            Mathf.Clamp(point.x, -Reach, Reach),
            Mathf.Clamp(point.y, -Reach, Reach),
            Mathf.Clamp(point.z, -Reach, Reach));

        /// <summary>The places of an object's children or, if it has none, its own.</summary>
        public Vec3[] Route(Transform parent)
        {
            if (parent.childCount == 0) return new[] { ToSkulk(parent.position) };
            var points = new Vec3[parent.childCount];
            for (int i = 0; i < points.Length; ++i) points[i] = ToSkulk(parent.GetChild(i).position);
            return points;
        }

        /// <summary>The unit vector of one of skulk's facings.</summary>
        public Vector3 Direction(float facing)
        {
            float cos = Mathf.Cos(facing * Mathf.Deg2Rad), sin = Mathf.Sin(facing * Mathf.Deg2Rad);
            return ToUnity(Is3D ? new Vec3(cos, 0, sin) : new Vec3(cos, sin));
        }

        /// <summary>Where an object looks: along its z axis in 3D, and its x axis in 2D.</summary>
        public float Facing(Transform of)
        {
            Vec3 ahead = ToSkulk(Is3D ? of.forward : of.right);
            return Mathf.Atan2(Is3D ? ahead.Z : ahead.Y, ahead.X) * Mathf.Rad2Deg;
        }

        /// <summary>In 3D it turns z to the facing. In 2D it allows for the kind's <c>art_angle</c>.</summary>
        public Quaternion Rotation(SkulkPose pose)
        {
            if (!Is3D) return Quaternion.Euler(0, 0, sign * pose.ArtRotation);
            Vector3 ahead = Direction(pose.Facing);
            return Quaternion.Euler(0, Mathf.Atan2(ahead.x, ahead.z) * Mathf.Rad2Deg, 0);
        }
    }
}
