@tool
extends "../game/checks.gd"
# Does in the editor what a user would.

const Plugin := preload("res://addons/skulk/editor/plugin.gd")


func tear_down() -> void:
	await super()
	# Xvfb has no window manager.
	_errors.take("Unhandled XServer error")


func plugin() -> Plugin:
	var found := get_tree().root.find_children("*", "EditorPlugin", true, false)
	return found.filter(func(each: Node) -> bool: return each is Plugin)[0]


# The editor's frames are not of a fixed length.
func eventually(condition: Callable, what: String) -> void:
	var deadline := Time.get_ticks_msec() + 30000
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await get_tree().create_timer(0.1).timeout
	# Godot crashes if a timer's handler opens a progress dialog, as saving does.
	await get_tree().process_frame
	check(condition.call(), "it did not happen: " + what)


func write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func imported(path: String) -> SkulkScene:
	await eventually(func() -> bool: return plugin()._scene_files.scenes.has(path), path + " is imported")
	return load(path)


# Of a class of Godot's, or one with a `class_name`.
func node_of(type: String) -> Node:
	for global: Dictionary in ProjectSettings.get_global_class_list():
		if global.class == type:
			return (load(global.path) as GDScript).new()
	return ClassDB.instantiate(type)


func add(node: Node, parent: Node, node_name: String) -> Variant:
	node.name = node_name
	parent.add_child(node)
	node.owner = EditorInterface.get_edited_scene_root()
	return node


func new_scene(root: Node, path: String) -> Node:
	root.name = "Level"
	var packed := PackedScene.new()
	packed.pack(root)
	root.free()
	ResourceSaver.save(packed, path)
	EditorInterface.open_scene_from_path(path)
	await frames(3)
	return EditorInterface.get_edited_scene_root()


func hint_of(object: Object, property: String) -> Array:
	var found: Dictionary = object.get_property_list().filter(func(each: Dictionary) -> bool: return each.name == property)[0]
	return [found.hint, found.hint_string]
