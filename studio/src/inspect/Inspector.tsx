// The chosen actor: its brain, its reasons, and what it senses and holds.
import { memo, useMemo, useState } from "react";
import { editKind } from "../edit/scene";
import { BrainGraph } from "../graph/BrainGraph";
import { titleOf } from "../graph/layout";
import { usePlanned, useRunning } from "../graph/running";
import { allItems, type Item } from "../graph/model";
import type { GraphState } from "../graph/parts";
import { bodiesOf } from "../session/bodies";
import { select } from "../session/loop";
import { isSameBreakpoint, session, toggleBreakpoint, type Breakpoint } from "../session/state";
import { useStore } from "../store";
import { coloursOf } from "../ui/canvas";
import { Icon } from "../ui/Icon";
import { Splitter } from "../ui/Splitter";
import { Facts, Globals } from "./Facts";
import { Why } from "./Why";

function Heading() {
  const world = useStore(session, (state) => state.world);
  const kinds = useStore(session, (state) => state.level?.kinds) ?? [];
  const canEdit = useStore(session, ({ status }) => status !== null && status.files.length > 0 && !status.open_result);
  const actor = world?.selected;
  const named = world ? bodiesOf(world).filter((body) => body.label ?? body.id === actor?.id) : [];
  const kind = actor && kinds[actor.kind];
  return (
    <header className="bar">
      <span className="dot" style={{ background: actor ? coloursOf(kinds)[actor.kind] : undefined }} />
      <select
        aria-label="Actor"
        value={actor?.id ?? 0}
        onChange={(event) => {
          select(Number(event.target.value));
          event.target.blur();
        }}
      >
        <option hidden value={0}>
          Choose an actor
        </option>
        {named.map(({ id, label }) => (
          <option key={id} value={id}>
            {label?.name ?? actor?.name}
          </option>
        ))}
        {world && world.directors.length > 0 && (
          <optgroup label="Directors">
            {world.directors.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        )}
      </select>
      {kind && (
        <span className="dim">
          {kind.name} · {actor.is_director ? "no body" : kind.team}
        </span>
      )}
      {actor && (actor.dead || actor.state || actor.action) && (
        <span className="pill live" aria-label="Doing">
          {actor.dead ? "dead" : [...new Set([actor.state, actor.action])].filter(Boolean).join(" › ")}
        </span>
      )}
      <span className="spring" />
      {kind && canEdit && (
        <button onClick={() => editKind(kind.name)}>
          <Icon name="pencil" /> Edit {kind.name}
        </button>
      )}
    </header>
  );
}

function breakpointOf(item: Item, brain: number): Breakpoint {
  return item.type === "state"
    ? { label: `state ${item.word}`, on: { event: "state", name: item.word }, actor: 0 }
    : { label: `node ${titleOf(item)}`, on: { brain, item: item.id }, actor: 0 };
}

const BrainPanel = memo(function BrainPanel({ brainNumber }: { brainNumber: number }) {
  const { brain, running } = useRunning();
  const planned = usePlanned(brain);
  const breakpoints = useStore(session, (state) => state.breakpoints);
  const [chosen, setChosen] = useState("");
  const [other, setOther] = useState(0);
  const state = useMemo((): GraphState => {
    const stops = allItems(brain).filter((item) =>
      breakpoints.some(({ on }) => isSameBreakpoint(on, breakpointOf(item, brainNumber).on)),
    );
    return {
      lit: new Set(running.map(({ id }) => id)),
      planned,
      stops: new Set(stops.map(({ id }) => id)),
      chosen,
      choose: (what) => {
        // An arrow asks about the state that it leads to, and a rule about its `then`.
        const item = what && "to" in what ? what.to : what?.type === "rule" ? what.children[0] : what;
        setChosen(item && item.parts.length > 0 ? item.id : "");
        setOther(0);
      },
    };
  }, [brain, brainNumber, running, planned, breakpoints, chosen]);
  const item = other ? undefined : allItems(brain).find(({ id }) => id === chosen);
  const asked = item && `${state.lit.has(item.id) ? "Why" : "Why not"} ${titleOf(item)}?`;
  return (
    <>
      {brain ? <BrainGraph root={brain} state={state} /> : <p className="empty">This actor has no brain.</p>}
      <div className="reasons">
        <Splitter edge="top" variable="--reasons" />
        <section className="why" aria-label="Why">
          <h2>
            {other ? "Line of sight" : (asked ?? "Why?")}
            <span className="spring" />
            {!item && !other && <span className="aside">Click a node to ask why, or why not</span>}
            {item && (
              <button
                className="small"
                aria-pressed={state.stops?.has(item.id)}
                onClick={() => toggleBreakpoint(breakpointOf(item, brainNumber))}
              >
                <Icon name="stop" /> Break here
              </button>
            )}
            {(item ?? other > 0) && (
              <button className="small" onClick={() => state.choose(null)}>
                Back
              </button>
            )}
          </h2>
          <Why part={item?.parts[0]} other={other || undefined} />
        </section>
        <Facts askSight={setOther} />
      </div>
    </>
  );
});

export function Inspector() {
  const brain = useStore(session, (state) => state.world?.selected?.brain);
  const hasChosen = useStore(session, (state) => state.selected !== 0);
  return (
    <aside className="inspector">
      <Splitter edge="left" variable="--inspector" />
      <Heading />
      {brain === undefined ? (
        <>
          <p className="empty">
            {hasChosen && "That actor is not there at this moment. "}
            Click an actor on the map to see its brain at work.
          </p>
          <section className="facts">
            <Globals />
          </section>
        </>
      ) : (
        <BrainPanel key={brain} brainNumber={brain} />
      )}
    </aside>
  );
}
