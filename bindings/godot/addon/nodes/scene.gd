@tool
@icon("../icons/scene.svg")
class_name SkulkScene
extends Resource
## A skulk scene file, cooked: kinds of actor with their brains, and perhaps a level.
##
## The editor makes one from each file whose name ends in [code].skulk.yaml[/code]. To use a pack that
## [code]skulk cook[/code] wrote, make a new one and set [member data].

## The bytes of the pack. Empty while the file has errors. Setting it reloads every [SkulkWorld] that runs it.
@export_storage var data := PackedByteArray():
	set(value):
		data = value
		_pack = null
		_info = {}
		emit_changed()
## The scene file and all that it reads, each with the MD5 sum that it had.
@export_storage var files: Dictionary[String, String] = {}
## Its errors and warnings. Each has [code]is_error[/code], [code]file[/code], [code]line[/code], [code]column[/code]
## and [code]message[/code].
@export_storage var diagnostics: Array[Dictionary] = []

var _pack: SkulkPack
var _info: Dictionary = {}


## Null if there is none; [method get_fault] then says why.
func get_pack() -> SkulkPack:
	if _pack == null and not data.is_empty():
		_pack = SkulkPack.load(data)
	return _pack


## Why there is no pack, or an empty string if there is one.
func get_fault() -> String:
	if get_pack() != null:
		return ""
	if not data.is_empty():
		return SkulkLibrary.error_message()
	for diagnostic: Dictionary in diagnostics:
		if diagnostic.is_error:
			return "{file}:{line}: {message}".format(diagnostic)
	return "The scene is empty."


## What the scene declares, as [method SkulkPack.info] gives it. Empty without a pack.
func get_info() -> Dictionary:
	if _info.is_empty() and get_pack() != null:
		_info = _pack.info()
	return _info


## The names in one list of [method get_info], such as [code]"kinds"[/code], [code]"actors"[/code] or
## [code]"marks"[/code].
func get_names(list: String) -> PackedStringArray:
	var names := PackedStringArray()
	for item: Dictionary in get_info().get(list, []):
		names.append(item.name)
	return names


## The item of such a list that has this name, or an empty Dictionary.
func find(list: String, item_name: String) -> Dictionary:
	for item: Dictionary in get_info().get(list, []):
		if item.name == item_name:
			return item
	return {}
