// The fields of a form: one for each plain key of a table.
import { useId } from "react";
import type { Key, Table } from "../api/types";
import { IconButton } from "../ui/Icon";
import { listOf, valueAt } from "../yaml/values";
import { edit } from "./documents";
import { removeExamples } from "./examples";
import { fieldsOf, fieldValue, setField } from "./fields";
import { Choices, shown, TextInput } from "./inputs";
import { ancestryOf, type Owner } from "./owner";
import { canPick, pickValue } from "./picking";
import { renameValue } from "./renaming";
import { inside, isListed } from "./scene";
import { suggestionsFor } from "./suggestions";

export const isPlain = ({ shape }: Key): boolean =>
  !["node", "nodes", "values", "costs", "table", "list", "map", "counts"].includes(shape);

/** Their texts are rows of tiles. */
const gridKeys = ["grid", "tiles"];

function Field({ owner, table, field }: { owner: Owner; table: Table; field: Key }) {
  const { name, shape, help, unit } = field;
  const id = useId();
  const value = fieldsOf(owner.value, table)[name];
  const inherited = value == null && ancestryOf(owner).length > 0 ? valueAt(owner.merged, [name]) : undefined;
  const isGrid = gridKeys.includes(name);
  const set = (given: unknown) =>
    edit(owner.file, (draft) => {
      setField(draft, owner.prepare(draft), table, name, given);
      if (name === "extends" && value == null && given != null) removeExamples(draft, owner.path);
    });
  const setText = (text: string) => {
    const isRenaming = name === "name" && text && value != null && isListed(String(owner.path.at(-2)));
    if (isRenaming) renameValue(inside(owner, name), text);
    else set(isGrid && text.includes("\n") ? `${text}\n` : fieldValue(field, text));
  };
  const choose = (option: string) => {
    const others = shape === "names" ? listOf(value ?? inherited).filter((one) => one !== option) : [];
    set(others.length > 0 ? [...others, option] : fieldValue(field, option));
  };
  return (
    <div className={value != null ? "field given" : inherited != null ? "field inherited" : "field"}>
      <label htmlFor={id}>{name}</label>
      <div className={isGrid && value != null ? "box wide" : "box"}>
        <TextInput
          id={id}
          rows={isGrid ? Math.min(shown(value).split("\n").length, 16) : undefined}
          value={shown(value)}
          placeholder={shown(inherited) || (field.required ? "needed" : field.fallback)}
          onDone={setText}
        />
        <span className="unit">{unit}</span>
        {canPick(field) && (
          <IconButton name="pin" label={`Pick ${name} on the map`} onClick={() => pickValue(field, value, set)} />
        )}
        <Choices label={`Choose ${name}`} options={suggestionsFor(field, owner)} onChoose={choose} />
      </div>
      <p title={help}>{help.replaceAll("`", "")}</p>
    </div>
  );
}

/** The plain keys of a table, or those of `keys`. */
export function Fields({ owner, table, keys }: { owner: Owner; table: Table; keys?: Key[] }) {
  return (keys ?? table.keys.filter(isPlain)).map((field) => (
    <Field key={field.name} owner={owner} table={table} field={field} />
  ));
}
