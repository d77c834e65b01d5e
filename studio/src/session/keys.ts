// The keys that move the player and time, unless a control has a use for them.
import { keyUp, keyDown, release } from "./input";
import { controlTime } from "./loop";
import { frames, session } from "./state";

export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.closest("input:not([type=checkbox]), textarea, select, .cm-editor") !== null;

/** Whether the focus came by a click. A button then keeps it by chance, and not because keys are meant for it. */
let isFocusFromPointer = false;

/** For a list whose value has changed: one that was clicked gives the keys back to the game. */
export function blurIfClicked(control: HTMLElement): void {
  if (isFocusFromPointer) control.blur();
}

function isForControl(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || isTyping(event)) return true;
  const control = event.target instanceof Element && event.target.closest("button, input, summary, a, .panel");
  if (!control) return false;
  if (control.closest(".panel")) return true;
  return event.code === "Space"
    ? !isFocusFromPointer || control.matches("input")
    : event.code.startsWith("Arrow") && !isFocusFromPointer;
}

const timeKeys: Record<string, () => void> = {
  Space: () => controlTime({ playing: !frames.now.world?.playing }),
  Comma: () => controlTime({ playing: false, move: -1 }),
  Period: () => controlTime({ playing: false, step_forward: true }),
};

function onKeyDown(event: KeyboardEvent): void {
  if (isForControl(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  // Only Play shows how to drive, and that someone does.
  const isPlaying = session.now.view === "play";
  if (isPlaying && keyDown(event.code, event.repeat)) {
    if (!event.repeat && !frames.now.world?.playing) controlTime({ playing: true });
  } else if (isPlaying && event.code === "Escape") {
    release();
  } else if (event.code in timeKeys) {
    timeKeys[event.code]?.();
  } else {
    return;
  }
  event.preventDefault();
}

export function listenToKeys(): void {
  addEventListener("pointerdown", () => (isFocusFromPointer = true), true);
  addEventListener("keydown", ({ code }) => (isFocusFromPointer &&= code !== "Tab"), true);
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", (event) => {
    // Or Space would also press the button that was clicked last.
    if (event.code === "Space" && !isForControl(event)) event.preventDefault();
    keyUp(event.code);
  });
  addEventListener("blur", () => keyUp());
}
