@tool
extends EditorPlugin


func _ready() -> void:
	var case_name := OS.get_environment("SKULK_EDITOR_CASE")
	if case_name.is_empty():
		return
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().create_timer(2).timeout
	var case: Node = (load("res://editor/%s.gd" % case_name) as GDScript).new()
	case.name = case_name
	add_child(case)
	var failed: int = await case.call(&"run")
	EditorInterface.stop_playing_scene()
	get_tree().quit(mini(failed, 1))
