@tool
@icon("../icons/actor_3d.svg")
class_name SkulkActor3D
extends SkulkActor
## Makes its parent, a [Node3D], an actor of a [SkulkWorld3D].

## How far the parent's origin is above the feet. It is half the height for a capsule that is centred on it.
@export_range(0.0, 4.0, 0.01, "or_greater", "or_less", "suffix:m") var origin_height := 0.0:
	set(value):
		origin_height = value
		_on_setting_changed()
## Whether the parent looks along +z, as imported models do, and not along -z.
@export var use_model_front := false:
	set(value):
		use_model_front = value
		_on_setting_changed()


## In metres a second. If the kind has [code]body: {by: host}[/code], this is how its brain wishes to move.
func get_velocity() -> Vector3:
	return _get_velocity(Vector3.ZERO)


## Throws it so many metres along the ground.
func push(way: Vector3) -> bool:
	return _push(way)


func _is_3d() -> bool:
	return true


func _get_body() -> Node:
	return get_parent() as Node3D


func _get_lift() -> Vector3:
	return Vector3.UP * origin_height


func _get_front() -> float:
	return _Axes.front_3d(use_model_front)
