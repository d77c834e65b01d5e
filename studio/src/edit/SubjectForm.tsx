// The form of an entry of the outline.
import { Fragment } from "react";
import { keyOf, tableOf } from "../api/language";
import type { Table } from "../api/types";
import { IconButton } from "../ui/Icon";
import { chooseSubject, removeSubject, reveal } from "./choosing";
import { edit } from "./documents";
import { TextInput } from "./inputs";
import { ancestryOf, mergedKind, ownerAt } from "./owner";
import { renameKey } from "./renaming";
import {
  addressOf,
  brainOf,
  isListed,
  isSameAddress,
  nameOf,
  ownBrainOf,
  partsAt,
  pathOf,
  sceneFiles,
  sectionOf,
  sections,
  valueOf,
} from "./scene";
import type { Address } from "./state";
import { TableForm } from "./TableForm";
import { pickTiles, rowsOfLevel, tileLetters, type TileName } from "./tiles";
import { Values } from "./Values";

function tableAt(path: Address["path"]): Table {
  return tableOf(path.reduce((table: string, step) => keyOf(table, String(step))?.table ?? "", "scene"));
}

/** Where the values come from that a kind does not write here. */
function Ancestry({ kind }: { kind: Address }) {
  const ancestry = ancestryOf(kind);
  return (
    ancestry.length > 0 && (
      <p className="help ancestry">
        Values in <span className="inherited">blue</span> come from{" "}
        {ancestry.map((part, index) => {
          const isOwn = nameOf(part) === nameOf(kind);
          const open = () => {
            if (!isOwn) chooseSubject(addressOf(part.path));
            reveal(part);
          };
          return (
            <button key={index} className="small" onClick={open}>
              {nameOf(part)}
              {part.file !== kind.file && ` in ${part.file}`}
            </button>
          );
        })}
      </p>
    )
  );
}

/** The graph shows the brain that an entry runs, which others may share. */
function OwnBrain({ subject }: { subject: Address }) {
  const [own, shared] = [ownBrainOf(subject), brainOf(subject)];
  if (!own || !shared || isSameAddress({ ...own, file: shared.file }, shared)) return null;
  return (
    <div className="row">
      <button className="small" onClick={() => edit(own.file, (draft) => draft.put(own.path, valueOf(shared)))}>
        Give it its own copy of the brain
      </button>
    </div>
  );
}

function TileButtons({ level }: { level: Address }) {
  return (
    rowsOfLevel(level).length > 0 && (
      <div className="row">
        {(Object.keys(tileLetters) as TileName[]).map((name) => (
          <button key={name} className="small" onClick={() => pickTiles(level, name)}>
            Draw {name}
          </button>
        ))}
      </div>
    )
  );
}

/** The scene's keys that the outline does not list. Several files may declare globals. */
function Settings({ subject }: { subject: Address }) {
  const [globals, playtest] = [keyOf("scene", "globals"), addressOf(["playtest"])];
  const table = tableOf("scene");
  const others = (...kept: string[]) => table.keys.map(({ name }) => name).filter((name) => !kept.includes(name));
  const files = new Set([subject.file, ...partsAt(["globals"]).map(({ file }) => file)]);
  return (
    <>
      <TableForm
        owner={ownerAt({ ...addressOf(["tick_rate"]), path: [] })}
        table={table}
        without={others("tick_rate")}
      />
      <TableForm owner={ownerAt(subject)} table={table} without={others("include")} />
      {globals &&
        [...files].map((file) => (
          <Values
            key={file}
            field={globals}
            title={file === sceneFiles()[0] ? "globals" : `globals in ${file}`}
            owner={ownerAt({ file, path: ["globals"] })}
          />
        ))}
      <TableForm owner={ownerAt({ file: playtest.file, path: [] })} table={table} without={others("playtest")} />
    </>
  );
}

export function SubjectForm({ subject }: { subject: Address }) {
  const section = sectionOf(subject);
  const name = nameOf(subject);
  const owner = { ...ownerAt(subject), merged: section === "kinds" ? mergedKind(name) : undefined };
  const table = tableAt(section ? pathOf(section) : subject.path);
  const without = section ? [String(ownBrainOf(subject)?.path.at(-1))] : sections;
  return (
    <Fragment key={section ?? name}>
      <header className="bar">
        <span className="dim capital">{section?.slice(0, -1) ?? "scene"}</span>
        {section && !isListed(section) ? (
          <TextInput aria-label="Name" value={name} onDone={(text) => renameKey(subject, text)} />
        ) : (
          <b className="clip">{name}</b>
        )}
        <span className="spring" />
        {section && <IconButton name="bin" label="Delete" onClick={() => removeSubject(subject)} />}
      </header>
      <div className="scroll">
        <Ancestry kind={subject} />
        {!section && name === "level" && <TileButtons level={subject} />}
        {subject.path.length === 0 ? (
          <Settings subject={subject} />
        ) : (
          <TableForm owner={owner} table={table} without={without} />
        )}
        <OwnBrain subject={subject} />
      </div>
    </Fragment>
  );
}
