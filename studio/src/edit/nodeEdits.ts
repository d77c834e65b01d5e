// Adds, moves and removes the nodes of a brain. Each returns the path of what should be chosen afterwards.
import { isComposite, language, nodeParamsOf } from "../api/language";
import { entriesOf, isStep, type Item } from "../graph/model";
import type { Side } from "../graph/parts";
import type { Draft } from "../yaml/draft";
import { commentedLines } from "../yaml/splice";
import { isList, isRecord, listOf, namesIn, startsWith, type Path } from "../yaml/values";
import { addState, removeState } from "./machineEdits";

const indexOf = (item: Item): number | undefined => item.path.slice(-1).find((step) => typeof step === "number");
const listIn = (draft: Draft, { inner, word }: Item): Path => (isList(draft.at(inner)) ? inner : [...inner, word]);

/** Makes a node a mapping, so that it can take modifiers. */
function asMapping(draft: Draft, path: Path): void {
  if (!isRecord(draft.at(path))) draft.wrap(path, "do");
}

/** A state that is written as just its node gets a `do`. */
function ownPath(draft: Draft, item: Item): Path {
  if (item.type !== "node" || item.path.at(-2) !== "states") return item.path;
  asMapping(draft, item.path);
  return [...item.path, "do"];
}

/** `idle` is only a placeholder, and is replaced. Any other node comes first in a new sequence. */
function addAt(draft: Draft, path: Path, node: unknown): Path {
  const old = draft.at(path);
  if (old != null && old !== "idle") return draft.insert(path, Infinity, node);
  draft.put(path, node);
  return path;
}

function addChild(draft: Draft, list: Path, node: unknown): Path {
  const [only, ...others] = entriesOf(draft.at(list), list);
  return only?.[0] === "idle" && others.length === 0 ? addAt(draft, only[1], node) : draft.insert(list, Infinity, node);
}

/** Into a state, a rule or a node that has children; beside any other node. */
export function addNode(draft: Draft, target: Item, side: Side, node: unknown): Path {
  const index = indexOf(target);
  const asRule = { if: "sees", then: node };
  if (target.type === "any") throw new Error("Choose a state or a node to add it to.");
  if (index !== undefined && side !== "on" && draft.at(target.path) !== "idle") {
    const at = index + Number(side === "after");
    return draft.insert(target.path.slice(0, -1), at, target.type === "rule" ? asRule : node);
  }
  if (target.type === "state") {
    if (draft.at(target.path) != null) asMapping(draft, target.path);
    return addAt(draft, [...target.path, "do"], node);
  }
  if (target.type === "rule") return addAt(draft, [...target.path, "then"], node);
  if (target.word === "machine") return [...addState(draft, target, node), "do"];
  if (target.word === "rules") return [...draft.insert([...target.inner, "rules"], Infinity, asRule), "then"];
  if (target.word === "plan") return addChild(draft, [...target.inner, "plan", "steps"], node);
  if (isComposite(target.word)) return addChild(draft, listIn(draft, target), node);
  if (target.word === "idle" && target.inner !== target.path) return addAt(draft, target.inner, node).slice(0, -1);
  if (index !== undefined && draft.at(target.path) !== "idle") return addNode(draft, target, "after", node);
  return addAt(draft, ownPath(draft, target), node);
}

/** Puts a node inside a new one that has children. What its parent reads from it stays outside. */
export function wrapNode(draft: Draft, item: Item, word: string): void {
  const path = ownPath(draft, item);
  const weightKeys = Object.values(language.nodes).map(({ weight_key }) => weight_key);
  const outer = [...weightKeys, ...(isStep(path) ? ["name", "if", "gives"] : [])];
  const kept = namesIn(draft.at(path))
    .filter((key) => outer.includes(key))
    .map((key) => [key, draft.at([...path, key])] as const);
  for (const [key] of kept) draft.remove([...path, key]);
  draft.wrap(path, null);
  draft.wrap(path, word);
  for (const [key, value] of kept) draft.put([...path, key], value);
}

/** Turns a sequence into a fallback, and so on. */
export function changeComposite(draft: Draft, item: Item, word: string): void {
  const path = item.inner === item.path ? ownPath(draft, item) : item.inner;
  if (isList(draft.at(path))) draft.wrap(path, word);
  else draft.rename([...path, item.word], word);
}

export function modifyNode(draft: Draft, item: Item): Path {
  const path = ownPath(draft, item);
  asMapping(draft, path);
  return path;
}

/** Where an action's parameters go. A bare word becomes a mapping first. */
export function parametersOf(draft: Draft, item: Item): Path {
  const path = item.inner === item.path ? ownPath(draft, item) : item.inner;
  if (!isRecord(draft.at(path))) draft.put(path, { [item.word]: {} });
  return [...path, item.word];
}

function removeAt(draft: Draft, path: Path): void {
  const step = path.at(-1);
  const isOptional = ["enter", "exit", "else", ...nodeParamsOf(String(path.at(-2)))].includes(String(step));
  // Without its own brain, a kind or an actor runs the one that it inherits.
  const isIdleBrain = step === "brain" && draft.at(path) === "idle";
  if (isOptional || isIdleBrain || (typeof step === "number" && listOf(draft.at(path.slice(0, -1))).length > 1))
    draft.remove(path);
  else draft.put(path, "idle");
}

export function removeItem(draft: Draft, item: Item): void {
  const isLastRule =
    item.type === "rule" && (indexOf(item) === undefined || listOf(draft.at(item.path.slice(0, -1))).length < 2);
  if (isLastRule) draft.put(item.path.slice(0, item.path.lastIndexOf("rules")), "idle");
  else if (item.type === "state") removeState(draft, item);
  else if (item.type !== "any") removeAt(draft, item.path);
}

/** Only an entry of a list can be moved. Its comments go with it. */
export function moveItem(draft: Draft, item: Item, target: Item, side: Side): Path {
  const [from, to, list] = [indexOf(item), indexOf(target), item.path.slice(0, -1)];
  if (from === undefined || startsWith(target.path, item.path)) return item.path;
  if (to !== undefined && side !== "on" && target.path.length === item.path.length && startsWith(target.path, list)) {
    const at = to + Number(side === "after") - Number(from < to);
    draft.reorder(list, from, at);
    return [...list, at];
  }
  if (item.type === "rule") throw new Error("A rule can be moved only among its own.");
  const [node, lines] = [draft.at(item.path), commentedLines(draft.text, item.path)];
  const lengthOf = (path: Path) => listOf(draft.at(path)).length;
  const around = item.path.map((_, depth) => item.path.slice(0, depth));
  const lengths = around.map(lengthOf);
  const added = addNode(draft, target, side, node);
  const [addedList, addedAt] = [added.slice(0, -1), added.at(-1)];
  if (lines && typeof addedAt === "number") {
    draft.insert(addedList, addedAt + 1, node, lines);
    draft.remove(added);
  }
  // Inserting the new entry may shift the old one's index, and removing the old one may shift the new one's.
  const grown = around.findIndex((path, depth) => lengthOf(path) > (lengths[depth] ?? 0));
  const old = grown < 0 ? item.path : shifted(item.path, added.slice(0, grown + 1), 1);
  if (JSON.stringify(draft.at(old)) !== JSON.stringify(node)) throw new Error("It cannot be moved there.");
  const isLast = lengthOf(old.slice(0, -1)) === 1;
  if (isLast) draft.insert(old.slice(0, -1), 1, "idle");
  draft.remove(old, typeof addedAt === "number");
  return isLast ? added : shifted(added, old, -1);
}

/** A path, after an entry was put in or taken out at `changed`. */
function shifted(path: Path, changed: Path, by: number): Path {
  const depth = changed.length - 1;
  const [step, at] = [path[depth], changed[depth]];
  const isBehind = typeof step === "number" && typeof at === "number" && step >= at;
  return isBehind && startsWith(path, changed.slice(0, -1)) ? path.with(depth, step + by) : path;
}
