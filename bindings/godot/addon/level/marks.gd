@tool
extends "node_set.gd"
# Markers and paths, which move the scene file's marks of the same names.

const Axes := preload("../internal/axes.gd")

var _axes: Axes


func _init(axes: Axes) -> void:
	_axes = axes


func accepts(node: Node) -> bool:
	return (node is Marker3D or node is Path3D) if _axes.is_3d else (node is Marker2D or node is Path2D)


# The points of each of these marks that has a node. `GuardPost` stands for `guard_post` too.
func find_places(names: PackedStringArray) -> Dictionary[String, PackedVector3Array]:
	var places: Dictionary[String, PackedVector3Array] = {}
	if names.is_empty():
		return places
	for node: Node in get_nodes():
		for spelling: String in [String(node.name), node.name.to_snake_case()]:
			if spelling in names and not places.has(spelling):
				places[spelling] = _points_of(node)
	return places


func _points_of(node: Node) -> PackedVector3Array:
	var points := PackedVector3Array()
	var curve: Resource = node.get(&"curve")
	for index: int in curve.get(&"point_count") if curve != null else 0:
		points.append(_axes.point_of(node, curve.call(&"get_point_position", index)))
	if points.is_empty():
		points.append(_axes.position_of(node))
	return points
