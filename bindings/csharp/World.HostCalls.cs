// Each takes effect at once, and the next step reports its events.
using System;
using Skulk.Interop;
using static Skulk.Interop.Native;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Skulk
{
    public sealed unsafe partial class World
    {
        /// <summary>The scale is that of the body's radius and height.</summary>
        public ActorId Spawn(string kind, Vec3 position, float facing = 0, float scale = 1)
        {
            ActorId actor;
            Errors.Check(SpawnNative(kind, position, facing, scale, &actor));
            return actor;
        }

        /// <summary>False if the kind's pool is empty.</summary>
        public bool TrySpawn(string kind, Vec3 position, out ActorId actor, float facing = 0, float scale = 1)
        {
            ActorId made = default;
            Errors.Try(SpawnNative(kind, position, facing, scale, &made), ErrorCode.PoolEmpty);
            actor = made;
            return !made.IsNull;
        }

        public bool Despawn(ActorId actor) => Reached(skulk_world_despawn(handle, actor));

        /// <summary>Puts an actor somewhere else, at rest. One put outside the level is brought back.</summary>
        public bool Teleport(ActorId actor, Vec3 position) => Reached(skulk_world_teleport(handle, actor, position));

        /// <summary>Says where the game's own physics has taken a body that has <c>by: host</c>.</summary>
        public bool SetPosition(ActorId actor, Vec3 position) =>
            Reached(skulk_world_set_position(handle, actor, position));

        /// <summary>
        /// Turns an actor at once. A pitch other than 0, from -90 (down) to 90, makes its view a cone until the next call.
        /// </summary>
        public bool SetView(ActorId actor, float facing, float pitch = 0) =>
            Reached(skulk_world_set_view(handle, actor, facing, pitch));

        /// <summary>Drives a body by hand until the next call; null gives it back to the brain.</summary>
        public bool Steer(ActorId actor, Vec3? velocity)
        {
            Vec3 given = velocity.GetValueOrDefault();
            return Reached(skulk_world_steer(handle, actor, velocity.HasValue ? &given : null));
        }

        public bool SetVar(ActorId actor, string name, Value value)
        {
            fixed (byte* encodedName = Utf8.Encode(name), encodedText = Utf8.EncodeSecond(value.Text))
            fixed (Vec3* points = &GetReference(value.Points))
            {
                var native = new skulk_value
                {
                    type = value.Type,
                    number = value.Number,
                    boolean = Flag(value.Boolean),
                    point = value.Point,
                    actor = value.Actor,
                    text = encodedText,
                    points = points,
                    point_count = (UIntPtr)value.Points.Length,
                };
                return Reached(skulk_world_set_var(handle, actor, encodedName, &native));
            }
        }

        /// <summary>As the action <c>target</c> does; a null target as <c>forget</c> does.</summary>
        public bool SetTarget(ActorId actor, ActorId target) => Reached(skulk_world_set_target(handle, actor, target));

        /// <summary>Any name will do, whether a brain asks for it or not.</summary>
        public bool Signal(ActorId actor, string name, ActorId sender = default, float amount = 0)
        {
            fixed (byte* text = Utf8.Encode(name))
            {
                return Reached(skulk_world_signal(handle, actor, text, sender, amount));
            }
        }

        /// <summary>Heard by actors that are hostile to the source, or by all if it is null.</summary>
        public bool Noise(Vec3 position, float range, ActorId source = default) =>
            Reached(skulk_world_noise(handle, position, range, source));

        /// <summary>Sends <c>hurt</c>, and subtracts health unless it has <c>by: host</c>.</summary>
        public bool Damage(ActorId actor, float amount, ActorId source = default) =>
            Reached(skulk_world_damage(handle, actor, amount, source));

        /// <summary>At 0 or below, the actor dies.</summary>
        public bool SetHealth(ActorId actor, float health) => Reached(skulk_world_set_health(handle, actor, health));

        /// <summary>Ends one of the game's actions. A late or repeated call is harmless.</summary>
        public void Finish(Ticket ticket, bool success = true) =>
            Errors.Check(skulk_world_finish(handle, ticket, Flag(success)));

        public void SetGate(string name, bool open)
        {
            fixed (byte* text = Utf8.Encode(name)) Errors.Check(skulk_world_set_gate(handle, text, Flag(open)));
        }

        /// <summary>Puts down a round obstacle that paths and bodies go around.</summary>
        public DiscId AddDisc(Vec3 centre, float radius)
        {
            DiscId disc;
            Errors.Check(skulk_world_add_disc(handle, centre, radius, &disc));
            return disc;
        }

        /// <summary>False if it is already gone.</summary>
        public bool RemoveDisc(DiscId disc) => Reached(skulk_world_remove_disc(handle, disc));

        /// <summary>Up to 256 places that count as players for kinds with <c>lod</c>. They replace the last.</summary>
        public void SetFocus(ReadOnlySpan<Vec3> places)
        {
            fixed (Vec3* first = &GetReference(places))
                Errors.Check(skulk_world_set_focus(handle, first, (UIntPtr)places.Length));
        }

        /// <summary>Runs one of the scene's <c>actions</c> through a handler; null ends that.</summary>
        public void SetHandler(string action, ActionHandler handler)
        {
            IntPtr function = handler != null ? Callbacks.RunHandler : IntPtr.Zero;
            fixed (byte* text = Utf8.Encode(action))
            {
                Errors.Check(skulk_world_set_handler(handle, text, function, callbacks.User));
            }
            callbacks.Handlers[action] = handler;
        }

        skulk_error* SpawnNative(string kind, Vec3 position, float facing, float scale, ActorId* actor)
        {
            fixed (byte* text = Utf8.Encode(kind))
            {
                var def = new skulk_spawn_def
                {
                    size = (uint)sizeof(skulk_spawn_def),
                    position = position,
                    facing = facing,
                    scale = scale,
                    kind = text,
                };
                return skulk_world_spawn(handle, &def, actor);
            }
        }

        static bool Reached(skulk_error* error) => Errors.Try(error, ErrorCode.StaleId);
    }
}
