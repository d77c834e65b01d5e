// How CodeMirror is set up for scenes.
import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, indentService, syntaxHighlighting } from "@codemirror/language";
import type { Diagnostic as Mark } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { EditorState } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Diagnostic } from "../api/types";
import { complete } from "./completion";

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
  history(),
  drawSelection(),
  highlightActiveLine(),
  bracketMatching(),
  yaml(),
  syntaxHighlighting(colours),
  autocompletion({ override: [complete], icons: false }),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "Scene text" }),
];

/** Underlines the word at a problem's place, and offers the name that the compiler suggests. */
export function markOf({ doc }: EditorState, { line, column, message, is_error, suggestion }: Diagnostic): Mark {
  const { from: start, to: end } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const from = Math.min(start + Math.max(column - 1, 0), end);
  const word = /^[\p{L}\d_.-]+/u.exec(doc.sliceString(from, end))?.[0] ?? "";
  const apply = (view: EditorView, at: number, to: number) =>
    view.dispatch({ changes: { from: at, to, insert: suggestion } });
  const actions = suggestion && word && message.includes(`'${word}'`) ? [{ name: `Write ${suggestion}`, apply }] : [];
  return { from, to: word ? from + word.length : end, message, severity: is_error ? "error" : "warning", actions };
}
