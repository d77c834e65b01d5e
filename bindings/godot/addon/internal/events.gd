extends RefCounted
# Turns what a frame of the driver reports into signals. A handler may free any node, or end the world.

# The signal of SkulkActor for each type of event that concerns only its listeners. The driver drops such an event if
# nothing is connected.
const _SIGNALS: Dictionary[int, StringName] = {
	SkulkLibrary.EVENT_STATE: &"state_changed",
	SkulkLibrary.EVENT_SEEN: &"seen",
	SkulkLibrary.EVENT_LOST: &"lost",
	SkulkLibrary.EVENT_NOTICED: &"noticed",
	SkulkLibrary.EVENT_HEARD: &"heard",
	SkulkLibrary.EVENT_START: &"action_started",
	SkulkLibrary.EVENT_DONE: &"action_ended",
	SkulkLibrary.EVENT_EMIT: &"emitted",
	SkulkLibrary.EVENT_CUE: &"cued",
	SkulkLibrary.EVENT_STRIKE: &"strike_started",
	SkulkLibrary.EVENT_HEALED: &"healed",
	SkulkLibrary.EVENT_DIED: &"died",
	SkulkLibrary.EVENT_SHOT: &"shot",
	SkulkLibrary.EVENT_IMPACT: &"impacted",
	SkulkLibrary.EVENT_JUMP: &"jumped",
}

var _world: SkulkWorld
var _running: Dictionary[Vector3i, SkulkAction] = {}
# The events of those actions, and of those in this frame that are yet to be delivered.
var _calls: Dictionary[Vector3i, Dictionary] = {}
var _unhandled: Dictionary[StringName, bool] = {}


func _init(world: SkulkWorld) -> void:
	_world = world


static func signal_names() -> Array:
	return range(_SIGNALS.keys().max() + 1).map(func(type: int) -> StringName: return _SIGNALS.get(type, &""))


func dispatch(frame: Dictionary) -> void:
	for fault: Dictionary in frame.faults:
		var actor := _world.get_actor(fault.actor)
		if actor != null:
			push_warning("%s: its position is ignored: %s" % [actor.get_path(), fault.message])
	for raw: Dictionary in frame.events:
		if raw.type == SkulkLibrary.EVENT_CALL:
			_calls[raw.ticket] = raw
	for raw: Dictionary in frame.events:
		if _is_open() and _world.has_connections(&"happened"):
			_world.happened.emit(_to_event(raw))
		if _is_open():
			_deliver(raw)
	for pose: Dictionary in frame.gaits:
		var actor := _actor(pose.actor)
		if actor != null:
			actor.gait_changed.emit(pose.moving, pose.direction4)


func get_notes() -> Array:
	return _calls.values()


# Hands the game the actions that were running at `get_notes`.
func call_again(notes: Array) -> void:
	for raw: Dictionary in notes:
		_calls[raw.ticket] = raw
	for raw: Dictionary in notes:
		if _is_open():
			_deliver(raw)


func cancel_all() -> void:
	var actions := _running.values()
	_running.clear()
	for action: SkulkAction in actions:
		action._cancel()


func _is_open() -> bool:
	return is_instance_valid(_world) and _world._events == self


func _actor(id: Vector2i) -> SkulkActor:
	return _world.get_actor(id) if _is_open() else null


func _deliver(raw: Dictionary) -> void:
	var actor := _actor(raw.actor)
	match raw.type:
		SkulkLibrary.EVENT_SPAWNED:
			_world._roster.instantiate(raw.actor, raw.name)
		SkulkLibrary.EVENT_DESPAWNED:
			if actor != null:
				_world._roster.dismiss(actor, raw.detail)
		SkulkLibrary.EVENT_HIT:
			if actor != null:
				actor.hit.emit(StringName(raw.name), _actor(raw.other), raw.amount)
			if _actor(raw.other) != null:
				_actor(raw.other).hurt.emit(raw.amount, _actor(raw.actor))
		SkulkLibrary.EVENT_CALL:
			_call(_to_event(raw))
		SkulkLibrary.EVENT_CANCEL:
			var action: SkulkAction = _running.get(raw.ticket)
			_calls.erase(raw.ticket)
			if _running.erase(raw.ticket):
				action._cancel()
		SkulkLibrary.EVENT_WAVE:
			_world.wave_started.emit(StringName(raw.name), roundi(raw.amount))
		SkulkLibrary.EVENT_CLEARED:
			_world.wave_cleared.emit(StringName(raw.name), roundi(raw.amount))
		SkulkLibrary.EVENT_RECORDING_ENDED:
			push_warning("%s: the recording has ended: %s" % [_world.get_path(), raw.detail])
			_world.simulation.call(&"stop_inspecting" if raw.name == "inspect" else &"stop_recording")
		_:
			if actor != null and _SIGNALS.has(raw.type):
				actor.emit_signal.callv([_SIGNALS[raw.type]] + _arguments_of(raw))


func _arguments_of(raw: Dictionary) -> Array:
	match raw.type:
		SkulkLibrary.EVENT_STATE:
			return [StringName(raw.name), StringName(raw.detail)]
		SkulkLibrary.EVENT_SEEN, SkulkLibrary.EVENT_LOST, SkulkLibrary.EVENT_NOTICED, SkulkLibrary.EVENT_DIED:
			return [_actor(raw.other)]
		SkulkLibrary.EVENT_START, SkulkLibrary.EVENT_CUE:
			return [StringName(raw.name)]
		SkulkLibrary.EVENT_DONE:
			return [StringName(raw.name), raw.outcome, StringName(raw.detail)]
		SkulkLibrary.EVENT_EMIT, SkulkLibrary.EVENT_STRIKE:
			return [StringName(raw.name), _actor(raw.other)]
		SkulkLibrary.EVENT_HEALED:
			return [_actor(raw.other), raw.amount]
	return [_to_event(raw)]


func _call(event: SkulkEvent) -> void:
	var action := SkulkAction.new()
	action.name = event.name
	action.arguments = event.arguments
	action.actor = event.actor
	action.actor_id = event.actor_id
	action._on_finish = _finish.bind(event.ticket)
	_running[event.ticket] = action
	if event.actor != null and event.actor.has_connections(&"action_called"):
		event.actor.action_called.emit(action)
	elif _world.has_connections(&"action_called"):
		_world.action_called.emit(action)
	else:
		# The brain would wait for ever.
		if not _unhandled.has(action.name) and not _world.simulation.info(event.actor_id).is_empty():
			_unhandled[action.name] = true
			push_warning("%s: '%s' fails, as nothing is connected to `action_called`." % [_world.get_path(), action.name])
		action.finish(false)


func _finish(success: bool, ticket: Vector3i) -> void:
	_calls.erase(ticket)
	if _running.erase(ticket) and _is_open():
		_world.simulation.finish(ticket, success)


func _to_event(raw: Dictionary) -> SkulkEvent:
	var event := SkulkEvent.new()
	event.type = raw.type
	event.outcome = raw.outcome
	event.actor = _actor(raw.actor)
	event.other = _actor(raw.other)
	event.actor_id = raw.actor
	event.other_id = raw.other
	event.name = raw.name
	event.detail = raw.detail
	event.amount = raw.amount
	event.position = _world._axes.from_level(raw.position)
	event.ticket = raw.ticket
	for key: String in raw.arguments:
		var value: Variant = raw.arguments[key]
		event.arguments[key] = _actor(value) if value is Vector2i else _world._axes.value_from_level(value)
	return event
