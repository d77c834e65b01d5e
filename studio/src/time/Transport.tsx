// The buttons that move time.
import { useState } from "react";
import { language } from "../api/language";
import { controlTime, restart } from "../session/loop";
import { secondsText, session, toggleBreakpoint } from "../session/state";
import { useStore } from "../store";
import { Icon, IconButton } from "../ui/Icon";
import { Popover } from "../ui/Popover";
import { Timeline } from "./Timeline";

const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 16];

function Breakpoints() {
  const breakpoints = useStore(session, (state) => state.breakpoints);
  const actor = useStore(session, (state) => state.world?.selected);
  const [event, setEvent] = useState("seen");
  const [name, setName] = useState("");
  const [isForOne, setForOne] = useState(false);
  const add = () => {
    const only = isForOne ? actor : null;
    const label = [event, name.trim(), only && `of ${only.name}`].filter(Boolean).join(" ");
    toggleBreakpoint({ label, on: { event, name: name.trim() }, actor: only?.id ?? 0 });
  };
  return (
    <div className="breakpoints">
      <h2>Pause on</h2>
      {breakpoints.map((breakpoint, index) => (
        <div className="row" key={index}>
          <Icon name="stop" /> {breakpoint.label} <span className="spring" />
          <IconButton name="close" label={`Remove ${breakpoint.label}`} onClick={() => toggleBreakpoint(breakpoint)} />
        </div>
      ))}
      <div className="row">
        <select aria-label="Event" value={event} onChange={({ target }) => setEvent(target.value)}>
          {language.events.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
        <input aria-label="Name" placeholder="any name" value={name} onChange={({ target }) => setName(target.value)} />
        <button onClick={add}>Add</button>
      </div>
      {actor && (
        <label className="tick">
          <input type="checkbox" checked={isForOne} onChange={() => setForOne(!isForOne)} /> Only for {actor.name}
        </label>
      )}
      <p className="dim">For a node or a state, click it in the graph, and then Break here.</p>
    </div>
  );
}

export function Transport() {
  const world = useStore(session, (state) => state.world);
  const breakpoints = useStore(session, (state) => state.breakpoints);
  const isLive = useStore(session, ({ status }) => status?.source === "game" && !status.open_result);
  const { tick = 0, last = 0, playing = false, speed = 1, hit } = world ?? {};
  const hitLabel = hit && breakpoints[hit.breakpoint]?.label;
  return (
    <footer className="time">
      <fieldset className="transport" disabled={!world}>
        <IconButton name="restart" label="Start again" onClick={restart} />
        <IconButton
          name="back"
          label="One tick back (,)"
          onClick={() => controlTime({ playing: false, step_back: true })}
        />
        <button
          className="primary round"
          aria-label={playing ? "Pause" : "Run"}
          title="Space"
          onClick={() => controlTime({ playing: !playing })}
        >
          <Icon name={playing ? "pause" : "play"} />
        </button>
        <IconButton
          name="on"
          label="One tick on (.)"
          onClick={() => controlTime({ playing: false, step_forward: true })}
        />
        <select
          aria-label="Speed"
          value={speed}
          onChange={({ target }) => {
            controlTime({ speed: Number(target.value) });
            target.blur();
          }}
        >
          {speeds.map((one) => (
            <option key={one} value={one}>
              {one}×
            </option>
          ))}
        </select>
        <span className="clock" role="timer">
          <b>{secondsText(tick)} s</b> tick {tick}
        </span>
        {hitLabel && <span className="pill alert">Paused on {hitLabel}</span>}
        <span className="spring" />
        {tick < last && (!isLive || !playing || last - tick > 60) && (
          <button onClick={() => controlTime({ seek: last, playing: isLive || playing })}>
            {isLive ? "Catch up with the game" : `Skip to ${secondsText(last)} s`}
          </button>
        )}
        <Popover
          opens="up"
          label={
            <>
              <Icon name="stop" /> Breakpoints {breakpoints.length || ""}
            </>
          }
        >
          <Breakpoints />
        </Popover>
      </fieldset>
      <Timeline />
    </footer>
  );
}
