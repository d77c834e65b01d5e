import { libraries, runtime, type WasmSource } from "./modules.js";
import { textAt } from "./texts.js";

export interface InitOptions {
  /** In place of the `runtime.wasm` beside this code, for a bundler that does not take that file along. */
  runtime?: WasmSource;
}

/** Loads the runtime. Await it before any other call, in each page or worker. A second call does nothing. */
export async function init(options: InitOptions = {}): Promise<void> {
  await libraries.runtime.start(options.runtime ?? new URL("./runtime.wasm", import.meta.url));
}

/** The library's version, such as "1.2.3". */
export function version(): string {
  const heap = runtime();
  return textAt(heap, heap.native.skulk_version());
}
