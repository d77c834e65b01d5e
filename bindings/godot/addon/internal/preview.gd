@tool
extends RefCounted
# What the editor shows of an actor: its drop-downs, its warnings, and its body and view arcs.

const Axes := preload("axes.gd")
const Lines := preload("lines.gd")

# The name of the Engine's metadata in which the plugin lists the paths of the project's scene files.
const PROJECT_SCENES := &"skulk_scenes"
const _BODY_COLOR := Color(0.45, 0.85, 1.0)
const _SIGHT_COLOR := Color(1.0, 0.82, 0.25)

var _actor: SkulkActor
var _axes: Axes
var _lines: Lines
var _kind: Dictionary = {}
var _drawn_for: Array = []


func _init(actor: SkulkActor) -> void:
	_actor = actor
	_axes = Axes.new(actor._is_3d(), 1.0 if actor._is_3d() else 32.0)
	_lines = Lines.new(actor, _axes)


# That of its world. An actor in a scene of its own has no world, and may be meant for any.
static func scenes_for(actor: SkulkActor) -> Array[SkulkScene]:
	var scenes: Array[SkulkScene] = []
	var world := actor._find_world() if actor.is_inside_tree() else null
	if world != null and world.scene != null:
		scenes.append(world.scene)
	else:
		for path: String in Engine.get_meta(PROJECT_SCENES, PackedStringArray()):
			if ResourceLoader.exists(path):
				scenes.append(load(path) as SkulkScene)
	return scenes.filter(func(scene: SkulkScene) -> bool: return scene != null and scene.get_pack() != null)


static func kind_of(actor: SkulkActor) -> Dictionary:
	for scene: SkulkScene in scenes_for(actor):
		var named := scene.find("actors", actor.actor_name)
		var kind: Dictionary = scene.find("kinds", actor.kind) if named.is_empty() else scene.get_info().kinds[named.kind]
		if not kind.is_empty():
			return kind
	return {}


static func find_faults(actor: SkulkActor) -> PackedStringArray:
	var body := actor._get_body()
	if body == null:
		return ["Its parent must be a %s, which it moves." % ("Node3D" if actor._is_3d() else "Node2D")]
	if not body.find_children("*", "SkulkWorld", true, false).is_empty():
		return ["It would move its parent, which holds the whole world. Make it the child of a character."]
	var faults := PackedStringArray()
	var scenes := scenes_for(actor)
	var has_name := func(scene: SkulkScene) -> bool: return actor.actor_name in scene.get_names("actors")
	if not actor.actor_name.is_empty() and not scenes.is_empty() and not scenes.any(has_name):
		faults.append("The scene file has no '%s' under `actors`." % actor.actor_name)
	var kind := kind_of(actor)
	if not kind.is_empty():
		faults.append_array(_faults_of_kind(actor, kind))
	elif actor.kind.is_empty():
		faults.append("Choose a Kind.")
	elif not scenes.is_empty():
		faults.append("The scene file has no kind '%s'." % actor.kind)
	var ancestor := body.get_parent()
	while ancestor != null and not (ancestor is NavigationRegion2D or ancestor is NavigationRegion3D):
		ancestor = ancestor.get_parent()
	if ancestor != null:
		faults.append("It is below %s, whose bake may leave a hole where it stands. Move it out." % ancestor.name)
	return faults


static func _faults_of_kind(actor: SkulkActor, kind: Dictionary) -> PackedStringArray:
	var faults := PackedStringArray()
	var is_game := actor.movement == SkulkActor.Movement.GAME
	if is_game and not kind.by_host and not kind.bodiless:
		faults.append("The game moves it, so the kind '%s' needs `body: {by: host}`." % kind.name)
	if not is_game and (actor._get_body() is RigidBody2D or actor._get_body() is RigidBody3D):
		faults.append("skulk does not move a RigidBody. Set Movement to Game, and give it `get_velocity()` in a script.")
	var declared: Array = kind.variables.map(func(variable: Dictionary) -> String: return variable.name)
	for variable: String in actor.vars:
		if variable not in declared:
			faults.append("The kind '%s' has no variable '%s'." % [kind.name, variable])
	return faults


func offer_names(property: Dictionary) -> void:
	var list: String = {"kind": "kinds", "actor_name": "actors"}.get(property.name, "")
	if list.is_empty():
		return
	var names := PackedStringArray()
	for scene: SkulkScene in scenes_for(_actor):
		names.append_array(Array(scene.get_names(list)).filter(func(each: String) -> bool: return each not in names))
	if not names.is_empty():
		property.hint = PROPERTY_HINT_ENUM if list == "kinds" else PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(names)


func refresh() -> void:
	_kind = kind_of(_actor)
	_drawn_for = []


func draw() -> void:
	var body := _actor._get_body()
	if body == null or _kind.is_empty() or _kind.bodiless or not body.call(&"is_visible_in_tree"):
		_drawn_for = []
		_lines.clear()
		return
	var world := _actor._find_world() as SkulkWorld2D
	if world != null:
		_axes.units_per_metre = world.pixels_per_metre
	var feet := _actor._get_feet(_axes)
	var facing := _actor._get_facing()
	if _drawn_for == [feet, facing]:
		return
	_drawn_for = [feet, facing]
	var points := _sector(feet, _kind.radius, facing, 360.0)
	points.append_array([feet, _along(feet, facing, _kind.radius)])
	var colors := PackedColorArray()
	colors.resize(points.size() >> 1)
	colors.fill(_BODY_COLOR)
	for cone: Dictionary in _kind.cones:
		points.append_array(_sector(feet, cone.range, facing, cone.fov))
	while 2 * colors.size() < points.size():
		colors.append(_SIGHT_COLOR)
	_lines.show(points, colors)


func _along(from: Vector3, degrees: float, metres: float) -> Vector3:
	var way := Vector2.from_angle(deg_to_rad(degrees)) * metres
	return from + (Vector3(way.x, 0, way.y) if _axes.is_3d else Vector3(way.x, way.y, 0))


func _sector(centre: Vector3, radius: float, facing: float, fov: float) -> PackedVector3Array:
	var points := PackedVector3Array()
	var steps := ceili(fov / 7.5)
	for step: int in steps:
		for end: int in [step, step + 1]:
			points.append(_along(centre, facing + fov * (float(end) / steps - 0.5), radius))
	if fov < 360.0 and steps > 0:
		points.append_array([centre, points[0], centre, points[-1]])
	return points
