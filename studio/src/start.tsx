import "@xyflow/react/dist/base.css";
import "./style/base.css";
import "./style/controls.css";
import "./style/play.css";
import "./style/time.css";
import "./style/graph.css";
import "./style/edit.css";
import "./style/tests.css";
import "./style/narrow.css";

import { createRoot } from "react-dom/client";
import { App, type Edition } from "./App";
import { followEdits } from "./edit/checking";
import { followFiles } from "./edit/disk";
import { listenToKeys } from "./session/keys";
import { runSession } from "./session/loop";

export function startStudio(edition: Edition): void {
  const root = document.getElementById("root");
  if (root) createRoot(root).render(<App {...edition} />);
  listenToKeys();
  followFiles();
  followEdits();
  void runSession();
}
