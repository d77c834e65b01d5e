// The texts that the server's lines and columns are counted in. The designer may have edited on since.
import { useMemo } from "react";
import type { StudioStatus } from "../api/types";
import { session } from "../session/state";
import { Store, useStore } from "../store";
import { followLine } from "../yaml/following";
import { editing, type DiskText } from "./state";

/** `loaded` is what the world runs on, and `tested` what the last tests or playtest ran on. */
export type Origin = "loaded" | "tested";

const origins = new Store<Record<Origin, Record<string, string>>>({ loaded: {}, tested: {} });

export const noteTested = (tested: Record<string, string>): void => origins.set({ tested });

/** The world does not take files that are saved with a mistake. */
export function noteLoaded({ files, diagnostics }: StudioStatus): void {
  if (diagnostics.some(({ is_error }) => is_error)) return;
  const loaded = { ...origins.now.loaded };
  for (const { name, version } of files) {
    const doc = editing.now.docs.get(name);
    const disk = [doc?.saved, doc?.conflict].find((one): one is DiskText => one?.version === version);
    if (disk) loaded[name] = disk.text;
  }
  origins.set({ loaded });
}

export const useShownOrigin = (): Origin =>
  useStore(session, ({ status }) => (status?.open_result ? "tested" : "loaded"));

/** A file as it was then, and as it is. A scene that was never saved runs on the text as it is. */
export function useTexts(origin: Origin, file: string): [then: string, now: string] {
  const now = useStore(editing, ({ docs }) => docs.get(file)?.text ?? "");
  return [useStore(origins, (all) => all[origin][file]) ?? now, now];
}

/** Where one of the server's lines is now. Undefined if it has been deleted. */
export function useLineNow(origin: Origin, file: string, line: number): number | undefined {
  const [then, now] = useTexts(origin, file);
  return useMemo(() => followLine(then, now, line), [then, now, line]);
}
