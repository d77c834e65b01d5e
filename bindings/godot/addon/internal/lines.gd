@tool
extends RefCounted
# Draws lines of a level over a 2D or 3D scene, by a node that is hidden from the user and never saved.

const Axes := preload("axes.gd")

var _axes: Axes
var _canvas: Node2D
var _mesh: ArrayMesh
var _points := PackedVector3Array()
var _colors := PackedColorArray()


func _init(parent: Node, axes: Axes) -> void:
	_axes = axes
	var node: Node
	if axes.is_3d:
		var material := StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.vertex_color_use_as_albedo = true
		material.vertex_color_is_srgb = true
		_mesh = ArrayMesh.new()
		var instance := MeshInstance3D.new()
		instance.mesh = _mesh
		instance.material_override = material
		instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
		instance.position.y = 0.05  # Above the floor that they lie on.
		node = instance
	else:
		_canvas = Node2D.new()
		_canvas.z_index = RenderingServer.CANVAS_ITEM_Z_MAX
		_canvas.draw.connect(_draw_on_canvas)
		node = _canvas
	node.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	parent.add_child(node, false, Node.INTERNAL_MODE_BACK)


# Two points and one colour for each line.
func show(points: PackedVector3Array, colors: PackedColorArray) -> void:
	if points == _points and colors == _colors:
		return
	_points = points
	_colors = colors
	if _canvas != null:
		_canvas.queue_redraw()
		return
	_mesh.clear_surfaces()
	if points.is_empty():
		return
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = points
	var of_points := PackedColorArray()
	for color: Color in colors:
		of_points.append_array([color, color])
	arrays[Mesh.ARRAY_COLOR] = of_points
	_mesh.add_surface_from_arrays(Mesh.PRIMITIVE_LINES, arrays)


func clear() -> void:
	show([], [])


func _draw_on_canvas() -> void:
	if not _points.is_empty():
		_canvas.draw_multiline_colors(_axes.value_from_level(_points), _colors)
