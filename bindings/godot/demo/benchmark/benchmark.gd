extends SceneTree
## Times whole frames of three crowds that chase a player round a field of pillars. Nothing is drawn.
##
## godot --headless --path build/godot/demo --fixed-fps 60 --script benchmark/benchmark.gd

const AgentChaser := preload("agent_chaser.gd")

const METRE := 32.0
const SIDE := 200
const PILLAR_SPACING := 20
const WARM_UP_FRAMES := 120
const TIMED_FRAMES := 300

var _level: Node2D
var _player: Node2D
var _world: SkulkWorld2D


func _initialize() -> void:
	await process_frame
	var agents := await _measure("2,000 NavigationAgent2Ds with avoidance", _add_agents.bind(2000))
	var actors := await _measure("2,000 SkulkActor2Ds", _add_actors.bind(2000))
	var horde := await _measure("10,000 on a MultiMesh", _add_horde.bind(10000))
	print("As parts of the agents' time: the actors %.3f, the horde %.3f" % [actors / agents, horde / agents])
	quit()


## Returns the mean milliseconds of a frame. `add_crowd` returns a function that gives the crowd's positions.
func _measure(title: String, add_crowd: Callable) -> float:
	_make_level()
	var get_positions: Callable = await add_crowd.call()
	var times: Array[float] = []
	var before: Array = []
	for frame: int in WARM_UP_FRAMES + TIMED_FRAMES:
		if frame == WARM_UP_FRAMES:
			before = get_positions.call()
		_player.position = Vector2.ONE * SIDE * METRE / 2 + Vector2.from_angle(frame / 90.0) * 6 * METRE
		var began := Time.get_ticks_usec()
		await physics_frame
		times.append((Time.get_ticks_usec() - began) / 1000.0)
	times = times.slice(WARM_UP_FRAMES)
	times.sort()
	var mean: float = times.reduce(func(sum: float, each: float) -> float: return sum + each) / TIMED_FRAMES
	var gain := _mean_distance(before) - _mean_distance(get_positions.call())
	print("%-40s mean %6.2f ms, median %6.2f ms; came %.1f m nearer" % [title, mean, times[TIMED_FRAMES >> 1], gain])
	_level.queue_free()
	await _level.tree_exited
	await physics_frame
	return mean


func _mean_distance(positions: Array) -> float:
	var sum := 0.0
	for position: Vector2 in positions:
		sum += position.distance_to(Vector2.ONE * SIDE * METRE / 2)
	return sum / positions.size() / METRE


func _make_level() -> void:
	var square := func(low: Vector2, side: float) -> PackedVector2Array:
		var corners: PackedVector2Array = [Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN]
		return Transform2D(0, Vector2.ONE * side * METRE, 0, low * METRE) * corners
	var source := NavigationMeshSourceGeometryData2D.new()
	source.add_traversable_outline(square.call(Vector2.ZERO, SIDE))
	for x: int in range(8, SIDE, PILLAR_SPACING):
		for y: int in range(8, SIDE, PILLAR_SPACING):
			source.add_obstruction_outline(square.call(Vector2(x, y), 4))
	var polygons := NavigationPolygon.new()
	polygons.agent_radius = 0.4 * METRE
	NavigationServer2D.bake_from_source_geometry_data(polygons, source)
	var region := NavigationRegion2D.new()
	region.navigation_polygon = polygons
	_level = Node2D.new()
	_player = Node2D.new()
	_level.add_child(region)
	_level.add_child(_player)
	root.add_child(_level)


## The same for each crowd, and clear of the pillars.
func _starts(count: int) -> Array[Vector2]:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var starts: Array[Vector2] = []
	while starts.size() < count:
		var start := Vector2(random.randf_range(1, SIDE - 1), random.randf_range(1, SIDE - 1))
		if not Rect2(7, 7, 6, 6).has_point(start.posmod(PILLAR_SPACING)):
			starts.append(start * METRE)
	return starts


func _add_nodes(count: int, make: Callable) -> Callable:
	var nodes: Array[Node2D] = []
	for start: Vector2 in _starts(count):
		nodes.append(make.call())
		nodes[-1].position = start
		_level.add_child(nodes[-1])
	return func() -> Array: return nodes.map(func(node: Node2D) -> Vector2: return node.position)


func _add_agents(count: int) -> Callable:
	return _add_nodes(count, AgentChaser.new.bind(_player, METRE))


func _add_world() -> void:
	_world = SkulkWorld2D.new()
	_world.scene = load("res://benchmark/chasers.skulk.yaml")
	_level.add_child(_world)
	var actor := SkulkActor2D.new()
	actor.actor_name = &"player"
	actor.movement = SkulkActor.Movement.GAME
	_player.add_child(actor)


func _add_actors(count: int) -> Callable:
	_add_world()
	return _add_nodes(count, func() -> Node2D:
		var body := Node2D.new()
		var actor := SkulkActor2D.new()
		actor.kind = &"chaser"
		body.add_child(actor)
		return body)


func _add_horde(count: int) -> Callable:
	_add_world()
	var shown := MultiMeshInstance2D.new()
	shown.multimesh = MultiMesh.new()
	_level.add_child(shown)
	_world.hordes[&"chaser"] = shown
	await _world.started
	for start: Vector2 in _starts(count):
		_world.spawn(&"chaser", start)
	return func() -> Array:
		assert(shown.multimesh.visible_instance_count == count)
		return _world.simulation.poses().map(func(pose: Dictionary) -> Vector2: return _world.from_level(pose.position))
