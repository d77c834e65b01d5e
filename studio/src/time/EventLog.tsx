// Events as sentences. A click on one goes to its moment and its actor.
import { useCallback, useState } from "react";
import { ask } from "../api/client";
import type { LoggedEvent } from "../api/types";
import { controlTime, select } from "../session/loop";
import { secondsText, session } from "../session/state";
import { momentOf, useAnswer } from "../session/useAnswer";
import { useStore } from "../store";
import { colourOf } from "./events";

export function EventLine({ event }: { event: LoggedEvent }) {
  const { tick, actor, who, verb, rest } = event;
  const go = () => {
    controlTime({ playing: false, seek: tick });
    if (actor) select(actor);
  };
  // While the world runs, the line may be another by the time that the button is let go.
  return (
    <button
      className="event"
      title="Go to this moment"
      onPointerDown={go}
      onClick={({ detail: clicks }) => {
        if (clicks === 0) go();
      }}
    >
      <time>{secondsText(tick)}</time>{" "}
      <span className="clip">
        {who} <i style={{ color: colourOf(event) }}>{verb}</i> {rest}
      </span>
    </button>
  );
}

/** All types of event up to the shown moment, the newest first. */
export function EventSearch() {
  const [words, setWords] = useState("");
  const moment = useStore(
    session,
    (state) => `${momentOf(state, 1)} ${state.world?.playing ? "" : (state.world?.logged ?? "")}`,
  );
  const { reply: events, error } = useAnswer(
    useCallback(() => ask("search_events", { words }), [words]),
    moment,
  );
  return (
    <div className="event-search">
      <input
        autoFocus
        aria-label="Find events"
        placeholder="An actor, a type or a name, such as: guard hit"
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
      <div className="scroll" role="group" aria-label="Events found">
        {events?.toReversed().map((event, index) => (
          <EventLine key={index} event={event} />
        ))}
        {(error ?? events?.length === 0) && (
          <p className="empty">{error ?? "There is no such event up to this moment."}</p>
        )}
      </div>
    </div>
  );
}
