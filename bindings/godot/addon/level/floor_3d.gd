@tool
extends "floor.gd"
# A floor from NavigationRegion3Ds. Godot bakes it a little above the ground, so the scenery goes with it.

var _scenery_mask: int
var _unbuilt: Dictionary[int, bool] = {}


func _init(scenery_mask: int) -> void:
	_scenery_mask = scenery_mask
	_regions = RegionBlocks.new(true)


func accepts(node: Node) -> bool:
	return node is NavigationRegion3D


func _gather_parts() -> Callable:
	var meshes: Array[Array] = []
	var regions := _get_enabled("NavigationRegion3D")
	var least_cost := _least_cost(regions)
	for region: NavigationRegion3D in regions:
		var mesh := region.navigation_mesh
		if mesh != null and mesh.get_polygon_count() > 0:
			var vertices := region.global_transform * mesh.get_vertices()
			meshes.append([vertices, mesh.get(&"polygons"), mesh.agent_radius, _area_of(region, least_cost)])
	var scenery: Array[Dictionary] = []
	if not meshes.is_empty():
		scenery = _find_colliders().filter(_has_triangles)
		if scenery.is_empty():
			scenery = _find_meshes().filter(_has_triangles)
	return func() -> Array[Dictionary]:
		var parts: Array[Dictionary] = []
		for mesh: Array in meshes:
			parts.append({"vertices": mesh[0], "triangles": RegionBlocks.triangulate(mesh[1]), "bake_radius": mesh[2]})
			parts[-1].merge(mesh[3])
		parts.append_array(scenery)
		return parts


func _find_own_faults() -> PackedStringArray:
	if get_nodes().is_empty():
		return ["There is no floor. Add a NavigationRegion3D and bake it, now or while the game runs."]
	return []


static func _has_triangles(part: Dictionary) -> bool:
	return not part.triangles.is_empty()


static func _part_of(faces: PackedVector3Array) -> Dictionary:
	return {"vertices": faces, "triangles": PackedInt32Array(range(faces.size()))}


func _find_colliders() -> Array[Dictionary]:
	var parts: Array[Dictionary] = []
	for node: Node in root.find_children("*", "Node3D", true, false):
		if node is CSGShape3D:
			# Godot's parser would read these back from the renderer, and warn of it.
			var shape := node as CSGShape3D
			if shape.is_root_shape() and shape.use_collision and shape.collision_layer & _scenery_mask:
				parts.append(_part_of(_faces_of(shape)))
		elif (node is StaticBody3D and node is not AnimatableBody3D) or node is GridMap:
			if not is_part_of_actor(node):
				parts.append(_parse(node as Node3D))
	return parts


func _parse(body: Node3D) -> Dictionary:
	var settings := NavigationMesh.new()
	settings.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	settings.geometry_collision_mask = _scenery_mask
	settings.geometry_source_geometry_mode = NavigationMesh.SOURCE_GEOMETRY_GROUPS_EXPLICIT
	settings.geometry_source_group_name = &"_skulk_scenery"
	var source := NavigationMeshSourceGeometryData3D.new()
	body.add_to_group(&"_skulk_scenery")
	NavigationServer3D.parse_source_geometry_data(settings, source, body)
	body.remove_from_group(&"_skulk_scenery")
	var points := source.get_vertices().to_byte_array().to_vector3_array()
	return {"vertices": body.global_transform * points, "triangles": source.get_indices()}


func _find_meshes() -> Array[Dictionary]:
	var parts: Array[Dictionary] = []
	for region: Node in _get_enabled("NavigationRegion3D"):
		for node: Node in region.find_children("*", "GeometryInstance3D", true, false):
			if not is_part_of_actor(node):
				parts.append(_part_of(_faces_of(node as GeometryInstance3D)))
	return parts


func _faces_of(node: GeometryInstance3D) -> PackedVector3Array:
	if node is MeshInstance3D and (node as MeshInstance3D).mesh != null:
		return node.global_transform * (node as MeshInstance3D).mesh.get_faces()
	if node is CSGShape3D and (node as CSGShape3D).is_root_shape():
		var faces := (node as CSGShape3D).bake_collision_shape().get_faces()
		# A new shape is built only at the end of its first frame. The floor is then taken again.
		if faces.is_empty() and not _unbuilt.has(node.get_instance_id()):
			_unbuilt[node.get_instance_id()] = true
			_count_change.call_deferred()
		return node.global_transform * faces
	return []
