@tool
@icon("../icons/world_3d.svg")
class_name SkulkWorld3D
extends SkulkWorld
## Runs a [SkulkScene] in a 3D level.
##
## The floor is that of the [NavigationRegion3D] nodes. Positions are global, and the same as in the scene file.

const _Floor3D := preload("../level/floor_3d.gd")

## The physics layers whose static bodies are the scenery, which gives the floor its true height and stops sight. If it
## finds none, the meshes below the regions are the scenery. It is read when the world enters the tree.
@export_flags_3d_physics var scenery_mask := 1
## The physics layers that stop sight, sound and projectiles in place of the scenery, for levels in which walls move.
## The colliders of actors never do.
@export_flags_3d_physics var sight_mask := 0
## Shows the actors of a kind that have no node as the instances of a [MultiMesh], with custom data as in
## [member SkulkWorld2D.hordes].
@export var hordes: Dictionary[StringName, MultiMeshInstance3D] = {}

@export_group("Hordes", "hordes_")
## Whether their meshes look along +z, as imported models do, and not along -z.
@export var hordes_use_model_front := false

var _query: PhysicsRayQueryParameters3D


## Makes an actor, for [member SkulkWorld.kind_scenes] or [member hordes] to show. [param yaw] is in radians, as the
## [code]rotation.y[/code] of a node that looks along -z. Returns its id, or zero if that fails or the kind's pool is
## empty.
func spawn(kind: StringName, position: Vector3, yaw: float = 0.0, vars: Dictionary = {}) -> Vector2i:
	return _spawn(kind, position, _Axes.front_3d(false) - rad_to_deg(yaw), vars)


## Makes a noise that carries so many [param metres]. Those who are hostile to [param source] hear it, or all.
func make_noise(position: Vector3, metres: float, source: SkulkActor = null) -> bool:
	return _noise(position, metres, source)


## The start, corners and end of the best path for a kind. Empty if there is none.
func find_path(kind: StringName, from: Vector3, to: Vector3) -> PackedVector3Array:
	return PackedVector3Array(_find_path(kind, from, to))


func _make_axes() -> _Axes:
	return _Axes.new(true, 1.0)


func _make_floor() -> _Floor:
	return _Floor3D.new(scenery_mask)


func _get_hordes() -> Dictionary:
	return hordes


func _drive(seconds: float, all_events: bool) -> Dictionary:
	if sight_mask == 0:
		return _driver.advance(seconds, all_events, null, null)
	if _query == null:
		_query = PhysicsRayQueryParameters3D.new()
	_query.collision_mask = sight_mask
	return _driver.advance(seconds, all_events, get_viewport().find_world_3d().direct_space_state, _query)


func _show_horde(kind: int, instance: Node) -> void:
	var shown := instance as MultiMeshInstance3D
	if shown.multimesh != null and shown.is_inside_tree():
		var front := _Axes.front_3d(hordes_use_model_front)
		var is_smooth := shown.is_physics_interpolated_and_enabled()
		_driver.show_horde(kind, shown.multimesh, shown.global_transform.affine_inverse(), front, true, is_smooth)
