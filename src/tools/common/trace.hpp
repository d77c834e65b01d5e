// Writes what happens in a world as JSON Lines. docs/command-line.md lists the fields.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "runtime/base/file.hpp"
#include "skulk/world.hpp"
#include "tools/common/json.hpp"

namespace skulk::tools {

/// The words that traces use. Empty for a number that is no `EventType`.
std::string_view name_of(EventType type);
std::string_view name_of(Outcome outcome);

/// Sixteen hexadecimal digits: a JSON number could not hold them all.
std::string hash_text(std::uint64_t hash);

class TraceWriter {
 public:
  /// Poses are written at the ticks that `pose_interval` divides; never if it is 0.
  static Result<TraceWriter> open(const std::string& path, std::uint32_t pose_interval);

  /// Call after each step.
  void observe(const World& world);
  /// Without it, the previous file stays.
  [[nodiscard]] Status commit();

 private:
  TraceWriter(FileWriter file, std::uint32_t pose_interval) : file_(std::move(file)), pose_interval_(pose_interval) {}
  void end_line();

  FileWriter file_;
  std::uint32_t pose_interval_;
  Json json_;
};

}  // namespace skulk::tools
