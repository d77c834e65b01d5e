@tool
@abstract
extends RefCounted
# The nodes that make one part of a level.

# That of the level.
var root: Node

var _ids: Dictionary[int, bool] = {}


@abstract func accepts(node: Node) -> bool


func add(node: Node) -> void:
	_ids[node.get_instance_id()] = true


# Those that are still in the tree. One that comes back is added again.
func get_nodes() -> Array[Node]:
	var nodes: Array[Node] = []
	for id: int in _ids.keys():
		var node := instance_from_id(id) as Node
		if node != null and node.is_inside_tree():
			nodes.append(node)
		else:
			_ids.erase(id)
	return nodes


# Whether it is, or is below, the parent of a SkulkActor.
func is_part_of_actor(node: Node) -> bool:
	while root.is_ancestor_of(node):
		for child: Node in node.get_children():
			if child is SkulkActor:
				return true
		node = node.get_parent()
	return false
