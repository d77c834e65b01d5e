@tool
extends RefCounted
# Keeps a running world's floor like that of the nodes. Each square block that differs from the pack's is one chunk.

const METRES_IN_A_BLOCK := 24.0
# Above and below any floor.
const _REACH := 8192.0

# For each block, what `describe` gave.
var _wanted: Dictionary[Vector2i, Dictionary] = {}
# For each block, the chunk's id and signature.
var _placed: Dictionary[Vector2i, Array] = {}
var _due: Dictionary[Vector2i, bool] = {}


# A `navmesh` that replaces a square of the ground, in metres.
static func describe(navmesh: Dictionary, square: Rect2) -> Dictionary:
	var low := Vector3(square.position.x, square.position.y, 0)
	var high := Vector3(square.end.x, square.end.y, 0)
	if navmesh.is_3d:
		low = Vector3(low.x, -_REACH, low.y)
		high = Vector3(high.x, _REACH, high.y)
	return {"navmesh": navmesh, "low": low, "high": high, "signature": hash(navmesh)}


# An empty description brings the pack's own floor back.
func want(block: Vector2i, description: Dictionary) -> void:
	if description.is_empty():
		_wanted.erase(block)
	else:
		_wanted[block] = description
	if description.get("signature") != _placed.get(block, [null, null])[1]:
		_due[block] = true
	else:
		_due.erase(block)


func is_due() -> bool:
	return not _due.is_empty()


# Changes one block. False if the world has no room for it.
func place_next(simulation: SkulkSimulation) -> bool:
	var block: Vector2i = _due.keys()[0]
	var before: Array = _placed.get(block, [])
	_due.erase(block)
	if _wanted.has(block):
		var chunk := _wanted[block]
		var id := simulation.add_chunk(chunk.navmesh, chunk.low, chunk.high)
		if SkulkLibrary.error_code() != 0:
			return false
		_placed[block] = [id, chunk.signature]
	else:
		_placed.erase(block)
	if not before.is_empty():
		simulation.remove_chunk(before[0])
	return true


func give_up() -> void:
	_due.clear()


# The world has a whole new floor. A reload may have dropped the chunks already.
func clear(simulation: SkulkSimulation) -> void:
	for chunk: Array in _placed.values():
		simulation.remove_chunk(chunk[0])
	_wanted.clear()
	_placed.clear()
	_due.clear()


func get_notes() -> Dictionary:
	return _placed.duplicate()


# The world is again as it was at `get_notes`.
func adopt(notes: Dictionary, is_same_floor: bool, simulation: SkulkSimulation) -> void:
	_placed.assign(notes)
	if not is_same_floor:
		for chunk: Array in _placed.values():
			simulation.remove_chunk(chunk[0])
		_placed.clear()
	_due.clear()
	for block: Vector2i in _placed.keys() + _wanted.keys():
		want(block, _wanted.get(block, {}))
