// An Emscripten library: what the command line asks of Node.js. `Module.host` is a `Host` of host.ts.
/* global addToLibrary, Module, HEAPU8, SYSCALLS, UTF8ToString, stringToNewUTF8, textOrNull */
addToLibrary({
  $textOrNull__deps: ["$stringToNewUTF8"],
  $textOrNull: (text) => (text === undefined ? 0 : stringToNewUTF8(text)),

  skulk_node_platform__deps: ["$textOrNull"],
  skulk_node_platform__sig: "p",
  skulk_node_platform: () => textOrNull(Module.host.platform),
  skulk_node_hold_signals: (isHeld) => Module.host.holdSignals(isHeld),
  skulk_node_has_signal: () => Module.host.hasSignal(),

  skulk_node_listen__sig: "ipi",
  skulk_node_listen: (address, port) => Module.host.listen(UTF8ToString(address), port),
  skulk_node_take_request: (milliseconds) => Module.host.takeRequest(milliseconds),
  skulk_node_request_part__deps: ["$textOrNull"],
  skulk_node_request_part__sig: "pp",
  skulk_node_request_part: (name) => textOrNull(Module.host.requestPart(UTF8ToString(name))),
  skulk_node_request_header__deps: ["$textOrNull"],
  skulk_node_request_header__sig: "pp",
  skulk_node_request_header: (name) => textOrNull(Module.host.requestHeader(UTF8ToString(name))),
  skulk_node_read_body: () => Module.host.readBody(),
  skulk_node_set_header__sig: "vpp",
  skulk_node_set_header: (name, value) => Module.host.setHeader(UTF8ToString(name), UTF8ToString(value)),
  skulk_node_respond__sig: "vipp",
  skulk_node_respond: (status, body, size) => Module.host.respond(status, HEAPU8.slice(body, body + size)),

  // Emscripten's own does nothing for a real file.
  fd_sync__deps: ["$SYSCALLS"],
  fd_sync: (fd) => Module.flushToDisk(SYSCALLS.getStreamFromFD(fd)),
});
