// What lies over the map: the player's variables, the game's events, and how to play.
import type { ActorDetails, PlayerLoss, StudioStatus, WorldFrame } from "../api/types";
import { editing } from "../edit/state";
import { controlTime, restart, select } from "../session/loop";
import { secondsText, session } from "../session/state";
import { useStore } from "../store";
import { EventLine } from "../time/EventLog";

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
      {recent.slice(-6).map((event, index) => (
        <EventLine key={index} event={event} />
      ))}
    </div>
  );
}

/** Seconds. */
const secondChance = 5;

function PlayerLost({ world, loss }: { world: WorldFrame; loss: PlayerLoss }) {
  const rate = useStore(session, (state) => state.level?.tick_rate ?? 60);
  const heir = world.player?.dead === false ? world.player.name : "";
  return (
    <div className="player-lost" role="status" aria-label="The player is gone">
      <p>
        <b>
          {loss.text} at {secondsText(loss.tick)} s.
        </b>{" "}
        {world.can_drive && (heir ? `The keys now take over ${heir}.` : "Go back and take over, or start again.")}
      </p>
      <button onClick={() => controlTime({ playing: false, seek: Math.max(loss.tick - secondChance * rate, 0) })}>
        Back to {secondChance} s before
      </button>
      {world.can_drive && <button onClick={restart}>Start from the beginning</button>}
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
      {world.player?.dead === false && world.can_drive && <Controls />}
      {world.player_loss && <PlayerLost world={world} loss={world.player_loss} />}
    </>
  );
}
