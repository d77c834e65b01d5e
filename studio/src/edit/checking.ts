// Has the server check the texts after each change, and saves them if the designer wants that.
import { setDiagnostics } from "@codemirror/lint";
import { ask, Refusal } from "../api/client";
import type { Diagnostic } from "../api/types";
import { showError } from "../session/state";
import { parsed } from "../yaml/source";
import { reviewConflicts, save } from "./disk";
import { transact } from "./documents";
import { markOf, textView } from "./editor";
import { editing, isUnsaved, textsOf } from "./state";

/** Milliseconds without a change, before typed text is checked and before any is baked. */
const pause = 300;

/** Gives a function that asks for `work` after a delay. It never runs twice at once. */
function debounced(work: () => Promise<void>): (delay: number) => void {
  let timer: number | undefined;
  let running = Promise.resolve();
  let isWaiting = false;
  const run = () => {
    if (isWaiting) return;
    isWaiting = true;
    running = running
      .then(() => {
        isWaiting = false;
        return work();
      })
      // The page already says so if the server does not answer.
      .catch((error: unknown) => {
        if (error instanceof Refusal) showError(error);
      });
  };
  return (delay) => {
    clearTimeout(timer);
    timer = window.setTimeout(run, delay);
  };
}

const hasError = (problems: Diagnostic[]) => problems.some(({ is_error }) => is_error);

function showProblems(problems: Diagnostic[]): void {
  editing.set({ problems });
  for (const [file, { state }] of editing.now.docs) {
    const marks = problems.filter((problem) => problem.file === file).map((problem) => markOf(state, problem));
    transact(file, setDiagnostics(state, marks));
  }
}

const bakeSoon = debounced(async () => {
  const { revision, checked, problems } = editing.now;
  if (revision !== checked || hasError(problems)) return;
  const found = await ask("bake", { texts: textsOf(isUnsaved) });
  if (revision !== editing.now.revision) return;
  showProblems(found);
  const { autoSave } = editing.now;
  // The server does not read a file that is no longer included, so the page's own parser judges each too.
  if (autoSave && !hasError(found) && Object.values(textsOf(isUnsaved)).every((text) => parsed(text).isSound))
    save(revision);
});

const checkSoon = debounced(async () => {
  reviewConflicts();
  const { revision } = editing.now;
  const { diagnostics, analysis } = await ask("check", { texts: textsOf(isUnsaved) });
  if (analysis) editing.set({ analysis });
  if (revision !== editing.now.revision) return;
  showProblems(diagnostics);
  editing.set({ checked: revision });
  bakeSoon(pause);
});

export function followEdits(): void {
  let seen = editing.now;
  editing.subscribe(() => {
    const { revision, autoSave } = editing.now;
    if (revision !== seen.revision) checkSoon(textView.current?.hasFocus ? pause : 0);
    else if (autoSave && !seen.autoSave) bakeSoon(0);
    seen = editing.now;
  });
}
