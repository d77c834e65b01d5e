extends Marker2D
## Carries out the scene file's action `ring`.

@export var world: SkulkWorld2D


func _ready() -> void:
	world.action_called.connect(_ring)


func _ring(action: SkulkAction) -> void:
	world.make_noise(global_position, 30)
	var swing := create_tween()
	for angle: float in [0.5, -0.5, 0.3, -0.3, 0.0]:
		swing.tween_property($Sprite, ^"rotation", angle, 0.2)
	swing.tween_callback(action.finish)
