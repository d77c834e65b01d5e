// Each takes effect at once, and the next step reports its events.
using System;
using Skulk.Interop;
using static Skulk.Interop.Native;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Skulk
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// The scale is that of the body's radius and height. <c>vars</c> are start values, in place of the kind's.
        /// A <c>name</c> brings back that one of the scene's <c>actors</c>, who is gone; the kind may then be null.
        /// </summary>
        public ActorId Spawn(string kind, Vec3 position, float facing = 0, float scale = 1,
                             ReadOnlySpan<NamedValue> vars = default, string name = null)
        {
            ActorId actor;
            Errors.Check(SpawnNative(kind, position, facing, scale, vars, name, &actor));
            return actor;
        }

        /// <summary>False if the kind's pool is empty.</summary>
        public bool TrySpawn(string kind, Vec3 position, out ActorId actor, float facing = 0, float scale = 1,
                             ReadOnlySpan<NamedValue> vars = default, string name = null)
        {
            ActorId made = default;
            Errors.Try(SpawnNative(kind, position, facing, scale, vars, name, &made), ErrorCode.PoolEmpty);
            actor = made;
            return !made.IsNull;
        }

        /// <summary>Sets one of an actor's variables. False if an id is stale.</summary>
        public bool SetVar(ActorId actor, string name, Value value)
        {
            fixed (byte* encodedName = Utf8.Encode(name), encodedText = Utf8.EncodeSecond(value.Text))
            fixed (Vec3* points = &GetReference(value.Points))
            {
                skulk_value native = value.ToNative(encodedText, points);
                return Reached(skulk_world_set_var(handle, actor, encodedName, &native));
            }
        }

        /// <summary>Sets one of the scene's globals. False if an id is stale.</summary>
        public bool SetGlobal(string name, Value value)
        {
            fixed (byte* encodedName = Utf8.Encode(name), encodedText = Utf8.EncodeSecond(value.Text))
            fixed (Vec3* points = &GetReference(value.Points))
            {
                skulk_value native = value.ToNative(encodedText, points);
                return Reached(skulk_world_set_global(handle, encodedName, &native));
            }
        }

        /// <summary>Sets one of a squad's variables. False if an id is stale.</summary>
        public bool SetSquadVar(SquadId squad, string name, Value value)
        {
            fixed (byte* encodedName = Utf8.Encode(name), encodedText = Utf8.EncodeSecond(value.Text))
            fixed (Vec3* points = &GetReference(value.Points))
            {
                skulk_value native = value.ToNative(encodedText, points);
                return Reached(skulk_world_set_squad_var(handle, squad, encodedName, &native));
            }
        }

        // Generated from bindings/api.yaml: host calls.

        /// <summary>Removes an actor, alive or dead. Its id is stale from then on. False if an id is stale.</summary>
        public bool Despawn(ActorId actor)
        {
            return Reached(skulk_world_despawn(handle, actor));
        }

        /// <summary>
        /// Puts an actor somewhere else, at rest. One put outside the level is brought back, with a Recovered event.
        /// False if an id is stale.
        /// </summary>
        public bool Teleport(ActorId actor, Vec3 position)
        {
            return Reached(skulk_world_teleport(handle, actor, position));
        }

        /// <summary>
        /// Says where the game's own physics has taken a body that has <c>by: host</c>. Call it once a frame or once a
        /// tick. Fails with InvalidArgument for any other body. False if an id is stale.
        /// </summary>
        public bool SetPosition(ActorId actor, Vec3 position)
        {
            return Reached(skulk_world_set_position(handle, actor, position));
        }

        /// <summary>
        /// Turns an actor at once, in degrees. A <c>pitch</c> other than 0, from -90 (down) to 90, makes its view a
        /// cone about that direction until the next call. At 0 it sees every height within its arc. False if an id is
        /// stale.
        /// </summary>
        public bool SetView(ActorId actor, float facing, float pitch = 0)
        {
            return Reached(skulk_world_set_view(handle, actor, facing, pitch));
        }

        /// <summary>
        /// Drives a body by hand, in place of its brain's movement, until the next call. The velocity is in metres a
        /// second, at most 1000. Give none to hand the body back to its brain. The dead ignore it. False if an id is
        /// stale.
        /// </summary>
        public bool Steer(ActorId actor, Vec3? velocity)
        {
            Vec3 velocityValue = velocity.GetValueOrDefault();
            return Reached(skulk_world_steer(handle, actor, velocity.HasValue ? &velocityValue : null));
        }

        /// <summary>
        /// As the action <c>target</c> does; a null or dead target as <c>forget</c> does. Fails with InvalidArgument if
        /// the target is the actor itself. The dead ignore it. False if an id is stale.
        /// </summary>
        public bool SetTarget(ActorId actor, ActorId target)
        {
            return Reached(skulk_world_set_target(handle, actor, target));
        }

        /// <summary>
        /// Sends a signal, which the brain reads with <c>got</c> when it next thinks. Any name will do, whether a brain
        /// asks for it or not. The dead ignore it. False if an id is stale.
        /// </summary>
        public bool Signal(ActorId actor, string name, ActorId sender = default, float amount = 0)
        {
            fixed (byte* namePointer = Utf8.Encode(name))
            {
                return Reached(skulk_world_signal(handle, actor, namePointer, sender, amount));
            }
        }

        /// <summary>
        /// Makes a noise that carries <c>range</c> metres, at least 0. It is heard in the next tick by actors that are
        /// hostile to <c>source</c>, or by all if that is null. False if an id is stale.
        /// </summary>
        public bool Noise(Vec3 position, float range, ActorId source = default)
        {
            return Reached(skulk_world_noise(handle, position, range, source));
        }

        /// <summary>
        /// Sends <c>hurt</c>, and subtracts health unless it has <c>by: host</c>. A <c>source</c> that is gone counts
        /// as null. Fails with InvalidArgument for a negative amount. The dead ignore it. False if an id is stale.
        /// </summary>
        public bool Damage(ActorId actor, float amount, ActorId source = default)
        {
            return Reached(skulk_world_damage(handle, actor, amount, source));
        }

        /// <summary>
        /// Sets an actor's health, up to its <c>max_health</c>. At 0 or below, it dies. Fails with InvalidArgument for
        /// a kind without <c>health</c>. The dead ignore it. False if an id is stale.
        /// </summary>
        public bool SetHealth(ActorId actor, float health)
        {
            return Reached(skulk_world_set_health(handle, actor, health));
        }

        /// <summary>
        /// Ends one of the game's actions. A late or repeated call is harmless, even if the actor is gone.
        /// </summary>
        public void Finish(Ticket ticket, bool success = true)
        {
            Errors.Check(skulk_world_finish(handle, ticket, Flag(success)));
        }

        /// <summary>Opens or shuts one of the level's gates. Fails with UnknownName.</summary>
        public void SetGate(string name, bool open)
        {
            fixed (byte* namePointer = Utf8.Encode(name))
            {
                Errors.Check(skulk_world_set_gate(handle, namePointer, Flag(open)));
            }
        }

        /// <summary>
        /// Puts down a round obstacle that paths and bodies go around. Its radius is above 0 and at most 100 m. Fails
        /// with Limit past 4096 discs.
        /// </summary>
        public DiscId AddDisc(Vec3 centre, float radius)
        {
            DiscId disc;
            Errors.Check(skulk_world_add_disc(handle, centre, radius, &disc));
            return disc;
        }

        /// <summary>Takes a disc away. Its id is stale from then on. False if an id is stale.</summary>
        public bool RemoveDisc(DiscId disc)
        {
            return Reached(skulk_world_remove_disc(handle, disc));
        }

        /// <summary>
        /// Names places, such as a camera's, that count as players for kinds with <c>lod</c>. They replace the last.
        /// Fails with Limit past 256.
        /// </summary>
        public void SetFocus(ReadOnlySpan<Vec3> places)
        {
            fixed (Vec3* placesPointer = &GetReference(places))
            {
                Errors.Check(skulk_world_set_focus(handle, placesPointer, (UIntPtr)places.Length));
            }
        }

        /// <summary>
        /// Makes one of an actor's strikes, against <c>target</c>, at a place on the floor, or else straight ahead.
        /// There is no windup or recovery, the actor does not turn, and allies in the way do not hold it back. Without
        /// a target, a blow for one victim goes to the nearest in its range and arc. Fails with UnknownName, and with
        /// InvalidArgument if both are given, the target is the actor itself, or one of them has no body. The dead
        /// ignore it. False if an id is stale.
        /// </summary>
        public bool Strike(ActorId actor, string name, ActorId target = default, Vec3? at = default)
        {
            Vec3 atValue = at.GetValueOrDefault();
            fixed (byte* namePointer = Utf8.Encode(name))
            {
                return Reached(skulk_world_strike(handle, actor, namePointer, target, at.HasValue ? &atValue : null));
            }
        }

        /// <summary>
        /// Ends a projectile there, on a body or else on a wall. The next tick deals its damage, push and blast. Its
        /// owner may be gone, and a <c>body</c> that is gone counts as null. A late or repeated call is harmless. Fails
        /// with InvalidArgument for an actor that has no body. False if an id is stale.
        /// </summary>
        public bool Impact(Ticket ticket, Vec3 position, ActorId body = default)
        {
            return Reached(skulk_world_impact(handle, ticket, position, body));
        }

        /// <summary>
        /// Throws an actor so many metres along the ground, as a strike's <c>push</c> does, and at most 100. One that
        /// dashes or crosses a link is not moved. Fails with InvalidArgument for an actor that has no body. The dead
        /// ignore it. False if an id is stale.
        /// </summary>
        public bool Push(ActorId actor, Vec3 way)
        {
            return Reached(skulk_world_push(handle, actor, way));
        }

        /// <summary>
        /// Makes an empty squad. Its variables start as those of the scene's squad <c>like</c> do, or as zeros if that
        /// is empty. Fails with UnknownName, and with Limit past 65535 squads.
        /// </summary>
        public SquadId AddSquad(string like = "")
        {
            SquadId squad;
            fixed (byte* likePointer = Utf8.Encode(like))
            {
                Errors.Check(skulk_world_add_squad(handle, likePointer, &squad));
            }
            return squad;
        }

        /// <summary>
        /// Removes a squad of AddSquad. Its members are then in none, and its id is stale. Fails with InvalidArgument
        /// for one of the scene's own. False if an id is stale.
        /// </summary>
        public bool RemoveSquad(SquadId squad)
        {
            return Reached(skulk_world_remove_squad(handle, squad));
        }

        /// <summary>
        /// Moves an actor to a squad, as its newest member; or, for the null id, out of its squad. It keeps its place
        /// in a squad that it is already in. The dead ignore it. False if an id is stale.
        /// </summary>
        public bool SetSquad(ActorId actor, SquadId squad)
        {
            return Reached(skulk_world_set_squad(handle, actor, squad));
        }

        /// <summary>Moves and turns an obstacle of AddObstacle. False if an id is stale.</summary>
        public bool MoveObstacle(ObstacleId obstacle, Vec3 position, float facing = 0)
        {
            return Reached(skulk_world_move_obstacle(handle, obstacle, position, facing));
        }

        /// <summary>
        /// Takes an obstacle of AddObstacle away. Its id is stale from then on. False if an id is stale.
        /// </summary>
        public bool RemoveObstacle(ObstacleId obstacle)
        {
            return Reached(skulk_world_remove_obstacle(handle, obstacle));
        }

        /// <summary>
        /// Replaces tiles of a 2D level, from the one that holds <c>corner</c> on. Rows end in a new line or <c>/</c>,
        /// and hold <c>#</c> for wall, <c>.</c> for floor, <c>~</c> for a gap, or a space to leave a tile as it is.
        /// Fails with InvalidArgument outside the level, and on a 3D level or a ready mesh.
        /// </summary>
        public void SetTiles(Vec3 corner, string rows)
        {
            fixed (byte* rowsPointer = Utf8.Encode(rows))
            {
                Errors.Check(skulk_world_set_tiles(handle, corner, rowsPointer));
            }
        }

        /// <summary>
        /// Streams a chunk out. Bodies on it are put on the nearest floor. Its id is stale from then on. False if an id
        /// is stale.
        /// </summary>
        public bool RemoveChunk(ChunkId chunk)
        {
            return Reached(skulk_world_remove_chunk(handle, chunk));
        }

        /// <summary>
        /// Removes a link of AddLink. A crossing that has begun goes on. Its id is stale from then on. False if an id
        /// is stale.
        /// </summary>
        public bool RemoveLink(LinkId link)
        {
            return Reached(skulk_world_remove_link(handle, link));
        }

        /// <summary>Switches any link on or off. False if an id is stale.</summary>
        public bool SetLink(LinkId link, bool on)
        {
            return Reached(skulk_world_set_link(handle, link, Flag(on)));
        }

        // End of generated code.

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

        skulk_error* SpawnNative(string kind, Vec3 position, float facing, float scale, ReadOnlySpan<NamedValue> vars,
                                 string name, ActorId* actor)
        {
            // A spawn without start values makes no garbage.
            using (Pins pins = vars.IsEmpty ? null : new Pins())
                fixed (skulk_named_value* values = vars.IsEmpty ? null : Pinned(vars, pins))
                fixed (byte* text = Utf8.Encode(kind), encodedName = Utf8.EncodeSecond(name))
                {
                    var def = new skulk_spawn_def
                    {
                        size = (uint)sizeof(skulk_spawn_def),
                        position = position,
                        facing = facing,
                        scale = scale,
                        kind = text,
                        vars = values,
                        var_count = (UIntPtr)vars.Length,
                        name = encodedName,
                    };
                    return skulk_world_spawn(handle, &def, actor);
                }
        }

        static skulk_named_value[] Pinned(ReadOnlySpan<NamedValue> vars, Pins pins) =>
            Array.ConvertAll(vars.ToArray(), each => new skulk_named_value
            {
                name = (byte*)pins.AddText(each.Name),
                value = each.Value.ToNative((byte*)pins.AddText(each.Value.Text),
                                            (Vec3*)pins.Add(each.Value.Points.ToArray())),
            });

        static bool Reached(skulk_error* error) => Errors.Try(error, ErrorCode.StaleId);
    }
}
