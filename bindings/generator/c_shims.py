"""The functions of the C API. Each checks its pointers, converts its arguments and calls its namesake in C++."""

import c
import cpp
from description import Api, Call, Member, Type


def regions(api: Api) -> dict[str, dict[str, str]]:
    def shims(library: str) -> list[str]:
        return [f"{c.signature(call)} {{\n{body(api, call)}\n}}" for call in api.calls if call.library == library]

    def file(library: str) -> dict[str, str]:
        types = [type for type in api.types.values() if type.library == library]
        destructors = [destructor(type) for type in types if type.form == "handle" or type.owned]
        return {"conversions": "\n\n".join(conversion(type) for type in types if type.form == "info"),
                "functions": "\n\n".join(shims(library) + destructors)}

    return {f"src/{library}/api/c/functions.cpp": file(library) for library in ("runtime", "author")}


def destructor(type: Type) -> str:
    whole = f"static_cast<Owned<skulk_{type.name}>*>({type.name})" if type.owned else type.name
    return f"{c.destructor(type)} {{ delete {whole}; }}"


def conversion(info: Type) -> str:
    values = ", ".join(map(converted, info.members))
    arena = "arena" if "arena." in values else "/*arena*/"
    return f"skulk_{info.name} convert_{info.name}(const {info.cpp}& from, Arena& {arena}) {{\nreturn {{{values}}};\n}}"


def converted(field: Member) -> str:
    value, form = f"from.{field.name}", field.type.form
    if field.is_array:
        first = {"info": f"arena.list({value}, convert_{field.type.name})", "text": f"arena.texts({value})",
                 "struct": f"view_as<skulk_{field.type.name}>({value}.data(), {value}.size()).data()"}
        return f"{first.get(form, value + '.data()')}, {value}.size()"
    return {"text": f"{value}.c_str()", "enum": f"static_cast<{c.type_of(field)}>({value})",
            "struct": f"std::bit_cast<{c.type_of(field)}>({value})"}.get(form, value)


def body(api: Api, call: Call) -> str:
    by_hand = f"by_hand::{call.group}_{call.name}({names(call.parameters + call.outputs)})"
    if call.returns:
        value = by_hand if "c" in call.by_hand else cpp_call(api, call)
        if not call.this:
            return f"return {value};"
        if call.returns.type.name == "bool":
            return f"return {call.group} && {value};"
        return f"return {call.group} ? {value} : {'nullptr' if c.type_of(call.returns).endswith('*') else '0'};"
    work = f"return {by_hand};" if "c" in call.by_hand else statements(api, call)
    return f"return attempt(__func__, {{{', '.join(needed(call))}}}, [&]() -> Status {{ {work} }});"


def names(members: list[Member]) -> str:
    return ", ".join(name for member in members for name in (member.name, member.count) if name)


def needed(call: Call) -> list[str]:
    """The pointers that must not be null."""
    pointers = []
    for member in call.parameters:
        if member.is_array:
            pointers.append(f"array({member.name}, {member.count})")
        elif not member.is_optional and (member.by_pointer or member.type.form in ("text", "handle")):
            pointers.append(member.name)
    return pointers + [names([member]) for member in call.outputs if not member.is_optional]


def may_be_wrong(member: Member) -> bool:
    return member.by_pointer and not member.type.by_value


def statements(api: Api, call: Call) -> str:
    reads = "".join(f"const auto read_{name} = from_c({name});\nif (!read_{name}) return read_{name}.error();\n"
                    for name in (member.name for member in call.inputs if may_be_wrong(member)))
    if not call.outputs:
        return f"{reads}return {cpp_call(api, call)};"
    (output,) = call.outputs
    if output.type.kept or output.type.form == "text":
        given = "given" if output.is_array else "std::move(given)"
        give = f"keep(*{call.group}, {given}, {names([output])})"
    elif output.is_array:
        give = f"lend(given, {names([output])})"
    elif output.type.form == "scalar":
        give = f"*{output.name} = given"
    elif output.type.form in ("id", "enum"):
        give = f"*{output.name} = static_cast<{c.type_of(output)}>(given)"
    elif output.type.form == "info":
        give = f"*{output.name} = own(std::move(given), convert_{output.type.name})"
    elif output.type.form == "handle":
        give = f"*{output.name} = to_c(std::move(given))"
    else:
        give = f"*{output.name} = to_c(given)"
    return f"{reads}return with({cpp_call(api, call)}, [&](auto given) {{ {give}; }});"


def cpp_call(api: Api, call: Call) -> str:
    scope = f"{api.types[call.group].cpp}::" if call.group in api.types else ""
    owner = f"to_cpp(*{call.group})." if call.this else scope
    return f"{owner}{cpp.name_of(call)}({', '.join(map(argument, call.inputs))})"


def argument(member: Member) -> str:
    name, form = member.name, member.type.form
    if member.is_array:
        return f"view_as<{cpp.item_type(member.type)}>({name}, {member.count})"
    if may_be_wrong(member):
        return f"*read_{name}"
    if member.by_pointer:
        return f"{name} ? std::optional(to_cpp(*{name})) : std::nullopt"
    if form in ("id", "enum"):
        return f"static_cast<{member.type.cpp}>({name})"
    return {"handle": f"to_cpp(*{name})", "struct": f"to_cpp({name})"}.get(form, name)
