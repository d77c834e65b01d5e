// Carries HTTP for the studio. Whom to answer, and with what, is decided in src/tools/server/http/site.cpp.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { HttpRequest, ToServer, ToWorker } from "./messages";

export class Sockets {
  private server?: Server;
  private lastId = 0;
  private waiting = new Map<number, { head: HttpRequest; response: ServerResponse }>();

  constructor(private post: (message: ToWorker) => void) {}

  obey(order: ToServer): void {
    if (order.type === "listen") {
      this.listen(order.address, order.port);
      return;
    }
    const exchange = this.waiting.get(order.id);
    if (!exchange) return;
    const { head, response } = exchange;
    if (order.type === "read") {
      text(response.req).then(
        (body) => this.post({ ...head, body }),
        () => response.destroy(),
      );
    } else {
      response.writeHead(order.status, { ...order.headers, "Content-Length": order.body.length }).end(order.body);
    }
  }

  close(): void {
    this.server?.close();
    this.server?.closeAllConnections();
  }

  private listen(address: string, port: number): void {
    const server = createServer((request, response) => this.take(request, response));
    server.on("error", () => {
      if (!server.listening) this.post(-1);
    });
    this.server = server.listen(port, address, () => this.post((server.address() as AddressInfo).port));
  }

  private take({ method = "", url = "", headers }: IncomingMessage, response: ServerResponse): void {
    const head = { id: ++this.lastId, method, path: url.replace(/\?.*/, ""), headers };
    this.waiting.set(head.id, { head, response });
    response.on("close", () => this.waiting.delete(head.id));
    this.post(head);
  }
}
