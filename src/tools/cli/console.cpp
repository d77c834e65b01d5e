#include "tools/cli/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <csignal>
#include <cstdio>

#include "author/files/encoding.hpp"
#include "author/files/text.hpp"
#include "author/files/utf8.hpp"
#include "runtime/base/file.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/desktop.hpp"
#include "tools/cli/files.hpp"

namespace skulk::cli {
namespace {

std::atomic<bool> was_interrupted = false;

void note_interruption(int signal) {
  was_interrupted = true;
  std::signal(signal, SIG_DFL);  // A second one ends the program at once.
}

/// A signal that the parent chose to ignore, as a shell does for a background job, stays ignored.
auto catch_signal(int signal) {
  const auto before = std::signal(signal, note_interruption);
  if (before == SIG_IGN) std::signal(signal, SIG_IGN);
  return before;
}

/// Removes `:123` from the end of `place`. 0 if there is no such end.
std::size_t take_place_number(std::string_view& place) {
  const std::size_t colon = place.rfind(':');
  if (colon == std::string_view::npos) return 0;
  std::size_t number = 0;
  const char* end = place.data() + place.size();
  if (std::from_chars(place.data() + colon + 1, end, number).ptr != end || number == 0) return 0;
  place = place.substr(0, colon);
  return number;
}

/// The part of a file's line around a column, and a caret. Empty if the file cannot be read again.
std::string line_with_caret(const std::string& file, std::size_t line_number, std::size_t column) {
  constexpr std::size_t half_width = 50;
  if (is_special_file(file)) return {};
  const auto bytes = read_file(file, std::size_t{32} << 20);
  const std::string text = bytes ? tidy_text(as_text(*bytes)) : "";
  if (text.find('\0') != std::string::npos) return {};
  std::string_view rest = text;
  for (std::size_t i = 1; i < line_number && !rest.empty(); ++i) take_line(rest);
  std::string_view line = take_line(rest);
  if (line.empty() || column > line.size() + 1) return {};
  const std::size_t first = column > 2 * half_width ? column - half_width : 1;
  std::string shown;
  for (std::size_t i = 1; !line.empty() && i < column + half_width; ++i) {
    const Character next = take_character(line);
    if (i >= first) shown += next.code < ' ' ? std::string_view(" ") : next.bytes;
  }
  return fmt::format("  {}\n  {}^\n", shown, std::string(column - first, ' '));
}

}  // namespace

void print(std::string_view text) {
  if (!text.empty()) write_utf8(stdout, text);
}

void print_message(std::string_view text) {
  std::fflush(stdout);
  if (!text.empty()) write_utf8(stderr, text);
}

void print_note(std::string_view sentence) { print_message(fmt::format("note: {}\n", sentence)); }
void print_warning(std::string_view sentence) { print_message(fmt::format("warning: {}\n", sentence)); }

void print_error(std::string_view message) {
  const std::string_view place = message.substr(0, message.find(": "));
  std::string_view file = place;
  const std::size_t last = place.size() < message.size() ? take_place_number(file) : 0;
  if (last == 0) return print_message(fmt::format("skulk: error: {}\n", message));
  const std::size_t line = take_place_number(file);
  print_message(fmt::format("{}: error{}\n{}", place, message.substr(place.size()),
                            line == 0 ? "" : line_with_caret(std::string(file), line, last)));
}

Progress::Progress(std::string doing)
    : doing_(std::move(doing)),
      began_(std::chrono::steady_clock::now()),
      due_(began_ + std::chrono::milliseconds(400)),
      on_terminal_(is_terminal(stderr)) {}

Progress::~Progress() {
  if (shown_ != 0) print_message('\r' + std::string(shown_, ' ') + '\r');
}

void Progress::update(double done) {
  constexpr int bar_width = 24;
  if (!on_terminal_) return;
  const auto now = std::chrono::steady_clock::now();
  if (now < due_) return;
  due_ = now + std::chrono::milliseconds(100);
  done = done > 0 ? std::min(done, 1.0) : 0;
  const std::string filled(static_cast<std::size_t>(done * bar_width), '#');
  std::string line = fmt::format("{} [{:<{}}] {:3.0f}%", doing_, filled, bar_width, done * 100);
  const double spent = std::chrono::duration<double>(now - began_).count();
  if (spent > 2 && done > 0.001) line += fmt::format(", {:.0f} s left", spent * (1 - done) / done);
  shown_ = std::max(shown_, line.size());
  print_message(fmt::format("\r{:<{}}", line, shown_));
}

Interruption::Interruption() : on_interrupt_(catch_signal(SIGINT)), on_terminate_(catch_signal(SIGTERM)) {
  hold_signals(true);
}

Interruption::~Interruption() {
  hold_signals(false);
  std::signal(SIGINT, on_interrupt_);
  std::signal(SIGTERM, on_terminate_);
}

void Interruption::check() const {
  if (was_interrupted || has_held_signal()) throw Failure{Exit::interrupted, "interrupted"};
}

}  // namespace skulk::cli
