import type { ActorDetails, SquadInfo, VariableText } from "../api/types";
import { select } from "../session/loop";
import { session } from "../session/state";
import { useStore } from "../store";
import { Prose } from "../ui/Prose";

function List({ label, all }: { label: string; all: VariableText[] }) {
  return (
    <dl aria-label={label}>
      {all.map(({ name, value }, index) => (
        <div key={index}>
          <dt title={name}>{name}</dt>
          <dd>{value}</dd>
        </div>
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

function WorldFacts() {
  const world = useStore(session, (state) => state.world);
  const { globals = [], spawners = [], gates = [] } = world ?? {};
  return (
    <>
      {globals.length > 0 && <Variables title="Globals" all={globals} />}
      {spawners.length > 0 && <h2>Spawners</h2>}
      {spawners.map(({ name, state, detail }) => (
        <p key={name} className="stat">
          <span className="dim">{name}</span> {state}: {detail}
        </p>
      ))}
      {gates.length > 0 && <Variables title="Gates" all={gates.map(({ name, state }) => ({ name, value: state }))} />}
    </>
  );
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

function ActorFacts({ actor, askSight }: { actor: ActorDetails; askSight?: (other: number) => void }) {
  const health =
    actor.health === undefined ? [] : [{ name: "health", value: `${actor.health} of ${actor.max_health ?? 0}` }];
  const variables = [
    ...(actor.is_director ? [] : [...health, { name: "speed", value: `${actor.speed} m/s` }]),
    ...actor.vars,
  ];
  return (
    <>
      {actor.conditions.length > 0 && (
        <p className="conditions" aria-label="Conditions">
          {actor.conditions.map((condition, index) => (
            <span key={index} className="pill accent">
              {condition}
            </span>
          ))}
        </p>
      )}
      {!actor.is_director && askSight && <Senses actor={actor} askSight={askSight} />}
      {variables.length > 0 && <Variables title="Variables" all={variables} />}
      {actor.squad && <Squad squad={actor.squad} />}
      {actor.stats.length > 0 && <h2>Stats</h2>}
      {actor.stats.map(({ name, expression, value }) => (
        <p key={name} className="stat">
          <span className="dim">{name}</span> <code>{expression}</code> = {value}
        </p>
      ))}
    </>
  );
}

/** What the chosen actor senses, its values, and the world's. `askSight` asks whether it sees another, or why not. */
export function Facts({ askSight }: { askSight?: (other: number) => void }) {
  const actor = useStore(session, (state) => state.world?.selected);
  return (
    <section className="facts">
      {actor && <ActorFacts actor={actor} askSight={askSight} />}
      <WorldFacts />
    </section>
  );
}
