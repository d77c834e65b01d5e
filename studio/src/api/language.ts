// The tables of the scene language, which the server derives from the compiler's own.
import { ask } from "./client";
import type { Key, Language, NodeTraits, Table } from "./types";

export let language: Language = {
  tables: {},
  nodes: {},
  families: [],
  words: [],
  test_words: [],
  sets: [],
  events: [],
};

export async function loadLanguage(): Promise<void> {
  language = await ask("language");
}

export const tableOf = (id: string): Table => language.tables[id] ?? { shorthand: "", keys: [] };
export const keyOf = (table: string, name: string): Key | undefined =>
  tableOf(table).keys.find((key) => key.name === name);

/** The table of an action's parameters. */
export const paramsOf = (word: string): Table => tableOf(keyOf("node", word)?.table ?? "");
/** Those of an action's parameters that are nodes, such as `at_each`. */
export const nodeParamsOf = (word: string): string[] =>
  paramsOf(word).keys.flatMap(({ name, shape }) => (shape === "node" ? name : []));
/** Undefined unless the word is an action or a composite. */
export const traitsOf = (word: string): NodeTraits | undefined => language.nodes[word];
export const isComposite = (word: string): boolean => keyOf("node", word)?.shape === "nodes";
