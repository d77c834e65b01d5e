@tool
extends RefCounted
# A floor of TileMapLayers, which Godot's baker turns into polygons in square blocks whose edges meet. Its time grows
# much faster than a level's size, and this way a change costs only the blocks that it touches.
#
# The functions that it returns may run on any thread, but one at a time.

const Chunks := preload("chunks.gd")
const RegionBlocks := preload("region_blocks.gd")
const TileCells := preload("tile_cells.gd")


class Layer:
	var settings: Array
	var cells: TileCells
	# The blocks in which it has had cells.
	var blocks: Dictionary[Vector2i, bool] = {}


var _pixels_per_metre: float
var _side: float
var _radius: float
var _border: float
var _layers: Dictionary[int, Layer] = {}
# The blocks that are to be read again.
var _stale: Dictionary[Vector2i, bool] = {}
# The `navmesh` of each block that has floor: as last baked, and as the pack has it.
var _baked: Dictionary[Vector2i, Dictionary] = {}
var _in_pack: Dictionary[Vector2i, Dictionary] = {}


func _init(pixels_per_metre: float, clearance: float) -> void:
	_pixels_per_metre = pixels_per_metre
	_side = ceilf(Chunks.METRES_IN_A_BLOCK * pixels_per_metre)
	_radius = clearance * pixels_per_metre
	_border = ceilf(3 * _radius + 1)


# Notes what has changed. `edition` differs whenever a TileSet does.
func look(nodes: Array[Node], edition: int) -> void:
	var is_painted := nodes.any(TileCells.has_navigation)
	var gone := _layers
	_layers = {}
	for node: TileMapLayer in nodes:
		var id := node.get_instance_id()
		var settings := [edition, is_painted, node.global_transform, node.collision_enabled, node.navigation_enabled]
		settings.append(node.tile_set.get_instance_id())
		var changes: Variant = gone[id].cells.find_changes() if gone.has(id) and gone[id].settings == settings else null
		if changes != null:
			_layers[id] = gone[id]
			gone.erase(id)
		else:
			_layers[id] = Layer.new()
			_layers[id].settings = settings
			_layers[id].cells = TileCells.new(node, is_painted)
			changes = _layers[id].cells.find_all()
		for box: Rect2 in changes:
			for block: Vector2i in RegionBlocks.blocks_in(box.grow(_border), _side):
				_layers[id].blocks[block] = true
				_stale[block] = true
	for layer: Layer in gone.values():
		_stale.merge(layer.blocks)


# As Floor.gather, right after `look`.
func gather() -> Callable:
	var outlines: Dictionary[Vector2i, Array] = {}
	for block: Vector2i in _stale:
		outlines[block] = _read(block)
	_stale.clear()
	return _bake_all.bind(outlines)


func has_change() -> bool:
	return not _stale.is_empty()


# As Floor.gather_change, for one block.
func gather_change() -> Callable:
	var block: Vector2i = _stale.keys()[0]
	_stale.erase(block)
	return _bake_change.bind(block, _read(block))


func _square_of(block: Vector2i) -> Rect2:
	return Rect2(Vector2(block) * _side, Vector2.ONE * _side)


func _read(block: Vector2i) -> Array:
	var floors: Array[PackedVector2Array] = []
	var walls: Array[PackedVector2Array] = []
	for id: int in _layers:
		# One that has gone since the last look is noticed by the next.
		var node := instance_from_id(id) as TileMapLayer
		if node != null and node.tile_set != null and _layers[id].blocks.has(block):
			_layers[id].cells.read(_square_of(block).grow(_border), floors, walls)
	return [floors, walls]


func _bake_all(outlines: Dictionary[Vector2i, Array]) -> Dictionary:
	for block: Vector2i in outlines:
		_bake(block, outlines[block])
	_baked.sort()
	_in_pack = _baked.duplicate()
	var navmesh := _empty_navmesh()
	for part: Dictionary in _baked.values():
		RegionBlocks.append(navmesh.vertices, navmesh.triangles, part.vertices, part.triangles)
	return navmesh


func _bake_change(block: Vector2i, outlines: Array) -> Dictionary:
	_bake(block, outlines)
	if _baked.get(block, {}) == _in_pack.get(block, {}):
		return {block: {}}
	var square := _square_of(block)
	var metres := Rect2(square.position / _pixels_per_metre, square.size / _pixels_per_metre)
	var navmesh: Dictionary = _baked.get(block, _empty_navmesh()).duplicate()
	# skulk would guess walls round the chunk's whole edge, and those would blind a door that lies on it.
	navmesh.edge_stops_eyes = false
	navmesh.scenery_vertices = RegionBlocks.to_metres(_find_walls(square, outlines), _pixels_per_metre)
	navmesh.scenery_triangles = PackedInt32Array()
	for first: int in range(0, navmesh.scenery_vertices.size(), 2):
		navmesh.scenery_triangles.append_array([first, first + 1, first + 1])
	return {block: Chunks.describe(navmesh, metres)}


# The two ends of each side of the floor in a square, before it is shrunk for bodies.
func _find_walls(square: Rect2, outlines: Array) -> PackedVector2Array:
	# With no radius at all, the baker fails on cells that touch at a corner.
	var polygons := _run_baker(square.grow(0.5), outlines, 0.005 * _pixels_per_metre)
	var vertices := polygons.get_vertices()
	var sides: Dictionary[Vector2i, bool] = {}
	for corners: PackedInt32Array in polygons.get(&"polygons"):
		for index: int in corners.size():
			if not sides.erase(Vector2i(corners[index], corners[index - 1])):
				sides[Vector2i(corners[index - 1], corners[index])] = true
	var ends := PackedVector2Array()
	for side: Vector2i in sides:
		if square.grow(0.45).has_point((vertices[side.x] + vertices[side.y]) / 2):
			ends.append_array([vertices[side.x], vertices[side.y]])
	return ends


func _run_baker(square: Rect2, outlines: Array, radius: float) -> NavigationPolygon:
	var polygons := NavigationPolygon.new()
	if not outlines[0].is_empty():
		var source := NavigationMeshSourceGeometryData2D.new()
		source.traversable_outlines = outlines[0]
		source.obstruction_outlines = outlines[1]
		polygons.agent_radius = radius
		polygons.border_size = _border
		polygons.baking_rect = square.grow(_border)
		NavigationServer2D.bake_from_source_geometry_data(polygons, source)
	return polygons


func _bake(block: Vector2i, outlines: Array) -> void:
	_baked.erase(block)
	var polygons := _run_baker(_square_of(block), outlines, _radius)
	if polygons.get_polygon_count() > 0:
		_baked[block] = _empty_navmesh()
		_baked[block].vertices = RegionBlocks.to_metres(polygons.get_vertices(), _pixels_per_metre)
		_baked[block].triangles = RegionBlocks.triangulate(polygons.get(&"polygons"))


func _empty_navmesh() -> Dictionary:
	var radius := _radius / _pixels_per_metre
	return {"is_3d": false, "vertices": PackedVector3Array(), "triangles": PackedInt32Array(), "bake_radius": radius}
