// The buttons that move time.
import type { WorldFrame } from "../api/types";
import { blurIfClicked } from "../session/keys";
import { controlTime, restart } from "../session/loop";
import { secondsText, session } from "../session/state";
import { useStore } from "../store";
import { Icon, IconButton } from "../ui/Icon";
import { Popover } from "../ui/Popover";
import { Branches } from "./Branches";
import { Breakpoints, PausedOn } from "./Breakpoints";
import { EventSearch } from "./EventLog";
import { Profile } from "./Profile";
import { Timeline } from "./Timeline";

const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 16];

/** What is special about the shown moment. */
function Notices({ world }: { world: WorldFrame }) {
  const isRecording = useStore(session, ({ status }) => status?.source === "recording");
  const isLive = useStore(session, ({ status }) => status?.source === "game" && !status.open_result);
  const { tick, first, last, logged, playing, hit } = world;
  return (
    <>
      {hit && <PausedOn hit={hit} />}
      {world.is_outdated && (
        <span className="pill accent" title="This moment is shown as it ran, on an earlier version of the scene.">
          Before the last save
        </span>
      )}
      {isRecording && logged < last && (
        <span className="pill">Events read: {Math.floor((100 * (logged - first)) / (last - first))}%</span>
      )}
      <Branches world={world} />
      <span className="spring" />
      {tick < last && (!isLive || !playing || last - tick > 60) && (
        <button onClick={() => controlTime({ seek: last, playing: isLive || playing })}>
          {isLive ? "Catch up with the game" : `Skip to ${secondsText(last)} s`}
        </button>
      )}
    </>
  );
}

export function Transport() {
  const world = useStore(session, (state) => state.world);
  const breakpoints = useStore(session, (state) => state.breakpoints);
  const { tick = 0, playing = false, speed = 1 } = world ?? {};
  return (
    <footer className="time">
      <fieldset className="transport" disabled={!world}>
        <IconButton name="restart" label="Start again" onClick={restart} />
        <IconButton name="back" label="One tick back (,)" onClick={() => controlTime({ playing: false, move: -1 })} />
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
            blurIfClicked(target);
          }}
        >
          {speeds.map((one) => (
            <option key={one} value={one}>
              {one}×
            </option>
          ))}
        </select>
        <span className="clock" role="timer">
          <b>{secondsText(tick)} s</b> <span>tick {tick}</span>
        </span>
        <div className="notices">{world && <Notices world={world} />}</div>
        <Popover opens="up" label="Events">
          <EventSearch />
        </Popover>
        <Popover opens="up" label="Profile">
          <Profile />
        </Popover>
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
