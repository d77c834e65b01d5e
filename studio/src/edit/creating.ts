// Adds an entry to a section of the outline.
import { tableOf } from "../api/language";
import type { Draft } from "../yaml/draft";
import type { Path } from "../yaml/values";
import { chooseSubject } from "./choosing";
import { edit } from "./documents";
import { firstKind, newEntry, newName } from "./examples";
import { spellOut } from "./fields";
import { pickBox, pickPair, pickPoint } from "./picking";
import { addressOf, entriesIn, isDirector, isListed, lineageOf, nameOf, partsAt, pathOf, type Section } from "./scene";
import { editing } from "./state";

/** Parts of the level go to the file that has the `level`, tests to one that has tests, and all else to the scene's own. */
function create(section: Section, value: unknown, before?: (draft: Draft) => void): void {
  const start = pathOf(section);
  const { file } = addressOf(start[0] === "level" ? ["level"] : section === "tests" ? start : []);
  const path = edit(file, (draft): Path => {
    before?.(draft);
    if (start[0] === "level") spellOut(draft, ["level"], tableOf("level"));
    if (isListed(section)) return draft.insert(start, Infinity, value);
    const named = [...start, newName(section, entriesIn(section).map(nameOf))];
    draft.put(named, value);
    return named;
  });
  if (path) chooseSubject({ file, path });
}

/** Of the kind that is chosen. The scene's first also makes a kind. */
function createPlaced(section: "actors" | "spawners", more: object): void {
  const { subject } = editing.now;
  const chosen = subject && lineageOf(subject).find(({ path }) => path[0] === "kinds");
  const kind = chosen ? nameOf(chosen) : (firstKind() ?? newName("kinds", entriesIn("kinds").map(nameOf)));
  const declare = (draft: Draft) => {
    if (partsAt(["kinds", kind]).length === 0) draft.put(["kinds", kind], newEntry("kinds"));
  };
  if (section === "actors" && chosen && isDirector(chosen)) {
    create(section, { kind });
    return;
  }
  const what = section === "actors" ? kind : `${kind} spawner`;
  pickPoint(`place the ${what}`, (at) => create(section, { kind, at, ...more }, declare));
}

export function addTo(section: Section): void {
  const onMap: Partial<Record<Section, () => void>> = {
    actors: () => createPlaced("actors", {}),
    spawners: () => createPlaced("spawners", { waves: [3], trigger_radius: 8 }),
    marks: () => pickPoint("place the mark", (at) => create(section, at)),
    links: () => pickPair("one end of the link", "its other end", ([from, to]) => create(section, { from, to })),
    gates: () => pickBox("the gate", (box) => create(section, { box })),
    areas: () => pickBox("the area", (box) => create(section, { box, cost: 2 })),
  };
  const pick = onMap[section];
  if (pick) pick();
  else create(section, newEntry(section));
}
