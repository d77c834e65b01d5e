@tool
extends VBoxContainer
# The panel at the bottom of the editor: the text of a scene file, and its mistakes.

signal studio_pressed
signal write_level_pressed

const SceneFiles := preload("scene_files.gd")

const _STARTER := "../starter.skulk.yaml"

var picker := OptionButton.new()
var text := CodeEdit.new()
var mistakes := ItemList.new()
var buttons: Dictionary[String, Button] = {}

var _scene_files: SceneFiles
var _new_dialog := EditorFileDialog.new()
var _path := ""
# The file's text as it was when it was last read or written.
var _stored := ""


func _init(scene_files: SceneFiles = null) -> void:
	custom_minimum_size.y = 280 * EditorInterface.get_editor_scale()
	var bar := HBoxContainer.new()
	add_child(bar)
	picker.size_flags_horizontal = SIZE_EXPAND_FILL
	picker.fit_to_longest_item = false
	picker.item_selected.connect(func(index: int) -> void: open(picker.get_item_text(index)))
	bar.add_child(picker)
	_add_button(bar, "New", "Make a scene file with a player and a guard.", _new_dialog.popup_file_dialog)
	_add_button(bar, "Save", "Save the file. A running game reloads it.", save)
	_add_button(bar, "Studio", "Watch, rewind and question the running game in the browser.", studio_pressed.emit)
	_add_button(bar, "Write Level", "Write the open level out, for `skulk test` and `playtest`.", write_level_pressed.emit)

	var split := VSplitContainer.new()
	split.size_flags_vertical = SIZE_EXPAND_FILL
	add_child(split)
	text.size_flags_vertical = SIZE_EXPAND_FILL
	text.gutters_draw_line_numbers = true
	text.indent_use_spaces = true
	text.indent_size = 2
	text.editable = false
	text.placeholder_text = "Press New to make a scene file."
	split.add_child(text)
	mistakes.custom_minimum_size.y = 64 * EditorInterface.get_editor_scale()
	mistakes.item_selected.connect(go_to_mistake)
	split.add_child(mistakes)

	_new_dialog.file_mode = EditorFileDialog.FILE_MODE_SAVE_FILE
	_new_dialog.title = "New Skulk Scene"
	_new_dialog.current_file = "enemies.skulk.yaml"
	_new_dialog.file_selected.connect(create)
	add_child(_new_dialog)
	_scene_files = scene_files
	if scene_files != null:
		scene_files.listed.connect(_refresh)
		scene_files.imported.connect(_refresh.unbind(1))


func _ready() -> void:
	var settings := EditorInterface.get_editor_settings()
	var color := func(of: String) -> Color: return settings.get_setting("text_editor/theme/highlighting/%s_color" % of)
	var highlighter := CodeHighlighter.new()
	highlighter.number_color = color.call("number")
	highlighter.symbol_color = color.call("symbol")
	highlighter.function_color = color.call("function")
	highlighter.member_variable_color = color.call("member_variable")
	highlighter.add_color_region("#", "", color.call("comment"), true)
	highlighter.add_color_region("\"", "\"", color.call("string"))
	text.syntax_highlighter = highlighter
	text.add_theme_font_override(&"font", EditorInterface.get_editor_theme().get_font(&"source", &"EditorFonts"))


# Shows a file, after saving the one that was shown.
func open(path: String) -> void:
	if path == _path:
		return
	save()
	_path = path
	_stored = FileAccess.get_file_as_string(path)
	text.text = _stored
	text.editable = true
	text.clear_undo_history()
	_refresh()


func has_unsaved_text() -> bool:
	return not _path.is_empty() and text.text != _stored.replace("\r", "")


func save() -> void:
	if has_unsaved_text() and _write(_path, text.text):
		_stored = text.text


func create(path: String) -> void:
	var ending := "." + SceneFiles.Cook.ENDING
	var whole := path if path.ends_with(ending) else path.trim_suffix(".yaml") + ending
	var starter := (get_script() as Script).resource_path.get_base_dir().path_join(_STARTER)
	if whole != path and FileAccess.file_exists(whole):
		push_error("%s is already there." % whole)
	elif _write(whole, FileAccess.get_file_as_string(starter)):
		open(whole)
		EditorInterface.get_resource_filesystem().scan()


func go_to_mistake(index: int) -> void:
	var diagnostic: Dictionary = mistakes.get_item_metadata(index)
	if FileAccess.file_exists(diagnostic.file):
		open(diagnostic.file)
		text.set_caret_line(maxi(diagnostic.line - 1, 0))
		text.set_caret_column(maxi(diagnostic.column - 1, 0))
		text.center_viewport_to_caret()
		text.grab_focus()


func _add_button(bar: Container, title: String, tooltip: String, action: Callable) -> void:
	var button := Button.new()
	button.text = title
	button.tooltip_text = tooltip
	button.pressed.connect(action)
	buttons[title] = button
	bar.add_child(button)


func _write(path: String, content: String) -> bool:
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file != null and file.store_string(content):
		return true
	push_error("%s cannot be written: %s." % [path, error_string(FileAccess.get_open_error())])
	return false


func _refresh() -> void:
	var paths := PackedStringArray()
	for scene: SkulkScene in _scene_files.scenes.values():
		for file: String in scene.files:
			if file.get_extension() in ["yaml", "yml"] and file not in paths and FileAccess.file_exists(file):
				paths.append(file)
	var own := Array(paths).filter(func(path: String) -> bool: return not path.begins_with("res://addons/"))
	if _path.is_empty() and not own.is_empty():
		open(own[0])
		return
	picker.clear()
	for path: String in paths:
		picker.add_item(path)
	picker.select(paths.find(_path))
	if FileAccess.file_exists(_path) and not has_unsaved_text() and FileAccess.get_file_as_string(_path) != _stored:
		_stored = FileAccess.get_file_as_string(_path)
		text.text = _stored
	_list_mistakes()


func _list_mistakes() -> void:
	mistakes.clear()
	for line: int in text.get_line_count():
		text.set_line_background_color(line, Color.TRANSPARENT)
	for scene: SkulkScene in _scene_files.scenes.values():
		for diagnostic: Dictionary in scene.diagnostics:
			var severity := "Error" if diagnostic.is_error else "Warning"
			var icon := EditorInterface.get_editor_theme().get_icon("Status" + severity, &"EditorIcons")
			var index := mistakes.add_item("%s:%d: %s" % [diagnostic.file.get_file(), diagnostic.line, diagnostic.message], icon)
			mistakes.set_item_metadata(index, diagnostic)
			if diagnostic.file == _path and diagnostic.line in range(1, text.get_line_count() + 1):
				var color := EditorInterface.get_editor_theme().get_color(severity.to_lower() + "_color", &"Editor")
				text.set_line_background_color(diagnostic.line - 1, Color(color, 0.2))
	mistakes.visible = mistakes.item_count > 0
