@tool
extends EditorPlugin
# Puts the parts of the add-on into the editor, and connects them.

const Debugger := preload("debugger.gd")
const Exporter := preload("exporter.gd")
const Importer := preload("importer.gd")
const Program := preload("program.gd")
const SceneFiles := preload("scene_files.gd")
const ScenePanel := preload("panel.gd")

const _LEVELS := "res://skulk_levels"

var panel: ScenePanel
var studio: Program
# Gets the studio's address.
var browser: Callable = OS.shell_open

var _dock: EditorDock
var _scene_files: SceneFiles
var _importer := Importer.new()
var _exporter := Exporter.new()
var _debugger := Debugger.new()


func _enter_tree() -> void:
	var settings := EditorInterface.get_editor_settings()
	if not settings.has_setting(Program.SETTING):
		settings.set_setting(Program.SETTING, "")
	settings.add_property_info({"name": Program.SETTING, "type": TYPE_STRING, "hint": PROPERTY_HINT_GLOBAL_FILE})
	add_import_plugin(_importer)
	add_export_plugin(_exporter)
	add_debugger_plugin(_debugger)
	_debugger.inspecting.connect(_on_inspecting)

	_scene_files = SceneFiles.new()
	_scene_files.imported.connect(_debugger.reload)
	add_child(_scene_files)
	studio = Program.new()
	studio.printed.connect(_on_studio_printed)
	add_child(studio)

	panel = ScenePanel.new(_scene_files)
	panel.studio_pressed.connect(_open_studio)
	panel.write_level_pressed.connect(_write_level)
	_dock = EditorDock.new()
	_dock.title = "Skulk"
	_dock.default_slot = EditorDock.DOCK_SLOT_BOTTOM
	_dock.available_layouts = EditorDock.DOCK_LAYOUT_ALL
	_dock.add_child(panel)
	add_dock(_dock)


func _exit_tree() -> void:
	remove_dock(_dock)
	_dock.queue_free()
	_scene_files.queue_free()
	studio.queue_free()
	_debugger.inspecting.disconnect(_on_inspecting)
	remove_debugger_plugin(_debugger)
	remove_export_plugin(_exporter)
	remove_import_plugin(_importer)


func _handles(object: Object) -> bool:
	return object is SkulkScene


func _edit(object: Object) -> void:
	var scene := object as SkulkScene
	if scene != null and not scene.files.is_empty():
		panel.open(scene.files.keys()[0])
		_dock.make_visible()


func _save_external_data() -> void:
	panel.save()


func _get_unsaved_status(for_scene: String) -> String:
	return "Save the file in the Skulk panel?" if for_scene.is_empty() and panel.has_unsaved_text() else ""


# A game must not start with a pack that is older than its file.
func _build() -> bool:
	panel.save()
	_scene_files.import_changed()
	return true


func _get_studio_folder() -> String:
	return ProjectSettings.globalize_path(EditorInterface.get_editor_paths().get_project_settings_dir().path_join("skulk"))


func _open_studio() -> void:
	_debugger.inspect(_get_studio_folder())


func _on_inspecting(scene_path: String, fault: String) -> void:
	if fault.is_empty():
		var arguments: PackedStringArray = ["studio", "--attach", _get_studio_folder(), "--no-open"]
		if FileAccess.file_exists(scene_path):
			arguments.append(ProjectSettings.globalize_path(scene_path))
		fault = studio.start(arguments)
	_complain(fault)


func _on_studio_printed(line: String) -> void:
	print("skulk: ", line)
	var address := RegEx.create_from_string(r"http://(127\.0\.0\.1|localhost)\S*").search(line)
	if address != null:
		browser.call(address.get_string())


func _write_level() -> void:
	var root := EditorInterface.get_edited_scene_root()
	var worlds := get_tree().get_nodes_in_group(SkulkWorld.GROUP)
	if root == null or worlds.is_empty():
		_complain("Open a scene that has a SkulkWorld2D or a SkulkWorld3D.")
		return
	# Godot would import the floor's files as meshes.
	DirAccess.make_dir_absolute(_LEVELS)
	FileAccess.open(_LEVELS.path_join(".gdignore"), FileAccess.WRITE)
	var stem := root.name.to_snake_case() if root.scene_file_path.is_empty() else root.scene_file_path.get_file().get_basename()
	var path := _LEVELS.path_join(stem + ".yaml")
	var fault := (worlds[0] as SkulkWorld).write_level(path)
	_complain(fault)
	if fault.is_empty():
		EditorInterface.get_editor_toaster().push_toast("Wrote %s." % path)


func _complain(fault: String) -> void:
	if not fault.is_empty():
		EditorInterface.get_editor_toaster().push_toast(fault, EditorToaster.SEVERITY_ERROR)
		printerr("skulk: ", fault)
