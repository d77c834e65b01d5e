extends "../case.gd"


# A level with a chaser at (2, 2).
func packed_level() -> PackedScene:
	var level := Node2D.new()
	region_2d(Rect2(0, 0, 20, 20), level)
	world_2d(KINDS, level).name = "World"
	actor_2d(&"chaser", Vector2(2, 2), Node2D.new(), level)
	for node: Node in level.find_children("*", "", true, false):
		node.owner = level
	var packed := PackedScene.new()
	packed.pack(level)
	level.free()
	return packed


func test_a_persistent_player_joins_each_scene_in_turn() -> void:
	var player := actor_2d(&"player", Vector2(6, 2))
	var joins := record(player.joined)
	for visit: int in [1, 2]:
		get_tree().change_scene_to_packed(packed_level())
		await get_tree().scene_changed
		var hurts := record(player.hurt)
		await until(func() -> bool: return not hurts.is_empty())
		same(joins.size(), visit)
		same(player.get_world(), get_tree().current_scene.get_node("World"))
	get_tree().unload_current_scene()
	check(not player.is_in_world())


func test_the_scene_may_change_within_a_signal() -> void:
	var player := actor_2d(&"player", Vector2(3, 2))
	var level := packed_level()
	player.hurt.connect(get_tree().change_scene_to_packed.bind(level).unbind(2), CONNECT_ONE_SHOT)
	var joins := record(player.joined)
	get_tree().change_scene_to_packed(level)
	await until(func() -> bool: return joins.size() == 2)
	get_tree().unload_current_scene()


func test_actors_go_over_when_one_of_two_levels_is_unloaded() -> void:
	var first: Node = add(packed_level().instantiate())
	var player := actor_2d(&"player", Vector2(15, 15))
	await frames(3)
	var second: Node = add(packed_level().instantiate())
	await frames(3)
	same(second.get_node("World").simulation.actors().size(), 1)
	same(player.get_world(), first.get_node("World"))
	first.free()
	await frames(3)
	same(player.get_world(), second.get_node("World"))


func test_a_position_that_the_game_sets_is_kept() -> void:
	field()
	await frames(3)
	var post := actor_2d(&"post", Vector2(1, 1))
	for place: Vector2 in [Vector2(8, 8), Vector2(15, 3)]:
		(post.get_parent() as Node2D).position = place * METRE
		for frame: int in 4:
			await frames(1)
			near(at(post), place, 0.01)
		near(post.get_info().pose.position, Vector3(place.x, place.y, 0), 0.01)


func test_a_pool_may_take_nodes_out_of_the_tree_or_disable_them() -> void:
	var world := field()
	var post := actor_2d(&"post", Vector2(5, 5))
	var body := post.get_parent() as Node2D
	post.frees_parent = false
	await frames(3)
	var disable := body.set_process_mode.bind(PROCESS_MODE_DISABLED)
	var enable := body.set_process_mode.bind(PROCESS_MODE_INHERIT)
	for pool: Array in [[stage.remove_child.bind(body), stage.add_child.bind(body)], [disable, enable]]:
		for damage: float in [4.0, 10.0]:
			post.damage(damage)
			await frames(3)
			pool[0].call()
			await frames(3)
			same(world.simulation.actors().size(), 0)
			pool[1].call()
			body.position += Vector2(2, 0) * METRE
			var place: Vector2 = at(post)
			await frames(3)
			same(post.get_health(), 10.0)
			near(at(post), place, 0.01)


func test_actors_may_be_freed_within_signals() -> void:
	var world := field()
	actor_2d(&"player", Vector2(15, 10))
	var watchers: Array[SkulkActor] = []
	for y: int in 5:
		watchers.append(actor_2d(&"watcher", Vector2(3, 6 + 2 * y)))
	watchers[0].seen.connect(watchers[0].get_parent().queue_free.unbind(1))
	watchers[1].seen.connect(func(_other: SkulkActor) -> void:
		watchers[2].get_parent().free()
		watchers[3].get_parent().queue_free()
		stage.remove_child(watchers[3].get_parent()))
	record(watchers[2].seen)
	var last := record(watchers[4].seen)
	await frames(30)
	same(last.size(), 1)
	same(world.simulation.actors().size(), 3)


func test_even_free_in_its_own_signal_stops_nobody() -> void:
	var world := field()
	actor_2d(&"player", Vector2(15, 10))
	var first := actor_2d(&"watcher", Vector2(3, 6))
	first.seen.connect(func(_other: SkulkActor) -> void: first.get_parent().free())
	var second := record(actor_2d(&"watcher", Vector2(3, 12)).seen)
	await frames(30)
	same([second.size(), world.simulation.actors().size()], [1, 2])
	printed("was freed or unreferenced while a signal is being emitted")


func test_pausing_stops_the_world_and_loses_nothing() -> void:
	field()
	var walker := walker_2d(Vector2(1, 10), Vector2(19, 10))
	await frames(30)
	var id := walker.id
	var disable := func(is_off: bool) -> void: stage.process_mode = PROCESS_MODE_DISABLED if is_off else PROCESS_MODE_INHERIT
	for pause: Callable in [get_tree().set_pause, disable]:
		pause.call(true)
		var place: Vector2 = at(walker)
		await frames(20)
		same(at(walker), place)
		pause.call(false)
		await frames(20)
		near(at(walker).x - place.x, 3.5 / 3, 0.1)
		same(walker.id, id)


func test_it_follows_the_time_scale() -> void:
	field()
	actor_2d(&"player", Vector2(19, 5))
	var character := actor_2d(&"pusher", Vector2(1, 5), shaped_2d(CharacterBody2D.new(), Vector2.ONE))
	var actors := [walker_2d(Vector2(1, 10), Vector2(19, 10)), character]
	await frames(30)
	for scale: float in [0.25, 0.0, 2.0]:
		Engine.time_scale = scale
		await frames(2)
		var before := actors.map(at)
		await frames(30)
		for index: int in 2:
			near(at(actors[index]).x - before[index].x, 1.75 * scale, 0.05)


func test_steps_are_even_under_physics_interpolation_at_another_rate() -> void:
	get_tree().physics_interpolation = true
	Engine.physics_ticks_per_second = 25
	yard()
	var world := world_3d()
	var shown: MultiMeshInstance3D = add(MultiMeshInstance3D.new())
	shown.multimesh = MultiMesh.new()
	shown.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	world.hordes[&"walker"] = shown
	var walker := actor_3d(&"walker", Vector3(1, 0, 10))
	walker.set_var(&"goal", Vector3(19, 0, 10))
	var body := walker.get_parent() as Node3D
	await world.started
	world.spawn(&"walker", Vector3(1, 0, 3), 0, {"goal": Vector3(19, 0, 3)})
	var drawn: Array[float] = []
	for frame: int in 60:
		await get_tree().process_frame
		drawn.append(body.get_global_transform_interpolated().origin.x)
	for frame: int in range(40, 60):
		near(drawn[frame] - drawn[frame - 1], 3.5 / 60, 0.004)
	same(shown.multimesh.visible_instance_count, 1)
	body.position.z = 17
	await frames(1)
	await get_tree().process_frame
	near(body.get_global_transform_interpolated().origin.z, 17.0, 0.2)
	Engine.physics_ticks_per_second = 60


func test_bad_actors_are_reported_once_and_stop_nobody() -> void:
	yard()
	world_3d()
	actor_3d(&"dragon", Vector3(5, 0, 5))
	actor_3d(&"post", Vector3(6, 0, 5)).vars = {&"luck": 1}
	var lost := actor_3d(&"post", Vector3(28, 0, 5))
	add(SkulkActor3D.new())
	var falling := actor_3d(&"player", Vector3(9, 0, 5))
	var walker := actor_3d(&"walker", Vector3(2, 0, 15))
	walker.set_var(&"goal", Vector3(12, 0, 15))
	await frames(5)
	(falling.get_parent() as Node3D).position.y = -1e6
	await arrives(walker, Vector3(12, 0, 15))
	printed("has no kind 'dragon'. Its kinds are: player, post")
	printed("luck")
	printed("is off the floor")
	printed("Its parent must be a Node3D")
	printed("its position is ignored")
	near(at(lost).x, 19.5, 0.6)


func test_a_world_without_a_scene_says_so_once_and_starts_when_it_has_one() -> void:
	region_2d()
	var world: SkulkWorld2D = add(SkulkWorld2D.new())
	await frames(30)
	printed("Give it a Scene")
	check(not world.set_global(&"alarm", 1))
	printed("has not started")
	world.scene = scene_of(KINDS)
	await until(world.is_running, 1)
