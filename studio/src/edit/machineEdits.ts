// Adds and removes the states and transitions of a machine.
import { tableOf } from "../api/language";
import { entriesOf, wordOf, type Arrow, type Item } from "../graph/model";
import type { Draft } from "../yaml/draft";
import { isList, isRecord, listOf, namesIn, type Path } from "../yaml/values";
import { spellOut } from "./fields";
import { freeName } from "./scene";

/** Of the machine's own table, from one of its states or from `any`. */
export const machineOf = (state: Item): Path => state.path.slice(0, -2);

export function addState(draft: Draft, machine: Item, node: unknown = "idle"): Path {
  const states = [...machine.inner, "machine", "states"];
  const path = [...states, freeName(node === "idle" ? "state" : wordOf(node), namesIn(draft.at(states)))];
  draft.put(path, { do: node });
  return path;
}

/** Removes an entry, and its list if that is then empty. */
function removeEntry(draft: Draft, path: Path): void {
  const list = path.slice(0, -1);
  draft.remove(typeof path.at(-1) === "number" && listOf(draft.at(list)).length === 1 ? list : path);
}

/** Every place that names a state, in reverse order, and what must be removed with the state. */
function mentionsOf(draft: Draft, state: Item): { at: Path; goes: Path }[] {
  const machine = machineOf(state);
  const owners = [machine, ...namesIn(draft.at([...machine, "states"])).map((name) => [...machine, "states", name])];
  const mentions = owners.flatMap((owner) => [
    ...["start", "next", "on_fail"].map((key) => ({ at: [...owner, key], goes: [...owner, key] })),
    ...entriesOf(draft.at([...owner, "go"]), [...owner, "go"]).flatMap(([go, path]) => {
      if (!isRecord(go)) return [{ at: path, goes: path }];
      const from = entriesOf(go.from, [...path, "from"]).map(([, at], _, all) => ({
        at,
        goes: all.length > 1 ? at : path,
      }));
      return [{ at: [...path, "to"], goes: path }, ...from];
    }),
  ]);
  return mentions.filter(({ at }) => draft.at(at) === state.word).reverse();
}

export function removeState(draft: Draft, state: Item): void {
  if (namesIn(draft.at(state.path.slice(0, -1))).length < 2) throw new Error("A machine needs at least one state.");
  for (let mention; (mention = mentionsOf(draft, state)[0]);) removeEntry(draft, mention.goes);
  draft.remove(state.path);
}

export function addTransition(draft: Draft, owner: Path, to: string): Path {
  spellOut(draft, owner, tableOf("states"));
  return draft.insert([...owner, "go"], Infinity, { to, if: "sees" });
}

/** Of a transition that several states share, only this state's part is removed. */
export function removeArrow(draft: Draft, { path, from }: Arrow): void {
  const only = draft.at([...path, "from"]);
  if (isList(only) && only.length > 1) draft.remove([...path, "from", only.indexOf(from.word)]);
  else removeEntry(draft, path);
}

export function changeArrow(draft: Draft, arrow: Arrow, type: Arrow["type"]): Path {
  const { from, to } = arrow;
  const path = [...from.path, type];
  if (type !== "go" && draft.at(path) !== undefined) throw new Error(`${from.word} already has a \`${type}\`.`);
  removeArrow(draft, arrow);
  if (type === "go") return addTransition(draft, from.path, to.word);
  spellOut(draft, from.path, tableOf("states"));
  draft.put(path, to.word);
  return path;
}
