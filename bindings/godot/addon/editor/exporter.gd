@tool
extends EditorExportPlugin
# Keeps the editor's scripts out of a game, and refuses to pass a scene file with errors in silence.

const Cook := preload("cook.gd")


func _get_name() -> String:
	# Plugins run in the order of their names, and that of GDScript takes the scripts.
	return "AddonSkulk"


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path.begins_with((get_script() as Script).resource_path.get_base_dir() + "/"):
		skip()
	elif path.ends_with("." + Cook.ENDING):
		var fault := (load(path) as SkulkScene).get_fault()
		if not fault.is_empty():
			get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "skulk", fault)
