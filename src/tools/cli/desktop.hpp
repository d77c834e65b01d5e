// The terminal, the browser and signals, which differ between systems.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace skulk::cli {

bool is_terminal(std::FILE* stream);

/// A file or a pipe gets the bytes as they are, and a terminal shows their characters whatever its code page.
void write_utf8(std::FILE* stream, std::string_view text);

/// The address holds only letters, digits and `:/.`, and so is safe in a shell. False if no browser could be started.
bool open_browser(const std::string& address);

/// In WebAssembly only Node.js gets signals. While they are held, it notes the first for `has_held_signal`, and does
/// not end the program. Elsewhere these do nothing.
void hold_signals(bool is_held);
bool has_held_signal();

}  // namespace skulk::cli
