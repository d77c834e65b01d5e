@tool
@abstract
@icon("../icons/world.svg")
class_name SkulkWorld
extends Node
## Runs a [SkulkScene] among the nodes of a level. The base of [SkulkWorld2D] and [SkulkWorld3D].
##
## It starts in the first physics frame in which there is a floor, and then steps in every physics frame, after nodes of
## the usual priority. It pauses with the tree, and follows [member Engine.time_scale].

@warning_ignore_start("unused_signal")
## It has a level, and its first actors have joined.
signal started
## It goes on with an edited scene, a whole new floor or moved markers. [param losses] says what no longer fits.
signal reloaded(losses: PackedStringArray)
## It has gone to a save or a snapshot, and the nodes have followed. [param losses] says what no longer fits.
signal loaded(losses: PackedStringArray)
## It has taken a change to the regions or the tiles.
signal floor_changed
## Every event of every actor. While this is connected, each event costs a script call.
signal happened(event: SkulkEvent)
## One of [member kind_scenes] has been instantiated for an actor that skulk made.
signal actor_spawned(actor: SkulkActor)
## A brain calls one of the game's actions, and nothing is connected to that actor's own signal.
signal action_called(action: SkulkAction)
## A spawner has begun a wave. They are counted from 1.
signal wave_started(spawner: StringName, number: int)
## The last actor of a wave is gone.
signal wave_cleared(spawner: StringName, number: int)

const _Axes := preload("../internal/axes.gd")
const _EditorLink := preload("../internal/editor_link.gd")
const _Events := preload("../internal/events.gd")
const _Lines := preload("../internal/lines.gd")
const _Recall := preload("../internal/recall.gd")
const _Roster := preload("../internal/roster.gd")
const _Floor := preload("../level/floor.gd")
const _Level := preload("../level/level.gd")
const _LevelWriter := preload("../level/writer.gd")

## The group that every world is in.
const GROUP := &"_skulk_worlds"
const _SAVE_MARK := "skulk world 1"
const _OVERLAYS_OF_ACTORS := (
	SkulkLibrary.OVERLAY_BODIES | SkulkLibrary.OVERLAY_SIGHT | SkulkLibrary.OVERLAY_PATHS | SkulkLibrary.OVERLAY_ACTIONS
)

## The kinds and their brains. If it has a [code]level[/code] of its own, that is the floor, and not the nodes.
@export var scene: SkulkScene:
	set(value):
		if scene != null:
			scene.changed.disconnect(_on_scene_changed)
		scene = value
		if scene != null:
			scene.changed.connect(_on_scene_changed)
		_on_scene_changed()
## Regions, tile layers, links, obstacles and markers below this node make the level. Without it, the parent. It is read
## when the world enters the tree.
@export var level_root: Node
## What to instantiate for each kind when a spawner, a brain or [code]spawn[/code] makes an actor. Each must hold a
## [SkulkActor]. The instances become children of the level's root.
@export var kind_scenes: Dictionary[StringName, PackedScene] = {}

@export_group("Simulation")
## Of all random choices. It is read at the start.
@export var random_seed := 1
## How many threads share a tick. Results never depend on it. It is read at the start.
@export_range(1, 64) var threads := 1

@export_group("Debug", "debug_")
## Draws [member debug_overlays] in a debug build. So does [b]Debug > Visible Navigation[/b].
@export var debug_enabled := false
## What to draw. In a world with hordes, actors that have no node are left out.
@export_flags("Mesh", "Features", "Bodies", "Sight", "Paths", "Actions", "Spawners", "Projectiles:256")
var debug_overlays: int = SkulkLibrary.OVERLAY_SIGHT | SkulkLibrary.OVERLAY_PATHS

## All of skulk's API, in metres and with ids for actors. Null until [signal started].
var simulation: SkulkSimulation

# Tells the saves of this run of the game from others.
static var _run := hash([OS.get_process_id(), Time.get_unix_time_from_system()])

var _axes: _Axes
var _driver: SkulkDriver
var _roster: _Roster
var _events: _Events
var _level: _Level
var _lines: _Lines
var _last_tick := 0


func _init() -> void:
	process_physics_priority = 100
	add_to_group(GROUP)


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		if what == NOTIFICATION_EDITOR_PRE_SAVE:
			update_configuration_warnings()
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			_open()
		NOTIFICATION_EXIT_TREE:
			_close()
		NOTIFICATION_PHYSICS_PROCESS:
			_advance(get_physics_process_delta_time())


func _get_configuration_warnings() -> PackedStringArray:
	if scene == null:
		return ["Give it a Scene: a file whose name ends in .skulk.yaml."]
	if scene.get_pack() == null:
		return [scene.get_fault()]
	var warnings := _Level.new(self).find_faults()
	for kind: StringName in kind_scenes.keys() + _get_hordes().keys():
		if scene.find("kinds", kind).is_empty():
			warnings.append(_unknown_kind(kind))
	return warnings


## Whether it has started.
func is_running() -> bool:
	return simulation != null


## The node of the actor with this id, or null.
func get_actor(id: Vector2i) -> SkulkActor:
	return _roster.find(id) if is_running() else null


## Sets one of the scene's [code]globals[/code], to a value as for [method SkulkActor.set_var].
func set_global(variable: StringName, value: Variant) -> bool:
	return _is_usable() and _check(simulation.set_global(variable, _axes.value_to_level(value)))


## One of the scene's [code]globals[/code].
func get_global(variable: StringName) -> Variant:
	return _value_from_level(simulation.get_global(variable)) if _is_usable() else null


## Opens or shuts one of the gates of the scene's [code]level[/code].
func set_gate(gate: StringName, open: bool) -> bool:
	return _is_usable() and _check(simulation.set_gate(gate, open))


## The projectiles in flight, as [method SkulkSimulation.projectiles] gives them, but with [code]position[/code] and
## [code]velocity[/code] in the scene's coordinates.
func get_projectiles() -> Array[Dictionary]:
	var projectiles: Array[Dictionary] = []
	if is_running():
		projectiles.assign(simulation.projectiles())
	for projectile: Dictionary in projectiles:
		projectile.position = _axes.from_level(projectile.position)
		projectile.velocity = _axes.from_level(projectile.velocity)
	return projectiles


## Takes the changes to the floor, the scenery and the markers, and waits until that is done. Without this call, the
## world notices a change within a quarter of a second, and takes it over the next frames.
func update_level() -> void:
	if _level != null:
		_take(_level.catch_up(true))
	if is_running() and _level.take_news():
		floor_changed.emit()


## The whole state, and which node stands for which actor. The nodes' own state, such as the cells of a [TileMapLayer],
## is yours to save.
func save_state() -> PackedByteArray:
	if not _is_usable():
		return []
	return _seal(var_to_bytes([simulation.save(), _get_notes()]))


## Goes to what [method save_state] gave, in this run of the game or another. Actors' nodes are moved, made and freed to
## match, and the game's running actions are called again. Put the level's nodes back first.
func load_state(bytes: PackedByteArray) -> bool:
	if not _is_usable():
		return false
	var content := bytes.slice(_seal([]).size())
	if bytes != _seal(content):
		push_error("%s: these bytes are not from `save_state`, or are damaged." % get_path())
		return false
	var save: Array = bytes_to_var(content)
	# On another floor the save's chunks are of no use, and bodies must find theirs at once.
	_take(_level.catch_up(false) if _level.has_floor_of(save[1].level) else _level.rebuild())
	var report := simulation.load(save[0]) if is_running() else {}
	if not is_running() or not _check(not report.is_empty()):
		return false
	_follow(save[1], PackedStringArray(report.losses))
	return true


## As [method save_state], but in memory and faster. Null if it has not started.
func take_snapshot() -> SkulkSnapshot:
	if not _is_usable():
		return null
	var snapshot := SkulkSnapshot.create()
	_check(simulation.snapshot(snapshot))
	snapshot.set_meta(&"notes", _get_notes())
	return snapshot


## As [method load_state], for what [method take_snapshot] gave. It fails after a [signal reloaded].
func restore_snapshot(snapshot: SkulkSnapshot) -> bool:
	if snapshot == null or not snapshot.has_meta(&"notes"):
		push_error("%s: this snapshot is not from `take_snapshot`." % get_path())
		return false
	if _is_usable():
		_take(_level.catch_up(false))
	if not is_running() or not _check(simulation.restore(snapshot)):
		return false
	_follow(snapshot.get_meta(&"notes"), [])
	return true


## Writes a scene file for [code]skulk test[/code] and [code]skulk playtest[/code]. It includes [member scene], and adds
## the level, marks and actors as the nodes have them now. The floor goes into files beside it. Returns an empty
## string, or why it failed.
func write_level(path: String) -> String:
	return _LevelWriter.new(self).write(path)


@abstract func _make_axes() -> _Axes
@abstract func _make_floor() -> _Floor
@abstract func _get_hordes() -> Dictionary
## Calls [method SkulkDriver.advance], with the physics of its dimension.
@abstract func _drive(seconds: float, all_events: bool) -> Dictionary
@abstract func _show_horde(kind: int, instance: Node) -> void


func _open() -> void:
	_axes = _make_axes()
	_level = _Level.new(self)
	get_tree().node_added.connect(_level.note)
	set_physics_process(true)
	_EditorLink.listen()


func _close() -> void:
	get_tree().node_added.disconnect(_level.note)
	_level.close()
	_level = null
	var roster := _roster
	var events := _events
	simulation = null
	_last_tick = 0
	_driver = null
	_roster = null
	_events = null
	if _lines != null:
		_lines.clear()
	if roster != null:
		roster.release_all()
		events.cancel_all()


## Puts a mark and a checksum before it.
static func _seal(content: PackedByteArray) -> PackedByteArray:
	return ("%s %08x" % [_SAVE_MARK, hash(content)]).to_ascii_buffer() + content


func _get_notes() -> Dictionary:
	var actors := _Recall.new(self).get_notes()
	return {"run": _run, "scene": hash(scene.data), "level": _level.get_notes(), "actors": actors, "calls": _events.get_notes()}


func _follow(notes: Dictionary, losses: PackedStringArray) -> void:
	var has_same_brains: bool = notes.scene == hash(scene.data) and notes.level.marks == _level.get_notes().marks
	var before := _events
	var events := _Events.new(self)
	_events = events
	_last_tick = simulation.tick()
	_level.adopt(notes.level)
	_Recall.new(self).follow(notes.actors, notes.run == _run)
	before.cancel_all()
	# Other brains start their actions anew.
	events.call_again(notes.calls if has_same_brains else [])
	if _events == events:
		loaded.emit(losses)


func _advance(seconds: float) -> void:
	if is_running() and simulation.tick() < _last_tick:
		push_warning("%s: its simulation has gone back in time. Use `load_state`, or nodes may be mixed up." % get_path())
		_follow(_get_notes().merged({"calls": []}, true), [])
	if _level == null:
		return
	_take(_level.poll(seconds))
	if is_running() and _level.take_news():
		floor_changed.emit()
	if is_running():
		_roster.admit_waiting()
	if not is_running():
		return
	_roster.settle_absent()
	_level.update_features()
	var frame := _drive(seconds, has_connections(&"happened"))
	if not _check(not frame.is_empty()):
		return
	_last_tick = simulation.tick() if is_running() else 0
	var hordes := _get_hordes()
	for kind: StringName in hordes:
		if is_instance_valid(hordes[kind]) and _roster.index_of(kind) >= 0:
			_show_horde(_roster.index_of(kind), hordes[kind])
	_draw_overlays()
	_events.dispatch(frame)


func _take(pack: SkulkPack) -> void:
	if pack == null:
		return
	if is_running():
		var report := simulation.reload(pack)
		if _check(not report.is_empty()):
			_level.note_pack()
			_roster.refresh()
			reloaded.emit(PackedStringArray(report.losses))
		return
	var is_changing := not scene.get_pack().has_level() and _level.ground.is_likely_to_change()
	simulation = SkulkSimulation.create(pack, {"seed": random_seed, "threads": threads, "level_changes": is_changing})
	if not _check(simulation != null):
		return
	_level.note_pack()
	_driver = SkulkDriver.create(simulation, _axes.is_3d, _axes.units_per_metre, _Events.signal_names())
	_events = _Events.new(self)
	_roster = _Roster.new(self)
	_roster.refresh()
	_roster.admit_waiting()
	started.emit()


func _draw_overlays() -> void:
	if OS.is_debug_build() and (debug_enabled or get_tree().debug_navigation_hint):
		if _lines == null:
			_lines = _Lines.new(self, _axes)
		# Those of a horde's actors would hide all else.
		var one_by_one := 0 if _get_hordes().is_empty() else debug_overlays & _OVERLAYS_OF_ACTORS
		var drawing := simulation.draw(debug_overlays & ~one_by_one)
		for id: Vector2i in _roster.get_ids() if one_by_one != 0 else []:
			var own := simulation.draw(one_by_one, id)
			drawing.points.append_array(own.points)
			drawing.colors.append_array(own.colors)
		_lines.show(drawing.points, drawing.colors)
	elif _lines != null:
		_lines.clear()


func _on_scene_changed() -> void:
	if _level != null:
		_level.restart()
	elif Engine.is_editor_hint() and is_inside_tree():
		update_configuration_warnings()
		get_tree().call_group(SkulkActor.GROUP, &"_refresh_in_editor")


func _get_level_root() -> Node:
	return level_root if is_instance_valid(level_root) else get_parent()


func _spawn(kind: StringName, position: Variant, facing: float, vars: Dictionary) -> Vector2i:
	if not _is_usable():
		return Vector2i.ZERO
	var id := simulation.spawn(_axes.spawn_def(kind, _axes.to_level(position), facing, vars))
	_check(id != Vector2i.ZERO or SkulkLibrary.error_code() == SkulkLibrary.ERROR_POOL_EMPTY)
	return id


func _noise(position: Variant, metres: float, source: SkulkActor) -> bool:
	return _is_usable() and _check(simulation.noise(_axes.to_level(position), metres, _Axes.id_of(source)))


func _find_path(kind: StringName, from: Variant, to: Variant) -> Variant:
	if not _is_usable():
		return []
	return _value_from_level(simulation.path(kind, _axes.to_level(from), _axes.to_level(to)))


## For the result of the native call that was just made.
func _value_from_level(value: Variant) -> Variant:
	_check(SkulkLibrary.error_code() == 0)
	return get_actor(value) if value is Vector2i else _axes.value_from_level(value)


func _unknown_kind(kind: StringName) -> String:
	return "The scene file has no kind '%s'. Its kinds are: %s." % [kind, ", ".join(scene.get_names("kinds"))]


func _is_usable() -> bool:
	if not is_running():
		push_error("%s has not started. Await its signal `started` first." % name)
	return is_running()


## Reports skulk's last error, as one of [param node] or else of this world, unless [param is_done].
func _check(is_done: bool, node: Node = self) -> bool:
	if not is_done:
		push_error("%s: %s" % [node.get_path(), SkulkLibrary.error_message()])
	return is_done
