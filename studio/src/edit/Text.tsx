// The YAML itself, with its mistakes.
import { EditorView } from "@codemirror/view";
import { useEffect, useRef, type KeyboardEvent } from "react";
import { useStore } from "../store";
import { Splitter } from "../ui/Splitter";
import { dispatchTyped } from "./documents";
import { textView } from "./editor";
import { Problems } from "./Problems";
import { renameAtCursor } from "./renaming";
import { sceneFiles } from "./scene";
import { editing, isUnsaved } from "./state";

function Editor({ file }: { file: string }) {
  const box = useRef<HTMLDivElement>(null);
  const isOpen = useStore(editing, ({ docs }) => docs.has(file));
  useEffect(() => {
    const state = editing.now.docs.get(file)?.state;
    if (!state || !box.current) return;
    const view = new EditorView({
      state,
      parent: box.current,
      scrollTo: EditorView.scrollIntoView(state.selection.main.head, { y: "start", yMargin: 60 }),
      dispatchTransactions: (transactions) => transactions.forEach((one) => dispatchTyped(file, one)),
    });
    textView.current = view;
    return () => {
      textView.current = null;
      view.destroy();
    };
  }, [file, isOpen]);
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === "F2" && textView.current?.hasFocus) renameAtCursor(file, textView.current);
  };
  return <div className="editor" ref={box} onKeyDown={onKeyDown} />;
}

export function Text() {
  const docs = useStore(editing, (state) => state.docs);
  const file = useStore(editing, (state) => state.file);
  useStore(editing, (state) => state.analysis);
  const listed = [...docs].filter(([name, doc]) => name === file || isUnsaved(doc) || sceneFiles().includes(name));
  return (
    <section className="text">
      <Splitter edge="top" variable="--source" />
      <header className="files">
        {listed.map(([name, doc]) => (
          <button key={name} aria-pressed={name === file} onClick={() => editing.set({ file: name })}>
            {name} {isUnsaved(doc) && <span className="dot" title="Not saved" />}
          </button>
        ))}
      </header>
      <Editor file={file} />
      <Problems shown={file} />
    </section>
  );
}
