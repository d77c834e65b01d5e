// Reads a brain, as a scene writes it or as the server sends it, into items to be drawn.
import { isComposite, keyOf, nodeParamsOf, paramsOf, tableOf, traitsOf } from "../api/language";
import { isRecord, listOf, textOf, type Path } from "../yaml/values";

export interface Item {
  id: string;
  /** `any` stands for every state of a machine. */
  type: "node" | "state" | "rule" | "any";
  path: Path;
  /** Where the node's word is: `path`, or inside a `do` that only holds modifiers. */
  inner: Path;
  /** The node's key, or the state's name. */
  word: string;
  name: string;
  detail: string;
  modifiers: string;
  /** Of a step of a plan. */
  gives: string;
  /** Its key in its parent, if that is worth showing: `enter`, `else`. */
  role: string;
  children: Item[];
  arrows: Arrow[];
  isStart: boolean;
  /** How many items are hidden inside it. */
  folded?: number;
  /** The server's `$id` and `$at`, of the item and of what is merged into it. */
  parts: number[];
  places: string[];
}

export interface Arrow {
  id: string;
  type: "go" | "next" | "on_fail";
  /** Of the `go` entry, or of the state's key. */
  path: Path;
  from: Item;
  to: Item;
  label: string;
}

export const idOf = (path: Path): string => path.map(encodeURIComponent).join("/") || "/";

export const arrowId = (path: Path, fromId: string): string => `${idOf(path)}<${fromId}`;

/** Whether the node at that path is a step of a `plan`. */
export function isStep(path: Path): boolean {
  const list = typeof path.at(-1) === "number" ? path.slice(0, -1) : path;
  return list.at(-1) === "steps" && list.at(-2) === "plan";
}

export const allItems = (item: Item | null | undefined): Item[] =>
  item ? [item, ...item.children.flatMap(allItems)] : [];

/** A reused brain starts folded, unless it is all that there is. `toggled` has the items whose folding the user has changed. */
export function withFolds(item: Item, toggled: ReadonlySet<string>, isRoot = true): Item {
  const canFold = item.type !== "state" && item.word !== "machine" && item.children.length > 0;
  if (canFold && toggled.has(item.id) !== (item.word === "use" && !isRoot)) {
    return { ...item, children: [], folded: allItems(item).length - 1 };
  }
  return { ...item, children: item.children.map((child) => withFolds(child, toggled, false)) };
}

export const wordOf = (value: unknown): string => {
  if (Array.isArray(value)) return "sequence";
  return isRecord(value) ? (Object.keys(value).find((key) => keyOf("node", key)?.main) ?? "") : textOf(value);
};

/** Each entry of something that may be a list or just one, with its path. */
export const entriesOf = (value: unknown, path: Path): [unknown, Path][] =>
  listOf(value).map((entry, index) => [entry, Array.isArray(value) ? [...path, index] : path]);

function itemOf(type: Item["type"], path: Path, value: unknown, more: Partial<Item>): Item {
  const { $id, $at } = isRecord(value) ? value : {};
  const marks = { parts: typeof $id === "number" ? [$id] : [], places: typeof $at === "string" ? [$at] : [] };
  const texts = { word: "", name: "", detail: "", modifiers: "", gives: "", role: "" };
  return {
    id: idOf(path),
    type,
    path,
    inner: path,
    children: [],
    arrows: [],
    isStart: false,
    ...marks,
    ...texts,
    ...more,
  };
}

function withUnit(value: unknown, unit = ""): string {
  const text = textOf(value);
  return unit && /^[\d.[][\d., \]]*$/.test(text) ? `${text} ${unit}` : text;
}

function modifiersOf(value: unknown): string {
  if (!isRecord(value)) return "";
  const keys = tableOf("node").keys.filter(({ name, main }) => !main && !["name", "with", "gives"].includes(name));
  return keys.flatMap(({ name, unit }) => (name in value ? `${name} ${withUnit(value[name], unit)}` : [])).join(" · ");
}

function givesOf(value: unknown): string {
  const given = isRecord(value) && isRecord(value.gives) ? Object.entries(value.gives) : [];
  const texts = given.map(([name, one]) =>
    textOf(one) === "true" ? name : textOf(one) === "false" ? `not ${name}` : `${name} = ${textOf(one)}`,
  );
  return texts.length > 0 ? `gives ${texts.join(", ")}` : "";
}

function argumentsOf(word: string, value: unknown): string {
  const { shorthand, keys } = paramsOf(word);
  const given = isRecord(value) ? Object.entries(value) : value == null ? [] : [[shorthand, value] as const];
  const sign = traitsOf(word)?.adds ? " +=" : traitsOf(word)?.assigns ? " =" : "";
  const texts = given
    .filter(([name]) => !nodeParamsOf(word).includes(name))
    .map(([name, argument]) => {
      const text = withUnit(argument, keys.find((key) => key.name === name)?.unit);
      return name === shorthand ? text : `${name}${sign} ${text}`;
    });
  return texts.join(", ");
}

function childrenAt(owner: Record<string, unknown>, path: Path, keys: string[]): Item[] {
  return keys
    .filter((key) => owner[key] != null)
    .map((key) => ({ ...readBrain(owner[key], [...path, key]), role: key === "do" || key === "$body" ? "" : key }));
}

function readRule(rule: unknown, path: Path): Item {
  const fields = isRecord(rule) ? rule : {};
  const children = childrenAt(fields, path, ["then", "else"]);
  if (children.length === 1 && children[0]?.role === "then") children[0].role = "";
  const [word, detail] = "if" in fields ? ["if", textOf(fields.if)] : ["always", ""];
  return itemOf("rule", path, rule, { word, detail, children });
}

function readMachine(machine: Record<string, unknown>, path: Path): Partial<Item> {
  const written = Object.entries(isRecord(machine.states) ? machine.states : {});
  const states = written.map(([word, state], index) => {
    const at = [...path, "states", word];
    const short = state == null ? [] : [{ ...readBrain(state, at), id: idOf([...at, "do"]) }];
    const children = isRecord(state) ? childrenAt(state, at, ["enter", "do", "exit"]) : short;
    return itemOf("state", at, state, {
      word,
      children,
      isStart: machine.start ? machine.start === word : index === 0,
    });
  });
  const any = itemOf("any", [...path, "go", "any"], null, { word: "any state" });
  const arrows: Arrow[] = [];
  const named = (name: unknown) => states.find((state) => state.word === textOf(name));
  const connect = (type: Arrow["type"], at: Path, from: Item | undefined, name: unknown, label: string) => {
    const to = named(name);
    if (from && to) arrows.push({ id: arrowId(at, from.id), type, path: at, from, to, label });
  };
  const connectAll = (go: unknown, at: Path, owner: Item) => {
    for (const [entry, entryPath] of entriesOf(go, [...at, "go"])) {
      const fields = isRecord(entry) ? entry : { to: entry };
      const only = listOf(fields.from).map(named);
      const label = "if" in fields ? textOf(fields.if) : "always";
      for (const from of only.length > 0 ? only : [owner]) connect("go", entryPath, from, fields.to, label);
    }
  };
  for (const [word, state] of written) {
    const from = named(word);
    if (!from || !isRecord(state)) continue;
    connect("next", [...from.path, "next"], from, state.next, "done");
    connect("on_fail", [...from.path, "on_fail"], from, state.on_fail, "failed");
    connectAll(state.go, from.path, from);
  }
  connectAll(machine.go, path, any);
  const children = arrows.some((arrow) => arrow.from === any) ? [any, ...states] : states;
  return { children, arrows, detail: machine.resume === true ? "resumes" : "" };
}

function contentOf(word: string, value: unknown, path: Path): Partial<Item> {
  const fields = isRecord(value) ? value : {};
  const [content, at] = Array.isArray(value) ? [value, path] : [fields[word], [...path, word]];
  if (isComposite(word)) return { children: entriesOf(content, at).map((entry) => readBrain(...entry)) };
  if (word === "rules") return { children: entriesOf(content, at).map((entry) => readRule(...entry)) };
  if (word === "machine") return readMachine(isRecord(content) ? content : {}, at);
  if (word === "plan") {
    const { goal, steps } = isRecord(content) ? content : {};
    return {
      detail: `goal ${textOf(goal)}`,
      children: entriesOf(steps, [...at, "steps"]).map((entry) => readBrain(...entry)),
    };
  }
  if (word === "do") return { children: childrenAt(fields, path, ["do"]) };
  if (word !== "use" && word !== "call") {
    const children = childrenAt(isRecord(content) ? content : {}, at, nodeParamsOf(word));
    return { detail: argumentsOf(word, content), children };
  }
  const detail = [textOf(content), argumentsOf("", fields.with)].filter(Boolean).join(", ");
  return { detail, children: childrenAt(fields, path, ["$body"]) };
}

export function readBrain(value: unknown, path: Path): Item {
  const word = wordOf(value);
  const name = isRecord(value) ? textOf(value.name) : "";
  const item = itemOf("node", path, value, {
    word,
    name,
    modifiers: modifiersOf(value),
    gives: givesOf(value),
    ...contentOf(word, value, path),
  });
  const only = word === "do" ? item.children[0] : undefined;
  if (!only || only.modifiers || only.name) return item;
  const marks = { parts: [...item.parts, ...only.parts], places: [...item.places, ...only.places] };
  return { ...only, ...marks, id: item.id, path, name, modifiers: item.modifiers, gives: item.gives };
}
