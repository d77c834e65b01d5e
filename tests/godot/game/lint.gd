extends SceneTree
# Compiles every script of the project with Godot's warnings as errors, and checks the length of its lines.

const WIDTH := 130


func _initialize() -> void:
	var paths := _scripts_in("res://")
	var faults := 0
	for path: String in paths:
		var script := load(path) as GDScript
		faults += 0 if script != null and (script.can_instantiate() or script.is_abstract()) else 1
		var lines := FileAccess.get_file_as_string(path).split("\n")
		for index: int in lines.size():
			if lines[index].replace("\t", "    ").length() > WIDTH:
				print("%s:%d: the line is longer than %d" % [path, index + 1, WIDTH])
				faults += 1
	print("%d scripts, %d faults." % [paths.size(), faults])
	quit(mini(faults, 1))


func _scripts_in(folder: String) -> Array[String]:
	var paths: Array[String] = []
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			paths.append(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		paths.append_array(_scripts_in(folder.path_join(inner)))
	return paths
