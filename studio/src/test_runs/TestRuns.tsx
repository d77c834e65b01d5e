// Runs the scene's tests or the playtester, and opens a result at its moment.
import { useEffect, useState } from "react";
import { ask } from "../api/client";
import type { TestReport } from "../api/types";
import { openResult } from "../session/loop";
import { showError, session } from "../session/state";
import { useStore } from "../store";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";

export function TestRuns() {
  const [report, setReport] = useState<TestReport | null>(null);
  const [opened, setOpened] = useState(-1);
  const isResultOpen = useStore(session, (state) => Boolean(state.status?.open_result));
  useEffect(() => {
    if (report?.running === false) return;
    const timer = setTimeout(() => void ask("test_report").then(setReport, showError), report ? 250 : 0);
    return () => clearTimeout(timer);
  }, [report]);
  const send = (route: "start_tests" | "start_playtest" | "stop_tests") => {
    setOpened(-1);
    ask(route).then(setReport, showError);
  };

  const results = report?.results.map((result, index) => ({ ...result, index })) ?? [];
  return (
    <aside className="test-runs">
      <header className="bar">
        <button className="primary" onClick={() => send("start_tests")}>
          Run tests
        </button>
        <button onClick={() => send("start_playtest")}>Playtest</button>
        <span className="spring" />
        {report?.running && <button onClick={() => send("stop_tests")}>Stop</button>}
      </header>
      {report?.running && <progress value={report.progress} />}
      {report?.summary && <p className="summary">{report.summary}</p>}
      {!report?.running && !report?.summary && (
        <div className="empty">
          <p>
            <b>Run tests</b> runs the scenarios under <code>tests</code>, as they are saved.
          </p>
          <p>
            <b>Playtest</b> lets bots play the scene, and reports enemies that misbehave.
          </p>
          <p>Click a result to open it at the moment that it happens.</p>
        </div>
      )}
      <div className="scroll">
        {results
          .sort((a, b) => Number(a.grade === "passed") - Number(b.grade === "passed"))
          .map(({ title, grade, can_open, lines, index }) => (
            <button
              key={index}
              className={`test-run ${grade}`}
              disabled={!can_open}
              aria-pressed={isResultOpen && opened === index}
              onClick={() => {
                setOpened(index);
                openResult(index);
              }}
            >
              <Icon name={grade === "failed" ? "close" : grade === "warning" ? "warning" : "check"} />
              <span>
                <Prose text={title} />{" "}
                {lines.map((line, at) => (
                  <small key={at}>
                    <Prose text={line} />
                  </small>
                ))}
              </span>
            </button>
          ))}
      </div>
    </aside>
  );
}
