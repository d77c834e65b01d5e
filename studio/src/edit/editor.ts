// How CodeMirror is set up for scenes.
import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, indentService, syntaxHighlighting } from "@codemirror/language";
import type { Diagnostic as Mark } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { EditorState, Text } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Diagnostic } from "../api/types";
import { complete } from "./completion";
import { historyExtensions } from "./history";

/** The editor, while it is on the screen. */
export const textView: { current: EditorView | null } = { current: null };

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "#8ab8f0" },
  { tag: tags.comment, color: "#748094" },
  { tag: tags.string, color: "#a8d66b" },
  { tag: [tags.punctuation, tags.bracket], color: "#8d97a8" },
]);

/** A new line is indented like the one before it, or further after a key without a value. */
const indentation = indentService.of((context, at) => {
  const { text } = context.lineAt(at, -1);
  return /:\s*(#.*)?$/.test(text) ? text.search(/[^ -]/) + 2 : text.search(/[^ ]|$/);
});

export const editorExtensions = [
  indentation,
  lineNumbers(),
  historyExtensions,
  drawSelection(),
  highlightActiveLine(),
  bracketMatching(),
  yaml(),
  syntaxHighlighting(colours),
  autocompletion({ override: [complete], icons: false }),
  keymap.of([...defaultKeymap, ...searchKeymap, indentWithTab]),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "Scene text" }),
];

/** The server counts lines and columns from 1, and columns in characters. */
export function offsetOf(doc: Text, line: number, column = 1): number {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return (
    from +
    Array.from(text)
      .slice(0, Math.max(column - 1, 0))
      .join("").length
  );
}

export function placeOf(doc: Text, offset: number): { line: number; column: number } {
  const { number, from, text } = doc.lineAt(offset);
  return { line: number, column: Array.from(text.slice(0, offset - from)).length + 1 };
}

/** Underlines the text that a problem is about, and offers the name that the compiler suggests. */
export function markOf({ doc }: EditorState, problem: Diagnostic): Mark {
  const { line, column, end_line, end_column, message, is_error, suggestion } = problem;
  const from = offsetOf(doc, line, column);
  const to = Math.max(offsetOf(doc, end_line, end_column), from);
  const apply = (view: EditorView, start: number, end: number) =>
    view.dispatch({ changes: { from: start, to: end, insert: suggestion } });
  const isOfWord = suggestion && message.includes(`'${doc.sliceString(from, to)}'`);
  const actions = isOfWord ? [{ name: `Write ${suggestion}`, apply }] : [];
  return { from, to, message, severity: is_error ? "error" : "warning", actions };
}
