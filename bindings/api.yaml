# The public API, described once. After a change, run scripts/generate-api. README.md, beside this file, has the notation.
#
# Programs and recordings depend on the numbers here, and on the order of fields and parameters. Add, and never change.

types:
  error_code:
    doc: Why a call failed.
    c: error
    cpp: ErrorCode
    csharp: ErrorCode
    enum:
      - invalid_argument = 1: NaN, a negative size, a value of the wrong type, a place outside the level.
      - unknown_name = 2: No kind, variable, gate or the like has that name.
      - stale_id = 3: What an id named is gone.
      - pool_empty = 4: As many actors of the kind are alive as its `pool` allows.
      - bad_data = 5: A scene, level, pack, save or recording is wrong or damaged.
      - newer_version = 6: The data, or the binding, is of a later version of skulk.
      - limit = 7: A stated limit was passed, or memory ran out.
      - io = 8: A file or a sink could not be read or written.
      - wrong_time = 9: The call is not allowed now, such as in the middle of a tick.
      - callback = 10: The game's own native code, such as an action's handler, threw an exception.

  error:
    doc: What a call that failed returns.
    struct:
      - error_code code: For a program to test.
      - text message: What is wrong and what to change. Never empty; cut short at 16 KB.

  bytes: {handle: A saved pack or world., cpp: "std::vector<std::uint8_t>"}
  pack: {handle: "A scene, compiled and baked. Read-only, and safe to share between worlds and threads.", cpp: Pack}
  world: {handle: A running scene. Use it from one thread at a time., cpp: World}
  snapshot: {handle: "A world's state in memory, for rollback.", cpp: Snapshot}
  replay: {handle: Plays a recording back., cpp: Replay}

  vec3:
    doc: "A point or a velocity: {x, y, 0} on a 2D level; {x, y, z} with y up on a 3D one. A facing of 0 is +x,
      and 90 is +y in 2D and +z in 3D."
    cpp: Vec3
    csharp: Vec3
    by_value: true
    struct: [float x, float y, float z]

  actor_id:
    doc: "Names one actor for its whole life. All zero is the null id. `index` is small and reused: good for
      indexing the game's own arrays."
    cpp: ActorId
    csharp: ActorId
    by_value: true
    struct: [u32 index, u32 generation]

  ticket:
    doc: Names one run of one of the game's own actions, or one projectile.
    cpp: Ticket
    csharp: Ticket
    by_value: true
    struct: [actor_id actor, u32 serial]

  disc_id: {id: Names a round obstacle., cpp: DiscId, csharp: DiscId}
  obstacle_id: {id: Names an obstacle that the game has added., cpp: ObstacleId, csharp: ObstacleId}
  chunk_id: {id: Names a piece of navigation mesh that the game has added., cpp: ChunkId, csharp: ChunkId}
  link_id: {id: "Names a link: one of the level's, or one that the game has added.", cpp: LinkId, csharp: LinkId}

  squad_id:
    doc: Names one squad until it is removed, and no later one. All zero is the null id.
    cpp: SquadId
    csharp: SquadId
    by_value: true
    struct: [u32 index, u32 generation]

  value_type:
    doc: The type of a variable or an argument.
    c: value
    cpp: ValueType
    csharp: SkulkValueType
    enum:
      - number = 0: A 32-bit float.
      - boolean = 1: True or false.
      - text = 2: UTF-8, of up to 4096 bytes.
      - point = 3: A place in the level.
      - points = 4: A list of places.
      - actor = 5: An actor's id, which may be null.

  value:
    doc: A variable's value, or an argument of one of the game's actions. Only the member that `type` names is meaningful.
    cpp: Value
    struct:
      - value_type type: Which member holds it.
      - float number: Of a number.
      - bool boolean: Of a boolean.
      - vec3 point: Of a point.
      - actor_id actor: Of an actor; null for nobody.
      - text text: Of a text.
      - vec3[point_count] points: Of a list of points.

  argument:
    doc: One argument of a [event_type.call] or [event_type.shot] event.
    struct:
      - text name: That of the action's parameter.
      - value value: As it was when the action started.

  named_value:
    doc: A start value for one of a new actor's variables.
    cpp: NamedValue
    struct:
      - text name: That of the variable.
      - value value: Of the variable's type.

  event_type:
    doc: "What an event reports. Later versions may add types: ignore those that you do not know."
    c: event
    cpp: EventType
    csharp: SkulkEventType
    enum:
      - spawned = 0:
          doc: An actor of the kind [.name] appeared at [.position].
          test: {names: actor, help: An actor of this kind appears.}
      - despawned = 1:
          doc: An actor of the kind [.name] was removed at [.position]. [.detail] is the reason.
          test: {names: actor, options: [reason], help: An actor of this kind is gone.}
      - state = 2:
          doc: It entered the state [.name]. [.detail] is the old one, empty at first.
          test: {names: state, options: [from], help: It enters this state.}
      - seen = 3:
          doc: It began to see the hostile actor [.other].
          test: {names: other, options: [other], help: It begins to see this actor or kind.}
      - lost = 4:
          doc: It no longer sees [.other].
          test: {names: other, options: [other], help: It ceases to see this actor or kind.}
      - heard = 5:
          doc: It heard a noise at [.position], made by [.other] (null if by nobody).
          test: {names: other, options: [other], help: It hears a noise of this actor or kind.}
      - start = 6:
          doc: The action [.name] started. Not sent for actions that end at once.
          test: {names: start, help: It starts this action. Actions that end at once have no such event.}
      - done = 7:
          doc: The action [.name] ended with [.outcome]. [.detail] is the reason, if any.
          test: {names: start, options: [result, reason], help: This action ends.}
      - emit = 8:
          doc: Its brain sent the event [.name]. [.other] is the target, if any.
          test: {names: emit, options: [other], help: It emits this event.}
      - cue = 9:
          doc: Its brain sent the animation cue [.name]. [.other] is the target, if any.
          test: {names: cue, options: [other], help: It gives this cue.}
      - strike = 10:
          doc: The strike [.name] is being wound up against [.other].
          test: {names: strike, options: [other], help: It winds up this strike.}
      - hit = 11:
          doc: The strike [.name] hit [.other] for [.amount].
          test: {names: strike, options: [other, damage], help: This strike of its hits.}
      - died = 12:
          doc: It died. [.other] dealt the last blow, if anyone did.
          test: {names: actor, options: [other], help: This actor or kind dies.}
      - call = 13:
          doc: Start the game's action [.name], with [.arguments]. Finish it by its [.ticket].
          test: false
      - cancel = 14:
          doc: Stop the game's action that has this [.ticket].
          test: false
      - recovered = 15:
          doc: The actor was found outside the level, and put at [.position].
          test: {names: actor, help: This actor or kind is brought back into the level.}
      - wave = 16:
          doc: The spawner [.name] began wave number [.amount], counted from 1. No actor.
          test: {names: wave, options: [number], help: This spawner begins a wave.}
      - cleared = 17:
          doc: The last actor of the spawner [.name]'s wave number [.amount] is gone. No actor.
          test: {names: wave, options: [number], help: The last actor of this spawner's wave is gone.}
      - recording_ended = 18:
          doc: A recording could not be written, or is full. [.name] is `inspect` if it is that call's, and otherwise
            `record`. [.detail] says why. No actor.
          test: false
      - noticed = 19:
          doc: It noticed [.other] at [.position], who is of a set that its sight `notices`.
          test: {names: other, options: [other], help: It notices this actor or kind.}
      - shot = 20:
          doc: A projectile of the strike [.name] left from [.position] for [.other], if anyone. [.amount] is its damage,
            and [.ticket] names it. The [.arguments] are its `velocity` and, if the game flies it, its `gravity`,
            `radius` and `range`; on a 2D level one that is lobbed also has `height` and `climb`.
          test: {names: strike, options: [other], help: It shoots a projectile of this strike.}
      - impact = 21:
          doc: The projectile [.ticket] of the strike [.name] ended at [.position]. [.detail] is `wall`, `body` (that of
            [.other]) or `spent`, and [.amount] the radius of its blast. The actor may be gone by now, as for its hits.
          test: {names: strike, options: [other, reason], help: A projectile of this strike ends.}
      - healed = 22:
          doc: It healed [.other] by [.amount].
          test: {names: other, options: [other], help: It heals this actor or kind.}
      - refused = 23:
          doc: There was no room for [.amount] actors of the kind [.name] that it has spawned, or projectiles of the
            strike [.name]. [.detail] is `spawn` or `no_room`, in that order.
          test: false
      - jump = 24:
          doc: It left [.position] on a drop or a jump that it has found, and lands in [.amount] seconds. The
            [.arguments] are `from`, `to`, `seconds`, and the `height` of the arc's middle over the straight line. With
            `jump_by` set to `host` it has a [.ticket], and waits until the game finishes that.
          test: {names: actor, help: This actor or kind sets off on a drop or a jump.}

  outcome:
    doc: How an action ended.
    cpp: Outcome
    csharp: Outcome
    enum:
      - none = 0: It has not ended, or the event is not about the end of an action.
      - success = 1: It did what it was to do.
      - failure = 2: It could not go on.
      - interrupted = 3: Something else stopped it, such as a change of state.

  event:
    doc: Something that happened in a step. Its type says which other fields are used; the rest are zero or empty. Its
      texts are never null. Those of the scene live as long as the world's pack, and others as long as the event.
    cpp: Event
    kept: true
    struct:
      - event_type type: What happened.
      - outcome outcome: How an action ended.
      - u32 tick: The world's tick count after the tick that reported it.
      - float amount: The damage of a hit, or the number of a wave.
      - actor_id actor: Whose event it is. It may be gone by now.
      - actor_id other: A second actor, or null.
      - vec3 position: Where it happened.
      - ticket ticket: Names the run of one of the game's actions, or a projectile.
      - text name: Such as that of a kind, a state or an action.
      - text detail: A reason, or the state that was left.
      - argument[argument_count] arguments: Of one of the game's actions, or of a shot.

  pose:
    doc: All that a game needs to show an actor.
    cpp: Pose
    csharp: SkulkPose
    struct:
      - actor_id actor: Whose pose it is.
      - u32 kind: For [pack.kind].
      - vec3 position: Of the feet.
      - vec3 velocity: "In metres a second. For a body that the game moves: as the actor wishes to travel."
      - float facing: In degrees, at least 0 and under 360.
      - float art_rotation: "`facing` less the kind's `art_angle`: what to turn the sprite or model by."
      - float speed: In metres a second, as really travelled.
      - float scale: What it was spawned with.
      - u8 direction4: The way of travel in quarter turns from +x, 0 to 3. It does not flicker.
      - u8 direction8: The same in eighths, 0 to 7.
      - bool moving: Whether to play a walk. It does not flicker.
      - bool dead: It has died, and its body is still there.

  projectile_pose:
    doc: All that a game needs to show a projectile.
    cpp: ProjectilePose
    csharp: ProjectilePose
    struct:
      - ticket ticket: As in its [event_type.shot] and [event_type.impact]. Its actor is the owner, who may be gone.
      - u32 kind: The owner's, for [pack.kind].
      - u32 strike: An index into that kind's strikes.
      - vec3 position: Of its centre.
      - vec3 velocity: In metres a second.
      - float radius: In metres.
      - float height: "Of one that is lobbed on a 2D level: metres above the floor. Otherwise 0."
      - float climb: How fast that height grows, in metres a second.
      - bool by_host: The game flies it, and this is only where it is expected to be.

  ray:
    doc: A line for the game's own physics to test. It should ignore the bodies of both actors.
    cpp: Ray
    csharp: SkulkRay
    struct:
      - actor_id actor: For whom it is tested. The owner of a projectile may be gone.
      - actor_id other: The second actor; `actor` again if there is none.
      - vec3 from: The start of the line.
      - vec3 to: Its end.

  ray_hit:
    doc: How far a line gets through the level.
    cpp: RayHit
    csharp: SkulkRayHit
    struct:
      - vec3 position: Where it was stopped, or else its end.
      - float distance: From its start to there, in metres.
      - bool hit: Whether something stopped it.

  actor_info:
    doc: What an actor is, knows and does.
    cpp: ActorInfo
    struct:
      - pose pose: After the last tick, not interpolated.
      - float radius: Of its body, in metres, with its scale; 0 if it has none.
      - float height: Likewise.
      - float health: Infinite for a kind without health.
      - float max_health: Likewise.
      - actor_id target: Null if it has no living target.
      - vec3 last_known: Where the target, or a noise, was last known to be.
      - float visibility: How much of its target's body it sees, from 0 to 1.
      - bool sees: Whether it sees its target now.
      - bool hears: Whether it has heard a noise in the last half second.
      - bool watched: Whether a hostile actor sees it.
      - text kind: The name of its kind.
      - text team: The name of its team.
      - text state: The innermost state that it is in; empty if none.
      - text action: The newest running action; empty if none.

  step_times:
    doc: Seconds of wall time that the parts of the last tick took, for a game's profiler.
    cpp: StepTimes
    csharp: StepTimes
    struct:
      - float sense: Level of detail, hearing and sight.
      - float think: Brains.
      - float arbitrate: Damage, signals, attack tokens and spawns.
      - float plan: Pathfinding.
      - float move: Steering, avoidance and contact.
      - float report: Gathering the events.

  load_report:
    doc: How well a state was carried over by a load or a reload.
    cpp: LoadReport
    kept: true
    struct:
      - bool exact: The world goes on bit for bit. Otherwise its actions have restarted.
      - text[loss_count] losses: What no longer fits the pack, a sentence each.

  divergence:
    doc: Where a replay first stopped matching what was recorded.
    cpp: Divergence
    kept: true
    struct:
      - bool found: False if every hash matches.
      - u32 tick: The first tick that differs.
      - text actor: Its name. Empty if the field belongs to no actor, or is not known.
      - text field: The part of the state that differs. Empty if not known.

  color:
    doc: Red, green, blue and opacity, each from 0 to 255.
    cpp: Color
    csharp: SkulkColor
    by_value: true
    struct: [u8 r, u8 g, u8 b, u8 a]

  overlay:
    doc: What to draw. Combine with `|`.
    cpp: Overlay
    csharp: Overlay
    flags: true
    enum:
      - mesh = 1: The walkable polygons.
      - features = 2: Gates, areas, links, obstacles and discs.
      - bodies = 4: Each body's outline and facing.
      - sight = 8: "View arcs: red while they hold the target, else yellow."
      - paths = 16: The way that each actor is going.
      - actions = 32: "What running actions work with: search points, ring slots, patrol routes."
      - spawners = 64: Each spawner's point, patrol radius and trigger radius.
      - labels = 128: Each actor's name and state.
      - projectiles = 256: Projectiles in flight, and the reach of their blasts.

  draw_line:
    doc: Draws a line.
    callback: (pointer user, vec3 from, vec3 to, color color)
  draw_triangle:
    doc: Draws a filled triangle.
    callback: (pointer user, vec3 a, vec3 b, vec3 c, color color)
  draw_text:
    doc: Draws a label. The text is lent only for the call.
    callback: (pointer user, vec3 at, text text, color color)
  debug_draw:
    doc: The game's functions for debug drawing. Points are in the level's coordinates.
    struct:
      - draw_line line: May be null.
      - draw_triangle triangle: May be null.
      - draw_text text: May be null.
      - pointer user: Passed to each of them.

  job:
    doc: One piece of skulk's work, for the game's threads to run.
    callback: (pointer context, u32 index)
  run_jobs:
    doc: Calls `job(context, i)` once for each i under `count`, on any threads, and returns when all have ended.
    callback: (pointer user, u32 count, job job, pointer context)

  allocate_memory:
    doc: Gives `size` bytes at a multiple of `alignment`, which is 16, 32 or 64; or null if there is no room.
    callback: (pointer user, size size, size alignment) -> pointer
  free_memory:
    doc: Takes back a block, with the size that it was asked for.
    callback: (pointer user, pointer memory, size size)

  action_handler:
    doc: Gets the [event_type.call] event at the start of every tick until it returns other than [outcome.none], or a
      [event_type.cancel] if the brain gives it up first. It may read the world and make any host call.
    callback: (pointer user, world& world, event event) -> outcome

  write_bytes:
    doc: Takes the next bytes of a stream, which are lent only for the call. Returns null for success, or the reason for
      a failure as a text that is still valid just after the call.
    callback: (pointer user, u8[size] bytes) -> text

  variable_info:
    doc: A global or one of a kind's or squad's variables, with its start value. An entry of `actors` or a spawner may give another value.
    cpp: VariableInfo
    info:
      - text name: For [world.var] and [world.set_var], or for [world.global] and [world.set_global].
      - value_type type: Says which of the fields below holds the start value.
      - float number: Of a number.
      - bool boolean: Of a boolean.
      - text text: Of a text. Of an actor, its name in the scene, or empty for nobody.
      - vec3[point_count] points: Of a list of points. A point has one here, or none if it is not set.

  strike_info:
    doc: One of a kind's attacks. A number that is `computed` has only a typical value here.
    cpp: StrikeInfo
    info:
      - text name: As in the events [event_type.strike] and [event_type.hit].
      - float damage: The health that a hit takes.
      - float range: Between the centres of the bodies, in metres.
      - float windup: Seconds before the blow.
      - float recover: Seconds after the blow.
      - float arc: The full angle ahead in which it hits, in degrees.
      - bool hits_all: It hits all in its range and arc, and not only its target.
      - float push: How far it throws the victim back, in metres.
      - text signal: Sent to the victim beside `hurt`; empty if none.
      - bool friendly_fire: It also hurts those who are not hostile.
      - float speed: Of its projectile, in metres a second. If it is 0, there is none, and the next seven mean nothing.
      - float radius: Of the projectile, in metres.
      - float lead: From 0, to aim at where a target is, to 1, to aim at where it will be.
      - float spread: The full angle in which projectiles stray or fan out, in degrees.
      - u32 count: How many fly at once.
      - float gravity: In metres a second squared; 0 unless it is lobbed.
      - float blast: The radius in which it hits where it ends, in metres.
      - bool by_host: The game flies it, and calls [world.impact].
      - text[computed_count] computed: The keys that are expressions, such as `damage` or `projectile.speed`. Sorted.

  cone_info:
    doc: One of a kind's views. A number that is `computed` has only a typical value here.
    cpp: ConeInfo
    info:
      - float range: How far it reaches, in metres.
      - float fov: Its full angle, in degrees.

  kind_info:
    doc: A kind. Its lists of names are sorted, and also cover those of its actors that have a brain of their own.
    cpp: KindInfo
    info:
      - text name: For [world.spawn].
      - text team: The name of its team.
      - variable_info[variable_count] variables: In the scene's order, without those of the type `per_actor`.
      - strike_info[strike_count] strikes: In the scene's order.
      - text[state_count] states: The states of all its state machines.
      - text[signal_count] signals: The signals that it reads with `got`.
      - text[cue_count] cues: The names that its [event_type.cue] events can have.
      - text[emit_count] emits: The names that its [event_type.emit] events can have.
      - bool bodiless: "It has `body: none`: its actors have no pose, and there is nothing to show."
      - text[computed_count] computed: The keys outside its strikes that are expressions, such as `health.max`,
          `body.speed`, `hearing` or `sight.cones.0.fov`.
      - float radius: Of its body, in metres.
      - float height: Likewise.
      - bool by_host: The game moves its body, and calls [world.set_position].
      - cone_info[cone_count] cones: What it can see. Empty for a kind without sight.

  action_parameter:
    doc: An argument that the [event_type.call] events of an action bring.
    cpp: ActionParameter
    info:
      - text name: As under the action's `params`. A link's action gets the points `from` and `to`.
      - value_type type: If it has no default, calls may give it different types. This is then that of the first.

  action_info:
    doc: One of the actions that the scene leaves to the game.
    cpp: ActionInfo
    info:
      - text name: For [world.set_handler].
      - action_parameter[parameter_count] parameters: Empty if no brain calls the action and no link uses it.

  named_actor_info:
    doc: An actor that the scene places and names.
    cpp: NamedActorInfo
    info:
      - text name: For [world.find].
      - u32 kind: An index into the scene's kinds.
      - vec3 position: Where the scene places it.
      - text squad: The squad in which it begins; empty if none.

  mark_info:
    doc: A named place, from the scene or from its level file.
    cpp: MarkInfo
    info:
      - text name: For [world.mark].
      - vec3 position: Its centre.
      - float radius: In metres; 0 for a single point.

  gate_info:
    doc: A part of the level that can be opened and closed.
    cpp: GateInfo
    info:
      - text name: For [world.set_gate].
      - bool open: Whether it is open in a new world.

  spawner_info:
    doc: A source of waves of actors.
    cpp: SpawnerInfo
    info:
      - text name: As in the events [event_type.wave] and [event_type.cleared].
      - u32 kind: An index into the scene's kinds.
      - vec3 position: Where its actors appear.
      - u32[kind_count] kinds: Those of all its waves, with [.kind] first.
      - text squad: The squad that its actors join; empty if none.

  squad_info:
    doc: One of the scene's squads.
    cpp: SquadInfo
    info:
      - text name: For [world.find_squad] and [world.add_squad].
      - variable_info[variable_count] variables: In the scene's order. It also has those of other squads, as zeros.

  scene_info:
    doc: What a pack's scene declares and uses, for an engine's inspector or for generating typed wrappers. Points have
      the form of the pack's level, or the 2D form if it has none yet.
    cpp: SceneInfo
    owned: true
    info:
      - kind_info[kind_count] kinds: A pose's `kind` is an index into them.
      - action_info[action_count] actions: In the scene's order.
      - text[signal_count] signals: All that the scene sends or reads with `got`, sorted.
      - text[cue_count] cues: Those of all kinds, sorted.
      - text[emit_count] emits: Those of all kinds, sorted.
      - named_actor_info[actor_count] actors: In the scene's order.
      - mark_info[mark_count] marks: Sorted by name.
      - gate_info[gate_count] gates: In the scene's order.
      - spawner_info[spawner_count] spawners: In the scene's order.
      - variable_info[global_count] globals: In the scene's order, without those of the type `per_actor`.
      - squad_info[squad_count] squads: In the scene's order.

  navmesh_def:
    doc: Triangles that already are a navigation mesh, such as an engine's own.
    cpp: NavMeshDef
    def:
      - bool is_3d = true: Whether points are (x, y, z) with y up, and not (x, y).
      - vec3[vertex_count] vertices: The corners of the triangles.
      - u32[index_count] triangles: Three indices each, in either winding.
      - float bake_radius = 0.5: How far its edge is from the walls, from 0 to 100 m.
      - bool edge_stops_eyes = true: Whether walls at its edge stop sight, where there is no scenery.
      - vec3[scenery_vertex_count] scenery_vertices: Triangles that stop sight.
      - u32[scenery_index_count] scenery_triangles: Three indices into `scenery_vertices` each.

  world_def:
    doc: The settings of a new world.
    cpp: WorldDef
    def:
      - u32 threads = 1: 1 to 256, the caller's included.
      - u32 reserve: Make room for this many actors now.
      - u32 path_budget: Steps of path search for each tick and 10,000 actors. 0 for the default.
      - bool stand_ins: Run the scene's stand-ins for the game's actions.
      - run_jobs run_jobs: "Null: skulk starts its own threads."
      - pointer jobs_user: Passed to `run_jobs`.
      - u64 seed = 1: Of all random choices. The same seed and input give the same run.
      - bool level_changes: Get the level ready now for obstacles, tiles, chunks and links, and not at the first change.

  obstacle_def:
    doc: An upright obstacle with a convex outline.
    cpp: ObstacleDef
    def:
      - vec3 position: Of its base.
      - float facing: In degrees, by which the outline is turned.
      - float height = 2: It blocks the floors that it reaches. A 2D level takes no heed of it.
      - bool stops_eyes: Whether it stops sight, projectiles, flyers and jumps too.
      - actor_id owner: If set, it goes when this actor dies, and those who pass the actor's kind pass it.
      - vec3[corner_count] outline: From 3 to 32 corners round `position`, within 100 m of it and in either winding.
          Their heights do not count.

  link_def:
    doc: A way between two distant points.
    cpp: LinkDef
    def:
      - vec3 from: One end.
      - vec3 to: The other end.
      - bool both_ways = true: Whether it also leads back.
      - float cost: In metres, on top of its length.
      - text call: The entry of `actions` that crosses it, or empty.
      - text like: The name of a link of the level, whose `for` and `call` it takes; or empty.

  spawn_def:
    doc: An actor to spawn.
    cpp: SpawnDef
    def:
      - vec3 position: Of its feet.
      - float facing: In degrees.
      - float scale = 1: Of the body's radius and height. Above 0, and at most 100.
      - text kind: The name of one of the scene's kinds.
      - named_value[var_count] vars: Start values, in place of the kind's. They are set before it first thinks.
      - text name: That of one of the scene's `actors` who is gone, to bring that one back; or empty. It then has that
          entry's kind, brain, start values and squad, and `kind` may be left out.

  tile:
    library: author
    doc: What a part of a 2D level is.
    cpp: Tile
    csharp: SkulkTile
    base: u8
    enum:
      - floor = 0: Can be walked on.
      - wall = 1: Blocks movement and sight.
      - gap = 2: Blocks movement only.

  tile_level_def:
    library: author
    doc: A 2D level. Column c of row r covers c..c+1 by r..r+1, and outside is wall.
    cpp: TileLevelDef
    def:
      - u32 width: The number of columns.
      - u32 height: The number of rows.
      - tile[] tiles: "`width` times `height`, row by row."

  outline:
    library: author
    doc: One polygon of a 2D level.
    struct:
      - vec3[corner_count] corners: At least three, in either winding. A wall of two is a thin one.
      - tile tile: What its inside is.

  polygon_level_def:
    library: author
    doc: "A 2D level: all the floors, less the walls and gaps. Outside is wall."
    cpp: PolygonLevelDef
    def:
      - outline[polygon_count] polygons: At least one must be floor.

  triangle_level_def:
    library: author
    doc: A 3D level, with y up.
    cpp: TriangleLevelDef
    def:
      - float max_step = 0.45: The highest step that a body climbs, in metres.
      - float max_slope = 45: The steepest floor, in degrees.
      - vec3[vertex_count] vertices: The corners of the triangles.
      - u32[index_count] triangles: Three indices each, anticlockwise seen from outside.

  file_level_def:
    library: author
    doc: A level file, with the settings that a scene's `level` has under the same names.
    cpp: FileLevelDef
    def:
      - float scale = 1: Metres to a unit of a 3D file. Above 0.
      - float max_step = 0.45: The highest step that a body climbs, in metres.
      - float max_slope = 45: The steepest floor, in degrees.
      - bool walkable: The file already is a navigation mesh.
      - bool z_up: "A 3D file's up axis is z, as with `up: z`."
      - path path: Its extension says what format it has.
      - text name: Which level of an LDtk project, or scene of a glTF file. Null for the first.
      - text[solid_count] solid: The names of what blocks movement and sight. None for the usual names.
      - text[gap_count] gaps: The names of what blocks movement only.
      - text[navmesh_count] navmesh: The glTF nodes or scenes that are a navigation mesh. None for the usual names.
      - text scenery: The path of a 3D file that blocks sight on a navigation mesh. May be null.
      - float bake_radius = 0.5: How far the edge of a navigation mesh is from the walls, in metres.

  path_type:
    library: author
    doc: What is at a path.
    c: path
    cpp: PathType
    csharp: PathType
    enum:
      - missing = 0: Nothing.
      - file = 1: An ordinary file.
      - other = 2: A folder, or anything else that must not be read.

  read_file:
    library: author
    doc: Gives a whole file to `write(context, bytes, size)`, in one call or several, and stops if that fails. Returns
      null for success, or the reason for a failure as a text that is still valid just after the call.
    callback: (pointer user, path path, write_bytes write, pointer context) -> text
  get_path_type:
    library: author
    doc: Says what is at a path. It returns [path_type.missing], [path_type.file] or [path_type.other].
    callback: (pointer user, path path) -> path_type
  add_name:
    library: author
    doc: Takes a copy of one name.
    callback: (pointer context, text name)
  list_folder:
    library: author
    doc: Calls `add(context, name)` for each file and folder in a folder, in any order.
    callback: (pointer user, path folder, add_name add, pointer context)

  file_provider:
    library: author
    doc: The game's own files, in place of the disk. Its functions run on the calling thread, and only during the call
      that was given them. Paths have `/` between their parts, and `..` only at their start; the top folder is `.`. For a
      root such as Godot's `res://`, give skulk paths below it, and add the prefix in these functions.
    cpp: FileProvider
    def:
      - read_file read: Must not be null.
      - get_path_type type_of: Must not be null.
      - list_folder list: May be null. A name must then be written in the right case, and Tiled projects are not found.
      - pointer user: Passed to each of them.

  severity:
    library: author
    doc: How serious a diagnostic is.
    cpp: Severity
    csharp: Severity
    enum:
      - error = 0: It must be fixed.
      - warning = 1: It is allowed, but is probably a mistake.

  diagnostic:
    library: author
    doc: One mistake in a scene, with its place.
    cpp: Diagnostic
    info:
      - severity severity: An error or a warning.
      - text file: The path of the scene, or of the included file that has the mistake.
      - u32 line: From 1; 0 if it is about the whole file.
      - u32 column: From 1, in characters; 0 if it is about the whole file.
      - text message: What is wrong and what to change, without the place.

  check_report:
    library: author
    doc: What a check of a scene found.
    cpp: CheckReport
    owned: true
    info:
      - bool ok: True if no diagnostic is an error.
      - diagnostic[diagnostic_count] diagnostics: In the order of the files and their lines.

calls:
  library:
    - call: version() -> text
      cpp: const char* version()
      doc: The library's version, such as "1.2.3".

    - call: set_allocator(allocate_memory? allocate, free_memory? free, pointer? user)
      cpp: Status set_allocator(const Allocator& allocator)
      by_hand: [c]
      doc: From now on, all that grows with a world's actors or its level comes from the game's allocator, on any of the
        world's threads. Names, brains and files still use the standard heap. A block goes back to the allocator that it
        came from, which must last until then. Give neither function to go back to the standard heap. Call it while no
        other thread is in skulk. Fails with [invalid_argument] if only one function is given.

  bytes:
    - section: Bytes.

    - call: data() const -> u8[]
      cpp: false
      by_hand: [c]
      doc: The first byte. It is lent until they are destroyed.

    - call: size() const -> size
      cpp: false
      by_hand: [c]
      doc: How many bytes there are.

  pack:
    - section_c: Packs. One may be destroyed while worlds still run it.

    - call: static load(u8[size] bytes) -> pack pack
      doc: Opens what `skulk cook` or [save] wrote, in this version or any earlier one. The bytes are not needed
        afterwards. Fails with [bad_data] or [newer_version].

    - call: static load_file(path path) -> pack pack
      doc: As [load], from a file. Fails with [io] if that cannot be read.

    - call: save() const -> bytes bytes
      doc: The scene and its baked level, as `skulk cook` writes them.

    - call: with_navmesh(navmesh_def navmesh) const -> pack result
      doc: The same scene on another level. It touches no world, and so may run on any thread. Give the result to
        [world.create] or [world.reload]. If the triangles make no mesh, the error says why.

    - call: with_tiles(vec3 corner, text rows) const -> pack result
      doc: "The same scene on a 2D level of tiles, each 1 m square, whose lowest x and y are those of `corner`. Rows go
        towards +y, and are written as for [world.set_tiles], which can change them later. A space, and all outside
        the rows, is wall. It may run on any thread. Fails with [invalid_argument] for another letter, with [bad_data]
        if a body has no room, and with [limit] past 2048 tiles a side."

    - call: with_area(text name, float cost, navmesh_def floor) const -> pack result
      doc: The same scene with an area on the triangles of `floor`, for a game whose own editor paints them. If the
        scene has an area of that name, it moves there and keeps its costs. Otherwise a metre there counts as `cost`
        metres, at least 1. The result has no level, so give it one last. Fails with [invalid_argument] for an empty
        name or a lower cost, and as [with_navmesh] does.

    - call: with_mark(text name, vec3[count] points) const -> pack result
      doc: The same scene with one of its marks elsewhere, for a game whose own editor places them. Give one point, or
        up to 1024 for a route, which begins at the mark's place. Brains, start values, actors and spawners that name the
        mark follow it. Gates, areas and links are part of the level, and stay. Fails with [unknown_name], and with
        [invalid_argument] if the pack has no level, or for points that are out of range, too few or too many.

    - call: has_level() const -> bool
      doc: False for a scene without `level`, which needs one before a world can run it.

    - call: is_3d() const -> bool
      doc: Whether points are (x, y, z) with y up, and not (x, y). False without a level.

    - call: tick_rate() const -> u32
      doc: Ticks in a second.

    - call: info() const -> scene_info info
      doc: Lists the scene's kinds, variables, signals, actions and the like. The result is a copy, which may outlive the
        pack. It fails only with [limit], if memory runs out.

    - cpp: std::span<const std::string> kinds() const
      doc: The names of the scene's kinds. A pose's `kind` is an index into them.

    - call: kind_count() const -> u32
      cpp: false
      by_hand: [c]
      doc: How many kinds the scene has.

    - call: kind(u32 index) const -> text
      cpp: false
      by_hand: [c]
      doc: A kind's name, lent for the life of this handle. Null past the last.

  snapshot:
    - section: Snapshots.

    - call: static create() -> snapshot snapshot
      cpp: false
      by_hand: [c]
      doc: An empty one, for [world.snapshot] to fill.

  world:
    - section_c: Worlds.

    - call: static create(pack pack, world_def? def) -> world world
      cpp: static Result<World> create(const Pack& pack, const WorldDef& def = {})
      by_hand: [c]
      doc: A world at tick 0, with the scene's actors in place. The first step reports them as spawned. Fails with
        [invalid_argument] if the pack has no level, a setting is out of range, or an actor has no floor to stand on.
      doc_c: "`def` may be null."

    - section: Time. These fail with [wrong_time] in an action's handler, and, but for [end_step], in the middle of a
        tick.

    - call: step()
      command: 0
      doc: Runs one tick. If the game's own code throws, the tick still runs to its end, and then fails with [callback].

    - call: advance(float seconds)
      command: 0
      doc: Runs the ticks that a frame of this length makes due; [events] then holds them all. To pause or slow the
        world, pass less time. A frame counts for at most 0.25 s. Fails with [invalid_argument] if the time is negative
        or not finite, and otherwise as [step] does.

    - call: add_time(float seconds) -> u32 due_ticks
      command: 0
      doc: Like [advance], but only gives the number of ticks that are due, for the caller to run.

    - call: begin_step() -> ray[count] rays
      command: 0
      doc: The first half of a tick in which the game tests the lines of sight. No host call is allowed until
        [end_step]. The last rays are the steps of those [projectiles] that are not `by_host`, which only walls should stop.

    - call: end_step(u8[count] clear)
      command: 0
      doc: "The second half: a non-zero byte for each ray that met nothing, in their order. Fails with [wrong_time] if
        no tick has begun, and with [invalid_argument] if the count is not that of the rays: the tick then still waits."

    - call: tick() const -> u32
      doc: How many ticks have run.

    - section: Reading. Nothing here changes the world's state.
      doc_c: Events last until the world next steps or loads; anything else that is lent, until the next call on it.

    - call: pack() const -> pack pack
      cpp: const Pack& pack() const
      doc: The pack that the world now runs.

    - call: events() const -> event[count] events
      cpp: std::span<const Event> events() const noexcept
      doc: What happened in the last step, in order, beginning with the effects of the host calls before it.

    - call: poses() const -> pose[count] poses
      cpp: std::span<const Pose> poses() const noexcept
      doc: Every actor that has a body. After [advance] or [add_time], positions and facings lie between the last two
        ticks.

    - call: projectiles() const -> projectile_pose[count] projectiles
      cpp: std::span<const ProjectilePose> projectiles() const noexcept
      doc: Every projectile in flight, the oldest first. Positions lie between the last two ticks as those of [poses] do,
        but never behind the place from which it was shot.

    - call: actors() const -> actor_id[count] actors
      doc: Every actor, also those without a body. They last until the next call of this or of [squad_members].

    - call: info(actor_id actor) const -> actor_info info
      doc: What an actor is, knows and does now. Its pose is not interpolated. Fails with [stale_id].

    - call: top_speed(actor_id actor) const -> float speed
      doc: What its kind's `body.speed` comes to for an actor now, in metres a second. Fails with [stale_id].

    - call: var(actor_id actor, text name) const -> value value
      doc: One of an actor's variables. A list of points lasts until the next call of this, of [global] or of [path].
        Fails with [stale_id] or [unknown_name], and with [invalid_argument] for a variable of the type `per_actor`.

    - call: global(text name) const -> value value
      doc: One of the scene's `globals`. A list of points lasts as one of [var] does. Fails with [unknown_name], and with
        [invalid_argument] for a global of the type `per_actor`.

    - call: awareness(actor_id actor, actor_id other = null) const -> float awareness
      doc: How aware an actor is of `other`, from 0 to 1; or, if that is null, of the one that it is most aware of. It is
        0 for the dead, and of the dead. Fails with [stale_id] if either is gone.

    - call: name(actor_id actor) const -> text name
      cpp: std::string name(ActorId actor) const noexcept
      doc: The scene's name for the actor, or `KIND#N`. Known for every actor in [events], gone or not. Empty for any
        other that is gone, or if there is no memory for the text.

    - call: find(text name) const -> actor_id actor
      doc: The actor that has this name in the scene, or this `KIND#N`. Fails with [unknown_name], also if it is gone.

    - call: find_link(text name) const -> link_id link
      doc: One of the level's `links`. Fails with [unknown_name].

    - call: find_squad(text name) const -> squad_id squad
      doc: One of the scene's `squads`. Fails with [unknown_name].

    - call: squad_of(actor_id actor) const -> squad_id squad
      doc: Null if the actor is in no squad, as the dead are. Fails with [stale_id].

    - call: squad_members(squad_id squad) const -> actor_id[count] members
      doc: In the order in which they joined, and so with the leader first. They last until the next call of this or of
        [actors]. Fails with [stale_id].

    - call: squad_leader(squad_id squad) const -> actor_id leader
      doc: The living member that joined first; null if there is none. Fails with [stale_id].

    - call: squad_var(squad_id squad, text name) const -> value value
      doc: A variable that the members read as `squad.NAME`. A list of points lasts as one of [var] does. Fails with
        [stale_id] or [unknown_name].

    - call: mark(text name) const -> vec3 position
      doc: The place of one of the scene's or the level's marks. Fails with [unknown_name].

    - call: nearest(text kind, vec3 point) const -> vec3 nearest
      doc: The nearest point at which a body of this kind can stand. Fails with [unknown_name], or with
        [invalid_argument] if the point is out of range or the body fits nowhere.

    - call: path(text kind, vec3 from, vec3 to) const -> vec3[count] points
      doc: The start, corners and end of the best path for a body of this kind; empty if there is none. They last until
        the next call of this, of [var] or of [global]. The search runs to its end, outside `path_budget`. Fails with
        [unknown_name], or with [invalid_argument] if a point is out of range.

    - call: raycast(vec3 from, vec3 to) const -> ray_hit hit
      doc: Follows a line up to the first wall, scenery or closed gate that stops sight. Bodies and discs do not stop it.
        Fails with [invalid_argument] if a point is out of range.

    - call: draw(debug_draw draw, overlay overlays, actor_id only) const
      cpp: void draw(DebugDraw& draw, Overlay overlays = Overlay::all, ActorId only = {}) const
      by_hand: [c]
      doc: Draws the overlays at once, on this thread. `only`, unless it is null, limits those that belong to actors to
        one of them.

    - call: times() const -> step_times times
      cpp: StepTimes times() const
      doc: Seconds of wall time that the parts of the last tick took.

    - call: hash() const -> u64 hash
      cpp: std::uint64_t hash() const
      doc: A hash of the whole state. Equal for equal states, on every machine.

    - section: Host calls. Each takes effect at once, and the next step reports its events. Each fails with
        [wrong_time] between [begin_step] and [end_step], with [stale_id] if an actor or squad that it names is gone, and with
        [invalid_argument] for a number that is not finite or a coordinate beyond 16384 m.

    - call: spawn(spawn_def def) -> actor_id actor
      command: 1
      # `source` counts the kinds, and then the scene's actors. For `vars`, see runtime/sim/host_values.hpp.
      records: (u32 source, vec3 position, float facing, float scale, text vars)
      settles: false
      by_hand: [c, cpp, csharp, script]
      doc: Makes an actor. A body that walks is put on the nearest floor, up to about 2 m away. Fails with
        [unknown_name], with [pool_empty], with [invalid_argument] if no floor is near or the name is in use, and with
        [limit] past a million actors. A start value is refused as by [set_var], and no actor is then made.
      script:
        spawn: {gives: kind, names: kind, help: Spawns an actor of this kind.}
      script_options:
        at: {gives: position, help: where.}
        facing: {unit: degrees, range: [-3600, 3600], default: 0, help: which way it faces.}
        scale: {range: [0.01, 100], help: the factor of its radius and height.}
        vars: {help: other start values for variables of the kind.}

    - call: despawn(actor_id actor)
      command: 2
      dead: applies
      doc: Removes an actor, alive or dead. Its id is stale from then on.
      script:
        despawn: {gives: actor, help: "Removes this actor, or all of this kind."}

    - call: teleport(actor_id actor, vec3 position)
      command: 3
      dead: applies
      doc: Puts an actor somewhere else, at rest. One put outside the level is brought back, with a
        [event_type.recovered] event.
      script:
        teleport: {gives: position, help: Puts `actor` there.}

    - call: set_position(actor_id actor, vec3 position)
      command: 4
      records: (actor_id actor, vec3 position, float ticks)  # How long the move took; 0 for one tick.
      dead: applies
      by_hand: [cpp]
      doc: "Says where the game's own physics has taken a body that has `by: host`. Call it once a frame or once a
        tick. Fails with [invalid_argument] for any other body."
      script: false  # In a test, a stand-in for the game's physics makes this call.

    - call: set_view(actor_id actor, float facing, float pitch = 0)
      command: 5
      dead: applies
      doc: Turns an actor at once, in degrees. A `pitch` other than 0, from -90 (down) to 90, makes its view a cone about
        that direction until the next call. At 0 it sees every height within its arc.
      script:
        view: {gives: facing, unit: degrees, range: [-3600, 3600], help: Turns `actor` to this facing at once.}
      script_options:
        pitch: {unit: degrees, range: [-90, 90], help: from straight down to straight up.}

    - call: steer(actor_id actor, vec3? velocity)
      command: 6
      records: (actor_id actor, u32 by_hand, vec3 velocity)
      dead: ignored
      by_hand: [cpp]
      doc: Drives a body by hand, in place of its brain's movement, until the next call. The velocity is in metres a
        second, at most 1000. Give none to hand the body back to its brain.
      script:
        steer: {gives: velocity, or: release, help: "Drives `actor` at this velocity, or gives it back to its brain."}

    - call: set_var(actor_id actor, text name, value value)
      command: 7
      records: (actor_id actor, u32 variable, float number, text text, vec3 point, vec3[] points, actor_id other)
      dead: applies
      by_hand: [cpp, csharp, script]
      doc: Sets one of an actor's variables, to a copy of the value. A text may be any of up to 4096 bytes, whether the
        scene mentions it or not. Fails with [unknown_name], with [invalid_argument] for a value of another type, and
        with [limit] for a longer text or list than the variable holds.
      script:
        set: {gives: value, help: Sets variables of `actor`.}

    - call: set_target(actor_id actor, actor_id target)
      command: 8
      dead: ignored
      doc: As the action `target` does; a null or dead target as `forget` does. Fails with [invalid_argument] if the
        target is the actor itself.
      script:
        target: {or: nobody, help: Gives `actor` this target.}

    - call: signal(actor_id actor, text name, actor_id sender = null, float amount = 0)
      command: 9
      dead: ignored
      doc: Sends a signal, which the brain reads with `got` when it next thinks. Any name will do, whether a brain asks for
        it or not.
      script:
        signal: {gives: name, names: signal, help: Sends this signal to `actor`.}
      script_options:
        from: {gives: sender, help: the actor that it comes from.}
        amount: {range: [-.inf, .inf], help: its `signal.amount`.}

    - call: noise(vec3 position, float range, actor_id source = null)
      command: 10
      doc: Makes a noise that carries `range` metres, at least 0. It is heard in the next tick by actors that are
        hostile to `source`, or by all if that is null.
      script:
        noise: {gives: position, help: Makes a noise there.}
      script_options:
        from: {gives: source}
        range: {unit: m, default: 10, help: how far it carries.}

    - call: damage(actor_id actor, float amount, actor_id source = null)
      command: 11
      dead: ignored
      by_hand: [cpp]
      doc: "Sends `hurt`, and subtracts health unless it has `by: host`. A `source` that is gone counts as null. Fails
        with [invalid_argument] for a negative amount."
      script:
        damage: {gives: amount, help: Hurts `actor`.}
      script_options:
        from: {gives: source}

    - call: set_health(actor_id actor, float health)
      command: 12
      dead: ignored
      doc: Sets an actor's health, up to its `max_health`. At 0 or below, it dies. Fails with [invalid_argument] for a
        kind without `health`.
      script:
        health: {help: Sets the health of `actor`.}

    - call: finish(ticket ticket, bool success = true)
      command: 13
      by_hand: [cpp]
      doc: Ends one of the game's actions. A late or repeated call is harmless, even if the actor is gone.
      script: false  # A script cannot name a ticket.

    - call: set_gate(text name, bool open)
      command: 14
      records: (u32 gate, bool open)
      by_hand: [cpp]
      doc: Opens or shuts one of the level's gates. Fails with [unknown_name].
      script:
        open: {gives: name, names: gate, fixed: {open: true}, help: Opens this gate.}
        close: {gives: name, names: gate, fixed: {open: false}, help: Closes this gate.}

    - call: add_disc(vec3 centre, float radius) -> disc_id disc
      command: 15
      settles: false
      doc: Puts down a round obstacle that paths and bodies go around. Its radius is above 0 and at most 100 m. Fails
        with [limit] past 4096 discs.
      script:
        disc: {gives: centre, help: Puts down a round obstacle there.}
      script_options:
        radius: {unit: m, default: 1, help: its radius.}

    - call: remove_disc(disc_id disc)
      command: 16
      doc: Takes a disc away. Its id is stale from then on.
      script: false  # A script cannot name a disc.

    - call: set_focus(vec3[count] places)
      command: 17
      doc: Names places, such as a camera's, that count as players for kinds with `lod`. They replace the last. Fails
        with [limit] past 256.
      script:
        focus: {gives: places, or: nowhere, help: "Keeps that place in full detail, in place of the last."}

    - call: set_global(text name, value value)
      command: 18
      records: (u32 variable, float number, text text, vec3 point, vec3[] points, actor_id other)
      by_hand: [cpp, csharp, script]
      doc: Sets one of the scene's `globals`, to a copy of the value. It fails as [set_var] does.
      script:
        set_global: {gives: value, names: global, help: Sets some of the scene's `globals`.}

    - call: strike(actor_id actor, text name, actor_id target = null, vec3? at = null)
      command: 19
      records: (actor_id actor, u32 strike, actor_id target, bool has_point, vec3 at)
      dead: ignored
      by_hand: [cpp]
      doc: Makes one of an actor's strikes, against `target`, at a place on the floor, or else straight ahead. There is
        no windup or recovery, the actor does not turn, and allies in the way do not hold it back. Without a target, a
        blow for one victim goes to the nearest in its range and arc. Fails with [unknown_name], and with
        [invalid_argument] if both are given, the target is the actor itself, or one of them has no body.
      script:
        strike: {gives: name, help: "Has `actor` make this strike at once, straight ahead unless it is told where."}
      script_options:
        against: {gives: target, help: the actor that it is aimed at.}
        at: {}

    - call: impact(ticket ticket, vec3 position, actor_id body = null)
      command: 20
      by_hand: [cpp]
      doc: Ends a projectile there, on a body or else on a wall. The next tick deals its damage, push and blast. Its owner
        may be gone, and a `body` that is gone counts as null. A late or repeated call is harmless. Fails with
        [invalid_argument] for an actor that has no body.
      script: false  # A script cannot name a ticket.

    - call: push(actor_id actor, vec3 way)
      command: 21
      dead: ignored
      doc: Throws an actor so many metres along the ground, as a strike's `push` does, and at most 100. One that dashes or
        crosses a link is not moved. Fails with [invalid_argument] for an actor that has no body.
      script:
        push: {gives: way, help: Throws `actor` so many metres that way.}

    - call: add_squad(text like = "") -> squad_id squad
      command: 22
      records: (u32 like)
      settles: false
      by_hand: [cpp]
      doc: Makes an empty squad. Its variables start as those of the scene's squad `like` do, or as zeros if that is
        empty. Fails with [unknown_name], and with [limit] past 65535 squads.
      script: false  # A script cannot name the new squad.

    - call: remove_squad(squad_id squad)
      command: 23
      doc: Removes a squad of [add_squad]. Its members are then in none, and its id is stale. Fails with
        [invalid_argument] for one of the scene's own.
      script: false

    - call: set_squad(actor_id actor, squad_id squad)
      command: 24
      dead: ignored
      by_hand: [script]
      doc: Moves an actor to a squad, as its newest member; or, for the null id, out of its squad. It keeps its place in a
        squad that it is already in.
      script:
        join: {gives: squad, or: none, help: "Moves `actor` to this squad, or out of its own."}

    - call: set_squad_var(squad_id squad, text name, value value)
      command: 25
      records: (squad_id squad, u32 variable, float number, text text, vec3 point, vec3[] points, actor_id other)
      by_hand: [cpp, csharp]
      doc: Sets one of a squad's variables, to a copy of the value. It fails as [set_var] does.
      script: false

    - call: add_obstacle(obstacle_def def) -> obstacle_id obstacle
      command: 26
      records: (vec3[] outline, vec3 position, float facing, float height, u32 stops_eyes, actor_id owner)
      settles: false
      by_hand: [cpp, csharp]
      doc: Puts down an obstacle. Bodies inside it step out as the next tick begins. Fails with [invalid_argument] if the
        outline is not convex, and with [limit] past 8192 obstacles.
      script: false  # A script spawns a kind that is one.

    - call: move_obstacle(obstacle_id obstacle, vec3 position, float facing = 0)
      command: 27
      settles: false
      doc: Moves and turns an obstacle of [add_obstacle].
      script: false

    - call: remove_obstacle(obstacle_id obstacle)
      command: 28
      settles: false
      doc: Takes an obstacle of [add_obstacle] away. Its id is stale from then on.
      script: false

    - call: set_tiles(vec3 corner, text rows)
      command: 29
      settles: false
      doc: "Replaces tiles of a 2D level, from the one that holds `corner` on. Rows end in a new line or `/`, and hold
        `#` for wall, `.` for floor, `~` for a gap, or a space to leave a tile as it is. Fails with [invalid_argument]
        outside the level, and on a 3D level or a ready mesh."
      script:
        tiles: {gives: rows, help: "Replaces tiles of a 2D level by these rows, as in `grid`. A `/` also ends a row."}
      script_options:
        at: {gives: corner}

    - call: add_chunk(navmesh_def chunk, vec3 replaces_low = {}, vec3 replaces_high = {}) -> chunk_id id
      command: 30
      records: (vec3[] points, u32 floor_points, bool edge_stops_eyes)
      settles: false
      by_hand: [cpp, csharp]
      doc: Streams in a piece of a level that is a ready mesh, and joins it wherever their edges meet. It is taken to be
        baked for the level's own radius. What was in the box that it replaces is gone while it is there, so one without
        triangles streams that out.
      script: false

    - call: remove_chunk(chunk_id chunk)
      command: 31
      settles: false
      doc: Streams a chunk out. Bodies on it are put on the nearest floor. Its id is stale from then on.
      script: false

    - call: add_link(link_def def) -> link_id link
      command: 32
      records: (vec3[] ends, float cost, bool both_ways, u32 like, text call)
      settles: false
      by_hand: [cpp, csharp]
      doc: Adds a link. It is used while both its ends have floor near them. Fails with [unknown_name], and with [limit]
        past 4096 links.
      script: false

    - call: remove_link(link_id link)
      command: 33
      settles: false
      doc: Removes a link of [add_link]. A crossing that has begun goes on. Its id is stale from then on.
      script: false

    - call: set_link(link_id link, bool on)
      command: 34
      settles: false
      doc: Switches any link on or off.
      script: false

    - call: set_handler(text action, action_handler? handler, pointer? user)
      command: 0
      cpp: Status set_handler(std::string_view action, ActionHandler handler)
      by_hand: [c]
      doc: Runs one of the scene's `actions` through `handler` from the next tick on, also where it has already begun.
        Give no handler to end that. Fails with [unknown_name], and with [wrong_time] in a handler.

    - section: Saving. A call that fails leaves the world as it was. Each fails with [wrong_time] in an action's handler
        or in the middle of a tick.

    - call: save() const -> bytes bytes
      doc: The whole state, without the pack.

    - call: load(u8[size] bytes) -> load_report? report
      command: 0
      doc: Replaces the state at once by a save of this version or any earlier one, also after the scene was edited.
        Fails with [bad_data] or [newer_version].
      doc_c: "`report` may be null."

    - call: reload(pack pack) -> load_report? report
      command: 0
      doc: "Goes on with another pack: an edited scene, or another level. Ids stay valid. Fails with
        [invalid_argument] if the pack has no level."
      doc_c: "`report` may be null."

    - call: snapshot(snapshot& snapshot) const
      doc: Copies the state into `snapshot`. Neither this nor [restore] allocates once that has held a world as large.

    - call: restore(snapshot snapshot)
      command: 0
      doc: "Goes back to a snapshot at once. Fails with [invalid_argument] if that is empty or of another pack.

        Ids go back in time with the world, here and in [load]. Those of the snapshot's actors are valid again, even if
        they have gone since. Those given out since are stale, and will be given out again, perhaps to other actors:
        drop them. So it is with tickets, discs and squads. No event tells of this, and [actors] lists who is there."

    - call: record(path path)
      command: 0
      doc: Writes the pack, the state and all input from now on to a file that [replay.load_file] opens. Fails with
        [io], or with [wrong_time] if a recording is running. If the file fills up or cannot be written later, the world
        runs on, and every step reports [event_type.recording_ended] until [stop_recording].

    - call: record_to(write_bytes write, pointer? user)
      command: 0
      cpp: Status record_to(ByteSink sink)
      by_hand: [c]
      doc: As [record], to a function of the game's. All its bytes together are a recording that [replay.load] opens. The
        function gets the start during this call, more about once a second of game time, and the end in [stop_recording]
        or when the world is destroyed. It runs inside calls on the world, and must not use that world. If it fails, that
        is reported as a failed write of a file is, and it is not called again.
      doc_c: "`user` is passed to it, and must stay valid until the recording is stopped."

    - call: stop_recording()
      command: 0
      doc: Closes the recording, if there is one. Fails with the error that ended it, if one did. Destroying the world
        also closes it.

    - call: inspect(path folder)
      command: 0
      doc: "For development builds: lets `skulk studio SCENE --attach FOLDER` watch this world and reload it. A step may
        then begin with a [reload], which changes [pack]. Fails with [io], or with [invalid_argument] for an empty path."

    - call: stop_inspecting()
      command: 0
      doc: Ends that, if it is running. Fails with the error that ended it, if one did.

  replay:
    - section_c: Replays.

    - call: static load(u8[size] bytes) -> replay replay
      doc: Opens a recording at its first tick. One that a crash cut off opens up to its last whole block. Fails with
        [bad_data] or [newer_version].

    - call: static load_file(path path) -> replay replay
      doc: As [load], from a file. Fails with [io] if that cannot be read.

    - call: first_tick() const -> u32
      doc: Where the recording begins. Ticks are counted as they were run. They equal the world's own, unless the game
        loaded or rolled back meanwhile.

    - call: last_tick() const -> u32
      doc: Where it ends.

    - call: tick() const -> u32
      doc: Where the replay stands.

    - call: is_whole() const -> bool
      doc: False if the recording was cut off.

    - call: is_exact() const -> bool
      doc: False if a version of skulk that simulates differently made it. It then plays on from each of its snapshots
        as this version would, and [verify] is likely to find a difference.

    - call: world() const -> world
      cpp: const World& world() const
      by_hand: [c]
      doc: The world as it was at [tick], to read.
      doc_c: It is lent for the replay's whole life.

    - call: step()
      doc: Runs the next tick with its recorded input. Fails with [wrong_time] at the end, and with [bad_data] where the
        recording is damaged.

    - call: seek(u32 tick)
      doc: Goes to any tick, through the nearest snapshot before it. The world's events are then those of that tick.
        Fails with [invalid_argument] for a tick that the recording does not hold.

    - call: verify() -> divergence divergence
      cpp: Result<std::optional<Divergence>> verify()
      doc: Runs it all from the start and checks every hash. It gives the first difference, if there is one, and leaves
        the replay where it stopped.

  author:
    - call: load_scene(path path) -> text? warnings, pack pack
      cpp: Result<Pack> load_scene(const std::string& path, std::string* warnings = nullptr)
      by_hand: [c]
      doc: Compiles a scene and bakes its level. The scene's `tests` are not read. Fails with [bad_data], whose message
        lists every mistake as `skulk check` prints them. `warnings`, which may be null, gets the warnings of a scene that
        loads in the same form.
      doc_c: That text is lent for the life of this handle to the pack.

    - call: load_scene_text(text text, path? path) -> text? warnings, pack pack
      cpp: Result<Pack> load_scene_text(std::string_view text, const std::string& path = "scene.yaml",
        std::string* warnings = nullptr)
      by_hand: [c]
      doc: The same from text. `path` names it in messages, and the files that it names are looked for beside that.
      doc_c: It may be null.

    - call: load_scene_from(file_provider files, path path) -> text? warnings, pack pack
      cpp: Result<Pack> load_scene_from(const FileProvider& files, const std::string& path,
        std::string* warnings = nullptr)
      by_hand: [c]
      doc: As [load_scene], but the scene, its includes and its level files all come from `files`. The disk is not
        touched. Fails with [callback] if the provider throws.

    - call: check_scene(path path) -> check_report report
      doc: "Finds the mistakes in a scene and its `tests`, without baking the level, and so quickly enough for an editor.
        It misses only what a bake shows: a level with no room for a body, places that are off the floor, and passages
        that are too tight. A mistake or an unreadable file is a diagnostic, and does not make the call fail."

    - call: check_scene_from(file_provider files, path path) -> check_report report
      doc: The same, with every file from `files`, which may hold an editor's unsaved text. Fails with [callback] if the
        provider throws.

    - section: The same scene on another level, baked for its bodies, with its gates, areas and links. Brains keep the
        places that they were compiled with. Give the result to [world.reload] or [world.create]. Baking takes time, but
        touches no world, and so may run on any thread. Each fails with [limit] for a level that is too large.

    - call: with_tile_level(pack pack, tile_level_def level) -> pack result
      cpp: Result<Pack> with_level(const Pack& pack, const TileLevelDef& level)
      doc: From tiles. Fails with [invalid_argument] if there are none, or their count or a value is wrong.

    - call: with_polygon_level(pack pack, polygon_level_def level) -> pack result
      cpp: Result<Pack> with_level(const Pack& pack, const PolygonLevelDef& level)
      by_hand: [c]
      doc: From polygons. Fails with [invalid_argument] if none is floor, or one has too few corners.

    - call: with_triangle_level(pack pack, triangle_level_def level) -> pack result
      cpp: Result<Pack> with_level(const Pack& pack, const TriangleLevelDef& level)
      doc: From triangles. Fails with [invalid_argument] if there are none, or an index names no vertex.

    - call: with_file_level(pack pack, file_level_def level) -> pack result
      cpp: Result<Pack> with_level(const Pack& pack, const FileLevelDef& level)
      doc: From a file, whose marks are added for [world.mark]. If it cannot be read, the error says where and why.

    - call: with_file_level_from(pack pack, file_level_def level, file_provider files) -> pack result
      cpp: Result<Pack> with_level(const Pack& pack, const FileLevelDef& level, const FileProvider& files)
      doc: The same, with that file and those that it names from `files`. Fails with [callback] if the provider throws.
