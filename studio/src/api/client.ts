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

export async function ask<Route extends keyof Routes>(
  route: Route,
  ...[request]: Arguments<Routes[Route]["request"]>
): Promise<Routes[Route]["reply"]> {
  const response = await fetch(`api/${route}`, { method: "POST", body: JSON.stringify(request ?? {}) });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return (await response.json()) as Routes[Route]["reply"];
}

/** Unlike `ask`, it is still sent while the page closes. */
export function sendLast(route: keyof Routes): void {
  navigator.sendBeacon(`api/${route}`, "{}");
}

export function rowsOf<Row>(columns: Columns<Row>): Row[] {
  const fields = Object.keys(columns) as (keyof Row)[];
  const rows: Row[] = [];
  for (const field of fields) {
    columns[field].forEach((value, index) => ((rows[index] ??= {} as Row)[field] = value));
  }
  return rows;
}
