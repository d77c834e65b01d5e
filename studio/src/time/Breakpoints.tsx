// The list of breakpoints, and the one that the world has paused on.
import { useCallback, useId, useState, type FormEvent } from "react";
import { ask } from "../api/client";
import { language } from "../api/language";
import type { BreakpointHit } from "../api/types";
import { breakOnEvent, removeBreakpoint } from "../session/breakpoints";
import { blurIfClicked } from "../session/keys";
import { select } from "../session/loop";
import { messageOf, session } from "../session/state";
import { useAnswer } from "../session/useAnswer";
import { useStore } from "../store";
import { Icon, IconButton } from "../ui/Icon";

function NewBreakpoint() {
  const actor = useStore(session, (state) => state.world?.selected?.name);
  const version = useStore(session, (state) => String(state.world?.level_version ?? ""));
  const [type, setType] = useState("seen");
  const [name, setName] = useState("");
  const [isForOne, setForOne] = useState(false);
  const [refusal, setRefusal] = useState("");
  const list = useId();
  const { reply: names } = useAnswer(
    useCallback(() => ask("event_names", { type }), [type]),
    version,
  );
  const add = (event: FormEvent) => {
    event.preventDefault();
    breakOnEvent({ type, name, actor: isForOne ? actor : undefined }).catch((error: unknown) =>
      setRefusal(messageOf(error)),
    );
  };
  return (
    <form onSubmit={add} onChange={() => setRefusal("")}>
      <div className="row">
        <select aria-label="Event" value={type} onChange={({ target }) => setType(target.value)}>
          {language.events.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
        <input
          aria-label="Name"
          placeholder="any name"
          list={list}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <datalist id={list}>
          {names?.map((one) => (
            <option key={one} value={one} />
          ))}
        </datalist>
        <button>Add</button>
      </div>
      {refusal && (
        <p className="problem" role="alert">
          Not added: {refusal}
        </p>
      )}
      {actor && (
        <label className="tick">
          <input type="checkbox" checked={isForOne} onChange={() => setForOne(!isForOne)} /> Only for {actor}
        </label>
      )}
    </form>
  );
}

export function Breakpoints() {
  const breakpoints = useStore(session, (state) => state.breakpoints);
  return (
    <div className="breakpoints">
      <h2>Pause on</h2>
      <ul aria-label="Breakpoints">
        {breakpoints.map(({ id, label, problem }) => (
          <li className={problem ? "row idle" : "row"} key={id}>
            <Icon name="stop" />
            <span className="spring">
              {label} {problem && <small className="problem">Never hit: {problem}</small>}
            </span>
            <IconButton name="close" label={`Remove ${label}`} onClick={() => removeBreakpoint(id)} />
          </li>
        ))}
      </ul>
      <NewBreakpoint />
      <p className="dim">For a node or a state, click it in the graph, and then Break here.</p>
    </div>
  );
}

/** Several actors may hit a breakpoint in one tick. */
export function PausedOn({ hit: { label, actors } }: { hit: BreakpointHit }) {
  const selected = useStore(session, (state) => state.selected);
  return (
    <>
      <span className="pill alert clip" role="status">
        Paused on {label}
        {actors.length === 1 && `: ${actors[0]?.name ?? ""}`}
      </span>
      {actors.length > 1 && (
        <select
          aria-label="Who has hit it"
          value={actors.some(({ id }) => id === selected) ? selected : 0}
          onChange={({ target }) => {
            select(Number(target.value));
            blurIfClicked(target);
          }}
        >
          <option hidden value={0}>
            {actors.length} actors
          </option>
          {actors.map(({ id, name }, index) => (
            <option key={id} value={id}>
              {name} ({index + 1} of {actors.length})
            </option>
          ))}
        </select>
      )}
    </>
  );
}
