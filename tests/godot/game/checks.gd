@tool
extends Node
# Runs its own methods whose names begin with `test_`. A test fails if a check does, if it checks nothing, or if the
# engine prints an error or a warning that the test does not expect.

const ErrorLog := preload("error_log.gd")

var _errors := ErrorLog.new()
var _checks := 0
var _faults: Array[String] = []


# Returns how many failed.
func run(only: String = "") -> int:
	var failed := 0
	OS.add_logger(_errors)
	for method: Dictionary in (get_script() as Script).get_script_method_list():
		var title := "%s: %s" % [name, method.name.trim_prefix("test_").replace("_", " ")]
		if not method.name.begins_with("test_") or (not only.is_empty() and only not in title):
			continue
		_checks = 0
		_faults.clear()
		await set_up()
		await call(method.name)
		await tear_down()
		_faults.append_array(_errors.take())
		if _checks == 0:
			_faults.append("it checks nothing")
		print("ok      " if _faults.is_empty() else "FAILED  ", title)
		for fault: String in _faults:
			print("        ", fault)
		failed += 0 if _faults.is_empty() else 1
	OS.remove_logger(_errors)
	return failed


func set_up() -> void:
	await get_tree().process_frame


func tear_down() -> void:
	await get_tree().process_frame


func check(holds: bool, what: String = "the condition is false") -> void:
	_checks += 1
	if not holds:
		_faults.append(_line_of_test() + what)


# Empty after an `await` in a helper.
func _line_of_test() -> String:
	var stack := get_stack().filter(func(frame: Dictionary) -> bool: return frame.function.begins_with("test_"))
	return "" if stack.is_empty() else "line %d: " % stack[0].line


func same(value: Variant, wanted: Variant) -> void:
	check(value == wanted, "%s is not %s" % [value, wanted])


func near(value: Variant, wanted: Variant, within: float) -> void:
	var apart: float = absf(value - wanted) if value is float else value.distance_to(wanted)
	check(apart <= within, "%s is not within %s of %s" % [value, within, wanted])


# Expects so many errors or warnings with this text since the test began.
func printed(text: String, times: int = 1) -> void:
	var found := _errors.take(text).size()
	check(found == times, "'%s' was printed %d times, and not %d" % [text, found, times])


func frames(count: int) -> void:
	for frame: int in count:
		await get_tree().physics_frame


# Checks that the condition comes to hold in time.
func until(condition: Callable, seconds: float = 10.0) -> void:
	var line := _line_of_test()
	for frame: int in int(seconds * Engine.physics_ticks_per_second):
		if condition.call():
			break
		await get_tree().physics_frame
	check(condition.call(), line + "it did not happen within %s s" % seconds)


# The arguments of each emission from now on.
func record(emitted: Signal) -> Array[Array]:
	var calls: Array[Array] = []
	emitted.connect(func(...arguments: Array) -> void: calls.append(arguments))
	return calls
