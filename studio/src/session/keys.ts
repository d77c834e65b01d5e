// The keys that move the player and time.
import { keyUp, keyDown, release } from "./input";
import { controlTime } from "./loop";
import { frames, session } from "./state";

export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.closest("input:not([type=checkbox]), select, .cm-editor") !== null;

const timeKeys: Record<string, () => void> = {
  Space: () => controlTime({ playing: !frames.now.world?.playing }),
  Comma: () => controlTime({ playing: false, step_back: true }),
  Period: () => controlTime({ playing: false, step_forward: true }),
  Escape: release,
};

export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (keyDown(event.code)) {
      if (!event.repeat && !session.now.world?.playing) controlTime({ playing: true });
    } else if (event.code in timeKeys) {
      timeKeys[event.code]?.();
    } else {
      return;
    }
    event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    // Or Space would also press the button that was clicked last.
    if (event.code === "Space" && !isTyping(event)) event.preventDefault();
    keyUp(event.code);
  });
  addEventListener("blur", () => keyUp());
}
