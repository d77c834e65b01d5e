// What the scene holds, with a button to add to each section.
import { useEffect, useRef } from "react";
import { session } from "../session/state";
import { useStore } from "../store";
import { coloursOf } from "../ui/canvas";
import { IconButton } from "../ui/Icon";
import { textOf } from "../yaml/values";
import { chooseSubject } from "./choosing";
import { addTo } from "./creating";
import { addressOf, entriesIn, inside, isSameAddress, nameOf, sections, valueOf } from "./scene";
import { editing, type Address } from "./state";

function Entry({ entry }: { entry: Address }) {
  const isChosen = useStore(editing, ({ subject }) => isSameAddress(entry, subject));
  const kinds = useStore(session, (state) => state.level?.kinds) ?? [];
  const kind = entry.path[0] === "kinds" ? entry.path[1] : valueOf(inside(entry, "kind"));
  const count = textOf(valueOf(inside(entry, "count")));
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isChosen) button.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  return (
    <button ref={button} className="entry" aria-pressed={isChosen} onClick={() => chooseSubject(entry)}>
      <span className="dot" style={{ background: coloursOf(kinds)[kinds.findIndex(({ name }) => name === kind)] }} />
      <span className="clip">{nameOf(entry)}</span>
      {count && <span className="dim">× {count}</span>}
    </button>
  );
}

export function Outline() {
  useStore(editing, (state) => state.docs);
  useStore(editing, (state) => state.analysis);
  return (
    <nav className="outline scroll" aria-label="Scene">
      <div role="group" aria-label="scene" className="whole">
        <Entry entry={addressOf(["level"])} />
        <Entry entry={addressOf([])} />
      </div>
      {sections.map((section) => (
        <div key={section} role="group" aria-label={section}>
          <h2>
            {section}
            <span className="spring" />
            <IconButton name="plus" label={`New ${section.slice(0, -1)}`} onClick={() => addTo(section)} />
          </h2>
          {entriesIn(section).map((entry, index) => (
            <Entry key={index} entry={entry} />
          ))}
        </div>
      ))}
    </nav>
  );
}
