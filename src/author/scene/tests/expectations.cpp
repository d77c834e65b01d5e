// The part of TestReader for expectations.
#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/merge.hpp"
#include "author/scene/parts/lint.hpp"
#include "author/scene/tests/reader.hpp"
#include "runtime/actions/catalogue.hpp"
#include "runtime/base/assert.hpp"
#include "runtime/brain/composite.hpp"

namespace skulk::scene {
namespace {

/// The built-in reasons why an action ends or an actor despawns. A game may add its own, but tests run without one.
constexpr std::string_view known_reasons =
    "unreachable stuck cornered lost bumped crowded missed no_point nobody died despawn host outside blocked no_room "
    "no_plan wall body spent";

Expectation::Form expectation_form(std::string_view key) {
  if (key == "always") return Expectation::Form::always;
  if (key == "never") return Expectation::Form::never;
  if (key == "in_order") return Expectation::Form::in_order;
  SKULK_ASSERT(key == "eventually");
  return Expectation::Form::eventually;
}

}  // namespace

void add_vocabulary(const Draft& draft, Vocabulary& vocabulary) {
  const SceneDef& scene = draft.def;
  const auto learn = [&](const brain::NodeDef& node) {
    for (const brain::StateDef& state : node.states) vocabulary["state"].insert(state.name);
    if (const brain::Expr* label = actions::argument_of(node, brain::ParamType::label))
      vocabulary[node.what].insert(label->text);
    // The action `damage` hits as a strike of that name would.
    if (node.type == brain::NodeType::action && node.what == "damage") vocabulary["hit"].insert(node.what);
  };
  for (const KindDef& kind : scene.kinds) {
    for (const StrikeDef& strike : kind.traits.strikes) vocabulary["strike"].insert(strike.name);
  }
  each_node(scene, learn);
  for (const auto& signal : signals_awaited(scene)) vocabulary["signal"].insert(signal.first);
  for (const std::string_view reason : split_words(known_reasons)) vocabulary["reason"].emplace(reason);
  vocabulary["wave"].insert(draft.spawner_names.begin(), draft.spawner_names.end());
  NameSet& timed = vocabulary["start"];
  timed.insert(scene.game_actions.begin(), scene.game_actions.end());
  for (const brain::NodeType type : brain::composite_types()) {
    if (const brain::Composite& composite = *brain::composite_of(type); composite.has_events)
      timed.emplace(composite.name);
  }
  for (const actions::Family& family : actions::families()) {
    for (const brain::Action& action : family.actions) {
      if (!action.instant) timed.emplace(action.name);
    }
  }
}

bool TestReader::knows(std::string_view key, const std::string& word) const {
  const NameSet* known = find_named(vocabulary_, key);
  return known && known->contains(word);
}

void TestReader::check_vocabulary(std::string_view key, const std::string& word, Place place) {
  if (word.empty() || knows(key, word)) return;
  const NameSet* known = find_named(vocabulary_, key);
  std::string_view noun = key;
  if (key == "start") noun = "action that takes time called";
  if (key == "wave") noun = "spawner";
  if (key == "signal") noun = "`got` for the signal";
  report_.unknown(place, fmt::format("the scene has no {} {}", noun, in_quotes(word)), word,
                  known ? Words(known->begin(), known->end()) : Words());
}

std::optional<Range> TestReader::range(const Fields& fields, std::string_view key) {
  const std::vector<const Node*> ends = fields.items(key);
  if (!fields.get(key)) return std::nullopt;
  if (!ends.empty() && ends.size() <= 2) {
    const std::optional<double> least = read_number(report_, fields.key(key), *ends.front());
    const std::optional<double> most = read_number(report_, fields.key(key), *ends.back());
    if (!least || !most) return std::nullopt;
    if (*least <= *most) return Range{static_cast<float>(*least), static_cast<float>(*most)};
  }
  report_.error(fields.get(key)->place, fmt::format("`{}` is a number, or [min, max]", key));
  return std::nullopt;
}

Range TestReader::window(const Fields& fields) {
  const Range window{fields.number("after"), fields.number("before", infinity)};
  if (window.least > window.most) report_.error(fields.key_place("before"), "`before` is earlier than `after`");
  if (window.least > seconds_)
    report_.error(fields.key_place("after"),
                  fmt::format("the test ends at {} s, before this; raise its `seconds`", seconds_));
  return window;
}

EventPattern TestReader::pattern(const Key& key, const Fields& fields, Condition& condition) {
  EventPattern event;
  const EventRow& row = tables::event_row(key.name);
  event.type = row.type;
  event.other = selector(fields.get("other"));
  const Node& value = *fields.get(key.name);
  const auto instead_of = [&](std::string_view rival) {
    if (fields.get(rival)) {
      report_.error(fields.key_place(rival),
                    fmt::format("`{0}` already says who; leave out `{1}`, or write {0}: any", key.name, rival));
    }
    return selector(&value);
  };
  if (has_keyword(key, value.text)) {
    // `any` matches every name.
  } else if (row.subject == EventRow::Subject::actor) {
    condition.actor = instead_of("actor");
    condition.bound = false;
  } else if (row.subject == EventRow::Subject::other) {
    event.other = instead_of("other");
  } else {
    event.name = read_name(report_, value);
    const bool is_of_action =
        row.type == EventType::hit && knows("hit", event.name) && !knows(row.vocabulary, event.name);
    if (!is_of_action) check_word(row.vocabulary, event.name, value.place, condition.actor.kind);
  }
  event.detail = fields.name(fields.get("from") ? "from" : "reason");
  if (fields.get("from")) check_word("state", event.detail, fields.get("from")->place, condition.actor.kind);
  if (fields.get("reason")) check_word("reason", event.detail, fields.get("reason")->place);
  const std::string_view result = fields.keyword("result");
  event.outcome = result == "success"   ? Outcome::success
                  : result == "failure" ? Outcome::failure
                  : result.empty()      ? Outcome::none
                                        : Outcome::interrupted;
  event.amount = range(fields, fields.get("damage") ? "damage" : "number");
  event.near = point(fields, "near");
  event.radius = fields.number("radius");
  return event;
}

Condition TestReader::condition(const Node& node, const Selector& subject, bool bound, bool is_step) {
  const Key* bare = node.is_scalar() ? tables::event.find(node.text) : nullptr;
  Document& document = report_.document();
  const Node& full = bare && bare->is_main ? with_entry(document, document.make(Node::Form::map, node.place), node.text,
                                                        &document.scalar("any", node.place))
                                           : node;
  const Fields fields(report_, &full, tables::event);
  Condition condition;
  condition.text = to_text(node);
  condition.actor = fields.get("actor") ? selector(fields.get("actor")) : subject;
  condition.bound = bound && !fields.get("actor");
  for (const Key& option : tables::event.keys) {
    const std::string events = fields.get(option.name) ? tables::events_taking(option.name) : "";
    if (!events.empty()) fields.only_with(option.name, events);
  }
  fields.only_with("radius", "near");
  if (const Key* key = fields.main(!fields.get("if"))) {
    condition.event = pattern(*key, fields, condition);
  } else if (fields.get("near")) {
    report_.error(fields.key_place("near"), "`near` goes only with an event; in an expression, use distance_to");
  }
  if (const Node* holds = fields.get("if")) expression(*holds, condition);
  condition.window = window(fields);
  for (const std::string_view key : {"after", "before"}) {
    if (!is_step && fields.get(key))
      report_.error(
          fields.key_place(key),
          fmt::format("`{}` stands here only in a step of `in_order`; move it out, beside `eventually` or `never`",
                      key));
  }
  return condition;
}

Expectation TestReader::expectation(const Node& node) {
  const Fields fields(report_, &node, tables::expectation);
  Expectation expectation;
  expectation.text = to_text(node);
  expectation.source = report_.source(node);
  expectation.each = fields.get("each") != nullptr;
  if (expectation.each && fields.get("actor"))
    report_.error(fields.key_place("each"), "give `actor` or `each`, not both");
  expectation.actor = selector(fields.get(expectation.each ? "each" : "actor"));
  expectation.window = window(fields);
  expectation.times = range(fields, "times");
  fields.only_with("times", "eventually");
  Selector subject = expectation.actor;
  bool bound = expectation.each;
  if (const Node* when = fields.get("when")) {
    expectation.when = condition(*when, subject, bound);
    if (subject.name.empty()) subject = expectation.when->actor;
    bound = bound || subject.name == expectation.when->actor.name;
  }
  if (const Node* until = fields.get("until")) expectation.until = condition(*until, subject, bound);
  const Key* key = fields.main();
  if (!key) return expectation;
  expectation.form = expectation_form(key->name);
  const Node& value = *fields.get(key->name);
  const bool in_order = expectation.form == Expectation::Form::in_order;
  if (in_order ? value.items.empty() : value.is_list()) {
    report_.error(value.place, in_order ? "`in_order` needs a list of events or expressions"
                                        : fmt::format("`{}` takes one event or expression, not a list", key->name));
    return expectation;
  }
  for (const Node* step : items_of(&value)) expectation.steps.push_back(condition(*step, subject, bound, in_order));
  if (expectation.form == Expectation::Form::always && expectation.steps[0].event) {
    report_.error(value.place,
                  "`always` takes an expression; to check one at every such event, name the event in `when`");
  }
  return expectation;
}

}  // namespace skulk::scene
