// Ordinary crowds pass the playtest.
#include <fmt/format.h>

#include "tools/playtest/support.hpp"

namespace skulk::test {
namespace {

TEST(PlaytestedCrowds, AMeleeOfMixedSizesDoesNotJitter) {
  for (const char* place : {"[15, 15]", "[15, 1]", "[1.5, 1.5]"}) {
    const tools::PlaytestReport report = report_on(fmt::format(R"(level: {{size: [30, 30]}}
kinds:
  player: {{team: players}}
  ghoul:
    sight: {{range: 50, fov: 360}}
    strikes: {{jab: {{windup: 0.3, recover: 0.5}}}}
    brain: [{{chase: {{stop_at: 1.2}}}}, {{strike: jab}}]
  troll: {{extends: ghoul, body: {{radius: 0.9, speed: 2.5}}}}
actors:
  - {{name: player, kind: player, at: {}}}
  - {{kind: ghoul, at: [15, 15], count: 50, scatter: 14}}
  - {{kind: troll, at: [15, 15], count: 6, scatter: 14}}
playtest: {{bots: []}}
)",
                                                               place),
                                                   8, 12);
    EXPECT_THAT(complaints(report), testing::Not(testing::Contains(testing::StartsWith("jitter")))) << place;
  }
}

}  // namespace
}  // namespace skulk::test
