@tool
extends "case.gd"
# Follows docs/godot.md from its second step, with the nodes, scripts and commands that the page itself gives.

var _page := FileAccess.get_file_as_string(OS.get_environment("SKULK_GUIDE"))


func blocks(language: String) -> Array[String]:
	var found: Array[String] = []
	for each: RegExMatch in RegEx.create_from_string(r"(?ms)^( *)```%s\n(.*?)^ *```" % language).search_all(_page):
		found.append(("\n" + each.get_string(2)).replace("\n" + each.get_string(1), "\n").substr(1))
	return found


func game_has_printed(text: String) -> bool:
	return text in FileAccess.get_file_as_string("res://game.log")


func build_tree(listing: String) -> Node:
	var lines := listing.split("\n", false)
	var parents: Array[Node] = [await new_scene(Node2D.new(), "res://level.tscn")]
	for line: String in lines.slice(1):
		var words := line.split(" ", false)
		parents.resize((line.length() - line.strip_edges(true, false).length()) >> 1)
		parents.append(add(node_of(words[1]), parents[-1], words[0]))
		for setting: RegExMatch in RegEx.create_from_string(r"(\w+) = (\w+\(.*?\)|[^,]+)").search_all(line):
			var value := setting.get_string(2)
			parents[-1].set(setting.get_string(1), load(value) if value.begins_with("res://") else str_to_var(value))
	return parents[0]


# Prints the guard's top speed, which the editor cannot see, and sends it back for another run after each hit.
func add_speedometer(guard: Node) -> void:
	write("res://speedometer.gd", """extends Node
var fastest := 0
func _physics_process(_delta: float) -> void:
	var actor: SkulkActor = $"../Actor"
	if actor.is_in_world() and roundi(actor.get_info().pose.speed) > fastest:
		fastest = roundi(actor.get_info().pose.speed)
		print("speed ", fastest)
func _ready() -> void:
	$"../Actor".hit.connect(get_parent().set_position.bind(Vector2(350, 300)).unbind(3))
""")
	(add(Node.new(), guard, "Speedometer") as Node).set_script(load("res://speedometer.gd"))


func test_the_steps_give_a_guard_that_chases_reloads_and_is_watched() -> void:
	var panel := plugin().panel
	panel.create("res://enemies.skulk.yaml")
	await imported("res://enemies.skulk.yaml")
	write("res://player.gd", blocks("gdscript")[0])
	var level := await build_tree(blocks("text")[0])
	var region: NavigationRegion2D = level.get_node("Floor")
	region.navigation_polygon = NavigationPolygon.new()
	region.navigation_polygon.add_outline([Vector2(0, 0), Vector2(1152, 0), Vector2(1152, 648), Vector2(0, 648)])
	region.bake_navigation_polygon(false)
	for path: String in ["World", "Player/Actor", "Guard/Actor"]:
		same(level.get_node(path).call(&"_get_configuration_warnings"), PackedStringArray())
	add_speedometer(level.get_node("Guard"))

	EditorInterface.get_editor_settings().set_setting("run/window_placement/game_embed_mode", -1)
	ProjectSettings.set_setting("editor/run/main_run_args", "--headless --log-file game.log")
	EditorInterface.save_scene()
	await frames(10)
	EditorInterface.play_current_scene()
	await eventually(game_has_printed.bind("Guard hits for 10"), "the guard hits")
	check(game_has_printed("speed 4") and not game_has_printed("speed 5"))
	panel.text.text = panel.text.text.replace("speed: 4", "speed: 6")
	panel.buttons["Save"].pressed.emit()
	await eventually(game_has_printed.bind("speed 6"), "the game reloads")

	var addresses: Array[String] = []
	plugin().browser = func(address: String) -> void: addresses.append(address)
	panel.buttons["Studio"].pressed.emit()
	await eventually(func() -> bool: return not addresses.is_empty(), "the studio starts")
	check(FileAccess.file_exists(plugin()._get_studio_folder().path_join("live.rec")))
	var request: HTTPRequest = HTTPRequest.new()
	add_child(request)
	request.request(addresses[0])
	same((await request.request_completed)[1], HTTPClient.RESPONSE_OK)
	check(not game_has_printed("ERROR") and not game_has_printed("WARNING"), FileAccess.get_file_as_string("res://game.log"))
	EditorInterface.stop_playing_scene()
	plugin().studio.stop()


func test_the_written_level_passes_the_pages_commands() -> void:
	plugin().panel.buttons["Write Level"].pressed.emit()
	write("res://level_tests.yaml", blocks("yml")[0])
	for command: String in blocks("sh")[0].split("\n", false):
		var output := []
		var status := OS.execute(OS.get_environment("SKULK_PROGRAM"), command.split(" ").slice(1), output, true)
		check(status == 0, "".join(output))


func test_the_action_is_finished_after_its_await() -> void:
	write("res://crier.skulk.yaml", blocks("yaml")[0])
	write("res://crier.gd", blocks("gdscript")[1])
	EditorInterface.get_resource_filesystem().scan()
	var level := EditorInterface.get_edited_scene_root()
	level.get_node("World").set(&"scene", await imported("res://crier.skulk.yaml"))
	level.get_node("Player").free()
	level.get_node("Guard/Speedometer").free()
	level.get_node("Guard/Actor").set(&"kind", &"crier")
	level.get_node("Guard").set_script(load("res://crier.gd"))
	EditorInterface.save_scene()
	var output := []
	OS.execute(OS.get_environment("GODOT"), ["--headless", "--fixed-fps", "60", "--quit-after", "60", "level.tscn"], output, true)
	check("Hear ye!" in "".join(output) and "ERROR" not in "".join(output), "".join(output))
