extends RefCounted
# Notes which node stands for which actor, and makes the nodes agree with a world that has been loaded or restored.

const Roster := preload("roster.gd")

var _world: SkulkWorld
var _roster: Roster


func _init(world: SkulkWorld) -> void:
	_world = world
	_roster = world._roster


func get_notes() -> Dictionary:
	var notes := {}
	for id: Vector2i in _roster.get_ids():
		var actor := _roster.find(id)
		if actor.is_inside_tree():
			var body := actor.get_parent()
			notes[id] = {
				"instance": actor.get_instance_id(),
				"kind": _roster.kind_of(actor),
				"path": _world.get_path_to(actor),
				"holder": _world.get_path_to(body.get_parent()),
				"name": body.name,
				"file": body.scene_file_path,
			}
	for own_name: String in _roster.absent:
		notes[_world.simulation.find(own_name)] = {"is_absent": true}
	return notes


# Instance ids count only in the run that noted them. A handler may free any node, or end the world.
func follow(notes: Dictionary, is_same_run: bool) -> void:
	var simulation := _world.simulation
	var before := _roster.get_ids().map(_roster.find)
	for actor: SkulkActor in before:
		_roster.forget(actor)
	var missing: Array[Vector2i] = []
	for id: Vector2i in simulation.actors():
		var note: Dictionary = notes.get(id, {})
		var actor := _find(id, note, is_same_run)
		if actor != null:
			_roster.resume(actor, id)
		else:
			missing.append(id)
	for id: Vector2i in missing:
		if _world._roster == _roster:
			_replace(id, notes.get(id, {}), before)
	for actor: Variant in before:
		if _world._roster == _roster and is_instance_valid(actor) and not actor.is_in_world():
			if actor.movement == SkulkActor.Movement.GAME:
				actor.add_to_group(SkulkActor._WAITING)
			elif not actor.is_in_group(SkulkActor._WAITING):
				_roster.dismiss(actor, &"load")


func _is_free(actor: SkulkActor) -> bool:
	if actor == null or actor.is_in_world() or not actor.is_inside_tree() or actor._get_body() == null:
		return false
	return not actor.get_parent().is_queued_for_deletion() and not _roster.is_disabled(actor)


func _find(id: Vector2i, note: Dictionary, is_same_run: bool) -> SkulkActor:
	if not note.has("instance"):
		return null
	var actor := (instance_from_id(note.instance) if is_same_run else _world.get_node_or_null(note.path)) as SkulkActor
	return actor if _is_free(actor) and _roster.kind_of(actor) == _world.simulation.info(id).kind else null


# For an actor whose own node is not to be had.
func _replace(id: Vector2i, note: Dictionary, before: Array) -> void:
	var info := _world.simulation.info(id)
	if info.is_empty():
		return
	var own_name := _world.simulation.name(id)
	for actor: Variant in before:
		if is_instance_valid(actor) and actor.actor_name == own_name and _is_free(actor):
			if note.has("is_absent"):
				actor.add_to_group(SkulkActor._WAITING)
			else:
				_roster.resume(actor, id)
			return
	if note.has("is_absent") or is_instance_id_valid(_roster.absent.get(own_name, 0)):
		_roster.absent.get_or_add(own_name, 0)
		return
	var holder := _world.get_node_or_null(note.get("holder", ^"")) if note.has("holder") else null
	var file: String = note.get("file", "")
	if holder != null and file.begins_with("res://") and ResourceLoader.exists(file, "PackedScene"):
		_roster.instantiate_from(load(file) as PackedScene, id, info.kind, holder, note.name)
	elif _world.kind_scenes.has(info.kind):
		_roster.instantiate(id, info.kind)
	elif not note.is_empty() and not _world._get_hordes().has(info.kind):
		push_warning("%s: the node %s is gone, so '%s' has none. Save its parent as a scene, or add '%s' to Kind Scenes." % [
			_world.get_path(), note.path, own_name, info.kind])
