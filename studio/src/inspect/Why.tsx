// The server's reasons for what the chosen actor does at this moment.
import { useCallback } from "react";
import { ask } from "../api/client";
import type { Explanation, Remark } from "../api/types";
import { LineLink } from "../edit/LineLink";
import { useShownOrigin } from "../edit/origins";
import { countOf } from "../session/bodies";
import { controlTime } from "../session/loop";
import { secondsText, session } from "../session/state";
import { momentOf, useAnswer, type Answer } from "../session/useAnswer";
import { useStore } from "../store";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";

/** An answer replays the recent past, which would make a larger world stutter. */
const mostWhilePlaying = 200;

/** Changes whenever the answer is due again; empty while there is to be none. */
function dueMoment(state: typeof session.now): string {
  const { world } = state;
  if (!world || (world.playing && countOf(world) > mostWhilePlaying)) return "";
  return [momentOf(state, 1), world.selected?.state, world.selected?.action].join();
}

/** Of the chosen actor: about one part of its brain, its sight of another, or all that it does. Null while it waits for a pause. */
export function useExplanation(part?: number, other?: number): Answer<Explanation> | null {
  const actor = useStore(session, (state) => state.selected);
  const moment = useStore(session, dueMoment);
  const answer = useAnswer(
    useCallback(() => ask("why", { actor, part, other }), [actor, part, other]),
    moment,
  );
  return moment ? answer : null;
}

function RemarkLine({ remark: { topic, depth, text, file, line, tick } }: { remark: Remark }) {
  const origin = useShownOrigin();
  const isOutdated = useStore(session, ({ world }) => world?.is_outdated);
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
      {file && line && <LineLink origin={origin} file={file} line={line} prefix="line " isOutdated={isOutdated} />}
    </li>
  );
}

export function Why({ answer }: { answer: Answer<Explanation> | null }) {
  if (!answer) return <p className="dim">Pause, and the reasons appear here.</p>;
  const remarks = answer.reply?.remarks.filter(({ topic }) => topic !== "values") ?? [];
  return (
    <div className="scroll">
      <p className="answer">
        <Prose text={answer.reply?.answer ?? answer.error ?? ""} />
      </p>
      <ul>
        {remarks.map((remark, index) => (
          <RemarkLine key={index} remark={remark} />
        ))}
      </ul>
    </div>
  );
}
