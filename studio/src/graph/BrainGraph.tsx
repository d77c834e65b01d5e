// A brain as a graph, with its running part highlighted.
import { ReactFlow, ReactFlowProvider, useConnection, useReactFlow } from "@xyflow/react";
import { useEffect, useMemo, useRef, useState } from "react";
import { IconButton } from "../ui/Icon";
import { drawBrain, zoomFor, type Box, type Drawing, type Spot } from "./layout";
import { withFolds, type Item } from "./model";
import { Card, GraphContext, WireLine, type CardNode, type GraphState, type WireEdge } from "./parts";

const nodeTypes = { card: Card };
const edgeTypes = { wire: WireLine };

function nodesOf({ boxes }: Drawing): CardNode[] {
  return boxes.map(({ item, x, y, width, height, depth }) => {
    return { id: item.id, type: "card", position: { x, y }, width, height, zIndex: 2 * depth + 1, data: { item } };
  });
}

function edgesOf({ wires }: Drawing): WireEdge[] {
  return wires.map((wire) => {
    const ends = { source: wire.from.id, target: wire.to.id };
    return { id: wire.arrow?.id ?? wire.to.id, type: "wire", ...ends, zIndex: 2 * wire.depth, data: { wire } };
  });
}

function useSize() {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 600, height: 450 });
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return { box, ...size };
}

/** The zoom under which a card is hard to read. */
const readableZoom = 0.75;

/** The middle of the innermost items that run. */
function runningSpot({ boxes }: Drawing, lit: GraphState["lit"]): Spot | undefined {
  const tips = boxes.filter(({ item }) => lit.has(item.id) && !item.children.some(({ id }) => lit.has(id)));
  const mean = (of: (box: Box) => number) => tips.reduce((sum, box) => sum + of(box), 0) / tips.length;
  return tips.length > 0
    ? { x: mean((box) => box.x + box.width / 2), y: mean((box) => box.y + box.height / 2) }
    : undefined;
}

/** It shows the whole brain at any size, or follows its running part, until the designer pans or zooms. */
function Flow({ root, state }: { root: Item; state: GraphState }) {
  const flow = useReactFlow();
  const { box, width, height } = useSize();
  const [shows, setShows] = useState<"all" | "running" | "chosen">("all");
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set());
  const drawing = useMemo(() => drawBrain(withFolds(root, toggled), width, height), [root, toggled, width, height]);
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    const zoom = Math.max(zoomFor(drawing, width, height), 0.3);
    const [x, y] = [(width - drawing.width * zoom) / 2, (height - drawing.height * zoom) / 2];
    if (shows === "all" && isReady) void flow.setViewport({ x: Math.max(x, 12), y: Math.max(y, 12), zoom });
  }, [flow, drawing, width, height, shows, isReady]);
  const { x: spotX, y: spotY } = runningSpot(drawing, state.lit) ?? {};
  useEffect(() => {
    if (shows !== "running" || spotX === undefined || spotY === undefined) return;
    void flow.setViewport({ x: width / 2 - spotX, y: height / 2 - spotY, zoom: 1 }, { duration: 200 });
  }, [flow, shows, spotX, spotY, width, height]);
  const toggle = (id: string) =>
    setToggled(new Set(toggled.has(id) ? [...toggled].filter((one) => one !== id) : [...toggled, id]));
  const nodes = useMemo(() => nodesOf(drawing), [drawing]);
  const edges = useMemo(() => edgesOf(drawing), [drawing]);

  const isConnecting = useConnection((connection) => connection.inProgress);
  const itemOf = (id: string) => drawing.boxes.find(({ item }) => item.id === id)?.item;
  return (
    <div className={isConnecting ? "graph connecting" : "graph"} role="tree" aria-label="Brain" ref={box}>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={nodeTypes}
        edgeTypes={edgeTypes}
        zIndexMode="manual"
        minZoom={0.1}
        nodesDraggable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        zoomOnDoubleClick={false}
        connectOnClick={false}
        autoPanOnConnect={false}
        deleteKeyCode={null}
        panActivationKeyCode={null}
        proOptions={{ hideAttribution: true }}
        onInit={() => setReady(true)}
        onMove={(event) => {
          if (event) setShows("chosen");
        }}
        onNodeClick={(_, node) => state.choose(node.data.item)}
        onNodeDoubleClick={(_, node) => toggle(node.id)}
        onPaneClick={() => state.choose(null)}
        onConnect={({ source, target }) => {
          const [from, to] = [itemOf(source), itemOf(target)];
          if (from && to) state.edits?.connect(from, to);
        }}
      />
      <div className="graph-tools">
        {!state.edits && zoomFor(drawing, width, height) < readableZoom && (
          <button
            className="small"
            aria-pressed={shows === "running"}
            onClick={() => setShows(shows === "running" ? "all" : "running")}
          >
            Follow what runs
          </button>
        )}
        <IconButton name="fit" label="Show the whole brain" onClick={() => setShows("all")} />
      </div>
    </div>
  );
}

export function BrainGraph(props: { root: Item; state: GraphState }) {
  return (
    <GraphContext.Provider value={props.state}>
      <ReactFlowProvider>
        <Flow {...props} />
      </ReactFlowProvider>
    </GraphContext.Provider>
  );
}
