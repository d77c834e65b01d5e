#include "author/files/text.hpp"
#include "author/scene/tests/reader.hpp"
#include "author/scene/tests/scenarios.hpp"

namespace skulk::scene {
namespace {

std::vector<BotStyle> read_bots(Report& report, const Fields& fields) {
  const Words styles = split_words(bot_words);
  std::vector<BotStyle> bots;
  for (std::size_t i = 0; !fields.get("bots") && i < styles.size(); ++i) bots.push_back(static_cast<BotStyle>(i));
  for (const Node* item : fields.items("bots")) {
    const std::size_t index = index_among(styles, item->text);
    if (index < styles.size()) {
      bots.push_back(static_cast<BotStyle>(index));
    } else {
      report.unknown(item->place, "there is no bot " + describe(*item), item->text, styles);
    }
  }
  return bots;
}

}  // namespace

Acceptance TestReader::acceptance(const Node& node) {
  const Fields fields(report_, &node, *tables::playtest.find("accept")->table);
  fields.only_with("radius", "near");
  for (const SymbolType type : {SymbolType::state, SymbolType::action, SymbolType::node, SymbolType::spawner})
    report_.symbols().add(loose_use_of(type), fields.get("in"));
  if (const Node* inside = fields.get("in")) note_unnamed_spawner(inside->text, inside->place);
  const Node* reason = fields.get("reason");
  if (reason && (!reason->is_scalar() || reason->text.empty()))
    report_.error(reason->place, "`reason` is a sentence that says why this is no fault");
  return {static_cast<FindingKind>(index_among(split_words(finding_words), fields.keyword("finding"))),
          selector(fields.get("actor")),
          selector(fields.get("behind")),
          fields.name("in"),
          point(fields, "near"),
          fields.number("radius"),
          reason ? reason->text : "",
          report_.source(node)};
}

Playtest read_playtest(Report& report, Compiler& compiler, const Draft& scene, const std::optional<Pack>& pack) {
  const Fields fields = Fields(report, scene.root, tables::scene).child("playtest");
  Playtest playtest;
  playtest.team = fields.name("team", use_of(SymbolType::team));
  const Words teams = names_of(scene.def.teams);
  if (fields.get("team") && !is_among(teams, playtest.team)) {
    report.unknown(fields.get("team")->place, "no kind is on the team " + in_quotes(playtest.team), playtest.team,
                   teams);
  }
  playtest.bots = read_bots(report, fields);

  Scenario& scenario = playtest.scenario;
  scenario.seconds = fields.number("seconds");
  scenario.geometry = scene.geometry;
  for (const SourceFile& file : report.document().files()) scenario.files.push_back(file.path);
  Vocabulary vocabulary;
  add_vocabulary(scene, vocabulary);
  Draft draft = scene;
  TestReader reader(report, draft, vocabulary, scenario.seconds);
  for (const Node* call : fields.items("script")) scenario.script.push_back(reader.host_call(*call));
  for (const Node* entry : fields.items("accept")) playtest.accepted.push_back(reader.acceptance(*entry));
  for (const Node* rule : fields.items("rules")) {
    if (rule->find("eventually") || rule->find("in_order"))
      report.error(rule->place, "a rule takes `always` or `never`, as bots need not bring anything about");
    scenario.expectations.push_back(reader.expectation(*rule));
  }
  scenario.pack = draft.def.probes.empty() || !pack ? pack : compiler.finish(draft);
  return playtest;
}

}  // namespace skulk::scene
