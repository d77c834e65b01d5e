@warning_ignore("missing_tool")
extends "../checks.gd"


func play(path: String) -> Node:
	get_tree().change_scene_to_file(path)
	await get_tree().scene_changed
	await frames(5)
	return get_tree().current_scene


func press(action: StringName) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = is_down
		Input.parse_input_event(event)
		await frames(3)


func test_in_the_vault_the_clerk_rings_the_bell_and_guards_catch_the_thief() -> void:
	var vault := await play("res://vault/vault.tscn")
	var clerk: SkulkActor = vault.get_node("Clerk/Actor")
	var ended := record(clerk.action_ended)
	var searches := record(vault.get_node("Guard/Actor").state_changed)
	vault.get_node("Thief").position = clerk.get_parent().position + Vector2(48, -90)
	await until(func() -> bool: return ended.has([&"ring", SkulkLibrary.OUTCOME_SUCCESS, &""]))
	check(searches.has([&"search", &"calm"]), str(searches))
	var thief: SkulkActor = vault.get_node("Thief/Actor")
	thief.get_parent().position = vault.get_node("Bell").position + Vector2(-48, 96)
	var id := vault.get_instance_id()
	await until(func() -> bool: return not is_instance_id_valid(id), 40)


func test_in_the_yard_knights_climb_the_ramp_and_a_stomp_calls_and_kills_beetles() -> void:
	var yard := await play("res://yard/yard.tscn")
	var beetles: MultiMesh = yard.get_node("Beetles").multimesh
	same(beetles.visible_instance_count, 120)
	await until(func() -> bool: return yard.get_node("Knight").position.y > 1.4, 20)
	yard.get_node("Hero").position = Vector3(3, 0, 8)
	var hurts := record(yard.get_node("Hero/Actor").hurt)
	await press(&"ui_accept")
	await until(func() -> bool: return hurts.has([0.5, null]))
	await press(&"ui_accept")
	await until(func() -> bool: return beetles.visible_instance_count < 120)
	await press(&"ui_focus_next")
	same(get_tree().current_scene.name, &"Vault")
