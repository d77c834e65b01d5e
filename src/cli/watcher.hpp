// What `run` and `replay` make of the ticks that they step through: a summary, a trace, a picture and a save.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/options.hpp"
#include "inspect/picture/picture.hpp"
#include "inspect/summary.hpp"
#include "inspect/trace.hpp"

namespace skulk::cli {

class Watcher {
 public:
  void declare(Options& options);

  /// The files that it will write, for `check_outputs`.
  std::vector<std::string> outputs() const { return {trace_path_, picture_path_, save_path_}; }
  const std::string& save_path() const { return save_path_; }
  /// Whether a file needs the ticks before the last.
  bool needs_history() const { return !trace_path_.empty() || !picture_path_.empty(); }

  void begin(const World& world);
  /// Call after each step.
  void observe(const World& world);
  /// Writes the files. `picture` needs no trails.
  void end(const World& world, inspect::PictureDef picture);

  /// Adds `ticks`, `time`, `actors` and `hash` to an open object.
  static void write_state(inspect::Json& json, const World& world);
  const inspect::Summary& summary() const { return *summary_; }
  /// A line for each file.
  std::string written_text() const;

 private:
  std::string trace_path_;
  std::string picture_path_;
  std::string save_path_;
  std::uint32_t pose_interval_ = 0;
  std::optional<inspect::Summary> summary_;
  std::optional<inspect::TraceWriter> trace_;
  inspect::Trails trails_;
};

}  // namespace skulk::cli
