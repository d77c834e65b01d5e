// The chosen actor: its brain, its reasons, and what it senses and holds.
import { memo, useMemo, useState } from "react";
import type { Breakpoint, NamedActor, WorldFrame } from "../api/types";
import { editKind } from "../edit/choosing";
import { BrainGraph } from "../graph/BrainGraph";
import { titleOf } from "../graph/layout";
import { usePlanned, useRunning } from "../graph/running";
import { allItems, type Item } from "../graph/model";
import type { GraphState } from "../graph/parts";
import { breakOnNode, removeBreakpoint } from "../session/breakpoints";
import { blurIfClicked } from "../session/keys";
import { select } from "../session/loop";
import { session } from "../session/state";
import { useStore } from "../store";
import { coloursOf } from "../ui/canvas";
import { Icon } from "../ui/Icon";
import { Splitter } from "../ui/Splitter";
import { Facts } from "./Facts";
import { LastSteps } from "./LastSteps";
import { useExplanation, Why } from "./Why";

/** In a crowd, only the player and the chosen actor. */
function actorsToList({ actors, labels, player, selected }: WorldFrame): NamedActor[] {
  if (labels.length > 0) return labels.map(({ name }, index) => ({ id: actors.id[index] ?? 0, name }));
  const isOther = selected && !selected.is_director && selected.id !== player?.id;
  return [...(player ? [player] : []), ...(isOther ? [selected] : [])];
}

/** Of the chosen actor while it is not there: the one last shown, as a save may have renamed it since it appeared. */
function useAbsentName(): string | undefined {
  const actor = useStore(session, ({ world }) => world?.selected);
  const selected = useStore(session, (state) => state.selected);
  const [shown, setShown] = useState<NamedActor>();
  if (actor && (actor.id !== shown?.id || actor.name !== shown.name)) setShown({ id: actor.id, name: actor.name });
  const logged = useStore(
    session,
    ({ events }) =>
      events.of_actor.find(
        (event) => event.actor === selected && (event.type === "spawned" || event.type === "despawned"),
      )?.who,
  );
  return logged && shown?.id === selected ? shown.name : logged;
}

function Heading() {
  const world = useStore(session, (state) => state.world);
  const kinds = useStore(session, (state) => state.level?.kinds) ?? [];
  const canEdit = useStore(session, ({ status }) => status !== null && status.files.length > 0 && !status.open_result);
  const actor = world?.selected;
  const absent = useAbsentName();
  const kind = actor && kinds[actor.kind];
  return (
    <header className="bar">
      <span className="dot" style={{ background: actor ? coloursOf(kinds)[actor.kind] : undefined }} />
      <select
        aria-label="Actor"
        value={actor?.id ?? 0}
        onChange={(event) => {
          select(Number(event.target.value));
          blurIfClicked(event.target);
        }}
      >
        <option hidden value={0}>
          {absent ?? "Choose an actor"}
        </option>
        {world &&
          actorsToList(world).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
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
        <span className="dim clip">
          {kind.name} · {actor.is_director ? "no body" : kind.team}
        </span>
      )}
      {actor && (actor.dead || actor.state || actor.action) && (
        <span className="pill live clip" aria-label="Doing">
          {actor.dead ? "dead" : [...new Set([actor.state, actor.action])].filter(Boolean).join(" › ")}
        </span>
      )}
      <span className="spring" />
      {kind && canEdit && (
        <button aria-label={`Edit ${kind.name}`} title={`Edit ${kind.name}`} onClick={() => editKind(kind.name)}>
          <Icon name="pencil" /> <span className="roomy">Edit {kind.name}</span>
        </button>
      )}
    </header>
  );
}

const breakpointsAt = (item: Item, brain: number, all: Breakpoint[]): Breakpoint[] =>
  all.filter(({ node }) => node?.brain === brain && item.parts.includes(node.part));

/** `use` alone says too little. */
const nameOf = (item: Item): string =>
  item.word === "use" && !item.name ? `use ${item.detail.split(",")[0] ?? ""}` : titleOf(item);

const BrainPanel = memo(function BrainPanel({ brainNumber }: { brainNumber: number }) {
  const { brain, running } = useRunning();
  const planned = usePlanned(brain);
  const breakpoints = useStore(session, (state) => state.breakpoints);
  const [chosen, setChosen] = useState("");
  const [other, setOther] = useState(0);
  const state = useMemo((): GraphState => {
    const stops = allItems(brain).filter((item) => breakpointsAt(item, brainNumber, breakpoints).length > 0);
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
  const asked = item && `${state.lit.has(item.id) ? "Why" : "Why not"} ${nameOf(item)}?`;
  const answer = useExplanation(item?.parts[0], other || undefined);
  const toggleBreakpoint = (at: Item) => {
    const set = breakpointsAt(at, brainNumber, breakpoints);
    if (set.length === 0) breakOnNode({ brain: brainNumber, part: at.parts[0] ?? 0 });
    for (const { id } of set) removeBreakpoint(id);
  };
  return (
    <>
      {brain ? <BrainGraph root={brain} state={state} /> : <p className="empty">This actor has no brain.</p>}
      <div className="reasons">
        <Splitter edge="top" variable="--reasons" />
        <section className="why" aria-label="Why">
          <h2>
            <span className="clip">{other ? "Line of sight" : (asked ?? "Why?")}</span>
            <span className="spring" />
            {!item && !other && <span className="aside">Click a node to ask why, or why not</span>}
            {item && (
              <button className="small" aria-pressed={state.stops?.has(item.id)} onClick={() => toggleBreakpoint(item)}>
                <Icon name="stop" /> Break here
              </button>
            )}
            {(item ?? other > 0) && (
              <button className="small" onClick={() => state.choose(null)}>
                Back
              </button>
            )}
          </h2>
          <Why answer={answer} />
        </section>
        <Facts askSight={setOther} />
      </div>
    </>
  );
});

export function Inspector() {
  const brain = useStore(session, ({ world }) => (world?.selected?.dead === false ? world.selected.brain : undefined));
  const hasChosen = useStore(session, ({ selected, world }) => selected !== 0 && world !== null);
  return (
    <aside className="inspector">
      <Splitter edge="left" variable="--inspector" />
      <Heading />
      {brain !== undefined ? (
        <BrainPanel key={brain} brainNumber={brain} />
      ) : hasChosen ? (
        <LastSteps />
      ) : (
        <>
          <p className="empty">Click an actor on the map to see its brain at work.</p>
          <Facts />
        </>
      )}
    </aside>
  );
}
