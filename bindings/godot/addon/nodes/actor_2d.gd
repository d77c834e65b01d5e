@tool
@icon("../icons/actor_2d.svg")
class_name SkulkActor2D
extends SkulkActor
## Makes its parent, a [Node2D], an actor of a [SkulkWorld2D]. The parent looks along its x axis.

## Where the feet are, from the parent's origin. It does not turn with the parent.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var feet_offset := Vector2.ZERO:
	set(value):
		feet_offset = value
		_on_setting_changed()


## In pixels a second. If the kind has [code]body: {by: host}[/code], this is how its brain wishes to move.
func get_velocity() -> Vector2:
	return _get_velocity(Vector2.ZERO)


## Throws it so many pixels along the ground.
func push(way: Vector2) -> bool:
	return _push(way)


func _is_3d() -> bool:
	return false


func _get_body() -> Node:
	return get_parent() as Node2D


func _get_lift() -> Vector3:
	return Vector3(-feet_offset.x, -feet_offset.y, 0)


func _get_front() -> float:
	return 0.0
