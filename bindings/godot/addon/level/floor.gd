@tool
@abstract
extends "node_set.gd"
# The nodes that make a level's floor.

const RegionBlocks := preload("region_blocks.gd")

var _regions: RegionBlocks
var _changes := 0
# That of the regions when they were last gathered.
var _state: Array = []
var _has_new_regions := false


# Returns a function that gives the parts for RegionBlocks, and may run on any thread.
@abstract func _gather_parts() -> Callable
@abstract func _find_own_faults() -> PackedStringArray


func add(node: Node) -> void:
	super(node)
	for change: StringName in [&"navigation_polygon_changed", &"navigation_mesh_changed", &"bake_finished"]:
		if node.has_signal(change) and not node.is_connected(change, _count_change):
			node.connect(change, _count_change)


# Notes what has changed. Scenery has no signal for that, and counts only if `is_thorough`.
func look(is_thorough: bool = false) -> void:
	_has_new_regions = _has_new_regions or is_thorough or _get_state() != _state


# Tiles are dug and regions streamed, but a single region can only be replaced whole.
func is_likely_to_change() -> bool:
	return get_nodes().size() > 1 or not _get_enabled("TileMapLayer").is_empty()


func has_change() -> bool:
	return _has_new_regions


# Returns a function that gives the `navmesh` of SkulkPack.with_navmesh, and in it perhaps `areas`. Later changes count
# from that. It may run on any thread, but not beside another of these functions.
func gather() -> Callable:
	var parts := _take_regions()
	return func() -> Dictionary: return _regions.join(parts.call())


# Likewise for the next change. The function gives what Chunks is to want for some blocks, or null if only `gather` will do.
func gather_change() -> Callable:
	var parts := _take_regions()
	return func() -> Variant: return _regions.cut(parts.call())


func find_faults() -> PackedStringArray:
	var faults := _find_own_faults()
	for node: Node in get_nodes():
		if node is not TileMapLayer and node.get(&"enter_cost") != 0.0:
			faults.append("The Enter Cost of %s is not used. Give it a Travel Cost." % node.name)
	return faults


# Costs count from that of the cheapest region, as skulk has none under 1.
static func _least_cost(regions: Array[Node]) -> float:
	return regions.reduce(func(least: float, region: Node) -> float: return minf(least, _cost_of(region)), INF)


static func _cost_of(region: Node) -> float:
	return maxf(region.get(&"travel_cost"), 0.01)


# What a region adds to its part, if it is an area.
static func _area_of(region: Node, least_cost: float) -> Dictionary:
	var cost := _cost_of(region) / least_cost
	if cost == 1.0 and not region.has_meta(&"skulk_area"):
		return {}
	return {"area": String(region.get_meta(&"skulk_area", "cost %s" % String.num(cost, 2))), "cost": cost}


func _get_enabled(of_class: String) -> Array[Node]:
	return get_nodes().filter(func(node: Node) -> bool: return node.is_class(of_class) and node.get(&"enabled"))


func _get_state() -> Array:
	var state: Array = [_changes]
	for node: Node in get_nodes():
		if node is not TileMapLayer:
			state.append([node.get_instance_id(), node.get(&"enabled"), node.get(&"global_transform")])
			state.append([node.get(&"travel_cost"), node.get_meta(&"skulk_area", "")])
	return state


func _take_regions() -> Callable:
	_state = _get_state()
	_has_new_regions = false
	return _gather_parts()


func _count_change() -> void:
	_changes += 1
