#!/usr/bin/env python3
"""Tests how scripts/make-unity-package files what it is given. It needs build/release."""

import struct
import subprocess
import tarfile
import tempfile
import unittest
from collections import Counter
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
BUILT = ROOT / "build/release"
RUNTIME, AUTHOR = b"skulk_world_create\0", b"skulk_author_load_scene\0"


def elf(machine: int) -> bytes:
    return struct.pack("<4sB11xHH44x", b"\x7fELF", 2, 3, machine)


def pe(machine: int, is_library: bool = True) -> bytes:
    return struct.pack("<2s58xI4sH16xH", b"MZ", 64, b"PE", machine, 0x2000 * is_library)


def mach_o(cpu: int, platform: int = 1) -> bytes:
    return struct.pack("<II4xII12xIII", 0xFEEDFACF, cpu, 6, 1, 0x32, 12, platform)


class Packaging(unittest.TestCase):
    def setUp(self) -> None:
        work = tempfile.TemporaryDirectory()
        self.addCleanup(work.cleanup)
        self.work = Path(work.name)
        self.package = self.work / "package"

    def make(self, *files: bytes | Path) -> subprocess.CompletedProcess:
        """Each file that is given as bytes is named as a Linux library."""
        paths = [file if isinstance(file, Path) else self.work / f"{number}.so" for number, file in enumerate(files)]
        for path, file in zip(paths, files):
            if isinstance(file, bytes):
                path.write_bytes(file)
        command = [ROOT / "scripts/make-unity-package", "--no-licences", "--skulk", BUILT / "bin/skulk", "--out", self.work]
        return subprocess.run(command + paths, capture_output=True, text=True)

    def enabled(self, plugin: str) -> list[str]:
        importer = yaml.safe_load((self.package / f"Plugins/{plugin}.meta").read_text())["PluginImporter"]
        return [f"{name} {each['second']['settings']['CPU']}" for each in importer["platformData"]
                for name in each["first"].values() if each["second"]["enabled"]]

    def test_each_file_is_filed_by_its_header_and_a_game_gets_only_the_runtime(self) -> None:
        universal = struct.pack(">II8xI12x", 0xCAFEBABE, 2, 32) + mach_o(0x1000007)
        made = self.make(BUILT / "libskulk.so", BUILT / "libskulk_author.so", BUILT / "bin/skulk",
                         elf(183) + b".note.android.ident\0" + RUNTIME, pe(0x8664) + RUNTIME, pe(0x14C) + RUNTIME,
                         pe(0x8664) + RUNTIME + AUTHOR, pe(0x8664, False), mach_o(0x100000C) + RUNTIME, universal + AUTHOR)
        self.assertEqual(made.stderr, "")
        expected = {
            "Linux/libskulk.so": ["Editor x86_64", "Linux64 x86_64"],
            "Linux/libskulk_author.so": ["Editor x86_64"],
            "Android/arm64-v8a/libskulk.so": ["Android ARM64"],
            "Windows/skulk.dll": ["Editor x86_64", "Win64 x86_64"],
            "Windows/skulk_author.dll": ["Editor x86_64"],
            "Windows-x86/skulk.dll": ["Win x86"],
            "macOS-arm64/libskulk.dylib": ["Editor ARM64", "OSXUniversal ARM64"],
            "macOS/libskulk_author.dylib": ["Editor AnyCPU"],
        }
        self.assertEqual({plugin: self.enabled(plugin) for plugin in expected}, expected)
        with tarfile.open(next(self.work.glob("*.tgz"))) as archive:
            self.assertEqual(archive.getmember("package/Tools~/Linux/skulk").mode, 0o755)
            self.assertIn("package/Tools~/Windows/skulk.exe", archive.getnames())

    def test_what_unity_cannot_load_is_refused(self) -> None:
        for files, cause in [([elf(183) + RUNTIME], "Linux on arm64"), ([elf(243) + RUNTIME], "do not know"),
                             ([mach_o(0x100000C, platform=2) + RUNTIME], "do not know"), ([elf(62)], "not one of skulk's"),
                             ([b"text"], "no native library"), ([b""], "no native library"), ([b"MZ"], "cut short"),
                             ([elf(62) + RUNTIME] * 2, "are both"), ([self.work / "absent"], "absent")]:
            with self.subTest(cause):
                made = self.make(*files)
                self.assertRegex(made.stderr, f"^error: .*{cause}")
                self.assertEqual((made.returncode, self.package.exists()), (1, False))

    def test_assets_have_names_of_their_own_and_keep_their_guids(self) -> None:
        self.make(BUILT / "libskulk.so")
        assets = [path for path in self.package.rglob("*") if path.suffix != ".meta" and "~" not in str(path)]
        guids = {asset: yaml.safe_load(Path(f"{asset}.meta").read_text())["guid"] for asset in assets}
        # The Project window shows no extensions.
        shown = Counter(asset.with_suffix("") for asset in assets)
        self.assertEqual([name for name, count in shown.items() if count > 1], [])
        released = {
            "Runtime/SkulkWorld.cs": "6cb1d7d4966f19d3ee1a3c6154f627c0",
            "Runtime/SkulkActor.cs": "17aad259870878d4f4b6af5f940d75b6",
            "Runtime/SkulkAnimator.cs": "cf422fe82c3ae1d69a3b938f5b9fac8d",
            "Runtime/Skulk.Unity.asmdef": "f275db74a52f6535b8f38783667545cb",
            "Starter/starter.bytes": "f777cd1c6fb2aa9d4f0b5cc6c9e8fb03",
        }
        self.assertEqual({path: guids[self.package / path] for path in released}, released)


if __name__ == "__main__":
    unittest.main()
