extends "../case.gd"

const NAMED := KINDS + "  dog: {brain: {chase: hero}}\nactors: [{name: hero, kind: player, at: [1, 1]}]"


func packed_post() -> PackedScene:
	var actor := actor_2d(&"post", Vector2.ZERO)
	actor.owner = actor.get_parent()
	var packed := PackedScene.new()
	packed.pack(actor.get_parent())
	actor.get_parent().free()
	return packed


func test_nodes_are_moved_made_and_freed_by_a_load_and_a_restore() -> void:
	var world := field()
	world.kind_scenes = {&"post": packed_post()}
	var player := actor_2d(&"player", Vector2(3, 3))
	var walker := walker_2d(Vector2(1, 10), Vector2(19, 10))
	await frames(2)
	var id := world.spawn(&"post", Vector2(5, 15) * METRE)
	await frames(20)
	for go_back: Callable in [world.load_state.bind(world.save_state()), world.restore_snapshot.bind(world.take_snapshot())]:
		var place: Vector2 = at(walker)
		player.get_parent().set(&"position", Vector2(9, 3) * METRE)
		world.get_actor(id).get_parent().free()
		var late := actor_2d(&"watcher", Vector2(15, 15))
		await frames(40)
		check(go_back.call())
		near(at(player), Vector2(3, 3), 0.01)
		near(at(walker), place, 0.15)
		near(at(world.get_actor(id)), Vector2(5, 15), 0.01)
		await frames(1)
		check(not is_instance_valid(late))
		same(world.simulation.actors().size(), 3)
	await arrives(walker, Vector2(19, 10))


func test_a_node_is_found_by_its_path_in_another_run() -> void:
	var world := field()
	var post := actor_2d(&"post", Vector2(5, 5))
	post.get_parent().name = "Post"
	post.name = "Actor"
	await frames(2)
	post.damage(4)
	await frames(3)
	var save := world.save_state()
	post.get_parent().free()
	post = actor_2d(&"post", Vector2(9, 9))
	post.get_parent().name = "Post"
	post.name = "Actor"
	SkulkWorld._run += 1
	check(world.load_state(save))
	await frames(2)
	same([at(post), post.get_health(), world.simulation.actors().size()], [Vector2(5, 5), 6.0, 1])


func test_the_level_is_that_of_the_nodes_after_a_load() -> void:
	var layer := tiles(["..#..", "..#..", "..#.."])
	var world := world_2d()
	var disc: NavigationObstacle2D = add(NavigationObstacle2D.new())
	disc.radius = METRE
	disc.position = Vector2(2.5, 0.5) * METRE
	await frames(2)
	var across := path_length.bind(world, Vector2(0.5, 0.5), Vector2(4.5, 0.5))
	layer.set_cell(Vector2i(2, 0), 0, Vector2i.ZERO)
	await floor_change_of(world)
	var save := world.save_state()
	disc.free()
	await frames(2)
	check(world.load_state(save))
	near(across.call(), 4.0, 0.01)
	layer.set_cell(Vector2i(2, 0), 0, Vector2i(1, 0))
	check(world.load_state(save))
	same(across.call(), INF)


func test_a_save_fits_a_new_world_whose_floor_was_dug_before_it_started() -> void:
	var layer := tiles(["..#..", "..#..", "..#.."])
	var world := world_2d()
	await frames(2)
	layer.set_cell(Vector2i(2, 0), 0, Vector2i.ZERO)
	world.update_level()
	var post := actor_2d(&"post", Vector2(2.5, 0.5))
	await frames(2)
	var save := world.save_state()
	world.free()
	post.get_parent().set(&"position", Vector2(0.5, 2.5) * METRE)
	world = world_2d()
	await frames(2)
	check(world.load_state(save))
	await frames(5)
	near(at(post), Vector2(2.5, 0.5), 0.01)
	layer.set_cell(Vector2i(2, 0), 0, Vector2i(1, 0))
	world.update_level()
	same(path_length(world, Vector2(0.5, 0.5), Vector2(4.5, 0.5)), INF)


func test_a_freed_node_is_made_from_its_scene_file_or_reported() -> void:
	var world := field()
	var packed := packed_post()
	packed.take_over_path("res://saved_post.tscn")
	same(ResourceSaver.save(packed), OK)
	var body: Node2D = add(packed.instantiate())
	body.name = "Gatepost"
	body.position = Vector2(5, 5) * METRE
	var plain := actor_2d(&"post", Vector2(9, 9))
	await frames(2)
	var save := world.save_state()
	body.free()
	plain.get_parent().free()
	check(world.load_state(save))
	near(stage.get_node("Gatepost").get(&"position"), Vector2(5, 5) * METRE, 0.1)
	printed("has none")
	DirAccess.remove_absolute("res://saved_post.tscn")


func test_a_3d_player_gets_its_place_and_facing_back() -> void:
	yard()
	var world := world_3d()
	var body := actor_3d(&"player", Vector3(5, 0, 5)).get_parent() as Node3D
	body.rotation.y = 0.7
	await frames(5)
	var snapshot := world.take_snapshot()
	body.position.x = 9
	body.rotation.y = -2
	await frames(5)
	check(world.restore_snapshot(snapshot))
	near(body.position, Vector3(5, 0, 5), 0.01)
	near(body.rotation.y, 0.7, 0.01)


func test_a_running_action_is_called_again() -> void:
	var world := field(KINDS + "  crier: {brain: [{call: shout}, {cue: bow}, idle]}\nactions: {shout: {}}")
	var crier := actor_2d(&"crier", Vector2(5, 5))
	var calls := record(crier.action_called)
	var cues := record(crier.cued)
	await until(func() -> bool: return not calls.is_empty())
	check(world.load_state(world.save_state()))
	check(calls[0][0].is_cancelled)
	calls[1][0].finish()
	await until(func() -> bool: return not cues.is_empty())


func test_bad_saves_and_a_load_behind_the_worlds_back_are_reported() -> void:
	var world := field()
	await frames(2)
	var raw := world.simulation.save()
	for bytes: PackedByteArray in [PackedByteArray(), raw, world.save_state().slice(0, -4)]:
		check(not world.load_state(bytes))
	printed("not from `save_state`", 3)
	var post := actor_2d(&"post", Vector2(5, 5))
	await frames(10)
	world.simulation.load(raw)
	await frames(3)
	printed("gone back in time")
	check(not is_instance_valid(post))


func test_a_named_player_keeps_its_name_and_is_safe_while_it_is_away() -> void:
	var world := field(NAMED)
	var player := actor_2d(&"player", Vector2(15, 15))
	player.actor_name = &"hero"
	var dog := actor_2d(&"dog", Vector2(10, 3))
	var guard := actor_2d(&"chaser", Vector2(14, 15))
	await until(func() -> bool: return guard.sees_target())
	var body := player.get_parent() as Node2D
	stage.remove_child(body)
	await until(func() -> bool: return not guard.sees_target())
	body.position = Vector2(3, 17) * METRE
	stage.add_child(body)
	await arrives(dog, Vector2(3, 17), 2)
	body.free()
	await frames(10)
	player = actor_2d(&"player", Vector2(17, 3))
	player.actor_name = &"hero"
	await arrives(dog, Vector2(17, 3), 2)
	same(world.simulation.find("hero"), player.id)


func test_any_named_actor_keeps_its_name_when_it_gets_another_parent() -> void:
	var world := field(KINDS + "actors: [{name: boss, kind: post, at: [1, 1]}]")
	var boss := actor_2d(&"post", Vector2(5, 5))
	boss.actor_name = &"boss"
	await frames(2)
	boss.get_parent().reparent(add(Node2D.new()))
	await frames(2)
	same(world.simulation.name(boss.id), "boss")
	boss.get_parent().free()
	await frames(2)
	same(world.simulation.actors().size(), 0)


func test_a_name_comes_back_after_a_death_and_for_a_body_that_skulk_moves() -> void:
	var world := field(KINDS + "  dog: {brain: {chase: boss}}\nactors: [{name: boss, kind: post, at: [1, 1]}]")
	var dog := actor_2d(&"dog", Vector2(10, 3))
	for place: Vector2 in [Vector2(5, 15), Vector2(17, 3)]:
		var boss := actor_2d(&"post", place)
		boss.actor_name = &"boss"
		await arrives(dog, place, 2)
		same(world.simulation.find("boss"), boss.id)
		world.simulation.set_health(boss.id, 0)
		boss.get_parent().free()
		await frames(5)
