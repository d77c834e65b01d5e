extends RefCounted
# The game's end of the messages of editor/debugger.gd.


static func listen() -> void:
	if EngineDebugger.is_active() and not EngineDebugger.has_capture(&"skulk"):
		EngineDebugger.register_message_capture(&"skulk", _receive)


static func _receive(message: String, data: Array) -> bool:
	match message:
		"reload":
			var scene := ResourceLoader.get_cached_ref(data[0]) as SkulkScene
			if scene != null:
				scene.data = data[1]
		"inspect":
			EngineDebugger.send_message("skulk:inspecting", _inspect(data[0]))
		_:
			return false
	return true


# Gives the path of the scene file that is now watched, and an error.
static func _inspect(folder: String) -> Array:
	for world: SkulkWorld in (Engine.get_main_loop() as SceneTree).get_nodes_in_group(SkulkWorld.GROUP):
		if world.is_running():
			world.simulation.inspect(folder)
			return [world.scene.resource_path, SkulkLibrary.error_message()]
	return ["", "The game has no running SkulkWorld."]
