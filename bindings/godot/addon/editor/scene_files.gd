@tool
extends Node
# Knows the project's scene files, and imports one again when it, or a file that it reads, is saved. Godot itself looks
# only when its window gets the focus, and knows nothing of includes.

signal imported(scene: SkulkScene)
signal listed

const Cook := preload("cook.gd")
const Preview := preload("../internal/preview.gd")

var scenes: Dictionary[String, SkulkScene] = {}

# The time and size that each file had when its sum was last taken, and that sum.
var _sums: Dictionary[String, Array] = {}
var _is_importing := false


func _enter_tree() -> void:
	var file_system := EditorInterface.get_resource_filesystem()
	file_system.filesystem_changed.connect(_list)
	file_system.resources_reimporting.connect(_on_reimporting)
	file_system.resources_reimported.connect(_on_reimported)
	var timer := Timer.new()
	timer.wait_time = 0.5
	timer.autostart = true
	timer.timeout.connect(import_changed)
	add_child(timer)
	_list.call_deferred()


func _exit_tree() -> void:
	Engine.remove_meta(Preview.PROJECT_SCENES)


func import_changed() -> void:
	var file_system := EditorInterface.get_resource_filesystem()
	if _is_importing or file_system.is_scanning():
		return
	var stale := scenes.keys().filter(func(path: String) -> bool: return FileAccess.file_exists(path) and _is_stale(path))
	if not stale.is_empty():
		file_system.reimport_files(stale)


func _is_stale(path: String) -> bool:
	var files := scenes[path].files
	return files.keys().any(func(file: String) -> bool: return _sum_of(file) != files[file])


func _sum_of(path: String) -> String:
	if not FileAccess.file_exists(path):
		return ""
	var time := FileAccess.get_modified_time(path)
	# Times are whole seconds, so a file that was just saved may be saved again under the same one.
	var stamp := [time, FileAccess.get_size(path), Time.get_unix_time_from_system() - time > 2]
	if not stamp[2] or _sums.get(path, [[]])[0] != stamp:
		_sums[path] = [stamp, Cook.sum_of(path)]
	return _sums[path][1]


func _list() -> void:
	var paths := _find_in(EditorInterface.get_resource_filesystem().get_filesystem())
	if _is_importing or paths == PackedStringArray(scenes.keys()):
		return
	scenes.clear()
	for path: String in paths:
		var scene := load(path) as SkulkScene
		if scene != null:
			scenes[path] = scene
	Engine.set_meta(Preview.PROJECT_SCENES, PackedStringArray(scenes.keys()))
	get_tree().call_group(SkulkActor.GROUP, &"_refresh_in_editor")
	listed.emit()


func _find_in(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var paths := PackedStringArray()
	if folder == null:
		return paths
	for index: int in folder.get_file_count():
		var path := folder.get_file_path(index)
		if path.ends_with("." + Cook.ENDING) and FileAccess.file_exists(path + ".import"):
			paths.append(path)
	for index: int in folder.get_subdir_count():
		paths.append_array(_find_in(folder.get_subdir(index)))
	return paths


func _on_reimporting(_paths: PackedStringArray) -> void:
	_is_importing = true


func _on_reimported(paths: PackedStringArray) -> void:
	_is_importing = false
	_list()
	for path: String in paths:
		if scenes.has(path):
			var fresh := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE) as SkulkScene
			scenes[path].files = fresh.files
			scenes[path].diagnostics = fresh.diagnostics
			scenes[path].data = fresh.data
			imported.emit(scenes[path])
