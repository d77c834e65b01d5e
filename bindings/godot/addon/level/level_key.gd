@tool
extends RefCounted
# The text of a scene file's `level`. A file that includes another replaces that key whole, so the written level starts
# from a copy, and keeps the gates, areas and links that stand beside `by: host`.

var text := "level: {by: host}"


func _init(scene_texts: PackedStringArray) -> void:
	var pattern := RegEx.create_from_string(r"(?m)^level:.*(\n([ \t#}].*)?$)*")
	for each: String in scene_texts:
		var found := pattern.search(each.replace("\r", ""))
		if found != null:
			text = found.get_string().strip_edges()
			return


# Puts entries such as `file: a.obj` in the place of `by: host`. False if that is not found.
func replace_source(entries: PackedStringArray) -> bool:
	var found := _find(r"by: *host\b")
	if found != null:
		text = text.erase(found.get_start(), found.get_string().length()).insert(found.get_start(), _join(entries, found))
	return found != null


# Adds items in flow style to the list or mapping under `key`. Call it before `replace_source`.
func add_items(key: String, items: PackedStringArray, is_list: bool) -> void:
	if items.is_empty():
		return
	var in_flow := _find(key + r":\s*[\[{]")
	var in_block := _find(key + r":.*\n(?:\s*#.*\n|\s*\n)*( *)")
	if in_flow != null:
		text = text.insert(in_flow.get_end(), ", ".join(items) + ", ")
	elif in_block != null:
		var dash := "- " if is_list else ""
		var line_break := "\n" + in_block.get_string(1)
		text = text.insert(in_block.get_end(), dash + (line_break + dash).join(items) + line_break)
	else:
		replace_source(["by: host", ("%s: [%s]" if is_list else "%s: {%s}") % [key, ", ".join(items)]])


# A match that begins a key, and is not in a comment.
func _find(pattern: String) -> RegExMatch:
	return RegEx.create_from_string(r"(?m)^[^#\n]*?(?<![\w-])\K" + pattern).search(text)


func _join(entries: PackedStringArray, at: RegExMatch) -> String:
	if _find(r"level:\s*\{") != null:
		return ", ".join(entries)
	return ("\n" + " ".repeat(at.get_start() - text.rfind("\n", at.get_start()) - 1)).join(entries)
