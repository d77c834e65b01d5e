// What `run` and `replay` produce from their ticks: a summary, a trace, a picture, an animation and a save.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/cli/options.hpp"
#include "tools/common/summary.hpp"
#include "tools/common/trace.hpp"
#include "tools/picture/animation.hpp"

namespace skulk::cli {

class RunOutputs {
 public:
  void declare(Options& options);

  /// The files that it will write, for `check_outputs`.
  std::vector<std::string> outputs() const { return {trace_path_, picture_path_, animation_path_, save_path_}; }
  const std::string& save_path() const { return save_path_; }
  /// Whether a file needs the ticks before the last.
  bool needs_history() const { return !trace_path_.empty() || draws(); }

  /// `picture` needs no trails or caption.
  void begin(const World& world, tools::PictureDef picture);
  /// Call after each step.
  void observe(const World& world);
  /// Writes the files.
  void end(const World& world, std::string caption);

  /// Adds `ticks`, `time`, `actors` and `hash` to an open object.
  static void write_state(tools::Json& json, const World& world);
  const tools::Summary& summary() const { return *summary_; }
  /// A line for each file.
  std::string written_text() const;

 private:
  bool draws() const { return !picture_path_.empty() || !animation_path_.empty(); }

  std::string trace_path_;
  std::string picture_path_;
  std::string animation_path_;
  std::string save_path_;
  std::uint32_t pose_interval_ = 0;
  std::optional<tools::Summary> summary_;
  std::optional<tools::TraceWriter> trace_;
  tools::Trails trails_;
  tools::PictureDef picture_;
  std::optional<tools::Animation> animation_;
};

}  // namespace skulk::cli
