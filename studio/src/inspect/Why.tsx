// The server's reasons for what the chosen actor does at this moment.
import { useEffect, useRef, useState } from "react";
import { ask } from "../api/client";
import type { Explanation, Remark } from "../api/types";
import { editLine } from "../edit/scene";
import { countOf } from "../session/bodies";
import { controlTime } from "../session/loop";
import { secondsText, session } from "../session/state";
import { useStore } from "../store";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";

/** An answer replays the recent past, which would make a larger world stutter. */
const mostWhilePlaying = 200;

/** Changes whenever the answer is due again; empty while there is to be none. */
function momentOf({ world, level }: typeof session.now): string {
  if (!world || (world.playing && countOf(world) > mostWhilePlaying)) return "";
  const time = world.playing ? Math.floor(world.tick / (level?.tick_rate ?? 60) / world.speed) : world.tick;
  return [
    world.level_version,
    world.selected?.id,
    world.playing,
    time,
    world.selected?.state,
    world.selected?.action,
  ].join();
}

function RemarkLine({ remark: { topic, depth, text, file, line, tick } }: { remark: Remark }) {
  const canEdit = useStore(session, ({ status }) => status?.files.some(({ name }) => name === file));
  return (
    <li className={topic} style={{ marginLeft: 10 * Math.min(depth, 8) }}>
      <span>
        <Prose text={text} />
      </span>
      {tick !== undefined && (
        <button
          className="link"
          title={`Go to ${secondsText(tick)} s`}
          onClick={() => controlTime({ playing: false, seek: tick })}
        >
          <Icon name="back" />
        </button>
      )}
      {file && line && (
        <button className="link" title={file} disabled={!canEdit} onClick={() => editLine(file, line)}>
          line {line}
        </button>
      )}
    </li>
  );
}

export function Why({ part, other }: { part: number | undefined; other: number | undefined }) {
  const moment = useStore(session, momentOf);
  const [explanation, setExplanation] = useState<Explanation | null>(null);
  const askedAt = useRef(0);
  useEffect(() => {
    if (!moment) return;
    let isWanted = true;
    const show = (answer: Explanation) => {
      if (isWanted) setExplanation(answer);
    };
    const fetchAnswer = () => {
      askedAt.current = performance.now();
      ask("why", { actor: session.now.selected, part, other }).then(show, (error: unknown) =>
        show({ answer: error instanceof Error ? error.message : "", remarks: [] }),
      );
    };
    const timer = setTimeout(fetchAnswer, Math.max(60, askedAt.current + 300 - performance.now()));
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [moment, part, other]);

  if (!moment) return <p className="dim">Pause, and the reasons appear here.</p>;
  const remarks = explanation?.remarks.filter(({ topic }) => topic !== "values") ?? [];
  return (
    <div className="scroll">
      <p className="answer">
        <Prose text={explanation?.answer ?? ""} />
      </p>
      <ul>
        {remarks.map((remark, index) => (
          <RemarkLine key={index} remark={remark} />
        ))}
      </ul>
    </div>
  );
}
