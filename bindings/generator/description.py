"""Reads bindings/api.yaml into the model from which each language's module writes its code."""

import re
import textwrap
from dataclasses import dataclass, field
from typing import Callable

import yaml

SCALARS = ("bool", "float", "u8", "u32", "u64", "size", "pointer")
TEXTS = ("text", "path")
TYPE_FORMS = ("enum", "struct", "def", "info", "handle", "id", "callback")


class Mistake(Exception):
    pass


@dataclass
class Constant:
    name: str
    number: int
    doc: str
    test: dict | bool | None = None  # Of an event.


@dataclass
class Type:
    name: str
    form: str  # "scalar", "text", or one of TYPE_FORMS.
    doc: str = ""
    library: str = "runtime"
    c: str = ""
    cpp: str = ""
    csharp: str = ""
    base: str = "u32"
    by_value: bool = False
    kept: bool = False
    flags: bool = False
    owned: bool = False
    constants: list[Constant] = field(default_factory=list)
    members: list["Member"] = field(default_factory=list)  # Its fields, or a callback's parameters.
    returns: "Member | None" = None


@dataclass
class Member:
    """A field, a parameter or a result."""

    type: Type
    name: str
    is_array: bool = False
    count: str = ""
    is_optional: bool = False
    is_written: bool = False
    default: str = ""
    doc: str = ""

    @property
    def by_pointer(self) -> bool:
        """Whether a call takes this one struct by its address."""
        is_struct = self.type.form in ("struct", "def")
        return is_struct and not self.is_array and (self.is_optional or not self.type.by_value)


@dataclass
class Section:
    group: str
    doc: str
    doc_c: str


@dataclass
class Call:
    group: str
    name: str = ""  # Empty if only C++ has it.
    doc: str = ""
    doc_c: str = ""
    this: Member | None = None
    inputs: list[Member] = field(default_factory=list)
    outputs: list[Member] = field(default_factory=list)
    returns: Member | None = None  # Of a call that cannot fail.
    cpp: str | bool = True
    by_hand: list[str] = field(default_factory=list)
    command: int = 0
    records: list[Member] = field(default_factory=list)
    dead: str = ""
    settles: bool = True
    script: dict | bool | None = None
    script_options: dict = field(default_factory=dict)

    @property
    def library(self) -> str:
        return "author" if self.group == "author" else "runtime"

    @property
    def c_name(self) -> str:
        return f"skulk_{self.name}" if self.group == "library" else f"skulk_{self.group}_{self.name}"

    @property
    def parameters(self) -> list[Member]:
        return ([self.this] if self.this else []) + self.inputs

    @property
    def full_doc(self) -> str:
        return self.doc + (" The dead ignore it." if self.dead == "ignored" else "")


class Api:
    def __init__(self, text: str):
        document = yaml.safe_load(text)
        self.types = {name: Type(name, "scalar") for name in SCALARS} | {name: Type(name, "text") for name in TEXTS}
        for name, entry in document["types"].items():
            self.types[name] = self._type(name, entry)
        self.entries = [self._entry(group, entry) for group, entries in document["calls"].items() for entry in entries]
        self.calls = [entry for entry in self.entries if isinstance(entry, Call) and entry.name]
        self.host_calls = [call for call in self.calls if call.command]
        _expect_unique("`command`", [call.command for call in self.host_calls])

    def types_of(self, *forms: str) -> list[Type]:
        return [type for type in self.types.values() if type.form in forms]

    def spell(self, doc: str, group: str, call: Callable, constant: Callable, member: Callable) -> str:
        """Replaces each [reference] by what one of the three functions makes of it."""

        def replace(found: re.Match) -> str:
            owner, dot, name = found[1].rpartition(".")
            if dot and not owner:
                return member(name)
            for each in self.calls:
                if (each.group, each.name) == (owner or group, name):
                    return call(each)
            enum = self.types.get(owner or "error_code")
            if enum and any(each.name == name for each in enum.constants):
                return constant(enum, name)
            raise Mistake(f"{found[0]} names no call or constant, in: {doc}")

        return re.sub(r"\[([a-z_0-9.]+)\]", replace, doc)

    def _member(self, text: str, doc: str = "") -> Member:
        found = re.fullmatch(r"(\w+)(\[(\w*)\])?(\?)?(&)?(?: (\w+))?(?: = (\S+))?", text.strip())
        if not found or found[1] not in self.types:
            raise Mistake(f"'{text}' is not TYPE NAME, with a type that is described above it")
        return Member(self.types[found[1]], found[6] or "", bool(found[2]), found[3] or "", bool(found[4]),
                      bool(found[5]), found[7] or "", doc)

    def _members(self, text: str) -> list[Member]:
        return [self._member(part) for part in text.strip("()").split(",") if part]

    def _type(self, name: str, entry: dict) -> Type:
        forms = [form for form in TYPE_FORMS if form in entry]
        if len(forms) != 1:
            raise Mistake(f"the type '{name}' needs exactly one of: {', '.join(TYPE_FORMS)}")
        content = entry.pop(forms[0])
        expect_keys(name, entry, "doc library c cpp csharp base by_value kept flags owned")
        type = Type(name, forms[0], **entry)
        if type.form in ("handle", "id"):
            type.doc = content
        elif type.form == "callback":
            parameters, _, result = content.partition(" -> ")
            type.members, type.returns = self._members(parameters), self._member(result) if result else None
        else:
            items = [next(iter(item.items())) if isinstance(item, dict) else (item, "") for item in content]
            if type.form == "enum":
                type.constants = [_constant(text, about) for text, about in items]
                _expect_unique(f"in '{name}', the number", [each.number for each in type.constants])
            else:
                size = [self._member("u32 size", "Set by its `skulk_default_` function.")] if type.form == "def" else []
                type.members = size + [self._member(text, doc) for text, doc in items]
        _expect_docs(type)
        return type

    def _entry(self, group: str, entry: dict) -> Call | Section:
        if "section" in entry or "section_c" in entry:
            expect_keys(group, entry, "section section_c doc_c")
            return Section(group, entry.get("section", ""), entry.get("section_c", "") or entry.get("doc_c", ""))
        signature = entry.pop("call", "")
        expect_keys(signature, entry, "doc doc_c cpp by_hand command records dead settles script script_options")
        if "doc" not in entry:
            raise Mistake(f"{signature} needs a `doc`")
        records = entry.pop("records", None)
        call = Call(group, **entry)
        if not signature:
            return call
        found = re.fullmatch(r"(static )?(\w+)(\(.*\))( const)?(?: -> (.+))?", signature)
        if not found:
            raise Mistake(f"'{signature}' is not NAME(PARAMETERS), with or without `const` and `-> RESULTS`")
        call.name, call.inputs, call.outputs = found[2], self._members(found[3]), self._members(found[5] or "")
        if group in self.types and not found[1]:
            call.this = Member(self.types[group], group, is_written=not found[4])
        if call.outputs and not call.outputs[0].name:
            call.returns = call.outputs.pop()
        call.records = self._members(records) if records else call.inputs
        changes_world = group == "world" and call.this and call.this.is_written
        if changes_world and "command" not in entry:
            raise Mistake(f"{call.name} changes a world: give it a `command` number, or 0 if it is no host call")
        if call.command and any(map(is_subject, call.records)) != (call.dead in ("applies", "ignored")):
            raise Mistake(f"{call.name}: a host call has `dead: applies` or `dead: ignored` just if it has an `actor`")
        if records and "cpp" not in call.by_hand:
            raise Mistake(f"{call.name} has `records`, and so needs `by_hand: [cpp]`")
        return call


def is_subject(member: Member) -> bool:
    """Whether this is the actor to which a host call is done."""
    return (member.type.name, member.name) == ("actor_id", "actor")


def wrap(text: str, width: int) -> list[str]:
    """Keeps what is in backticks on one line."""
    bound = re.sub(r"`.*?`", lambda code: code[0].replace(" ", "\0"), text)
    lines = (textwrap.wrap(part, width, break_long_words=False, break_on_hyphens=False) for part in bound.split("\n"))
    return [line.replace("\0", " ") for paragraph in lines for line in paragraph]


def _constant(text: str, about: str | dict) -> Constant:
    keys = about if isinstance(about, dict) else {"doc": about}
    expect_keys(text, keys, "doc test")
    return Constant(text.split()[0], int(text.split()[2]), keys.get("doc", ""), keys.get("test"))


def _expect_docs(type: Type) -> None:
    """The comment of a callback, or of a small struct that is passed by value, also covers its members."""
    if not type.doc:
        raise Mistake(f"the type '{type.name}' needs a `doc`")
    fields = [] if type.form == "callback" or type.by_value else type.members
    for name in [each.name for each in fields if not each.doc] + [each.name for each in type.constants if not each.doc]:
        raise Mistake(f"in '{type.name}', `{name}` needs a comment")


def expect_keys(place: str, entry: dict, known: str) -> None:
    for key in entry.keys() - known.split():
        raise Mistake(f"{place}: unknown key `{key}`; the keys are: {known}")


def _expect_unique(what: str, numbers: list[int]) -> None:
    for number in numbers:
        if numbers.count(number) > 1:
            raise Mistake(f"{what} {number} is used twice")
