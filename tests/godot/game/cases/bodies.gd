extends "../case.gd"


func test_a_plain_node_chases_in_pixels_and_turns() -> void:
	field().pixels_per_metre = METRE
	actor_2d(&"player", Vector2(5, 18))
	var guard := actor_2d(&"chaser", Vector2(5, 2))
	(guard.get_parent() as Node2D).scale = Vector2(2, 2)
	await frames(60)
	near(guard.get_velocity(), Vector2(0, 3.5 * METRE), 1)
	near((guard.get_parent() as Node2D).rotation, PI / 2, 0.01)
	near((guard.get_parent() as Node2D).scale, Vector2(2, 2), 0.001)
	await arrives(guard, Vector2(5, 18), 1.3)


func test_a_transformed_parent_and_an_offset_of_the_feet_are_heeded() -> void:
	var world := field()
	var holder: Node2D = add(Node2D.new())
	holder.transform = Transform2D(1.0, Vector2(3, 3), 0.0, Vector2(100, 50))
	var walker := actor_2d(&"walker", Vector2.ZERO, Node2D.new(), holder)
	walker.turns = false
	walker.feet_offset = Vector2(0, METRE)
	walker.set_var(&"goal", Vector2(15, 10) * METRE)
	await arrives(walker, Vector2(15, 9))
	near(world.from_level(walker.get_info().pose.position), (at(walker) + Vector2.DOWN) * METRE, 3)
	near((walker.get_parent() as Node2D).rotation, 0.0, 0.001)


func test_a_3d_node_stands_on_the_true_ground_and_looks_along_minus_z() -> void:
	yard()
	world_3d()
	actor_3d(&"player", Vector3(18, 0, 18))
	var guard := actor_3d(&"chaser", Vector3(2, 1, 2))
	guard.origin_height = 1
	var model := actor_3d(&"chaser", Vector3(18, 0, 2))
	model.use_model_front = true
	await frames(60)
	near(at(guard).y, 1.0, 0.05)
	near(-(guard.get_parent() as Node3D).basis.z, Vector3(1, 0, 1).normalized(), 0.05)
	near((model.get_parent() as Node3D).basis.z, Vector3(0, 0, 1), 0.05)


func test_a_character_body_2d_slides_and_is_stopped_by_what_skulk_does_not_know() -> void:
	field()
	actor_2d(&"player", Vector2(18, 10))
	var guard := actor_2d(&"pusher", Vector2(2, 10), shaped_2d(CharacterBody2D.new(), Vector2(0.6, 0.6)))
	var wall := wall_2d(Rect2(8, -5, 1, 30))
	await frames(130)
	near(at(guard).x, 7.65, 0.15)
	near(guard.get_info().pose.position.x, 7.65, 0.15)
	wall.free()
	await arrives(guard, Vector2(18, 10), 1.5)


func test_a_character_body_3d_falls_to_the_floor_and_hits() -> void:
	yard()
	world_3d()
	var hurts := record(actor_3d(&"player", Vector3(12, 0, 10)).hurt)
	var guard := actor_3d(&"pusher", Vector3(3, 2, 10), shaped_3d(CharacterBody3D.new(), Vector3(0.6, 1.8, 0.6)))
	guard.origin_height = 0.9
	await until(func() -> bool: return not hurts.is_empty())
	check((guard.get_parent() as CharacterBody3D).is_on_floor())
	near(at(guard).y, 0.9, 0.05)


func test_a_plain_node_of_a_host_kind_goes_by_its_wish() -> void:
	field()
	actor_2d(&"player", Vector2(12, 10))
	await arrives(actor_2d(&"pusher", Vector2(2, 10)), Vector2(12, 10), 1.5)


func test_the_game_turns_and_moves_its_own() -> void:
	field()
	var player := actor_2d(&"player", Vector2(5, 5))
	await frames(2)
	(player.get_parent() as Node2D).transform = Transform2D(PI / 2, Vector2(6, 7) * METRE)
	await frames(2)
	near(player.get_info().pose.position, Vector3(6, 7, 0), 0.01)
	near(player.get_info().pose.facing, 90.0, 0.01)


func test_a_horde_fills_a_multimesh_in_2d() -> void:
	var world := field()
	var shown: MultiMeshInstance2D = add(MultiMeshInstance2D.new())
	shown.position = Vector2(10, 20)
	shown.multimesh = MultiMesh.new()
	shown.multimesh.use_custom_data = true
	world.hordes[&"post"] = shown
	actor_2d(&"post", Vector2(1, 1))
	await world.started
	var ids: Array[Vector2i] = []
	for index: int in 5:
		ids.append(world.spawn(&"post", Vector2(2 + 2 * index, 5) * METRE, PI / 2))
	await frames(3)
	same(shown.multimesh.visible_instance_count, 5)
	var first := shown.multimesh.buffer.slice(0, 8)
	near(Vector2(first[3], first[7]), Vector2(2, 5) * METRE - shown.position, 0.01)
	near(Vector2(first[0], first[4]), Vector2.DOWN, 0.001)
	world.simulation.despawn(ids[0])
	await frames(2)
	same(shown.multimesh.visible_instance_count, 4)


func test_a_horde_fills_a_multimesh_in_3d() -> void:
	yard()
	var world := world_3d()
	var shown: MultiMeshInstance3D = add(MultiMeshInstance3D.new())
	shown.multimesh = MultiMesh.new()
	shown.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	world.hordes[&"post"] = shown
	await world.started
	world.spawn(&"post", Vector3(4, 0, 6), 0.7)
	await frames(3)
	var rows := shown.multimesh.buffer
	near(Vector3(rows[3], rows[7], rows[11]), Vector3(4, 0, 6), 0.05)
	near(Vector3(rows[2], rows[6], rows[10]), Basis(Vector3.UP, 0.7).z, 0.001)


func test_sight_2d_is_stopped_by_its_layers_and_never_by_actors() -> void:
	field().sight_mask = 1
	var wall := wall_2d(Rect2(12, 5, 1, 10))
	var watchers: Array[SkulkActor] = []
	for x: int in [2, 4, 6]:
		watchers.append(actor_2d(&"watcher", Vector2(x, 10), shaped_2d(CharacterBody2D.new(), Vector2(1, 3))))
	add(shaped_2d(StaticBody2D.new(), Vector2(0.2, 6)), watchers[2].get_parent())
	actor_2d(&"player", Vector2(18, 10), shaped_2d(CharacterBody2D.new(), Vector2(2, 2)))
	await frames(30)
	check(not watchers.any(func(each: SkulkActor) -> bool: return each.sees_target()))
	wall.collision_layer = 2
	await until(func() -> bool: return watchers.all(func(each: SkulkActor) -> bool: return each.sees_target()), 1)


func test_sight_3d_is_stopped_by_its_layers_and_never_by_actors() -> void:
	yard()
	world_3d().sight_mask = 1
	var door := block_3d(AABB(Vector3(5, 0, 6), Vector3(10, 4, 1)), stage)
	var behind := actor_3d(&"watcher", Vector3(10, 0, 18), shaped_3d(CharacterBody3D.new(), Vector3(1, 4, 1)))
	actor_3d(&"watcher", Vector3(10, 0, 15), shaped_3d(CharacterBody3D.new(), Vector3(3, 5, 1)))
	actor_3d(&"player", Vector3(10, 0, 2), shaped_3d(CharacterBody3D.new(), Vector3(2, 4, 2)))
	await frames(30)
	check(not behind.sees_target())
	door.position.y = 20
	await until(behind.sees_target, 1)


func test_a_debug_run_draws_view_arcs() -> void:
	var world := field()
	actor_2d(&"watcher", Vector2(10, 10))
	await frames(3)
	same(world.get_child_count(true), 0)
	world.debug_enabled = true
	await frames(3)
	check(world._lines._points.size() > 10)
	world.debug_enabled = false
	await frames(2)
	same(world._lines._points.size(), 0)
