// The values that a key is likely to take in this scene.
import { language } from "../api/language";
import type { Key } from "../api/types";
import { session } from "../session/state";
import { isList, isRecord, listOf, namesIn, textOf, valueAt, type Path } from "../yaml/values";
import { editing } from "./state";

function inAllFiles(section: string): unknown[] {
  return [...editing.now.docs.values()].map(({ data }) => valueAt(data, [section]));
}

const namesOf = (section: string) => inAllFiles(section).flatMap(namesIn);
const kinds = () => inAllFiles("kinds").flatMap((all) => Object.values(isRecord(all) ? all : {}));
const wordsOf = (...types: string[]) =>
  language.words.filter(({ type, is_function }) => types.includes(type) && !is_function).map(({ name }) => name);

/** Of all kinds and squads, and the globals. */
function variables(isWanted: (start: unknown) => boolean): string[] {
  const plain = [...kinds().map((kind) => valueAt(kind, ["vars"])), ...inAllFiles("globals")].flatMap((vars) =>
    namesIn(vars).filter((name) => isWanted(valueAt(vars, [name]))),
  );
  return [...plain, ...squadVariables(isWanted).map((name) => `squad.${name}`)];
}

export const kindNames = (): string[] => namesOf("kinds");

/** The kinds that are obstacles and the level's gates, each with a cost that `passes` might give it. */
export function barrierExamples(): [string, unknown][] {
  const obstacles = inAllFiles("kinds").flatMap((all) =>
    namesIn(all).filter((name) => valueAt(all, [name, "obstacle"]) != null),
  );
  const gates = inAllFiles("level").flatMap((level) => namesIn(valueAt(level, ["gates"])));
  return [...obstacles, ...gates].map((name) => [name, 10]);
}

/** The variables of all kinds, each with a value that a step of a plan might give it. */
export function variableExamples(): [string, unknown][] {
  return kinds().flatMap((kind) =>
    namesIn(valueAt(kind, ["vars"])).map((name): [string, unknown] => {
      const start = valueAt(kind, ["vars", name]);
      return [name, typeof start === "boolean" ? !start : isRecord(start) ? "self" : start];
    }),
  );
}

export function squadVariables(isWanted: (start: unknown) => boolean = () => true): string[] {
  const squads = inAllFiles("squads").flatMap((all) => Object.values(isRecord(all) ? all : {}));
  return [
    ...new Set(
      squads.flatMap((squad) =>
        namesIn(valueAt(squad, ["vars"])).filter((name) => isWanted(valueAt(squad, ["vars", name]))),
      ),
    ),
  ];
}

function tokensIn(value: unknown): string[] {
  const inner = isRecord(value) ? Object.values(value) : isList(value) ? value : [];
  return [textOf(valueAt(value, ["token"])), ...inner.flatMap(tokensIn)];
}

const variablesOf = (type: string) => variables((start) => valueAt(start, ["type"]) === type);
const teams = () => ["enemies", "players", ...kinds().map((kind) => textOf(valueAt(kind, ["team"])))];

/** What may follow a dot: the facts of an actor or a point, and the variables of kinds. */
export function memberNames(): string[] {
  const facts = language.words.flatMap(({ name }) => (name.startsWith(".") ? name.slice(1) : []));
  return [...new Set([...facts, ...kinds().flatMap((kind) => namesIn(valueAt(kind, ["vars"])))])];
}

/** The states of the innermost machine on a path. */
function statesOn(path: Path): string[] {
  const { docs, file } = editing.now;
  return namesIn(valueAt(docs.get(file)?.data, [...path.slice(0, path.lastIndexOf("machine") + 1), "states"]));
}

function namedValues({ name, shape }: Key, path: Path): string[] {
  const marks = session.now.level?.marks.map((mark) => mark.name) ?? [];
  const actors = inAllFiles("actors")
    .flatMap(listOf)
    .map((actor) => textOf(valueAt(actor, ["name"])));
  const facts = wordsOf("boolean");
  const byShape: Record<string, string[] | undefined> = {
    boolean: ["true", "false"],
    condition: [...facts, ...facts.map((fact) => `not ${fact}`), ...variables((start) => typeof start === "boolean")],
    amount: variables((start) => typeof start === "number"),
    place: [...wordsOf("point", "actor"), ...variablesOf("point"), ...variablesOf("actor"), ...marks, ...actors],
    actor: [...wordsOf("actor"), ...variablesOf("actor"), ...actors],
    point: marks,
    strike: kinds().flatMap((kind) => namesIn(valueAt(kind, ["strikes"]))),
    variable: variablesOf(path.at(-1) === "pick" ? "actor" : "point"),
  };
  if (name === "kind" || name === "extends" || name === "for") return namesOf("kinds");
  if (name === "squad") return namesOf("squads");
  if (name === "token") return [...inAllFiles("kinds"), ...inAllFiles("brains")].flatMap(tokensIn);
  if (name === "team") return teams();
  if (name === "among") return ["allies", "hostiles", "squad", ...namesOf("kinds"), ...teams()];
  if (name === "notices") return ["dead", "allies", ...namesOf("kinds"), ...teams()];
  if (name === "use" || name === "call") return namesOf(name === "use" ? "brains" : "actions");
  if (shape === "name" && ["to", "next", "on_fail", "start"].includes(name)) return statesOn(path);
  return byShape[shape] ?? [];
}

export function suggestionsFor(key: Key, path: Path): string[] {
  return [...new Set([...key.keywords.split(" "), ...namedValues(key, path)])].filter(Boolean);
}
