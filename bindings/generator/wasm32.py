"""Where the fields of the C structs lie in WebAssembly's memory. The compiler checks these numbers."""

from description import Api, Member, Type

SIZES = {"bool": 1, "u8": 1, "u64": 8}


def is_inline_struct(member: Member) -> bool:
    return member.type.form in ("struct", "def") and not member.is_array


def item_size(type: Type) -> int:
    """Of one in a field or a list, which holds an `info` by its address."""
    if type.form in ("struct", "def"):
        return size(type)
    return SIZES.get(type.base if type.form == "enum" else type.name, 4)


def field_size(member: Member) -> int:
    """The length of an array comes just after its address."""
    return 4 + 4 * bool(member.count) if member.is_array else item_size(member.type)


def alignment(member: Member) -> int:
    if is_inline_struct(member):
        return max(map(alignment, member.type.members))
    return 4 if member.is_array else field_size(member)


def offsets(type: Type) -> dict[str, int]:
    found, end = {}, 0
    for member in type.members:
        found[member.name] = end + -end % alignment(member)
        end = found[member.name] + field_size(member)
    return found


def size(type: Type) -> int:
    end = offsets(type)[type.members[-1].name] + field_size(type.members[-1])
    return end + -end % max(map(alignment, type.members))


def assertions(api: Api) -> str:
    lines = []
    for type in api.types_of("struct", "def", "info"):
        lines.append(f"static_assert(sizeof(skulk_{type.name}) == {size(type)});")
        lines += [f"static_assert(offsetof(skulk_{type.name}, {name}) == {at});" for name, at in offsets(type).items() if at]
    return "\n".join(lines)
