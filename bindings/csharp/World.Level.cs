// The calls that change a level and take a definition. The others are in World.HostCalls.cs.
using System;
using Skulk.Interop;
using static Skulk.Interop.Native;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Skulk
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Puts down an upright obstacle. Bodies inside it step out as the next tick begins. Fails with InvalidArgument
        /// if the outline is not convex, with StaleId if the owner is gone, and with Limit past 8192 obstacles.
        /// </summary>
        /// <param name="outline">From 3 to 32 corners round <c>position</c>, within 100 m and in any winding.</param>
        /// <param name="position">Of its base.</param>
        /// <param name="facing">In degrees, by which the outline is turned.</param>
        /// <param name="height">It blocks the floors that it reaches. A 2D level ignores it.</param>
        /// <param name="stopsEyes">Whether it stops sight, projectiles, flyers and jumps too.</param>
        /// <param name="owner">It goes when this actor dies, and those who pass the actor's kind pass it.</param>
        public ObstacleId AddObstacle(ReadOnlySpan<Vec3> outline, Vec3 position, float facing = 0, float height = 2,
            bool stopsEyes = false, ActorId owner = default)
        {
            ObstacleId obstacle;
            fixed (Vec3* first = &GetReference(outline))
            {
                var def = new skulk_obstacle_def
                {
                    size = (uint)sizeof(skulk_obstacle_def),
                    position = position,
                    facing = facing,
                    height = height,
                    stops_eyes = Flag(stopsEyes),
                    owner = owner,
                    outline = first,
                    corner_count = (UIntPtr)outline.Length,
                };
                Errors.Check(skulk_world_add_obstacle(handle, &def, &obstacle));
            }
            return obstacle;
        }

        /// <summary>
        /// Streams in a piece of a level that is a ready mesh, and joins it wherever their edges meet. Its triangles
        /// are as those of Pack.WithNavMesh, and baked for the level's own radius. What was in the box that it replaces
        /// is gone while it is there, so one without triangles streams that out.
        /// </summary>
        public ChunkId AddChunk(ReadOnlySpan<Vec3> vertices, ReadOnlySpan<int> triangles, bool is3D = true,
            Vec3 replacesLow = default, Vec3 replacesHigh = default, ReadOnlySpan<Vec3> sceneryVertices = default,
            ReadOnlySpan<int> sceneryTriangles = default, bool edgeStopsEyes = true)
        {
            return NavMeshes.Lend(vertices, triangles, is3D, sceneryVertices, sceneryTriangles, edgeStopsEyes, def =>
            {
                ChunkId chunk;
                Errors.Check(skulk_world_add_chunk(handle, &def, replacesLow, replacesHigh, &chunk));
                return chunk;
            });
        }

        /// <summary>
        /// Adds a link, which is used while both its ends have floor near them. Fails with UnknownName, and with Limit
        /// past 4096 links.
        /// </summary>
        /// <param name="from">One end.</param>
        /// <param name="to">The other end.</param>
        /// <param name="bothWays">Whether it also leads back.</param>
        /// <param name="cost">In metres, on top of its length.</param>
        /// <param name="call">The entry of <c>actions</c> that crosses it.</param>
        /// <param name="like">A link of the level, whose <c>for</c> and <c>call</c> it takes.</param>
        public LinkId AddLink(Vec3 from, Vec3 to, bool bothWays = true, float cost = 0, string call = null,
            string like = null)
        {
            LinkId link;
            using (var pins = new Pins())
            {
                var def = new skulk_link_def
                {
                    size = (uint)sizeof(skulk_link_def),
                    from = from,
                    to = to,
                    both_ways = Flag(bothWays),
                    cost = cost,
                    call = (byte*)pins.AddText(call),
                    like = (byte*)pins.AddText(like),
                };
                Errors.Check(skulk_world_add_link(handle, &def, &link));
            }
            return link;
        }
    }
}
