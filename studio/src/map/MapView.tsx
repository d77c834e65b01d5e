// The world from above.
import { useEffect, useRef, type PointerEvent, type WheelEvent } from "react";
import { rowsOf } from "../api/client";
import { drawHandles, grabHandle, type Grip } from "../edit/handles";
import { editing } from "../edit/state";
import { bodiesOf } from "../session/bodies";
import { aimWith } from "../session/input";
import { select } from "../session/loop";
import { frames, session, toggleOverlay, overlayNames, type Overlay } from "../session/state";
import { useStore } from "../store";
import { theme, useCanvas, type Context2D } from "../ui/canvas";
import { Icon, IconButton } from "../ui/Icon";
import { Popover } from "../ui/Popover";
import { Splitter } from "../ui/Splitter";
import {
  drawAwareness,
  drawBodies,
  drawCallouts,
  drawChosen,
  drawFixtures,
  drawMarks,
  drawNames,
  sizeOf,
} from "./actors";
import { camera, frameLevel, pan, toGround, toScreen, zoom } from "./camera";
import { drawEffects } from "./effects";
import { floorOf, scenePoint } from "./floors";
import { follow } from "./follow";
import { Hud } from "./Hud";
import { drawLevel, enterGround } from "./level";
import { drawObstacles, ownerAt } from "./obstacles";
import { drawArcs, drawHeat, drawLines } from "./overlays";
import { drawImpacts, drawProjectiles } from "./projectiles";

const sources = [frames, session, camera, editing];

function drawMap(ctx: Context2D, width: number, height: number): void {
  follow();
  const { level, floor, overlays, heat, events, view } = session.now;
  const { world } = frames.now;
  if (!level || !world) {
    ctx.fillStyle = theme.ground;
    ctx.fillRect(0, 0, width, height);
    return;
  }
  frameLevel(level, width, height);
  drawLevel(ctx, level, floor, overlays.includes("mesh"));
  const bodies = bodiesOf(world);
  const here = bodies.filter((body) => floorOf(level, body.h) === floor);
  ctx.save();
  enterGround(ctx);
  if (overlays.some((overlay) => overlay.endsWith("Heat"))) drawHeat(ctx, heat, level, floor);
  if (overlays.includes("sight"))
    drawArcs(ctx, view === "edit" ? here.filter(({ id }) => id === world.selected?.id) : here, world);
  drawLines(ctx, rowsOf(world.lines), level, floor);
  ctx.restore();
  drawObstacles(ctx, bodies, world, level, floor);
  if (overlays.includes("marks")) drawMarks(ctx, level, floor);
  if (overlays.includes("sight")) drawAwareness(ctx, here);
  if (overlays.includes("effects")) drawEffects(ctx, world, level, floor);
  drawImpacts(ctx, world, level, floor);
  drawBodies(ctx, bodies, world, level, floor);
  drawProjectiles(ctx, world, level, floor);
  drawChosen(ctx, bodies, world);
  if (view === "edit") {
    drawHandles(ctx, level, floor);
  } else if (overlays.includes("labels")) {
    if (overlays.includes("spawners")) drawFixtures(ctx, world.spawners, level, floor);
    if (overlays.includes("features")) drawFixtures(ctx, world.gates, level, floor);
    drawNames(ctx, here, world);
    drawCallouts(ctx, here, events.recent, world, level);
  }
}

function click(across: number, down: number): void {
  const { level, floor, view } = session.now;
  const { world } = frames.now;
  if (!level || !world) return;
  if (view === "edit" && editing.now.picking) {
    editing.now.picking.take(scenePoint(level, floor, ...toGround(across, down)));
    return;
  }
  const bodies = bodiesOf(world).filter((body) => floorOf(level, body.h) === floor);
  const gaps = bodies.map((body) => {
    const [x, y] = toScreen(body.x, body.y);
    return { id: body.id, gap: Math.hypot(x - across, y - down) - sizeOf(body, bodies.length) };
  });
  const nearest = gaps.sort((a, b) => a.gap - b.gap)[0];
  const owner = ownerAt(world, level, floor, across, down);
  // An obstacle wins over a body that is only near.
  if (nearest && nearest.gap < (owner ? 0 : 14)) select(nearest.id);
  else if (owner) select(owner);
}

function Tools() {
  const overlays = useStore(session, (state) => state.overlays);
  const floors = useStore(session, (state) => state.level?.floors.length ?? 1);
  const floor = useStore(session, (state) => state.floor);
  return (
    <div className="map-tools">
      {floors > 1 && (
        <div className="tabs" role="group" aria-label="Floor">
          {Array.from({ length: floors }, (_, index) => (
            <button key={index} aria-pressed={index === floor} onClick={() => session.set({ floor: index })}>
              Floor {index + 1}
            </button>
          ))}
        </div>
      )}
      <Popover
        opens="down"
        label={
          <>
            <Icon name="layers" /> Overlays
          </>
        }
      >
        {(Object.keys(overlayNames) as Overlay[]).map((overlay) => (
          <label key={overlay} className="tick">
            <input type="checkbox" checked={overlays.includes(overlay)} onChange={() => toggleOverlay(overlay)} />
            {overlayNames[overlay]}
          </label>
        ))}
      </Popover>
      <IconButton name="fit" label="Show the whole level" onClick={() => camera.set({ fits: true })} />
    </div>
  );
}

export function MapView() {
  const canvas = useCanvas(drawMap, sources);
  const pointer = useRef<[number, number] | null>(null);
  const drag = useRef<{ from: [number, number]; grip: Grip | null; hasMoved: boolean } | null>(null);
  const isPicking = useStore(editing, (state) => state.picking !== null);
  useEffect(() => aimWith(() => pointer.current && toGround(...pointer.current)), []);

  const placeOf = ({ nativeEvent }: PointerEvent | WheelEvent): [number, number] => [
    nativeEvent.offsetX,
    nativeEvent.offsetY,
  ];
  const onDown = (event: PointerEvent) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    const from = (pointer.current = placeOf(event));
    const grip = session.now.view === "edit" && !isPicking && event.button === 0 ? grabHandle(...from) : null;
    drag.current = { from, grip, hasMoved: false };
  };
  const onMove = (event: PointerEvent) => {
    const [x, y] = placeOf(event);
    const [lastX, lastY] = pointer.current ?? [x, y];
    pointer.current = [x, y];
    if (!drag.current) return;
    const { from, grip } = drag.current;
    drag.current.hasMoved ||= Math.hypot(x - from[0], y - from[1]) > 3;
    if (drag.current.hasMoved && grip) grip.move(...toGround(x, y));
    else if (drag.current.hasMoved) pan(x - lastX, y - lastY);
  };
  const onUp = (event: PointerEvent) => {
    if (drag.current?.grip) drag.current.grip.drop();
    else if (drag.current?.hasMoved === false) click(...placeOf(event));
    drag.current = null;
  };

  return (
    <section className="map">
      <canvas
        ref={canvas}
        aria-label="Map"
        className={isPicking ? "picking" : ""}
        onPointerDown={onDown}
        onPointerMove={onMove}
        onPointerUp={onUp}
        onPointerLeave={() => (pointer.current = null)}
        onWheel={(event) => zoom(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.0015 : 0.04)), ...placeOf(event))}
      />
      <Splitter edge="top" variable="--map" />
      <div className="hud">
        <Hud />
        <Tools />
      </div>
    </section>
  );
}
