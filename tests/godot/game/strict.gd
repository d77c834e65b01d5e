extends SceneTree
# Writes an override.cfg in which each warning of GDScript that is on by default is an error, in the add-on too, and so
# is a declaration without a type.

const PREFIX := "debug/gdscript/warnings/"


func _initialize() -> void:
	var settings := ConfigFile.new()
	for property: Dictionary in ProjectSettings.get_property_list():
		var key: String = property.name
		if key.begins_with(PREFIX) and property.type == TYPE_INT:
			if ProjectSettings.get_setting(key) == 1 or key == PREFIX + "untyped_declaration":
				settings.set_value("debug", key.trim_prefix("debug/"), 2)
	settings.set_value("debug", "gdscript/warnings/directory_rules", {"res://addons": 1})
	quit(settings.save("res://override.cfg"))
