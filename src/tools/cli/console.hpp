// Printing, progress and Ctrl-C. Results go to standard output, and everything else to standard error.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace skulk::cli {

void print(std::string_view text);
void print_message(std::string_view text);
void print_note(std::string_view sentence);
void print_warning(std::string_view sentence);

/// Prints `FILE:LINE:COLUMN: error: ...` with the line and a caret if the message starts with such a place, and else
/// `skulk: error: ...`.
void print_error(std::string_view message);

/// A bar that appears on a terminal once the work has taken a while, and is wiped at its end.
class Progress {
 public:
  explicit Progress(std::string doing);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// From 0 to 1. Cheap enough to call on every tick.
  void update(double done);

 private:
  std::string doing_;
  std::chrono::steady_clock::time_point began_;
  std::chrono::steady_clock::time_point due_;
  bool on_terminal_ = false;
  std::size_t shown_ = 0;
};

/// While one lives, Ctrl-C waits for `check` to throw a `Failure`, so that half-written files are cleared away.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  void check() const;

 private:
  void (*on_interrupt_)(int);
  void (*on_terminate_)(int);
};

}  // namespace skulk::cli
