// What a game gives a world.
using System;

namespace Skulk
{
    public sealed class WorldDef
    {
        public ulong Seed { get; set; } = 1;
        /// <summary>1 to 256, the caller's included. Results never depend on it.</summary>
        public int Threads { get; set; } = 1;
        /// <summary>The game's threads. Null: skulk starts its own.</summary>
        public IJobSystem Jobs { get; set; }
        /// <summary>Run the scene's stand-ins for the game's actions, where there is no game.</summary>
        public bool StandIns { get; set; }
        /// <summary>Make room for this many actors now.</summary>
        public int Reserve { get; set; }
        /// <summary>Steps of path search a tick and 10,000 actors; 0 for the default.</summary>
        public uint PathBudget { get; set; }
        /// <summary>Get ready now for obstacles, tiles, chunks and links, and not at the first change.</summary>
        public bool LevelChanges { get; set; }
    }

    /// <summary>Lets a game lend its own threads to a world.</summary>
    public interface IJobSystem
    {
        /// <summary>
        /// Calls job(i) once for each i under count, on any threads, and returns when all have ended.
        /// </summary>
        void Run(int count, Action<int> job);
    }

    /// <summary>Debug drawing, through three methods that any engine can fill.</summary>
    public interface IDebugDraw
    {
        void Line(Vec3 from, Vec3 to, SkulkColor color);
        void Triangle(Vec3 a, Vec3 b, Vec3 c, SkulkColor color);
        void Text(Vec3 at, string text, SkulkColor color);
    }

    /// <summary>
    /// One of the game's actions. It is given the Call event at the start of every tick until it returns something
    /// other than Outcome.None, and a Cancel event if the brain gives it up first. It runs on the stepping thread, and
    /// may read the world and make any host call. If it throws, the action fails, and the step throws that once it has
    /// ended.
    /// </summary>
    public delegate Outcome ActionHandler(World world, SkulkEvent call);
}
