// The form of a kind, a reusable brain, a squad, an actor, a spawner, a mark or a link.
import { Fragment } from "react";
import { keyOf, tableOf } from "../api/language";
import type { Key } from "../api/types";
import { entriesOf } from "../graph/model";
import { IconButton } from "../ui/Icon";
import type { Draft } from "../yaml/draft";
import { listOf, namesIn, textOf, type Path } from "../yaml/values";
import { edit } from "./documents";
import { Field, Fields, isPlain, TextInput, Values, type Owner } from "./Field";
import { fieldsOf, setField, spellOut } from "./fields";
import { renameEntry } from "./renaming";
import { freeName, inside, nameOf, sectionOf, valueOf } from "./scene";
import { editing, type Address } from "./state";
import { barrierExamples, kindNames } from "./suggestions";

const ownerOf = (address: Address): Owner => ({ ...address, value: valueOf(address) });

function Remove({ what: { file, path } }: { what: Address }) {
  const label = `Remove ${textOf(path.at(-1))}`;
  return <IconButton name="close" label={label} onClick={() => edit(file, (draft) => draft.remove(path))} />;
}

/** The `cones` of a `sight`. They take the place of its `range` and `fov`, which become the first of them. */
function Cones({ of }: { of: Address }) {
  const [sight, cones] = [ownerOf(of), ownerOf(inside(of, "cones"))];
  const add = (draft: Draft) => {
    const { range = 8, fov = 120 } = fieldsOf(sight.value, tableOf("sight"));
    if (cones.value != null) {
      draft.insert(cones.path, Infinity, { range: 4, fov: 180 });
      return;
    }
    setField(draft, sight.path, tableOf("sight"), "cones", [{ range, fov }]);
    for (const key of ["range", "fov"]) setField(draft, sight.path, tableOf("sight"), key, undefined);
  };
  return (
    <>
      <h3>
        cones <IconButton name="plus" label="Add to cones" onClick={() => edit(of.file, add)} />
      </h3>
      {entriesOf(cones.value, cones.path).map(([value, path], index) => (
        <Fragment key={index}>
          <h3>
            cone {index + 1} {listOf(cones.value).length > 1 && <Remove what={{ file: of.file, path }} />}
          </h3>
          <Fields owner={{ file: of.file, path, value }} table={tableOf(keyOf("sight", "cones")?.table ?? "")} />
        </Fragment>
      ))}
    </>
  );
}

/** A wave is a count, or a mapping that may also give its kinds and its time. */
function Waves({ of }: { of: Address }) {
  const waves = ownerOf(inside(of, "waves"));
  const table = { ...tableOf("waves"), shorthand: "count" };
  const own = textOf(valueOf(inside(of, "kind")));
  const mix = (path: Path) => (draft: Draft) => {
    spellOut(draft, path, table);
    const count = draft.at([...path, "count"]);
    if (count != null && own) draft.put([...path, "kinds", own], count);
    draft.remove([...path, "count"]);
    return [...path, "kinds"];
  };
  const examples = kindNames()
    .filter((kind) => kind !== own)
    .map((kind): [string, unknown] => [kind, 1]);
  return (
    <>
      <h3>
        waves{" "}
        <IconButton
          name="plus"
          label="Add to waves"
          onClick={() =>
            edit(of.file, (draft) =>
              draft.insert(waves.path, Infinity, own ? 3 : { kinds: Object.fromEntries(examples.slice(0, 1)) }),
            )
          }
        />
      </h3>
      {entriesOf(waves.value, waves.path).map(([value, path], index) => {
        const kinds = { ...ownerOf({ file: of.file, path: [...path, "kinds"] }), prepare: mix(path) };
        const keys = table.keys.filter((key) => isPlain(key) && (key.name !== "count" || kinds.value == null));
        return (
          <div key={index} role="group" aria-label={`wave ${index + 1}`}>
            <h3>
              wave {index + 1} {listOf(waves.value).length > 1 && <Remove what={{ file: of.file, path }} />}
            </h3>
            <Fields owner={{ file: of.file, path, value }} table={table} keys={keys} />
            <Values title="kinds" owner={kinds} examples={examples} />
          </div>
        );
      })}
    </>
  );
}

/** The `projectile` of a strike. A strike that has no `range` gets one that is worth a shot. */
function Projectile({ of }: { of: Address }) {
  const projectile = ownerOf(inside(of, "projectile"));
  const add = (draft: Draft) => {
    if (draft.at([...of.path, "range"]) == null) draft.put([...of.path, "range"], 20);
    draft.put(projectile.path, { speed: 15 });
  };
  const isThere = projectile.value != null;
  return (
    <>
      <h3>
        projectile{" "}
        {isThere ? (
          <Remove what={projectile} />
        ) : (
          <IconButton name="plus" label="Add a projectile" onClick={() => edit(of.file, add)} />
        )}
      </h3>
      {isThere && <Fields owner={projectile} table={tableOf("projectile")} />}
    </>
  );
}

/** The `obstacle` of a kind. It has a `size` or `corners`, so giving one takes the other away. */
function Obstacle({ owner }: { owner: Owner }) {
  const { file, path, value } = owner;
  const table = tableOf("obstacle");
  const values = fieldsOf(value, table);
  const rivals: Record<string, string | undefined> = { size: "corners", corners: "size" };
  const set = (key: string, given: unknown) => (draft: Draft) => {
    setField(draft, path, table, key, given);
    if (given !== undefined && rivals[key]) setField(draft, path, table, rivals[key], undefined);
  };
  const add = () => edit(file, (draft) => draft.put(path, [1, 1]));
  return (
    <>
      <h3>
        obstacle{" "}
        {value != null ? <Remove what={owner} /> : <IconButton name="plus" label="Make it an obstacle" onClick={add} />}
      </h3>
      {value != null &&
        table.keys.map((field) => (
          <Field
            key={field.name}
            field={field}
            path={path}
            value={values[field.name]}
            set={(given) => edit(file, set(field.name, given))}
          />
        ))}
    </>
  );
}

function NoBody({ body: { file, path, value } }: { body: Owner }) {
  const toggle = (draft: Draft) => (value === "none" ? draft.remove(path) : draft.put(path, "none"));
  return (
    <label className="tick">
      <input type="checkbox" checked={value === "none"} onChange={() => edit(file, toggle)} /> none: it is a director
    </label>
  );
}

/** A key that holds more keys, such as `sight`, `strikes` or `vars`. */
function Group({ of, field: { name, shape, table } }: { of: Address; field: Key }) {
  const group = ownerOf(inside(of, name));
  if (name === "passes") return <Values title={name} owner={group} examples={barrierExamples()} />;
  if (name === "obstacle") return <Obstacle owner={group} />;
  if (shape === "values" || shape === "costs") return <Values title={name} owner={group} />;
  if (name === "waves") return <Waves of={of} />;
  if (shape === "table") {
    return (
      <>
        <h3>
          {name} {group.value != null && <Remove what={group} />}
        </h3>
        {name === "body" && <NoBody body={group} />}
        {group.value !== "none" && <Fields owner={group} table={tableOf(table)} />}
        {name === "sight" && group.value != null && <Cones of={group} />}
      </>
    );
  }
  if (shape !== "map") return null;
  const add = (draft: Draft) => draft.put([...group.path, freeName("hit", namesIn(group.value))], { damage: 1 });
  return (
    <>
      <h3>
        {name} <IconButton name="plus" label={`Add to ${name}`} onClick={() => edit(of.file, add)} />
      </h3>
      {namesIn(group.value).map((entry) => (
        <Fragment key={entry}>
          <div className="pair">
            <TextInput
              aria-label="Name"
              value={entry}
              onDone={(text) => text && edit(of.file, (draft) => draft.rename([...group.path, entry], text))}
            />
            <span />
            <Remove what={inside(group, entry)} />
          </div>
          <Fields owner={ownerOf(inside(group, entry))} table={tableOf(table)} />
          {name === "strikes" && <Projectile of={inside(group, entry)} />}
        </Fragment>
      ))}
    </>
  );
}

function rename({ file, path }: Address, name: string): void {
  const subject = edit(file, (draft) => {
    renameEntry(draft, path, name);
    return { file, path: path.with(1, name) };
  });
  if (subject) editing.set({ subject });
}

export function SubjectForm({ subject }: { subject: Address }) {
  const section = sectionOf(subject);
  const outer = section === "links" ? keyOf("scene", "level")?.table : "scene";
  const table = tableOf(keyOf(outer ?? "", section)?.table ?? "");
  const remove = () => {
    edit(subject.file, (draft) => draft.remove(subject.path));
    editing.set({ subject: null });
  };
  return (
    <Fragment key={subject.path.join()}>
      <header className="bar">
        <span className="dim capital">{section.slice(0, -1)}</span>
        {section !== "links" && typeof subject.path[1] === "string" ? (
          <TextInput aria-label="Name" value={nameOf(subject)} onDone={(name) => name && rename(subject, name)} />
        ) : (
          <b className="clip">{nameOf(subject)}</b>
        )}
        <span className="spring" />
        <IconButton name="bin" label="Delete" onClick={remove} />
      </header>
      <div className="scroll">
        <Fields
          owner={ownerOf(subject)}
          table={table}
          keys={table.keys.filter((key) => isPlain(key) && key.name !== "waves")}
        />
        {table.keys.map((field) => (
          <Group key={field.name} of={subject} field={field} />
        ))}
        {section === "kinds" && <Values title="globals" owner={ownerOf({ file: subject.file, path: ["globals"] })} />}
      </div>
    </Fragment>
  );
}
