// The keys that move the player and time.
import { lift, press, release } from "./hands";
import { order } from "./loop";
import { frames, session } from "./state";

export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.closest("input:not([type=checkbox]), select, .cm-editor") !== null;

const timeKeys: Record<string, () => void> = {
  Space: () => order({ playing: !frames.now.world?.playing }),
  Comma: () => order({ playing: false, step: "back" }),
  Period: () => order({ playing: false, step: "on" }),
  Escape: release,
};

export function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (press(event.code)) {
      if (!event.repeat && !session.now.world?.playing) order({ playing: true });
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
    lift(event.code);
  });
  addEventListener("blur", () => lift());
}
