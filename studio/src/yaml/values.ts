// Plain values, as YAML gives them, and paths into them.

export type Path = (string | number)[];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** Where a scene takes a list, it also takes just one. */
export const listOf = (value: unknown): unknown[] => (isList(value) ? value : value == null ? [] : [value]);

export const namesIn = (value: unknown): string[] => (isRecord(value) ? Object.keys(value) : []);

export const isPoint = (value: unknown): value is number[] =>
  isList(value) && value.length >= 2 && value.every((one) => typeof one === "number");

export const startsWith = (path: Path, start: Path): boolean => start.every((step, index) => path[index] === step);

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value: unknown, step) => {
    if (isList(value)) return typeof step === "number" ? value[step] : undefined;
    return isRecord(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, root);
}

/** For people to read: without quotes. */
export function textOf(value: unknown): string {
  if (isList(value)) return `[${value.map(textOf).join(", ")}]`;
  if (isRecord(value))
    return `{${Object.entries(value)
      .map(([key, one]) => `${key}: ${textOf(one)}`)
      .join(", ")}}`;
  return typeof value === "string" ? value : value == null ? "" : JSON.stringify(value);
}
