// Completes keys and values in the text, from the compiler's tables.
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { isPair, isScalar, parseDocument, visit } from "yaml";
import { keyOf, tableOf } from "../api/language";
import type { Key } from "../api/types";
import { memberNames, suggestionsFor } from "./suggestions";

const marker = "skulk_cursor";

/** The keys that lead to the marker, and whether it stands for a key itself. */
function findMarker(text: string): { keys: string[]; isKey: boolean } | undefined {
  let found: ReturnType<typeof findMarker>;
  visit(parseDocument(text), {
    Scalar(role, node, ancestors) {
      if (!String(node.value).includes(marker)) return undefined;
      const keys = ancestors.filter(isPair).map(({ key }) => (isScalar(key) ? String(key.value) : ""));
      found = { keys: role === "key" ? keys.slice(0, -1) : keys, isKey: role === "key" };
      return visit.BREAK;
    },
  });
  return found;
}

/** The table whose keys may come after these, and the last key that was passed. */
function follow(keys: string[]): { table: string; key?: Key } {
  let table = "scene";
  let key: Key | undefined;
  for (let i = 0; i < keys.length; i++) {
    key = keyOf(table, keys[i] ?? "");
    table = key?.shape === "node" || key?.shape === "nodes" ? "node" : (key?.table ?? "");
    // The next key is a name of the designer's own.
    if ((key?.shape === "map" || key?.shape === "values") && ++i === keys.length) return { table: "" };
  }
  return { table, key };
}

export function complete(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/\w*/);
  if (!word || (word.from === word.to && !context.explicit)) return null;
  const { doc } = context.state;
  if (/[a-z_\])]\.$/i.test(doc.sliceString(Math.max(word.from - 2, 0), word.from))) {
    return { from: word.from, options: memberNames().map((label) => ({ label })), validFor: /^\w*$/ };
  }
  const line = doc.lineAt(word.from);
  const isAlone = line.text.trim() === word.text;
  const found = findMarker(doc.sliceString(0, word.from) + marker + (isAlone ? ":" : "") + doc.sliceString(word.to));
  if (!found) return null;
  const { table, key } = follow(found.keys);
  const hasColon = doc.sliceString(word.to, word.to + 1) === ":";
  const keys = tableOf(table).keys.map(({ name, help, unit }) => {
    return { label: name, info: help, detail: unit, apply: found.isKey && !hasColon ? `${name}: ` : name };
  });
  const valueKey = keyOf(table, tableOf(table).shorthand) ?? key;
  const values = valueKey ? suggestionsFor(valueKey, []).filter((value) => !value.startsWith("not ")) : [];
  const options = found.isKey || table === "node" ? keys : values.map((label) => ({ label }));
  return { from: word.from, options, validFor: /^\w*$/ };
}
