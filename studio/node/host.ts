// What the C++ calls, through imports.js.
import { receiveMessageOnPort, type MessagePort } from "node:worker_threads";
import { flag, type HttpRequest, type ToMain, type ToWorker } from "./messages";

export class Host {
  readonly platform = process.platform;
  private request: HttpRequest = { id: 0, method: "", path: "", headers: {} };
  private headers: Record<string, string> = {};

  constructor(
    private port: MessagePort,
    private flags: Int32Array,
  ) {}

  post(message: ToMain): void {
    this.port.postMessage(message);
  }

  holdSignals(isHeld: number): void {
    Atomics.store(this.flags, flag.holdsSignals, isHeld);
  }

  hasSignal(): number {
    return Atomics.load(this.flags, flag.hasSignal);
  }

  listen(address: string, port: number): number {
    this.post({ type: "listen", address, port });
    return this.receive(Infinity) as number;
  }

  takeRequest(milliseconds: number): boolean {
    const request = this.receive(milliseconds) as HttpRequest | undefined;
    if (!request) return false;
    this.request = request;
    this.headers = {};
    return true;
  }

  requestPart(name: "method" | "path" | "body"): string | undefined {
    return this.request[name];
  }

  requestHeader(name: string): string | undefined {
    return this.request.headers[name.toLowerCase()]?.toString();
  }

  readBody(): void {
    this.post({ type: "read", id: this.request.id });
  }

  setHeader(name: string, value: string): void {
    this.headers[name] = value;
  }

  respond(status: number, body: Uint8Array): void {
    this.post({ type: "respond", id: this.request.id, status, headers: this.headers, body });
  }

  private receive(milliseconds: number): ToWorker | undefined {
    for (;;) {
      const posted = Atomics.load(this.flags, flag.posted);
      const received = receiveMessageOnPort(this.port);
      if (received) return received.message as ToWorker;
      if (Atomics.wait(this.flags, flag.posted, posted, milliseconds) === "timed-out") return undefined;
    }
  }
}
