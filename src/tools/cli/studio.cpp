#include "tools/server/studio.hpp"

#include <cstdio>

#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/desktop.hpp"
#include "tools/cli/files.hpp"
#include "tools/server/http/server.hpp"

namespace skulk::cli {
namespace {

/// A browser keeps unsaved text and settings for each port, so the studio tries the same one first.
constexpr int usual_port = 7585;

class StudioCommand : public Command {
  Help help() const override {
    return {"studio",
            "Play, rewind, explain and edit a scene in the browser",
            "Prints the page's address, and serves it to this machine alone until Ctrl-C. Saving the scene, there or "
            "in any editor, reloads the running world.\n"
            "With --attach, it shows the world of a game that has called `inspect` with that folder, and saving "
            "reloads the game. Without SCENE it only watches.",
            {"skulk studio scene.yaml", "skulk studio bug.recording", "skulk studio scene.yaml --attach .skulk"}};
  }

  void declare(Options& options) override {
    options.argument("SCENE", "A scene, its folder, or a recording", path_, false);
    options.text("--attach", "FOLDER", "Follow the game that keeps its recording there", def_.game_folder);
    options.whole("--port", "N", "The port; 0 picks a free one (7585, or else a free one)", port_, 0, 65535);
    options.flag("--no-open", "Start no browser", no_open_);
    options.seed(def_.seed);
  }

  Exit run() override {
    if (path_.empty() && def_.game_folder.empty()) wrong_usage("name a scene or a recording, or give --attach");
    choose_input();
    if constexpr (SKULK_HAS_STUDIO != 0) serve_until_interrupted();
    fail(
        "this skulk was built without the studio; install Node.js 18 or later, npm and cpp-httplib, and build it "
        "again");
  }

  [[noreturn]] void serve_until_interrupted() {
    const std::unique_ptr<server::Studio> studio = must(server::Studio::open(def_));
    for (const std::string& warning : studio->warnings()) print_warning(warning);
    const auto answer = [&](const server::Request& request) { return studio->answer(request); };
    auto server = server::Server::start(port_.value_or(usual_port), answer);
    if (!server && !port_) server = server::Server::start(0, answer);
    if (!server) fail(server.error().message);

    const Interruption interruption;
    print((*server)->address() + "\n");
    std::fflush(stdout);
    print_message("The studio is at that address. Ctrl-C stops it.\n");
    if (!no_open_ && !open_browser((*server)->address()))
      print_note("no browser could be started; open the address yourself");
    for (bool was_page_closed = false;;) {
      interruption.check();
      (*server)->wait(std::chrono::milliseconds(studio->poll() ? 0 : 100));
      const bool is_page_closed = studio->is_page_closed();
      if (is_page_closed && !was_page_closed)
        print_note("the page has closed, and the studio waits at " + (*server)->address());
      was_page_closed = is_page_closed;
    }
  }

  void choose_input() {
    def_.title = short_name(def_.game_folder);
    if (path_.empty()) return;
    path_ = scene_file(path_);
    if (!is_ordinary_file(path_)) fail("there is no file " + path_ + "; 'skulk new' writes a scene");
    const FileType type = type_of_file(path_);
    if (type == FileType::pack || type == FileType::save) fail(path_ + " is neither a scene nor a recording");
    if (type == FileType::recording && !def_.game_folder.empty()) wrong_usage("--attach goes with a scene");
    (type == FileType::recording ? def_.recording : def_.scene) = path_;
    def_.title = short_name(path_);
  }

  std::string path_;
  server::StudioDef def_;
  std::optional<int> port_;
  bool no_open_ = false;
};

}  // namespace

std::unique_ptr<Command> studio_command() { return std::make_unique<StudioCommand>(); }

}  // namespace skulk::cli
