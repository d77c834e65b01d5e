extends "../case.gd"


# Rooms of 5 by 5 cells, with doors in most walls.
func maze(size: int) -> TileMapLayer:
	var rows: Array[String] = []
	for y: int in size:
		rows.append("")
		for x: int in size:
			var is_door := (x % 6 == 2 or y % 6 == 2) and (x * 7 + y * 3) % 5 != 0
			rows[y] += "#" if (x % 6 == 5 or y % 6 == 5) and not is_door else "."
	return tiles(rows)


func is_hidden(world: SkulkWorld2D, from: Vector2, to: Vector2) -> bool:
	return world.simulation.raycast(world.to_level(from * METRE), world.to_level(to * METRE)).hit


# Compares ways and lines of sight between these places with those of a world that takes the floor whole.
func agrees_with_new_world(world: SkulkWorld2D, places: Array[Vector2]) -> void:
	var fresh := world_2d()
	await frames(2)
	for from: Vector2 in places:
		for to: Vector2 in places.filter(func(place: Vector2) -> bool: return place > from):
			var length := path_length(fresh, from, to)
			var got := path_length(world, from, to)
			check(got == length or absf(got - length) < 0.1 * length, "%s to %s is %s m, and not %s" % [from, to, got, length])
			# A whole floor's walls have rounder corners, so a line that grazes one may differ.
			var aside := (to - from).orthogonal().normalized() * 0.08
			var hides := is_hidden(fresh, from + aside, to + aside)
			if hides == is_hidden(fresh, from - aside, to - aside) and hides == is_hidden(fresh, from, to):
				check(is_hidden(world, from, to) == hides, "%s to %s: hidden should be %s" % [from, to, hides])
	fresh.free()


func test_dug_built_and_erased_cells_arrive_without_a_reload() -> void:
	var layer := maze(54)
	var world := world_2d()
	var reloads := record(world.reloaded)
	await frames(2)
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var cell := func() -> Vector2i: return Vector2i(random.randi_range(17, 30), random.randi_range(17, 30))
	for turn: int in 4:
		layer.erase_cell(cell.call())
		for change: int in 15:
			layer.set_cell(cell.call(), 0, Vector2i(1 if change < 3 else 0, 0))
		await floor_change_of(world)
	var places: Array[Vector2] = []
	while places.size() < 30:
		var place: Vector2i = cell.call()
		if layer.get_cell_atlas_coords(place) == Vector2i.ZERO:
			places.append(Vector2(place) + Vector2(random.randf_range(0.45, 0.55), random.randf_range(0.45, 0.55)))
	await agrees_with_new_world(world, places)
	same(reloads, [])


func test_cells_beyond_the_first_floor_and_whole_layers_come_and_go() -> void:
	var layer := tiles(["....", "....", "...."])
	var world := world_2d()
	var reloads := record(world.reloaded)
	await frames(2)
	for x: int in range(-40, 0):
		layer.set_cell(Vector2i(x, 1), 0, Vector2i.ZERO)
	await floor_change_of(world)
	var along := path_length.bind(world, Vector2(3.5, 1.5), Vector2(-39.5, 1.5))
	near(along.call(), 43.0, 0.01)
	var walls := tiles([" #", " #", " #"])
	await floor_change_of(world)
	same(along.call(), INF)
	walls.free()
	await floor_change_of(world)
	near(along.call(), 43.0, 0.01)
	same(reloads, [])


func test_a_layer_that_is_painted_anew_is_taken() -> void:
	var layer := maze(40)
	var world := world_2d()
	await frames(2)
	layer.clear()
	for cell: int in 30 * 40:
		layer.set_cell(Vector2i(29 - cell % 30, floori(cell / 30.0)), 0, Vector2i.ZERO)
	world.update_level()
	near(path_length(world, Vector2(1, 1), Vector2(28, 37)), 45.0, 0.1)
	near(world.simulation.nearest("walker", Vector3(31, 20, 0)).x, 29.6, 0.01)


func test_changes_outlast_a_moved_marker_and_an_edited_scene() -> void:
	var layer := tiles(["..#..", "..#.."])
	var text := KINDS + "marks: {post: [1, 1]}"
	var world := world_2d(text)
	var marker: Marker2D = add(Marker2D.new())
	marker.name = "Post"
	await frames(2)
	var across := path_length.bind(world, Vector2(0.5, 0.5), Vector2(4.5, 0.5))
	layer.set_cell(Vector2i(2, 0), 0, Vector2i.ZERO)
	await floor_change_of(world)
	marker.position.x = METRE
	await world.reloaded
	near(across.call(), 4.0, 0.01)
	layer.set_cell(Vector2i(2, 0), 0, Vector2i(1, 0))
	world.scene.data = scene_of(text.replace("health: 10}", "health: 11}")).data
	await world.reloaded
	same(across.call(), INF)


func test_regions_come_and_go_without_a_reload() -> void:
	region_2d(Rect2(0, 0, 20, 20))
	var bridge := region_2d(Rect2(20, 8, 30, 4))
	region_2d(Rect2(50, 0, 20, 20))
	var world := world_2d()
	var reloads := record(world.reloaded)
	await frames(2)
	var places: Array[Vector2] = [Vector2(2, 10), Vector2(18, 2), Vector2(18, 18), Vector2(52, 2), Vector2(68, 10)]
	var across := path_length.bind(world, Vector2(2, 10), Vector2(68, 10))
	bridge.enabled = false
	await floor_change_of(world)
	same(across.call(), INF)
	await agrees_with_new_world(world, places)
	var second := region_2d(Rect2(20, 0, 30, 4))
	await floor_change_of(world)
	check(across.call() < 70)
	await agrees_with_new_world(world, places)
	second.free()
	bridge.enabled = true
	await floor_change_of(world)
	near(across.call(), 66.0, 0.01)
	same(reloads, [])


func test_a_3d_region_is_streamed_with_its_scenery() -> void:
	var slab := func(x: float) -> NavigationRegion3D:
		var region := region_3d()
		region.position.x = x
		region.navigation_mesh.vertices = [Vector3(0, 0.3, 0), Vector3(30, 0.3, 0), Vector3(30, 0.3, 20), Vector3(0, 0.3, 20)]
		region.navigation_mesh.add_polygon([0, 1, 2, 3])
		block_3d(AABB(Vector3(0, -1, 0), Vector3(30, 1, 20)), region)
		block_3d(AABB(Vector3(15, 0, 0), Vector3(1, 3, 2)), region)
		return region
	var first: NavigationRegion3D = slab.call(0)
	slab.call(30)
	var world := world_3d()
	var reloads := record(world.reloaded)
	var walker := actor_3d(&"walker", Vector3(55, 0, 10))
	await frames(2)
	slab.call(60)
	first.free()
	await floor_change_of(world)
	near(world.simulation.raycast(Vector3(50, 1, 1), Vector3(85, 1, 1)).distance, 25.0, 0.01)
	near(world.simulation.raycast(Vector3(50, 1, 1), Vector3(35, 1, 1)).distance, 4.0, 0.01)
	check(not world.simulation.raycast(Vector3(35, 1, 1), Vector3(5, 1, 1)).hit)
	check(not world.simulation.raycast(Vector3(35, 1, 10), Vector3(88, 1, 10)).hit)
	near(world.simulation.nearest("walker", Vector3(29, 0, 10)), Vector3(30, 0, 10), 0.05)
	walker.restart()
	walker.set_var(&"goal", Vector3(88, 0, 10))
	await arrives(walker, Vector3(88, 0, 10), 0.29)
	same(reloads, [])


func test_a_region_for_narrower_bodies_brings_a_whole_level() -> void:
	var world := field()
	var reloads := record(world.reloaded)
	await frames(2)
	region_2d(Rect2(20, 0, 10, 20))
	await floor_change_of(world)
	region_2d(Rect2(30, 0, 10, 20)).navigation_polygon.agent_radius = 0.2 * METRE
	await floor_change_of(world)
	same(reloads.size(), 1)
	near(path_length(world, Vector2(5, 5), Vector2(35, 5)), 30.0, 0.01)
