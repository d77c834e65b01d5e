@tool
extends RefCounted
# A `navmesh` of SkulkPack.with_navmesh, in formats that skulk reads.

const _UNITS_PER_METRE := 64.0


static func to_obj(vertices: PackedVector3Array, triangles: PackedInt32Array) -> String:
	var lines := PackedStringArray()
	for vertex: Vector3 in vertices:
		lines.append("v %.4f %.4f %.4f" % [vertex.x, vertex.y, vertex.z])
	for first: int in range(0, triangles.size(), 3):
		lines.append("f %d %d %d" % [triangles[first] + 1, triangles[first + 1] + 1, triangles[first + 2] + 1])
	return "\n".join(lines) + "\n"


# A 2D level file holds walls and no mesh. They are all that is further from the mesh than it was baked for.
static func to_tiled(navmesh: Dictionary) -> String:
	var source := NavigationMeshSourceGeometryData2D.new()
	var vertices: PackedVector3Array = navmesh.vertices
	var bounds := Rect2(vertices[0].x, vertices[0].y, 0, 0)
	for first: int in range(0, navmesh.triangles.size(), 3):
		var triangle := PackedVector2Array()
		for index: int in navmesh.triangles.slice(first, first + 3):
			triangle.append(Vector2(vertices[index].x, vertices[index].y) * _UNITS_PER_METRE)
			bounds = bounds.expand(triangle[-1] / _UNITS_PER_METRE)
		# One unit more closes the seams between triangles, and keeps a passage that just fits.
		var reach: float = navmesh.bake_radius * _UNITS_PER_METRE + 1
		for grown: PackedVector2Array in Geometry2D.offset_polygon(triangle, reach, Geometry2D.JOIN_ROUND):
			source.add_obstruction_outline(grown)
	bounds = bounds.grow(navmesh.bake_radius + 1)
	var low := bounds.position.floor()
	var high := bounds.end.ceil()
	var frame: PackedVector2Array = [low, Vector2(high.x, low.y), high, Vector2(low.x, high.y)]
	source.add_traversable_outline(Transform2D.IDENTITY.scaled(Vector2.ONE * _UNITS_PER_METRE) * frame)
	var walls := NavigationPolygon.new()
	walls.agent_radius = 0
	NavigationServer2D.bake_from_source_geometry_data(walls, source)
	return JSON.stringify(_map(walls, Vector2i(low), Vector2i(high)), "", false) + "\n"


# An area's triangles. A written 2D floor reaches to the walls, so where the area ends at the mesh's edge, it does too.
static func to_outlines(area: Dictionary, navmesh: Dictionary) -> Array[PackedVector3Array]:
	var outlines := _triangles_of(area)
	if navmesh.is_3d:
		return outlines
	var all := _triangles_of(navmesh)
	for triangle: PackedVector3Array in outlines.duplicate():
		for side: int in 3:
			var from := triangle[side]
			var to := triangle[side - 1]
			var outward := (to - from).cross(Vector3.BACK).normalized()
			outward *= signf(outward.dot(from - triangle[side - 2]))
			if not all.any(_holds.bind((from + to) / 2 + outward * 0.01)):
				var reach: Vector3 = outward * (navmesh.bake_radius + 0.1)
				outlines.append(PackedVector3Array([from, to, to + reach, from + reach]))
	return outlines


static func _triangles_of(navmesh: Dictionary) -> Array[PackedVector3Array]:
	var triangles: Array[PackedVector3Array] = []
	for first: int in range(0, navmesh.triangles.size(), 3):
		var corners := PackedVector3Array()
		for index: int in navmesh.triangles.slice(first, first + 3):
			corners.append(navmesh.vertices[index])
		if (corners[1] - corners[0]).cross(corners[2] - corners[0]).length() > 0.001:
			triangles.append(corners)
	return triangles


static func _holds(triangle: PackedVector3Array, point: Vector3) -> bool:
	var above := point + Vector3.BACK
	return Geometry3D.ray_intersects_triangle(above, Vector3.FORWARD, triangle[0], triangle[1], triangle[2]) != null


static func _map(walls: NavigationPolygon, low: Vector2i, high: Vector2i) -> Dictionary:
	var objects: Array[Dictionary] = []
	var vertices := walls.get_vertices()
	for index: int in walls.get_polygon_count():
		var corners: Array[Dictionary] = []
		for corner: int in walls.get_polygon(index):
			corners.append({"x": snappedf(vertices[corner].x, 0.001), "y": snappedf(vertices[corner].y, 0.001)})
		objects.append({"id": index + 1, "x": 0, "y": 0, "polygon": corners})
	# An infinite map keeps negative coordinates, and reaches as far as its tiles.
	var chunks: Array[Dictionary] = []
	for cell: Vector2i in [low, high - Vector2i.ONE]:
		chunks.append({"x": cell.x, "y": cell.y, "width": 1, "height": 1, "data": [1]})
	var size := {"tilewidth": int(_UNITS_PER_METRE), "tileheight": int(_UNITS_PER_METRE)}
	return size.merged({
		"type": "map",
		"orientation": "orthogonal",
		"infinite": true,
		"width": high.x - low.x,
		"height": high.y - low.y,
		"tilesets": [size.merged({"firstgid": 1, "name": "bounds", "tilecount": 1})],
		"layers": [
			{"type": "tilelayer", "name": "bounds", "chunks": chunks},
			{"type": "objectgroup", "name": "walls", "objects": objects},
		],
	})
