extends Node2D
## A chaser as Godot's manual makes one, but thrifty: it asks for a new path only twice a second.

const FRAMES_BETWEEN_PATHS := 30

var target: Node2D
var speed: float

var _agent := NavigationAgent2D.new()
var _turn := randi() % FRAMES_BETWEEN_PATHS


func _init(chased: Node2D, metre: float) -> void:
	target = chased
	speed = 3.5 * metre
	_agent.avoidance_enabled = true
	_agent.radius = 0.4 * metre
	_agent.max_speed = speed
	_agent.neighbor_distance = 3 * metre
	_agent.velocity_computed.connect(_move)
	add_child(_agent)


func _physics_process(_delta: float) -> void:
	if Engine.get_physics_frames() % FRAMES_BETWEEN_PATHS == _turn:
		_agent.target_position = target.global_position
	if not _agent.is_navigation_finished():
		_agent.velocity = global_position.direction_to(_agent.get_next_path_position()) * speed


func _move(velocity: Vector2) -> void:
	global_position += velocity * get_physics_process_delta_time()
	rotation = velocity.angle()
