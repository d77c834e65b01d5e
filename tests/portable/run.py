#!/usr/bin/env python3
"""Usage: tests/portable/run.py [-k WORD]. Runs the Linux files of scripts/build-portable on glibc 2.31, and reads the
macOS files, which cannot run here."""

import re
import subprocess
import sys
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "package"))
import command_line as common  # noqa: E402

ROOT = common.ROOT
LINUX, MACOS = (ROOT / "build/portable" / system / "out" for system in ("linux", "macos"))
GLIBC = ROOT / "build/portable/glibc/lib/x86_64-linux-gnu"
OLD_LOADER = [GLIBC / "ld-2.31.so", "--inhibit-cache", "--library-path", f"{GLIBC}:{LINUX}"]


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def declared(*headers: str) -> set[str]:
    text = "".join((ROOT / "include/skulk" / header).read_text("utf-8") for header in headers)
    return set(re.findall(r"^SKULK_API [^(]*?(\w+)\(", text, re.M))


class LinuxCommandLine(common.CommandLine):
    program = [*OLD_LOADER, LINUX / "skulk"]


class LinuxLibraries(common.Case):
    def run_game(self, name: str, *words: str | Path) -> str:
        zig = Path(output(ROOT / "scripts/conda-tool", "zig=0.15.2").strip(), "bin/zig")
        self.call(zig, "cc", "-target", "x86_64-linux-gnu.2.31", "-O2", "-I", ROOT / "include", "-o", name,
                  ROOT / f"tests/package/{name}.c", "-L", LINUX, "-lskulk_author", "-lskulk")
        return self.call(*OLD_LOADER, f"./{name}", *words)

    def test_each_file_needs_only_glibc(self) -> None:
        for name in ("skulk", "libskulk.so", "libskulk_author.so"):
            with self.subTest(name):
                found = re.findall(r"=> (\S+)", output(*OLD_LOADER, "--list", LINUX / name))
                self.assertEqual({Path(library).parent for library in found}, {GLIBC})
                versions = re.findall(r"Name: (\S+)", output("readelf", "--version-info", LINUX / name))
                self.assertLessEqual(max(int(re.fullmatch(r"GLIBC_2\.(\d+).*", one)[1]) for one in versions), 31)

    def test_they_export_the_api_alone(self) -> None:
        self.call(sys.executable, ROOT / "tests/package/exports.py", self.as_installed())

    def as_installed(self) -> Path:
        (self.folder / "include").symlink_to(ROOT / "include")
        for library in LINUX.glob("*.so"):
            (self.folder / library.name).write_bytes(library.read_bytes())
        return self.folder

    def test_the_committed_hashes(self) -> None:
        self.run_game("hashes", ROOT / "tests/fixtures")

    def test_packs_pass_between_the_two(self) -> None:
        self.call(common.NATIVE, "cook", ROOT / "samples/fireteam", "-o", "scene.pack")
        self.run_game("libraries", ROOT / "samples/fireteam/scene.yaml", "scene.pack")


class MacFiles(unittest.TestCase):
    def test_each_is_signed_for_apple_silicon_and_needs_only_the_system(self) -> None:
        for name in ("skulk", "libskulk.dylib", "libskulk_author.dylib"):
            with self.subTest(name):
                headers = output("llvm-objdump", "--macho", "--private-headers", MACOS / name)
                for part in ("ARM64", "LC_CODE_SIGNATURE", "minos 11.0"):
                    self.assertIn(part, headers)
                self.assertEqual(re.findall(r"LC_LOAD_DYLIB.*?name (\S+)", headers, re.S), ["/usr/lib/libSystem.B.dylib"])

    def test_the_libraries_export_the_c_api(self) -> None:
        for name, header in (("libskulk.dylib", "skulk.h"), ("libskulk_author.dylib", "author.h")):
            exported = set(re.findall(r" _(\w+)", output("llvm-objdump", "--macho", "--exports-trie", MACOS / name)))
            self.assertIn(f"@rpath/{name}", output("llvm-objdump", "--macho", "--dylib-id", MACOS / name))
            self.assertGreater(len(declared(header)), 10)
            self.assertEqual(declared(header) - exported, set())


if __name__ == "__main__":
    unittest.main()
