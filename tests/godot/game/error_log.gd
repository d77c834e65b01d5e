@tool
extends Logger
# Keeps the errors and warnings that the engine prints.

var _lines: Array[String] = []
var _mutex := Mutex.new()


func _log_error(
	_function: String, _file: String, _line: int, code: String, rationale: String, _notify: bool, _type: int,
	_traces: Array[ScriptBacktrace]
) -> void:
	_mutex.lock()
	_lines.append(code + rationale)
	_mutex.unlock()


# Removes and returns those that contain the text.
func take(text: String = "") -> Array[String]:
	_mutex.lock()
	var taken := _lines.filter(func(line: String) -> bool: return text.is_empty() or text in line)
	_lines = _lines.filter(func(line: String) -> bool: return line not in taken)
	_mutex.unlock()
	return taken
