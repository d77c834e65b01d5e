// The form of any table of the language, with those of the tables inside it.
import { useState, type ReactNode } from "react";
import { tableOf } from "../api/language";
import type { Key, Table } from "../api/types";
import { entriesOf } from "../graph/model";
import { IconButton } from "../ui/Icon";
import type { Draft } from "../yaml/draft";
import { listOf, namesIn, textOf, valueAt } from "../yaml/values";
import { edit } from "./documents";
import { firstKind, newEntry, newName } from "./examples";
import { Fields, isPlain } from "./Field";
import { fieldsOf } from "./fields";
import { Choices, TextInput } from "./inputs";
import { entryOf, inheritedNames, ownerAt, ownerUnder, writtenAbove, type Owner } from "./owner";
import { renameKey } from "./renaming";
import { Remove, Values } from "./Values";

/** `owner` is the value of `field`, and `parent` the mapping that has that key. */
interface GroupProps {
  field: Key;
  owner: Owner;
  parent: Owner;
}

function Heading({ field, children }: { field: Key; children: ReactNode }) {
  return (
    <h3 title={field.help.replaceAll("`", "")}>
      {field.name} {children}
    </h3>
  );
}

function NoBody({ body: { file, path, value, merged } }: { body: Owner }) {
  const isNone = (value ?? (writtenAbove({ file, path }) && merged)) === "none";
  const toggle = (draft: Draft) => (value === "none" ? draft.remove(path) : draft.put(path, isNone ? {} : "none"));
  return (
    <label className="tick">
      <input type="checkbox" checked={isNone} onChange={() => edit(file, toggle)} /> none: it is a director
    </label>
  );
}

/** A key such as `sight`. Every kind has a `body`, and the others are added. */
function Nested({ field, owner, parent }: GroupProps) {
  const isBody = field.name === "body";
  const isInherited = writtenAbove(owner) != null;
  const isThere = owner.value != null || isInherited || isBody;
  const add = (draft: Draft) => {
    const path = owner.prepare(draft);
    // A blow that flies should reach further than one that does not.
    const range = fieldsOf(parent.value, tableOf("strikes")).range ?? valueAt(parent.merged, ["range"]) ?? 0;
    if (field.name === "projectile" && typeof range === "number" && range < 3) draft.put(path.with(-1, "range"), 20);
    draft.put(path, newEntry(field.table));
  };
  const isNone = (owner.value ?? (isInherited && owner.merged)) === "none";
  return (
    <>
      <Heading field={field}>
        {owner.value != null && <Remove what={owner} />}
        {!isThere && <IconButton name="plus" label={`Add ${field.name}`} onClick={() => edit(owner.file, add)} />}
      </Heading>
      {isBody && <NoBody body={owner} />}
      {isThere && !isNone && <TableForm owner={owner} table={tableOf(field.table)} />}
    </>
  );
}

/** A key such as `strikes`, whose entries have names. */
function Named({ field, owner }: GroupProps) {
  const own = namesIn(owner.value);
  const all = [...inheritedNames(owner), ...own];
  const add = (draft: Draft) => draft.put([...owner.prepare(draft), newName(field.table, all)], newEntry(field.table));
  return (
    <>
      <Heading field={field}>
        <IconButton name="plus" label={`Add to ${field.name}`} onClick={() => edit(owner.file, add)} />
      </Heading>
      {all.map((name, index) => {
        const entry = entryOf(owner, name);
        return (
          <div key={index} className="nested" role="group" aria-label={`${field.name.slice(0, -1)} ${name}`}>
            {own.includes(name) ? (
              <div className="pair">
                <TextInput aria-label={`Name of ${name}`} value={name} onDone={(text) => renameKey(entry, text)} />
                <span />
                <Remove what={entry} />
              </div>
            ) : (
              <div className="pair inherited">
                <span className="clip">{name}</span>
              </div>
            )}
            <TableForm owner={entry} table={tableOf(field.table)} />
          </div>
        );
      })}
    </>
  );
}

/** The first cone takes the place of the sight's `range` and `fov`. */
function firstCone({ value, merged }: Owner): unknown {
  const { range = 8, fov = 120 } = { ...fieldsOf(merged, tableOf("sight")), ...fieldsOf(value, tableOf("sight")) };
  return { range, fov };
}

/** A wave that is given `kinds` keeps its `count`, for the spawner's own kind. */
function mixing(kinds: Owner, wave: Owner): Owner {
  const { count } = fieldsOf(wave.value, waveTable());
  const prepare = (draft: Draft) => {
    const spawner = wave.path.slice(0, wave.path.lastIndexOf("waves"));
    const [path, own] = [kinds.prepare(draft), textOf(draft.at([...spawner, "kind"]))];
    if (count != null && own) draft.put([...path, own], count);
    return path;
  };
  return { ...kinds, prepare };
}

const waveTable = (): Table => ({ ...tableOf("waves"), shorthand: "count" });

/** A key such as `cones`, whose entries are numbered. A list replaces an inherited one, so that is copied first. */
function Listed({ field, owner, parent }: GroupProps) {
  const { file } = owner;
  const isWaves = field.shape === "counts";
  const inherited = owner.value == null && owner.merged != null ? listOf(writtenAbove(owner)) : [];
  const entries = owner.value == null ? inherited : listOf(owner.value);
  const prepare = (draft: Draft) => {
    const path = owner.prepare(draft);
    if (inherited.length > 0 && draft.at(path) == null) draft.put(path, inherited);
    return path;
  };
  const example = () => {
    if (isWaves) return valueAt(parent.value, ["kind"]) ? 3 : { kinds: { [firstKind() ?? ""]: 3 } };
    return field.name === "cones" && entries.length === 0 ? firstCone(parent) : newEntry(field.table);
  };
  const add = () => edit(file, (draft) => draft.insert(prepare(draft), Infinity, example()));
  const table = isWaves ? waveTable() : tableOf(field.table);
  return (
    <>
      <Heading field={field}>
        <IconButton name="plus" label={`Add to ${field.name}`} onClick={add} />
      </Heading>
      {entriesOf(owner.value ?? inherited, owner.path).map(([value, path], index) => {
        const title = `${field.name.replace(/s$/, "")} ${index + 1}`;
        const copied = {
          file,
          path,
          value: undefined,
          merged: value,
          prepare: (draft: Draft) => [...prepare(draft), index],
        };
        return (
          <div key={index} className="nested" role="group" aria-label={title}>
            <h3>
              {title}
              {owner.value != null && <Remove label={title} what={entries.length > 1 ? { file, path } : owner} />}
            </h3>
            <TableForm
              owner={owner.value == null ? copied : ownerAt({ file, path })}
              table={table}
              isBrief={table.keys.length > 6}
            />
          </div>
        );
      })}
    </>
  );
}

function Group(props: GroupProps) {
  const { field, owner, parent } = props;
  if (field.shape === "table") return <Nested {...props} />;
  if (field.shape === "map") return <Named {...props} />;
  if (field.shape === "list" || field.shape === "counts") return <Listed {...props} />;
  const isOfWave = field.name === "kinds" && field.rivals.includes("count");
  return <Values field={field} owner={isOfWave ? mixing(owner, parent) : owner} />;
}

/** With `isBrief`, it shows only the keys that are given, and those that the designer asks for. */
export function TableForm(props: { owner: Owner; table: Table; without?: readonly string[]; isBrief?: boolean }) {
  const { owner, table, without = [], isBrief = false } = props;
  const [asked, setAsked] = useState<string[]>([]);
  const given = namesIn(fieldsOf(owner.value, table));
  const keys = table.keys.filter(({ name }) => !without.includes(name));
  const isShown = ({ name, required }: Key) => !isBrief || required || given.includes(name) || asked.includes(name);
  // A node that has no graph, such as the brain of a test's actor, is typed in braces.
  const isField = (key: Key) => isPlain(key) || key.shape === "node";
  const shown = keys.filter(isShown);
  return (
    <>
      <Fields owner={owner} table={table} keys={shown.filter(isField)} />
      {shown
        .filter((key) => !isField(key))
        .map((field) => (
          <Group key={field.name} field={field} owner={ownerUnder(owner, table, field.name)} parent={owner} />
        ))}
      <Choices
        label="More keys"
        options={keys.filter((key) => !isShown(key)).map(({ name }) => name)}
        onChoose={(name) => setAsked([...asked, name])}
      >
        More keys…
      </Choices>
    </>
  );
}
