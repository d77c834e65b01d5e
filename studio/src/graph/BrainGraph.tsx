// A brain as a graph, with its running part highlighted.
import { ReactFlow, ReactFlowProvider, useConnection, useReactFlow } from "@xyflow/react";
import { useEffect, useMemo, useRef, useState } from "react";
import { IconButton } from "../ui/Icon";
import { drawBrain, zoomFor, type Drawing } from "./layout";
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

/** It shows the whole brain at any size, until the designer pans or zooms. */
function Flow({ root, state }: { root: Item; state: GraphState }) {
  const flow = useReactFlow();
  const { box, width, height } = useSize();
  const [fits, setFits] = useState(true);
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set());
  const drawing = useMemo(() => drawBrain(withFolds(root, toggled), width, height), [root, toggled, width, height]);
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    const zoom = Math.max(zoomFor(drawing, width, height), 0.3);
    const [x, y] = [(width - drawing.width * zoom) / 2, (height - drawing.height * zoom) / 2];
    if (fits && isReady) void flow.setViewport({ x: Math.max(x, 12), y: Math.max(y, 12), zoom });
  }, [flow, drawing, width, height, fits, isReady]);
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
          if (event) setFits(false);
        }}
        onNodeClick={(_, node) => state.choose(node.data.item)}
        onNodeDoubleClick={(_, node) => toggle(node.id)}
        onPaneClick={() => state.choose(null)}
        onConnect={({ source, target }) => {
          const [from, to] = [itemOf(source), itemOf(target)];
          if (from && to) state.edits?.connect(from, to);
        }}
      />
      <IconButton name="fit" label="Show the whole brain" onClick={() => setFits(true)} />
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
