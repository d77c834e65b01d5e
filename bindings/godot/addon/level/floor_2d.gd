@tool
extends "floor.gd"
# A floor from NavigationRegion2Ds, or else from TileMapLayers, which Godot's own baker turns into polygons.

const TileBlocks := preload("tile_blocks.gd")

var _pixels_per_metre: float
var _tiles: TileBlocks
var _tile_set_changes := 0
# Whether tiles were the floor at the last `gather`, and at the last `look`.
var _had_tiles := false
var _has_tiles := false


func _init(pixels_per_metre: float, clearance: float) -> void:
	_pixels_per_metre = pixels_per_metre
	_regions = RegionBlocks.new(false)
	_tiles = TileBlocks.new(pixels_per_metre, clearance)


func accepts(node: Node) -> bool:
	return node is NavigationRegion2D or node is TileMapLayer


func look(is_thorough: bool = false) -> void:
	_has_tiles = not get_nodes().any(func(node: Node) -> bool: return node is NavigationRegion2D)
	if not _has_tiles:
		super(is_thorough)
		return
	var layers := _get_enabled("TileMapLayer").filter(func(layer: TileMapLayer) -> bool: return layer.tile_set != null)
	for layer: TileMapLayer in layers:
		if not layer.tile_set.changed.is_connected(_count_tile_set_change):
			layer.tile_set.changed.connect(_count_tile_set_change)
	_tiles.look(layers, _tile_set_changes)


func has_change() -> bool:
	return _has_tiles != _had_tiles or (_tiles.has_change() if _has_tiles else super())


func gather() -> Callable:
	look()
	_had_tiles = _has_tiles
	return _tiles.gather() if _has_tiles else super()


func gather_change() -> Callable:
	if _has_tiles != _had_tiles:
		return func() -> Variant: return null
	return _tiles.gather_change() if _has_tiles else super()


func _gather_parts() -> Callable:
	var meshes: Array[Array] = []
	var regions := _get_enabled("NavigationRegion2D")
	var least_cost := _least_cost(regions)
	for region: NavigationRegion2D in regions:
		var mesh := region.navigation_polygon
		if mesh != null and mesh.get_polygon_count() > 0:
			var radius := mesh.agent_radius * absf(region.global_scale.x) / _pixels_per_metre
			var pixels := region.global_transform * mesh.get_vertices()
			meshes.append([pixels, mesh.get(&"polygons"), radius, _area_of(region, least_cost)])
	return func() -> Array[Dictionary]:
		var parts: Array[Dictionary] = []
		for mesh: Array in meshes:
			var vertices := RegionBlocks.to_metres(mesh[0], _pixels_per_metre)
			parts.append({"vertices": vertices, "triangles": RegionBlocks.triangulate(mesh[1]), "bake_radius": mesh[2]})
			parts[-1].merge(mesh[3])
		return parts


func _find_own_faults() -> PackedStringArray:
	if get_nodes().is_empty():
		return ["There is no floor. Add a NavigationRegion2D or a TileMapLayer, now or while the game runs."]
	return []


func _count_tile_set_change() -> void:
	_tile_set_changes += 1
