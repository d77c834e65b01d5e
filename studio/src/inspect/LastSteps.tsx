// In place of the brain of an actor that is dead or not there: what it was running at its end.
import { useEffect, useMemo } from "react";
import { BrainGraph } from "../graph/BrainGraph";
import type { GraphState } from "../graph/parts";
import { itemsRunning } from "../graph/running";
import { controlTime, loadBrain } from "../session/loop";
import { secondsText, session, showError } from "../session/state";
import { useStore } from "../store";
import { Splitter } from "../ui/Splitter";
import { Facts } from "./Facts";
import { useExplanation, Why } from "./Why";

function Absence() {
  const events = useStore(session, (state) => state.events.of_actor);
  const selected = useStore(session, (state) => state.selected);
  const now = useStore(session, (state) => state.world?.tick ?? 0);
  const event = events.find(
    ({ type, actor, tick }) =>
      actor === selected && (tick > now ? type === "spawned" : type === "died" || type === "despawned"),
  );
  return (
    <div className="empty">
      <p>
        {event
          ? `${event.who} ${event.tick > now ? "appears" : event.type === "died" ? "died" : "left"} at ${secondsText(event.tick)} s.`
          : "That actor is not there at this moment."}
      </p>
      {event && (
        <p>
          <button onClick={() => controlTime({ playing: false, seek: event.tick })}>Go there</button>
        </p>
      )}
    </div>
  );
}

export function LastSteps() {
  const answer = useExplanation();
  const { brain: number = -1, parts } = answer?.reply?.last_steps ?? {};
  const brain = useStore(session, ({ brains }) => brains.get(number));
  useEffect(() => {
    if (number >= 0 && brain === undefined) loadBrain(number).catch(showError);
  }, [number, brain]);
  const state = useMemo(
    (): GraphState => ({
      lit: new Set(itemsRunning(brain, parts ?? []).map(({ id }) => id)),
      chosen: "",
      choose: () => undefined,
    }),
    [brain, parts],
  );
  return (
    <>
      {brain ? <BrainGraph root={brain} state={state} /> : <Absence />}
      <div className="reasons">
        <Splitter edge="top" variable="--reasons" />
        <section className="why" aria-label="Why">
          <h2>Its last steps</h2>
          {!answer?.error && <Why answer={answer} />}
        </section>
        <Facts />
      </div>
    </>
  );
}
