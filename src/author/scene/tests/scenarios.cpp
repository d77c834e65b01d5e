#include "author/scene/tests/scenarios.hpp"

#include <fmt/format.h>

#include "author/scene/limits.hpp"
#include "author/scene/merge.hpp"
#include "author/scene/tests/reader.hpp"

namespace skulk::scene {
namespace {

/// The scene as a test wants it.
const Node& variant_of(Report& report, const Node& scene, const Fields& test) {
  Document& document = report.document();
  const Node* root = &with_entry(document, scene, "tests", nullptr);
  if (test.get("actors")) root = &with_entry(document, *root, "spawners", nullptr);
  for (const std::string_view key : {"level", "actors", "spawners"}) {
    if (const Node* value = test.get(key)) root = &with_entry(document, *root, key, value);
  }
  const Fields add = test.child("add");
  const Node* more = &document.make(Node::Form::map, test.place());
  more = &with_entry(document, *more, "actors", add.get("actors"));
  more = &with_entry(document, *more, "spawners", add.get("spawners"));
  more = &with_entry(document, *more, "kinds", test.get("kinds"));
  root = &merge_scene(report, *root, *more);
  for (const Entry& entry : test.entries("change")) {
    root = &with_override(report, *root, *entry.key, *entry.value);
  }
  return *root;
}

Scenario read_scenario(Report& report, Compiler& compiler, const Draft& scene, const Entry& entry,
                       Vocabulary vocabulary) {
  const Fields fields(report, entry.value, tables::test);
  Scenario scenario;
  scenario.name = read_name(report, *entry.key, definition_of(SymbolType::test));
  scenario.source = report.source(*entry.key);
  scenario.seconds = fields.number("seconds");
  scenario.first_seed = fields.count("seed");
  scenario.seeds = fields.count("seeds");
  for (const SourceFile& file : report.document().files()) scenario.files.push_back(file.path);
  if (fields.items("expect").empty())
    report.error(entry.key->place, "this test expects nothing, and so could not fail; add `expect`");

  NameSet spawned;
  for (const Node* call : fields.items("script")) {
    if (const Node* kind = call->find("spawn")) spawned.insert(kind->text);
  }
  report.keep_warnings(false);
  Draft draft = compiler.draft(variant_of(report, *scene.root, fields), &scene, std::move(spawned));
  report.keep_warnings(true);
  if (!draft.geometry && !draft.names.level_failed)
    report.error(entry.key->place, "this test needs a `level`, as the scene has none");
  add_vocabulary(draft, vocabulary);
  TestReader reader(report, draft, vocabulary, scenario.seconds);
  for (const Node* call : fields.items("script")) scenario.script.push_back(reader.host_call(*call));
  for (const Node* expectation : fields.items("expect"))
    scenario.expectations.push_back(reader.expectation(*expectation));
  scenario.geometry = draft.geometry;
  scenario.pack = compiler.finish(draft);
  return scenario;
}

}  // namespace

std::vector<Scenario> read_scenarios(Report& report, Compiler& compiler, const Draft& scene) {
  Vocabulary vocabulary;
  add_vocabulary(scene, vocabulary);
  std::size_t words = 0;
  for (const auto& names : vocabulary) words += names.second.size();
  std::vector<Scenario> scenarios;
  for (const Entry& entry : Fields(report, scene.root, tables::scene).entries("tests")) {
    if (scenarios.size() == limit::tests)
      report.error(entry.key->place, fmt::format("this passes the limit of {} tests", limit::tests));
    report.reset_budget();
    if (scenarios.size() == limit::tests || !report.spend(entry.key->place, words + scene.def.actors.size())) break;
    scenarios.push_back(read_scenario(report, compiler, scene, entry, vocabulary));
  }
  return scenarios;
}

}  // namespace skulk::scene
