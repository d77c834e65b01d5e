// The lines that both the designer and another editor have changed, side by side, in every view.
import { useState } from "react";
import { useStore } from "../store";
import { changesBetween, conflictsIn, type Conflict, type Side } from "../yaml/difference";
import { mergedWith, settleConflicts } from "./disk";
import { editing } from "./state";

const sideNames: Record<Side, string> = { mine: "Keep mine", theirs: "Take the disk’s", both: "Keep both" };

/** What `other` does not have is marked. */
function Lines({ label, text, other }: { label: string; text: string; other: string }) {
  const changes = changesBetween(text, other);
  const parts = changes.flatMap(({ from, to }, index) => [
    text.slice(changes[index - 1]?.to ?? 0, from),
    <mark key={index}>{text.slice(from, to)}</mark>,
  ]);
  return (
    <figure aria-label={label}>
      <figcaption>{label}</figcaption>
      {text ? <pre>{[...parts, text.slice(changes.at(-1)?.to ?? 0)]}</pre> : <pre className="dim">(deleted)</pre>}
    </figure>
  );
}

/** The file is merged once each conflict has a side. */
function Choice({ file, conflicts }: { file: string; conflicts: Conflict[] }) {
  const [sides, setSides] = useState(conflicts.map((): Side | null => null));
  const choose = (index: number, side: Side) => {
    const chosen = sides.with(index, side);
    setSides(chosen);
    if (chosen.every((one) => one !== null)) settleConflicts(file, chosen);
  };
  return conflicts.map(({ line, mine, theirs }, index) => (
    <div key={index} className="conflict" role="group" aria-label={`Line ${line}`}>
      <Lines label="Mine" text={mine} other={theirs} />
      <Lines label="On disk" text={theirs} other={mine} />
      <div className="row">
        <span className="dim spring">line {line}</span>
        {(Object.keys(sideNames) as Side[]).map((side) => (
          <button key={side} aria-pressed={sides[index] === side} onClick={() => choose(index, side)}>
            {sideNames[side]}
          </button>
        ))}
      </div>
    </div>
  ));
}

export function Conflicts() {
  const docs = useStore(editing, (state) => state.docs);
  const [putOff, setPutOff] = useState("");
  const [file, doc] = [...docs].find(([, { conflict }]) => conflict) ?? [];
  if (!file || !doc?.conflict) return null;
  const { version } = doc.conflict;
  if (putOff === version) {
    return (
      <button className="pill accent" onClick={() => setPutOff("")}>
        Conflict in {file}
      </button>
    );
  }
  const conflicts = conflictsIn(mergedWith(doc, doc.conflict));
  return (
    <section className="conflicts" role="alert" aria-label="Conflict">
      <div className="row">
        <span className="spring">
          <b>{file}</b> has changed on disk in lines that you have changed too. All other changes of both are kept.
        </span>
        <button onClick={() => setPutOff(version)}>Later</button>
      </div>
      <Choice key={JSON.stringify(conflicts)} file={file} conflicts={conflicts} />
    </section>
  );
}
