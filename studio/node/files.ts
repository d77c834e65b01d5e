// Mends what Emscripten's NODERAWFS gets wrong about pipes, terminals, links and flushing.
import { fstatSync, fsyncSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { isatty } from "node:tty";
import type { Cli } from "skulk-cli";
import type { Host } from "./host";

/** The status of a program that SIGPIPE has ended. */
const brokenPipe = 141;

const sleep = (milliseconds: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

function mendWriting({ FS, ERRNO_CODES }: Cli, host: Host): void {
  const terminals = new Map([1, 2].filter(isatty).map((fd) => [fd, new StringDecoder()]));
  for (const fd of [0, 1, 2]) FS.getStream(fd).tty = isatty(fd);
  const { write } = FS;
  FS.write = (stream, heap, offset, length, position) => {
    // A console of Windows shows UTF-8 rightly only through `process.stdout`.
    const text = terminals.get(stream.nfd)?.write(Buffer.from(heap.buffer, offset, length));
    if (text !== undefined) {
      host.post({ type: "show", fd: stream.nfd, text });
      return length;
    }
    for (;;) {
      try {
        return write(stream, heap, offset, length, position);
      } catch (error) {
        const { errno } = error as { errno?: number };
        if (errno === ERRNO_CODES.EPIPE) {
          host.post({ type: "exit", status: brokenPipe });
          process.exit();
        }
        if (errno !== ERRNO_CODES.EAGAIN) throw error;
        sleep(1);
      }
    }
  };
}

export function mendFiles(cli: Cli, host: Host): void {
  mendWriting(cli, host);
  const { open } = cli.FS;
  cli.FS.open = (...args) => {
    const stream = open(...args);
    const opened = fstatSync(stream.nfd);
    stream.seekable = opened.isFile() || opened.isDirectory();
    // In place of that of a link to it.
    stream.node.mode = opened.mode | (opened.isDirectory() ? 0o111 : 0);
    return stream;
  };
  cli.flushToDisk = ({ nfd }) => {
    try {
      fsyncSync(nfd);
      return 0;
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      return (cli.ERRNO_CODES as Record<string, number>)[code] ?? cli.ERRNO_CODES.EIO;
    }
  };
}
