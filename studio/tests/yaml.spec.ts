// Changes to YAML text, without a browser.
import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { fieldValue } from "../src/edit/fields";
import { conflictsIn, merge, mergedText } from "../src/yaml/difference";
import { followPath } from "../src/yaml/following";
import { Draft } from "../src/yaml/draft";
import { isList, isRecord, type Path } from "../src/yaml/values";

const cases: [name: string, before: string, change: (draft: Draft) => void, after: string][] = [
  ["fills an empty value", "a:  # c\nb: 1\n", (d) => d.put(["a", "x"], 1), "a: {x: 1}  # c\nb: 1\n"],
  ["quotes what needs it", "a: {b: 1}\n", (d) => d.put(["a", "c"], "max(1, 2)"), 'a: {b: 1, c: "max(1, 2)"}\n'],
  [
    "adds before a closing comment",
    "a:\n  b: 1 # c\n\n# d\ne: 2",
    (d) => d.put(["a", "x"], 2),
    "a:\n  b: 1 # c\n  x: 2\n\n# d\ne: 2",
  ],
  [
    "adds after a text block",
    "a:\n  g: |\n    ##\nb: 1\n",
    (d) => d.put(["a", "x"], 2),
    "a:\n  g: |\n    ##\n  x: 2\nb: 1\n",
  ],
  ["quotes a question", "a: {b: 1}\n", (d) => d.put(["a", "c"], "who?"), 'a: {b: 1, c: "who?"}\n'],
  ["keeps the spelling of a number", "a: 007\n", (d) => d.wrap(["a"], "b"), "a: {b: 007}\n"],
  ["removes the key beside a dash", "- a: 1\n  b: 2\n", (d) => d.remove([0, "a"]), "- b: 2\n"],
  [
    "keeps the comments round the only entry",
    "a:  # c\n  # d\n  b: 1  # goes\n  # e\nf: 2\n",
    (d) => d.remove(["a", "b"]),
    "a: {}  # c\n  # d\n  # e\nf: 2\n",
  ],
  ["empties a list at the end", "a:\n# c\n- x", (d) => d.remove(["a", 0]), "a: []\n# c\n"],
  [
    "writes rows as a block",
    "a: {b: 1}\nc: 2\n",
    (d) => d.put(["a", "g"], "#.\n..\n"),
    "a:\n  b: 1\n  g: |\n    #.\n    ..\nc: 2\n",
  ],
  [
    "replaces a block of rows",
    "g: |\n  #.\n  ..\n\nc: 2\n",
    (d) => d.put(["g"], "..\n.#\n"),
    "g: |\n  ..\n  .#\n\nc: 2\n",
  ],
  ["makes a list of one", "a: x  # c\n", (d) => d.insert(["a"], 0, "y"), "a: [y, x]  # c\n"],
  [
    "wraps a list that is not indented",
    "a:\n- x # c\n- y\n",
    (d) => d.wrap(["a"], "do"),
    "a:\n  do:\n    - x # c\n    - y\n",
  ],
  [
    "opens braces for structure",
    "k: {team: a}  # c\n",
    (d) => d.put(["k", "brain"], { priority: ["idle"] }),
    "k:  # c\n  team: a\n  brain:\n    priority:\n      - idle\n",
  ],
  ["keeps JSON as JSON", '{\n  "a": 1\n}\n', (d) => d.put(["b", "c"], "x"), '{\n  "a": 1,\n  "b": {"c":"x"}\n}\n'],
];

for (const [name, before, change, after] of cases) {
  test(name, () => {
    const draft = new Draft(before);
    change(draft);
    expect(draft.text).toBe(after);
  });
}

test("refuses a change that an alias would spread", () => {
  const draft = new Draft("a: &same {x: 1}\nb: *same\n");
  expect(() => draft.put(["a", "x"], 2)).toThrow("Change it in the text");
});

test("keeps a typed name as text", () => {
  expect(fieldValue({ shape: "label" }, "1.10")).toBe("1.10");
  expect(fieldValue({ shape: "amount" }, "1.10")).toBe(1.1);
});

test("merges by lines, also those that are next to each other", () => {
  expect(merge("a\nb\nc\nd\ne", "A\nb\nc\nd\nE", "a\nB\nc\nd\ne")).toEqual(["A\n", "B\n", "c\n", "d\n", "E"]);
  const merged = merge("a\nb\nc\nd\ne\n", "new\na\nb\nmy c\nd\ne\n", "a\nb\ntheir c\nd\n");
  expect(conflictsIn(merged)).toEqual([{ line: 4, mine: "my c\n", theirs: "their c\n" }]);
  expect(mergedText(merged, () => "both")).toBe("new\na\nb\nmy c\ntheir c\nd\n");
});

test("follows a path through a change of its text", () => {
  const before = "cat:\n  - a\n  - b\ndog: 1\n";
  expect(followPath(before, "cat:\n  - new\n  - a\n  - b\n", ["cat", 1])).toEqual(["cat", 2]);
  expect(followPath(before, before.replace("cat", "lynx"), ["cat", 1])).toEqual(["lynx", 1]);
  expect(followPath(before, "cat:\n  - b\n", ["cat", 0])).toBeUndefined();
  expect(followPath(before, "dog: 1\n", ["cat"])).toEqual(["cat"]);
});

function plainPaths(value: unknown, path: Path): Path[] {
  if (isList(value)) return value.flatMap((one, index) => plainPaths(one, [...path, index]));
  if (isRecord(value)) return Object.entries(value).flatMap(([key, one]) => plainPaths(one, [...path, key]));
  return String(value).includes("\n") ? [] : [path];
}

test("changes one line for any value of two samples", () => {
  for (const scene of ["aliens/scene.yaml", "wedding/scene.yaml"]) {
    const text = readFileSync(`../samples/${scene}`, "utf8");
    const lines = text.split("\n");
    for (const path of plainPaths(new Draft(text).at([]), [])) {
      const draft = new Draft(text);
      draft.put(path, "changed");
      expect(
        draft.text.split("\n").filter((line, index) => line !== lines[index]),
        path.join(),
      ).toHaveLength(1);
    }
  }
});
