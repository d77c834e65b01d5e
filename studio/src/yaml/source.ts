// Finds where in a YAML text a value is written.
import { isCollection, isMap, isNode, isScalar, isSeq, parseDocument, type Node } from "yaml";
import type { Path } from "./values";

export interface Span {
  from: number;
  to: number;
}

/** From its key or dash to the end of its value. */
export interface Entry extends Span {
  step: string | number;
  key?: Span;
  value: Span;
  node: unknown;
}

export interface Place extends Entry {
  /** Whether it lies inside braces or brackets. */
  inFlow: boolean;
}

export const isBlock = (node: unknown): boolean => isCollection(node) && !node.flow;
export const lineStart = (text: string, at: number): number => (at > 0 ? text.lastIndexOf("\n", at - 1) + 1 : 0);
export const lineEnd = (text: string, at: number): number => (text + "\n").indexOf("\n", at);
export const columnOf = (text: string, at: number): number => at - lineStart(text, at);

/** The parser counts the comments after a block as part of it, and these spans do not. */
function spanOf(text: string, node: Node): Span {
  const [from = 0, to = 0] = node.range ?? [];
  if (isBlock(node)) return { from, to: entriesIn(text, node).at(-1)?.to ?? to };
  return { from, to: from + text.slice(from, to).trimEnd().length };
}

export function entriesIn(text: string, node: unknown): Entry[] {
  if (isMap(node)) {
    return node.items.flatMap((pair) => {
      if (!isScalar(pair.key)) return [];
      const key = spanOf(text, pair.key);
      const written = isNode(pair.value) ? spanOf(text, pair.value) : key;
      const afterColon = key.to + (/^ *:/.exec(text.slice(key.to, key.to + 40))?.[0].length ?? 0);
      const value = written !== key && written.to > written.from ? written : { from: afterColon, to: afterColon };
      return { step: String(pair.key.value), from: key.from, to: value.to, key, value, node: pair.value };
    });
  }
  if (!isSeq(node)) return [];
  const tokens = node.srcToken?.type === "block-seq" ? node.srcToken.items.flatMap((item) => item.start) : [];
  const dashes = tokens.filter((token) => token.type === "seq-item-ind");
  return node.items.filter(isNode).map((item, step) => {
    const value = spanOf(text, item);
    return { step, from: dashes[step]?.offset ?? value.from, to: value.to, value, node: item };
  });
}

let last: { text: string; root: Node | null; data: unknown; isSound: boolean } | undefined;

export function parsed(text: string): NonNullable<typeof last> {
  if (last?.text === text) return last;
  const document = parseDocument(text, { keepSourceTokens: true, merge: true, logLevel: "error" });
  last = { text, root: document.contents, data: undefined, isSound: false };
  try {
    if (document.errors.length === 0) Object.assign(last, { data: document.toJS() as unknown, isSound: true });
    JSON.stringify(last.data);
  } catch {
    // An alias has no anchor, or holds itself.
    last.isSound = false;
  }
  return last;
}

export function locate(text: string, path: Path): Place | undefined {
  const { root } = parsed(text);
  if (!root) return undefined;
  const whole = spanOf(text, root);
  let place: Place = { ...whole, step: "", value: whole, node: root, inFlow: false };
  for (const step of path) {
    const entry = entriesIn(text, place.node).find((one) => one.step === step);
    if (!entry) return undefined;
    place = { ...entry, inFlow: !isBlock(place.node) };
  }
  return place;
}
