@tool
extends RefCounted
# Makes a world's pack from its scene file and the nodes below its level's root, and follows their changes.

const Chunks := preload("chunks.gd")
const Features := preload("features.gd")
const Floor := preload("floor.gd")
const Marks := preload("marks.gd")
const NodeSet := preload("node_set.gd")

const _SECONDS_BETWEEN_LOOKS := 0.25

var ground: Floor
var features: Features
var marks: Marks

var _world: SkulkWorld
var _root: Node
var _is_scanned := false
var _until_look := 0.0
var _needs_rebuild := true
var _places: Dictionary[String, PackedVector3Array] = {}
# The scene on the floor, with its marks still as the file has them.
var _on_floor: SkulkPack
var _chunks := Chunks.new()
# The hash of that pack's floor.
var _signature := 0
# The chunks cannot make the pack's floor like that of the nodes.
var _needs_whole := false
var _has_new_pack := false
var _has_changed := false
var _task := -1
# What the last task made: {changes}, or {pack, fault, signature}.
var _baked: Dictionary = {}


func _init(world: SkulkWorld) -> void:
	_world = world
	_root = world._get_level_root()
	ground = world._make_floor()
	features = Features.new(world._make_axes())
	marks = Marks.new(world._make_axes())
	for part: NodeSet in [ground, features, marks]:
		part.root = _root


func scan() -> void:
	if not _is_scanned:
		_is_scanned = true
		for node: Node in _root.find_children("*", "", true, false) + [_root]:
			note(node)


# For each node that enters the tree.
func note(node: Node) -> void:
	if _is_scanned and is_instance_valid(_root) and (node == _root or _root.is_ancestor_of(node)):
		for part: NodeSet in [ground, features, marks]:
			if part.accepts(node):
				part.add(node)


# The scene file is new.
func restart() -> void:
	_needs_rebuild = true


func close() -> void:
	if _task >= 0:
		WorkerThreadPool.wait_for_task_completion(_task)
	_task = -1


# Takes a step towards the nodes' floor, and gives a new pack if the world needs one. The first floor is taken at once.
# After that a frame reads one change, which another thread bakes, and places one chunk.
func poll(seconds: float) -> SkulkPack:
	if _needs_rebuild:
		return rebuild()
	if _task >= 0 and WorkerThreadPool.is_task_completed(_task):
		close()
		var baked := _take_baked()
		if baked != null:
			return baked
	_until_look -= seconds
	var is_time := _until_look <= 0.0 or _on_floor == null
	if is_time:
		_until_look = _SECONDS_BETWEEN_LOOKS
	if _has_floor_of_nodes():
		if is_time:
			ground.look()
		if _on_floor == null:
			return rebuild() if ground.has_change() else null
		if _chunks.is_due():
			_place_chunk()
		elif _task < 0 and _has_work():
			_task = WorkerThreadPool.add_task(_next_work(), false, "skulk: bake a floor")
	return _with_moved_marks() if is_time else null


# The same, all at once.
func catch_up(is_thorough: bool) -> SkulkPack:
	if _needs_rebuild or _on_floor == null:
		return rebuild()
	close()
	var pack := _take_baked()
	if _has_floor_of_nodes():
		ground.look(is_thorough)
		while _has_work() or (_chunks.is_due() and pack == null):
			if _has_work():
				_needs_whole = _needs_whole or pack != null
				_next_work().call()
				var baked := _take_baked()
				pack = baked if baked != null else pack
			else:
				_place_chunk()
	return pack if pack != null else _with_moved_marks()


# A whole new level. Null if there is no floor yet, or after an error.
func rebuild() -> SkulkPack:
	close()
	scan()
	_needs_rebuild = false
	_needs_whole = false
	_baked = {}
	var pack := _world.scene.get_pack() if _world.scene != null else null
	if pack == null or (pack.has_level() and pack.is_3d() != (_world is SkulkWorld3D)):
		push_error("%s: %s" % [_world.get_path(), _world._get_configuration_warnings()[0]])
		return null
	if pack.has_level():
		_on_floor = pack
		_has_new_pack = true
		return _with_marks()
	_bake_whole(pack, ground.gather())
	return _take_baked()


# Call it when the world has taken a pack.
func note_pack() -> void:
	if _has_new_pack:
		_chunks.clear(_world.simulation)
	_has_new_pack = false


# True once, when the world has got all of a change to the floor.
func take_news() -> bool:
	if not _has_changed or _task >= 0 or _chunks.is_due() or _has_work():
		return false
	ground.look()
	_has_changed = _has_work()
	return not _has_changed


func get_notes() -> Dictionary:
	return {"floor": _signature, "marks": hash(_places), "chunks": _chunks.get_notes(), "features": features.get_notes()}


func has_floor_of(notes: Dictionary) -> bool:
	return notes.floor == _signature


# The world is again as it was at `get_notes`.
func adopt(notes: Dictionary) -> void:
	_chunks.adopt(notes.chunks, has_floor_of(notes), _world.simulation)
	features.adopt(notes.features, _world.simulation)
	while _chunks.is_due():
		_place_chunk()


func update_features() -> void:
	features.update(_world)


func find_places() -> Dictionary[String, PackedVector3Array]:
	return marks.find_places(_world.scene.get_names("marks"))


func find_faults() -> PackedStringArray:
	scan()
	var pack := _world.scene.get_pack()
	if not pack.has_level():
		return ground.find_faults()
	if pack.is_3d() != (_world is SkulkWorld3D):
		return ["The scene file's `level` is %s." % ("3D" if pack.is_3d() else "2D")]
	return []


func _has_floor_of_nodes() -> bool:
	var pack := _world.scene.get_pack() if _world.scene != null else null
	return pack != null and not pack.has_level()


func _has_work() -> bool:
	return _has_floor_of_nodes() and (_needs_whole or ground.has_change())


# It may run on any thread.
func _next_work() -> Callable:
	if _needs_whole:
		_needs_whole = false
		return _bake_whole.bind(_world.scene.get_pack(), ground.gather())
	return _bake_change.bind(ground.gather_change())


func _bake_change(make_changes: Callable) -> void:
	_baked = {"changes": make_changes.call()}


func _bake_whole(pack: SkulkPack, make_mesh: Callable) -> void:
	var navmesh: Dictionary = make_mesh.call()
	_baked = {"pack": null, "fault": "", "signature": hash(navmesh)}
	var areas: Dictionary = navmesh.get("areas", {})
	navmesh.erase("areas")
	if not navmesh.triangles.is_empty():
		for area: String in areas:
			pack = pack.with_area(area, areas[area].cost, areas[area].floor) if pack != null else null
		_baked.pack = pack.with_navmesh(navmesh) if pack != null else null
		_baked.fault = SkulkLibrary.error_message()


func _take_baked() -> SkulkPack:
	var baked := _baked
	_baked = {}
	if baked.has("changes"):
		# Changes count from the last whole floor, which the world may not have.
		if baked.changes == null or _signature == 0:
			_needs_whole = true
			return null
		for block: Vector2i in baked.changes:
			_chunks.want(block, baked.changes[block])
	elif baked.get("pack") != null:
		_has_changed = _on_floor != null
		_has_new_pack = true
		_on_floor = baked.pack
		_signature = baked.signature
		return _with_marks()
	elif not baked.is_empty():
		_signature = 0
		if not baked.fault.is_empty():
			push_error("%s: the floor cannot be used: %s" % [_world.get_path(), baked.fault])
	return null


func _place_chunk() -> void:
	_has_changed = true
	if not _world.is_running() or not _chunks.place_next(_world.simulation):
		_chunks.give_up()
		_needs_whole = true


func _with_moved_marks() -> SkulkPack:
	var has_scene := _world.scene != null and _world.scene.get_pack() != null
	return _with_marks() if has_scene and _on_floor != null and find_places() != _places else null


func _with_marks() -> SkulkPack:
	_places = find_places()
	var pack := _on_floor
	for mark: String in _places:
		var moved := pack.with_mark(mark, _places[mark])
		if _world._check(moved != null):
			pack = moved
	return pack
