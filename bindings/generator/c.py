"""The C headers."""

from typing import Callable

from description import Api, Call, Member, Section, Type, wrap

BUILT_IN = {"bool": "bool", "float": "float", "u8": "uint8_t", "u32": "uint32_t", "u64": "uint64_t", "size": "size_t",
            "pointer": "void*", "text": "const char*", "path": "const char*"}


def regions(api: Api) -> dict[str, dict[str, str]]:
    def types(library: str, wanted: Callable[[Type], bool]) -> str:
        chosen = (type for type in api.types.values() if type.name not in BUILT_IN and type.library == library)
        return "\n\n".join(definition(api, type) for type in chosen if wanted(type))

    def calls(library: str) -> str:
        parts = []
        for group in dict.fromkeys(call.group for call in api.calls if call.library == library):
            parts += [declaration(api, entry) for entry in api.entries if entry.group == group]
            if group in api.types:
                parts.append(f"/* Does nothing for null. */\nSKULK_API {destructor(api.types[group])};")
        parts += [f"/* Destroys it with all that it points to. Does nothing for null. */\nSKULK_API {destructor(type)};"
                  for type in api.types.values() if type.owned and type.library == library]
        return "\n\n".join(filter(None, parts))

    return {
        "include/skulk/c_types.h": {"types": types("runtime", lambda type: type.form != "def")},
        "include/skulk/skulk.h": {"definitions": types("runtime", lambda type: type.form == "def"),
                                  "functions": calls("runtime")},
        "include/skulk/author.h": {"types": types("author", bool), "functions": calls("author")},
    }


def signature(call: Call) -> str:
    parameters = [part for member in call.parameters for part in parameter(member)]
    for output in call.outputs:
        held = f"skulk_{output.type.name}*" if output.type.form in ("handle", "info") else type_of(output)
        parameters += [f"{held}* {output.name}"] + [f"size_t* {output.count}"] * bool(output.count)
    result = type_of(call.returns) if call.returns else "const skulk_error*"
    return f"{result} {call.c_name}({', '.join(parameters) or 'void'})"


def destructor(type: Type) -> str:
    return f"void skulk_{type.name}_destroy(skulk_{type.name}* {type.name})"


def type_of(member: Member) -> str:
    type = member.type
    name = BUILT_IN[type.base] if type.form == "enum" else BUILT_IN.get(type.name, f"skulk_{type.name}")
    if type.form == "handle":
        return f"{name}*" if member.is_written else f"const {name}*"
    if type.form == "info":
        name = f"const {name}*"
    if member.is_array:
        return f"{name} const*" if name.endswith("*") else f"const {name}*"
    return name


def parameter(member: Member) -> list[str]:
    type = f"const {type_of(member)}*" if member.by_pointer else type_of(member)
    return [f"{type} {member.name}"] + [f"size_t {member.count}"] * bool(member.count)


def constant_name(enum: Type, name: str) -> str:
    return f"SKULK_{enum.c or enum.name}_{name}".upper()


def spell(api: Api, doc: str, group: str = "") -> str:
    return api.spell(doc, group, lambda call: call.c_name, constant_name, lambda name: f"`{name}`")


def comment(text: str) -> str:
    return "/* " + "\n * ".join(wrap(text, 112)) + " */\n" if text else ""


def documented(line: str, doc: str) -> str:
    return f"{line} /* {doc} */" if doc and len(line) + len(doc) < 110 else comment(doc) + line


def declaration(api: Api, entry: Call | Section) -> str:
    if isinstance(entry, Section):
        return comment(spell(api, f"{entry.doc} {entry.doc_c}".strip(), entry.group)).rstrip()
    doc = comment(spell(api, f"{entry.full_doc} {entry.doc_c}".strip(), entry.group))
    return f"{doc}SKULK_API {signature(entry)};" if entry.name else ""


def definition(api: Api, type: Type) -> str:
    name = f"skulk_{type.name}"
    if type.form == "handle":
        text = f"typedef struct {name} {name};"
    elif type.form == "id":
        text = f"typedef uint32_t {name};"
    elif type.form == "callback":
        parameters = ", ".join(part for member in type.members for part in parameter(member))
        text = f"typedef {type_of(type.returns) if type.returns else 'void'} (*{name})({parameters});"
    elif type.form == "enum":
        lines = (documented(f"{constant_name(type, each.name)} = {each.number},", spell(api, each.doc))
                 for each in type.constants)
        text = "enum {\n" + "\n".join(lines) + "\n};"
        text += f"\n#define {constant_name(type, 'all')} 0xffffffffU" if type.flags else ""
    else:
        fields = "\n".join(line for member in type.members for line in field(api, member))
        text = f"typedef struct {name} {{\n{fields}\n}} {name};" + (defaults(type) if type.form == "def" else "")
    return comment(spell(api, type.doc)) + text


def field(api: Api, member: Member) -> list[str]:
    values = constant_name(member.type, "...") if member.type.form == "enum" else ""
    first = documented(f"{type_of(member)} {member.name};", f"{spell(api, member.doc)} {values}".strip())
    return [first] + [f"size_t {member.count};"] * bool(member.count)


def defaults(type: Type) -> str:
    name = f"skulk_{type.name}"
    values = ", ".join([f"sizeof({name})"] + [default(member) for member in type.members[1:]])
    return (f"\n\nstatic inline {name} skulk_default_{type.name}(void) {{\n"
            f"const {name} def = {{{values}}};\nreturn def;\n}}")


def default(member: Member) -> str:
    if member.default:
        return member.default + "F" * ("." in member.default)
    if member.is_array or member.type.form in ("text", "callback") or member.type.name == "pointer":
        return "NULL, 0" if member.count else "NULL"
    if member.type.form == "struct":
        return "{" + ", ".join(map(default, member.type.members)) + "}"
    return "false" if member.type.name == "bool" else "0"
