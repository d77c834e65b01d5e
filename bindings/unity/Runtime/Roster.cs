using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Skulk
{
    /// <summary>
    /// Which object stands for which actor of a running world. One bad object never stops the others.
    /// </summary>
    sealed class Roster
    {
        // Tells the copy of a prefab, whose OnEnable runs inside Instantiate, which actor it is.
        static Roster instantiating;
        static ActorId instantiatedId;

        readonly SkulkWorld world;
        // Every actor of the world that has a body, with null for one that has no GameObject.
        readonly Dictionary<ActorId, SkulkActor> actors = new Dictionary<ActorId, SkulkActor>();
        readonly List<SkulkActor> refused = new List<SkulkActor>();
        // The game's scripts run within the loops over actors, and may enable or disable any.
        readonly List<SkulkActor> members = new List<SkulkActor>();
        readonly List<ActorId> vanished = new List<ActorId>();

        public Roster(SkulkWorld world) { this.world = world; }

        World World => world.World;

        public static bool TakeOver(SkulkActor copy)
        {
            Roster maker = instantiating;
            if (maker == null || !maker.World.TryInfo(instantiatedId, out ActorInfo info) || info.Kind != copy.kind)
            {
                return false;
            }
            instantiating = null;
            copy.world = maker.world;
            copy.IsMade = true;
            copy.baseOffset *= info.Pose.Scale;
            copy.transform.localScale *= info.Pose.Scale;
            maker.Resume(copy, instantiatedId);
            return true;
        }

        /// <summary>Null if the actor is gone, or has no GameObject.</summary>
        public SkulkActor Find(ActorId id) => actors.TryGetValue(id, out SkulkActor actor) ? actor : null;

        public SkulkActor[] Members() => actors.Values.Where(actor => actor != null).ToArray();

        public void Admit(SkulkActor actor)
        {
            actor.Unbind();
            try
            {
                KindInfo kind = Admission.KindOf(actor, world.Info);
                Body body = kind.Bodiless ? null : new Body(actor, world, kind);
                ActorId id = Admission.TakeActor(actor, kind, world);
                actors[id] = actor;
                actor.Bind(world, id, body);
                Admission.Settle(actor, kind, world);
            }
            catch (Exception fault) when (fault is SkulkException || fault is InvalidOperationException)
            {
                Refuse(actor, fault);
            }
            actor.RunQueuedCalls();
        }

        /// <summary>Gives an object to an actor that the world already has.</summary>
        public void Resume(SkulkActor actor, ActorId id)
        {
            try
            {
                KindInfo kind = Admission.KindNamed(World.Info(id).Kind, world.Info);
                actor.Bind(world, id, kind.Bodiless ? null : new Body(actor, world, kind));
                actors[id] = actor;
            }
            catch (InvalidOperationException fault)
            {
                // It is not tried again, as it would then be a second actor.
                actor.Unbind();
                actor.Complain(fault.Message);
            }
        }

        /// <summary>The object leaves, and its actor with it.</summary>
        public void Remove(SkulkActor actor)
        {
            ActorId id = actor.LastId;
            actors.Remove(id);
            actor.Unbind();
            World.Despawn(id);
            actor.CancelCalls();
        }

        /// <summary>The cause may have been mended, or the floor may have come.</summary>
        public void RetryTheRefused()
        {
            foreach (SkulkActor actor in refused)
            {
                if (actor != null && actor.IsRefused) actor.Wait();
            }
            refused.Clear();
        }

        public void Report(float frameSeconds)
        {
            members.Clear();
            foreach (SkulkActor actor in actors.Values) members.Add(actor);
            foreach (SkulkActor actor in members)
            {
                if (!ReferenceEquals(actor?.Joined, world)) continue;
                try
                {
                    if (!ReferenceEquals(actor.world, world)) Transfer(actor);
                    else actor.Report(frameSeconds);
                }
                catch (Exception fault) when (fault is SkulkException || fault is InvalidOperationException)
                {
                    Refuse(actor, fault);
                }
            }
        }

        /// <summary>The world's object is inactive. Objects that now find another world go there.</summary>
        public void HandOver()
        {
            RetryTheRefused();
            members.Clear();
            foreach (SkulkActor actor in actors.Values) members.Add(actor);
            foreach (SkulkActor actor in members)
            {
                if (!ReferenceEquals(actor?.Joined, world) || actor.IsMade) continue;
                if (actor.FindWorld() != world) Transfer(actor);
            }
        }

        public void StepPhysics()
        {
            bool isSynced = false;
            foreach (SkulkActor actor in actors.Values)
            {
                Body body = actor?.Body;
                if (body == null || !body.IsSliding) continue;
                // A Rigidbody's position does not yet have what a script has set on its Transform.
                if (!isSynced) Physics.SyncTransforms();
                isSynced = true;
                body.StepPhysics();
            }
        }

        public void Show()
        {
            ReadOnlySpan<SkulkPose> poses = World.Poses;
            foreach (SkulkPose pose in poses)
            {
                SkulkActor actor = Embody(pose.Actor);
                if (actor != null) actor.Show(pose);
            }
            if (actors.Count > poses.Length) ReleaseTheVanished();
        }

        /// <summary>The actor's component, made from a prefab if the actor is new and has a body.</summary>
        public SkulkActor Embody(ActorId id)
        {
            if (actors.TryGetValue(id, out SkulkActor known)) return known;
            if (World == null || !World.TryInfo(id, out ActorInfo info) || info.Radius == 0) return null;
            actors[id] = null;
            foreach (SkulkActor prefab in world.prefabs)
            {
                if (prefab != null && prefab.kind == info.Kind) return Instantiate(prefab, info.Pose);
            }
            return null;
        }

        /// <summary>The world has removed this actor.</summary>
        public void Release(ActorId id)
        {
            if (actors.Remove(id, out SkulkActor actor) && actor != null) actor.Release();
        }

        /// <summary>The world has ended, or has loaded a save. It gives the objects that it had.</summary>
        public SkulkActor[] UnbindAll()
        {
            SkulkActor[] all = Members();
            actors.Clear();
            foreach (SkulkActor actor in all) actor.Unbind();
            RetryTheRefused();
            return all;
        }

        SkulkActor Instantiate(SkulkActor prefab, SkulkPose pose)
        {
            instantiating = this;
            instantiatedId = pose.Actor;
            Vector3 pivot = world.Axes.ToUnity(pose.Position) + new Vector3(0, prefab.baseOffset * pose.Scale, 0);
            Quaternion rotation = prefab.turns ? world.Axes.Rotation(pose) : prefab.transform.rotation;
            SkulkActor made = UnityEngine.Object.Instantiate(prefab, pivot, rotation);
            instantiating = null;
            // It would be unloaded with the active scene, which may be another.
            Scene scene = world.gameObject.scene;
            if (made.transform.parent == null && scene.isLoaded)
            {
                SceneManager.MoveGameObjectToScene(made.gameObject, scene);
            }
            return Find(pose.Actor);
        }

        void Transfer(SkulkActor actor)
        {
            Remove(actor);
            if (actor.isActiveAndEnabled) actor.Wait();
        }

        void Refuse(SkulkActor actor, Exception fault)
        {
            if (actor.Joined == world) Remove(actor);
            actor.Refuse(fault.Message);
            refused.Add(actor);
        }

        // World.Load and World.Restore take actors away without an event.
        void ReleaseTheVanished()
        {
            vanished.Clear();
            foreach (ActorId id in actors.Keys)
            {
                // One that the game has just despawned still has its name, and an event to come.
                if (!World.TryInfo(id, out _) && World.Name(id) == "") vanished.Add(id);
            }
            foreach (ActorId id in vanished) Release(id);
        }
    }
}
