// Runs the scene's tests or the playtester, and opens a result at its moment.
import { useEffect, useState } from "react";
import { ask } from "../api/client";
import type { TestReport, TestRunSummary } from "../api/types";
import { LineLink } from "../edit/LineLink";
import { noteTested } from "../edit/origins";
import { Problems } from "../edit/Problems";
import { editing, isUnsaved, textsOf } from "../edit/state";
import { openResult } from "../session/loop";
import { showError, session } from "../session/state";
import { storage, useStore } from "../store";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";

function Result({ result, isOpen, open }: { result: TestRunSummary; isOpen: boolean; open: () => void }) {
  const { title, grade, can_open, lines } = result;
  return (
    <div className={`test-run ${grade}`}>
      <button disabled={!can_open} aria-pressed={isOpen} onClick={open}>
        <Icon name={grade === "failed" ? "close" : grade === "warning" ? "warning" : "check"} />
        <span>
          <Prose text={title} />
        </span>
      </button>
      {lines.map(({ text, file, line }, at) => (
        <small key={at}>
          <Prose text={text} /> {file && <LineLink origin="tested" file={file} line={line} prefix={`${file}:`} />}
        </small>
      ))}
    </div>
  );
}

/** The report on the texts as they are now. `send` starts or stops a run. */
function useReport() {
  const [report, setReport] = useState<TestReport | null>(null);
  const [sent, setSent] = useState(0);
  const revision = useStore(editing, (state) => state.revision);
  useEffect(() => {
    let timer: number | undefined;
    let isCurrent = true;
    const poll = () => {
      const all = textsOf(() => true);
      ask("test_report", { texts: textsOf(isUnsaved) }).then((latest) => {
        if (!isCurrent) return;
        // The run may have begun before the page was loaded.
        if (!latest.is_outdated) noteTested(all);
        setReport(latest);
        if (latest.running) timer = window.setTimeout(poll, 250);
      }, showError);
    };
    poll();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [revision, sent]);
  const send = (route: "start_tests" | "start_playtest" | "stop_tests", runs?: number) => {
    const all = textsOf(() => true);
    ask(route, { texts: textsOf(isUnsaved), runs }).then(() => {
      if (route !== "stop_tests") noteTested(all);
      setSent((count) => count + 1);
    }, showError);
  };
  return { report, send };
}

export function TestRuns() {
  const { report, send } = useReport();
  const [opened, setOpened] = useState(-1);
  const [runs, setRuns] = useState(() => String(Number(storage.read("playtest runs")) || 100));
  const isResultOpen = useStore(session, (state) => Boolean(state.status?.open_result));
  const start = (route: "start_tests" | "start_playtest") => {
    setOpened(-1);
    storage.write("playtest runs", Number(runs));
    send(route, /^\s*\d+\s*$/.test(runs) ? Number(runs) : 0);
  };

  const results = report?.results.map((result, index) => ({ result, index })) ?? [];
  return (
    <aside className="test-runs">
      <header className="bar">
        <button className="primary" onClick={() => start("start_tests")}>
          Run tests
        </button>
        <span className="spring" />
        <button onClick={() => start("start_playtest")}>Playtest</button>
        <label className="runs">
          <input inputMode="numeric" value={runs} onInput={({ currentTarget }) => setRuns(currentTarget.value)} /> runs
        </label>
      </header>
      {report?.running && (
        <div className="progress">
          <progress value={report.progress} />
          <button className="small" onClick={() => send("stop_tests")}>
            Stop
          </button>
        </div>
      )}
      <Problems onlyErrors />
      {report?.is_outdated && <p className="outdated">The scene has changed since this run. Run it again.</p>}
      {report?.summary && (
        <p className="summary">{report.is_outdated ? `Before the change: ${report.summary}` : report.summary}</p>
      )}
      {!report?.running && !report?.summary && (
        <div className="empty">
          <p>
            <b>Run tests</b> runs the scenarios under <code>tests</code>, with your unsaved changes.
          </p>
          <p>
            <b>Playtest</b> lets bots play the scene, and reports enemies that misbehave.
          </p>
          <p>Click a result to open it at the moment that it happens.</p>
        </div>
      )}
      <div className="scroll">
        {results
          .sort((a, b) => Number(a.result.grade === "passed") - Number(b.result.grade === "passed"))
          .map(({ result, index }) => (
            <Result
              key={index}
              result={result}
              isOpen={isResultOpen && opened === index}
              open={() => {
                setOpened(index);
                openResult(index);
              }}
            />
          ))}
      </div>
    </aside>
  );
}
