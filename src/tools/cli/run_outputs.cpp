#include "tools/cli/run_outputs.hpp"

#include "author/files/paths.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/level_input.hpp"

namespace skulk::cli {

void RunOutputs::declare(Options& options) {
  declare_picture(options, "Draw the level, the actors and their trails", picture_path_);
  options.add("--animation", "FILE", "The same in motion, for up to 60 s (.png)", [this](const std::string& given) {
    if (extension_of(given) != ".png") wrong_usage("the name of an animation must end in .png");
    animation_path_ = given;
  });
  options.text("--trace", "FILE", "Write every event as a line of JSON", trace_path_);
  options.whole("--poses", "N", "Add every actor's pose to the trace on every Nth tick (0: never)", pose_interval_, 0,
                none);
  options.text("--save", "FILE", "Save the world at the end", save_path_);
}

void RunOutputs::begin(const World& world, tools::PictureDef picture) {
  if (pose_interval_ != 0 && trace_path_.empty()) print_warning("--poses does nothing without --trace");
  summary_.emplace(world);
  if (!trace_path_.empty()) trace_.emplace(must(tools::TraceWriter::open(trace_path_, pose_interval_)));
  picture_ = std::move(picture);
  picture_.trails = &trails_;
  if (draws()) trails_.observe(world);
  if (!animation_path_.empty()) must(animation_.emplace(world, picture_).observe(world));
}

void RunOutputs::observe(const World& world) {
  summary_->observe(world);
  if (trace_) trace_->observe(world);
  if (draws()) trails_.observe(world);
  if (animation_) must(animation_->observe(world));
}

void RunOutputs::end(const World& world, std::string caption) {
  // If one file cannot be written, the others still are.
  std::vector<Status> results;
  if (!save_path_.empty()) {
    const auto bytes = world.save();
    results.push_back(bytes ? write_file(save_path_, *bytes) : bytes.error());
  }
  if (trace_) results.push_back(trace_->commit());
  picture_.caption = std::move(caption);
  if (!picture_path_.empty()) results.push_back(tools::write_picture(picture_path_, world, picture_));
  if (animation_) results.push_back(write_file(animation_path_, animation_->bytes()));
  if (animation_ && animation_->is_cut_short()) print_note("the animation shows the first 60 s");
  bool failed = false;
  for (const Status& result : results) {
    if (!result) print_error(result.error().message);
    failed = failed || !result;
  }
  if (failed) fail("");
}

void RunOutputs::write_state(tools::Json& json, const World& world) {
  json.key("ticks")
      .whole(world.tick())
      .key("time")
      .number(static_cast<double>(world.tick()) / world.pack().tick_rate(), 6);
  json.key("actors").whole(must(world.actors()).size()).key("hash").text(tools::hash_text(world.hash()));
}

std::string RunOutputs::written_text() const {
  std::string text;
  for (const std::string& path : outputs()) text += path.empty() ? "" : "Wrote " + path + '\n';
  return text;
}

}  // namespace skulk::cli
