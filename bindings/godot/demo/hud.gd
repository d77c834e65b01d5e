extends Label
## Shows the keys and the player's health, and goes to the other demo on Tab.

@export var player: SkulkActor
@export_file("*.tscn") var other_demo: String

@onready var _keys := text


func _process(_delta: float) -> void:
	text = "Health %d      %s      Tab: the other demo" % [player.get_health(), _keys]


func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_focus_next"):
		get_tree().change_scene_to_file(other_demo)
