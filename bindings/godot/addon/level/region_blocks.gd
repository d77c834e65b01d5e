@tool
extends RefCounted
# A floor of ready meshes and scenery. When some of them come or go, it cuts out the square blocks that they touch.
# Use it from one thread at a time.
#
# A part is {vertices, triangles} in metres. One of the floor also has its `bake_radius`, and perhaps an `area` and its
# `cost`. Any other is scenery.

const Chunks := preload("chunks.gd")

const _SIDE := Chunks.METRES_IN_A_BLOCK
# Regions tend to end at round numbers, and blocks should not: a chunk hides its neighbours' walls where they reach in.
const _CORNER := Vector2(-11.28125, -11.28125)
# A change of more blocks is sooner taken as a whole floor.
const _MOST_BLOCKS := 512

var _is_3d: bool
# The ground that each part covers, by the part's hash: as last seen, and as the pack has them.
var _boxes: Dictionary[int, Rect2] = {}
var _in_pack: Dictionary[int, Rect2] = {}
var _floors: Array[int] = []
var _bake_radius := INF
var _has_scenery := false
var _area_parts: Array = []


func _init(is_3d: bool) -> void:
	_is_3d = is_3d


static func blocks_in(box: Rect2, side: float) -> Array[Vector2i]:
	var blocks: Array[Vector2i] = []
	for x: int in range(floori(box.position.x / side), floori(box.end.x / side) + 1):
		for y: int in range(floori(box.position.y / side), floori(box.end.y / side) + 1):
			blocks.append(Vector2i(x, y))
	return blocks


static func to_metres(pixels: PackedVector2Array, pixels_per_metre: float) -> PackedVector3Array:
	var points := PackedVector3Array()
	for pixel: Vector2 in pixels:
		points.append(Vector3(pixel.x, pixel.y, 0) / pixels_per_metre)
	return points


# From the convex `polygons` of a NavigationPolygon or a NavigationMesh.
static func triangulate(polygons: Array) -> PackedInt32Array:
	var triangles := PackedInt32Array()
	for corners: PackedInt32Array in polygons:
		for corner: int in range(2, corners.size()):
			triangles.append_array([corners[0], corners[corner - 1], corners[corner]])
	return triangles


static func append(
	vertices: PackedVector3Array, triangles: PackedInt32Array, more: PackedVector3Array, indices: PackedInt32Array
) -> void:
	for index: int in indices:
		triangles.append(vertices.size() + index)
	vertices.append_array(more)


# The `navmesh` of all the parts, for a new pack.
func join(parts: Array[Dictionary]) -> Dictionary:
	var navmesh := _empty_navmesh()
	_bake_radius = INF
	_floors.clear()
	for part: Dictionary in parts:
		if part.has("bake_radius"):
			append(navmesh.vertices, navmesh.triangles, part.vertices, part.triangles)
			_bake_radius = minf(_bake_radius, part.bake_radius)
			_floors.append(hash(part))
		else:
			append(navmesh.scenery_vertices, navmesh.scenery_triangles, part.vertices, part.triangles)
	navmesh.bake_radius = _bake_radius
	_area_parts = _find_area_parts(parts)
	for part: Dictionary in _area_parts:
		var areas: Dictionary = navmesh.get_or_add("areas", {})
		var area: Dictionary = areas.get_or_add(part.area, {"cost": part.cost, "floor": _empty_navmesh()})
		append(area.floor.vertices, area.floor.triangles, part.vertices, part.triangles)
	_has_scenery = not navmesh.scenery_triangles.is_empty()
	_boxes = _find_boxes(parts)
	_in_pack = _boxes
	return navmesh


# What Chunks is to want for each block that has changed, or null if only a whole floor will do.
func cut(parts: Array[Dictionary]) -> Variant:
	var floors := parts.filter(func(part: Dictionary) -> bool: return part.has("bake_radius"))
	var is_narrower := floors.any(func(part: Dictionary) -> bool: return part.bake_radius < _bake_radius - 0.001)
	if floors.is_empty():
		return {}
	var boxes := _find_boxes(parts)
	var is_any_left := _floors.any(func(key: int) -> bool: return boxes.has(key))
	if is_narrower or (floors.size() < parts.size()) != _has_scenery or not is_any_left:
		return null
	if _find_area_parts(parts) != _area_parts:
		return null
	var navmeshes: Dictionary[Vector2i, Dictionary] = {}
	for box: Rect2 in _differences(_boxes, boxes):
		if box.get_area() > _MOST_BLOCKS * _SIDE * _SIDE:
			return null
		for block: Vector2i in blocks_in(box, _SIDE):
			navmeshes[block] = _empty_navmesh()
	if navmeshes.size() > _MOST_BLOCKS:
		return null
	_boxes = boxes
	var unlike_pack := _differences(_in_pack, boxes)
	var changes := {}
	for block: Vector2i in navmeshes.keys():
		if not unlike_pack.any(_square_of(block).intersects.bind(true)):
			changes[block] = {}
			navmeshes.erase(block)
	for part: Dictionary in parts:
		_deal(part, navmeshes)
	for block: Vector2i in navmeshes:
		navmeshes[block].edge_stops_eyes = not _has_scenery
		changes[block] = Chunks.describe(navmeshes[block], Rect2(_CORNER + Vector2(block) * _SIDE, Vector2.ONE * _SIDE))
	return changes


static func _find_area_parts(parts: Array[Dictionary]) -> Array:
	return parts.filter(func(part: Dictionary) -> bool: return part.has("area"))


func _empty_navmesh() -> Dictionary:
	return {
		"is_3d": _is_3d,
		"vertices": PackedVector3Array(),
		"triangles": PackedInt32Array(),
		"scenery_vertices": PackedVector3Array(),
		"scenery_triangles": PackedInt32Array(),
	}


# This and the boxes count from _CORNER.
func _on_ground(point: Vector3) -> Vector2:
	return Vector2(point.x, point.z if _is_3d else point.y) - _CORNER


func _square_of(block: Vector2i) -> Rect2:
	return Rect2(Vector2(block) * _SIDE, Vector2.ONE * _SIDE)


func _find_boxes(parts: Array[Dictionary]) -> Dictionary[int, Rect2]:
	var boxes: Dictionary[int, Rect2] = {}
	for part: Dictionary in parts:
		var key := hash(part)
		if _boxes.has(key):
			boxes[key] = _boxes[key]
			continue
		var box := Rect2(_on_ground(part.vertices[0]), Vector2.ZERO)
		for vertex: Vector3 in part.vertices:
			box = box.expand(_on_ground(vertex))
		# The walls of a floor stand outside it.
		boxes[key] = box.grow(part.get("bake_radius", 0.0) + 0.1)
	return boxes


static func _differences(one: Dictionary[int, Rect2], other: Dictionary[int, Rect2]) -> Array[Rect2]:
	var boxes: Array[Rect2] = []
	for key: int in one.keys() + other.keys():
		if one.has(key) != other.has(key):
			boxes.append(one[key] if one.has(key) else other[key])
	return boxes


# Gives each of these blocks its share of a part.
func _deal(part: Dictionary, navmeshes: Dictionary[Vector2i, Dictionary]) -> void:
	var near := navmeshes.keys().map(_square_of).filter(_boxes[hash(part)].intersects.bind(true))
	if near.is_empty():
		return
	var all: Rect2 = near.reduce(func(sum: Rect2, square: Rect2) -> Rect2: return sum.merge(square))
	var prefix := "" if part.has("bake_radius") else "scenery_"
	var vertices: PackedVector3Array = part.vertices
	var indices: PackedInt32Array = part.triangles
	for first: int in range(0, indices.size(), 3):
		var triangle: PackedVector3Array = [vertices[indices[first]], vertices[indices[first + 1]], vertices[indices[first + 2]]]
		var box := Rect2(_on_ground(triangle[0]), Vector2.ZERO).expand(_on_ground(triangle[1])).expand(_on_ground(triangle[2]))
		if not box.grow(0.01).intersects(all):
			continue
		for block: Vector2i in blocks_in(box.grow(0.01).intersection(all), _SIDE):
			if navmeshes.has(block):
				var polygon := _clip(triangle, block)
				var fan := triangulate([PackedInt32Array(range(polygon.size()))])
				append(navmeshes[block][prefix + "vertices"], navmeshes[block][prefix + "triangles"], polygon, fan)


func _clip(polygon: PackedVector3Array, block: Vector2i) -> PackedVector3Array:
	var low := _CORNER + Vector2(block) * _SIDE
	var y := Vector3.BACK if _is_3d else Vector3.UP
	var high := low + Vector2.ONE * _SIDE
	for side: Plane in [Plane(Vector3.LEFT, -low.x), Plane(Vector3.RIGHT, high.x), Plane(-y, -low.y), Plane(y, high.y)]:
		polygon = Geometry3D.clip_polygon(polygon, side)
	return polygon
