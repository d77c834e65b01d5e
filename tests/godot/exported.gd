extends Node
# An autoload of the exported demo. It plays the main scene until a guard hits the thief.


func _ready() -> void:
	await get_tree().process_frame
	var is_bare := OS.has_feature("template") and not ClassDB.class_exists(&"SkulkAuthor")
	is_bare = is_bare and not FileAccess.file_exists("res://vault/vault.skulk.yaml")
	is_bare = is_bare and not ResourceLoader.exists("res://addons/skulk/editor/plugin.gd")
	print("ok      " if is_bare else "ERROR   ", "export: it holds neither the author library, the text nor the plugin")
	var thief: Node2D = get_tree().current_scene.get_node("Thief")
	thief.position = get_tree().current_scene.get_node("Sentry").position + Vector2(-64, 0)
	get_tree().create_timer(20).timeout.connect(get_tree().quit.bind(1))
	await thief.get_node("Actor").hurt
	print("ok      export: a guard hits the thief")
	get_tree().quit()
