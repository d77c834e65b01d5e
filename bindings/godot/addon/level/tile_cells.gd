@tool
extends RefCounted
# Reads the outlines of one TileMapLayer's cells, in global pixels, and finds the cells that have changed.

# Of `tile_map_data`: two bytes for its version, and then a record for each cell, which begins with its coordinates.
const _HEADER := 2
const _RECORD := 12
const _RUN := 128 * _RECORD
# Beyond so many, it is faster to take the whole layer for changed.
const _MOST_CHANGES := 1024

var _layer: TileMapLayer
var _is_painted: bool
var _data: PackedByteArray
var _transform: Transform2D
var _whole_cell: PackedVector2Array
# How far an outline reaches from its cell's centre, along either axis.
var _reach := 0.0
# For each tile, its floors and its walls round the origin.
var _shapes: Dictionary[Vector4i, Array] = {}


# Where navigation polygons are painted, only they are floor. Otherwise every cell is.
func _init(layer: TileMapLayer, is_painted: bool) -> void:
	_layer = layer
	_is_painted = is_painted
	_data = layer.tile_map_data
	_transform = layer.global_transform
	_whole_cell = _outline_of_cell(layer.tile_set)
	_measure([_whole_cell])
	for index: int in layer.tile_set.get_source_count():
		var atlas := layer.tile_set.get_source(layer.tile_set.get_source_id(index)) as TileSetAtlasSource
		for tile: int in atlas.get_tiles_count() if atlas != null else 0:
			var coords := atlas.get_tile_id(tile)
			for other: int in atlas.get_alternative_tiles_count(coords):
				var shapes := _shapes_of(atlas.get_tile_data(coords, atlas.get_alternative_tile_id(coords, other)), 0)
				_measure(shapes[0] + shapes[1])
	_reach *= maxf(absf(_transform.x.x) + absf(_transform.y.x), absf(_transform.x.y) + absf(_transform.y.y))


static func has_navigation(layer: TileMapLayer) -> bool:
	return layer.navigation_enabled and layer.tile_set.get_navigation_layers_count() > 0


# Boxes that hold all of its outlines.
func find_all() -> Array[Rect2]:
	var used := _layer.get_used_rect()
	var boxes: Array[Rect2] = []
	if float(used.size.x) * used.size.y > 64.0 * _data.size() / _RECORD:
		boxes.assign(_layer.get_used_cells().map(_box_of))
	elif used.has_area():
		used = used.grow(1)
		var box := _box_of(used.position).merge(_box_of(used.end))
		box = box.merge(_box_of(Vector2i(used.position.x, used.end.y)))
		boxes.append(box.merge(_box_of(Vector2i(used.end.x, used.position.y))))
	return boxes


# Boxes round the cells that differ since the last call, or null if those are many. The layer has no signal for
# `set_cell`. Its records keep their order, and new ones come last; any other order only makes more cells count.
func find_changes() -> Variant:
	var before := _data
	_data = _layer.tile_map_data
	var boxes: Array[Rect2] = []
	var old := _HEADER
	var new := _HEADER
	var run := _RUN
	while old < before.size() or new < _data.size():
		if before.slice(old, old + run) == _data.slice(new, new + run):
			old += run
			new += run
			run = mini(2 * run, _RUN)
		elif run > _RECORD:
			run >>= 1
		elif boxes.size() >= _MOST_CHANGES:
			return null
		elif old >= before.size():
			boxes.append(_box_of(_cell_at(_data, new)))
			new += _RECORD
		else:
			boxes.append(_box_of(_cell_at(before, old)))
			if new < _data.size() and _cell_at(_data, new) == _cell_at(before, old):
				new += _RECORD
			old += _RECORD
	return boxes


# Adds the outlines that may reach into a box.
func read(box: Rect2, floors: Array[PackedVector2Array], walls: Array[PackedVector2Array]) -> void:
	box = box.grow(_reach)
	var local := _transform.affine_inverse() * box
	var cells := Rect2i(_layer.local_to_map(local.position), Vector2i.ZERO)
	for corner: Vector2 in [local.end, Vector2(local.position.x, local.end.y), Vector2(local.end.x, local.position.y)]:
		cells = cells.expand(_layer.local_to_map(corner))
	cells = cells.grow_individual(1, 1, 2, 2).intersection(_layer.get_used_rect())
	for y: int in range(cells.position.y, cells.end.y):
		for x: int in range(cells.position.x, cells.end.x):
			var cell := Vector2i(x, y)
			var source := _layer.get_cell_source_id(cell)
			var at := _transform.translated_local(_layer.map_to_local(cell))
			if source < 0 or not box.has_point(at.origin):
				continue
			var coords := _layer.get_cell_atlas_coords(cell)
			var tile := Vector4i(source, coords.x, coords.y, _layer.get_cell_alternative_tile(cell))
			if not _shapes.has(tile):
				_shapes[tile] = _shapes_of(_layer.get_cell_tile_data(cell), tile.w)
			for outline: PackedVector2Array in _shapes[tile][0]:
				floors.append(at * outline)
			for outline: PackedVector2Array in _shapes[tile][1]:
				walls.append(at * outline)


static func _cell_at(data: PackedByteArray, offset: int) -> Vector2i:
	return Vector2i(data.decode_s16(offset), data.decode_s16(offset + 2))


func _box_of(cell: Vector2i) -> Rect2:
	return Rect2(_transform * _layer.map_to_local(cell), Vector2.ZERO).grow(_reach)


func _measure(outlines: Array) -> void:
	for outline: PackedVector2Array in outlines:
		for corner: Vector2 in outline:
			_reach = maxf(_reach, maxf(absf(corner.x), absf(corner.y)))


func _shapes_of(tile: TileData, alternative: int) -> Array[Array]:
	var floors := [] if _is_painted else [_wound(_whole_cell)]
	var walls := []
	if tile == null:
		return [floors, walls]
	var flip_h := alternative & TileSetAtlasSource.TRANSFORM_FLIP_H != 0
	var flip_v := alternative & TileSetAtlasSource.TRANSFORM_FLIP_V != 0
	var transpose := alternative & TileSetAtlasSource.TRANSFORM_TRANSPOSE != 0
	for index: int in _layer.tile_set.get_navigation_layers_count() if has_navigation(_layer) else 0:
		var painted := tile.get_navigation_polygon(index, flip_h, flip_v, transpose)
		for polygon: int in painted.get_polygon_count() if painted != null else 0:
			var vertices := painted.get_vertices()
			floors.append(_wound(Array(painted.get_polygon(polygon)).map(vertices.get)))
	var turn := Transform2D.IDENTITY.scaled(Vector2(-1 if flip_h else 1, -1 if flip_v else 1))
	if transpose:
		turn *= Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	for index: int in _layer.tile_set.get_physics_layers_count() if _layer.collision_enabled else 0:
		for polygon: int in tile.get_collision_polygons_count(index):
			if tile.get_collision_polygon_points(index, polygon).size() >= 3:
				walls.append(_wound(turn * tile.get_collision_polygon_points(index, polygon)))
	return [floors, walls]


# Outlines of opposite windings would cancel where they overlap.
func _wound(outline: PackedVector2Array) -> PackedVector2Array:
	var wound := outline.duplicate()
	if Geometry2D.is_polygon_clockwise(_transform * outline):
		wound.reverse()
	return wound


static func _outline_of_cell(tile_set: TileSet) -> PackedVector2Array:
	var corners: PackedVector2Array = [Vector2(-2, -2), Vector2(2, -2), Vector2(2, 2), Vector2(-2, 2)]
	if tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
		corners = [Vector2(0, -2), Vector2(2, 0), Vector2(0, 2), Vector2(-2, 0)]
	elif tile_set.tile_shape == TileSet.TILE_SHAPE_HEXAGON:
		corners = [Vector2(0, -2), Vector2(2, -1), Vector2(2, 1), Vector2(0, 2), Vector2(-2, 1), Vector2(-2, -1)]
		if tile_set.tile_offset_axis == TileSet.TILE_OFFSET_AXIS_VERTICAL:
			corners = Transform2D(PI / 2, Vector2.ZERO) * corners
	return Transform2D.IDENTITY.scaled(Vector2(tile_set.tile_size) / 4) * corners
