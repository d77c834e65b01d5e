// How two texts differ, as one range.

export interface Change {
  from: number;
  to: number;
  insert: string;
}

export function changeBetween(before: string, after: string): Change {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** Both sides' changes to `base`; nothing if both changed the same line. */
export function merged(base: string, mine: string, theirs: string): string | undefined {
  if (mine === base || mine === theirs) return theirs;
  if (theirs === base) return mine;
  const [a, b] = [changeBetween(base, mine), changeBetween(base, theirs)];
  const [first, second] = a.from < b.from ? [a, b] : [b, a];
  const between = base.slice(first.to, second.from);
  if (!between.includes("\n")) return undefined;
  return base.slice(0, first.from) + first.insert + between + second.insert + base.slice(second.to);
}
