#include <fmt/format.h>

#include "runtime/base/file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/outputs.hpp"
#include "tools/cli/scene_input.hpp"
#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"

namespace skulk::cli {
namespace {

class CookCommand : public Command {
  Help help() const override {
    return {"cook",
            "Turn a scene into a pack that a game loads",
            "A pack is one file with the brains and the baked level. The runtime library loads it alone, without "
            "parsing or baking, and so does every later version. A scene without `level` gives a pack of brains, for "
            "a game that brings its own navigation mesh.",
            {"skulk cook scene.yaml -o farm.pack", "skulk run farm.pack --seconds 10"}};
  }

  void declare(Options& options) override {
    options.argument("SCENE", "The scene", path_);
    options.text("-o,--output", "PACK", "The file to write", output_);
    options.require("--output");
    declare_overrides(options, overrides_);
    options.json(json_);
  }

  Exit run() override {
    check_outputs({output_}, {path_});
    const OpenScene scene = open_scene(path_, overrides_);
    check_outputs({output_}, with_images(scene.files, scene.geometry.get()));
    const Bytes bytes = must(scene.pack.save());
    must(write_file(output_, bytes));
    if (json_) {
      tools::Json json;
      json.begin_object().key("pack").text(output_).key("bytes").whole(bytes.size());
      json.key("has_level").boolean(scene.pack.has_level()).key("kinds").begin_array();
      for (const std::string& kind : scene.pack.kinds()) json.text(kind);
      json.end_array().key("files").begin_array();
      for (const std::string& file : scene.files) json.text(file);
      print(json.end_array().end_object().end_line().str());
    } else {
      const char* level = !scene.pack.has_level() ? "no" : scene.pack.is_3d() ? "a 3D" : "a 2D";
      print(fmt::format("Wrote {}: {} and {} level, in {}\n", output_,
                        tools::counted(scene.pack.kinds().size(), "kind"), level,
                        tools::counted(bytes.size(), "byte")));
    }
    return Exit::done;
  }

  std::string path_;
  std::string output_;
  std::vector<scene::Override> overrides_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> cook_command() { return std::make_unique<CookCommand>(); }

}  // namespace skulk::cli
