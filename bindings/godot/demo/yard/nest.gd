extends Marker3D
## Makes the beetles, which the world shows as a MultiMesh.

@export var world: SkulkWorld3D
@export var count := 120


func _ready() -> void:
	await world.started
	for index: int in count:
		# The seeds of a sunflower lie evenly.
		var place := Vector3.RIGHT.rotated(Vector3.UP, index * 2.4) * sqrt(index) * 0.33
		world.spawn(&"beetle", global_position + place, index)
