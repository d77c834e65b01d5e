#!/usr/bin/env python3
"""Usage: tests/windows/run.py [-k WORD]. Uses the zip of scripts/make-windows-package under Wine."""

import os
import pty
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "package"))
import command_line as common  # noqa: E402

ROOT = common.ROOT
PACKAGE = ROOT / "build/windows/unpacked/Program Files é"
BIN = PACKAGE / "bin"
LIVE = "jeu à suivre"


def setUpModule() -> None:
    (archive,) = (ROOT / "build/windows").glob("skulk-*.zip")
    shutil.rmtree(PACKAGE.parent, ignore_errors=True)
    shutil.unpack_archive(archive, PACKAGE.parent)
    (PACKAGE.parent / archive.stem).rename(PACKAGE)
    sources = ("tests/package/hashes.c", "tests/package/libraries.c", "tests/windows/game.c")
    for source in (*sources, PACKAGE / "examples/minimal.c"):
        subprocess.run(["x86_64-w64-mingw32-gcc-posix", "-std=c99", "-Wall", "-Wextra", "-Werror", "-I", PACKAGE / "include",
                        ROOT / source, "-L", PACKAGE / "lib", "-lskulk_author", "-lskulk",
                        "-o", BIN / f"{Path(source).stem}.exe"], check=True)
    os.environ.update(WINEPREFIX=str(ROOT / "build/wine"), WINEDEBUG="-all", LC_ALL="C.UTF-8",
                      WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=")
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "-k"])
    # Started here, Wine's own programs do not hold a test's pipes open.
    Path(os.environ["WINEPREFIX"]).mkdir(exist_ok=True)
    subprocess.run(["wineserver", "-p"])
    subprocess.run(["wine", "wineboot"], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def imports_of(name: str) -> dict[str, str]:
    listing = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", BIN / name], text=True)
    return {library.lower(): symbols for library, symbols in re.findall(r"DLL Name: (\S+)(.*?)\n\n", listing, re.S)}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class UnderWine(common.Case):
    program = ["wine", BIN / "skulk.exe"]
    samples = PACKAGE / "samples"


class CommandLine(UnderWine, common.CommandLine):
    def test_paths_with_a_drive_and_backslashes(self) -> None:
        self.copy_samples()
        self.call(common.NATIVE, "cook", "mes scènes/overworld", "-o", "native.pack")
        for scene in (windows_path(self.folder / "mes scènes/overworld/scene.yaml"), ".\\mes scènes\\overworld\\"):
            self.skulk("cook", scene, "-o", windows_path(self.folder / "été.pack"))
            self.assertTrue((self.folder / "été.pack").read_bytes() == (self.folder / "native.pack").read_bytes())

    def test_paths_on_a_network_share(self) -> None:
        self.copy_samples()
        share = Path(os.environ["WINEPREFIX"], "dosdevices/unc/office/art")
        share.parent.mkdir(parents=True, exist_ok=True)
        share.unlink(missing_ok=True)
        share.symlink_to(self.folder)
        self.skulk("cook", "\\\\office\\art\\mes scènes\\overworld", "-o", "\\\\office\\art\\été.pack")
        self.call(common.NATIVE, "cook", "mes scènes/overworld", "-o", "native.pack")
        self.assertTrue((self.folder / "été.pack").read_bytes() == (self.folder / "native.pack").read_bytes())
        studio = self.studio("//office/art/mes scènes/overworld", "--no-open")
        studio.replace("tests.yaml", "tests:", "tests:  # Seen")
        self.assertIn("# Seen", (self.folder / "mes scènes/overworld/tests.yaml").read_text("utf-8"))
        self.assertEqual(studio.ask("status")["diagnostics"], [])

    def test_an_input_in_another_case_is_not_overwritten(self) -> None:
        self.write("scene.yaml", common.BIRD)
        self.assertIn("is an input", self.skulk("cook", "scene.yaml", "-o", "SCENE.YAML", status=2))

    def test_a_read_only_file_is_kept(self) -> None:
        self.write("scene.yaml", common.BIRD)
        self.write("old.pack", "old").chmod(0o444)
        self.assertIn("old.pack: Permission denied", self.skulk("cook", "scene.yaml", "-o", "old.pack", status=1))
        self.assertEqual((self.folder / "old.pack").read_text(), "old")
        self.assertCountEqual(os.listdir(self.folder), ["scene.yaml", "old.pack"])

    def test_the_console_shows_any_letter(self) -> None:
        self.write("scene.yaml", common.BIRD.replace("kind: bird", "kind: œufяйцо"))
        child, terminal = pty.fork()
        if child == 0:
            os.chdir(self.folder)
            os.execvp("wine", [*self.program, "check", "scene.yaml"])
        shown = b""
        with open(terminal, "rb", buffering=0) as screen, self.assertRaises(OSError):  # That is how a terminal ends.
            while part := screen.read(4096):
                shown += part
        os.waitpid(child, 0)
        self.assertIn("'œufяйцо'", shown.decode())

    def test_the_studio_opens_the_browser(self) -> None:
        opened = self.folder / "opened"
        self.call("wine", "reg", "delete", "HKCR\\http\\shell\\open", "/f")
        self.call("wine", "reg", "add", "HKCR\\http\\shell\\open\\command", "/d", "cmd /c echo %1 >opened")
        self.write("scene.yaml", common.BIRD)
        studio = self.studio("scene.yaml")
        self.wait_for(lambda: opened.exists() and studio.address in opened.read_text())


class Libraries(UnderWine):
    def test_nothing_needs_more_than_windows(self) -> None:
        for name in ("skulk.dll", "skulk_author.dll"):
            self.assertCountEqual(imports_of(name), ["kernel32.dll", "msvcrt.dll"])
        self.assertLessEqual(imports_of("skulk.exe").keys(),
                             {"advapi32.dll", "kernel32.dll", "msvcrt.dll", "shell32.dll", "ws2_32.dll"})

    def test_the_licences_are_there(self) -> None:
        for name, word in {"yaml-cpp": "Permission", "dejavu-font": "Bitstream", "studio-page": "react-dom",
                           "mingw-w64": "winpthreads", "gcc-runtime": "RUNTIME LIBRARY EXCEPTION"}.items():
            self.assertIn(word, (PACKAGE / f"licenses/{name}.txt").read_text("utf-8"))

    def test_the_committed_hashes(self) -> None:
        self.call("wine", BIN / "hashes.exe", ROOT / "tests/fixtures")

    def test_the_example(self) -> None:
        self.skulk("cook", windows_path(PACKAGE / "examples/scene.yaml"), "-o", "scene.pack")
        self.assertIn("swing", self.call("wine", BIN / "minimal.exe"))

    def test_packs_pass_between_the_two(self) -> None:
        self.assertIn("skulk_world_step", imports_of("libraries.exe")["skulk.dll"])
        for scene in ("fireteam", "mansion", "siege"):
            self.call(common.NATIVE, "cook", ROOT / "samples" / scene, "-o", "scene.pack")
            self.call("wine", BIN / "libraries.exe", ROOT / "samples" / scene / "scene.yaml", "scene.pack")


class Game(UnderWine):
    def setUp(self) -> None:
        super().setUp()
        self.write("scene.yaml", common.BIRD)
        self.skulk("cook", "scene.yaml", "-o", "scene.pack")

    def game(self, mode: str) -> str:
        return self.call("wine", BIN / "game.exe", mode)

    def test_each_save_in_the_attached_studio_reaches_it(self) -> None:
        game = self.start("wine", BIN / "game.exe", "play")
        studio = self.studio("scene.yaml", "--attach", LIVE, "--no-open")
        self.wait_for(lambda: studio.ask("status")["notice"]["text"] == "Attached to the game.")
        cues = ["chirp"] + [f"song{number}" for number in range(20)]
        for old, new in zip(cues, cues[1:]):
            studio.replace("scene.yaml", old, new)
            self.wait_for(lambda: game.stdout.readline().decode().strip() == new)
            self.wait_for(lambda: studio.ask("status")["notice"]["text"].startswith("Reloaded in the game."))
        self.write("stop", "")
        self.assertEqual(game.wait(60), 0)

    def test_a_second_world_takes_over_the_folder_while_the_studio_reads_it(self) -> None:
        studio = self.studio("--attach", LIVE, "--no-open")
        self.game("restart")
        self.wait_for(lambda: studio.ask("frame")["world"]["last"] == 90)
        self.assertEqual(os.listdir(self.folder / LIVE), ["live.rec"])

    def test_a_locked_recording_goes_on_and_is_moved_later(self) -> None:
        self.game("rotate")
        self.assertCountEqual(os.listdir(self.folder / LIVE), ["live.rec", "previous.rec"])
        self.call(common.NATIVE, "replay", f"{LIVE}/live.rec")

    def test_a_locked_file_is_waited_for_and_else_named(self) -> None:
        self.assertRegex(self.game("locked"), "cannot write r.rec: .*busy")
        self.assertCountEqual(os.listdir(self.folder), ["scene.yaml", "scene.pack", "r.rec", LIVE])

    def test_a_pack_outlives_the_author_library(self) -> None:
        self.assertIn("chirp", self.game("unload"))


if __name__ == "__main__":
    unittest.main()
