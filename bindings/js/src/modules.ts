// Starts the WebAssembly modules: once each, for each page or worker.
import { readFile, type Address } from "./addresses.js";
import type { Bytes } from "./basics.js";
import { reasonOf, SkulkError } from "./errors.js";
import { Heap } from "./heap.js";
import type { Native } from "./native.js";

/** Where a WebAssembly file is, or what it holds. */
export type WasmSource = Address | Bytes | WebAssembly.Module;

const noSuchCall = 52; // ENOSYS

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const isAddress = typeof source === "string" || source instanceof URL;
  const bytes = isAddress ? await readFile(source) : source;
  try {
    return await WebAssembly.compile(bytes as BufferSource);
  } catch (cause) {
    const need = "skulk needs its own file, and WebAssembly with SIMD and exceptions";
    throw new SkulkError("bad_data", `${need}: ${reasonOf(cause)}`, { cause });
  }
}

async function instantiate(source: WasmSource): Promise<Heap> {
  const module = await compile(source);
  let heap: Heap | undefined = undefined;
  const imports: Record<string, Record<string, (...numbers: number[]) => unknown>> = {
    skulk: {
      call: (user, which, a, b, c, d) => heap?.call(user, which, a, b, c, d),
      now: () => (heap?.readsClock ? performance.now() : 0),
    },
    env: { emscripten_notify_memory_growth: () => heap?.refresh() },
  };
  // The C library asks for files, which no call of this package reaches.
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] ??= () => (group === "env" ? -noSuchCall : noSuchCall);
  }
  const native = (await WebAssembly.instantiate(module, imports)).exports as unknown as Native;
  native._initialize();
  heap = new Heap(native);
  return heap;
}

class Library {
  heap: Heap | undefined;
  #starting: Promise<Heap> | undefined;

  /** After a failure, it can be called again. */
  async start(source: WasmSource): Promise<void> {
    try {
      this.heap = await (this.#starting ??= instantiate(source));
    } catch (error) {
      this.#starting = undefined;
      throw error;
    }
  }
}

export const libraries = { runtime: new Library(), author: new Library() };

function notStarted(from: string): never {
  throw new SkulkError("wrong_time", `first import \`init\` from "${from}", and await init()`);
}

export function runtime(): Heap {
  return libraries.runtime.heap ?? notStarted("skulk");
}

export function author(): Heap {
  return libraries.author.heap ?? notStarted("skulk/author");
}
