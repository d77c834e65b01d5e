"""What a scene's tests can say: a step of a script for each host call, and a key for each event."""

import json
from dataclasses import dataclass

import cpp
from description import Api, Call, Constant, Member, Mistake, expect_keys, is_subject

COMMON_KEYS = ("time", "every", "actor", "refused")  # test_keys.cpp has these by hand.
# For each type of parameter: the `Shape` of its key, its `ScriptInput::Type`, and the method of `Step` that gives it.
TYPES = {"float": ("number", "number", "number"), "u32": ("count", "number", "count"),
         "bool": ("boolean", "boolean", "boolean"), "text": ("name", "name", "name"), "vec3": ("point", "point", "point"),
         "actor_id": ("name", "other", ""), "value": ("values", "variables", ""),
         "named_value": ("values", "start_values", ""), "squad_id": ("name", "name", "")}
NULLABLE = ("actor_id", "squad_id")
NAMES = ("signal", "gate", "kind", "global")
EVENT_NAMES = ("state", "start", "emit", "cue", "strike", "wave", "signal")
EVENT_OPTIONS = ("other", "from", "result", "reason", "damage", "number")


@dataclass
class Key:
    name: str
    parameter: Member
    settings: dict

    @property
    def default(self) -> str:
        """As a scene would write it."""
        return str(self.settings.get("default", self.parameter.default)).lower()


@dataclass
class Step:
    call: Call
    main: Key
    options: list[Key]

    @property
    def takes_actor(self) -> bool:
        return any(map(is_subject, self.call.inputs)) and not is_subject(self.main.parameter)


def regions(api: Api) -> dict[str, dict[str, str]]:
    steps = [step for call in api.host_calls for step in steps_of(call)]
    options = shared_options(steps)
    names = [*COMMON_KEYS, *(step.main.name for step in steps), *options]
    for name in names:
        if names.count(name) > 1:
            raise Mistake(f"the script key `{name}` has two meanings")
    events = api.types["event_type"].constants
    return {
        "src/author/scene/scenario.hpp": {"steps": "\n".join(f"{step.main.name}," for step in steps)},
        "src/author/scene/tables/test_keys.cpp": {
            "events": "\n".join(map(event_row, events)),
            "event keys": "\n".join(event_key(event) for event in events if event.test),
            "steps": "\n".join(key_row(step.main, step.main.settings["help"], ".main()") for step in steps),
            "options": "\n".join(option_row(key, steps) for key in options.values()),
            "inputs": "\n".join(row for step in steps for row in input_rows(step)),
        },
        "src/tools/scenario/script.cpp": {"calls": "\n".join(map(case, steps))},
    }


def parameters_of(call: Call) -> list[Member]:
    """With the fields of a `def` in its place, less its size."""
    return [part for each in call.inputs for part in (each.type.members[1:] if each.type.form == "def" else [each])]


def steps_of(call: Call) -> list[Step]:
    if call.script is False:
        return []
    if not isinstance(call.script, dict):
        raise Mistake(f"{call.name} is a host call: give it a `script`, or `script: false` if a test cannot make it")
    parameters = {each.name: each for each in parameters_of(call)}

    def key(name: str, settings: dict) -> Key:
        expect_keys(name, settings, "gives help unit range default names or fixed")
        parameter = parameters.get(settings.pop("gives", name))
        if not parameter or parameter.type.name not in TYPES:
            raise Mistake(f"{call.name}: `{name}` must give one of its parameters, of a type among: {', '.join(TYPES)}")
        if settings.get("names", NAMES[0]) not in NAMES:
            raise Mistake(f"{call.name}: the `names` of `{name}` is one of: {', '.join(NAMES)}")
        if "or" in settings and not (parameter.is_optional or parameter.is_array or parameter.type.name in NULLABLE):
            raise Mistake(f"{call.name}: `{name}` has `or`, but its parameter cannot be left out")
        return Key(name, parameter, settings)

    options = [key(*item) for item in call.script_options.items()]
    steps = [Step(call, key(*item), options) for item in call.script.items()]
    for step in steps:
        if "help" not in step.main.settings:
            raise Mistake(f"{call.name}: the script key `{step.main.name}` needs a `help`")
    return steps


def shared_options(steps: list[Step]) -> dict[str, Key]:
    """The first call that has an option describes it for all."""
    first: dict[str, Key] = {}
    for key in (key for step in steps for key in step.options):
        known = first.setdefault(key.name, key)
        is_alike = key.parameter.type is known.parameter.type and (key is known or not key.settings)
        if not is_alike or "help" not in known.settings:
            raise Mistake(f"the script key `{key.name}` needs a `help` where it is first used; "
                          "later uses have the same type, and no settings but `gives`")
    return first


def listed(names: list[str]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} and {last}" if others else last


def literal(number: float) -> str:
    return {"inf": "infinity", "-inf": "-infinity"}.get(str(number), str(number) + "F" * isinstance(number, float))


def key_row(key: Key, help: str, ending: str) -> str:
    row = f'Key{{"{key.name}", Shape::{TYPES[key.parameter.type.name][0]}, {json.dumps(help)}}}'
    row += "".join(f'.{method}("{key.settings[name]}")' for name, method in (("unit", "in"), ("or", "also"))
                   if name in key.settings)
    if "range" in key.settings:
        row += f".from({', '.join(map(literal, key.settings['range']))})"
    return f"{row}{ending},"


def option_row(key: Key, steps: list[Step]) -> str:
    users = [step.main.name for step in steps if any(each.name == key.name for each in step.options)]
    default = f'.otherwise("{key.default}")' if key.default not in ("", "null") else ""
    return key_row(key, f"Of {listed(users)}: {key.settings['help']}", default)


def input_rows(step: Step) -> list[str]:
    def row(name: str, type: str, required: bool) -> str:
        return (f'{{HostCall::Form::{step.main.name}, "{step.main.name}", "{name}", ScriptInput::Type::{type}, '
                f"{str(required).lower()}}},")

    def type_of(key: Key) -> str:
        return "actor" if is_subject(key.parameter) else key.settings.get("names", TYPES[key.parameter.type.name][1])

    def is_required(key: Key) -> bool:
        return not (key.default or key.parameter.is_optional or key.parameter.is_array)

    rows = [row("actor", "actor", True)] if step.takes_actor else []
    rows.append(row(step.main.name, type_of(step.main), True))
    return rows + [row(key.name, type_of(key), is_required(key)) for key in step.options]


def argument(step: Step, parameter: Member) -> str:
    fixed = step.main.settings.get("fixed", {})
    if parameter.name in fixed:
        return json.dumps(fixed[parameter.name])
    if is_subject(parameter):
        return "step.actor"
    for key in [step.main, *step.options]:
        if key.parameter is parameter and parameter.type.name == "actor_id":
            return "step.other"
        if key.parameter is parameter:
            method = "optional_" * parameter.is_optional + TYPES[parameter.type.name][2] + "s" * parameter.is_array
            return f'step.{method}("{key.name}")'
    raise Mistake(f"{step.call.name}: no key of the step `{step.main.name}` gives `{parameter.name}`")


def case(step: Step) -> str:
    call, label = step.call, f"case HostCall::Form::{step.main.name}:"
    if "script" in call.by_hand:
        return f"{label} return {call.name}_by_hand(step);"
    setup, arguments = "", []
    for each in call.inputs:
        if each.type.form == "def":
            setup += f"{each.type.cpp} {each.name};\n"
            setup += "".join(f"{each.name}.{part.name} = {argument(step, part)};\n" for part in each.type.members[1:])
        arguments.append(each.name if each.type.form == "def" else argument(step, each))
    work = f"step.world.{cpp.name_of(call)}({', '.join(arguments)})"
    work = f"return status_of({work});" if call.outputs else f"return {work};"
    return f"{label} {{\n{setup}{work}\n}}" if setup else f"{label} {work}"


def test_of(event: Constant) -> dict:
    if event.test is False:
        return {}
    if not isinstance(event.test, dict) or not {"help", "names"} <= event.test.keys():
        raise Mistake(f"the event `{event.name}` needs a `test` with `help` and `names`, or `test: false`")
    expect_keys(event.name, event.test, "help names options")
    if event.test["names"] not in ("actor", "other", *EVENT_NAMES):
        raise Mistake(f"{event.name}: `names` is one of: actor, other, {', '.join(EVENT_NAMES)}")
    if not set(event.test.get("options", [])) <= set(EVENT_OPTIONS):
        raise Mistake(f"{event.name}: its `options` are among: {', '.join(EVENT_OPTIONS)}")
    return event.test


def event_row(event: Constant) -> str:
    test = test_of(event)
    names = test.get("names", "")
    subject, vocabulary = (names, "") if names in ("actor", "other") else ("name", names)
    return (f'{{EventType::{event.name}, "{event.name}", EventRow::Subject::{subject}, "{vocabulary}", '
            f'"{" ".join(test.get("options", []))}"}},')


def event_key(event: Constant) -> str:
    test = test_of(event)
    help = test["help"] + (f" Takes {listed(test['options'])}." if "options" in test else "")
    return f'Key{{"{event.name}", Shape::name, {json.dumps(help)}}}.also("any").main(),'
