// How React Flow draws one item, and one wire.
import {
  EdgeLabelRenderer,
  Handle,
  Position,
  type Edge,
  type EdgeProps,
  type Node,
  type NodeProps,
} from "@xyflow/react";
import { createContext, useContext, useState, type DragEvent } from "react";
import { traitsOf } from "../api/language";
import { Icon, type IconName } from "../ui/Icon";
import { detailOf, hasLongDetail, isFrame, pathThrough, titleOf, type Wire } from "./layout";
import type { Arrow, Item } from "./model";

/** Where on an item something was dropped. */
export type Side = "before" | "on" | "after";

export interface GraphEdits {
  /** `payload` is the `id` of an item, or a word from the palette after a `+`. */
  drop: (payload: string, target: Item, side: Side) => void;
  connect: (from: Item, to: Item) => void;
}

/** Where a step comes in the plan that is under way. */
export interface PlannedStep {
  /** From 1. A step may come more than once. */
  numbers: number[];
  progress: "done" | "current" | "waiting";
}

export interface GraphState {
  lit: ReadonlySet<string>;
  planned?: ReadonlyMap<string, PlannedStep>;
  /** The items that have a breakpoint. */
  stops?: ReadonlySet<string>;
  /** What is wrong with an item, by its `id`. */
  faults?: ReadonlyMap<string, string>;
  /** The `id` of an item or an arrow. */
  chosen: string;
  choose: (what: Item | Arrow | null) => void;
  edits?: GraphEdits;
}

export const GraphContext = createContext<GraphState>({ lit: new Set(), chosen: "", choose: () => undefined });
export const payloadType = "application/x-skulk-node";

export type CardNode = Node<{ item: Item }, "card">;
export type WireEdge = Edge<{ wire: Wire }, "wire">;

export function iconOf(word: string): IconName {
  return word === "use" || word === "do" ? "use" : (traitsOf(word)?.icon ?? "act");
}

function sideOf(event: DragEvent, item: Item): Side {
  const { top, height } = event.currentTarget.getBoundingClientRect();
  const share = (event.clientY - top) / height;
  if (typeof item.path.at(-1) !== "number" || isFrame(item)) return "on";
  const edge = item.children.length > 0 ? 0.3 : 0.5;
  return share < edge ? "before" : share >= 1 - edge ? "after" : "on";
}

export function Card({ data: { item } }: NodeProps<CardNode>) {
  const { lit, planned, stops, faults, chosen, edits } = useContext(GraphContext);
  const step = planned?.get(item.id);
  const [side, setSide] = useState<Side | null>(null);
  const isDraggable = edits !== undefined && !isFrame(item) && typeof item.path.at(-1) === "number";
  const classes = {
    [item.type]: true,
    frame: isFrame(item),
    lit: lit.has(item.id),
    chosen: chosen === item.id,
    faulty: faults?.has(item.id),
    stop: stops?.has(item.id),
    nopan: isDraggable,
    [`drop-${side ?? ""}`]: side,
  };
  const detail = <span className="detail">{detailOf(item)}</span>;
  return (
    <div
      className={["card", ...Object.keys(classes).filter((name) => classes[name])].join(" ")}
      role="treeitem"
      aria-label={item.type === "state" ? `state ${item.word}` : titleOf(item)}
      aria-current={lit.has(item.id)}
      title={
        faults?.get(item.id) ??
        [`${titleOf(item)} ${detailOf(item)}`, item.modifiers, item.gives].filter(Boolean).join("\n").trim()
      }
      draggable={isDraggable}
      onDragStart={(event) => event.dataTransfer.setData(payloadType, item.id)}
      onDragOver={(event) => {
        if (!edits) return;
        event.preventDefault();
        setSide(sideOf(event, item));
      }}
      onDragLeave={() => setSide(null)}
      onDrop={(event) => {
        setSide(null);
        edits?.drop(event.dataTransfer.getData(payloadType), item, sideOf(event, item));
      }}
    >
      <header>
        {item.type === "node" && <Icon name={iconOf(item.word)} />}
        {item.type === "rule" && <Icon name="rule" />}
        {item.role && <small>{item.role}</small>}
        <b>{titleOf(item)}</b>
        {item.isStart && <small>start</small>}
        {!hasLongDetail(item) && detail}
        {item.folded && (
          <small className="folded" title="Double-click to unfold">
            +{item.folded}
          </small>
        )}
      </header>
      {hasLongDetail(item) && detail}
      {item.modifiers && <span className="modifiers">{item.modifiers}</span>}
      {item.gives && <span className="gives">{item.gives}</span>}
      {step && (
        <span className={`order ${step.progress}`} title="Its place in the plan">
          {step.numbers.join(",")}
        </span>
      )}
      <Handle type="target" position={Position.Top} isConnectableStart={false} isConnectable={item.type === "state"} />
      <Handle
        type="source"
        position={Position.Right}
        isConnectableEnd={false}
        className={edits && (item.type === "state" || item.type === "any") ? "outlet" : ""}
        title="Drag to another state"
      />
    </div>
  );
}

export function WireLine({ data }: EdgeProps<WireEdge>) {
  const { lit, chosen, choose } = useContext(GraphContext);
  if (!data) return null;
  const { arrow, points, labelAt, to, depth } = data.wire;
  const [tip, before] = [points.at(-1), points.at(-2)];
  if (!arrow || !labelAt || !tip || !before) {
    return <path className={lit.has(to.id) ? "wire lit" : "wire"} d={pathThrough(points, 6)} />;
  }
  const look = `${arrow.type} ${chosen === arrow.id ? "chosen" : ""}`;
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return (
    <g className={`arrow ${look}`}>
      <path className="wire" d={pathThrough(points, 40)} />
      <path className="tip" d="M0 0L-8 3.5v-7z" transform={`translate(${tip.x} ${tip.y}) rotate(${angle})`} />
      <EdgeLabelRenderer>
        <button
          className={`arrow-label nopan ${look}`}
          title={`${arrow.from.word} to ${arrow.to.word}: ${arrow.label}`}
          style={{
            transform: `translate(-50%, -50%) translate(${labelAt.x}px, ${labelAt.y}px)`,
            zIndex: 2 * depth + 1,
          }}
          onClick={(event) => {
            event.stopPropagation();
            choose(arrow);
          }}
        >
          {arrow.label}
        </button>
      </EdgeLabelRenderer>
    </g>
  );
}
