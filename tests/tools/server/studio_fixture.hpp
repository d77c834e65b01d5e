// A studio on a scene in a folder of its own, with helpers that send requests as the page does.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>
#include <thread>

#include "tools/server/studio.hpp"

namespace skulk::server {

inline const std::string guarded_yard = R"(skulk: 1
level: {size: [30, 10]}
kinds:
  player: {team: players, vars: {demo: true}}
  guard:
    sight: {range: 5}
    brain:
      machine:
        states:
          watch: {do: {wait: 1}, next: walk}
          walk: {do: {roam: {radius: 3}}, next: watch, go: [{to: hunt, if: sees}]}
          hunt: {do: chase}
actors:
  - {name: player, kind: player, at: [2, 5]}
  - {name: guard, kind: guard, at: [25, 5]}
)";

class StudioFixture : public testing::Test {
 protected:
  using Json = nlohmann::json;

  StudioFixture() { std::filesystem::create_directories(folder_ / "scene"); }
  ~StudioFixture() override {
    studio_.reset();
    std::filesystem::remove_all(folder_);
  }

  std::string path(const std::string& name) const { return (folder_ / "scene" / name).string(); }
  void write(const std::string& name, const std::string& text) const {
    std::ofstream(path(name), std::ios::binary) << text;
  }
  std::string read(const std::string& name) const {
    std::ifstream file(path(name), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  void open(const std::string& text = guarded_yard, const std::string& game_folder = "") {
    write("scene.yaml", text);
    studio_ = *Studio::open({.scene = path("scene.yaml"), .game_folder = game_folder});
  }

  Json ask(const std::string& route, const Json& request = Json::object()) {
    const Reply reply = studio_->answer({route, request.dump()});
    return reply ? Json::parse(*reply) : Json{{"error", reply.error().message}};
  }

  /// Asks until `done` accepts the reply, for half a minute at most.
  template <class Done>
  Json await(const std::string& route, const Json& request, Done done) {
    Json answer = ask(route, request);
    for (int i = 0; i < 6000 && !done(answer); ++i) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      answer = ask(route, request);
    }
    return answer;
  }

  /// As another editor would.
  void save_scene(const std::string& text) {
    write("scene.yaml", text);
    // Two saves may come within one tick of the file system's clock.
    std::filesystem::last_write_time(path("scene.yaml"), saved_at_ += std::chrono::seconds(1));
    studio_->poll();
  }

  Json world(const Json& request = Json::object()) { return ask("frame", request)["world"]; }
  Json control(const Json& time) { return world({{"time", time}}); }

  Json step(int ticks) {
    for (int i = 1; i < ticks; ++i) control({{"step_forward", true}});
    return control({{"step_forward", true}});
  }

  /// The `id` of an entry of the scene's actors.
  std::uint64_t actor(std::size_t index) { return world()["actors"]["id"][index]; }

  static std::vector<std::string> sentences_of(const Json& events) {
    std::vector<std::string> sentences;
    for (const Json& event : events) {
      const std::string rest = event["rest"];
      sentences.push_back(event["who"].get<std::string>() + " " + event["verb"].get<std::string>() +
                          (rest.empty() ? "" : " " + rest));
    }
    return sentences;
  }

  static std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
  }

  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("skulk-serve-" + std::to_string(std::random_device()()));
  std::unique_ptr<Studio> studio_;
  std::filesystem::file_time_type saved_at_ = std::filesystem::file_time_type::clock::now();
};

}  // namespace skulk::server
