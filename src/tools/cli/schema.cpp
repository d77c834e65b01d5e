#include "author/scene/manual/manual.hpp"
#include "runtime/base/file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/outputs.hpp"

namespace skulk::cli {
namespace {

class SchemaCommand : public Command {
  Help help() const override {
    return {"schema",
            "Print a JSON Schema, with which editors complete and check scenes",
            "Save it beside a scene, and make this the scene's first line for editors that use the YAML language "
            "server:\n# yaml-language-server: $schema=skulk.schema.json\nA schema knows keys and ranges. 'skulk check' "
            "also knows names, expressions and the level.",
            {"skulk schema -o skulk.schema.json", "skulk schema --markdown"}};
  }

  void declare(Options& options) override {
    options.text("-o,--output", "FILE", "Write to a file", output_);
    options.flag("--markdown", "Print the same as a reference to read", markdown_);
  }

  Exit run() override {
    const std::string text = markdown_ ? scene::reference_page() : scene::json_schema();
    if (output_.empty()) {
      print(text);
    } else {
      check_outputs({output_}, {});
      must(write_file(output_, text));
    }
    return Exit::done;
  }

  std::string output_;
  bool markdown_ = false;
};

}  // namespace

std::unique_ptr<Command> schema_command() { return std::make_unique<SchemaCommand>(); }

}  // namespace skulk::cli
