extends RefCounted
# Which node stands for which actor of a running world.

# As in the extension's bodies.hpp.
enum Motion { PLACED, SLID, MOVED, GAME }

# The instance ids of the nodes of named actors that have left, by those names.
var absent: Dictionary[String, int] = {}

var _world: SkulkWorld
var _actors: Dictionary[Vector2i, SkulkActor] = {}
var _kind_indices: Dictionary[StringName, int] = {}
var _kinds: Array = []
# Instance ids. They try again when the scene or the level has changed.
var _refused: Array[int] = []


func _init(world: SkulkWorld) -> void:
	_world = world


func find(id: Vector2i) -> SkulkActor:
	return _actors.get(id)


func get_ids() -> Array[Vector2i]:
	return _actors.keys()


func index_of(kind: StringName) -> int:
	return _kind_indices.get(kind, -1)


func kind_of(actor: SkulkActor) -> StringName:
	var named := {} if actor.actor_name.is_empty() else _world.scene.find("actors", actor.actor_name)
	return actor.kind if named.is_empty() else StringName(_world.scene.get_names("kinds")[named.kind])


# Call it whenever the world has a new pack.
func refresh() -> void:
	var kinds: Array = _world.simulation.pack().info().kinds
	var has_changed := kinds != _kinds
	_kinds = kinds
	_kind_indices.clear()
	for index: int in _kinds.size():
		_kind_indices[StringName(_kinds[index].name)] = index
	if has_changed:
		for actor: SkulkActor in _actors.values():
			tie(actor)
	for instance: int in _refused:
		var actor := instance_from_id(instance) as SkulkActor
		if actor != null:
			actor.add_to_group(SkulkActor._WAITING)
	_refused.clear()
	var hordes := _world._get_hordes()
	for kind: StringName in hordes.keys() + _world.kind_scenes.keys():
		if index_of(kind) < 0:
			push_error("%s: %s" % [_world.get_path(), _world._unknown_kind(kind)])


func admit_waiting() -> void:
	# A signal of one may free the next, or end the world.
	for waiting: Variant in _world.get_tree().get_nodes_in_group(SkulkActor._WAITING):
		if _world._roster != self:
			return
		if is_instance_valid(waiting) and waiting.is_inside_tree() and waiting.is_in_group(SkulkActor._WAITING):
			var actor: SkulkActor = waiting
			if (actor._joined if actor.is_in_world() else actor._find_world()) == _world:
				admit(actor)


# Makes an actor's membership agree with whether it is enabled.
func admit(actor: SkulkActor) -> void:
	actor.remove_from_group(SkulkActor._WAITING)
	if is_disabled(actor):
		actor._leave()
	elif actor.is_in_world():
		pass
	elif actor._get_body() == null or actor._get_body().is_ancestor_of(_world):
		_refuse(actor, actor._get_configuration_warnings()[0])
	else:
		var id := _claim_named(actor)
		if id == Vector2i.ZERO:
			id = _spawn(actor)
		if id != Vector2i.ZERO:
			_bind(actor, id)


# Gives a node to an actor that skulk has made, if the world has a scene for its kind.
func instantiate(id: Vector2i, kind: StringName) -> void:
	instantiate_from(_world.kind_scenes.get(kind), id, kind, _world._get_level_root(), &"")


func instantiate_from(packed: PackedScene, id: Vector2i, kind: StringName, root: Node, node_name: StringName) -> void:
	if packed == null or _actors.has(id):
		return
	var info := _world.simulation.info(id)
	if info.is_empty():
		return
	var node := packed.instantiate()
	var found := node.find_children("*", "SkulkActor3D" if _world._axes.is_3d else "SkulkActor2D", false, false)
	if found.is_empty() or (found[0] as SkulkActor)._get_body() == null:
		push_error("%s: the root of %s needs a SkulkActor as its child." % [_world.get_path(), packed.resource_path])
		node.free()
		return
	var actor := found[0] as SkulkActor
	actor.kind = kind
	# It is a member before its scripts run, so that their calls reach this actor and make no other.
	actor.id = id
	actor._joined = _world
	_actors[id] = actor
	if not node_name.is_empty():
		node.name = node_name
	var origin: Variant = _world._axes.from_level(info.pose.position + actor._get_lift() / _world._axes.units_per_metre)
	node.set(&"position", root.call(&"to_local", origin) if root.has_method(&"to_local") else origin)
	root.add_child(node, true)
	if is_instance_valid(actor) and actor.id == id:
		actor.remove_from_group(SkulkActor._WAITING)
		_bind(actor, id)
	if is_instance_valid(actor) and actor.id == id:
		_world.actor_spawned.emit(actor)


# Tells the driver how to move an actor's parent.
func tie(actor: SkulkActor) -> void:
	var info := _world.simulation.info(actor.id)
	if info.is_empty() or not actor.is_inside_tree():
		return
	var index := index_of(info.kind)
	if index < 0 or _kinds[index].bodiless:
		return
	var by_host: bool = _kinds[index].by_host
	var body := actor._get_body()
	var motion := Motion.PLACED
	if actor.movement == SkulkActor.Movement.GAME:
		motion = Motion.GAME
	elif by_host:
		motion = Motion.SLID if body is CharacterBody2D or body is CharacterBody3D else Motion.MOVED
	_world._driver.add_body(actor.id, body, actor, motion, by_host, actor.turns, actor._get_front(), actor._get_lift())


# Gives a node back to an actor of a loaded world, and puts it where that is.
func resume(actor: SkulkActor, id: Vector2i) -> void:
	actor.remove_from_group(SkulkActor._WAITING)
	actor.id = id
	actor._joined = _world
	_actors[id] = actor
	absent.erase(actor.actor_name)
	var info := _world.simulation.info(id)
	if not _kinds[index_of(info.kind)].bodiless:
		actor._put(_world._axes, info.pose)
	tie(actor)


func remove(actor: SkulkActor) -> void:
	var id := actor.id
	forget(actor)
	var is_named := not actor.actor_name.is_empty() and _world.simulation.find(actor.actor_name) == id
	if is_named and not _world.simulation.info(id).pose.dead:
		absent[actor.actor_name] = actor.get_instance_id()
	else:
		_world.simulation.despawn(id)


# Call it before each step. Until then a named actor waits for its node, which may only be getting another parent.
func settle_absent() -> void:
	for own_name: String in absent:
		var id := _world.simulation.find(own_name)
		if id != Vector2i.ZERO and not _actors.has(id):
			_world.simulation.despawn(id)


# The world has removed its actor.
func dismiss(actor: SkulkActor, reason: StringName) -> void:
	if actor.is_in_world():
		forget(actor)
	if actor.frees_parent and actor.movement == SkulkActor.Movement.SKULK:
		actor.get_parent().queue_free()
	actor.despawned.emit(reason)


# For an actor that the world no longer has.
func forget(actor: SkulkActor) -> void:
	_world._driver.remove_body(actor.id)
	_actors.erase(actor.id)
	actor.id = Vector2i.ZERO
	actor._joined = null


# The world has ended. Actors that outlive it wait for the next.
func release_all() -> void:
	for actor: SkulkActor in _actors.values():
		actor.id = Vector2i.ZERO
		actor._joined = null
		actor.add_to_group(SkulkActor._WAITING)
	_actors.clear()


func is_disabled(node: Node) -> bool:
	while node != null and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return node != null and node.process_mode == Node.PROCESS_MODE_DISABLED


func _bind(actor: SkulkActor, id: Vector2i) -> void:
	actor.id = id
	actor._joined = _world
	actor._next_vars.clear()
	_actors[id] = actor
	tie(actor)
	actor.joined.emit()


func _start_values(actor: SkulkActor) -> Dictionary:
	return actor._next_vars.merged(actor.vars)


func _claim_named(actor: SkulkActor) -> Vector2i:
	if actor.actor_name.is_empty():
		return Vector2i.ZERO
	var simulation := _world.simulation
	var id := simulation.find(actor.actor_name)
	if _actors.has(id) or _world.scene.find("actors", actor.actor_name).is_empty():
		var cause := "has another node" if _actors.has(id) else "is not among the scene's `actors`"
		push_warning("%s: '%s' %s. Brains cannot name this one." % [actor.get_path(), actor.actor_name, cause])
		return Vector2i.ZERO
	absent.erase(actor.actor_name)
	if id == Vector2i.ZERO:
		return id
	if simulation.info(id).pose.dead:
		simulation.despawn(id)
		return Vector2i.ZERO
	if not _kinds[index_of(simulation.info(id).kind)].bodiless:
		_world._check(simulation.teleport(id, actor._get_feet(_world._axes)), actor)
		simulation.set_view(id, actor._get_facing())
	var values := _start_values(actor)
	for variable: StringName in values:
		_world._check(simulation.set_var(id, variable, _world._axes.value_to_level(values[variable])), actor)
	return id


func _spawn(actor: SkulkActor) -> Vector2i:
	var kind := kind_of(actor)
	if index_of(kind) < 0:
		_refuse(actor, _world._unknown_kind(kind))
		return Vector2i.ZERO
	var simulation := _world.simulation
	var def := _world._axes.spawn_def(kind, actor._get_feet(_world._axes), actor._get_facing(), _start_values(actor))
	if not _world.scene.find("actors", actor.actor_name).is_empty() and simulation.find(actor.actor_name) == Vector2i.ZERO:
		def.name = actor.actor_name
	var id := simulation.spawn(def)
	if id != Vector2i.ZERO:
		return id
	var cause := SkulkLibrary.error_message()
	def.position = simulation.nearest(kind, def.position)
	if SkulkLibrary.error_code() == 0:
		id = simulation.spawn(def)
	if id == Vector2i.ZERO:
		_refuse(actor, cause)
	else:
		push_warning("%s is off the floor, and starts at the nearest place on it." % actor.get_path())
	return id


func _refuse(actor: SkulkActor, cause: String) -> void:
	push_error("%s: %s" % [actor.get_path(), cause])
	_refused.append(actor.get_instance_id())
