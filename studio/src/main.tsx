import "@xyflow/react/dist/base.css";
import "./style/base.css";
import "./style/controls.css";
import "./style/play.css";
import "./style/graph.css";
import "./style/edit.css";

import { createRoot } from "react-dom/client";
import { App } from "./App";
import { followFiles } from "./edit/documents";
import { listenToKeys } from "./session/keys";
import { runSession } from "./session/loop";

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
listenToKeys();
followFiles();
void runSession();
