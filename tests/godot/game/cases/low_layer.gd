extends "../case.gd"

const SCENE := """
level: {size: [20, 20]}
kinds:
  orc:
    vars: {rage: 2, awake: true, mood: calm, post: [1, 2], route: {type: points}, boss: {type: actor}}
    brain: {roam: {radius: 8}}
actors: [{name: grub, kind: orc, at: [5, 5]}]
"""


func simulation_of(text: String = SCENE) -> SkulkSimulation:
	return SkulkSimulation.create(scene_of(text).get_pack(), {})


func run_ticks(simulation: SkulkSimulation, ticks: int) -> void:
	for tick: int in ticks:
		simulation.step()


func test_the_packs_give_the_committed_hashes() -> void:
	var folder := OS.get_environment("SKULK_FIXTURES")
	for line: String in FileAccess.get_file_as_string(folder.path_join("hashes.txt")).split("\n", false):
		if line.begins_with("#"):
			continue
		var fields := line.split(" ")
		var pack := SkulkPack.load(FileAccess.get_file_as_bytes(folder.path_join(fields[0])))
		for threads: int in [1, 3]:
			var simulation := SkulkSimulation.create(pack, {"seed": fields[1].to_int(), "stand_ins": true, "threads": threads})
			run_ticks(simulation, fields[2].to_int())
			same(String.num_uint64(simulation.hash(), 16).lpad(16, "0"), fields[3])


func test_values_of_every_type_go_in_and_come_back() -> void:
	var simulation := simulation_of()
	var grub := simulation.find("grub")
	var route: PackedVector3Array = [Vector3(1, 2, 0), Vector3(3, 4, 0)]
	var values := {"rage": 7.5, "awake": false, "mood": "zürnend ☠", "post": Vector3(3, 4, 0), "route": route, "boss": grub}
	for variable: String in values:
		check(simulation.set_var(grub, variable, values[variable]), SkulkLibrary.error_message())
		same(simulation.get_var(grub, variable), values[variable])


func test_a_failure_gives_its_code_and_cause() -> void:
	var simulation := simulation_of()
	same(simulation.spawn({"kind": "elf"}), Vector2i.ZERO)
	same(SkulkLibrary.error_code(), SkulkLibrary.ERROR_UNKNOWN_NAME)
	simulation.spawn({"kind": "orc", "place": Vector3.ONE})
	check("unknown key `place`; its keys are: position" in SkulkLibrary.error_message(), SkulkLibrary.error_message())
	simulation.spawn({"kind": "orc", "position": "here"})
	same(SkulkLibrary.error_message(), "`position` must be of type Vector3, not String")
	same(SkulkSimulation.create(simulation.pack(), {"threads": -1}), null)
	same(SkulkPack.load([1, 2, 3]), null)
	same(SkulkLibrary.error_code(), SkulkLibrary.ERROR_BAD_DATA)
	same(SkulkSimulation.create(null, {}), null)
	same(SkulkSimulation.new().step(), false)
	same(SkulkAuthor.with_tile_level(simulation.pack(), {"width": 9, "height": 9, "tiles": [0]}), null)
	same(SkulkLibrary.error_message(), "`tiles` has the wrong length")
	check(simulation.step())
	same(SkulkLibrary.error_code(), 0)


func test_calls_without_static_types_convert_and_take_defaults() -> void:
	var simulation: Variant = simulation_of()
	var grub: Variant = simulation.find(&"grub")
	check(simulation.set_view(grub, 90))
	near(simulation.info(grub).pose.facing, 90.0, 0.01)
	same(simulation.pack().info().kinds[0].variables[0].name, "rage")


func test_saves_and_snapshots_go_back_exactly() -> void:
	var simulation := simulation_of()
	run_ticks(simulation, 30)
	var saved := simulation.save()
	var snapshot := SkulkSnapshot.create()
	check(simulation.snapshot(snapshot))
	run_ticks(simulation, 30)
	var later := simulation.hash()
	for go_back: Callable in [simulation.load.bind(saved), simulation.restore.bind(snapshot)]:
		go_back.call()
		same(simulation.tick(), 30)
		run_ticks(simulation, 30)
		same(simulation.hash(), later)


func test_a_replay_lends_a_world_that_outlives_it_and_cannot_be_changed() -> void:
	var simulation := simulation_of()
	var path := ProjectSettings.globalize_path("user://test.recording")
	check(simulation.record(path))
	run_ticks(simulation, 40)
	simulation.stop_recording()
	var replay := SkulkReplay.load_file(path)
	same(replay.verify().found, false)
	var replayed := replay.world()
	replay = null
	same(replayed.hash(), simulation.hash())
	same(replayed.step(), false)
