#include "tools/scenario/results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"
#include "tools/picture/picture.hpp"

namespace skulk::tools {
namespace {

std::string test_case(const SceneResult& scene, const TestResult& test) {
  std::string xml =
      fmt::format(R"(    <testcase classname="{}" name="{}" file="{}" line="{}" time="{}")", xml_text(scene.path),
                  xml_text(test.name), xml_text(test.file), test.line, short_number(test.wall_seconds, 3));
  if (test.verdict.passed()) return xml + "/>\n";
  xml += fmt::format(">\n      <failure message=\"{}\">{}</failure>\n", xml_text(test.verdict.unmet[0].instead),
                     xml_text(test.details));
  // Jenkins and GitLab show a file that is named in this way.
  std::string attachments;
  for (const std::string& file : test.attachments) attachments += fmt::format("[[ATTACHMENT|{}]]\n", xml_text(file));
  if (!attachments.empty()) xml += fmt::format("      <system-out>{}</system-out>\n", attachments);
  return xml + "    </testcase>\n";
}

}  // namespace

std::string failure_text(const scene::Scenario& scenario, const Verdict& verdict) {
  std::string text;
  for (const Unmet& unmet : verdict.unmet) {
    text +=
        fmt::format("{}:{}:{}: error: '{}' failed at {}, with seed {}\n  expected: {}\n  instead:  {}\n",
                    scenario.files[unmet.source.file], unmet.source.line, unmet.source.column, scenario.name,
                    seconds_text(unmet.tick, *scenario.pack), verdict.failed_seeds[0], unmet.expected, unmet.instead);
    if (!unmet.near_misses.empty()) text += "  the last such events, which did not match:\n";
    for (const std::string& line : unmet.near_misses) text += "  " + line + "\n";
    // Later failures mostly follow from the first.
    if (&unmet != verdict.unmet.data()) continue;
    for (const std::string& line : unmet.context) text += "  " + line + "\n";
  }
  return text;
}

Status write_failure_picture(const std::string& path, const scene::Scenario& scenario, const Verdict& verdict) {
  const Unmet& unmet = verdict.unmet[0];
  Trails trails;
  const Result<World> world =
      replay_scenario(scenario, verdict.failed_seeds[0], unmet.tick, [&](const World& now) { trails.observe(now); });
  if (!world) return world.error();
  PictureDef def;
  def.title =
      fmt::format("{} (seed {}, {})", scenario.name, verdict.failed_seeds[0], seconds_text(unmet.tick, *scenario.pack));
  def.caption = fmt::format("Expected: {}\nInstead: {}", unmet.expected, unmet.instead);
  def.geometry = scenario.geometry.get();
  def.trails = &trails;
  def.highlighted = unmet.actors;
  return write_picture(path, *world, def);
}

std::string junit_xml(std::span<const SceneResult> scenes) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  for (const SceneResult& scene : scenes) {
    const auto failures = std::count_if(scene.tests.begin(), scene.tests.end(),
                                        [](const TestResult& test) { return !test.verdict.passed(); });
    const std::size_t errors = scene.mistakes.empty() ? 0 : 1;
    xml += fmt::format("  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n", xml_text(scene.path),
                       scene.tests.size() + errors, failures, errors);
    if (errors > 0) {
      xml += fmt::format(
          "    <testcase classname=\"{}\" name=\"check\">\n      <error message=\"its tests could not "
          "run\">{}</error>\n    </testcase>\n",
          xml_text(scene.path), xml_text(scene.mistakes));
    }
    for (const TestResult& test : scene.tests) xml += test_case(scene, test);
    xml += "  </testsuite>\n";
  }
  return xml + "</testsuites>\n";
}

}  // namespace skulk::tools
