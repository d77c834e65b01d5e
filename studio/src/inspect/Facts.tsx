import { Fragment } from "react";
import type { ActorDetails, SquadInfo, VariableText } from "../api/types";
import { select } from "../session/loop";
import { session } from "../session/state";
import { useStore } from "../store";
import { Prose } from "../ui/Prose";

function List({ label, all }: { label: string; all: VariableText[] }) {
  return (
    <dl aria-label={label}>
      {all.map(({ name, value }, index) => (
        <Fragment key={index}>
          <dt title={name}>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Variables({ title, all }: { title: string; all: VariableText[] }) {
  return (
    <>
      <h2>{title}</h2>
      <List label={title} all={all} />
    </>
  );
}

export function Globals() {
  const globals = useStore(session, (state) => state.world?.globals);
  return globals?.length ? <Variables title="Globals" all={globals} /> : null;
}

function Squad({ squad: { name, size, members, vars } }: { squad: SquadInfo }) {
  return (
    <div role="group" aria-label="Squad">
      <h2>Squad {name}</h2>
      {members.map((member, index) => (
        <button key={member.id} className="contact" title="Choose this actor" onClick={() => select(member.id)}>
          <b>{member.name}</b> {index === 0 && <span>leader</span>}
        </button>
      ))}
      {size > members.length && <p className="dim">and {size - members.length} more</p>}
      <List label="Shared" all={vars.map((one) => ({ ...one, name: `squad.${one.name}` }))} />
    </div>
  );
}

function Senses({ actor, askSight }: { actor: ActorDetails; askSight: (other: number) => void }) {
  const player = useStore(session, (state) => state.world?.player);

  const missesPlayer = player && player.id !== actor.id && !actor.contacts.some((one) => one.actor === player.id);
  return (
    <>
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
      {actor.threat && (
        <p className="threat">
          Threatened: <Prose text={actor.threat} />
        </p>
      )}
      {actor.hears && <p className="dim">Hears a noise</p>}
      <p className="dim">{actor.watched ? "Is being watched" : "Nobody watches it"}</p>
    </>
  );
}

/** What the chosen actor senses, and its values. `askSight` asks whether it sees another actor, and if not, why. */
export function Facts({ askSight }: { askSight: (other: number) => void }) {
  const actor = useStore(session, (state) => state.world?.selected);
  if (!actor) return null;
  const health =
    actor.health === undefined ? [] : [{ name: "health", value: `${actor.health} of ${actor.max_health ?? 0}` }];
  const variables = [
    ...(actor.is_director ? [] : [...health, { name: "speed", value: `${actor.speed} m/s` }]),
    ...actor.vars,
  ];
  return (
    <section className="facts">
      {!actor.is_director && <Senses actor={actor} askSight={askSight} />}
      {variables.length > 0 && <Variables title="Variables" all={variables} />}
      {actor.squad && <Squad squad={actor.squad} />}
      {actor.stats.length > 0 && <h2>Stats</h2>}
      {actor.stats.map(({ name, expression, value }) => (
        <p key={name} className="stat">
          <span className="dim">{name}</span> <code>{expression}</code> = {value}
        </p>
      ))}
      <Globals />
    </section>
  );
}
