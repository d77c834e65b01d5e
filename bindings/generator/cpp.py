"""The calls, enums and `info` structs of the C++ headers."""

import re

from description import Api, Call, Member, Section, Type, wrap

BUILT_IN = {"bool": "bool", "float": "float", "u8": "std::uint8_t", "u32": "std::uint32_t", "u64": "std::uint64_t",
            "size": "std::size_t", "text": "std::string_view", "path": "std::string"}


def regions(api: Api) -> dict[str, dict[str, str]]:
    def enums(*names: str) -> dict[str, str]:
        return {api.types[name].cpp: enum(api, api.types[name]) for name in names}

    def infos(library: str) -> dict[str, str]:
        return {"structs": "\n\n".join(info(api, type) for type in api.types_of("info") if type.library == library)}

    def calls(group: str) -> dict[str, str]:
        parts = (declaration(api, entry) for entry in api.entries if entry.group == group)
        return {"calls": "\n\n".join(filter(None, parts))}

    return {
        "include/skulk/result.hpp": enums("error_code"),
        "include/skulk/types.hpp": enums("value_type", "event_type", "outcome"),
        "include/skulk/draw.hpp": enums("overlay"),
        "include/skulk/files.hpp": enums("path_type"),
        "include/skulk/scene_info.hpp": infos("runtime"),
        "include/skulk/skulk.hpp": calls("library"),
        "include/skulk/pack.hpp": calls("pack"),
        "include/skulk/world.hpp": calls("world"),
        "include/skulk/replay.hpp": calls("replay"),
        "include/skulk/author.hpp": enums("tile", "severity") | infos("author") | calls("author"),
    }


def name_of(call: Call) -> str:
    return re.findall(r"(\w+)\(", call.cpp)[0] if isinstance(call.cpp, str) else call.name


def item_type(type: Type) -> str:
    return type.cpp or BUILT_IN[type.name]


def type_of(member: Member) -> str:
    return f"std::span<const {item_type(member.type)}>" if member.is_array else item_type(member.type)


def parameter(member: Member) -> str:
    type = type_of(member)
    if member.is_optional:
        type = f"std::optional<{type}>"
    elif member.by_pointer or member.type.form == "handle" or member.type.name == "path":
        type = f"{type}&" if member.is_written else f"const {type}&"
    return f"{type} {member.name}"


def result(call: Call) -> str:
    if call.returns:
        return type_of(call.returns)
    return f"Result<{type_of(call.outputs[0])}>" if call.outputs else "Status"


def signature(api: Api, call: Call) -> str:
    if isinstance(call.cpp, str):
        return call.cpp
    parameters = ", ".join(parameter(each) + f" = {each.default.replace('null', '{}')}" * bool(each.default)
                           for each in call.inputs)
    before = "static " if call.group in api.types and not call.this else ""
    after = " const" if call.this and not call.this.is_written else ""
    return f"{before}{result(call)} {call.name}({parameters}){after}"


def spell(api: Api, doc: str, group: str = "") -> str:
    def call(it: Call) -> str:
        is_near = it.group == group or it.group not in api.types
        return f"`{name_of(it)}`" if is_near else f"`{api.types[it.group].cpp}::{name_of(it)}`"

    def constant(enum: Type, name: str) -> str:
        return f"`{name}`" if enum.name == "error_code" else f"`{enum.cpp}::{name}`"

    return api.spell(doc, group, call, constant, lambda name: f"`{name}`")


def comment(text: str, mark: str = "///") -> str:
    return "".join(f"{mark} {line}\n" for line in wrap(text, 114))


def declaration(api: Api, entry: Call | Section) -> str:
    if isinstance(entry, Section):
        return comment(spell(api, entry.doc, entry.group), "//").rstrip()
    if not entry.cpp:
        return ""
    export = "" if entry.group in api.types else "SKULK_API "
    return f"{comment(spell(api, entry.full_doc, entry.group))}{export}{signature(api, entry)};"


def documented(line: str, doc: str) -> str:
    return f"{line}  ///< {doc}" if doc and len(line) + len(doc) < 110 else comment(doc) + line


def info(api: Api, type: Type) -> str:
    lines = []
    for each in type.members:
        item = "std::string" if each.type.form == "text" else item_type(each.type)
        start = {"scalar": " = false" if item == "bool" else " = 0", "enum": "{}"}.get(each.type.form, "")
        line = f"std::vector<{item}> {each.name};" if each.is_array else f"{item} {each.name}{start};"
        lines.append(documented(line, spell(api, each.doc)))
    return f"{comment(spell(api, type.doc))}struct {type.cpp} {{\n" + "\n".join(lines) + "\n};"


def enum(api: Api, type: Type) -> str:
    lines = [documented(f"{each.name} = {each.number},", spell(api, each.doc)) for each in type.constants]
    lines += ["all = 0xffffffff,  ///< Every one, also those that later versions add."] * type.flags
    return f"{comment(type.doc)}enum class {type.cpp} : {BUILT_IN[type.base]} {{\n" + "\n".join(lines) + "\n};"
