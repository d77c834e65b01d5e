using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Skulk
{
    /// <summary>
    /// A triangulation has the holes that obstacles had carved by then. skulk cannot fill those, so the mesh must be
    /// taken again when such an obstacle has moved or gone.
    /// </summary>
    sealed class CarvedHoles
    {
        // Unity mends a hole in the frame after the change.
        const int FramesToMend = 2;
        // An obstacle that carves as it moves is in every triangulation.
        const float SecondsBetweenReads = 2;

        readonly List<(NavMeshObstacle, Footprint)> carvers = new List<(NavMeshObstacle, Footprint)>();
        // The first change that has put the triangulation out of date, and the last of any.
        int changedInFrame = -1, lastChangeFrame = int.MinValue, takenInFrame = -1;
        float lastRead = float.NegativeInfinity;

        /// <summary>Call it with each triangulation.</summary>
        public void Note()
        {
            carvers.Clear();
            takenInFrame = Time.frameCount;
            changedInFrame = takenInFrame < lastChangeFrame + FramesToMend ? lastChangeFrame : -1;
            foreach (NavMeshObstacle obstacle in Finder.All<NavMeshObstacle>())
            {
                if (!Carves(obstacle)) continue;
                var footprint = new Footprint(obstacle);
                Vector3 foot = footprint.Base;
                if (!Heights.Sample(ref foot, 1)) carvers.Add((obstacle, footprint));
            }
        }

        /// <summary>The hole of an obstacle that has only just left is still in the triangulation.</summary>
        public void NoteChange()
        {
            lastChangeFrame = Time.frameCount;
            if (lastChangeFrame == takenInFrame) changedInFrame = lastChangeFrame;
        }

        public bool AreOutOfDate()
        {
            for (int i = 0; i < carvers.Count && changedInFrame < 0; ++i)
            {
                NavMeshObstacle obstacle = carvers[i].Item1;
                bool stays = Carves(obstacle)
                    && carvers[i].Item2.IsLike(new Footprint(obstacle), obstacle.carvingMoveThreshold);
                if (!stays) changedInFrame = Time.frameCount;
            }
            if (changedInFrame < 0 || Time.frameCount < changedInFrame + FramesToMend) return false;
            if (Time.unscaledTime < lastRead + SecondsBetweenReads) return false;
            lastRead = Time.unscaledTime;
            return true;
        }

        static bool Carves(NavMeshObstacle obstacle) => Finder.IsOn(obstacle) && obstacle.carving;
    }
}
