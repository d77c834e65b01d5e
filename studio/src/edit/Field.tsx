// The inputs that forms are made of.
import { useId, useState, type ReactNode } from "react";
import type { Key, Table } from "../api/types";
import { IconButton } from "../ui/Icon";
import type { Draft } from "../yaml/draft";
import { inline, typedValue } from "../yaml/render";
import { isPoint, isRecord, listOf, namesIn, type Path } from "../yaml/values";
import { edit } from "./documents";
import { fieldsOf, fieldValue, setField } from "./fields";
import { freeName } from "./scene";
import { editing } from "./state";
import { suggestionsFor } from "./suggestions";

/** Their points lie round an actor, and not on the map. */
const offsetKeys = ["formation", "corners"];

const shown = (value: unknown) => (value == null ? "" : typeof value === "string" ? value : inline(value));

/** Reports its text when that is finished: on Enter, or on leaving it. */
export function TextInput(props: {
  value: string;
  onDone: (text: string) => void;
  id?: string;
  placeholder?: string;
  "aria-label"?: string;
}) {
  const { value, onDone, ...rest } = props;
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      {...rest}
      spellCheck={false}
      autoComplete="off"
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={() => {
        if (typed !== null && typed.trim() !== value) onDone(typed.trim());
        setTyped(null);
      }}
      onKeyDown={({ key, currentTarget }) => {
        if (key === "Enter") currentTarget.blur();
        if (key === "Escape") setTyped(null);
      }}
    />
  );
}

export function Choices(props: {
  label: string;
  options: string[];
  onChoose: (option: string) => void;
  children?: ReactNode;
}) {
  const { label, options, onChoose, children } = props;
  return (
    <select
      className={children ? "" : "choices"}
      aria-label={label}
      title={label}
      value=""
      onChange={({ target }) => onChoose(target.value)}
    >
      <option hidden value="">
        {children}
      </option>
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

function pickOnMap({ name, shape }: Key, value: unknown, set: (value: unknown) => void): void {
  if (shape === "points" || shape === "places") {
    const points = isPoint(value) ? [value] : [...listOf(value)];
    const take = (point: number[]) => {
      points.push(point);
      set([...points]);
    };
    editing.set({ picking: { prompt: `Click the map to add ${name}.`, take } });
    return;
  }
  const take = (point: number[]) => {
    editing.set({ picking: null });
    set(point);
  };
  editing.set({ picking: { prompt: `Click the map to set ${name}.`, take } });
}

/** `path` is that of its table, and says which states it may name. */
export function Field(props: { field: Key; value: unknown; path: Path; set: (value: unknown) => void }) {
  const { field, value, path, set } = props;
  const id = useId();
  const options = suggestionsFor(field, path);
  const setText = (text: string) => set(fieldValue(field, text));
  return (
    <div className={value == null ? "field" : "field given"}>
      <label htmlFor={id}>{field.name}</label>
      <div className="box">
        <TextInput
          id={id}
          value={shown(value)}
          placeholder={field.required ? "needed" : field.fallback}
          onDone={setText}
        />
        <span className="unit">{field.unit}</span>
        {/^(point|place)/.test(field.shape) && !offsetKeys.includes(field.name) && (
          <IconButton name="pin" label={`Pick ${field.name} on the map`} onClick={() => pickOnMap(field, value, set)} />
        )}
        {options.length > 0 && <Choices label={`Choose ${field.name}`} options={options} onChoose={setText} />}
      </div>
      <p title={field.help}>{field.help.replaceAll("`", "")}</p>
    </div>
  );
}

export interface Owner {
  file: string;
  path: Path;
  value: unknown;
  /** Turns a bare word into a mapping, and returns the path where keys can be added. */
  prepare?: (draft: Draft) => Path;
}

export const isPlain = ({ shape }: Key): boolean =>
  !["node", "nodes", "values", "costs", "table", "list", "map"].includes(shape);

/** The plain keys of a table, or those of `keys`. */
export function Fields({ owner, table, keys }: { owner: Owner; table: Table; keys?: Key[] }) {
  const { file, path, value, prepare = () => path } = owner;
  const values = fieldsOf(value, table);
  return (keys ?? table.keys.filter(isPlain)).map((field) => (
    <Field
      key={field.name}
      field={field}
      path={path}
      value={values[field.name]}
      set={(given) => edit(file, (draft) => setField(draft, prepare(draft), table, field.name, given))}
    />
  ));
}

/** A mapping whose names are the designer's own, such as `vars`. A new entry is the first of `examples` that is free. */
export function Values(props: { title: string; owner: Owner; examples?: [string, unknown][] }) {
  const { title, owner, examples = [] } = props;
  const { file, path, value, prepare = () => path } = owner;
  const [newName, newValue] = examples.find(([name]) => !namesIn(value).includes(name)) ?? [
    freeName("name", namesIn(value)),
    1,
  ];
  const add = (draft: Draft) => draft.put([...prepare(draft), newName], newValue);
  return (
    <>
      <h3>
        {title} <IconButton name="plus" label={`Add to ${title}`} onClick={() => edit(file, add)} />
      </h3>
      {Object.entries(isRecord(value) ? value : {}).map(([name, one]) => {
        const at = [...path, name];
        return (
          <div className="pair" key={name}>
            <TextInput
              aria-label="Name"
              value={name}
              onDone={(text) => text && edit(file, (draft) => draft.rename(at, text))}
            />
            <TextInput
              aria-label={name}
              value={shown(one)}
              onDone={(text) => edit(file, (draft) => draft.put(at, typedValue(text)))}
            />
            <IconButton name="close" label={`Remove ${name}`} onClick={() => edit(file, (draft) => draft.remove(at))} />
          </div>
        );
      })}
    </>
  );
}
