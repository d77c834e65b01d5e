// What a key may be given at some place of the scene: the language's words, and the names that the server has found.
import { language, tableOf } from "../api/language";
import type { ExpressionWord, Key, SceneName } from "../api/types";
import { namesIn, textOf } from "../yaml/values";
import { inside, valueOf } from "./scene";
import { editing, type Address } from "./state";

type NameType = SceneName["type"];
type ValueType = ExpressionWord["type"];

const unique = (words: string[]) => [...new Set(words)].filter(Boolean);

/** Empty where the names of any kind may be meant. */
function kindAt({ file, path }: Address): string {
  if (path[0] === "kinds") return textOf(path[1]);
  return path[0] === "actors" ? textOf(valueOf({ file, path: [...path.slice(0, 2), "kind"] })) : "";
}

/** The scene's names that can be used at a place. */
export function namesAt(at: Address, types: NameType[]): SceneName[] {
  const kind = kindAt(at);
  const isInScope = ({ type, scope_type, scope }: SceneName) => {
    if (type === "parameter") return at.path[0] === `${scope_type}s` && at.path[1] === scope;
    return !kind || !["kind", "brain", "action"].includes(scope_type) || (scope_type === "kind" && scope === kind);
  };
  return editing.now.analysis.names.filter((name) => types.includes(name.type) && isInScope(name));
}

export const writtenName = ({ name, scope_type }: SceneName): string =>
  scope_type === "squads" ? `squad.${name}` : name;

/** The scene's names that a key takes. `at` is the mapping that has the key. */
export function namesFor(key: Key, at: Address): SceneName[] {
  const { names, kinds } = editing.now.analysis;
  const beside = (name: string) => valueOf(inside(at, name));
  const ofType = names.filter(({ type }) => key.names.includes(type));
  switch (key.name) {
    case "with":
      return ofType.filter(({ scope, scope_type }) => scope === beside(scope_type === "brain" ? "use" : "call"));
    case "vars": {
      const kind = beside("kind") ?? beside("spawn");
      return ofType.filter(
        ({ scope, scope_type }) => scope_type === "kind" && (typeof kind !== "string" || scope === kind),
      );
    }
    case "gives":
      return namesAt(at, key.names).filter(({ scope_type }) => scope_type === "kind");
    case "set_global":
      return ofType.filter(({ scope_type }) => scope_type === "scene");
    case "passes":
      return ofType.filter(
        ({ type, name }) => type === "gate" || kinds[name]?.some(({ keys }) => keys[0] === "obstacle"),
      );
    default:
      return namesAt(at, key.names).filter(({ holds }) => !key.holds || holds === key.holds);
  }
}

/** The language's facts and functions, without members. */
export function wordsAt({ path }: Address): ExpressionWord[] {
  const isTest = path[0] === "tests" || path[0] === "playtest";
  return [...language.words, ...(isTest ? language.test_words : [])].filter(({ name }) => !name.startsWith("."));
}

function valuesOfType(at: Address, ...types: ValueType[]): string[] {
  const facts = wordsAt(at).filter(({ type, is_function }) => types.includes(type) && !is_function);
  const variables = namesAt(at, ["variable"]).filter(({ holds }) => holds && types.includes(holds));
  const numbers = types.includes("number");
  return [...variables.map(writtenName), ...(numbers ? [] : facts.map(({ name }) => name))];
}

function expressionsFor({ shape }: Key, at: Address): string[] {
  const named = (...types: NameType[]) => namesAt(at, types).map(writtenName);
  const conditions = () => valuesOfType(at, "boolean").flatMap((one) => [one, `not ${one}`]);
  const events = () => tableOf("events").keys.flatMap(({ name, main }) => (main ? `{${name}: any}` : []));
  const byShape: Partial<Record<Key["shape"], () => string[]>> = {
    boolean: () => ["true", "false"],
    condition: () => [...conditions(), ...named("signal").map((signal) => `got(${signal})`)],
    amount: () => [...valuesOfType(at, "number"), ...named("parameter")],
    place: () => [...valuesOfType(at, "point", "actor"), ...named("mark", "actor", "parameter")],
    places: () => [...valuesOfType(at, "points"), ...named("mark", "parameter")],
    actor: () => [...valuesOfType(at, "actor"), ...named("actor", "parameter")],
    watch: () => [...events(), ...conditions()],
  };
  return byShape[shape]?.() ?? [];
}

/** For the value of a key. `at` is the mapping that has the key. */
export function suggestionsFor(key: Key, at: Address): string[] {
  const { file, path } = at;
  // A kind may have several machines, and a transition stays within its own.
  if (key.names.includes("state") && path.includes("machine"))
    return namesIn(valueOf({ file, path: [...path.slice(0, path.lastIndexOf("machine") + 1), "states"] }));
  return unique([
    ...key.keywords.split(" "),
    ...namesFor(key, at).map(writtenName),
    ...(key.names.length === 1 && key.names[0] === "team" ? ["players", "enemies"] : []),
    ...(key.name === "notices" ? ["dead", "allies"] : []),
    ...expressionsFor(key, at),
  ]);
}

/** What may follow a dot: the facts of an actor or a point and the variables of kinds; or those of squads. */
export function membersOf(owner: string): string[] {
  const variables = (scope: SceneName["scope_type"]) =>
    editing.now.analysis.names.flatMap(({ type, scope_type, name }) =>
      type === "variable" && scope_type === scope ? name : [],
    );
  if (owner === "squad") return unique(variables("squads"));
  const facts = language.words.flatMap(({ name }) => {
    const [before, member] = name.split(".");
    return member && (before === "" || before === owner) ? member : [];
  });
  return unique([...facts, ...variables("kind")]);
}
