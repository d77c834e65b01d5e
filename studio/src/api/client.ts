import type { Answers } from "./types";

export type Params = Record<string, string | number | boolean | undefined>;

/** The server has answered, and said no. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export async function ask<Route extends keyof Answers>(
  route: Route,
  params: Params = {},
  body = "",
): Promise<Answers[Route]> {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) query.set(name, String(value));
  }
  const response = await fetch(`api/${route}?${query.toString()}`, { method: "POST", body });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return (await response.json()) as Answers[Route];
}
