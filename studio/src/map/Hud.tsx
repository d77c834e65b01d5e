// What lies over the map: the player's variables, the game's events, and how to play.
import type { ActorDetails, StudioStatus } from "../api/types";
import { editing } from "../edit/state";
import { controlTime, select } from "../session/loop";
import { secondsText, session } from "../session/state";
import { useStore } from "../store";

function Player({ player }: { player: ActorDetails }) {
  const health = player.health === undefined ? [] : [{ name: "health", value: String(player.health) }];
  return (
    <div className="player" aria-label="The player">
      <button className="plain" onClick={() => select(player.id)}>
        {player.name}
      </button>
      {[...health, ...player.vars]
        .filter(({ name }) => name !== "demo")
        .map(({ name, value }) => (
          <span key={name}>
            {name} <b>{value}</b>
          </span>
        ))}
    </div>
  );
}

function RecentEvents() {
  const recent = useStore(session, (state) => state.events.recent);
  return (
    <div className="recent-events" role="log" aria-label="Events">
      {recent.slice(-6).map(({ tick, type, actor, who, name, detail }, index) => (
        <button
          key={index}
          title="Go to this moment"
          onPointerDown={() => {
            controlTime({ playing: false, seek: tick });
            if (actor) select(actor);
          }}
        >
          <time>{secondsText(tick)}</time> {who} <i className={type}>{type}</i> <b>{name}</b> {detail}
        </button>
      ))}
    </div>
  );
}

function Controls() {
  const driving = useStore(session, (state) => state.driving);
  return (
    <div className="controls">
      <span>
        <kbd>W A S D</kbd> {driving ? "move" : "take over"}
      </span>
      {driving && (
        <span>
          <kbd>Mouse</kbd> aim
        </span>
      )}
      <span>
        <kbd>E</kbd> action
      </span>
      {driving && (
        <span>
          <kbd>Esc</kbd> let go
        </span>
      )}
    </div>
  );
}

function absenceOf(status: StudioStatus | null): string {
  if (status?.source === "game") return `Waiting for a game that has called inspect("${status.folder}").`;
  return status ? "The world starts once the scene has a level and no mistakes." : "";
}

export function Hud() {
  const world = useStore(session, (state) => state.world);
  const status = useStore(session, (state) => state.status);
  const isEditing = useStore(session, (state) => state.view === "edit");
  const picking = useStore(editing, (state) => state.picking);
  if (!world) return <p className="absent">{absenceOf(status)}</p>;
  if (isEditing) {
    return (
      picking && (
        <div className="prompt">
          {picking.prompt}
          <button onClick={() => editing.set({ picking: null })}>Done</button>
        </div>
      )
    );
  }
  return (
    <>
      {world.player && <Player player={world.player} />}
      <RecentEvents />
      {world.player && world.can_drive && <Controls />}
    </>
  );
}
