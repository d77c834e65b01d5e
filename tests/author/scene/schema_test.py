"""Holds the output of `skulk schema` against a JSON Schema validator. Usage: schema_test.py PATH-TO-SKULK"""

import json
import subprocess
import sys
from pathlib import Path

try:
    import jsonschema
    import yaml
except ImportError as missing:
    print(f"skipped: {missing}")
    sys.exit(77)

schema = json.loads(subprocess.run([sys.argv[1], "schema"], capture_output=True, check=True).stdout)
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema)
faults = []

scenes = [*Path("samples").rglob("*.yaml"), *Path("tests/author/scene/data").glob("*.yaml")]
scenes += [path for path in Path("../shared/accept/scenes").glob("*.yaml") if path.stem != "typos"]
for path in scenes:
    error = jsonschema.exceptions.best_match(validator.iter_errors(yaml.safe_load(path.read_text(encoding="utf-8"))))
    if error:
        faults.append(f"{path}: {list(error.absolute_path)}: {error.message}")

for wrong in (
    "{skulk: 2}",
    "{kinds: {a: {sight: {rnage: 5}}}}",
    "{kinds: {a: {sight: {range: 5, fov: 400}}}}",
    "{kinds: {a: {brain: {sequence: [{wiat: 2}]}}}}",
    "{kinds: {a: {brain: {chase: {sped: 2}}}}}",
    "{kinds: {a: {brain: {machine: {start: x}}}}}",
    "{kinds: {a: {sight: {cones: [{fov: 90}]}}}}",
    "{kinds: {a: {targeting: {best: 1}}}}",
    "{actors: [{at: [1, 1]}]}",
    "{kinds: {a: {body: nothing}}}",
    "{kinds: {a: {body: {radius: 2 * n}}}}",
    "{kinds: {a: {strikes: {x: {projectile: {count: 1.5}}}}}}",
    "{kinds: {a: {brain: {plan: {steps: [idle]}}}}}",
    "{kinds: {a: {brain: {spawn: {kind: [a, b]}}}}}",
    "{spawners: [{at: [1, 1], waves: [{kind: a}]}]}",
    "{squads: {s: {members: []}}}",
    "{tests: {t: {expect: [{never: {stat: x}}]}}}",
):
    if validator.is_valid(yaml.safe_load(wrong)):
        faults.append(f"accepted {wrong}")

print("\n".join(faults) or f"{len(scenes)} scenes fit the schema")
sys.exit(bool(faults))
