// The YAML itself, with its mistakes.
import { EditorView } from "@codemirror/view";
import { useEffect, useRef } from "react";
import { useStore } from "../store";
import { Prose } from "../ui/Prose";
import { Splitter } from "../ui/Splitter";
import { dispatch, settleConflict } from "./documents";
import { textView } from "./editor";
import { editLine } from "./scene";
import { editing, isUnsaved } from "./state";

function Editor({ file }: { file: string }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const state = editing.now.docs.get(file)?.state;
    if (!state || !box.current) return;
    const view = new EditorView({
      state,
      parent: box.current,
      scrollTo: EditorView.scrollIntoView(state.selection.main.head, { y: "start", yMargin: 60 }),
      dispatchTransactions: (transactions) => transactions.forEach((one) => dispatch(file, one)),
    });
    textView.current = view;
    return () => {
      textView.current = null;
      view.destroy();
    };
  }, [file]);
  return <div className="editor" ref={box} />;
}

export function Text() {
  const docs = useStore(editing, (state) => state.docs);
  const file = useStore(editing, (state) => state.file);
  const problems = useStore(editing, (state) => state.problems);
  return (
    <section className="text">
      <Splitter edge="top" variable="--source" />
      <header className="files">
        {[...docs].map(([name, doc]) => (
          <button key={name} aria-pressed={name === file} onClick={() => editing.set({ file: name })}>
            {name} {isUnsaved(doc) && <span className="dot" title="Not saved" />}
          </button>
        ))}
      </header>
      {docs.get(file)?.conflict && (
        <div className="conflict" role="alert">
          <span>
            {file} has changed on disk, where you have changed it too. Undo brings back the one that you drop.
          </span>
          <button onClick={() => settleConflict(file, "disk")}>Take the disk’s</button>
          <button onClick={() => settleConflict(file, "mine")}>Keep mine</button>
        </div>
      )}
      <Editor file={file} />
      <div className="problems" role="group" aria-label="Problems">
        {problems.map((problem, index) => (
          <button
            key={index}
            className={problem.is_error ? "error" : "warning"}
            onClick={() => editLine(problem.file, problem.line)}
          >
            <b>
              {problem.file === file ? "line " : `${problem.file}:`}
              {problem.line}
            </b>{" "}
            <Prose text={problem.message} />
          </button>
        ))}
      </div>
    </section>
  );
}
