extends CharacterBody2D

const SPEED := 190.0

@export var world: SkulkWorld2D


func _ready() -> void:
	$Actor.died.connect(get_tree().reload_current_scene.unbind(1))


func _physics_process(_delta: float) -> void:
	velocity = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down") * SPEED
	if velocity != Vector2.ZERO:
		rotation = velocity.angle()
	move_and_slide()
	if Input.is_action_just_pressed(&"ui_accept"):
		world.make_noise(global_position, 8, $Actor)
