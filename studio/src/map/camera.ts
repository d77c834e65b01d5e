import type { Level } from "../api/types";
import { Store } from "../store";

export interface Camera {
  /** The middle of the view, on the ground. */
  x: number;
  y: number;
  /** Pixels to a metre. */
  scale: number;
  width: number;
  height: number;
  /** Until the designer pans or zooms, it shows the whole level at any size. */
  fits: boolean;
}

export const camera = new Store<Camera>({ x: 0, y: 0, scale: 20, width: 1, height: 1, fits: true });

export function toScreen(x: number, y: number): [number, number] {
  const view = camera.now;
  return [(x - view.x) * view.scale + view.width / 2, (y - view.y) * view.scale + view.height / 2];
}

export function toGround(x: number, y: number): [number, number] {
  const view = camera.now;
  return [(x - view.width / 2) / view.scale + view.x, (y - view.height / 2) / view.scale + view.y];
}

export function frameLevel({ low, high }: Level, width: number, height: number): void {
  camera.set({ width, height });
  if (!camera.now.fits) return;
  const scale = Math.min(width / (high[0] - low[0] + 3), height / (high[1] - low[1] + 3));
  camera.set({ x: (low[0] + high[0]) / 2, y: (low[1] + high[1]) / 2, scale });
}

export function pan(across: number, down: number): void {
  const { x, y, scale } = camera.now;
  camera.set({ x: x - across / scale, y: y - down / scale, fits: false });
}

export function zoom(factor: number, across: number, down: number): void {
  const [x, y] = toGround(across, down);
  camera.set({ scale: Math.min(Math.max(camera.now.scale * factor, 0.02), 400) });
  const [nowAcross, nowDown] = toScreen(x, y);
  pan(across - nowAcross, down - nowDown);
}

/** Puts a point that is out of view in its middle. */
export function bringIntoView(x: number, y: number): void {
  const { width, height, fits } = camera.now;
  const [across, down] = toScreen(x, y);
  if (!fits && (across < 0 || down < 0 || across > width || down > height)) camera.set({ x, y });
}

/** Keeps a point in the middle half of a view that does not show everything. */
export function keepInView(x: number, y: number): void {
  const { width, height, fits } = camera.now;
  const [across, down] = toScreen(x, y);
  const excess = (at: number, size: number) => Math.min(Math.max(at, size / 4), (size * 3) / 4) - at;
  if (!fits) pan(excess(across, width), excess(down, height));
}
