import type { Columns, Routes } from "./types";

/** The server has replied with an error. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** A route whose request is `Empty` takes no argument. */
type Arguments<Request> = string extends keyof Request ? [] : [request: Request];

/** How requests reach the server. */
interface Transport {
  send(route: string, body: string): Promise<{ status: number; body: string }>;
  /** Unlike `send`, it still works while the page closes. */
  sendLast(route: string): void;
}

let transport: Transport = {
  async send(route, body) {
    const response = await fetch(`api/${route}`, { method: "POST", body });
    return { status: response.status, body: await response.text() };
  },
  sendLast: (route) => navigator.sendBeacon(`api/${route}`, "{}"),
};

export function setTransport(other: Transport): void {
  transport = other;
}

export async function ask<Route extends keyof Routes>(
  route: Route,
  ...[request]: Arguments<Routes[Route]["request"]>
): Promise<Routes[Route]["reply"]> {
  const { status, body } = await transport.send(route, JSON.stringify(request ?? {}));
  if (status !== 200) throw new Refusal(status, body);
  return JSON.parse(body) as Routes[Route]["reply"];
}

export const sendLast = (route: keyof Routes): void => transport.sendLast(route);

export function rowsOf<Row>(columns: Columns<Row>): Row[] {
  const fields = Object.keys(columns) as (keyof Row)[];
  const rows: Row[] = [];
  for (const field of fields) {
    columns[field].forEach((value, index) => ((rows[index] ??= {} as Row)[field] = value));
  }
  return rows;
}
