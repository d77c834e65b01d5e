import type { PointerEvent } from "react";

/** Lies on the left or top edge of its parent, and sets the style variable that gives the parent's size. */
export function Splitter({ edge, variable }: { edge: "left" | "top"; variable: string }) {
  const drag = (event: PointerEvent<HTMLDivElement>) => {
    const box = event.currentTarget.parentElement?.getBoundingClientRect();
    if (!box || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const share =
      edge === "left" ? (box.right - event.clientX) / innerWidth : (box.bottom - event.clientY) / innerHeight;
    const size = Math.min(Math.max(share, 0.12), 0.68) * 100;
    document.documentElement.style.setProperty(variable, `${size}${edge === "left" ? "vw" : "vh"}`);
  };
  return (
    <div
      className={`splitter ${edge}`}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
    />
  );
}
