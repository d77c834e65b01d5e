using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Skulk
{
    /// <summary>Finds or makes the actor for an object. It throws what keeps the object out of the world.</summary>
    static class Admission
    {
        // An object that is further from the floor waits for its floor to come, and is not dragged to another.
        const float FloorReach = 3;

        public static KindInfo KindNamed(string name, SceneInfo scene) =>
            scene.Kinds.FirstOrDefault(kind => kind.Name == name) ?? throw new InvalidOperationException(
                $"The scene file has no kind '{name}'. It has {string.Join(", ", scene.Kinds.Select(k => k.Name))}.");

        public static KindInfo KindOf(SkulkActor actor, SceneInfo scene)
        {
            if (string.IsNullOrEmpty(actor.actorName)) return KindNamed(actor.kind, scene);
            NamedActorInfo named = scene.Actors.FirstOrDefault(each => each.Name == actor.actorName)
                ?? throw new InvalidOperationException($"The scene file's `actors` have no '{actor.actorName}'.");
            return scene.Kinds[named.Kind];
        }

        public static ActorId TakeActor(SkulkActor actor, KindInfo kind, SkulkWorld owner)
        {
            World world = owner.World;
            string name = string.IsNullOrEmpty(actor.actorName) ? null : actor.actorName;
            Vec3 feet = actor.FeetIn(owner.Axes);
            float facing = owner.Axes.Facing(actor.transform);
            if (name != null && world.TryFind(name, out ActorId id) && MakeWay(id, owner))
            {
                foreach (NamedValue each in StartValues(actor, kind, owner.Axes))
                {
                    world.SetVar(id, each.Name, each.Value);
                }
                if (kind.Bodiless) return id;
                world.Teleport(id, feet);
                world.SetView(id, facing);
                return id;
            }
            NamedValue[] values = StartValues(actor, kind, owner.Axes);
            try
            {
                return world.Spawn(kind.Name, feet, facing, 1, values, name);
            }
            catch (SkulkException fault) when (fault.Code == ErrorCode.InvalidArgument && !kind.Bodiless)
            {
                return world.Spawn(kind.Name, FloorNear(feet, kind, owner), facing, 1, values, name);
            }
        }

        /// <summary>What needs the actor to be there: its squad, and variables that name other actors.</summary>
        public static void Settle(SkulkActor actor, KindInfo kind, SkulkWorld owner)
        {
            foreach (StartValue each in actor.vars)
            {
                bool namesActor = kind.Variables.Any(known =>
                    known.Name == each.name && known.Type == SkulkValueType.Actor);
                if (namesActor) actor.Attempt(() => actor.SetVar(each.name, each.Read(kind, owner.Axes)));
            }
            if (!string.IsNullOrEmpty(actor.squad))
            {
                actor.Attempt(() => actor.SetSquad(owner.World.FindSquad(actor.squad)));
            }
        }

        /// <summary>False if the named actor was dead, and is now gone.</summary>
        static bool MakeWay(ActorId id, SkulkWorld owner)
        {
            bool isDead = owner.World.Info(id).Pose.Dead;
            SkulkActor other = owner.ActorOf(id);
            if (other != null && !other.IsMade && !isDead)
            {
                throw new InvalidOperationException($"'{Finder.PathOf(other)}' has the same Actor Name.");
            }
            if (other != null) owner.Roster.Release(id);
            if (isDead) owner.World.Despawn(id);
            return !isDead;
        }

        // A bad one is reported, and does not cost the actor its life.
        static NamedValue[] StartValues(SkulkActor actor, KindInfo kind, Axes axes)
        {
            var values = new Dictionary<string, Value>();
            foreach (StartValue each in actor.vars)
            {
                actor.Attempt(() =>
                {
                    if (StartValue.TypeOf(each.name, kind) != SkulkValueType.Actor)
                    {
                        values[each.name] = each.Read(kind, axes);
                    }
                });
            }
            foreach (KeyValuePair<string, Func<Axes, Value>> each in actor.EarlyValues)
            {
                actor.Attempt(() =>
                {
                    Value value = each.Value(axes);
                    SkulkValueType type = StartValue.TypeOf(each.Key, kind);
                    if (value.Type != type)
                    {
                        throw new InvalidOperationException($"The variable '{each.Key}' is of the type {type}.");
                    }
                    values[each.Key] = value;
                });
            }
            return values.Select(each => new NamedValue(each.Key, each.Value)).ToArray();
        }

        static Vec3 FloorNear(Vec3 feet, KindInfo kind, SkulkWorld owner)
        {
            // NavMesh.AddNavMeshData and the like give no sign of a new floor.
            Vector3 place = owner.Axes.ToUnity(feet);
            if (owner.level == LevelSource.NavMesh && Heights.Sample(ref place, 1)) owner.ReadFloorAgain();
            Vec3 floor = owner.World.Nearest(kind.Name, feet);
            Vector3 way = owner.Axes.ToUnity(floor) - place;
            if (owner.Axes.Is3D) way.y = 0;
            if (way.magnitude <= FloorReach) return floor;
            throw new InvalidOperationException("There is no floor near it. It joins when there is.");
        }
    }
}
