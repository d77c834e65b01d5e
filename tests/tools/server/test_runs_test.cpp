#include <thread>

#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

class Testing : public StudioFixture {
 protected:
  Testing() {
    write("tests.yaml", "tests:\n  it walks:\n    expect:\n      - {eventually: {state: walk}, before: 2}\n");
    open(text_);
  }

  Json run(const std::string& route, const Json& request = Json::object()) {
    Json report = ask(route, request);
    for (; report["running"] == true; report = ask("test_report", request))
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return report;
  }

  const std::string text_ = guarded_yard + "include: [tests.yaml]\nplaytest: {seconds: 1}\n";
  const std::string slow_ = replaced(text_, "wait: 1", "wait: 5");
  const Json unsaved_{{"texts", {{"scene.yaml", slow_}}}};
};

TEST_F(Testing, RunsTheUnsavedTextsAndPlacesAFailure) {
  const Json report = run("start_tests", unsaved_);
  EXPECT_EQ(report["summary"], "0 of 1 test passed");
  EXPECT_EQ(report["results"][0]["lines"][0]["file"], "tests.yaml");
  EXPECT_EQ(report["results"][0]["lines"][0]["line"], 4);
}

TEST_F(Testing, ResultsAreOutdatedJustWhileTheSceneDiffers) {
  EXPECT_EQ(ask("test_report")["is_outdated"], false);
  EXPECT_EQ(run("start_tests")["is_outdated"], false);
  EXPECT_EQ(ask("test_report", unsaved_)["is_outdated"], true);
  EXPECT_EQ(ask("test_report")["is_outdated"], false);

  run("start_tests", unsaved_);
  write("scene.yaml", slow_);
  studio_->poll();
  EXPECT_EQ(ask("test_report")["is_outdated"], false);
  write("tests.yaml", "tests: {}\n");
  EXPECT_EQ(ask("test_report")["is_outdated"], true);
}

TEST_F(Testing, APlaytestHasTheRunsThatAreAskedFor) {
  EXPECT_THAT(run("start_playtest", {{"runs", 3}})["summary"].get<std::string>(), testing::EndsWith("in 3 runs"));
  EXPECT_EQ(ask("start_playtest", {{"runs", 0}})["error"], "the number of runs must be from 1 to 100000");
}

}  // namespace
}  // namespace skulk::server
