// The playground: the studio's page, with a worker in place of its server and the browser's storage in place of a disk.
import { setTransport } from "../src/api/client";
import { messageOf } from "../src/session/state";
import { startStudio } from "../src/start";
import { call } from "./connection";
import { Extras } from "./Extras";
import { save } from "./keeping";
import { namesNothing, openProject } from "./opening";
import type { Project } from "./project";
import { playground } from "./state";
import "./playground.css";

/** The studio waits for it, and for ever if nothing opens. */
const opened = new Promise<Project>((resolve) => {
  openProject().then(resolve, (error: unknown) => playground.set({ fault: messageOf(error), dialog: "open" }));
});

setTransport({
  async send(route, body) {
    const project = await opened;
    return route === "save" ? save(project, body) : call({ type: "ask", route, body });
  },
  // The worker ends with the page.
  sendLast: () => undefined,
});

// A second link, pasted over the first.
addEventListener("hashchange", () => location.reload());

if (namesNothing) playground.set({ dialog: "open" });
startStudio({
  name: "skulk playground",
  extras: <Extras />,
  whenDown: "The world has stopped, perhaps for lack of memory. Reload the page: this browser keeps your work.",
});
