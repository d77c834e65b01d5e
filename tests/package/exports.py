"""Usage: exports.py PREFIX. Checks what the installed shared libraries export, and what libskulk.so needs."""

import re
import subprocess
import sys
from pathlib import Path

STANDARD = re.compile(r"(libc|libdl|libm|libpthread|libgcc_s|libstdc\+\+|ld-linux[-\w]*)\.so\.\d+")


def declared(headers: list[Path]) -> set[str]:
    """The functions that the headers mark for export, and the methods of the classes that they mark."""
    names = set()
    for header in headers:
        text = re.sub(r"//.*|/\*(?s:.*?)\*/", "", header.read_text())
        scope = "skulk::" if header.suffix == ".hpp" else ""
        names |= {scope + name for name in re.findall(r"^SKULK_API [^(]*?(\w+)\(", text, re.M)}
        for owner, body in re.findall(r"^class SKULK_API (\w+) \{(.*?)^ private:", text, re.M | re.S):
            names |= {f"skulk::{owner}::{name}" for name in re.findall(r"(operator=|~?\w+)\(", body)}
    return names


def exported(library: Path) -> set[str]:
    listing = subprocess.check_output(["nm", "-DCj", "--defined-only", library], text=True)
    return {re.split(r"[(\[]", line)[0] for line in listing.splitlines()}


def without_c_twin(names: set[str]) -> list[str]:
    """The methods that the C API does not cover. It gives a list, such as `kinds`, an item at a time."""
    methods = (re.fullmatch(r"skulk::(\w+)::([a-z_0-9]+)", name) for name in sorted(names))
    twins = {method[0]: f"skulk_{method[1].lower()}_{method[2]}" for method in methods if method}
    return [name for name, twin in twins.items() if not {twin, twin.removesuffix("s")} & names]


def main() -> int:
    prefix = Path(sys.argv[1])
    headers = sorted((prefix / "include/skulk").iterdir())
    runtime, author = (next(prefix.rglob(name)) for name in ("libskulk.so", "libskulk_author.so"))
    faults = []
    for library in (runtime, author):
        wanted = declared([header for header in headers if (header.stem == "author") == (library == author)])
        found = exported(library)
        faults += [f"{library.name} exports {name}, which no header declares" for name in sorted(found - wanted)]
        faults += [f"{library.name} lacks {name}" for name in sorted(wanted - found)]
        faults += [f"the C API has nothing for {name}" for name in without_c_twin(found)]
        print(f"{library.name} exports {len(found)} names.")
    needed = re.findall(r"\(NEEDED\).*\[(.+)\]", subprocess.check_output(["readelf", "-d", runtime], text=True))
    faults += [f"{runtime.name} needs {name}" for name in needed if not STANDARD.fullmatch(name)]
    print("\n".join(faults) or f"{runtime.name} needs only {', '.join(needed)}.")
    return 1 if faults or not needed else 0


sys.exit(main())
