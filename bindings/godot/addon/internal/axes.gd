@tool
extends RefCounted
# Between a Godot scene and a level, whose points are Vector3s in metres: (x, y, 0) in 2D, and Godot's own in 3D.

var is_3d: bool
var units_per_metre: float


func _init(has_three: bool, units: float) -> void:
	is_3d = has_three
	units_per_metre = units


static func id_of(actor: SkulkActor) -> Vector2i:
	return actor.id if is_instance_valid(actor) and actor._enter() else Vector2i.ZERO


# The facing of a node's x axis, in degrees.
static func angle_of(node: Node) -> float:
	if node is Node2D:
		return (node as Node2D).global_rotation_degrees
	var x := (node as Node3D).global_basis.x
	return rad_to_deg(atan2(x.z, x.x))


# The degrees from a Node3D's x axis to where it looks.
static func front_3d(uses_model_front: bool) -> float:
	return 90.0 if uses_model_front else -90.0


func to_level(position: Variant) -> Vector3:
	if position is Vector3:
		return position / units_per_metre
	return Vector3(position.x, position.y, 0) / units_per_metre


func from_level(point: Vector3) -> Variant:
	if is_3d:
		return point
	return Vector2(point.x, point.y) * units_per_metre


func position_of(node: Node) -> Vector3:
	return to_level(node.get(&"global_position"))


# A point that is local to a node.
func point_of(node: Node, local: Variant) -> Vector3:
	return to_level(node.call(&"to_global", local))


func value_to_level(value: Variant) -> Variant:
	match typeof(value):
		TYPE_NIL:
			return Vector2i.ZERO
		TYPE_OBJECT:
			if not is_instance_valid(value):
				return Vector2i.ZERO
			if value is SkulkActor:
				return id_of(value)
		TYPE_VECTOR2, TYPE_VECTOR3:
			return to_level(value)
		TYPE_ARRAY, TYPE_PACKED_VECTOR2_ARRAY, TYPE_PACKED_VECTOR3_ARRAY:
			return Array(value).map(value_to_level)
	return value


func value_from_level(value: Variant) -> Variant:
	if value is Vector3:
		return from_level(value)
	if value is PackedVector3Array and not is_3d:
		return PackedVector2Array(Array(value).map(from_level))
	return value


func spawn_def(kind: StringName, point: Vector3, facing: float, vars: Dictionary) -> Dictionary:
	var values := {}
	for variable: Variant in vars:
		values[variable] = value_to_level(vars[variable])
	return {"kind": kind, "position": point, "facing": facing, "vars": values}
