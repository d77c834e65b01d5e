// Runs the studio's server on files in memory, which are those of one project.
import createServer, { type Server } from "skulk-playground";
import type { FileVersion } from "../src/api/types";
import type { Call, Numbered, Outcome } from "./calls";
import { besideMain, isRecording, pathOf, type Files, type Project } from "./project";

let server: Server;
let project: Project;

function callWithTexts(call: (...addresses: number[]) => number, ...texts: string[]): Outcome {
  const addresses = texts.map(server.stringToNewUTF8);
  const status = call(...addresses);
  for (const address of addresses) server._free(address);
  return { status, body: server.UTF8ToString(server._skulk_playground_body()) };
}

function write(files: Files): void {
  for (const [name, bytes] of files) {
    const path = pathOf(project, name);
    server.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    server.FS.writeFile(path, bytes);
  }
}

/** A timer would be put off by 4 ms each time. A message is not, and still lets the page's calls in. */
const { port1, port2 } = new MessageChannel();
port1.onmessage = poll;

function poll(): void {
  if (server._skulk_playground_poll()) port2.postMessage(null);
  else setTimeout(poll, 100);
}

async function open(wasmBinary: ArrayBuffer): Promise<Outcome> {
  server = await createServer({ wasmBinary });
  // A scene can then name nothing but the project's files.
  for (const device of ["stdin", "stdout", "stderr", "null", "random", "urandom", "tty", "tty1"])
    server.FS.unlink(`/dev/${device}`);
  server.FS.mkdirTree(pathOf(project, ""));
  write(project.files);
  server.FS.chdir(pathOf(project, ""));
  const path = project.main;
  const written: Files = new Map();
  if (project.level !== undefined && !project.files.has(project.main)) {
    const starter = callWithTexts(server._skulk_playground_starter, path, project.level);
    if (starter.status !== 200) return starter;
    write(written.set(project.main, new TextEncoder().encode(starter.body)));
  }
  const paths = isRecording(path) ? ["", path] : [path, ""];
  const opened = callWithTexts(server._skulk_playground_open, project.title, ...paths);
  if (opened.status === 200) poll();
  return { ...opened, written };
}

function ask(route: string, body: string): Outcome {
  const reply = callWithTexts(server._skulk_playground_ask, route, body);
  if (route !== "save" || reply.status !== 200) return reply;
  const names = (JSON.parse(reply.body) as FileVersion[]).map(({ name }) => besideMain(project, name));
  return { ...reply, written: new Map(names.map((name) => [name, server.FS.readFile(pathOf(project, name))])) };
}

async function carryOut(call: Call): Promise<Outcome> {
  switch (call.type) {
    case "open":
      project = call.project;
      return open(call.wasm);
    case "ask":
      return ask(call.route, call.body);
    case "write":
      write(call.files);
      return { status: 200, body: "" };
  }
}

let queue = Promise.resolve();

onmessage = ({ data }: MessageEvent<Numbered<Call>>) => {
  const answer = async () => postMessage({ ...(await carryOut(data)), id: data.id } satisfies Numbered<Outcome>);
  queue = queue.then(answer).catch(reportError);
};
