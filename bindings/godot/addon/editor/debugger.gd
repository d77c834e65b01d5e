@tool
extends EditorDebuggerPlugin
# The editor's end of the messages of internal/editor_link.gd.

signal inspecting(scene_path: String, fault: String)

const _SECONDS_TO_ANSWER := 5.0

var _answers := 0


func _has_capture(prefix: String) -> bool:
	return prefix == "skulk"


func _capture(message: String, data: Array, _session: int) -> bool:
	if message == "skulk:inspecting":
		_answers += 1
		inspecting.emit(data[0], data[1])
	return message == "skulk:inspecting"


# A game goes on as it was if the scene has errors.
func reload(scene: SkulkScene) -> void:
	if not scene.data.is_empty():
		for game: EditorDebuggerSession in _get_games():
			game.send_message("skulk:reload", [scene.resource_path, scene.data])


# The answer comes as `inspecting`.
func inspect(folder: String) -> void:
	var games := _get_games()
	if games.is_empty():
		inspecting.emit("", "Run the game first. The studio shows its world.")
		return
	games[0].send_message("skulk:inspect", [folder])
	EditorInterface.get_base_control().get_tree().create_timer(_SECONDS_TO_ANSWER).timeout.connect(_give_up.bind(_answers))


func _give_up(answers_before: int) -> void:
	if _answers == answers_before:
		inspecting.emit("", "The game does not answer. Has it a SkulkWorld?")


func _get_games() -> Array:
	return get_sessions().filter(func(session: EditorDebuggerSession) -> bool: return session.is_active())
