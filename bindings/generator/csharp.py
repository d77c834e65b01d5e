"""The low layer of the C# binding, its enums, its `info` classes, and its host calls."""

import re
import textwrap

from description import Api, Call, Member, Type, wrap

BUILT_IN = {"bool": "byte", "float": "float", "u8": "byte", "u32": "uint", "u64": "ulong", "size": "UIntPtr",
            "pointer": "IntPtr", "text": "byte*", "path": "byte*"}
WIDTH = 112  # What is left of a line inside a class.


def regions(api: Api) -> dict[str, dict[str, str]]:
    imports = [extern(call.library, *signature(call)) for call in api.calls]
    imports += [extern("runtime", "void", f"skulk_{type.name}_destroy", [f"IntPtr {type.name}"])
                for type in api.types_of("handle")]
    imports += [extern(type.library, "void", f"skulk_{type.name}_destroy", [f"skulk_{type.name}* {camel(type.name)}"])
                for type in api.types_of("info") if type.owned]
    structs = (struct(type) for type in api.types_of("struct", "def", "info") if not type.csharp)
    host_calls = (host_call(api, call) for call in api.host_calls if "csharp" not in call.by_hand)
    return {
        "bindings/csharp/Interop/Native.cs": {"functions": "\n".join(imports)},
        "bindings/csharp/Interop/Structs.cs": {"structs": "\n\n".join(structs)},
        "bindings/csharp/Enums.cs": {"enums": "\n\n".join(enum(api, type) for type in api.types_of("enum", "id"))},
        "bindings/csharp/Infos.cs": {"classes": "\n\n".join(info(api, type) for type in api.types_of("info"))},
        "bindings/csharp/World.HostCalls.cs": {"host calls": "\n\n".join(host_calls)},
    }


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def block(head: str, lines: list[str]) -> str:
    return f"{head}\n{{\n" + textwrap.indent("\n".join(lines), "    ") + "\n}" if lines else head + " { }"


def type_of(member: Member) -> str:
    type = member.type
    if type.form in ("handle", "callback"):
        return "IntPtr"
    name = type.csharp or BUILT_IN.get(type.name, f"skulk_{type.name}")
    return name + "*" * (type.form == "info") + "*" * member.is_array


def signature(call: Call) -> tuple[str, str, list[str]]:
    parameters = []
    for member in call.parameters:
        type = "Handle" if member.type.form == "handle" else type_of(member) + "*" * member.by_pointer
        parameters += [f"{type} {camel(member.name)}"] + [f"UIntPtr {member.count}"] * bool(member.count)
    for member in call.outputs:
        parameters += [f"{type_of(member)}* {camel(member.name)}"] + [f"UIntPtr* {member.count}"] * bool(member.count)
    return type_of(call.returns) if call.returns else "skulk_error*", call.c_name, parameters


def extern(library: str, result: str, name: str, parameters: list[str]) -> str:
    head, tail = f"public static extern {result} {name}(", ", ".join(parameters) + ");"
    gap = "\n    " if len(head + tail) > WIDTH else ""
    return f"[DllImport({pascal(library)}, CallingConvention = Cdecl)]\n{head}{gap}{tail}"


def struct(type: Type) -> str:
    fields = []
    for member in type.members:
        fields += [f"public {type_of(member)} {member.name};"] + [f"public UIntPtr {member.count};"] * bool(member.count)
    return block("unsafe " * any("*" in field for field in fields) + f"struct skulk_{type.name}", fields)


def summary(api: Api, doc: str, group: str = "") -> str:
    text = api.spell(doc, group, lambda call: pascal(call.name), lambda _, name: pascal(name), pascal)
    lines = wrap(re.sub(r"`(.*?)`", r"<c>\1</c>", text), WIDTH - 4)
    if len(lines) == 1 and len(lines[0]) <= WIDTH - 23:
        return f"/// <summary>{lines[0]}</summary>\n"
    return "".join(f"/// {line}\n" for line in ["<summary>", *lines, "</summary>"]) if lines else ""


def enum(api: Api, type: Type) -> str:
    lines = [f"{summary(api, each.doc)}{pascal(each.name)} = {each.number}," for each in type.constants]
    if type.flags:
        lines = ["None = 0,", *lines, "All = ~0,"]
    base = " : uint" if type.form == "id" else " : byte" if type.base == "u8" else ""
    return summary(api, type.doc) + "[Flags]\n" * type.flags + block(f"public enum {type.csharp}{base}", lines)


def info(api: Api, type: Type) -> str:
    """A class that copies the native struct. It has its C++ name."""
    copies, properties = [], []
    for member in type.members:
        name, form = pascal(member.name), member.type.form
        plain = {"bool": ("bool", "{} != 0"), "u32": ("int", "(int){}"), "text": ("string", "Utf8.Decode({})")}
        item, copy = plain.get(member.type.name, (member.type.csharp or member.type.name, "{}"))
        if form == "info":
            item, copy = member.type.cpp, f"new {member.type.cpp}({{}})"
        value = copy.format(f"from->{member.name}" + "[i]" * member.is_array)
        if member.is_array:
            items = camel(member.name)
            copies += [f"var {items} = new {item}[(int)from->{member.count}];",
                       f"for (int i = 0; i < {items}.Length; ++i) {items}[i] = {value};"]
            item, value = f"IReadOnlyList<{item}>", items
        copies.append(f"{name} = {value};")
        properties.append(f"{summary(api, member.doc)}public {item} {name} {{ get; }}")
    constructor = block(f"internal unsafe {type.cpp}(skulk_{type.name}* from)", copies)
    return summary(api, type.doc) + block(f"public sealed class {type.cpp}", [constructor, "", *properties])


def host_call(api: Api, call: Call) -> str:
    parameters, arguments, lines, pins = [], ["handle"], [], []
    for member in call.inputs:
        name, type = camel(member.name), member.type.csharp or BUILT_IN[member.type.name]
        argument = name
        if member.is_array:
            pins.append(f"fixed ({type}* {name}Pointer = &GetReference({name}))")
            type, argument = f"ReadOnlySpan<{type}>", f"{name}Pointer, (UIntPtr){name}.Length"
        elif member.is_optional:
            lines.append(f"{type} {name}Value = {name}.GetValueOrDefault();")
            type, argument = f"{type}?", f"{name}.HasValue ? &{name}Value : null"
        elif member.type.form == "text":
            pins.append(f"fixed (byte* {name}Pointer = Utf8.Encode({name}))")
            type, argument = "string", f"{name}Pointer"
        elif member.type.name == "bool":
            type, argument = "bool", f"Flag({name})"
        default = {"null": "default"}.get(member.default, member.default + "f" * ("." in member.default))
        parameters.append(f"{type} {name}" + f" = {default}" * bool(default))
        arguments.append(argument)

    native = f"{call.c_name}({', '.join(arguments + ['&' + camel(output.name) for output in call.outputs])})"
    doc, result, work, after = call.full_doc, "void", f"Errors.Check({native});", []
    if call.outputs:
        result, name = type_of(call.outputs[0]), camel(call.outputs[0].name)
        lines.append(f"{result} {name};")
        after = [f"return {name};"]
    elif any(member.type.name.endswith("_id") for member in call.inputs):
        doc, result, work = doc + " False if an id is stale.", "bool", f"return Reached({native});"
    lines += [block("\n".join(pins), [work]) if pins else work] + after
    return summary(api, doc, call.group) + block(f"public {result} {pascal(call.name)}({', '.join(parameters)})", lines)
