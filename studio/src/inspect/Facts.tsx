import { Fragment } from "react";
import type { VariableText } from "../api/types";
import { session } from "../session/state";
import { useStore } from "../store";

function Variables({ title, all }: { title: string; all: VariableText[] }) {
  return (
    <>
      <h2>{title}</h2>
      <dl aria-label={title}>
        {all.map(({ name, value }, index) => (
          <Fragment key={index}>
            <dt title={name}>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

export function Globals() {
  const globals = useStore(session, (state) => state.world?.globals);
  return globals?.length ? <Variables title="Globals" all={globals} /> : null;
}

/** What the chosen actor senses, and its variables. `askSight` asks whether it sees another actor, and if not, why. */
export function Facts({ askSight }: { askSight: (other: number) => void }) {
  const actor = useStore(session, (state) => state.world?.selected);
  const player = useStore(session, (state) => state.world?.player);
  if (!actor) return null;
  const missesPlayer = player && player.id !== actor.id && !actor.contacts.some((one) => one.actor === player.id);
  const health =
    actor.health === undefined ? [] : [{ name: "health", value: `${actor.health} of ${actor.max_health ?? 0}` }];
  return (
    <section className="facts">
      <h2>Senses</h2>
      {actor.contacts.map(({ actor: other, name, how, distance, is_target, awareness }) => (
        <button key={other} className="contact" title="Explain this line of sight" onClick={() => askSight(other)}>
          <i className={how}>{how}</i> <b>{name}</b>{" "}
          <span>
            {distance} m{is_target && ", target"}
            {awareness !== undefined && `, ${Math.round(100 * awareness)}% aware`}
          </span>
        </button>
      ))}
      {missesPlayer && (
        <button className="contact" title="Explain this line of sight" onClick={() => askSight(player.id)}>
          <i>does not see</i> <b>{player.name}</b> <span>why?</span>
        </button>
      )}
      {actor.hears && <p className="dim">Hears a noise</p>}
      <p className="dim">{actor.watched ? "Is being watched" : "Nobody watches it"}</p>
      <Variables title="Variables" all={[...health, { name: "speed", value: `${actor.speed} m/s` }, ...actor.vars]} />
      <Globals />
    </section>
  );
}
