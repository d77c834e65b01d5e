// One open scene, recording or game, and the replies to the page's requests about it. Safe to call from any thread.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "tools/common/threads.hpp"
#include "tools/server/request.hpp"

namespace skulk::server {

class Session;

/// Give a scene, a recording, or a game's folder with or without its scene.
struct StudioDef {
  std::string title;
  std::string scene;
  std::string recording;
  std::string game_folder;
  std::uint64_t seed = 1;
  bool has_threads = tools::has_threads;  ///< Without them, tests and playtests go on in `poll`.
};

class Studio {
 public:
  /// A scene with mistakes opens too, so that they can be fixed in the studio.
  static Result<std::unique_ptr<Studio>> open(const StudioDef& def);
  explicit Studio(const StudioDef& def);

  Reply answer(const Request& request);

  /// Call a few times a second: reloads a scene that has changed on disk, and reads an attached game's recording.
  /// True while it has more work, such as the events of a recording, and should be called again at once.
  bool poll();
  /// What is wrong with the recording that was opened.
  std::vector<std::string> warnings() const;
  /// Whether a page has said that it is closing, and no page has made a request since.
  bool is_page_closed() const;

 private:
  std::shared_ptr<Session> session_;
};

/// What studio/src/api/types.ts must hold: the types of all routes.
std::string page_types();

}  // namespace skulk::server
