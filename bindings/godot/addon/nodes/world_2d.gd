@tool
@icon("../icons/world_2d.svg")
class_name SkulkWorld2D
extends SkulkWorld
## Runs a [SkulkScene] in a 2D level.
##
## The floor is that of the [NavigationRegion2D] nodes. Without any, it is the cells of the [TileMapLayer] nodes, less
## their collision polygons. Positions are global, in pixels.

const _Floor2D := preload("../level/floor_2d.gd")

## How many pixels a metre of the scene file is. A body is usually 0.8 m wide. It is read when the world enters the tree.
@export_range(1.0, 256.0, 0.5, "or_greater", "suffix:px") var pixels_per_metre := 32.0:
	set(value):
		pixels_per_metre = maxf(value, 0.001)
## How far a floor of tiles keeps from the walls: the radius of the smallest body.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:m") var tile_clearance := 0.4
## The physics layers that stop sight, sound and projectiles. The colliders of actors never do. With none, the edge of
## the floor stops them.
@export_flags_2d_physics var sight_mask := 0
## Shows the actors of a kind that have no node as the instances of a [MultiMesh]. If that uses custom data, an
## instance has its speed in metres a second, a phase from 0 to 1, its direction from 0 to 7, and 1 if it is dead.
@export var hordes: Dictionary[StringName, MultiMeshInstance2D] = {}

@export_group("Hordes", "hordes_")
## Whether the instances turn, so that their x axis is the way that they face.
@export var hordes_turn := true

var _query: PhysicsRayQueryParameters2D


## Makes an actor, for [member SkulkWorld.kind_scenes] or [member hordes] to show. [param rotation] is in radians.
## Returns its id, or zero if that fails or the kind's pool is empty.
func spawn(kind: StringName, position: Vector2, rotation: float = 0.0, vars: Dictionary = {}) -> Vector2i:
	return _spawn(kind, position, rad_to_deg(rotation), vars)


## Makes a noise that carries so many [param metres]. Those who are hostile to [param source] hear it, or all.
func make_noise(position: Vector2, metres: float, source: SkulkActor = null) -> bool:
	return _noise(position, metres, source)


## The start, corners and end of the best path for a kind. Empty if there is none.
func find_path(kind: StringName, from: Vector2, to: Vector2) -> PackedVector2Array:
	return PackedVector2Array(_find_path(kind, from, to))


## A global position as a point of [member SkulkWorld.simulation].
func to_level(position: Vector2) -> Vector3:
	return _make_axes().to_level(position)


## The opposite of [method to_level].
func from_level(point: Vector3) -> Vector2:
	return _make_axes().from_level(point)


func _make_axes() -> _Axes:
	return _Axes.new(false, pixels_per_metre)


func _make_floor() -> _Floor:
	return _Floor2D.new(pixels_per_metre, tile_clearance)


func _get_hordes() -> Dictionary:
	return hordes


func _drive(seconds: float, all_events: bool) -> Dictionary:
	if sight_mask == 0:
		return _driver.advance(seconds, all_events, null, null)
	if _query == null:
		_query = PhysicsRayQueryParameters2D.new()
	_query.collision_mask = sight_mask
	return _driver.advance(seconds, all_events, get_viewport().find_world_2d().direct_space_state, _query)


func _show_horde(kind: int, instance: Node) -> void:
	var shown := instance as MultiMeshInstance2D
	if shown.multimesh != null and shown.is_inside_tree():
		var local := shown.global_transform.affine_inverse()
		var x := Vector3(local.x.x, local.x.y, 0)
		var y := Vector3(local.y.x, local.y.y, 0)
		var to_local := Transform3D(x, y, Vector3.BACK, Vector3(local.origin.x, local.origin.y, 0))
		_driver.show_horde(kind, shown.multimesh, to_local, 0.0, hordes_turn, shown.is_physics_interpolated_and_enabled())
