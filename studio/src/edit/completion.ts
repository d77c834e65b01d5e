// Completes keys and values in the text, from the compiler's tables.
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { isPair, isScalar, parseDocument, visit } from "yaml";
import { keyOf, tableOf } from "../api/language";
import type { Key } from "../api/types";
import { kindNames, memberNames, squadVariables, suggestionsFor, variableExamples } from "./suggestions";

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

/** For the keys of a mapping that names things which the scene has declared elsewhere. */
function declaredNames(keys: string[]): string[] {
  const [outer, last] = [keys.at(-2), keys.at(-1)];
  if ((last === "kinds" && outer === "waves") || (last === "kind" && outer === "spawn")) return kindNames();
  const isOfVariables = last === "gives" || (last === "vars" && ["spawn", "actors", "spawners"].includes(outer ?? ""));
  return isOfVariables ? [...new Set(variableExamples().map(([name]) => name))] : [];
}

export function complete(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/\w*/);
  if (!word || (word.from === word.to && !context.explicit)) return null;
  const { doc } = context.state;
  if (/[a-z_\])]\.$/i.test(doc.sliceString(Math.max(word.from - 2, 0), word.from))) {
    const isOfSquad = /\bsquad\.$/.test(doc.sliceString(Math.max(word.from - 7, 0), word.from));
    return {
      from: word.from,
      options: (isOfSquad ? squadVariables() : memberNames()).map((label) => ({ label })),
      validFor: /^\w*$/,
    };
  }
  const line = doc.lineAt(word.from);
  const isAlone = line.text.trim() === word.text;
  const found = findMarker(doc.sliceString(0, word.from) + marker + (isAlone ? ":" : "") + doc.sliceString(word.to));
  if (!found) return null;
  const { table, key } = follow(found.keys);
  const hasColon = doc.sliceString(word.to, word.to + 1) === ":";
  const asKey = (name: string) => ({ label: name, apply: found.isKey && !hasColon ? `${name}: ` : name });
  const keys = [
    ...tableOf(table).keys.map(({ name, help, unit }) => ({ ...asKey(name), info: help, detail: unit })),
    ...declaredNames(found.keys).map(asKey),
  ];
  const valueKeys = [key, keyOf(table, tableOf(table).shorthand)];
  const values = [...new Set(valueKeys.flatMap((one) => (one ? suggestionsFor(one, []) : [])))].filter(
    (value) => !value.startsWith("not "),
  );
  const options = found.isKey || table === "node" ? keys : values.map((label) => ({ label }));
  return { from: word.from, options, validFor: /^\w*$/ };
}
