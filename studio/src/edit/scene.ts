// Finds things in the scene's files.
import { entriesOf } from "../graph/model";
import { namesIn, textOf, valueAt, type Path } from "../yaml/values";
import { editing, type Address } from "./state";

/** In the order of the outline. */
export const sections = [
  "kinds",
  "brains",
  "actors",
  "spawners",
  "marks",
  "squads",
  "teams",
  "actions",
  "links",
  "gates",
  "areas",
  "tests",
] as const;
export type Section = (typeof sections)[number];

const isInLevel = (section: string) => ["links", "gates", "areas"].includes(section);
export const isListed = (section: string): boolean => ["actors", "spawners", "links"].includes(section);
export const pathOf = (section: Section): Path => (isInLevel(section) ? ["level", section] : [section]);

/** Undefined for the scene's settings and for the level itself. */
export const sectionOf = ({ path }: Address): Section | undefined =>
  sections.find((section) => section === path[path[0] === "level" ? 1 : 0]);

export const inside = ({ file, path }: Address, ...steps: Path): Address => ({ file, path: [...path, ...steps] });
export const valueOf = ({ file, path }: Address): unknown => valueAt(editing.now.docs.get(file)?.data, path);
export const isSameAddress = (a: Address, b: Address | null): boolean =>
  a.file === b?.file && JSON.stringify(a.path) === JSON.stringify(b.path);

/** The scene's own comes first, and the values of an earlier one win. */
export function sceneFiles(): string[] {
  const { analysis, docs } = editing.now;
  return analysis.files.length > 0 ? analysis.files : [...docs.keys()];
}

/** Each file that gives this path a value. */
export const partsAt = (path: Path): Address[] =>
  sceneFiles()
    .map((file) => ({ file, path }))
    .filter((part) => valueOf(part) !== undefined);

/** Where that path has its effect, or else in the scene's own file. */
export const addressOf = (path: Path): Address => partsAt(path)[0] ?? { file: sceneFiles()[0] ?? "", path };

/** In all of the scene's files. A name that several have is listed once. */
export function entriesIn(section: Section): Address[] {
  const start = pathOf(section);
  const parts = isInLevel(section) ? [inside(addressOf(["level"]), section)] : partsAt(start);
  if (isListed(section))
    return parts.flatMap((part) => entriesOf(valueOf(part), start).map(([, path]) => ({ file: part.file, path })));
  const entries = new Map<string, Address>();
  for (const part of parts) {
    for (const name of namesIn(valueOf(part))) if (!entries.has(name)) entries.set(name, inside(part, name));
  }
  return [...entries.values()];
}

export function nameOf(entry: Address): string {
  const section = sectionOf(entry);
  if (!section) return entry.path.length > 0 ? "level" : "settings";
  if (!isListed(section)) return textOf(entry.path[pathOf(section).length]);
  const name = textOf(valueOf(inside(entry, "name")) ?? valueOf(inside(entry, "kind")));
  return name || (section === "spawners" ? "mixed waves" : section.slice(0, -1));
}

export const findNamed = (section: Section, name: unknown): Address | undefined =>
  entriesIn(section).find((entry) => nameOf(entry) === name);

/** An entry itself, then its kind, and then the kinds that its kind extends; each kind with all of its parts. */
export function lineageOf(entry: Address): Address[] {
  const isKind = entry.path[0] === "kinds";
  const lineage = isKind ? [] : [entry];
  const seen = new Set<string>();
  for (
    let name = isKind ? entry.path[1] : valueOf(inside(entry, "kind"));
    typeof name === "string" && !seen.has(name);
  ) {
    seen.add(name);
    const parts = partsAt(["kinds", name]);
    lineage.push(...parts);
    name = parts.map((part) => valueOf(inside(part, "extends"))).find((parent) => parent != null);
  }
  return lineage;
}

/** Whether a kind, or that of an actor, has `body: none`. */
export const isDirector = (entry: Address): boolean =>
  lineageOf(entry)
    .map((one) => valueOf(inside(one, "body")))
    .find((body) => body != null) === "none";

const brainKeys: Partial<Record<Section, string>> = {
  kinds: "brain",
  actors: "brain",
  brains: "do",
  actions: "stand_in",
};

/** Where an entry would have a brain of its own, if it can. */
export function ownBrainOf(entry: Address): Address | undefined {
  const section = sectionOf(entry);
  const key = section && brainKeys[section];
  return key ? inside(entry, key) : undefined;
}

/** Where the brain of an entry is written, if it has one. */
export const brainOf = (entry: Address): Address | undefined =>
  lineageOf(entry)
    .map(ownBrainOf)
    .find((brain) => brain && valueOf(brain) != null);

/** `stem`, or `stem_2` and so on if that is taken. */
export function freeName(stem: string, taken: string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}_${number}`;
  return name;
}
