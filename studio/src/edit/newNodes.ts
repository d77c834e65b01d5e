// The node that an entry of the palette adds.
import { isComposite, paramsOf, traitsOf } from "../api/language";
import type { Key } from "../api/types";
import type { Draft } from "../yaml/draft";
import { isList, namesIn, valueAt } from "../yaml/values";
import { firstKind, newEntry } from "./examples";
import { freeName, inside, lineageOf, valueOf } from "./scene";
import type { Address } from "./state";
import { namesFor, writtenName } from "./suggestions";

const examples: Record<string, unknown> = { amount: 5, duration: 1, place: "home", places: [], actor: "target" };

/**
 * The first entry under a key of the brain's kind that `fits`. If the kind has none, it gets `value` under a name like
 * `stem`. Undefined for a brain that is no kind's own.
 */
function declared(
  draft: Draft,
  brain: Address,
  key: string,
  stem: string,
  value: unknown,
  fits: (name: string, value: unknown) => boolean,
) {
  if (brain.path[0] !== "kinds") return undefined;
  const all = lineageOf(brain).map((part) => valueOf(inside(part, key)));
  const [found] = all.flatMap((entries) => namesIn(entries).filter((name) => fits(name, valueAt(entries, [name]))));
  const name = found ?? freeName(stem, all.flatMap(namesIn));
  if (!found) draft.put([...brain.path.slice(0, 2), key, name], value);
  return name;
}

function exampleOf(draft: Draft, brain: Address, key: Key): unknown {
  const { name, shape, keywords, holds: type } = key;
  const [known] = namesFor(key, brain).map(writtenName);
  if (key.takes_weights) return firstKind() ?? name;
  if (shape === "strike")
    return declared(draft, brain, "strikes", "hit", newEntry("strikes"), () => true) ?? known ?? name;
  if (type) {
    const fits = (_: string, start: unknown) => valueAt(start, ["type"]) === type;
    return declared(draft, brain, "vars", type === "actor" ? "picked" : "found", { type }, fits) ?? known ?? name;
  }
  return examples[shape] ?? /\w+/.exec(keywords)?.[0] ?? (shape === "gate" ? known : undefined) ?? name;
}

/** With an example for whatever it cannot do without. A strike or a variable that it needs is declared. */
export function newNode(draft: Draft, brain: Address, word: string): unknown {
  if (isComposite(word)) return { [word]: ["idle"] };
  if (word === "rules") return { rules: [{ if: "sees", then: "idle" }] };
  if (word === "machine") return { machine: { states: { start: { do: "idle" } } } };
  if (word === "plan") {
    const goal = declared(draft, brain, "vars", "ready", false, (name) => name === "ready") ?? "ready";
    return { plan: { goal, steps: [{ wait: 1, gives: { [goal]: true } }] } };
  }
  if (traitsOf(word)?.assigns) return { [word]: {} };
  if (word.includes(" ")) return Object.fromEntries([word.split(/ (.*)/, 2) as [string, string]]);
  const { keys, shorthand } = paramsOf(word);
  const needed = keys.filter((key) => key.required).map((key) => [key.name, exampleOf(draft, brain, key)] as const);
  const [first] = needed;
  if (!first) return word;
  return {
    [word]: needed.length === 1 && first[0] === shorthand && !isList(first[1]) ? first[1] : Object.fromEntries(needed),
  };
}
