// Runs the scene's tests or the playtester, and opens a result at its moment.
import { useEffect, useState } from "react";
import { ask } from "../api/client";
import type { TrialReport } from "../api/types";
import { visit } from "../session/loop";
import { complain, session } from "../session/state";
import { useStore } from "../store";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";

export function Trials() {
  const [report, setReport] = useState<TrialReport | null>(null);
  const [opened, setOpened] = useState(-1);
  const isVisiting = useStore(session, (state) => Boolean(state.status?.visiting));
  useEffect(() => {
    if (report?.running === false) return;
    const timer = setTimeout(() => void ask("trials").then(setReport, complain), report ? 250 : 0);
    return () => clearTimeout(timer);
  }, [report]);
  const start = (wish: "tests" | "playtest" | "stop") => {
    setOpened(-1);
    ask("trials", { do: wish }).then(setReport, complain);
  };

  const trials = report?.trials.map((trial, index) => ({ ...trial, index })) ?? [];
  return (
    <aside className="trials">
      <header className="bar">
        <button className="primary" onClick={() => start("tests")}>
          Run tests
        </button>
        <button onClick={() => start("playtest")}>Playtest</button>
        <span className="spring" />
        {report?.running && <button onClick={() => start("stop")}>Stop</button>}
      </header>
      {report?.running && <progress value={report.done} />}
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
        {trials
          .sort((a, b) => Number(a.grade === "passed") - Number(b.grade === "passed"))
          .map(({ title, grade, can_open, lines, index }) => (
            <button
              key={index}
              className={`trial ${grade}`}
              disabled={!can_open}
              aria-pressed={isVisiting && opened === index}
              onClick={() => {
                setOpened(index);
                visit(index);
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
