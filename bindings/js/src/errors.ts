import type { ErrorCode } from "./types.js";

/** What a call throws when it fails. The message says what is wrong and what to change. */
export class SkulkError extends Error {
  override name = "SkulkError";
  /** For a program to test. With `"callback"`, `cause` is what the game's own function threw. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause: unknown }) {
    super(message, options);
    this.code = code;
  }
}

export function reasonOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : typeof thrown === "string" ? thrown : shown(thrown);
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : value instanceof Promise ? "a promise" : "another object";
}

export function refuse(name: string, wanted: string, given: unknown): never {
  throw new SkulkError("invalid_argument", `\`${name}\` must be ${wanted}, not ${shown(given)}`);
}
