"""What a command line that was built for another system must do as the one of build/release does."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
NATIVE = ROOT / "build/release/bin/skulk"
BIRD = """skulk: 1
level: {size: [30, 10]}
kinds: {bird: {brain: [{cue: chirp}, {wait: 0.1}]}}
actors: [{name: bird, kind: bird, at: [10, 5]}]
"""


class Studio:
    def __init__(self, process: subprocess.Popen):
        self.address = process.stdout.readline().decode().strip()
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def get(self, name: str, body: bytes | None = None) -> bytes:
        with self.opener.open(self.address + name, body, timeout=60) as reply:
            return reply.read()

    def ask(self, route: str, **request: Any) -> Any:
        return json.loads(self.get(f"api/{route}", json.dumps(request).encode()))

    def replace(self, file: str, old: str, new: str) -> None:
        saved = self.ask("read", file=file)
        self.ask("save", files={file: saved | {"text": saved["text"].replace(old, new)}})


class Case(unittest.TestCase):
    """Each test works in a folder of its own, whose name no one code page holds."""

    program: list[str | Path]
    samples = ROOT / "samples"

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()), "Zoë's игра 城")
        self.folder.mkdir()

    def start(self, *command: str | Path) -> subprocess.Popen:
        process = self.enterContext(subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE))
        self.addCleanup(process.kill)
        return process

    def call(self, *command: str | Path, status: int = 0) -> str:
        done = subprocess.run(command, cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=600)
        printed = (done.stdout + done.stderr).decode()
        self.assertEqual(done.returncode, status, printed)
        return printed

    def skulk(self, *words: str | Path, status: int = 0) -> str:
        return self.call(*self.program, *words, status=status)

    def studio(self, *words: str) -> Studio:
        return Studio(self.start(*self.program, "studio", "--port", "0", *words))

    def write(self, name: str, text: str) -> Path:
        file = self.folder / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(text.encode())
        return file

    def copy_samples(self) -> list[str]:
        shutil.copytree(self.samples, self.folder / "mes scènes")
        scenes = [*self.folder.glob("*/*/scene.yaml"), *self.folder.glob("*/recipes/*.yaml")]
        self.assertGreaterEqual(len(scenes), 13)
        return sorted(str(scene.relative_to(self.folder)) for scene in scenes)

    def wait_for(self, holds: Callable[[], Any]) -> None:
        end = time.monotonic() + 60
        while not holds():
            self.assertLess(time.monotonic(), end, "it did not happen within a minute")
            time.sleep(0.05)


class CommandLine(Case):
    def test_the_tutorial(self) -> None:
        self.folder /= "castle"
        self.folder.mkdir()
        keys: dict[str, str] = {}
        printed = ""
        for language, block in re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/tutorial.md").read_text("utf-8"), re.S):
            if language == "yaml":
                keys |= {key: part for part, key in re.findall(r"^((\w+):.*?)(?=^\w|\Z)", block, re.S | re.M)}
                self.write("scene.yaml", "".join(keys.values()))
            for line in block.splitlines():
                if language == "sh":
                    printed = self.skulk(*line.partition("#")[0].split()[1:], status=int(line.endswith("# fails")))
                elif language == "text":
                    self.assertIn(re.sub(r"\d", "", line), re.sub(r"\d", "", printed))
        for name in ("run.png", "skulk-failures/castle-scene-the-wall-hides-the-thief.png", "castle.pack"):
            self.assertGreater((self.folder / name).stat().st_size, 500)

    def test_the_samples_pass_their_tests(self) -> None:
        for scene in self.copy_samples():
            with self.subTest(scene):
                self.assertRegex(self.skulk("test", scene), r"\b([1-9]\d*) of \1 tests? passed")

    def test_the_samples_give_the_same_packs_and_runs(self) -> None:
        for scene in self.copy_samples():
            for name, program in (("là", self.program), ("native", [NATIVE])):
                self.call(*program, "cook", scene, "-o", f"{name}.pack")
                self.call(*program, "run", scene, "--seconds", "5", "--trace", f"{name}.jsonl")
            for ending in ("pack", "jsonl"):
                with self.subTest(scene, ending=ending):
                    ours, native = ((self.folder / f"{name}.{ending}").read_bytes() for name in ("là", "native"))
                    self.assertTrue(ours == native)

    def test_a_new_scene_is_run_recorded_and_playtested(self) -> None:
        self.skulk("new", "nouvelle scène")
        self.skulk("run", "nouvelle scène", "--seconds", "5", "--record", "vu ici.recording", "--picture", "vu ici.svg")
        self.call(NATIVE, "replay", "vu ici.recording")
        self.assertIn("</svg>", (self.folder / "vu ici.svg").read_text("utf-8"))
        self.skulk("playtest", "nouvelle scène", "--runs", "2", "--seconds", "5", "-o", "à lire")
        self.assertTrue(any((self.folder / "à lire").iterdir()))

    def test_a_mistake_is_printed_the_same(self) -> None:
        self.write("été/scène.yaml", BIRD.replace("kind: bird", "kind: œuf"))
        printed = self.skulk("check", "été/scène.yaml", status=1)
        self.assertIn("été/scène.yaml:4:", printed)
        self.assertEqual(printed, self.call(NATIVE, "check", "été/scène.yaml", status=1))

    def test_the_studio_serves_its_page_and_saves(self) -> None:
        file = self.write("un nid/scène.yaml", BIRD.replace("\n", "\r\n"))
        studio = self.studio("un nid/scène.yaml", "--no-open")
        self.assertIn(b"studio.js", studio.get(""))
        self.assertGreater(len(studio.get("studio.js")), 100000)
        for count in range(1, 30):
            studio.replace("scène.yaml", "chirp", "chirps")
            self.assertEqual(file.read_bytes().decode(), BIRD.replace("\n", "\r\n").replace("chirp", "chirp" + "s" * count))
        self.assertEqual(studio.ask("status")["notice"]["text"], "Reloaded.")
        self.assertEqual(os.listdir(file.parent), ["scène.yaml"])

    def test_the_studio_sees_two_edits_of_one_size_within_a_second(self) -> None:
        file = self.write("scene.yaml", BIRD)
        second = int(time.time())
        os.utime(file, (second, second + 0.25))
        studio = self.studio("scene.yaml", "--no-open")
        edited = self.write("edited", BIRD.replace("kind: bird", "kind: bard"))
        os.utime(edited, (second, second + 0.5))
        edited.replace(file)
        self.wait_for(lambda: studio.ask("status")["diagnostics"])
