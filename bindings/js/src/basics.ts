declare const sort: unique symbol;

/** A number that names something. Compare two with `===`, and use them as the keys of a `Map`. */
export type Id<Sort extends string> = number & { readonly [sort]: Sort };
/** Names one actor for its whole life. It is never 0. */
export type ActorId = Id<"actor">;
/** Names one squad until it is removed, and no later one. */
export type SquadId = Id<"squad">;
export type ActorIds = Float64Array<ArrayBuffer> & Readonly<Record<number, ActorId>>;
/** Names one run of one of the game's own actions, or one projectile. It serves as the key of a `Map`. */
export type Ticket = bigint & { readonly [sort]: "ticket" };

/** A point or a velocity: `z` is 0 on a 2D level, and `y` is up on a 3D one. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** Any object with these will do, such as a vector of your engine. `z` is 0 if it is left out. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** Points, or three numbers for each. */
export type Points = readonly Point[] | Float32Array;
export type Bytes = Uint8Array | ArrayBuffer;

/** A variable's value, or an argument of an action. An actor is wrapped, as its id alone would be a number. */
export type Value = number | boolean | string | Vec3 | Vec3[] | { actor: ActorId | null };
/** What a variable can be set to. An actor is wrapped, as its id alone would be a number. */
export type ValueInput = number | boolean | string | Point | Points | { readonly actor: ActorId | null };

/** An id is its generation times this, plus its index. The largest is still an exact number. */
export const indices = 2 ** 21;

/** A small number, which is used again once the actor is gone: good for indexing the game's own arrays. */
export function actorIndex(actor: ActorId): number {
  return actor % indices;
}

export function ticketOf(actor: number, serial: number): Ticket {
  return ((BigInt(actor) << 32n) | BigInt(serial)) as Ticket;
}
