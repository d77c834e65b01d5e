@tool
@abstract
@icon("../icons/actor.svg")
class_name SkulkActor
extends Node
## Makes its parent an actor of a [SkulkWorld]. The base of [SkulkActor2D] and [SkulkActor3D].
##
## It joins a world in the physics frame after it enters the tree, at the place that its parent then has. It leaves when
## it exits the tree or is disabled, and starts afresh when it comes back. To teleport it, set the parent's position.
## [br][br]
## In a signal, another actor is null if it has no node.

@warning_ignore_start("unused_signal")
## It has become a part of a world.
signal joined
## skulk has removed it, as it does with the dead.
signal despawned(reason: StringName)
## Its brain has entered a state.
signal state_changed(state: StringName, previous: StringName)
## It has begun to see a hostile actor.
signal seen(other: SkulkActor)
## It no longer sees one.
signal lost(other: SkulkActor)
## It has noticed one of a set that its sight [code]notices[/code].
signal noticed(other: SkulkActor)
## It has heard a noise.
signal heard(event: SkulkEvent)
## One of its actions has started.
signal action_started(action: StringName)
## One of its actions has ended.
signal action_ended(action: StringName, outcome: SkulkLibrary.Outcome, reason: StringName)
## Its brain calls one of the game's actions, and waits for [method SkulkAction.finish].
signal action_called(action: SkulkAction)
## Its brain has run [code]emit[/code].
signal emitted(event_name: StringName, target: SkulkActor)
## Its brain has run [code]cue[/code].
signal cued(cue: StringName)
## It is winding a strike up.
signal strike_started(strike_name: StringName, target: SkulkActor)
## Its strike has hit.
signal hit(strike_name: StringName, victim: SkulkActor, amount: float)
## A strike has hit it.
signal hurt(amount: float, attacker: SkulkActor)
## It has healed another.
signal healed(other: SkulkActor, amount: float)
## It has died.
signal died(killer: SkulkActor)
## One of its projectiles has left.
signal shot(event: SkulkEvent)
## One of its projectiles has ended.
signal impacted(event: SkulkEvent)
## It has left the floor on a drop or a jump.
signal jumped(event: SkulkEvent)
## It has started, stopped or turned. [param direction] is its way of travel in quarter turns from +x, 0 to 3.
signal gait_changed(moving: bool, direction: int)

## Who moves the parent.
enum Movement {
	## skulk does. If the kind has [code]body: {by: host}[/code], a CharacterBody goes by [code]move_and_slide[/code].
	SKULK,
	## Your script does, as for a player. The kind needs [code]body: {by: host}[/code].
	GAME,
}

const _Axes := preload("../internal/axes.gd")
const _Preview := preload("../internal/preview.gd")

## The group that every actor is in.
const GROUP := &"_skulk_actors"
const _WAITING := &"_skulk_waiting"

## One of the scene file's [code]kinds[/code]. Changing it starts the actor afresh.
@export var kind := &"":
	set(value):
		if kind != value:
			kind = value
			_on_identity_changed()
## The entry of the scene file's [code]actors[/code] that this node stands for, so that brains can name it. Its kind is
## then that entry's.
@export var actor_name := &"":
	set(value):
		if actor_name != value:
			actor_name = value
			_on_identity_changed()
## Who moves the parent.
@export var movement := Movement.SKULK:
	set(value):
		movement = value
		_on_setting_changed()
## Whether the parent's rotation is the way that the actor faces. Switch it off for a sprite that stays upright.
@export var turns := true:
	set(value):
		turns = value
		_on_setting_changed()
		notify_property_list_changed()
## The way that it faces at the start if it does not turn. 0 is +x, and 90 is +y in 2D and +z in 3D.
@export_range(-180.0, 180.0, 1.0, "degrees") var start_facing := 0.0
## Start values for its variables, as for [method set_var].
@export var vars: Dictionary[StringName, Variant] = {}
## Whether to free the parent after [signal despawned]. Switch it off for a pool. One that the game moves is never freed.
@export var frees_parent := true
## The world to join. Without it, the nearest in the tree.
@export var world: SkulkWorld:
	set(value):
		if world != value:
			world = value
			_on_identity_changed()

## Its id in [member SkulkWorld.simulation]. Zero while it is in no world.
var id := Vector2i.ZERO

var _joined: SkulkWorld
var _next_vars: Dictionary = {}
var _preview: _Preview


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		_notify_in_editor(what)
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(GROUP)
			add_to_group(_WAITING)
		NOTIFICATION_EXIT_TREE:
			_leave()
		NOTIFICATION_ENABLED:
			add_to_group(_WAITING)
		NOTIFICATION_DISABLED:
			# If the world has stopped too, this may be a pause. It looks again when it goes on.
			if is_in_world() and _joined.can_process():
				_leave()
			add_to_group(_WAITING)


func _validate_property(property: Dictionary) -> void:
	if property.name == "start_facing" and turns:
		property.usage &= ~PROPERTY_USAGE_EDITOR
	elif _preview != null:
		_preview.offer_names(property)


func _get_configuration_warnings() -> PackedStringArray:
	return _Preview.find_faults(self)


## Whether it is a part of a running world.
func is_in_world() -> bool:
	return _joined != null


## The world that it is in, or null.
func get_world() -> SkulkWorld:
	return _joined


## Starts it afresh in the next physics frame, with a new brain and full health. A named one keeps its brain.
func restart() -> void:
	_leave()
	add_to_group(_WAITING)


## Sets one of its variables: to a number, a bool, a text, a [SkulkActor] or null, a global position, or an array of
## positions. Before it has joined, this gives the start value.
func set_var(variable: StringName, value: Variant) -> bool:
	if not is_in_world():
		_next_vars[variable] = value
		return true
	return _check(_joined.simulation.set_var(id, variable, _joined._axes.value_to_level(value)))


## One of its variables.
func get_var(variable: StringName) -> Variant:
	return _joined._value_from_level(_joined.simulation.get_var(id, variable)) if _enter() else null


## Sends a signal, which its brain reads with [code]got[/code].
func send_signal(signal_name: StringName, sender: SkulkActor = null, amount: float = 0.0) -> bool:
	return _enter() and _check(_joined.simulation.send_signal(id, signal_name, _Axes.id_of(sender), amount))


## Takes health, and sends its brain [code]hurt[/code].
func damage(amount: float, source: SkulkActor = null) -> bool:
	return _enter() and _check(_joined.simulation.damage(id, amount, _Axes.id_of(source)))


## At 0 or below, it dies.
func set_health(health: float) -> bool:
	return _enter() and _check(_joined.simulation.set_health(id, health))


## Infinite for a kind without health, and 0 while it is in no world.
func get_health() -> float:
	return get_info().get("health", 0.0)


## Null makes it forget its target.
func set_target(target: SkulkActor) -> bool:
	return _enter() and _check(_joined.simulation.set_target(id, _Axes.id_of(target)))


## Null if it has none, or that has no node.
func get_target() -> SkulkActor:
	return _joined.get_actor(get_info().get("target", Vector2i.ZERO)) if _enter() else null


## Whether it sees its target now.
func sees_target() -> bool:
	return get_info().get("sees", false)


## From 0 to 1: how aware it is of [param other], or else of the one that it is most aware of.
func get_awareness(other: SkulkActor = null) -> float:
	return _joined.simulation.awareness(id, _Axes.id_of(other)) if _enter() else 0.0


## The innermost state that its brain is in.
func get_state() -> StringName:
	return get_info().get("state", &"")


## Makes one of its kind's strikes at once, against [param target] or else straight ahead.
func strike(strike_name: StringName, target: SkulkActor = null) -> bool:
	return _enter() and _check(_joined.simulation.strike(id, strike_name, _Axes.id_of(target)))


## All that [method SkulkSimulation.info] gives, in metres. Empty while it is in no world.
func get_info() -> Dictionary:
	return _joined.simulation.info(id) if _enter() else {}


@abstract func _is_3d() -> bool
## The parent, or null if that is of the wrong class.
@abstract func _get_body() -> Node
## From the feet to the parent's origin, in the scene's units.
@abstract func _get_lift() -> Vector3
## The degrees from the parent's x axis to where it looks.
@abstract func _get_front() -> float


func _get_feet(axes: _Axes) -> Vector3:
	return axes.position_of(_get_body()) - _get_lift() / axes.units_per_metre


func _get_facing() -> float:
	return _Axes.angle_of(_get_body()) + _get_front() if turns else start_facing


func _put(axes: _Axes, pose: Dictionary) -> void:
	var body := _get_body()
	body.set(&"global_position", axes.from_level(pose.position + _get_lift() / axes.units_per_metre))
	var turn := deg_to_rad(pose.art_rotation - _get_facing()) if turns else 0.0
	if body is Node2D:
		(body as Node2D).global_rotation += turn
	else:
		(body as Node3D).global_rotate(Vector3.DOWN, turn)
	body.reset_physics_interpolation()


func _get_velocity(otherwise: Variant) -> Variant:
	var info := get_info()
	return otherwise if info.is_empty() else _joined._axes.from_level(info.pose.velocity)


func _push(way: Variant) -> bool:
	return _enter() and _check(_joined.simulation.push(id, _joined._axes.to_level(way)))


## Of the worlds that it could join, that whose level holds it most closely; between equals, the last in the tree.
func _find_world() -> SkulkWorld:
	if is_instance_valid(world):
		return world if world.is_inside_tree() else null
	var best: SkulkWorld = null
	var best_depth := -1
	for each: SkulkWorld in get_tree().get_nodes_in_group(SkulkWorld.GROUP):
		var root := each._get_level_root()
		var depth := root.get_path().get_name_count() if root.is_ancestor_of(self) else 0
		if each is SkulkWorld3D == _is_3d() and each.get_viewport() == get_viewport() and depth >= best_depth:
			best = each
			best_depth = depth
	return best


## Joins now if it is only waiting for the next frame, so that a call right after [method Node.add_child] works.
func _enter() -> bool:
	if not is_in_world() and is_inside_tree() and is_in_group(_WAITING) and not Engine.is_editor_hint():
		var found := _find_world()
		if found != null and found.is_running():
			found._roster.admit(self)
	return is_in_world()


func _leave() -> void:
	if is_in_world():
		_joined._roster.remove(self)


func _check(is_done: bool) -> bool:
	return is_done or (SkulkLibrary.error_code() != SkulkLibrary.ERROR_STALE_ID and _joined._check(false, self))


func _on_identity_changed() -> void:
	if Engine.is_editor_hint():
		_refresh_in_editor()
	elif is_inside_tree():
		restart()


func _on_setting_changed() -> void:
	if Engine.is_editor_hint():
		update_configuration_warnings()
	elif is_in_world():
		_joined._roster.tie(self)


func _notify_in_editor(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(GROUP)
			if _preview == null:
				_preview = _Preview.new(self)
			set_process(true)
			_refresh_in_editor.call_deferred()
		NOTIFICATION_PROCESS:
			_preview.draw()


func _refresh_in_editor() -> void:
	if _preview != null and is_inside_tree():
		_preview.refresh()
		update_configuration_warnings()
		notify_property_list_changed()
