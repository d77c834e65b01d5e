extends "../case.gd"

const CASTER := KINDS + """
  caster:
    vars: {spot: [3, 4], friend: {type: actor}, route: {type: points}}
    brain:
      priority:
        - {if: got(stop), do: idle}
        - [{call: cast, with: {power: 2, at: spot}}, {emit: finished}, idle]
actions: {cast: {params: {power: 1, at: [0, 0]}}}
globals: {alarm: 0}
"""
const ACTING := KINDS + """
  mime:
    health: {max: 5, linger: 5}
    brain: [{wait: 0.5}, {move_to: [8, 2]}, {wait: 0.5}, {cue: wave}, idle]
"""


func test_a_fight_is_told_by_signals() -> void:
	var world := field()
	var player := actor_2d(&"player", Vector2(8, 10))
	var guard := actor_2d(&"chaser", Vector2(4, 10))
	var seen := record(guard.seen)
	var ended := record(guard.action_ended)
	var windups := record(guard.strike_started)
	var hits := record(guard.hit)
	var hurts := record(player.hurt)
	var all := record(world.happened)
	await until(func() -> bool: return not hits.is_empty())
	same(seen, [[player]])
	same(ended[0], [&"chase", SkulkLibrary.OUTCOME_SUCCESS, &""])
	same(windups, [[&"claw", player]])
	same(hits, [[&"claw", player, 5.0]])
	same(hurts, [[5.0, guard]])
	same(player.get_health(), 995.0)
	same(guard.get_target(), player)
	same(all[0][0].type, SkulkLibrary.EVENT_SPAWNED)
	near(all[0][0].position, Vector2(8, 10) * METRE, 0.01)


func test_events_that_nobody_hears_stay_out_of_scripts() -> void:
	var world := field()
	actor_2d(&"player", Vector2(18, 10))
	await frames(3)
	world.set_physics_process(false)
	actor_2d(&"chaser", Vector2(2, 10)).get_info()
	var types: Array = world._drive(0.25, false).events.map(func(event: Dictionary) -> int: return event.type)
	same(types, [SkulkLibrary.EVENT_SPAWNED])


func test_an_action_is_finished_after_an_await() -> void:
	field(CASTER)
	var caster := actor_2d(&"caster", Vector2(5, 5))
	var emits := record(caster.emitted)
	var action: SkulkAction = await caster.action_called
	same([action.name, action.actor, action.arguments], [&"cast", caster, {"power": 2.0, "at": Vector2(3, 4) * METRE}])
	await get_tree().create_timer(0.5).timeout
	same(emits, [])
	action.finish()
	await frames(3)
	same(emits, [[&"finished", null]])


func test_an_action_is_cancelled_by_the_brain_the_actor_leaving_or_the_world_ending() -> void:
	var world := field(CASTER)
	var calls := record(world.action_called)
	var casters: Array[SkulkActor] = []
	for x: int in [2, 5, 8]:
		casters.append(actor_2d(&"caster", Vector2(x, 5)))
	await until(func() -> bool: return calls.size() == 3)
	var cancelled := func() -> Array: return calls.map(func(each: Array) -> bool: return each[0].is_cancelled)
	casters[0].send_signal(&"stop")
	await frames(3)
	same(cancelled.call(), [true, false, false])
	casters[1].get_parent().free()
	await frames(3)
	same(cancelled.call(), [true, true, false])
	world.free()
	same(cancelled.call(), [true, true, true])
	calls[2][0].finish()


func test_an_action_that_nobody_takes_fails_with_one_warning() -> void:
	field(CASTER)
	var ended := record(actor_2d(&"caster", Vector2(5, 5)).action_ended)
	await until(func() -> bool: return ended.size() >= 2)
	same(ended[0][1], SkulkLibrary.OUTCOME_FAILURE)
	printed("'cast' fails, as nothing is connected")


func test_variables_hold_nodes_and_pixels() -> void:
	var world := field(CASTER)
	record(world.action_called)
	var friend := actor_2d(&"post", Vector2(9, 9))
	var caster := actor_2d(&"caster", Vector2(5, 5))
	caster.vars = {&"friend": friend, &"route": PackedVector2Array([Vector2(32, 64)])}
	await frames(2)
	same(caster.get_var(&"friend"), friend)
	same(caster.get_var(&"route"), PackedVector2Array([Vector2(32, 64)]))
	check(caster.set_var(&"friend", null))
	same(caster.get_var(&"friend"), null)
	check(world.set_global(&"alarm", 3))
	same(world.get_global(&"alarm"), 3.0)
	check(not caster.set_var(&"spit", 1))
	printed("spit")


func test_a_spawner_instantiates_scenes_and_the_dead_are_freed() -> void:
	var world := field(KINDS + "spawners: [{name: den, kind: post, at: [10, 5], waves: [1]}]")
	var template := actor_2d(&"", Vector2.ZERO)
	template.owner = template.get_parent()
	var packed := PackedScene.new()
	packed.pack(template.get_parent())
	template.get_parent().free()
	world.kind_scenes[&"post"] = packed
	var waves := record(world.wave_started)
	var cleared := record(world.wave_cleared)
	var actor: SkulkActor = await world.actor_spawned
	var body := actor.get_parent()
	near(at(actor), Vector2(10, 5), 1)
	same(world.simulation.actors().size(), 1)
	var deaths := record(actor.died)
	actor.damage(10)
	await until(func() -> bool: return not cleared.is_empty())
	await frames(2)
	same([waves, cleared, deaths], [[[&"den", 1]], [[&"den", 1]], [[null]]])
	check(not is_instance_valid(body))


func test_a_node_stands_for_a_named_actor() -> void:
	field(KINDS + "  dog: {brain: {chase: hero}}\nactors: [{name: hero, kind: player, at: [1, 1]}]")
	var player := actor_2d(&"player", Vector2(15, 15))
	player.actor_name = &"hero"
	await arrives(actor_2d(&"dog", Vector2(10, 3)), Vector2(15, 15), 2)
	same(player.get_world().simulation.actors().size(), 2)


func test_projectiles_come_in_pixels() -> void:
	var world := field(KINDS + "  gun: {strikes: {bolt: {damage: 1, range: 9, projectile: {speed: 10}}}}")
	var gun := actor_2d(&"gun", Vector2(5, 5))
	var shots := record(gun.shot)
	var impacts := record(gun.impacted)
	await frames(2)
	check(gun.strike(&"bolt"))
	await frames(5)
	near(world.get_projectiles()[0].velocity, Vector2(10 * METRE, 0), 1)
	near(shots[0][0].arguments.velocity, Vector2(10 * METRE, 0), 1)
	await until(func() -> bool: return not impacts.is_empty())


func library_of(names: Array[StringName]) -> AnimationLibrary:
	var library := AnimationLibrary.new()
	for each: StringName in names:
		var animation := Animation.new()
		animation.length = 0.3
		animation.loop_mode = Animation.LOOP_NONE if each in [&"wave", &"die"] else Animation.LOOP_LINEAR
		library.add_animation(each, animation)
	return library


# The animations that `playing` names in turn, while a mime walks, waves and dies.
func animations_of(player: Node, playing: Callable) -> Array:
	field(ACTING)
	var mime := actor_2d(&"mime", Vector2(5, 2))
	add(player, mime.get_parent())
	var animator := SkulkAnimator.new()
	animator.player = player
	add(animator, mime)
	var names := []
	await frames(5)
	for frame: int in 260:
		if frame == 220:
			mime.damage(5)
		var now: StringName = playing.call()
		if not now.is_empty() and (names.is_empty() or names[-1] != now):
			names.append(now)
		await frames(1)
	return names


func test_cues_drive_an_animation_player() -> void:
	var player := AnimationPlayer.new()
	player.add_animation_library(&"", library_of([&"idle", &"walk", &"wave", &"die"]))
	same(await animations_of(player, player.get_assigned_animation), [&"idle", &"walk", &"idle", &"wave", &"idle", &"die"])


func test_cues_drive_an_animated_sprite_by_direction() -> void:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = SpriteFrames.new()
	for each: StringName in [&"idle", &"walk_left", &"walk_right", &"wave", &"die"]:
		sprite.sprite_frames.add_animation(each)
		sprite.sprite_frames.add_frame(each, PlaceholderTexture2D.new())
		sprite.sprite_frames.set_animation_loop(each, each not in [&"wave", &"die"])
	same(await animations_of(sprite, sprite.get_animation), [&"idle", &"walk_right", &"idle", &"wave", &"idle", &"die"])


func test_cues_drive_the_state_machine_of_an_animation_tree() -> void:
	var names: Array[StringName] = [&"idle", &"walk", &"wave", &"die"]
	var machine := AnimationNodeStateMachine.new()
	for each: StringName in names:
		var state := AnimationNodeAnimation.new()
		state.animation = each
		machine.add_node(each, state)
	var tree := AnimationTree.new()
	tree.add_animation_library(&"", library_of(names))
	tree.tree_root = machine
	var playing := func() -> StringName: return tree.get(&"parameters/playback").get_current_node()
	same(await animations_of(tree, playing), [&"idle", &"walk", &"idle", &"wave", &"idle", &"die"])


func test_cues_fire_the_one_shots_of_a_blend_tree() -> void:
	var blend := AnimationNodeBlendTree.new()
	blend.add_node(&"wave", AnimationNodeOneShot.new())
	for port: int in 2:
		var input := AnimationNodeAnimation.new()
		input.animation = [&"idle", &"wave"][port]
		blend.add_node("input%d" % port, input)
		blend.connect_node(&"wave", port, "input%d" % port)
	blend.connect_node(&"output", 0, &"wave")
	var tree := AnimationTree.new()
	tree.add_animation_library(&"", library_of([&"idle", &"wave"]))
	tree.tree_root = blend
	var playing := func() -> StringName: return &"wave" if tree.get(&"parameters/wave/active") else &"idle"
	same(await animations_of(tree, playing), [&"idle", &"wave", &"idle"])
