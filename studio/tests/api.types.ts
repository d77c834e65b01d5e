// Never run. `tsc` fails if one of these wrong calls compiles.
import { ask } from "../src/api/client";

export async function wrongCalls(): Promise<unknown> {
  // @ts-expect-error: there is no such route.
  await ask("dance");
  // @ts-expect-error: the request is missing.
  await ask("read");
  // @ts-expect-error: a required field is missing.
  await ask("save", { file: "scene.yaml", text: "" });
  // @ts-expect-error: a nested field is misspelt.
  await ask("frame", { time: { sek: 1 } });
  // @ts-expect-error: a field has the wrong type.
  await ask("brain", { brain: "guard" });
  // @ts-expect-error: this route takes no request.
  await ask("status", { file: "scene.yaml" });
  // @ts-expect-error: the reply has no such field.
  return (await ask("level")).tick;
}
