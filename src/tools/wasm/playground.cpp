// The studio's server as the playground's worker calls it: see studio/playground/worker.ts.
#include "tools/server/starter_scene.hpp"
#include "tools/server/studio.hpp"

namespace {

using namespace skulk::server;

std::unique_ptr<Studio> studio;
Response response;
std::shared_ptr<const void> starter_level;

/// Returns the status, and keeps the body for `skulk_playground_body`.
int respond(const Answer& answer, const Request& request = {}) {
  response = response_to(request, answer);
  return response.status;
}

}  // namespace

extern "C" {

const char* skulk_playground_body() { return response.body.c_str(); }

/// The body is the text of a scene at `path` that plays on that level.
int skulk_playground_starter(const char* path, const char* level_file) {
  return respond([&](const Request& /*request*/) {
    StarterScene starter = starter_scene(path, level_file);
    starter_level = starter.kept_level;
    return starter.text;
  });
}

/// One of `scene` and `recording` is empty.
int skulk_playground_open(const char* title, const char* scene, const char* recording) {
  return respond([&](const Request& /*request*/) -> Reply {
    auto opened = Studio::open({.title = title, .scene = scene, .recording = recording});
    starter_level.reset();
    if (!opened) return opened.error();
    studio = *std::move(opened);
    return std::string();
  });
}

// These two need an open studio.

int skulk_playground_ask(const char* route, const char* body) {
  return respond([](const Request& request) { return studio->answer(request); }, {route, body});
}

bool skulk_playground_poll() { return studio->poll(); }
}
