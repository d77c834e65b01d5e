// The keys of editing.
import { useEffect } from "react";
import { save } from "./disk";
import { stepHistory } from "./documents";
import { finishTyping } from "./inputs";
import { editing } from "./state";

export const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** These have an undo of their own. */
export const inputs = "input:not([type=checkbox]), textarea";

/** The listener comes before those of all elements. */
export function useCaptured<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  useEffect(() => {
    addEventListener(type, listener, true);
    return () => removeEventListener(type, listener, true);
  }, [type, listener]);
}

/** Those that work in every view. */
export function onCommandKey(event: KeyboardEvent): void {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if (key === "s") {
    finishTyping();
    save();
  } else if ((key === "z" || key === "y") && !isIn(event, inputs)) {
    stepHistory(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (event.key === "Escape" && editing.now.picking) {
    editing.set({ picking: null });
    event.stopPropagation();
  } else {
    return;
  }
  event.preventDefault();
}
