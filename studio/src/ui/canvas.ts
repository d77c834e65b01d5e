// What the map and the timeline share.
import { useEffect, useRef, type RefObject } from "react";

export type Context2D = CanvasRenderingContext2D;

export const fontOf = (size: number, weight = 500): string => `${weight} ${size}px Inter, system-ui, sans-serif`;

export const theme = {
  ground: "#0e1116",
  text: "#e4e8ef",
  dim: "#8d97a8",
  accent: "#f2b84b",
  alert: "#f0705f",
  live: "#4fd6a0",
  player: "#5db2ff",
};

const kindPalette = ["#f0705f", "#c792ea", "#f2a65a", "#f78fc0", "#a8d66b", "#5fd4d0", "#e6d36a"];

export function coloursOf(kinds: { name: string; team: string }[]): string[] {
  let next = 0;
  return kinds.map(({ name, team }) =>
    team === "players" || name === "player" ? theme.player : (kindPalette[next++ % kindPalette.length] ?? theme.alert),
  );
}

export function circle(ctx: Context2D, x: number, y: number, radius: number): void {
  ctx.moveTo(x + radius, y);
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Keeps a canvas as sharp as the screen, and draws it whenever its size or one of `sources` changes. */
export function useCanvas(
  draw: (ctx: Context2D, width: number, height: number) => void,
  sources: { subscribe: (listener: () => void) => () => void }[],
): RefObject<HTMLCanvasElement> {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    const ctx = canvas?.getContext("2d", { alpha: false });
    if (!canvas || !ctx) return;
    let pending = 0;
    const paint = () => {
      pending = 0;
      const { clientWidth: width, clientHeight: height } = canvas;
      const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
      if (across === 0 || down === 0) return;
      if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
      ctx.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      draw(ctx, width, height);
    };
    const repaint = () => {
      pending ||= requestAnimationFrame(paint);
    };
    const observer = new ResizeObserver(repaint);
    observer.observe(canvas);
    const stops = sources.map((source) => source.subscribe(repaint));
    return () => {
      observer.disconnect();
      cancelAnimationFrame(pending);
      for (const stop of stops) stop();
    };
  }, [draw, sources]);
  return ref;
}
