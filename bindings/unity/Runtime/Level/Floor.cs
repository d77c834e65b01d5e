using System;

namespace Skulk
{
    public enum LevelSource { NavMesh, Tilemap, Pack }

    /// <summary>
    /// Gives a pack one of Unity's levels. Nothing is baked, so the runtime library is enough. By itself it leaves the
    /// pack its own.
    /// </summary>
    class Floor : IDisposable
    {
        /// <summary>There was nothing to stand on when it was last read.</summary>
        public virtual bool IsEmpty => false;
        /// <summary>What to tell the user then.</summary>
        public virtual string Advice => "";
        /// <summary>The world has been sent changes since it last took a whole floor.</summary>
        public bool HasChanges { get; protected set; }

        public static Floor Of(SkulkWorld world) =>
            world.level == LevelSource.NavMesh ? new NavMeshFloor(world)
            : world.level == LevelSource.Tilemap ? new TilemapFloor(world)
            : new Floor();

        /// <summary>
        /// Looks at Unity's level, and sends <c>running</c>, unless it is null, the changes that it can take. True if
        /// the world needs a whole new level. Without <c>isScan</c> it looks only where that costs next to nothing.
        /// </summary>
        public virtual bool Follow(World running, bool isScan) => false;

        /// <summary>
        /// The next Follow reads all of the level, as something may have changed that it cannot notice.
        /// </summary>
        public virtual void Doubt() { }

        /// <summary>An obstacle that carves has just moved or gone.</summary>
        public virtual void NoteCarving() { }

        /// <summary>
        /// Gives the world the floor as a whole, in place of the changes that it was sent or has loaded.
        /// </summary>
        public virtual void DropChanges(World running, bool hasLoadedChanges) { }

        /// <summary>The scene on the floor as it was last read. The result may be <c>scene</c> itself.</summary>
        public virtual Pack Under(Pack scene) => scene.HasLevel ? scene
            : throw new InvalidOperationException("The scene file has no `level`. Set Level to NavMesh or Tilemap.");

        public void Dispose() => StopListening();

        protected virtual void StopListening() { }
    }
}
