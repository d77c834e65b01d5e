extends SceneTree
# Pictures of the two demos, a few seconds after the player has shown itself.


func _initialize() -> void:
	await _take("vault", "Thief", Vector2(540, 400), 40)
	await _take("yard", "Hero", Vector3(0, 0, 7), 140)
	quit()


func _take(demo: String, player: String, position: Variant, frames: int) -> void:
	change_scene_to_file("res://%s/%s.tscn" % [demo, demo])
	await scene_changed
	RenderingServer.render_loop_enabled = false
	await create_timer(2).timeout
	var body := current_scene.get_node(player)
	body.set(&"position", position)
	body.get(&"world").make_noise(position, 10 if demo == "yard" else 0, body.get_node("Actor"))
	for frame: int in frames:
		await physics_frame
	RenderingServer.render_loop_enabled = true
	for frame: int in 3:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(OS.get_environment("SKULK_PICTURES").path_join(demo + ".png"))
