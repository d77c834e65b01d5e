extends "../case.gd"

const ROOMS: Array[String] = ["....#....", "....#....", "....#....", "....#....", "........."]
const MARKED := KINDS + """
  sentry: {brain: [{move_to: guard_post}, idle]}
  rounder: {brain: {patrol: beat}}
marks: {guard_post: [1, 1], beat: {points: [[1, 1], [2, 2]]}}
"""


func test_a_tile_layer_is_floor_less_its_collision_polygons() -> void:
	tiles(ROOMS).position = Vector2(-10, -10) * METRE
	var world := world_2d()
	var watcher := actor_2d(&"watcher", Vector2(-8.5, -9))
	actor_2d(&"player", Vector2(-2.5, -9))
	await arrives(walker_2d(Vector2(-7.5, -8), Vector2(-3.5, -8)), Vector2(-3.5, -8))
	check(path_length(world, Vector2(-7.5, -9.5), Vector2(-3.5, -9.5)) > 8)
	check(not watcher.sees_target())


func test_a_dug_tile_is_a_change_and_actions_go_on() -> void:
	var layer := tiles(ROOMS)
	var world := world_2d()
	var walker := walker_2d(Vector2(0.5, 0.5), Vector2(8.5, 0.5))
	var starts := record(walker.action_started)
	await frames(5)
	Engine.time_scale = 0.5
	layer.set_cell(Vector2i(4, 0), 0, Vector2i.ZERO)
	await floor_change_of(world)
	near(path_length(world, Vector2(2.5, 0.5), Vector2(6.5, 0.5)), 4.0, 0.01)
	await arrives(walker, Vector2(8.5, 0.5))
	same(starts.count([&"move_to"]), 1)


func test_a_large_tile_layer_has_no_seams_for_feet_or_eyes() -> void:
	var rows: Array[String] = []
	for y: int in 60:
		rows.append(".".repeat(23) + ("##" if y < 50 else "..") + ".".repeat(35))
	var layer := tiles(rows)
	layer.position = Vector2(0, -10) * METRE
	var world := world_2d()
	await frames(2)
	near(path_length(world, Vector2(26, -9), Vector2(59, 49)), Vector2(33, 58).length(), 0.01)
	check(not world.simulation.raycast(Vector3(26, -9, 0), Vector3(59, 49, 0)).hit)
	check(path_length(world, Vector2(20, 0), Vector2(28, 0)) > 80)
	for x: int in [23, 24]:
		layer.set_cell(Vector2i(x, 10), 0, Vector2i.ZERO)
	await floor_change_of(world)
	near(path_length(world, Vector2(20, 0.5), Vector2(28, 0.5)), 8.0, 0.01)


func test_hexagonal_and_isometric_cells_lie_where_godot_draws_them() -> void:
	for shape: TileSet.TileShape in [TileSet.TILE_SHAPE_HEXAGON, TileSet.TILE_SHAPE_ISOMETRIC]:
		var layer := tiles(["......", "......", "......", "......", "......", "......"], shape)
		var world := world_2d()
		await frames(2)
		var far := layer.map_to_local(Vector2i(4, 3))
		near(world.find_path(&"walker", layer.map_to_local(Vector2i(1, 2)), far)[-1], far, 0.1)
		var rightmost := world.from_level(world.simulation.nearest("walker", world.to_level(far + Vector2(60, 0))))
		check(rightmost.x < layer.map_to_local(Vector2i(5, 3)).x + 16, "the floor reaches to %s" % rightmost)
		layer.free()
		world.free()


func test_painted_navigation_and_flipped_tiles_are_heeded() -> void:
	var layer := tiles(["....", "....", "####"])
	layer.tile_set.add_navigation_layer()
	var atlas := layer.tile_set.get_source(0) as TileSetAtlasSource
	var painted := NavigationPolygon.new()
	painted.vertices = corners(Rect2(-0.5, -0.5, 1, 1))
	painted.add_polygon([0, 1, 2, 3])
	for x: int in 2:
		atlas.get_tile_data(Vector2i(x, 0), 0).set_navigation_polygon(0, painted)
	# A wall over the left half, which transposing and flipping takes to the lower half.
	atlas.get_tile_data(Vector2i(1, 0), 0).set_collision_polygon_points(0, 0, corners(Rect2(-0.5, -0.5, 0.5, 1)))
	var turned := TileSetAtlasSource.TRANSFORM_TRANSPOSE | TileSetAtlasSource.TRANSFORM_FLIP_V
	for x: int in 4:
		layer.set_cell(Vector2i(x, 2), 0, Vector2i(1, 0), turned)
	tiles(["........"])
	var world := world_2d()
	await frames(2)
	near(world.simulation.nearest("walker", Vector3(2, 3, 0)), Vector3(2, 2.1, 0), 0.02)
	near(world.simulation.nearest("walker", Vector3(5, 0.5, 0)), Vector3(3.6, 0.5, 0), 0.02)


func test_regions_join_and_one_can_be_added_moved_and_disabled() -> void:
	var world := field()
	await frames(2)
	var crosses := func() -> bool: return path_length(world, Vector2(5, 5), Vector2(25, 5)) < 21
	check(not crosses.call())
	var annex := region_2d(Rect2(20, 0, 10, 20))
	await floor_change_of(world)
	check(crosses.call())
	annex.position.x = 2 * METRE
	await floor_change_of(world)
	check(not crosses.call())
	annex.position.x = 0
	world.update_level()
	check(crosses.call())
	annex.enabled = false
	await floor_change_of(world)
	check(not crosses.call())


func test_a_link_is_crossed_by_the_game_and_switched_off() -> void:
	region_2d(Rect2(0, 0, 5, 5))
	region_2d(Rect2(10, 0, 5, 5))
	var world := world_2d(KINDS + "actions: {leap: {}}")
	var link: NavigationLink2D = add(NavigationLink2D.new())
	link.position = Vector2(4, 2) * METRE
	link.end_position = Vector2(7, 0) * METRE
	link.bidirectional = false
	link.set_meta(&"skulk_call", "leap")
	var walker := walker_2d(Vector2(1, 2), Vector2(14, 2))
	var calls := record(walker.action_called)
	await until(func() -> bool: return not calls.is_empty())
	near(calls[0][0].arguments.to, Vector2(11, 2) * METRE, 1)
	calls[0][0].finish()
	await arrives(walker, Vector2(14, 2))
	same(path_length(world, Vector2(14, 2), Vector2(1, 2)), INF)
	link.enabled = false
	await frames(2)
	same(path_length(world, Vector2(1, 2), Vector2(14, 2)), INF)


func test_obstacles_come_move_and_go_without_a_reload() -> void:
	var world := field()
	var reloads := record(world.reloaded)
	await frames(2)
	var across := path_length.bind(world, Vector2(2, 10), Vector2(18, 10))
	var fence: NavigationObstacle2D = add(NavigationObstacle2D.new())
	fence.vertices = Transform2D(0, Vector2(METRE, METRE), 0, Vector2.ZERO) * PackedVector2Array([
		Vector2(0, -6), Vector2(1, -6), Vector2(1, 6), Vector2(-3, 6), Vector2(-3, 5), Vector2(0, 5)])
	fence.position = Vector2(10, 10) * METRE
	await frames(2)
	check(across.call() > 20)
	fence.position.y = 19 * METRE
	await frames(2)
	near(across.call(), 16.0, 0.01)
	fence.vertices = []
	fence.radius = 3 * METRE
	fence.position.y = 10 * METRE
	await frames(2)
	check(across.call() > 17)
	fence.free()
	await frames(2)
	near(across.call(), 16.0, 0.01)
	same(reloads, [])


func test_3d_links_and_obstacles_reach_the_world() -> void:
	yard([AABB(Vector3(9, 0, 0), Vector3(2, 3, 20))])
	var world := world_3d()
	var link: NavigationLink3D = add(NavigationLink3D.new())
	link.start_position = Vector3(8, 0, 10)
	link.end_position = Vector3(12, 0, 10)
	var crate: NavigationObstacle3D = add(NavigationObstacle3D.new())
	crate.vertices = [Vector3(-3, 0, -0.5), Vector3(3, 0, -0.5), Vector3(3, 0, 0.5), Vector3(-3, 0, 0.5)]
	crate.position = Vector3(5, 0, 10)
	crate.rotation.y = PI / 2
	await frames(3)
	var path := Array(world.find_path(&"walker", Vector3(2, 0, 10), Vector3(18, 0, 10)))
	check(path.any(func(point: Vector3) -> bool: return absf(point.z - 10) > 3), str(path))


func test_markers_and_paths_are_marks_and_may_move() -> void:
	var world := field(MARKED)
	var post := Marker2D.new()
	post.name = "GuardPost"
	post.position = Vector2(15, 5) * METRE
	add(post)
	var beat := Path2D.new()
	beat.name = "beat"
	beat.curve = Curve2D.new()
	for point: Vector2 in [Vector2(3, 12), Vector2(8, 12), Vector2(8, 17)]:
		beat.curve.add_point(point * METRE)
	add(beat)
	var sentry := actor_2d(&"sentry", Vector2(10, 5))
	await arrives(actor_2d(&"rounder", Vector2(3, 10)), Vector2(8, 17), 1)
	await arrives(sentry, Vector2(15, 5))
	post.position = Vector2(15, 12) * METRE
	await arrives(sentry, Vector2(15, 12))
	same(world.simulation.mark("guard_post"), Vector3(15, 12, 0))


func test_actors_wait_for_a_mesh_that_is_baked_at_run_time() -> void:
	var region := region_3d()
	var world := world_3d()
	actor_3d(&"player", Vector3(15, 0, 15))
	var guard := actor_3d(&"chaser", Vector3(3, 0, 3))
	await frames(10)
	check(not world.is_running())
	block_3d(AABB(Vector3(0, -1, 0), Vector3(20, 1, 20)), region)
	region.bake_navigation_mesh()
	await region.bake_finished
	await arrives(guard, Vector3(15, 0, 15), 1.5)
	block_3d(AABB(Vector3(9, 0, 0), Vector3(2, 3, 20)), region)
	region.bake_navigation_mesh()
	await floor_change_of(world)
	same(world.find_path(&"walker", Vector3(3, 0, 3), Vector3(15, 0, 3)).size(), 0)


func test_guards_follow_hills_and_hit_on_them() -> void:
	var height := func(x: float, z: float) -> float: return 1.5 * (sin(x / 3) + sin(z / 4))
	var ground := HeightMapShape3D.new()
	ground.map_width = 41
	ground.map_depth = 41
	ground.map_data = range(41 * 41).map(func(cell: int) -> float: return height.call(cell % 41 - 20, floori(cell / 41.0) - 20))
	var region := region_3d()
	(add(CollisionShape3D.new(), add(StaticBody3D.new(), region)) as CollisionShape3D).shape = ground
	region.bake_navigation_mesh(false)
	world_3d()
	var hurts := record(actor_3d(&"player", Vector3(5, height.call(5, 6), 6)).hurt)
	var guard := actor_3d(&"chaser", Vector3(-14, height.call(-14, -12), -12))
	var gaps: Array[float] = []
	await until(func() -> bool:
		gaps.append(absf(at(guard).y - height.call(at(guard).x, at(guard).z)))
		return not hurts.is_empty(), 15)
	check(gaps.max() < 0.3, "the feet were %s m off the ground" % gaps.max())


func test_a_player_in_a_hole_of_the_mesh_is_reached_and_hit() -> void:
	var region := yard([AABB(Vector3(14.7, 0, 9.7), Vector3(0.6, 1.8, 0.6))])
	region.get_child(0).free()
	world_3d()
	var hurts := record(actor_3d(&"player", Vector3(15, 0, 10)).hurt)
	actor_3d(&"chaser", Vector3(3, 0, 10))
	await until(func() -> bool: return not hurts.is_empty())


func test_scenery_stops_sight_from_colliders_csg_grid_maps_or_meshes() -> void:
	var region := yard()
	region.get_child(0).free()
	var solid := CSGBox3D.new()
	solid.use_collision = true
	solid.size = Vector3(8, 6, 1)
	var drawn := MeshInstance3D.new()
	drawn.mesh = BoxMesh.new()
	drawn.scale = solid.size
	var shape := BoxShape3D.new()
	shape.size = solid.size
	var grid := GridMap.new()
	grid.cell_center_z = false
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [shape, Transform3D.IDENTITY])
	grid.set_cell_item(Vector3i.ZERO, 0)
	for wall: Node3D in [shaped_3d(StaticBody3D.new(), solid.size), solid, grid, drawn]:
		wall.position = Vector3(10, 0, 10)
		add(wall, region)
		var world := world_3d()
		await frames(1)
		if wall == solid:
			await floor_change_of(world)
		near(world.simulation.raycast(Vector3(10, 1, 2), Vector3(10, 1, 18)).distance, 7.5, 0.01)
		check(not world.simulation.raycast(Vector3(2, 1, 2), Vector3(2, 1, 18)).hit)
		world.free()
		wall.free()


func test_a_scene_with_its_own_level_needs_no_nodes() -> void:
	var world := world_2d(KINDS + "level: {size: [9, 9], gates: {door: {box: [[4, 0], [5, 9]]}}}")
	await arrives(walker_2d(Vector2(1, 1), Vector2(8, 8)), Vector2(8, 8))
	check(world.set_gate(&"door", false))
	same(path_length(world, Vector2(1, 1), Vector2(8, 8)), INF)
	world_3d(KINDS + "level: {size: [9, 9]}")
	await frames(3)
	printed("is 2D.")


func test_an_edited_scene_reloads_in_place() -> void:
	var world := field()
	var post := actor_2d(&"post", Vector2(5, 5))
	await frames(3)
	post.damage(4)
	world.scene.data = scene_of(KINDS.replace("health: 10}", "health: 10, brain: [{move_to: [9, 5]}, idle]}")).data
	await arrives(post, Vector2(9, 5))
	same(post.get_health(), 6.0)


func test_a_region_with_a_travel_cost_is_an_area() -> void:
	for box: Rect2 in [Rect2(0, 0, 8, 20), Rect2(8, 15, 4, 5), Rect2(12, 0, 8, 20)]:
		region_2d(box)
	var pond := region_2d(Rect2(8, 0, 4, 15))
	pond.travel_cost = 20
	var world := world_2d()
	await frames(2)
	check(path_length(world, Vector2(2, 2), Vector2(18, 2)) > 30)
	pond.travel_cost = 1
	await floor_change_of(world)
	check(path_length(world, Vector2(2, 2), Vector2(18, 2)) < 16.1)


func test_a_region_places_an_area_of_the_scene_file() -> void:
	for box: Rect2 in [Rect2(0, 0, 8, 20), Rect2(8, 15, 4, 5), Rect2(12, 0, 8, 20)]:
		region_2d(box)
	region_2d(Rect2(8, 0, 4, 15)).set_meta(&"skulk_area", "water")
	var world := world_2d("level: {by: host, areas: {water: {by: host}}}\nkinds: {walker: {costs: {water: 20}}}")
	await frames(2)
	check(path_length(world, Vector2(2, 2), Vector2(18, 2)) > 30)
