"""The npm package: the functions that its WebAssembly modules export, and the classes over them."""

import c
import js_types
import wasm32
from description import Api, Call, Member, Section, Type
from js_types import CLASSES, TABLES, block, camel, comment, is_generated, listed

# A module has a heap of its own, and no disk: `record_to` serves in place of `record`.
LEFT_OUT = {"set_allocator", "record", "inspect", "stop_inspecting"}
# These read files with the host's own means, and so have no export.
FETCHED = {"load_file", "load_scene", "load_scene_text", "check_scene", "with_file_level"}
BY_HAND = FETCHED | {"kind", "events", "draw", "set_handler", "record_to", "end_step", "times", "world", "version"}
# After these, the events that the world has lent are gone.
STEPPING = {"step", "advance", "begin_step", "load", "reload", "restore", "seek", "verify"}
# What the author library's module needs of the runtime, to pass packs to the other and back.
SHARED = {"skulk_pack_load", "skulk_pack_save", "skulk_pack_destroy", "skulk_bytes_data", "skulk_bytes_size",
          "skulk_bytes_destroy"}
LAID_OUT = ("error", "value", "argument", "named_value", "event", "outline", "step_times")


def regions(api: Api) -> dict[str, dict[str, str]]:
    calls = [call for call in api.calls if call.name not in LEFT_OUT | FETCHED]
    given = reached([member.type for call in calls for member in call.inputs])
    taken = reached([member.type for call in calls for member in call.outputs
                     if not (member.is_array and member.type.name in TABLES)])
    structs = [type for type in api.types.values() if type.name in given | taken | {"event", "color"}]
    functions = natives(api, calls)
    enums = api.types_of("enum")
    actorless = [each.name for each in api.types["event_type"].constants if each.doc.endswith("No actor.")]

    def methods(group: str, is_written: bool | None = None) -> str:
        return joined([method(api, call) for call in calls if call.group == group and call.name not in BY_HAND and
                       is_written in (None, not call.this or call.this.is_written)])

    def exports(library: str) -> str:
        return "\n".join(f"_{name}" for name, (owner, _) in functions.items() if owner == library or name in SHARED)

    types = ([js_types.union(api, type) for type in enums] +
             [["/** The events whose `actor` is null. */", *js_types.alternatives("ActorlessEventType", actorless)]] +
             [[*comment(api, type.doc), f'export type {type.cpp} = Id<"{type.name}">;'] for type in api.types_of("id")] +
             [js_types.interface(api, type, type.name in given) for type in structs])
    source = "bindings/js/src"
    return {
        "bindings/js/native/layouts.cpp": {"layouts": wasm32.assertions(api)},
        "bindings/js/native/runtime.txt": {"exports": exports("runtime")},
        "bindings/js/native/author.txt": {"exports": exports("author")},
        f"{source}/native.ts": {"functions": joined([[line for _, lines in functions.values() for line in lines]]),
                                "layouts": joined([layout(api.types[name]) for name in LAID_OUT]),
                                "names": joined(list(map(js_types.names, enums)))},
        f"{source}/types.ts": {"types": joined(types)},
        f"{source}/structs.ts": {"structs": joined([js_types.writer(type) for type in structs if type.name in given] +
                                                   [js_types.reader(type) for type in structs
                                                    if type.name in taken | {"color"}])},
        f"{source}/tables.ts": {"tables": joined([js_types.table(api, api.types[name]) for name in TABLES])},
        f"{source}/pack.ts": {"calls": methods("pack")},
        f"{source}/snapshot.ts": {"calls": methods("snapshot")},
        f"{source}/readonly_world.ts": {"calls": methods("world", False)},
        f"{source}/world.ts": {"calls": methods("world", True)},
        f"{source}/replay.ts": {"calls": methods("replay")},
        f"{source}/author_calls.ts": {"calls": methods("author")},
    }


def joined(parts: list[list[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in parts)


def reached(types: list[Type]) -> set[str]:
    """The generated structs among these types and their fields."""
    structs = list(filter(is_generated, types))
    return {type.name for type in structs}.union(*(reached([each.type for each in type.members]) for type in structs))


def natives(api: Api, calls: list[Call]) -> dict[str, tuple[str, list[str]]]:
    """The library and the declaration of each C function. Each takes and gives plain numbers."""
    found = {}
    for call in calls:
        if not any(member.type.form == "callback" for member in call.inputs):
            parameters = [f"{camel(name)}: number" for member in call.parameters + call.outputs
                          for name in (member.name, member.count) if name]
            found[call.c_name] = call.library, listed(f"{call.c_name}: (", parameters, ") => number;", 2)
    for type in api.types.values():
        if type.form == "handle" or type.owned:
            name = f"skulk_{type.name}_destroy"
            found[name] = type.library, [f"{name}: ({camel(type.name)}: number) => void;"]
    return found


def layout(type: Type) -> list[str]:
    entries = [f"{camel(name)}: {at}," for name, at in wasm32.offsets(type).items()]
    return block(f"export const {camel(type.name)}Layout = {{", [f"size: {wasm32.size(type)},", *entries], "} as const;")


def parameter(call: Call, member: Member) -> str:
    name, type = camel(member.name), js_types.given_type(call.name, member)
    if member.is_optional:
        return f"{name}: {type.removesuffix(' | null')} | null = null"
    if member.default in ("null", "{}"):
        return f"{name}: {type} = {'null' if member.default == 'null' else '{ x: 0, y: 0 }'}"
    return f"{name} = {member.default}" if member.default else f"{name}: {type}"


def argument(call: Call, member: Member) -> str:
    """What the C function is given; for an array, the address of its address and length."""
    name, type = camel(member.name), member.type
    if type.form == "handle":
        pointer = f'pointerOf({name}, {CLASSES[type.name]}, "{name}")'
        return f"lend(heap, {pointer})" if call.library == "author" else pointer
    if type.name == "file_provider":
        return f"lendFiles(heap, {name})"
    if not member.is_array and not wasm32.is_inline_struct(member):
        return js_types.as_number(type, name, name)
    written = js_types.put(member, f"heap.alloc({wasm32.field_size(member)})", name, name)
    return f"{name} === null ? 0 : {written}" if member.is_optional else written


def result(call: Call, member: Member) -> tuple[str, str]:
    """Its type, and how it is read."""
    at, type = f"{camel(member.name)}Out", member.type
    if member.is_array and type.name in TABLES:
        return TABLES[type.name], f"this.#{member.name}.fill(heap, {at})"
    if type.name == "bytes":
        value = f"takeBytes(heap, heap.u32({at}))"
    elif type.form == "handle":
        value = f"adopt(heap, heap.u32({at}))" if call.library == "author" else f"new {CLASSES[type.name]}(heap.u32({at}))"
    elif type.owned:
        value = f"read{js_types.type_name(type)}(heap, heap.own(heap.u32({at}), heap.native.skulk_{type.name}_destroy))"
    else:
        value = js_types.take(call.name, member, at, "into")
    return js_types.taken_type(call.name, member), value


def getter(call: Call, returns: Member) -> list[str]:
    native = f"runtime().native.{call.c_name}(this.pointer)"
    return block(f"get {camel(call.name)}(): {js_types.taken_type(call.name, returns)} {{",
                 [f"return {native} {'!== 0' if c.type_of(returns) == 'bool' else '>>> 0'};"])


def full_doc(api: Api, call: Call) -> str:
    """An editor shows no sections, so each call says what its section does."""
    if call.command:
        return call.full_doc.replace("Give none", "Give null") + " It takes effect at once."
    before = api.entries[:next(i for i, entry in enumerate(api.entries) if entry is call)]
    sections = [entry.doc for entry in before if isinstance(entry, Section) and entry.group == call.group == "author"]
    return " ".join([section.split(" Baking")[0] for section in sections[-1:]] + [call.full_doc])


def method(api: Api, call: Call) -> list[str]:
    indent = 0 if call.library == "author" else 2
    doc = full_doc(api, call)
    if call.returns:
        return comment(api, doc, call.group) + getter(call, call.returns)
    parameters = [parameter(call, member) for member in call.inputs]
    lines, arguments = [], ["this.pointer"] * bool(call.this)
    for member in call.inputs:
        name = f"{camel(member.name)}In"
        lines.append(f"const {name} = {argument(call, member)};")
        arguments += [f"heap.u32({name})", f"heap.u32({name} + 4)"] if member.is_array else [name]
    for member in call.outputs:
        name = f"{camel(member.name)}Out"
        lines.append(f"const {name} = heap.alloc({wasm32.field_size(member)});")
        arguments += [name] + [f"{name} + 4"] * member.is_array
    lines += ["this.expireEvents();"] * bool(call.this and call.name in STEPPING)
    lines += listed(f"const error = heap.native.{call.c_name}(", arguments, ");", indent + 4) + ["heap.check(error);"]

    results = {camel(member.name): result(call, member) for member in call.outputs}
    gives = "void"
    if len(results) == 1:
        ((gives, value),) = results.values()
        lines.append(f"return {value};")
        if js_types.can_be_filled(call.outputs[0]):
            parameters.append(f"into?: {gives}")
            doc += "\nGive an earlier result as `into` to have it filled, with no garbage."
        if call.outputs[0].type.form == "handle" and call.outputs[0].type.name in CLASSES:
            doc += "\nThe result is yours to dispose of."
    elif results:
        gives = "{ " + "; ".join(f"{name}: {type}" for name, (type, _) in results.items()) + " }"
        lines += block("return {", [f"{name}: {value}," for name, (_, value) in results.items()], "};")

    start = "export function " if call.library == "author" else "" if call.this else "static "
    head = listed(f"{start}{camel(call.name)}(", parameters, f"): {gives} {{", indent)
    body = [f"const heap = {call.library}();", "const mark = heap.enter();", *block("try {", lines, "} finally {"),
            "  heap.leave(mark);", "}"]
    return comment(api, doc, call.group, indent) + head[:-1] + block(head[-1], body)
