"""Builds skulk's native files for the C# packages, and tells by their headers what given ones are."""

import struct
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
FILE_NAMES = {"Windows": "{}.dll", "Linux": "lib{}.so", "Android": "lib{}.so", "macOS": "lib{}.dylib"}


class Refusal(Exception):
    """A file that a package cannot take."""


class NativeFile(NamedTuple):
    path: Path
    system: str
    cpu: str
    """x86, x86_64, arm, arm64, or universal."""
    role: str
    """skulk, skulk_author, or program."""

    @property
    def name(self) -> str:
        """As its system looks for it."""
        if self.role == "program":
            return "skulk.exe" if self.system == "Windows" else "skulk"
        return FILE_NAMES[self.system].format(self.role)


def read_elf(data: bytes) -> tuple[str, str, bool]:
    machine, = struct.unpack_from("<H", data, 18)
    is_wide = data[4] == 2
    table, = struct.unpack_from("<Q", data, 32) if is_wide else struct.unpack_from("<I", data, 28)
    size, count = struct.unpack_from("<HH", data, 54 if is_wide else 42)
    has_interpreter = any(struct.unpack_from("<I", data, table + size * i)[0] == 3 for i in range(count))
    system = "Android" if b".note.android.ident\0" in data else "Linux"
    return system, {3: "x86", 40: "arm", 62: "x86_64", 183: "arm64"}[machine], has_interpreter or data[16] == 2


def read_pe(data: bytes) -> tuple[str, str, bool]:
    header, = struct.unpack_from("<I", data, 60)
    machine, flags = struct.unpack_from("<H16xH", data, header + 4)
    return "Windows", {0x14C: "x86", 0x8664: "x86_64", 0xAA64: "arm64"}[machine], not flags & 0x2000


def read_mach_o(data: bytes) -> tuple[str, str, bool]:
    cpu, file_type, count = struct.unpack_from("<I4xII", data, 4)
    at = 32
    for _ in range(count):
        command, size, platform = struct.unpack_from("<III", data, at)
        # LC_BUILD_VERSION for another platform than macOS, or LC_VERSION_MIN_IPHONEOS.
        if (command == 0x32 and platform != 1) or command == 0x25:
            raise KeyError(command)
        at += max(size, 8)
    return "macOS", {0x1000007: "x86_64", 0x100000C: "arm64"}[cpu], file_type == 2


def read_universal(data: bytes) -> tuple[str, str, bool]:
    count, first = struct.unpack_from(">I8xI", data, 4)
    system, cpu, is_program = read_mach_o(data[first:])
    return system, "universal" if count > 1 else cpu, is_program


READERS = {b"\x7fELF": read_elf, b"MZ": read_pe, b"\xcf\xfa\xed\xfe": read_mach_o, b"\xca\xfe\xba\xbe": read_universal}


def identify(path: Path) -> NativeFile:
    data = path.read_bytes()
    reader = next((reader for magic, reader in READERS.items() if data.startswith(magic)), None)
    if not reader:
        raise Refusal(f"{path} is no native library or program")
    try:
        system, cpu, is_program = reader(data)
    except struct.error:
        raise Refusal(f"{path} is cut short") from None
    except KeyError:
        raise Refusal(f"{path} is for a system or a CPU that the packages do not know") from None
    # The names of what a library exports are in it as text.
    roles = {"program": is_program, "skulk_author": b"skulk_author_load_scene\0" in data,
             "skulk": b"skulk_world_create\0" in data}
    role = next((role for role, fits in roles.items() if fits), None)
    if not role:
        raise Refusal(f"{path} is not one of skulk's libraries")
    return NativeFile(path, system, cpu, role)


def identify_all(paths: list[Path]) -> list[NativeFile]:
    files: dict[tuple[str, str, str], NativeFile] = {}
    for file in map(identify, paths):
        other = files.setdefault((file.system, file.cpu, file.role), file)
        if other is not file:
            raise Refusal(f"{other.path} and {file.path} are both {file.name} for {file.system} on {file.cpu}")
    return list(files.values())


def build_all() -> list[Path]:
    subprocess.run([ROOT / "scripts/build-windows"], check=True)
    paths = [ROOT / "build/windows/bin" / name for name in ("skulk.exe", "skulk.dll", "skulk_author.dll")]
    for system in ("linux", "macos"):
        subprocess.run([ROOT / "scripts/build-portable", system], check=True)
        paths += sorted((ROOT / "build/portable" / system / "out").iterdir())
    return paths


def collect_licences(folder: Path) -> None:
    subprocess.run([ROOT / "scripts/collect-licences", folder], check=True)
