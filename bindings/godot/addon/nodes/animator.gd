@tool
@icon("../icons/animator.svg")
class_name SkulkAnimator
extends Node
## Plays animations for the [SkulkActor] that is its parent.
##
## A cue, a strike or a state plays the animation of its own name, if there is one. When that ends, and otherwise, it
## plays [member walk] or [member idle]. A name with [code]_right[/code], [code]_down[/code], [code]_left[/code] or
## [code]_up[/code] after it is preferred while the actor goes that way. In an [AnimationTree], the names are states of
## the root state machine, or [AnimationNodeOneShot] nodes of the root blend tree.

const _DIRECTIONS: Array[String] = ["_right", "_down", "_left", "_up"]

## An [AnimationPlayer], [AnimationTree], [AnimatedSprite2D] or [AnimatedSprite3D].
@export var player: Node:
	set(value):
		player = value
		update_configuration_warnings()
## Played while it stands.
@export var idle := &"idle"
## Played while it moves.
@export var walk := &"walk"
## Played when it dies. Nothing follows.
@export var death := &"die"

var _is_moving := false
var _direction := 0
var _is_dead := false
var _is_busy := false


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	for warning: String in _get_configuration_warnings():
		push_error("%s: %s" % [get_path(), warning])
		return
	var actor := get_parent() as SkulkActor
	actor.joined.connect(_on_joined)
	actor.gait_changed.connect(_on_gait_changed)
	actor.cued.connect(play_once)
	actor.strike_started.connect(play_once.unbind(1))
	actor.state_changed.connect(play_once.unbind(1))
	actor.died.connect(_on_died.unbind(1))
	var on_finished := _on_finished.unbind(1) if player is AnimationMixer else _on_finished
	player.connect(&"animation_finished", on_finished)


func _get_configuration_warnings() -> PackedStringArray:
	if get_parent() is not SkulkActor:
		return ["Its parent must be a SkulkActor2D or a SkulkActor3D."]
	if not (player is AnimationMixer or player is AnimatedSprite2D or player is AnimatedSprite3D):
		return ["Set Player to an AnimationPlayer, an AnimationTree or an AnimatedSprite."]
	return []


## Plays an animation in place of walking or standing. One that loops lasts until the actor next starts, stops or turns.
## Does nothing if there is none of that name.
func play_once(animation: StringName) -> void:
	if not _is_dead:
		var found := _find(animation)
		if not found.is_empty():
			_is_busy = _play(found, true)


func _on_joined() -> void:
	_is_dead = false
	_is_busy = false


func _on_gait_changed(moving: bool, direction: int) -> void:
	_is_moving = moving
	_direction = direction
	if not _is_busy:
		_play_gait()


func _on_died() -> void:
	play_once(death)
	_is_dead = true


func _on_finished() -> void:
	if _is_busy:
		_is_busy = false
		_play_gait()


func _play_gait() -> void:
	var found := _find(walk if _is_moving else idle)
	if not _is_dead and not found.is_empty():
		_play(found, false)


func _find(animation: StringName) -> StringName:
	for each: StringName in [animation + _DIRECTIONS[_direction], animation]:
		if _has(each):
			return each
	return &""


func _has(animation: StringName) -> bool:
	if not is_instance_valid(player):
		return false
	if player is AnimationPlayer:
		return (player as AnimationPlayer).has_animation(animation)
	if player is AnimationTree:
		var root := (player as AnimationTree).tree_root
		if root is AnimationNodeStateMachine:
			return (root as AnimationNodeStateMachine).has_node(animation)
		return player.get("parameters/%s/request" % animation) != null
	var frames: SpriteFrames = player.get(&"sprite_frames")
	return frames != null and frames.has_animation(animation)


## Returns whether the animation will end by itself, and the gait must wait for that.
func _play(animation: StringName, from_start: bool) -> bool:
	if player is AnimationTree:
		return _play_in_tree(player as AnimationTree, animation)
	if from_start:
		player.call(&"stop")
	player.call(&"play", animation)
	if player is AnimationPlayer:
		return (player as AnimationPlayer).get_animation(animation).loop_mode == Animation.LOOP_NONE
	return not (player.get(&"sprite_frames") as SpriteFrames).get_animation_loop(animation)


func _play_in_tree(tree: AnimationTree, animation: StringName) -> bool:
	var machine := tree.tree_root as AnimationNodeStateMachine
	if machine == null:
		tree.set("parameters/%s/request" % animation, AnimationNodeOneShot.ONE_SHOT_REQUEST_FIRE)
		return false
	var playback: AnimationNodeStateMachinePlayback = tree.get(&"parameters/playback")
	playback.travel(animation)
	var state := machine.get_node(animation) as AnimationNodeAnimation
	if state == null or not tree.has_animation(state.animation):
		return false
	return tree.get_animation(state.animation).loop_mode == Animation.LOOP_NONE
