@tool
extends EditorImportPlugin
# Makes a SkulkScene of each scene file. One with errors is imported too, so that what refers to it stays whole.

const Cook := preload("cook.gd")


func _get_importer_name() -> String:
	return "skulk.scene"


func _get_visible_name() -> String:
	return "Skulk Scene"


func _get_recognized_extensions() -> PackedStringArray:
	return [Cook.ENDING]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _import(source: String, save_path: String, _options: Dictionary, _variants: Array[String], _made: Array[String]) -> Error:
	var scene := Cook.cook(source)
	for diagnostic: Dictionary in scene.diagnostics:
		var text := "{file}:{line}:{column}: {message}".format(diagnostic)
		if diagnostic.is_error:
			push_error(text)
		else:
			push_warning(text)
	return ResourceSaver.save(scene, save_path + ".res", ResourceSaver.FLAG_COMPRESS)
