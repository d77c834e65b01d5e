@tool
extends "case.gd"

const KINDS := """kinds:
  hero: {body: {by: host}}
  owl: {sight: {range: 5, fov: 90}, vars: {hunger: 0}}
"""


func warnings_of(node: Node) -> String:
	return "\n".join(node.call(&"_get_configuration_warnings"))


func test_a_mistake_in_an_include_appears_with_its_file_and_line_and_goes_when_mended() -> void:
	write("res://kinds.yaml", KINDS)
	write("res://wood.skulk.yaml", "skulk: 1\ninclude: [kinds.yaml]\n")
	EditorInterface.get_resource_filesystem().scan()
	var scene := await imported("res://wood.skulk.yaml")
	same(scene.get_names("kinds"), PackedStringArray(["hero", "owl"]))
	check(not FileAccess.file_exists("res://kinds.yaml.import"))

	var panel := plugin().panel
	write("res://kinds.yaml", KINDS.replace("range", "rnge"))
	await eventually(func() -> bool: return panel.mistakes.item_count > 0, "the mistake is listed")
	printed("res://kinds.yaml:3:", panel.mistakes.item_count)
	check(panel.mistakes.get_item_text(0).begins_with("kinds.yaml:3: "), panel.mistakes.get_item_text(0))
	check(scene.get_fault().begins_with("res://kinds.yaml:3: "), scene.get_fault())
	panel.go_to_mistake(0)
	check("rnge" in panel.text.get_line(panel.text.get_caret_line()))

	panel.text.text = KINDS
	panel.buttons["Save"].pressed.emit()
	await eventually(func() -> bool: return panel.mistakes.item_count == 0, "the mistake is gone")
	same(scene.get_fault(), "")


func test_a_level_file_is_baked_and_baked_again_when_it_is_saved() -> void:
	var map := "type octile\nheight 2\nwidth 3\nmap\n...\n...\n"
	write("res://cave.map", map)
	write("res://cave.skulk.yaml", "skulk: 1\nlevel: CAVE.map\nkinds: {bat: {}}\n")
	EditorInterface.get_resource_filesystem().scan()
	var scene := await imported("res://cave.skulk.yaml")
	var is_open := func() -> bool:
		return not SkulkSimulation.create(scene.get_pack(), {}).raycast(Vector3(0.5, 1, 0), Vector3(2.5, 1, 0)).hit
	check(is_open.call())
	write("res://cave.map", map.replace("...", ".@."))
	await eventually(func() -> bool: return not is_open.call(), "the wall is there")


func test_nodes_offer_kinds_warn_and_draw_arcs() -> void:
	var level := await new_scene(Node2D.new(), "res://wood.tscn")
	var body: Node2D = add(Node2D.new(), level, "Owl")
	var actor: SkulkActor2D = add(SkulkActor2D.new(), body, "Actor")
	check("guard" in hint_of(actor, "kind")[1] and "owl" in hint_of(actor, "kind")[1], "with no world, any file's kinds")
	var world: SkulkWorld2D = add(SkulkWorld2D.new(), level, "World")
	check("Give it a Scene" in warnings_of(world))
	world.scene = load("res://wood.skulk.yaml")
	check("There is no floor" in warnings_of(world))
	var region: NavigationRegion2D = add(NavigationRegion2D.new(), level, "Swamp")
	region.enter_cost = 3
	check("The Enter Cost of Swamp" in warnings_of(world))
	same(hint_of(actor, "kind"), [PROPERTY_HINT_ENUM, "hero,owl"])

	same(warnings_of(actor), "Choose a Kind.")
	actor.kind = &"bat"
	check("no kind 'bat'" in warnings_of(actor))
	actor.kind = &"owl"
	same(warnings_of(actor), "")
	body.rotation = PI / 2
	await frames(10)
	var points := actor._preview._lines._points
	near(Array(points).map(func(point: Vector3) -> float: return point.y).max(), 5.0, 0.01)
	near(Array(points).map(func(point: Vector3) -> float: return point.x).max(), 5 * sin(PI / 4), 0.01)

	actor.movement = SkulkActor.Movement.GAME
	actor.vars = {&"thirst": 1}
	body.reparent(region)
	for part: String in ["needs `body: {by: host}`", "no variable 'thirst'", "below Swamp"]:
		check(part in warnings_of(actor), warnings_of(actor))
	check("holds the whole world" in warnings_of(add(SkulkActor2D.new(), level, "Misplaced")))
	check("must be a Node3D" in warnings_of(add(SkulkActor3D.new(), body, "Flat")))
	check("Set Player" in warnings_of(add(SkulkAnimator.new(), actor, "Animator")))


func test_every_class_has_an_icon_and_help() -> void:
	for global: Dictionary in ProjectSettings.get_global_class_list():
		if global.base != &"RefCounted":
			check(load(global.icon) is Texture2D, global.class)
	var pages := {"SkulkActor2D": "Where the feet", "SkulkWorld": "Of all random choices", "SkulkSimulation": "Runs one tick"}
	for page: String in pages:
		await eventually(func() -> bool:
			EditorInterface.get_script_editor().goto_help("class_name:" + page)
			var labels := EditorInterface.get_script_editor().find_children("*", "RichTextLabel", true, false)
			return labels.any(func(label: RichTextLabel) -> bool: return pages[page] in label.get_parsed_text()), page)


func test_the_plugin_can_be_switched_off_and_on() -> void:
	EditorInterface.set_plugin_enabled("skulk", false)
	await frames(5)
	EditorInterface.set_plugin_enabled("skulk", true)
	same((await imported("res://wood.skulk.yaml")).get_fault(), "")
