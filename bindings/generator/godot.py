"""The low layer of the Godot extension: a class for each group of calls, and a Dictionary for each struct."""

import json
import re

import c
from description import Api, Call, Member, Mistake, Type

CLASSES = {"library": "SkulkLibrary", "pack": "SkulkPack", "snapshot": "SkulkSnapshot", "world": "SkulkSimulation",
           "replay": "SkulkReplay", "author": "SkulkAuthor"}
CLASS_DOCS = {"library": "The version, the constants and the last error. In the native classes, a call that fails gives "
                         "false, null or an empty value, and [method error_message] says why.",
              "author": "Compiles scenes and bakes levels. An exported game does not have this class."}
# These are words of GDScript.
RENAMED = {"var": "get_var", "global": "get_global", "signal": "send_signal"}
# A game uses Godot's allocator as it is, signals in place of handlers, and files in place of sinks.
LEFT_OUT = {"set_allocator", "set_handler", "record_to", "draw"}
BY_HAND = {"library": "error_methods()", "world": "{draw_method()}"}
# The types that are not Dictionaries. convert.hpp converts them.
PLAIN = {"bool": "boolean", "float": "real", "u8": "integer", "u32": "integer", "u64": "integer", "size": "integer",
         "text": "string", "path": "string", "vec3": "vector3", "actor_id": "vector2i", "squad_id": "vector2i",
         "ticket": "vector3i", "value": "any", "argument": "any", "named_value": "any", "bytes": "bytes",
         "file_provider": "object"}
# The length of these arrays is the product of other fields.
LENGTHS = {("tile_level_def", "tiles"): "std::size_t{to.width} * to.height"}


def regions(api: Api) -> dict[str, dict[str, str]]:
    def structs(library: str) -> str:
        calls = [call for call in api.calls if is_bound(call)]
        given = reached([member.type for call in calls for member in call.inputs])
        taken = reached([member.type for call in calls for member in call.outputs])
        types = [type for type in api.types.values() if type.library == library]
        return "\n\n".join([reader(type) for type in types if type.name in given] +
                           [writer(type) for type in types if type.name in taken])

    def classes(library: str) -> str:
        groups = [group for group in CLASSES if (group == "author") == (library == "author")]
        listed = ", ".join(f"{group}_class()" for group in groups)
        return "\n\n".join(["namespace {", *(class_of(api, group) for group in groups), "}  // namespace",
                            f"std::vector<Class> {library}_classes() {{ return {{{listed}}}; }}"])

    folder = "bindings/godot/extension"
    return {f"{folder}/runtime/structs.hpp": {"structs": structs("runtime")},
            f"{folder}/runtime/api.cpp": {"classes": classes("runtime")},
            f"{folder}/editor/author_api.cpp": {"structs": structs("author"), "classes": classes("author")}}


def is_bound(call: Call) -> bool:
    return call.group in CLASSES and call.name not in LEFT_OUT


def is_dictionary(type: Type) -> bool:
    return type.form in ("struct", "def", "info") and type.name not in PLAIN


def fields(type: Type) -> list[Member]:
    """Those that a script sees."""
    members = type.members[1:] if type.form == "def" else type.members
    return [each for each in members if each.type.form != "callback" and each.type.name != "pointer"]


def reached(types: list[Type]) -> set[str]:
    """The structs among these types and their fields."""
    structs = list(filter(is_dictionary, types))
    return {type.name for type in structs}.union(*(reached([each.type for each in fields(type)]) for type in structs))


def reader(type: Type) -> str:
    name = f"skulk_{type.name}"
    keys = ", ".join(f'"{each.name}"' for each in fields(type))
    lines = [f"expect_keys(value, name, {{{keys}}});",
             f"{name} to = skulk_default_{type.name}();" if type.form == "def" else f"{name} to{{}};"]
    for each in fields(type):
        start = f'read_field(call, value, "{each.name}", to.{each.name}'
        if each.is_array and not each.count:
            lines += ["std::size_t count = 0;", f"{start}, count);",
                      f'if (count != {LENGTHS[type.name, each.name]}) refuse("`{each.name}` has the wrong length");']
        else:
            lines.append(f"{start}, to.{each.count});" if each.is_array else f"{start});")
    return (f"template <>\ninline {name} read(Call& call, const Variant& value, const char* name) {{\n" +
            "\n".join(lines) + "\nreturn to;\n}")


def writer(type: Type) -> str:
    entries = ", ".join(f'{{"{each.name}", to_list(value.{each.name}, value.{each.count})}}' if each.is_array else
                        f'{{"{each.name}", to_variant(value.{each.name})}}' for each in fields(type))
    return (f"template <>\ninline Variant to_variant(const skulk_{type.name}& value) {{\n"
            f"return dictionary({{{entries}}});\n}}")


def literal(text: str) -> str:
    """In pieces that clang-format has no need to break, so that the generator's check finds them as they were."""
    return "\n".join(json.dumps(piece) for piece in re.findall(r"(?s).{1,88}(?: |$)", text))


def spell(api: Api, doc: str, group: str = "") -> str:
    def call(it: Call) -> str:
        name = RENAMED.get(it.name, it.name)
        return f"[method {CLASSES[it.group]}.{name}]" if is_bound(it) else f"`{name}`"

    text = api.spell(doc, group, call, lambda enum, name: f"[constant SkulkLibrary.{constant_name(enum, name)}]",
                     lambda name: f"`{name}`")
    return literal(re.sub(r"`(.*?)`", r"[code]\1[/code]", text))


def constant_name(enum: Type, name: str) -> str:
    return c.constant_name(enum, name).removeprefix("SKULK_")


def class_of(api: Api, group: str) -> str:
    doc = literal(CLASS_DOCS[group]) if group in CLASS_DOCS else spell(api, api.types[group].doc)
    lines = [f'Class made{{"{CLASSES[group]}", {doc}}};']
    calls = [call for call in api.calls if call.group == group and is_bound(call)]
    lines += [f"made.methods.push_back({method(api, call)});" for call in calls]
    if group in BY_HAND:
        lines.append(f"for (const Method& more : {BY_HAND[group]}) made.methods.push_back(more);")
    for enum in api.types_of("enum") if group == "library" else []:
        title = enum.name.title().replace("_", "")
        lines += [f'made.constants.push_back({{"{title}", "{constant_name(enum, each.name)}", {each.number}, '
                  f"{spell(api, each.doc)}}});" for each in enum.constants]
    return f"Class {group}_class() {{\n" + "\n".join(lines) + "\nreturn made;\n}"


def variant_type(member: Member) -> str:
    type = member.type
    if member.is_array:
        return {"u8": "bytes", "vec3": "points"}.get(type.name, "array")
    if type.form == "callback":
        raise Mistake(f"Godot has no form for the callback '{type.name}': add its call to LEFT_OUT in godot.py")
    return PLAIN.get(type.name, {"handle": "object", "enum": "integer", "id": "integer"}.get(type.form, "dictionary"))


def class_name(member: Member) -> str:
    return CLASSES.get(member.type.name, "")


def may_be_nil(member: Member) -> bool:
    return member.is_optional and member.type.form == "struct"


def slot(member: Member) -> str:
    type = "type::any" if may_be_nil(member) else f"type::{variant_type(member)}"
    parts = [type, f'"{member.name}"']
    if member.default in ("null", "{}", '""') or member.is_optional:
        parts += ['""', f"[] {{ return Variant::empty({type}); }}"]
    elif member.default:
        parts += ['""', f"[] {{ return to_variant<{c.type_of(member)}>({member.default}); }}"]
    elif class_name(member):
        parts.append(f'"{class_name(member)}"')
    return f"{{{', '.join(parts)}}}"


def argument(member: Member, index: int) -> tuple[str, str]:
    """The value that is read, and how the C function is given it."""
    name, given = f"{member.name}_in", f"call.arguments[{index}]"
    if member.type.form == "handle":
        return f'static_cast<{c.type_of(member)}>(instance_of({given}, "{class_name(member)}").handle.get())', name
    function = "read_list" if member.is_array else "read_optional" if may_be_nil(member) else "read"
    value = f'{function}<{c.type_of(Member(member.type, ""))}>(call, {given}, "{member.name}")'
    if member.is_array:
        return value, f"{name}.data(), {name}.size()"
    return value, "&" * (member.by_pointer and not may_be_nil(member)) + name


def result(member: Member) -> str:
    name, type = f"{member.name}_out", member.type
    if member.is_array:
        return f"to_list({name}, {member.count})"
    if type.name == "bytes":
        return f"to_bytes({name})"
    if type.form == "handle":
        return f'make_object("{class_name(member)}", {{{name}, skulk_{type.name}_destroy}})'
    if type.owned:
        return f"to_variant(*std::shared_ptr<skulk_{type.name}>({name}, skulk_{type.name}_destroy))"
    return f"to_variant({name})"


def body(call: Call) -> list[str]:
    lines, arguments = [], []
    if call.this:
        arguments.append(f"call.{'writing' if call.this.is_written else 'reading'}<skulk_{call.group}>()")
    for index, member in enumerate(call.inputs):
        value, passed = argument(member, index)
        lines.append(f"const auto {member.name}_in = {value};")
        arguments.append(passed)
    for member in call.outputs:
        type = f"skulk_{member.type.name}*" if member.type.form in ("handle", "info") else c.type_of(member)
        lines += [f"{type} {member.name}_out{{}};"] + [f"std::size_t {member.count} = 0;"] * member.is_array
        arguments += [f"&{member.name}_out"] + [f"&{member.count}"] * member.is_array
    native = f"{call.c_name}({', '.join(arguments)})"
    if call.returns and call.returns.type.form == "handle":  # It is lent, and so keeps its owner alive.
        lent = f"const_cast<skulk_{call.returns.type.name}*>({native})"
        return lines + [f'return make_object("{class_name(call.returns)}", {{call.self->handle, {lent}}}, true);']
    if call.returns:
        return lines + [f"return to_variant({native});"]
    several = "dictionary({" + ", ".join(f'{{"{each.name}", {result(each)}}}' for each in call.outputs) + "})"
    value = "true" if not call.outputs else result(call.outputs[0]) if len(call.outputs) == 1 else several
    return lines + [f"check({native});", f"return {value};"]


def method(api: Api, call: Call) -> str:
    results = [call.returns] if call.returns else call.outputs
    doc = call.full_doc
    if len(results) == 1:
        gives = f'type::{variant_type(results[0])}, "", "{class_name(results[0])}"'.removesuffix(', "", ""')
    else:
        gives = "type::dictionary" if results else "type::boolean"
    if len(results) > 1:
        doc += " It gives " + " and ".join(f"`{each.name}`" for each in results) + "."
    for member in call.inputs + results:
        if is_dictionary(member.type):
            doc += f" The keys of `{member.name}` are " + ", ".join(f"`{each.name}`" for each in fields(member.type)) + "."
    statements = "\n".join(body(call))
    parameter = "Call& call" if "call." in statements else "Call&"
    return (f'{{"{RENAMED.get(call.name, call.name)}", {spell(api, doc, call.group)}, {"false" if call.this else "true"}, '
            f"{{{gives}}}, {{{', '.join(map(slot, call.inputs))}}}, [](" + f"{parameter}) -> Variant {{\n{statements}\n}}" +
            ", false" * bool(call.returns) + "}")
