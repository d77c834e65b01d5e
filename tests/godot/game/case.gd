@warning_ignore("missing_tool")
extends "checks.gd"
# Builds levels and actors for the tests of a running game. A 2D level has 32 pixels to the metre.

const METRE := 32.0
const KINDS := """
kinds:
  player: {team: players, health: 1000, body: {by: host}}
  post: {health: 10}
  watcher: {sight: {range: 30, fov: 120}, brain: idle}
  chaser:
    sight: {range: 60, through_walls: true}
    strikes: {claw: {damage: 5, range: 1.5, windup: 0.1, recover: 0.5}}
    brain: {if: sees, do: [{chase: {stop_at: 1}}, {strike: claw}]}
  pusher: {extends: chaser, body: {by: host}}
  walker: {vars: {goal: {type: point}}, brain: [{move_to: goal}, idle]}
"""

# The parent of all that a test makes.
var stage: Node


func set_up() -> void:
	stage = Node.new()
	add_child(stage)
	await frames(1)


func tear_down() -> void:
	Engine.time_scale = 1
	get_tree().paused = false
	get_tree().physics_interpolation = false
	stage.queue_free()
	await frames(2)


func scene_of(text: String) -> SkulkScene:
	var scene := SkulkScene.new()
	var loaded := SkulkAuthor.load_scene_text("skulk: 1\n" + text)
	check(not loaded.is_empty(), SkulkLibrary.error_message())
	scene.data = loaded.pack.save()
	return scene


func add(node: Node, parent: Node = stage) -> Variant:
	parent.add_child(node, true)
	return node


func world_2d(text: String = KINDS, parent: Node = stage) -> SkulkWorld2D:
	var world := SkulkWorld2D.new()
	world.scene = scene_of(text)
	return add(world, parent)


func world_3d(text: String = KINDS) -> SkulkWorld3D:
	var world := SkulkWorld3D.new()
	world.scene = scene_of(text)
	return add(world)


func corners(metres: Rect2) -> PackedVector2Array:
	var box := Rect2(metres.position * METRE, metres.size * METRE)
	return [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]


func region_2d(metres: Rect2 = Rect2(0, 0, 20, 20), parent: Node = stage) -> NavigationRegion2D:
	var region := NavigationRegion2D.new()
	region.navigation_polygon = NavigationPolygon.new()
	region.navigation_polygon.agent_radius = 0.4 * METRE
	region.navigation_polygon.vertices = corners(metres)
	region.navigation_polygon.add_polygon([0, 1, 2, 3])
	return add(region, parent)


# A world on an open floor of 20 by 20 m.
func field(text: String = KINDS) -> SkulkWorld2D:
	region_2d()
	return world_2d(text)


func actor_2d(kind: StringName, metres: Vector2, body: Node2D = Node2D.new(), parent: Node = stage) -> SkulkActor2D:
	var actor := SkulkActor2D.new()
	_attach(actor, kind, body)
	body.position = metres * METRE
	add(body, parent)
	return actor


func actor_3d(kind: StringName, position: Vector3, body: Node3D = Node3D.new()) -> SkulkActor3D:
	var actor := SkulkActor3D.new()
	_attach(actor, kind, body)
	body.position = position
	add(body)
	return actor


func walker_2d(from: Vector2, to: Vector2) -> SkulkActor2D:
	var actor := actor_2d(&"walker", from)
	actor.set_var(&"goal", to * METRE)
	return actor


# Where its parent is, in metres.
func at(actor: SkulkActor) -> Variant:
	var position: Variant = actor.get_parent().get(&"global_position")
	return position / METRE if position is Vector2 else position


func arrives(actor: SkulkActor, metres: Variant, within: float = 0.5) -> void:
	await until(func() -> bool: return at(actor).distance_to(metres) < within, 20)


func shaped_2d(body: CollisionObject2D, metres: Vector2) -> CollisionObject2D:
	var shape := RectangleShape2D.new()
	shape.size = metres * METRE
	(add(CollisionShape2D.new(), body) as CollisionShape2D).shape = shape
	return body


func wall_2d(metres: Rect2) -> StaticBody2D:
	var wall := shaped_2d(StaticBody2D.new(), metres.size)
	wall.position = metres.get_center() * METRE
	return add(wall)


func shaped_3d(body: CollisionObject3D, size: Vector3) -> CollisionObject3D:
	var shape := BoxShape3D.new()
	shape.size = size
	(add(CollisionShape3D.new(), body) as CollisionShape3D).shape = shape
	return body


func block_3d(box: AABB, parent: Node) -> StaticBody3D:
	var block := shaped_3d(StaticBody3D.new(), box.size)
	block.position = box.get_center()
	return add(block, parent)


# Not yet baked.
func region_3d() -> NavigationRegion3D:
	var region := NavigationRegion3D.new()
	region.navigation_mesh = NavigationMesh.new()
	region.navigation_mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	return add(region)


# A baked floor of 20 by 20 m, with these blocks on it.
func yard(blocks: Array[AABB] = []) -> NavigationRegion3D:
	var region := region_3d()
	for box: AABB in blocks + [AABB(Vector3(0, -1, 0), Vector3(20, 1, 20))]:
		block_3d(box, region)
	region.bake_navigation_mesh(false)
	return region


# From rows of `.` floor and `#` wall, which has a square collision polygon.
func tiles(rows: Array[String], shape: TileSet.TileShape = TileSet.TILE_SHAPE_SQUARE) -> TileMapLayer:
	var tile_set := TileSet.new()
	tile_set.tile_shape = shape
	tile_set.tile_size = Vector2i(32, 32)
	tile_set.add_physics_layer()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create_empty(64, 32, false, Image.FORMAT_L8))
	atlas.texture_region_size = tile_set.tile_size
	tile_set.add_source(atlas, 0)
	atlas.create_tile(Vector2i(0, 0))
	atlas.create_tile(Vector2i(1, 0))
	var wall := atlas.get_tile_data(Vector2i(1, 0), 0)
	wall.add_collision_polygon(0)
	wall.set_collision_polygon_points(0, 0, corners(Rect2(-0.5, -0.5, 1, 1)))
	var layer := TileMapLayer.new()
	layer.tile_set = tile_set
	for y: int in rows.size():
		for x: int in rows[y].length():
			if rows[y][x] != " ":
				layer.set_cell(Vector2i(x, y), 0, Vector2i(1 if rows[y][x] == "#" else 0, 0))
	return add(layer)


func path_length(world: SkulkWorld2D, from: Vector2, to: Vector2) -> float:
	var points := world.find_path(&"walker", from * METRE, to * METRE)
	var length := 0.0 if not points.is_empty() else INF
	for index: int in range(1, points.size()):
		length += points[index - 1].distance_to(points[index]) / METRE
	return length


# Another thread bakes it, and frames take no time here.
func floor_change_of(world: SkulkWorld) -> void:
	var changes := record(world.floor_changed)
	await until(func() -> bool:
		OS.delay_msec(2)
		return not changes.is_empty(), 60)


func _attach(actor: SkulkActor, kind: StringName, body: Node) -> void:
	actor.kind = kind
	actor.movement = SkulkActor.Movement.GAME if kind == &"player" else SkulkActor.Movement.SKULK
	body.add_child(actor)
