extends "../case.gd"
# The command line runs on levels that a world has written.

const Cook := preload("res://addons/skulk/editor/cook.gd")

const BRAINS := """
skulk: 1
marks: {goal: [0, 0]}
kinds: {walker: {vars: {pace: 1}, brain: [{move_to: {to: goal, speed: pace}}, idle]}}
"""


func file_of(path: String, text: String) -> String:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return ProjectSettings.globalize_path(path)


func write(world: SkulkWorld, level: String, goal: Node, walker: SkulkActor) -> void:
	var path := file_of("user://brains.skulk.yaml", BRAINS + level)
	world.scene = Cook.cook(path)
	world.scene.take_over_path(path)
	goal.name = "Goal"
	add(goal)
	walker.get_parent().name = "NightGuard"
	walker.vars = {&"pace": 4}
	same(world.write_level("user://levels/yard.yaml"), "")


func passes(command: Array[String], expectations: String) -> void:
	var tests := "skulk: 1\ninclude: [levels/yard.yaml]\ntests: {it: {expect: [%s]}}" % expectations
	var output := []
	var arguments := command + [file_of("user://tests.yaml", tests), "-o", ProjectSettings.globalize_path("user://out")]
	check(OS.execute(OS.get_environment("SKULK_PROGRAM"), arguments, output, true) == 0, "".join(output))


func test_a_2d_level_has_its_walls_marks_actors_and_the_scenes_own_gates() -> void:
	tiles(["....#....", "....#....", "....#....", "....#....", "........."]).position = Vector2(-10, -10) * METRE
	var goal := Marker2D.new()
	goal.position = Vector2(-2.5, -9) * METRE
	var rock: NavigationObstacle2D = add(NavigationObstacle2D.new())
	rock.position = Vector2(-9, -6) * METRE
	rock.radius = 0.5 * METRE
	var level := "level:\n  by: host  # Godot's\n  gates:\n    hatch: {box: [[-3, -6], [-2, -5]]}\nglobals: {unused: 0}\n"
	write(world_2d(), level, goal, actor_2d(&"walker", Vector2(-8.5, -9)))
	passes(["test"], "{in_order: [position.y > -5.8, \"distance_to([-2.5, -9]) < 0.5\"], actor: night_guard, before: 4}")
	passes(["playtest", "--runs", "2", "--seconds", "5"], "{never: died}")
	var written := Cook.cook(ProjectSettings.globalize_path("user://levels/yard.yaml"))
	same(written.get_names("gates").size(), 2)


func test_a_3d_level_has_its_heights_scenery_and_links() -> void:
	yard([AABB(Vector3(9, 0, 0), Vector3(2, 3, 20))])
	var link: NavigationLink3D = add(NavigationLink3D.new())
	link.start_position = Vector3(8, 0, 15)
	link.end_position = Vector3(12, 0, 15)
	var goal := Marker3D.new()
	goal.position = Vector3(15, 0, 10)
	var level := "level: {by: host, links: [{from: [2, 0, 2], to: [2, 0, 4]}]}"
	write(world_3d(), level, goal, actor_3d(&"walker", Vector3(5, 0, 10)))
	passes(["test"], "{in_order: [position.z > 14, position.x > 14.5]}, {always: abs(position.y) < 0.1}")


func test_a_costly_region_is_written_as_an_area() -> void:
	for box: Rect2 in [Rect2(0, 0, 8, 12), Rect2(8, 8, 4, 4), Rect2(12, 0, 8, 12)]:
		region_2d(box)
	region_2d(Rect2(8, 0, 4, 8)).travel_cost = 20
	var goal := Marker2D.new()
	goal.position = Vector2(18, 2) * METRE
	write(world_2d(), "", goal, actor_2d(&"walker", Vector2(2, 2)))
	passes(["test"], "{in_order: [position.y > 7.5, position.x > 17.5], actor: night_guard}")


func test_it_says_why_it_cannot() -> void:
	var world := world_2d()
	same(world.write_level("user://none.yaml"), "The world's Scene has no file to include.")
	world.scene.take_over_path(file_of("user://empty.skulk.yaml", BRAINS))
	check(world.write_level("user://none.yaml").begins_with("There is no floor"))
