// Where the time of a tick goes, by part and by kind.
import { ask } from "../api/client";
import type { KindProfile, PartTimes } from "../api/types";
import { secondsText, session } from "../session/state";
import { momentOf, useAnswer } from "../session/useAnswer";
import { useStore } from "../store";
import { coloursOf } from "../ui/canvas";

const partNames: Record<keyof PartTimes, [name: string, help: string]> = {
  sense: ["Sense", "Level of detail, hearing, sight and projectiles"],
  think: ["Think", "Brains"],
  arbitrate: ["Arbitrate", "Damage, signals, attack tokens and spawns"],
  plan: ["Plan", "Pathfinding"],
  move: ["Move", "Steering, avoidance and contact"],
  report: ["Report", "Gathering the events"],
};
const parts = Object.keys(partNames) as (keyof PartTimes)[];
const partsOfKinds = ["sense", "think", "move"] as const;

const sumOf = (times: PartTimes): number => parts.reduce((sum, part) => sum + times[part], 0);
const numberText = (value: number): string => (value < 10 ? value.toFixed(1) : Math.round(value).toLocaleString("en"));
const measure = () => ask("profile");

function ByPart({ times }: { times: PartTimes }) {
  return (
    <table aria-label="By part">
      <tbody>
        {parts.map((part) => (
          <tr key={part} title={partNames[part][1]}>
            <th scope="row">{partNames[part][0]}</th>
            <td className="share">
              <div style={{ width: `${(100 * times[part]) / (sumOf(times) || 1)}%` }} />
            </td>
            <td>{numberText(times[part])} µs</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ByKind({ rows }: { rows: KindProfile[] }) {
  const kinds = useStore(session, (state) => state.level?.kinds) ?? [];
  const colours = coloursOf(kinds);
  return (
    <table aria-label="By kind">
      <thead>
        <tr>
          {["Kind", "Actors", "Sight", "Think", "Move", "µs"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows
          .toSorted((a, b) => sumOf(b.times) - sumOf(a.times))
          .map(({ kind, actors, times }) => (
            <tr key={kind}>
              <th scope="row" style={{ color: colours[kind] }}>
                {kinds[kind]?.name}
              </th>
              <td>{actors.toLocaleString("en")}</td>
              {partsOfKinds.map((part) => (
                <td key={part}>{numberText(times[part])}</td>
              ))}
              <td>
                <b>{numberText(sumOf(times))}</b>
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function Profile() {
  const moment = useStore(session, (state) => momentOf(state, 3));
  const rate = useStore(session, (state) => state.level?.tick_rate ?? 60);
  const { reply: profile, error } = useAnswer(measure, moment);
  if (!profile) return <p className="profile dim">{error ?? "Measuring…"}</p>;
  const whole = sumOf(profile.parts);
  return (
    <div className="profile scroll">
      <p>
        A tick takes <b>{numberText(whole)} µs</b>, or {numberText((whole * rate) / 1e4)}% of one core. The slowest took{" "}
        {numberText(profile.slowest)} µs.
      </p>
      <ByPart times={profile.parts} />
      <ByKind rows={profile.kinds} />
      <p className="dim">
        Measured on a copy of the world, over {profile.ticks} ticks from {secondsText(profile.tick)} s. Kinds are timed
        apart, which costs more than together.
      </p>
    </div>
  );
}
