@tool
extends "node_set.gd"
# Navigation links and obstacles. Each reaches the running world as a change, when it comes, moves or goes.

const Axes := preload("../internal/axes.gd")

const _CORNERS_OF_A_CIRCLE := 12


class Placed:
	var description: Dictionary
	var ids: Array[int] = []


var _axes: Axes
var _placed: Dictionary[int, Placed] = {}


func _init(axes: Axes) -> void:
	_axes = axes


func accepts(node: Node) -> bool:
	if _axes.is_3d:
		return node is NavigationLink3D or (node is NavigationObstacle3D and not is_part_of_actor(node))
	return node is NavigationLink2D or (node is NavigationObstacle2D and not is_part_of_actor(node))


# One of {link}, {centre, radius} and {outline, position, facing, height}; or nothing while it is switched off.
func describe(node: Node) -> Dictionary:
	if node is NavigationLink2D or node is NavigationLink3D:
		return {"link": _link_of(node)} if node.get(&"enabled") else {}
	if not node.get(&"avoidance_enabled") and not node.get(&"affect_navigation_mesh"):
		return {}
	var scale: Variant = (node as Node3D).global_basis.get_scale() if _axes.is_3d else node.get(&"global_scale")
	var outline := PackedVector2Array()
	for vertex: Variant in node.get(&"vertices"):
		var corner := _axes.to_level(vertex * scale)
		# The scale is rounded anew whenever the node turns.
		outline.append(Vector2(corner.x, corner.z if _axes.is_3d else corner.y).snappedf(0.001))
	if outline.size() >= 3:
		var height: float = snappedf(node.get(&"height") * scale.y, 0.001) if _axes.is_3d else 2.0
		return {"outline": outline, "position": _axes.position_of(node), "facing": Axes.angle_of(node), "height": height}
	var radius: float = node.get(&"radius") * absf(scale.x) / _axes.units_per_metre
	return {"centre": _axes.position_of(node), "radius": radius} if radius > 0.0 else {}


# The corners of an obstacle, in the level.
func corners_of(obstacle: Dictionary) -> PackedVector3Array:
	var corners := PackedVector3Array()
	if obstacle.has("radius"):
		for step: int in _CORNERS_OF_A_CIRCLE:
			corners.append(obstacle.centre + _on_ground(Vector2.from_angle(TAU * step / _CORNERS_OF_A_CIRCLE) * obstacle.radius))
	for corner: Vector2 in obstacle.get("outline", []):
		corners.append(obstacle.position + _on_ground(corner.rotated(deg_to_rad(obstacle.facing))))
	return corners


func update(world: SkulkWorld) -> void:
	if _ids.is_empty() and _placed.is_empty():
		return
	for node: Node in get_nodes():
		var placed: Placed = _placed.get_or_add(node.get_instance_id(), null)
		var now := describe(node)
		if placed != null and placed.description == now:
			continue
		if placed != null and _has_only_moved(placed.description, now):
			for id: int in placed.ids:
				world._check(world.simulation.move_obstacle(id, now.position, now.facing), node)
			placed.description = now
			continue
		if placed != null:
			_remove(world.simulation, placed)
		_placed[node.get_instance_id()] = _add(world, node, now)
	for instance: int in _placed.keys():
		if not _ids.has(instance):
			_remove(world.simulation, _placed[instance])
			_placed.erase(instance)


func get_notes() -> Array:
	return _placed.values().map(func(placed: Placed) -> Array: return [placed.description, placed.ids])


# The world is again as it was at `get_notes`. What no node stands for any more is removed.
func adopt(notes: Array, simulation: SkulkSimulation) -> void:
	var spare: Dictionary[Dictionary, Array] = {}
	for note: Array in notes:
		var placed := Placed.new()
		placed.description = note[0]
		placed.ids.assign(note[1])
		spare.get_or_add(placed.description, []).append(placed)
	_placed.clear()
	for node: Node in get_nodes():
		var alike: Array = spare.get(describe(node), [])
		if not alike.is_empty():
			_placed[node.get_instance_id()] = alike.pop_back()
	for alike: Array in spare.values():
		for placed: Placed in alike:
			_remove(simulation, placed)


func _on_ground(way: Vector2) -> Vector3:
	return Vector3(way.x, 0, way.y) if _axes.is_3d else Vector3(way.x, way.y, 0)


func _link_of(node: Node) -> Dictionary:
	var from := _axes.point_of(node, node.get(&"start_position"))
	var to := _axes.point_of(node, node.get(&"end_position"))
	var extra: float = node.get(&"enter_cost") / _axes.units_per_metre + (node.get(&"travel_cost") - 1) * from.distance_to(to)
	var action: String = node.get_meta(&"skulk_call", "")
	return {"from": from, "to": to, "both_ways": node.get(&"bidirectional"), "cost": maxf(extra, 0), "call": action}


func _has_only_moved(before: Dictionary, now: Dictionary) -> bool:
	return now.has("outline") and before.get("outline") == now.outline and before.height == now.height


func _add(world: SkulkWorld, node: Node, description: Dictionary) -> Placed:
	var placed := Placed.new()
	placed.description = description
	var keep := func(id: int) -> void:
		if world._check(SkulkLibrary.error_code() == 0, node):
			placed.ids.append(id)
	if description.has("link"):
		keep.call(world.simulation.add_link(description.link))
	elif description.has("radius"):
		keep.call(world.simulation.add_disc(description.centre, description.radius))
	elif description.has("outline"):
		for part: PackedVector2Array in Geometry2D.decompose_polygon_in_convex(description.outline):
			keep.call(world.simulation.add_obstacle(description.merged({"outline": Array(part).map(_on_ground)}, true)))
	return placed


func _remove(simulation: SkulkSimulation, placed: Placed) -> void:
	for id: int in placed.ids:
		if placed.description.has("link"):
			simulation.remove_link(id)
		elif placed.description.has("radius"):
			simulation.remove_disc(id)
		else:
			simulation.remove_obstacle(id)
