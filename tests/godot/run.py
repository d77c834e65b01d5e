#!/usr/bin/env python3
"""Tests the add-on's zip in Godot, each part in a project of its own below build/godot/tests.

Usage: tests/godot/run.py [PART...], after scripts/make-godot-addon. The parts are: first_import, lint, game, authoring,
guide, demos, export. `screenshots` is run only when it is named.
"""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = ROOT / "tests/godot"
WORK = ROOT / "build/godot/tests"
GODOT = subprocess.check_output([ROOT / "scripts/unpack-godot"], text=True).strip()
ENVIRONMENT = os.environ | {
    "GODOT": GODOT, "SKULK_FIXTURES": str(ROOT / "tests/fixtures"), "SKULK_GUIDE": str(ROOT / "docs/godot.md"),
    "SKULK_PROGRAM": str(ROOT / "build/release/bin/skulk"), "SKULK_PICTURES": str(ROOT / "build/godot/pictures"),
} | {f"XDG_{part}_HOME": str(WORK / "home" / part.lower()) for part in ("DATA", "CONFIG", "CACHE")}
PLUGINS = ('\n[editor_plugins]\nenabled=PackedStringArray("res://addons/skulk/plugin.cfg", "res://editor/plugin.cfg")\n')


class Failure(Exception):
    pass


def run(command, folder, is_quiet=True, **variables):
    """It must succeed. If it is to be quiet, it must print no error or warning either."""
    done = subprocess.run(["timeout", "600", *command], cwd=folder, env=ENVIRONMENT | variables, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    output = re.sub(r"(?m)^(\[ *(\d+%|DONE) \].*)?\n", "", re.sub(r"\x1b\[[\d;]*m", "", done.stdout))
    if done.returncode != 0 or re.search("ERROR|WARNING" if is_quiet else "SCRIPT ERROR|leaked|still in use", output):
        output = re.sub(r"(?m)^ +(GDScript backtrace|\[\d+\]|at: push_).*\n", "", output)
        raise Failure(f"{output}\nThe exit status was {done.returncode}.")
    return output


def godot(folder, *arguments, **options):
    return run([GODOT, "--headless", *arguments], folder, **options)


def on_screen(folder, *arguments, **options):
    """Without a window, the editor makes no help for scripts, and no thumbnail of a scene that it saves."""
    xvfb = ["xvfb-run", "-a", "-s", "-screen 0 1600x1000x24"]
    return run([*xvfb, GODOT, "--audio-driver", "Dummy", "--rendering-method", "gl_compatibility", *arguments], folder,
               is_quiet=False, **options)


def show_tests(output):
    passed = re.findall(r"(?m)^ok  .*", output)
    if not passed:
        raise Failure(f"{output}\nNo test ran.")
    print("\n".join(passed))


def project(name, source=None):
    """An empty project or a copy of one, with the zip unpacked in it."""
    folder = WORK / name
    shutil.rmtree(folder, ignore_errors=True)
    if source:
        shutil.copytree(source, folder)
    (archive,) = (ROOT / "build/godot").glob("skulk-godot-*.zip")
    zipfile.ZipFile(archive).extractall(folder)
    if not source:
        (folder / "project.godot").write_text("config_version=5\n")
    return folder


def with_tests(folder):
    for part in ("game", "editor"):
        shutil.copytree(HERE / part, folder / part)
    settings = folder / "project.godot"
    settings.write_text(re.sub(r"\[editor_plugins\]\s+.*", "", settings.read_text()) + PLUGINS)
    godot(folder, "--import")
    return folder


def demo(name):
    return project(name, ROOT / "bindings/godot/demo")


def first_import():
    shutil.rmtree(WORK / "home", ignore_errors=True)
    for _ in ("without the cache of the editor's help", "with it"):
        godot(project("first_import"), "--import")


def lint():
    folder = with_tests(demo("lint"))
    godot(folder, "--script", "game/strict.gd")
    print(godot(folder, "--script", "game/lint.gd").splitlines()[-1])


def game():
    folder = with_tests(project("game"))
    show_tests(godot(folder, "--fixed-fps", "60", "--script", "game/main.gd", "--", "game/cases", is_quiet=False))


def authoring():
    show_tests(on_screen(with_tests(project("authoring")), "--editor", SKULK_EDITOR_CASE="authoring"))


def guide():
    show_tests(on_screen(with_tests(project("guide")), "--editor", SKULK_EDITOR_CASE="guide"))


def demos():
    folder = with_tests(demo("demos"))
    show_tests(godot(folder, "--fixed-fps", "60", "--script", "game/main.gd", "--", "game/demo_cases"))


def export():
    """The demo, with the template in GODOT_TEMPLATE or else the one that was unpacked with Debian's editor."""
    template = Path(os.environ.get("GODOT_TEMPLATE", Path(GODOT).resolve().with_name("godot-template-release")))
    if not template.is_file():
        print("Skipped: there is no export template. Set GODOT_TEMPLATE to that for Linux.")
        return
    folder = demo("export")
    (folder / "export_presets.cfg").write_text((HERE / "export_presets.cfg").read_text().replace("TEMPLATE", str(template)))
    shutil.copy(HERE / "exported.gd", folder)
    with (folder / "project.godot").open("a") as settings:
        settings.write('\n[autoload]\nExported="*res://exported.gd"\n')
    out = WORK / "exported"
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    godot(folder, "--import")
    godot(folder, "--export-release", "Linux", out / "game.x86_64")
    files = sorted(file.name for file in out.iterdir())
    if files != ["game.pck", "game.x86_64", "libskulk_godot_game.so"]:
        raise Failure(f"The export holds: {files}")
    show_tests(run([out / "game.x86_64", "--headless", "--fixed-fps", "60"], out))


def screenshots():
    folder = with_tests(demo("screenshots"))
    Path(ENVIRONMENT["SKULK_PICTURES"]).mkdir(exist_ok=True)
    on_screen(folder, "--fixed-fps", "60", "--script", "game/screenshots.gd")
    on_screen(folder, "--editor", "--resolution", "1600x1000", SKULK_EDITOR_CASE="screenshots")
    print(f"Wrote {ENVIRONMENT['SKULK_PICTURES']}.")


def main():
    usual = [first_import, lint, game, authoring, guide, demos, export]
    parts = {part.__name__: part for part in usual + [screenshots]}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    failed = 0
    for part in [parts[name] for name in sys.argv[1:]] or usual:
        try:
            part()
            print(f"-- {part.__name__}: ok", flush=True)
        except Failure as failure:
            print(f"{failure}\n-- {part.__name__}: FAILED", flush=True)
            failed += 1
    return min(failed, 1)


sys.exit(main())
