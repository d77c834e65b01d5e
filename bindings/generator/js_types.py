"""The types of the npm package, and the code that moves each in and out of WebAssembly's memory."""

import re

import wasm32
from description import Api, Call, Member, Mistake, Type, wrap

CLASSES = {"pack": "Pack", "snapshot": "Snapshot", "world": "World", "replay": "Replay"}
# These are converted by hand. Each has the type that a game gives, the type that it gets, and its functions' name.
BY_HAND = {"vec3": ("Point", "Vec3", "Point"), "actor_id": ("ActorId", "ActorId", "Actor"),
           "squad_id": ("SquadId", "SquadId", "Squad"), "ticket": ("Ticket", "Ticket", "Ticket"),
           "value": ("ValueInput", "Value", "Value"), "named_value": ("", "", ""), "argument": ("", "", ""),
           "event": ("", "", ""), "error": ("", "", ""), "debug_draw": ("", "", ""), "file_provider": ("Files", "", "")}
SCALARS = {"bool": "boolean", "float": "number", "u8": "number", "u32": "number", "size": "number", "u64": "bigint",
           "text": "string", "path": "string", "bytes": "Uint8Array<ArrayBuffer>"}
# The type that a game gives for an array, and the function that copies it in.
LISTS = {"vec3": ("Points", "putPoints"), "u32": ("ArrayLike<number>", "putIndices"), "u8": ("Bytes", "putBytes"),
         "text": ("readonly string[]", "putTexts"),
         "named_value": ("Readonly<Record<string, ValueInput>>", "putNamedValues"),
         "tile": ("readonly Tile[] | Uint8Array", "putTiles"), "outline": ("readonly Outline[]", "putOutlines")}
# Lists of these come as a typed array for each field.
TABLES = {"pose": "Poses", "projectile_pose": "Projectiles", "ray": "Rays"}
# The ids that may be null, besides those for which that is the default, as OWNER.NAME.
NULLABLE = {"actor_info.target", "event.actor", "event.other", "obstacle_def.owner", "squad_of.squad",
            "squad_leader.leader", "set_target.target", "set_squad.squad"}
# The fields of a `def` that have no sensible default.
REQUIRED = {"position", "from", "to", "outline", "vertices", "triangles", "width", "tiles", "polygons", "path",
            "tile_level_def.height"}
# A module has one thread.
LEFT_OUT = {"threads", "run_jobs", "jobs_user"}
# The length of these arrays is the product of other fields.
LENGTHS = {"tile_level_def.tiles": "value.width * value.height"}
# Sentences about memory that is lent, and about threads. The package gives copies, and has one thread.
ONLY_NATIVE = r" (They last|A list of points lasts|Its texts are|Those of the scene|It [^.]*on any thread)[^.]*\."
WIDTH = 120


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda found: found[1].upper(), name)


def pascal(name: str) -> str:
    return name[0].upper() + camel(name)[1:]


def type_name(type: Type) -> str:
    return type.cpp or pascal(type.name)


def block(head: str, lines: list[str], end: str = "}") -> list[str]:
    return [head, *(f"  {line}" if line else "" for line in lines), end]


def listed(start: str, items: list[str], end: str, indent: int) -> list[str]:
    """On one line if that fits, as Prettier has it."""
    line = start + ", ".join(items) + end
    return [line] if indent + len(line) <= WIDTH else block(start, [f"{item}," for item in items], end)


def comment(api: Api, doc: str, group: str = "", indent: int = 2) -> list[str]:
    def call(it: Call) -> str:
        return f"`{camel(it.name)}`" if it.group in (group, "author") else f"`{CLASSES[it.group]}.{camel(it.name)}`"

    text = api.spell(re.sub(ONLY_NATIVE, "", doc), group, call, lambda _, name: f'`"{name}"`',
                     lambda name: f"`{camel(name)}`")
    lines = wrap(text, WIDTH - indent - 7)
    return [f"/** {line} */" for line in lines] if len(lines) < 2 else ["/**", *(f" * {line}" for line in lines), " */"]


def fields(type: Type) -> list[Member]:
    return [each for each in type.members[type.form == "def":] if each.name not in LEFT_OUT]


def is_nullable(owner: str, member: Member) -> bool:
    return member.default == "null" or f"{owner}.{member.name}" in NULLABLE


def is_generated(type: Type) -> bool:
    return type.form in ("struct", "def", "info") and type.name not in BY_HAND


def given_type(owner: str, member: Member) -> str:
    type = member.type
    if member.is_array:
        return LISTS[type.name][0]
    name = BY_HAND[type.name][0] if type.name in BY_HAND else SCALARS.get(type.name) or type_name(type)
    return "number | " * (type.name == "u64") + name + " | null" * is_nullable(owner, member)


def taken_type(owner: str, member: Member) -> str:
    type = member.type
    name = BY_HAND[type.name][1] if type.name in BY_HAND else SCALARS.get(type.name) or type_name(type)
    return name + "[]" * member.is_array + " | null" * is_nullable(owner, member)


def converter(type: Type) -> str:
    return BY_HAND[type.name][2] if type.name in BY_HAND else type_name(type)


def as_number(type: Type, value: str, name: str) -> str:
    """What C is given for a scalar, a text or an id."""
    if type.form == "text":
        return f'text(heap, {value}, "{name}")'
    if type.form == "enum":
        return f'choice({camel(type.name)}Names, {value}, "{name}")'
    if type.form == "callback":
        raise Mistake(f"JavaScript has no form for the callback '{type.name}': add its call to BY_HAND in js.py")
    return {"bool": "flag", "float": "real", "u64": "wide"}.get(type.name, "whole") + f'({value}, "{name}")'


def put(member: Member, at: str, value: str, name: str, length: str = "") -> str:
    """Writes a value at an address. For a struct or an array, that address is the result."""
    type = member.type
    if member.is_array:
        return f'{LISTS[type.name][1]}(heap, {at}, {value}, {f"{length}, " * bool(length)}"{name}")'
    if wasm32.is_inline_struct(member):
        return f'put{converter(type)}(heap, {at}, {value}, "{name}")'
    return f"heap.set{width_of(type)}({at}, {as_number(type, value, name)})"


def width_of(type: Type) -> str:
    return "F32" if type.name == "float" else f"U{8 * wasm32.item_size(type)}"


def take(owner: str, member: Member, at: str, into: str = "") -> str:
    """Reads a value at an address. `into` is an object to fill, if it is a struct."""
    type = member.type
    if member.is_array:
        reader = {"info": f"byAddress(read{converter(type)})", "text": "readText", "scalar": "readIndex"}.get(
            type.form, f"read{converter(type)}")
        return f"readList(heap, {at}, {wasm32.item_size(type)}, {reader})"
    if type.form == "struct":
        read = f"read{converter(type)}(heap, {at}{f', {into}' * bool(into and can_be_filled(member))})"
        return read + " || null" * is_nullable(owner, member)
    if type.form == "text":
        return f"readText(heap, {at})"
    if type.name == "float":  # Without a call, whose result the engine may put on its heap.
        return f"heap.view.getFloat32({at}, true)"
    number = f"heap.{width_of(type).lower()}({at})"
    if type.form == "enum":
        return f"nameOf({camel(type.name)}Names, {number})"
    return number + " !== 0" * (type.name == "bool") + f" as {type_name(type)}" * (type.form == "id")


def can_be_filled(member: Member) -> bool:
    type = member.type
    return wasm32.is_inline_struct(member) and (type.name == "vec3" or is_generated(type) and not type.kept)


def place(type: Type, member: Member, base: str = "at") -> str:
    offset = wasm32.offsets(type)[member.name]
    return f"{base} + {offset}" if offset else base


def is_required(type: Type, member: Member) -> bool:
    return type.form != "def" or bool({member.name, f"{type.name}.{member.name}"} & REQUIRED)


def interface(api: Api, type: Type, is_given: bool) -> list[str]:
    lines = []
    for each in fields(type):
        default = f" The default is {each.default}." * bool(each.default)
        lines += comment(api, each.doc + default)
        written = (given_type if is_given else taken_type)(type.name, each)
        if each.type.name == "argument":
            written = "Record<string, Value>"
        lines.append(f"{camel(each.name)}{'' if is_required(type, each) else '?'}: {written};")
    name = "EventData" if type.name == "event" else type_name(type)
    return comment(api, type.doc, indent=0) + block(f"export interface {name} {{", lines)


def union(api: Api, type: Type) -> list[str]:
    cases = [f'\n- `"{each.name}"`: {each.doc}' for each in type.constants]
    doc = type.doc.replace(" Combine with `|`.", "") + "".join(cases)
    return comment(api, doc, indent=0) + alternatives(type_name(type), [each.name for each in type.constants])


def alternatives(name: str, words: list[str]) -> list[str]:
    texts = [f'"{word}"' for word in words]
    line = f"export type {name} = {' | '.join(texts)};"
    if len(line) <= WIDTH:
        return [line]
    cases = f"  {' | '.join(texts)};"
    if len(cases) > WIDTH:
        cases = "\n".join(f"  | {text}" for text in texts) + ";"
    return [f"export type {name} =", cases]


def names(type: Type) -> list[str]:
    pairs = [f'[{each.number}, "{each.name}"]' for each in type.constants]
    return block(f"export const {camel(type.name)}Names = new Map<number, types.{type_name(type)}>([",
                 [f"{pair}," for pair in pairs], "]);")


def writer(type: Type) -> list[str]:
    keys = f"{camel(type.name)}Keys"
    lines = [f"expectKeys(value, {keys}, name);"] + [f"heap.setU32(at, {wasm32.size(type)});"] * (type.form == "def")
    for each in type.members:
        at, name = place(type, each), camel(each.name)
        value = f"value.{name}"
        if each not in fields(type):
            lines += [f"heap.set{width_of(each.type)}({at}, {each.default});"] * bool(each.default)
        elif is_required(type, each) or each.default:
            length = LENGTHS.get(f"{type.name}.{each.name}", "")
            lines.append(put(each, at, value + f" ?? {each.default}" * bool(each.default), name, length) + ";")
        else:
            lines.append(f"if ({value} != null) {put(each, at, value, name)};")
    head = listed(f"export function put{type_name(type)}(",
                  ["heap: Heap", "at: number", f"value: types.{type_name(type)}", "name: string"], "): number {", 0)
    return (listed(f"const {keys} = [", [f'"{camel(each.name)}"' for each in fields(type)], "];", 0) + [""] + head[:-1] +
            block(head[-1], lines + ["return at;"]))


def reader(type: Type) -> list[str]:
    name = type_name(type)
    if not can_be_filled(Member(type, "")):
        values = [f"{camel(each.name)}: {take(type.name, each, place(type, each))}," for each in type.members]
        return block(f"export function read{name}(heap: Heap, at: number): types.{name} {{", block("return {", values, "};"))
    lines = [f"into.{camel(each.name)} = {take(type.name, each, place(type, each), f'into.{camel(each.name)}')};"
             for each in type.members]
    return block(f"export function read{name}(heap: Heap, at: number, into = {{}} as types.{name}): types.{name} {{",
                 lines + ["return into;"])


def table(api: Api, type: Type) -> list[str]:
    columns, grown, more = [], [], []
    copies: list[str] = []

    def column(name: str, doc: str, array: str, values: list[str]) -> None:
        cast = " as ActorIds" * (array == "Float64Array")
        columns.extend(comment(api, doc) + [f"{name} = new {array}(0){cast};"])
        grown.append(f"this.{name} = new {array}({f'{len(values)} * ' * (len(values) > 1)}room){cast};")
        indices = ["i"] if len(values) == 1 else ["3 * i", "3 * i + 1", "3 * i + 2"]
        copies.extend(f"this.{name}[{index}] = {value};" for index, value in zip(indices, values))

    for each in type.members:
        name, offset = camel(each.name), wasm32.offsets(type)[each.name]
        at = [f"at + {offset + step}" if offset + step else "at" for step in (0, 4, 8)]
        if each.type.name == "vec3":
            column(name, each.doc + " Each has x, y and z.", "Float32Array",
                   [f"view.getFloat32({it}, true)" for it in at])
        elif each.type.name == "actor_id":
            column(name, each.doc, "Float64Array", [f"readActor(heap, {at[0]})"])
        elif each.type.name == "ticket":
            column("owner", "Who shot it. That actor may be gone.", "Float64Array", [f"readActor(heap, {at[0]})"])
            column("serial", "With `owner`, it tells one from all others.", "Uint32Array",
                   [f"view.getUint32({at[2]}, true)"])
            more = ["", *comment(api, each.doc), *block("ticket(index: number): Ticket {", [
                "return ticketOf(this.owner[index] ?? 0, this.serial[index] ?? 0);"])]
        else:
            number = {"float": "Float32", "u32": "Uint32"}.get(each.type.name, "Uint8")
            doc = each.doc + " It is 0 or 1." * (each.type.name == "bool")
            column(name, doc, f"{number}Array", [f"view.get{number}({at[0]}{', true' * (number != 'Uint8')})"])
    fill = block("fill(heap: Heap, list: number): this {", [
        "const count = (this.count = heap.u32(list + 4));",
        *block("if (count > this.#room) {", ["const room = (this.#room = Math.max(count, 2 * this.#room, 64));", *grown]),
        "const { view } = heap;",
        *block(f"for (let i = 0, at = heap.u32(list); i < count; ++i, at += {wasm32.size(type)}) {{", copies),
        "return this;"])
    doc = (f"{type.doc}\nEach field is a typed array, of which the first `count` entries hold. The call that gave this "
           "object fills it again, and replaces its arrays when they must grow. No other call changes them.")
    return comment(api, doc, indent=0) + block(f"export class {TABLES[type.name]} {{", [
        "/** How many there are. The arrays may be longer. */", "count = 0;", *columns, "#room = 0;", *more, "",
        "/** @internal */", *fill])
