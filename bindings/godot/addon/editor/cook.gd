@tool
extends RefCounted
# Compiles a scene file of the project. It is also the author library's file provider.

const ENDING := "skulk.yaml"

var _files: Dictionary[String, String] = {}


static func cook(path: String) -> SkulkScene:
	var provider := new()
	var scene := SkulkScene.new()
	var loaded := SkulkAuthor.load_scene_from(provider, path.trim_prefix("res://"))
	scene.diagnostics = _parse(loaded.get("warnings", SkulkLibrary.error_message()), path, loaded.is_empty())
	scene.files = provider._files
	if not loaded.is_empty():
		scene.data = loaded.pack.save()
	return scene


# Empty for a file that is not there.
static func sum_of(path: String) -> String:
	return FileAccess.get_md5(path) if FileAccess.file_exists(path) else ""


static func _parse(report: String, path: String, has_failed: bool) -> Array[Dictionary]:
	var diagnostics: Array[Dictionary] = []
	var pattern := RegEx.create_from_string(r"(?m)^(\S.*?)(?::(\d+):(\d+))?: (error|warning): (.*)$")
	for found: RegExMatch in pattern.search_all(report):
		diagnostics.append({
			"is_error": found.get_string(4) == "error",
			"file": _in_project(found.get_string(1)),
			"line": found.get_string(2).to_int(),
			"column": found.get_string(3).to_int(),
			"message": found.get_string(5),
		})
	if has_failed and diagnostics.is_empty():
		diagnostics.append({"is_error": true, "file": path, "line": 0, "column": 0, "message": report})
	return diagnostics


static func _in_project(path: String) -> String:
	return path if path.is_absolute_path() else "res://" + path


func read(path: String) -> Variant:
	var file := FileAccess.open(_in_project(path), FileAccess.READ)
	if file == null:
		return error_string(FileAccess.get_open_error())
	_files[_in_project(path)] = sum_of(_in_project(path))
	return file.get_buffer(file.get_length())


func type_of(path: String) -> SkulkLibrary.PathType:
	if FileAccess.file_exists(_in_project(path)):
		return SkulkLibrary.PATH_FILE
	if DirAccess.dir_exists_absolute(_in_project(path)):
		return SkulkLibrary.PATH_OTHER
	# The scene is to be cooked again if it appears.
	_files[_in_project(path)] = ""
	return SkulkLibrary.PATH_MISSING


func list(folder: String) -> PackedStringArray:
	var opened := DirAccess.open(_in_project(folder))
	return opened.get_files() + opened.get_directories() if opened != null else PackedStringArray()
