using System;

namespace Skulk
{
    /// <summary>Makes a world's packs from its scene file and Unity's level, and follows their changes.</summary>
    sealed class Level : IDisposable
    {
        readonly SkulkWorld world;
        readonly Marks marks;
        LevelSource source;
        // The last scene file without mistakes, and what it was read from.
        Pack scene;
        UnityEngine.Object asset;
        bool mustReadScene, needsPack;

        public Level(SkulkWorld world)
        {
            this.world = world;
            marks = new Marks(world);
            source = world.level;
            Floor = Floor.Of(world);
        }

        public Floor Floor { get; private set; }
        public Features Features { get; } = new Features();
        /// <summary>Null until there is a scene file.</summary>
        public SceneInfo Info { get; private set; }
        public bool IsMirrored => source == LevelSource.Pack;

        public void NoteNewScene() => mustReadScene = true;

        /// <summary>
        /// Calls <c>take</c> if the world needs a new pack, which is lent for that call. It throws a fault once:
        /// the next try comes with the next change.
        /// </summary>
        public void Follow(bool isScan, Action<Pack> take)
        {
            if (source != world.level) ChangeSource();
            needsPack |= Floor.Follow(needsPack ? null : world.World, isScan);
            if (mustReadScene || !ReferenceEquals(asset, world.Asset)) ReadScene();
            if (needsPack && scene != null && !Floor.IsEmpty) MakePack(take);
            else if (isScan && world.World != null && marks.HaveMoved(world.World, Info, world.Axes)) MoveMarks(take);
            if (world.World == null || source != LevelSource.NavMesh) return;
            if (isScan) Features.Scan();
            if (Features.Follow(world.World)) Floor.NoteCarving();
        }

        public void Dispose()
        {
            Floor.Dispose();
            scene?.Dispose();
        }

        void ChangeSource()
        {
            if (world.World != null) Features.RemoveAll(world.World);
            Floor.Dispose();
            Floor = Floor.Of(world);
            source = world.level;
            needsPack = true;
        }

        void ReadScene()
        {
            mustReadScene = false;
            asset = world.Asset;
            // The importer has named the mistakes, and a running game goes on as it was.
            if (asset == null || (scene != null && world.scene != null && world.scene.HasErrors)) return;
            Pack read = world.LoadScene();
            scene?.Dispose();
            scene = read;
            Info = scene.Info();
            needsPack = true;
        }

        void MakePack(Action<Pack> take)
        {
            needsPack = false;
            if (world.World != null) Floor.DropChanges(world.World, false);
            Pack onFloor = Floor.Under(scene);
            using (onFloor != scene ? onFloor : null) Mark(onFloor, take);
            if (source == LevelSource.NavMesh) Features.Scan();
        }

        void MoveMarks(Action<Pack> take)
        {
            using (Pack running = world.World.GetPack()) Mark(running, take);
        }

        void Mark(Pack pack, Action<Pack> take)
        {
            Pack marked = marks.Place(pack, Info, new Axes(pack.Is3D, IsMirrored));
            using (marked != pack ? marked : null) take(marked);
        }
    }
}
