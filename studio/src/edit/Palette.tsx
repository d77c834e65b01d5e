// Every node, to be clicked or dragged into the graph.
import { useState } from "react";
import { keyOf, language, tableOf } from "../api/language";
import { iconOf, payloadType } from "../graph/parts";
import { useStore } from "../store";
import { Icon } from "../ui/Icon";
import { Splitter } from "../ui/Splitter";
import { addFromPalette, type EditedBrain } from "./brain";
import { entriesIn, nameOf, type Section } from "./scene";
import { editing } from "./state";

/** The scene's own are written as `use NAME` and `call NAME`. */
function groups(): { title: string; actions: string[] }[] {
  const actions = language.families.flatMap((family) => family.actions);
  const isStructure = (name: string) => !actions.includes(name) && !["do", "use", "call"].includes(name);
  const structure = tableOf("node").keys.filter(({ main, name }) => main && isStructure(name));
  const own = (word: string, section: Section) => entriesIn(section).map((entry) => `${word} ${nameOf(entry)}`);
  return [
    { title: "Structure", actions: structure.map(({ name }) => name) },
    ...language.families,
    { title: "This scene's", actions: [...own("use", "brains"), ...own("call", "actions")] },
  ];
}

const firstWord = (word: string) => word.split(" ")[0] ?? "";
const helpOf = (word: string) => keyOf("node", firstWord(word))?.help ?? "";

export function Palette({ brain }: { brain: EditedBrain | undefined }) {
  const [search, setSearch] = useState("");
  useStore(editing, (state) => state.checked);
  const wanted = search.trim().toLowerCase();
  const matching = groups()
    .map(({ title, actions }) => ({
      title,
      words: actions.filter((word) => `${word} ${helpOf(word)}`.toLowerCase().includes(wanted)),
    }))
    .filter(({ words }) => words.length > 0);
  const words = matching.flatMap((group) => group.words);
  const best = words.find((word) => word.startsWith(wanted)) ?? words[0];
  return (
    <section className="palette" aria-label="Palette">
      <Splitter edge="top" variable="--palette" />
      <input
        type="search"
        placeholder="Find a node to add"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        onKeyDown={({ key }) => {
          if (key === "Enter" && wanted && best) addFromPalette(brain, best);
        }}
      />
      <div className="scroll">
        {matching.map((group) => (
          <div key={group.title} className="group">
            <h2>{group.title}</h2>
            {group.words.map((word) => (
              <div
                key={word}
                role="button"
                tabIndex={0}
                className="entry"
                title={helpOf(word)}
                draggable
                onDragStart={(event) => event.dataTransfer.setData(payloadType, `+${word}`)}
                onClick={() => addFromPalette(brain, word)}
                onKeyDown={({ key }) => {
                  if (key === "Enter") addFromPalette(brain, word);
                }}
              >
                <Icon name={iconOf(firstWord(word))} />
                <span className="clip">{word}</span>
              </div>
            ))}
          </div>
        ))}
        {words.length === 0 && <p className="empty">No node matches.</p>}
      </div>
    </section>
  );
}
