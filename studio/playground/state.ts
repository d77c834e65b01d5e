// What the playground shows beside the studio.
import { Store } from "../src/store";
import type { Files, Project } from "./project";

interface Playground {
  /** Null until it has loaded. Its files are as they were last saved. */
  project: Project | null;
  isBusy: boolean;
  /** Why nothing could be opened. */
  fault: string;
  /** The browser has refused to store the project. */
  isUnkept: boolean;
  dialog: "open" | "share" | null;
  /** Files that the visitor has given, and must still say what to do with. */
  dropped: { title: string; files: Files } | null;
}

export const playground = new Store<Playground>({
  project: null,
  isBusy: false,
  fault: "",
  isUnkept: false,
  dialog: null,
  dropped: null,
});
