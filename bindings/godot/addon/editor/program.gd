@tool
extends Node
# Runs skulk's command line beside the editor, and passes on what it prints.

signal printed(line: String)

const SETTING := "skulk/program"

var _process_info: Dictionary = {}
var _unfinished := PackedByteArray()


func _ready() -> void:
	set_process(false)


func _exit_tree() -> void:
	stop()


func _process(_delta: float) -> void:
	var has_ended := not OS.is_process_running(_process_info.pid)
	for pipe: FileAccess in [_process_info.stdio, _process_info.stderr]:
		_unfinished.append_array(pipe.get_buffer(pipe.get_length()))
	var whole := _unfinished.slice(0, _unfinished.rfind(10) + 1)
	_unfinished = _unfinished.slice(whole.size())
	if has_ended:
		_process_info = {}
		set_process(false)
	for line: String in whole.get_string_from_utf8().split("\n", false):
		printed.emit(line.strip_edges(false))


# Ends an earlier run first. Returns an empty string, or why it cannot start.
func start(arguments: PackedStringArray) -> String:
	stop()
	var command := _find_command()
	if command.is_empty():
		return "skulk's command line is not on the PATH. Give its place as `%s` in the Editor Settings." % SETTING
	_process_info = OS.execute_with_pipe(command[0], command.slice(1) + arguments, false)
	set_process(not _process_info.is_empty())
	return "%s cannot be started." % command[-1] if _process_info.is_empty() else ""


func stop() -> void:
	if not _process_info.is_empty() and OS.is_process_running(_process_info.pid):
		OS.kill(_process_info.pid)
	_process_info = {}
	set_process(false)


# That of the setting, else the add-on's own, else one on the PATH.
func _find_command() -> PackedStringArray:
	var chosen: String = EditorInterface.get_editor_settings().get_setting(SETTING)
	if not chosen.is_empty():
		return [chosen]
	var is_windows := OS.has_feature("windows")
	var file := "skulk.exe" if is_windows else "skulk"
	var addon := (get_script() as Script).resource_path.get_base_dir().get_base_dir()
	var own := ProjectSettings.globalize_path(addon.path_join("bin/%s/editor" % OS.get_name().to_lower()))
	if not is_windows and FileAccess.file_exists(own.path_join(file)):
		# Godot's installer of add-ons does not keep the permission to execute.
		FileAccess.set_unix_permissions(own.path_join(file), FileAccess.get_unix_permissions(own.path_join(file)) | 64)
		return ["env", "LD_LIBRARY_PATH=" + own, own.path_join(file)]
	for folder: String in PackedStringArray([own]) + OS.get_environment("PATH").split(";" if is_windows else ":"):
		if FileAccess.file_exists(folder.path_join(file)):
			return [folder.path_join(file)]
	return []
