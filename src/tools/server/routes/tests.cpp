// Starts and stops the scene's tests or the playtester, and opens their results.
#include "tools/playtest/playtest.hpp"
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

struct TestRequest {
  std::optional<UnsavedTexts> texts;
  std::optional<std::uint32_t> runs;  ///< Of a playtest.
  SKULK_MESSAGE(TestRequest, texts, runs)
};

Result<TestReport> get_test_report(Session& session, const TestRequest& request) {
  if (!session.files) return no_scene();
  TestReport report = session.test_runs.report(session.files->fingerprint(request.texts.value_or(UnsavedTexts())));
  for (TestRunSummary& result : report.results) {
    for (ResultLine& line : result.lines) line.file = line.line > 0 ? session.files->name_of(line.file) : "";
  }
  return report;
}

Result<TestReport> start_test_job(Session& session, const TestRequest& request, std::uint32_t playtest_runs) {
  if (!session.files) return no_scene();
  const UnsavedTexts texts = request.texts.value_or(UnsavedTexts());
  const Result<EditedFiles> edited = session.files->with_unsaved(texts);
  if (!edited) return edited.error();
  session.test_runs.start({session.def.scene, *edited, session.files->fingerprint(texts), playtest_runs});
  return get_test_report(session, request);
}

Result<TestReport> start_tests(Session& session, const TestRequest& request) {
  return start_test_job(session, request, 0);
}

Result<TestReport> start_playtest(Session& session, const TestRequest& request) {
  constexpr std::uint32_t most_runs = 100000;
  const std::uint32_t runs = request.runs.value_or(tools::Sweep().runs);
  if (runs < 1 || runs > most_runs)
    return Error{ErrorCode::invalid_argument, "the number of runs must be from 1 to " + std::to_string(most_runs)};
  return start_test_job(session, request, runs);
}

Result<TestReport> stop_tests(Session& session, const TestRequest& request) {
  session.test_runs.stop();
  return get_test_report(session, request);
}

struct OpenResultRequest {
  std::optional<std::uint32_t> index;  ///< Into `TestReport::results`. Without it, the scene is shown again.
  SKULK_MESSAGE(OpenResultRequest, index)
};

/// Returns the actor to select.
Result<ActorId> open_result(Session& session, const OpenResultRequest& request) {
  if (!request.index) {
    session.hide_result();
    return ActorId{};
  }
  if (const Status shown = session.show_result(*request.index); !shown) return shown.error();
  return session.shown_result()->actor;
}

}  // namespace

std::vector<Route> test_routes() {
  return {route("test_report", get_test_report), route("start_tests", start_tests),
          route("start_playtest", start_playtest), route("stop_tests", stop_tests), route("open_result", open_result)};
}

}  // namespace skulk::server
