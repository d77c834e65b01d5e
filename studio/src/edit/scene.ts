// Finds things in the scene's files, and chooses them for editing.
import { EditorView } from "@codemirror/view";
import { entriesOf } from "../graph/model";
import { session } from "../session/state";
import { locate } from "../yaml/source";
import { namesIn, textOf, valueAt, type Path } from "../yaml/values";
import { transact } from "./documents";
import { editing, type Address } from "./state";

export type Section = "kinds" | "brains" | "squads" | "actors" | "spawners" | "marks" | "links";

/** Links lie inside `level`, and all other sections at the top. */
export const sectionOf = ({ path }: Address): string => textOf(path[0] === "level" ? path[1] : path[0]);

export const inside = ({ file, path }: Address, ...steps: Path): Address => ({ file, path: [...path, ...steps] });
export const valueOf = ({ file, path }: Address): unknown => valueAt(editing.now.docs.get(file)?.data, path);
export const isSameAddress = (a: Address, b: Address | null): boolean =>
  a.file === b?.file && JSON.stringify(a.path) === JSON.stringify(b.path);

/** In all of the scene's files. */
export function entriesIn(section: Section): Address[] {
  return [...editing.now.docs].flatMap(([file, { data }]) => {
    const start = section === "links" ? ["level", section] : [section];
    const value = valueAt(data, start);
    if (section === "actors" || section === "spawners" || section === "links") {
      return entriesOf(value, start).map(([, path]) => ({ file, path }));
    }
    return namesIn(value).map((name) => ({ file, path: [section, name] }));
  });
}

export function nameOf(entry: Address): string {
  const [, step] = entry.path;
  if (sectionOf(entry) === "links") return textOf(valueOf(inside(entry, "name"))) || "link";
  if (typeof step === "string") return step;
  const name = textOf(valueOf(inside(entry, "name")) ?? valueOf(inside(entry, "kind")));
  return name || (entry.path[0] === "spawners" ? "mixed waves" : "");
}

export const findNamed = (section: Section, name: unknown): Address | undefined =>
  entriesIn(section).find(({ path }) => path[1] === name);

/** An entry itself, then its kind, and then the kinds that its kind extends. */
export function lineageOf(entry: Address): Address[] {
  const lineage = [entry];
  for (let last = entry; lineage.length < 34;) {
    const parent = findNamed("kinds", valueOf(inside(last, last.path[0] === "kinds" ? "extends" : "kind")));
    if (!parent) break;
    lineage.push((last = parent));
  }
  return lineage;
}

/** Whether a kind, or that of an actor, has `body: none`. */
export const isDirector = (entry: Address): boolean =>
  lineageOf(entry)
    .map((one) => valueOf(inside(one, "body")))
    .find((body) => body != null) === "none";

/** Where the brain of an entry is written, if it has one. */
export function brainOf(entry: Address): Address | undefined {
  const key = entry.path[0] === "brains" ? "do" : "brain";
  return lineageOf(entry)
    .map((one) => inside(one, key))
    .find((brain) => valueOf(brain) != null);
}

function showText(file: string, at: number): void {
  editing.set({ file });
  transact(file, { selection: { anchor: at }, effects: EditorView.scrollIntoView(at, { y: "start", yMargin: 60 }) });
}

export function reveal({ file, path }: Address): void {
  const place = locate(editing.now.docs.get(file)?.text ?? "", path);
  if (place) showText(file, place.from);
}

export function chooseSubject(subject: Address): void {
  editing.set({ subject, chosen: "", picking: null });
  reveal(subject);
}

/** Opens a kind or, if its brain is only a `use`, the brain that it uses. */
export function editKind(name: string): void {
  const kind = findNamed("kinds", name);
  const brain = kind && brainOf(kind);
  const subject = (brain && findNamed("brains", valueOf(inside(brain, "use")))) ?? kind;
  if (subject) chooseSubject(subject);
  session.set({ view: "edit" });
}

export function editLine(file: string, line: number): void {
  const doc = editing.now.docs.get(file)?.state.doc;
  if (doc) showText(file, doc.line(Math.min(Math.max(line, 1), doc.lines)).from);
  session.set({ view: "edit" });
}

/** `stem`, or `stem_2` and so on if that is taken. */
export function freeName(stem: string, taken: string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}_${number}`;
  return name;
}
