@tool
extends RefCounted
# Writes a world's level as a scene file that the command line can run.

const Axes := preload("../internal/axes.gd")
const FloorFiles := preload("floor_files.gd")
const Level := preload("level.gd")

var _world: SkulkWorld
var _axes: Axes
var _level: Level
var _files: Dictionary[String, String] = {}


func _init(world: SkulkWorld) -> void:
	_world = world
	_axes = world._make_axes()
	_level = Level.new(world)


# Returns an empty string, or why it failed.
func write(path: String) -> String:
	var scene := _world.scene
	if scene == null or scene.get_pack() == null:
		return _world._get_configuration_warnings()[0]
	if not FileAccess.file_exists(scene.resource_path):
		return "The world's Scene has no file to include."
	_level.scan()
	var lines: PackedStringArray = ["# Written from a Godot scene. Keep tests in another file, which includes this one."]
	lines.append_array(["skulk: 1", "include: [%s]" % JSON.stringify(_relative(scene.resource_path, path))])
	if not scene.get_pack().has_level():
		var navmesh: Dictionary = _level.ground.gather().call()
		if navmesh.triangles.is_empty():
			return "There is no floor to write. Bake the regions, or paint some tiles."
		lines.append_array(_section("level", _add_floor_files(navmesh, path) + _features() + _areas(navmesh)))
	lines.append_array(_section("marks", _marks()) + _section("actors", _actors()))
	_files[path] = "\n".join(lines) + "\n"
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	for each: String in _files:
		var file := FileAccess.open(each, FileAccess.WRITE)
		if file == null or not file.store_string(_files[each]):
			return "%s cannot be written: %s." % [each, error_string(FileAccess.get_open_error())]
	return ""


func _add_floor_files(navmesh: Dictionary, path: String) -> PackedStringArray:
	var stem := path.get_basename()
	var entry := func(key: String, ending: String, content: String) -> String:
		_files[stem + ending] = content
		return "%s: %s" % [key, JSON.stringify(stem.get_file() + ending)]
	if not _axes.is_3d:
		return [entry.call("file", ".tmj", FloorFiles.to_tiled(navmesh)), "solid: \"layer:walls\""]
	var entries: PackedStringArray = [entry.call("file", ".floor.obj", FloorFiles.to_obj(navmesh.vertices, navmesh.triangles))]
	if not navmesh.scenery_vertices.is_empty():
		var scenery := FloorFiles.to_obj(navmesh.scenery_vertices, navmesh.scenery_triangles)
		entries.append(entry.call("scenery", ".scenery.obj", scenery))
	return entries + PackedStringArray(["walkable: true", "bake_radius: %s" % _text(navmesh.bake_radius)])


# With the nodes' links, and their obstacles as closed gates.
func _features() -> PackedStringArray:
	var links := PackedStringArray()
	var gates := PackedStringArray()
	for node: Node in _level.features.get_nodes():
		var feature := _level.features.describe(node)
		if feature.has("link"):
			if feature.link.call.is_empty():
				feature.link.erase("call")
			links.append("- " + _text(feature.link))
		elif not feature.is_empty():
			var gate := {"polygon": _level.features.corners_of(feature), "open": false, "stops_eyes": false}
			gates.append("%s: %s" % [_text("%s %d" % [node.name, gates.size() + 1]), _text(gate)])
	return _section("links", links) + _section("gates", gates)


func _areas(navmesh: Dictionary) -> PackedStringArray:
	var lines := PackedStringArray()
	for area: String in navmesh.get("areas", {}):
		var outlines := FloorFiles.to_outlines(navmesh.areas[area].floor, navmesh)
		lines.append("%s: %s" % [_text(area), _text({"cost": navmesh.areas[area].cost, "polygon": outlines})])
	return _section("areas", lines)


func _marks() -> PackedStringArray:
	var lines := PackedStringArray()
	var places := _level.find_places()
	for mark: String in places:
		var fields := {"at": places[mark][0], "radius": _world.scene.find("marks", mark).radius}
		if places[mark].size() > 1:
			fields.points = places[mark]
		lines.append("%s: %s" % [_text(mark), _text(fields)])
	return lines


# Each is named after its parent, as `night_guard` is after NightGuard, unless that name is taken.
func _actors() -> PackedStringArray:
	var lines := PackedStringArray()
	var scene := _world.scene
	var taken := scene.get_names("actors") + scene.get_names("marks")
	for actor: SkulkActor in _world.get_tree().get_nodes_in_group(SkulkActor.GROUP):
		if actor._find_world() != _world or actor._get_body() == null or actor.actor_name in scene.get_names("actors"):
			continue
		var fields := {"kind": actor.kind, "at": actor._get_feet(_axes), "facing": actor._get_facing(), "vars": {}}
		for variable: StringName in actor.vars:
			if typeof(actor.vars[variable]) not in [TYPE_NIL, TYPE_OBJECT]:
				fields.vars[variable] = _axes.value_to_level(actor.vars[variable])
		if fields.vars.is_empty():
			fields.erase("vars")
		var own_name := actor.get_parent().name.to_snake_case()
		if own_name.is_valid_ascii_identifier() and own_name not in taken:
			taken.append(own_name)
			fields = {"name": own_name}.merged(fields)
		lines.append("- " + _text(fields))
	return lines


func _section(key: String, items: PackedStringArray) -> PackedStringArray:
	return [] if items.is_empty() else [key + ":\n" + "\n".join(items).indent("  ")]


# In YAML's flow style.
func _text(value: Variant) -> String:
	match typeof(value):
		TYPE_FLOAT:
			return String.num(snappedf(value, 0.0001) + 0.0, 4).trim_suffix(".0")
		TYPE_VECTOR3:
			return _text([value.x, value.y, value.z] if _axes.is_3d else [value.x, value.y])
		TYPE_ARRAY, TYPE_PACKED_VECTOR3_ARRAY:
			return "[%s]" % ", ".join(Array(value).map(_text))
		TYPE_DICTIONARY:
			return "{%s}" % ", ".join(value.keys().map(func(key: String) -> String: return key + ": " + _text(value[key])))
	return JSON.stringify(value)


static func _relative(path: String, from_file: String) -> String:
	var to := ProjectSettings.globalize_path(path).split("/")
	var from := ProjectSettings.globalize_path(from_file).get_base_dir().split("/")
	var shared := 0
	while shared < mini(from.size(), to.size()) and from[shared] == to[shared]:
		shared += 1
	# Two drives of Windows share nothing.
	return "../".repeat(from.size() - shared if shared > 0 else 0) + "/".join(to.slice(shared))
