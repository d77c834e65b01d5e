"""The way of a host call: from the method of `World`, through a `Command`, to the function that carries it out."""

import cpp
from description import Api, Call, Member, Mistake, is_subject

# The fields of `Command` that can hold a type. A parameter takes the first that is still free.
FIELDS = {"actor_id": ["other"], "float": ["first", "second"], "bool": ["first", "second"], "u32": ["index"],
          "vec3": ["point"], "vec3[]": ["points"], "text": ["text"], "squad_id": ["squad"]}
FIELD_ORDER = ["actor", "other", "index", "first", "second", "point", "text", "points", "squad"]


def regions(api: Api) -> dict[str, dict[str, str]]:
    calls = api.host_calls
    subjects = "\n".join(f"case Command::Type::{call.name}:" for call in calls if any(map(is_subject, call.records)))
    return {
        "src/runtime/sim/command.hpp": {
            "types": "\n".join(f"{call.name} = {call.command}," for call in calls),
            "commands": "\n\n".join(map(constructor, calls)),
        },
        "src/runtime/sim/host_calls.hpp": {"host calls": "\n".join(map(handler, calls))},
        "src/runtime/sim/dispatch.cpp": {"calls on an actor": f"{subjects} return true;",
                                         "cases": "\n".join(map(case, calls))},
        "src/runtime/api/world_commands.cpp": {
            "methods": "\n\n".join(method(call) for call in calls if "cpp" not in call.by_hand),
        },
    }


def layout(call: Call) -> tuple[dict[str, str], list[str]]:
    """What each field of the command holds, and how each parameter is read back."""
    stored, loaded = {}, []

    def store(member: Member, fields: list[str], value: str) -> str:
        for field in fields:
            if field not in stored:
                stored[field] = value
                return f"command.{field}"
        raise Mistake(f"{call.name}: a command has no field left for `{member.name}`; give the call `records`")

    for member in call.records:
        name, type = member.name, member.type
        if is_subject(member):
            loaded.append(store(member, ["actor"], name) + ".index")
        elif type.name == "ticket":
            actor, serial = store(member, ["actor"], f"{name}.actor"), store(member, ["index"], f"{name}.serial")
            loaded.append(f"{{{actor}, {serial}}}")
        elif type.form in ("id", "enum"):
            field = store(member, ["index"], f"static_cast<std::uint32_t>({name})")
            loaded.append(f"static_cast<{type.cpp}>({field})")
        elif type.name == "bool":
            loaded.append(store(member, FIELDS["bool"], f"{name} ? 1.0F : 0.0F") + " != 0")
        else:
            loaded.append(store(member, FIELDS.get(type.name + "[]" * member.is_array, []), name))
    return stored, loaded


def parameter(member: Member) -> str:
    return cpp.parameter(member).replace("Vec3", "Point")


def constructor(call: Call) -> str:
    stored, _ = layout(call)
    fields = "".join(f", .{field} = {stored[field]}" for field in FIELD_ORDER if field in stored)
    return (f"inline Command {call.name}({', '.join(map(parameter, call.records))}) {{\n"
            f"return {{.type = Command::Type::{call.name}{fields}}};\n}}")


def handler(call: Call) -> str:
    parameters = ["Slot slot" if is_subject(member) else parameter(member) for member in call.records]
    return f"{cpp.result(call)} {call.name}({', '.join(['Simulation& sim'] + parameters)});"


def case(call: Call) -> str:
    work = f"host::{call.name}({', '.join(['sim'] + layout(call)[1])})"
    if call.dead == "ignored":
        work = f"sim.state.is_alive(command.actor) ? {work} : Status{{}}"
    work = f"made({work})"
    return f"case Command::Type::{call.name}: return {f'settled(sim, {work})' if call.settles else work};"


def method(call: Call) -> str:
    arguments = (f"data_->inner({each.name})" if each.type.name == "vec3" else each.name for each in call.inputs)
    send = f"make<{cpp.type_of(call.outputs[0])}>" if call.outputs else "order"
    body = f"return data_->{send}(commands::{call.name}({', '.join(arguments)}));"
    if any(each.is_array for each in call.inputs):
        body = f"return guarded([&] {{ {body} }});"
    return f"{cpp.result(call)} World::{call.name}({', '.join(map(cpp.parameter, call.inputs))}) {{\n{body}\n}}"
