@tool
extends "case.gd"


func open(demo: String, selected: String, screen: String) -> void:
	EditorInterface.open_scene_from_path("res://%s/%s.tscn" % [demo, demo])
	await frames(20)
	plugin()._edit(load("res://%s/%s.skulk.yaml" % [demo, demo]))
	EditorInterface.set_main_screen_editor(screen)
	EditorInterface.edit_node(EditorInterface.get_edited_scene_root().get_node(selected))
	await frames(20)


func take(picture: String) -> void:
	await get_tree().create_timer(2).timeout
	await get_tree().process_frame
	var path := OS.get_environment("SKULK_PICTURES").path_join("editor-%s.png" % picture)
	same(get_tree().root.get_texture().get_image().save_png(path), OK)


func test_the_editor_is_pictured() -> void:
	await open("vault", "Sentry/Actor", "2D")
	var view := EditorInterface.get_base_control().find_children("*", "CanvasItemEditor", true, false)[0]
	view.find_children("*", "EditorZoomWidget", true, false)[0].emit_signal(&"zoom_changed", 0.65)
	await frames(5)
	view.call(&"center_at", Vector2(520, 275))
	plugin().panel.text.scroll_vertical = 6
	await take("vault")
	await open("yard", "World", "3D")
	EditorInterface.get_editor_viewport_3d().get_camera_3d().look_at_from_position(Vector3(0, 13, 12), Vector3.ZERO)
	await take("yard")
	write("res://yard/yard.skulk.yaml", FileAccess.get_file_as_string("res://yard/yard.skulk.yaml").replace("push:", "psuh:"))
	await eventually(func() -> bool: return plugin().panel.mistakes.item_count > 0, "the mistake is listed")
	plugin().panel.go_to_mistake(0)
	await take("mistake")
	printed("psuh")
