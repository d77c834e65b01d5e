extends CharacterBody3D

const SPEED := 5.0

@export var world: SkulkWorld3D

@onready var _actor: SkulkActor3D = $Actor


func _ready() -> void:
	_actor.died.connect(get_tree().reload_current_scene.unbind(1))


func _physics_process(delta: float) -> void:
	var way := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	velocity = Vector3(way.x * SPEED, velocity.y, way.y * SPEED) + get_gravity() * delta
	if way != Vector2.ZERO:
		rotation.y = atan2(-way.x, -way.y)
	move_and_slide()
	if Input.is_action_just_pressed(&"ui_accept"):
		_actor.strike(&"stomp")
		world.make_noise(global_position, 20, _actor)
