// What the scene holds, with a button to add to each section.
import { keyOf, tableOf } from "../api/language";
import { session } from "../session/state";
import { useStore } from "../store";
import { coloursOf } from "../ui/canvas";
import { IconButton } from "../ui/Icon";
import type { Draft } from "../yaml/draft";
import { textOf, type Path } from "../yaml/values";
import { edit } from "./documents";
import { spellOut } from "./fields";
import {
  chooseSubject,
  entriesIn,
  freeName,
  inside,
  isDirector,
  isSameAddress,
  lineageOf,
  nameOf,
  valueOf,
  type Section,
} from "./scene";
import { editing } from "./state";

const sections: Section[] = ["kinds", "brains", "squads", "actors", "spawners", "marks", "links"];

/** New entries go to the scene's own file. */
function create(change: (draft: Draft) => Path, file = session.now.status?.files[0]?.name ?? ""): void {
  const path = edit(file, change);
  if (path) chooseSubject({ file, path });
}

function createNamed(section: Section, stem: string, value: unknown): void {
  const path = [section, freeName(stem, entriesIn(section).map(nameOf))];
  create((draft) => {
    draft.put(path, value);
    return path;
  });
}

function place(what: string, take: (point: number[]) => void): void {
  editing.set({ picking: { prompt: `Click the map to place ${what}.`, take } });
}

/** It goes to the file that has the `level`. */
function createLink(from: number[], to: number[]): void {
  const files = [...editing.now.docs.keys()];
  const change = (draft: Draft) => {
    spellOut(draft, ["level"], tableOf(keyOf("scene", "level")?.table ?? ""));
    return draft.insert(["level", "links"], Infinity, { from, to });
  };
  create(
    change,
    files.find((file) => valueOf({ file, path: ["level"] }) != null),
  );
}

function add(section: Section): void {
  const { subject } = editing.now;
  const owner = [...(subject ? lineageOf(subject) : []), ...entriesIn("kinds")].find(({ path }) => path[0] === "kinds");
  const kind = owner ? nameOf(owner) : "guard";
  const append = (entry: object) => create((draft) => draft.insert([section], Infinity, entry));
  const adders: Record<Section, () => void> = {
    kinds: () => createNamed(section, "guard", { sight: { range: 8, fov: 120 }, brain: "idle" }),
    brains: () => createNamed(section, "routine", { do: "idle" }),
    squads: () => createNamed(section, "alpha", {}),
    actors: () => (owner && isDirector(owner) ? append({ kind }) : place(`the ${kind}`, (at) => append({ kind, at }))),
    spawners: () => place(`the ${kind} spawner`, (at) => append({ kind, at, waves: [3], trigger_radius: 8 })),
    marks: () => place("the mark", (at) => createNamed(section, "spot", at)),
    links: () => place("one end of the link", (from) => place("its other end", (to) => createLink(from, to))),
  };
  adders[section]();
}

export function Outline() {
  useStore(editing, (state) => state.docs);
  const subject = useStore(editing, (state) => state.subject);
  const kinds = useStore(session, (state) => state.level?.kinds) ?? [];
  const kindColours = coloursOf(kinds);
  return (
    <nav className="outline scroll" aria-label="Scene">
      {sections.map((section) => (
        <div key={section} role="group" aria-label={section}>
          <h2>
            {section}
            <span className="spring" />
            <IconButton name="plus" label={`New ${section.slice(0, -1)}`} onClick={() => add(section)} />
          </h2>
          {entriesIn(section).map((entry, index) => {
            const kind = section === "kinds" ? entry.path[1] : valueOf(inside(entry, "kind"));
            const count = textOf(valueOf(inside(entry, "count")));
            return (
              <button
                key={index}
                className="entry"
                aria-pressed={isSameAddress(entry, subject)}
                onClick={() => chooseSubject(entry)}
              >
                <span
                  className="dot"
                  style={{ background: kindColours[kinds.findIndex(({ name }) => name === kind)] }}
                />
                <span className="clip">{nameOf(entry)}</span>
                {count && <span className="dim">× {count}</span>}
              </button>
            );
          })}
        </div>
      ))}
    </nav>
  );
}
