// Completes keys, names and the words of expressions in the text.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { isPair, isScalar, isSeq, parseDocument, visit } from "yaml";
import { keyOf, language, tableOf } from "../api/language";
import type { Key } from "../api/types";
import type { Path } from "../yaml/values";
import { editing, type Address } from "./state";
import { membersOf, namesAt, namesFor, suggestionsFor, wordsAt, writtenName } from "./suggestions";

const marker = "skulk_cursor";
const expressionShapes = ["condition", "amount", "duration", "place", "places", "actor", "watch", "watches", "values"];

/** The path of the marker or, if it stands for a key, of its mapping. */
function findMarker(text: string): { path: Path; isKey: boolean } | undefined {
  let found: ReturnType<typeof findMarker>;
  visit(parseDocument(text), {
    Scalar(role, node, ancestors) {
      if (!String(node.value).includes(marker)) return undefined;
      const path = ancestors.flatMap((one, depth): Path => {
        if (isSeq(one)) return [one.items.indexOf(ancestors[depth + 1] ?? node)];
        return isPair(one) ? [isScalar(one.key) ? String(one.key.value) : ""] : [];
      });
      found = { path: role === "key" ? path.slice(0, -1) : path, isKey: role === "key" };
      return visit.BREAK;
    },
  });
  return found;
}

/** The last key of the language on a path, the mapping that has it, and the table of the keys that may follow. */
function follow(path: Path): { table: string; key?: Key; owner: Path } {
  let found: ReturnType<typeof follow> = { table: "scene", owner: [] };
  for (let i = 0; i < path.length; i++) {
    const step = path[i];
    if (typeof step !== "string") continue;
    const key = keyOf(found.table, step);
    const table = key?.shape === "node" || key?.shape === "nodes" ? "node" : (key?.table ?? "");
    found = { table, key, owner: path.slice(0, i) };
    // The next key is a name of the designer's own.
    if (key && ["map", "values", "costs"].includes(key.shape) && ++i === path.length) return { ...found, table: "" };
  }
  return found;
}

const plain = (label: string): Completion => ({ label });

/** `before` is the line up to the word. */
function expressionWords(at: Address, before: string): Completion[] {
  const words = wordsAt(at);
  const called = words.find(({ name }) => name === /(\w+)\(\s*'?$/.exec(before)?.[1]);
  if (called && called.names.length > 0) {
    const sets = called.names.includes("team") ? language.sets : [];
    return [...namesAt(at, called.names).map(writtenName), ...sets].map(plain);
  }
  const compared = (["state", "kind", "team"] as const).find((type) =>
    new RegExp(`\\b${type} *[=!]= *'$`).test(before),
  );
  if (compared) return namesAt(at, [compared]).map(writtenName).map(plain);
  return [
    ...namesAt(at, ["variable", "parameter", "actor", "mark"]).map((name) => ({
      label: writtenName(name),
      detail: name.type,
    })),
    ...words.map(({ name, help, is_function }) => ({
      label: name,
      info: help,
      detail: is_function ? "()" : undefined,
    })),
  ];
}

function optionsAt(text: string, before: string, hasColon: boolean): Completion[] {
  const found = findMarker(text);
  if (!found) return [];
  const { table, key, owner } = follow(found.path);
  const at = { file: editing.now.file, path: owner };
  const asKey = (name: string) => ({ label: name, apply: found.isKey && !hasColon ? `${name}: ` : name });
  const keys = tableOf(table).keys.map(({ name, help, unit }) => ({ ...asKey(name), info: help, detail: unit }));
  const isMapping = key?.shape === "values" || key?.shape === "costs";
  const isItsValue = found.path.length === owner.length + 1;
  // A lone word in braces is read as a key.
  if (found.isKey && key && isItsValue && (isMapping || key.takes_weights))
    return namesFor(key, at).map(writtenName).map(asKey);
  if (found.isKey || table === "node") return keys;
  if (isMapping && isItsValue) return [];
  const valueKeys = [key, keyOf(table, tableOf(table).shorthand)].filter((one) => one !== undefined);
  return valueKeys.flatMap((one) => {
    if (one.shape === "costs" || one.shape === "table") return one.keywords.split(" ").filter(Boolean).map(plain);
    if (!expressionShapes.includes(one.shape)) return suggestionsFor(one, at).map(plain);
    return [...one.keywords.split(" ").filter(Boolean).map(plain), ...expressionWords(at, before)];
  });
}

export function complete(context: CompletionContext): CompletionResult | null {
  const validFor = /^[\p{L}\d_]*$/u;
  const word = context.matchBefore(/[\p{L}\d_]*/u);
  if (!word || /^\d/.test(word.text)) return null;
  const { doc } = context.state;
  const line = doc.lineAt(word.from);
  const before = doc.sliceString(line.from, word.from);
  const owner = /([\p{L}_][\p{L}\d_]*|[\])])\.$/u.exec(before)?.[1];
  if (!word.text && !owner && !context.explicit) return null;
  const isAlone = line.text.trim() === word.text;
  const marked = doc.sliceString(0, word.from) + marker + (isAlone ? ":" : "") + doc.sliceString(word.to);
  const hasColon = doc.sliceString(word.to, word.to + 1) === ":";
  const options = owner && findMarker(marked) ? membersOf(owner).map(plain) : optionsAt(marked, before, hasColon);
  return { from: word.from, options: [...new Map(options.map((one) => [one.label, one])).values()], validFor };
}
