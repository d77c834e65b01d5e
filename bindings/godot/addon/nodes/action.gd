class_name SkulkAction
extends RefCounted
## One run of an action that a scene leaves to the game.
##
## The brain waits until [method finish] is called, which may be after an [code]await[/code].

## The brain has given the action up, or its actor or world is gone.
signal cancelled

## As under [code]actions[/code] in the scene file.
var name: StringName
## The values of its parameters, by name. Points are in the scene's global coordinates.
var arguments: Dictionary
## Who is to do it. Null if that actor has no node.
var actor: SkulkActor
## The id of that actor.
var actor_id: Vector2i
## Whether [signal cancelled] has been emitted. Look at it after an [code]await[/code].
var is_cancelled := false

var _on_finish: Callable


## Ends the action. A late or second call does nothing.
func finish(success: bool = true) -> void:
	if _on_finish.is_valid():
		_on_finish.call(success)
	_on_finish = Callable()


func _cancel() -> void:
	_on_finish = Callable()
	is_cancelled = true
	cancelled.emit()
