// Places a brain's items: trees as trees, and the states of a machine in ranks.
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from "@dagrejs/dagre";
import { fontOf } from "../ui/canvas";
import type { Arrow, Item } from "./model";

export interface Spot {
  x: number;
  y: number;
}

export interface Box extends Spot {
  item: Item;
  width: number;
  height: number;
  /** How many machines and states it lies in. */
  depth: number;
}

/** From a parent to a child, or from a state to another. */
export interface Wire {
  from: Item;
  to: Item;
  points: Spot[];
  depth: number;
  arrow?: Arrow;
  labelAt?: Spot;
}

/** `boxes[0]` is that of the item at its top. */
export interface Drawing {
  width: number;
  height: number;
  boxes: Box[];
  wires: Wire[];
}

interface Style {
  rankdir: "TB" | "LR";
  /** Whether a tree inside a state lists children under their parent, which is narrower than beside it. */
  lists: boolean;
  inState?: boolean;
}

// These agree with style/graph.css.
const line = { title: 26, more: 15 };
const [widest, widestLabel, padding, gap, reach, indent] = [250, 170, 8, 6, 24, 22];

const ruler = document.createElement("canvas").getContext("2d");

function widthOf(text: string, size: number, weight = 400): number {
  if (!ruler || !text) return 0;
  ruler.font = fontOf(size, weight);
  return Math.ceil(ruler.measureText(text).width) + 6;
}

export const titleOf = (item: Item): string => item.name || item.word || "?";
/** A named node shows its word with its arguments. */
export const detailOf = (item: Item): string => (item.name ? `${item.word} ${item.detail}`.trim() : item.detail);
export const hasLongDetail = (item: Item): boolean => widthOf(detailOf(item), 11) > 110 && item.type !== "rule";
export const isFrame = (item: Item): boolean =>
  item.type === "state" || (item.type === "node" && item.word === "machine");

function cardOf(item: Item): Box {
  const title = widthOf(titleOf(item), 12, 600) + widthOf(item.role, 10) + (item.folded ? 28 : 0);
  const detail = widthOf(detailOf(item), 11);
  const isLong = hasLongDetail(item);
  const more = [item.modifiers, item.gives].filter(Boolean);
  const width =
    Math.max(isLong ? Math.max(title, detail) : title + detail, ...more.map((text) => widthOf(text, 11))) + 32;
  const height = line.title + line.more * (Number(isLong) + more.length);
  return { item, x: 0, y: 0, width: Math.min(width, widest), height, depth: 0 };
}

function alone(box: Box): Drawing {
  return { width: box.width, height: box.height, boxes: [box], wires: [] };
}

/** Moves `part` into `whole`, which grows to hold it. */
function put(whole: Drawing, part: Drawing, x: number, y: number, deeper = 0): void {
  const moved = <T extends Spot>(spot: T): T => ({ ...spot, x: spot.x + x, y: spot.y + y });
  for (const box of part.boxes) whole.boxes.push({ ...moved(box), depth: box.depth + deeper });
  for (const { points, labelAt, depth, ...wire } of part.wires) {
    whole.wires.push({ ...wire, points: points.map(moved), labelAt: labelAt && moved(labelAt), depth: depth + deeper });
  }
  whole.width = Math.max(whole.width, x + part.width);
  whole.height = Math.max(whole.height, y + part.height);
}

/** Where a wire meets the top item of a drawing. */
const portOf = (drawing: Drawing): number => (drawing.boxes[0]?.y ?? 0) + line.title / 2;

/** Siblings that have children are made `least` wide, so that those line up. */
function drawTree(item: Item, style: Style, least: number): Drawing {
  const isListed = (style.inState === true && style.lists) || item.children.some(isFrame);
  const card = cardOf(item);
  if (!isListed && item.children.length > 0) card.width = Math.max(card.width, least);
  const whole = alone(card);
  const column = Math.max(0, ...item.children.map((child) => (child.children.length > 0 ? cardOf(child).width : 0)));
  const parts = item.children.map((child) => drawItem(child, style, column));
  const x = isListed ? indent : card.width + reach;
  let y = isListed ? card.height + gap : 0;
  const ports = parts.map((part) => {
    const port = y + portOf(part);
    put(whole, part, x, y);
    y += part.height + (isListed || part.boxes.length === 1 ? gap : 2 * gap);
    return port;
  });
  if (!isListed && ports.length > 0) card.y = ((ports[0] ?? 0) + (ports.at(-1) ?? 0)) / 2 - line.title / 2;
  whole.height = Math.max(whole.height, card.y + card.height);
  const start = isListed ? { x: indent / 2, y: card.height } : { x: card.width, y: card.y + line.title / 2 };
  const trunk = isListed ? start.x : x - reach / 2;
  item.children.forEach((to, index) => {
    const port = ports[index] ?? 0;
    const points = [start, { x: trunk, y: start.y }, { x: trunk, y: port }, { x, y: port }];
    whole.wires.push({ from: item, to, points, depth: 0 });
  });
  return whole;
}

function framed(item: Item, content: Drawing, margin: number): Drawing {
  const card = cardOf(item);
  const whole = alone(card);
  put(whole, content, margin, card.height + 2, 1);
  whole.width = card.width = Math.max(whole.width + margin, 110);
  whole.height = card.height = whole.height + margin;
  return whole;
}

function drawState(item: Item, style: Style): Drawing {
  const content: Drawing = { width: 0, height: 0, boxes: [], wires: [] };
  for (const child of item.children)
    put(content, drawItem(child, { ...style, inState: true }), 0, content.height && content.height + gap);
  return framed(item, content, padding);
}

function drawMachine(item: Item, style: Style): Drawing {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir: style.rankdir, nodesep: 22, edgesep: 14, ranksep: 34 });
  // The start state comes first, so that the arrows that lead back to it point upwards.
  const states = item.children.toSorted((a, b) => Number(b.isStart) - Number(a.isStart));
  const parts = states.map((state) => drawItem(state, style));
  parts.forEach(({ width, height }, index) => graph.setNode(`s${index}`, { width, height }));
  const nameOf = ({ id }: Item) => `s${states.findIndex((state) => state.id === id)}`;
  const edges = item.arrows.map(({ from, to, label }, index) => {
    const edge = { v: nameOf(from), w: nameOf(to), name: `a${index}` };
    graph.setEdge(edge, { width: Math.min(widthOf(label, 11) + 8, widestLabel), height: 18, labelpos: "c" });
    return edge;
  });
  if (parts.length > 0) layout(graph);

  const content: Drawing = { width: 0, height: 0, boxes: [], wires: [] };
  parts.forEach((part, index) => {
    const { x = 0, y = 0 } = graph.node(`s${index}`);
    put(content, part, x - part.width / 2, y - part.height / 2);
  });
  edges.forEach((edge, index) => {
    const arrow = item.arrows[index];
    const { points = [], x = 0, y = 0, width = 0 } = graph.edge(edge);
    if (arrow) content.wires.push({ from: arrow.from, to: arrow.to, points, depth: 0, arrow, labelAt: { x, y } });
    content.width = Math.max(content.width, x + width / 2);
    content.height = Math.max(content.height, y + 9);
  });
  return framed(item, content, 2 * padding);
}

function drawItem(item: Item, style: Style, least = 0): Drawing {
  if (item.type === "state") return drawState(item, style);
  return isFrame(item) ? drawMachine(item, style) : drawTree(item, style, least);
}

export const zoomFor = (drawing: Drawing, width: number, height: number): number =>
  Math.min((width - 24) / drawing.width, (height - 24) / drawing.height, 1.15);

/** In the usual style, unless another can be shown much larger in that room. */
export function drawBrain(root: Item, width: number, height: number): Drawing {
  const styles = [true, false].flatMap((lists) => (["TB", "LR"] as const).map((rankdir) => ({ rankdir, lists })));
  return styles
    .map((style) => drawItem(root, style))
    .reduce((best, next) => (zoomFor(next, width, height) > 1.15 * zoomFor(best, width, height) ? next : best));
}

/** An SVG path through the points, with its corners rounded. */
export function pathThrough(points: Spot[], radius: number): string {
  const towards = (from: Spot, to: Spot) => {
    const share = Math.min(0.5, radius / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
    return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  };
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${point.x} ${point.y}`;
    return `L${towards(point, before)}Q${point.x} ${point.y} ${towards(point, after)}`;
  });
  return steps.join("");
}
