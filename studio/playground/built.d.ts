// What build-playground.js puts in.

/** worker.ts, bundled. */
declare const WORKER_SCRIPT: string;

/** Each is samples/NAME.zip. */
declare const SAMPLES: { name: string; isRecipe: boolean; about: string; shows: string }[];

/** src/tools/wasm/playground.cpp, as Emscripten links it. A number that is given is the address of a text. */
declare module "skulk-playground" {
  export interface Server {
    FS: {
      mkdirTree: (path: string) => void;
      writeFile: (path: string, bytes: Uint8Array) => void;
      readFile: (path: string) => Uint8Array;
      chdir: (path: string) => void;
      unlink: (path: string) => void;
    };
    stringToNewUTF8: (text: string) => number;
    UTF8ToString: (address: number) => string;
    _free: (address: number) => void;
    _skulk_playground_body: () => number;
    _skulk_playground_starter: (path: number, levelFile: number) => number;
    _skulk_playground_open: (title: number, scene: number, recording: number) => number;
    _skulk_playground_ask: (route: number, body: number) => number;
    _skulk_playground_poll: () => number;
  }

  export default function create(options: { wasmBinary: ArrayBuffer }): Promise<Server>;
}
