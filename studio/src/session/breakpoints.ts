// The server keeps the breakpoints, and each frame lists them.
import { ask } from "../api/client";
import type { BrainPart, EventFilter } from "../api/types";
import { refresh } from "./loop";
import { showError } from "./state";

/** It is rejected with the reason if the event can never happen. */
export const breakOnEvent = (event: EventFilter): Promise<void> => ask("break_on_event", event).then(refresh);

export function breakOnNode(node: BrainPart): void {
  ask("break_on_node", node).then(refresh, showError);
}

export function removeBreakpoint(id: number): void {
  ask("remove_breakpoint", { id }).then(refresh, showError);
}
