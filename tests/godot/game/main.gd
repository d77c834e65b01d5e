extends SceneTree
# Runs the tests of a folder. The arguments after `--` are that folder, and a text that their titles must contain.


func _initialize() -> void:
	var folder := "res://" + OS.get_cmdline_user_args()[0]
	var only := "".join(OS.get_cmdline_user_args().slice(1))
	var failed := 0
	await process_frame
	for file: String in ResourceLoader.list_directory(folder):
		var script := load(folder.path_join(file)) as GDScript
		if script == null or not script.can_instantiate():
			failed += 1
			continue
		var case: Node = script.new()
		case.name = file.get_basename()
		root.add_child(case)
		failed += await case.call(&"run", only)
		case.free()
	quit(mini(failed, 1))
