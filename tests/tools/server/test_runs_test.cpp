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

class TestingWithoutThreads : public Testing {
 protected:
  void reopen() { studio_ = *Studio::open({.scene = path("scene.yaml"), .has_threads = false}); }

  Json run_by_polling(const std::string& route, const Json& request) {
    EXPECT_EQ(ask(route, request)["running"], true);
    while (studio_->poll()) {
    }
    return ask("test_report", request);
  }
};

TEST_F(TestingWithoutThreads, GivesTheSameReports) {
  Json request = unsaved_;
  request["runs"] = 3;
  const Json tests = run("start_tests", request);
  const Json playtest = run("start_playtest", request);
  ASSERT_FALSE(playtest["results"].empty());
  reopen();
  EXPECT_EQ(run_by_polling("start_tests", request)["results"], tests["results"]);
  const Json polled = run_by_polling("start_playtest", request);
  EXPECT_EQ(polled["results"], playtest["results"]);
  EXPECT_EQ(polled["summary"], playtest["summary"]);
}

TEST_F(TestingWithoutThreads, ALongRunLeavesTimeForRequestsAndCanBeStopped) {
  write("tests.yaml", "tests: {long: {seconds: 80000, expect: [{never: {state: hunt}}]}}\n");
  reopen();
  for (const char* route : {"start_tests", "start_playtest"}) {
    ask(route, {{"runs", 100000}});
    while (ask("test_report")["progress"] == 0) ASSERT_TRUE(studio_->poll());
    EXPECT_EQ(ask("stop_tests")["summary"], "Stopped.");
    EXPECT_FALSE(studio_->poll());
  }
}

}  // namespace
}  // namespace skulk::server
