// A mapping of names to values, which either declares its names, as `vars` does, or uses them, as `set` does.
import { keyOf } from "../api/language";
import type { Key } from "../api/types";
import { IconButton } from "../ui/Icon";
import type { Draft } from "../yaml/draft";
import { typedValue } from "../yaml/render";
import { namesIn } from "../yaml/values";
import { edit } from "./documents";
import { newPair } from "./examples";
import { Choices, shown, TextInput } from "./inputs";
import { entryOf, inheritedNames, type Owner } from "./owner";
import { renameKey } from "./renaming";
import type { Address } from "./state";
import { namesFor, writtenName } from "./suggestions";

export function Remove({ what: { file, path }, label }: { what: Address; label?: string }) {
  const remove = () => edit(file, (draft) => draft.remove(path));
  return <IconButton name="close" label={`Remove ${label ?? String(path.at(-1))}`} onClick={remove} />;
}

/** Start values that give a variable each of the types. */
function startValues({ table }: Key): string[] {
  const types = keyOf(table, "type")?.keywords.split(" ") ?? [];
  return types.map((type) => ({ number: "0", boolean: "false" })[type] ?? `{type: ${type}}`);
}

export function Values({ field, owner, title = field.name }: { field: Key; owner: Owner; title?: string }) {
  const { file } = owner;
  const isDeclaring = field.names.length === 0;
  const usable = namesFor(field, { file, path: owner.path.slice(0, -1) });
  const own = namesIn(owner.value);
  const all = [...inheritedNames(owner), ...own];
  const free = [...new Set(usable.map(writtenName))].filter((name) => !own.includes(name));
  const add = (draft: Draft) => {
    const path = owner.prepare(draft);
    const [name, value] = newPair(field, usable, [...all, ...namesIn(draft.at(path))]);
    draft.put([...path, name], value);
  };
  return (
    <>
      <h3 title={field.help.replaceAll("`", "")}>
        {title} <IconButton name="plus" label={`Add to ${title}`} onClick={() => edit(file, add)} />
      </h3>
      {all.map((name, index) => {
        const entry = entryOf(owner, name);
        const isOwn = own.includes(name);
        const setName = (text: string) => {
          if (isDeclaring) renameKey(entry, text);
          else if (text) edit(file, (draft) => draft.rename(entry.path, text));
        };
        const setValue = (text: string) =>
          edit(file, (draft) => draft.put(entry.prepare(draft), text ? typedValue(text) : null));
        return (
          <div className={isOwn ? "pair" : "pair inherited"} key={index}>
            {isOwn ? (
              <div className="box">
                <TextInput aria-label={`Name of ${name}`} value={name} onDone={setName} />
                <Choices label={`Replace ${name}`} options={free} onChoose={setName} />
              </div>
            ) : (
              <span className="clip">{name}</span>
            )}
            <div className="box">
              <TextInput
                aria-label={name}
                value={shown(entry.value)}
                placeholder={isOwn ? "" : shown(entry.merged)}
                onDone={setValue}
              />
              <span className="unit">{field.unit}</span>
              <Choices
                label={`Choose ${name}`}
                options={[...field.keywords.split(" ").filter(Boolean), ...startValues(field)]}
                onChoose={setValue}
              />
            </div>
            {isOwn && <Remove what={entry} />}
          </div>
        );
      })}
    </>
  );
}
