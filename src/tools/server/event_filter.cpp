#include "tools/server/event_filter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "author/files/text.hpp"
#include "author/scene/tables/test_keys.hpp"
#include "author/scene/words.hpp"
#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/composite.hpp"
#include "tools/common/world_access.hpp"
#include "tools/server/player.hpp"

namespace skulk::server {
namespace {

using EventSubject = scene::EventRow::Subject;
using EventNames = std::set<std::string>;

void add_names_of_node(const brain::NodeDef& node, const scene::EventRow& row, EventNames& names) {
  const brain::Action* action = actions::action_of(node);
  const brain::Composite* composite = brain::composite_of(node.type);
  if (row.type == EventType::state) {
    for (const brain::StateDef& state : node.states) names.insert(state.name);
  } else if (row.vocabulary == "start") {
    if (action != nullptr && !action->instant) names.insert(node.what);
    if (composite != nullptr && composite->has_events) names.emplace(composite->name);
  } else if (action != nullptr && action->sends == row.type) {
    if (const brain::Expr* label = actions::argument_of(node, brain::ParamType::label)) names.insert(label->text);
  }
  // The action `damage` hits as a strike of that name would.
  if (row.type == EventType::hit && action != nullptr && node.what == "damage") names.insert(node.what);
}

/// What the event's name is the name of.
std::string_view noun_of(const scene::EventRow& row) {
  if (row.type == EventType::refused) return "kind or strike";
  if (row.vocabulary.empty() || row.vocabulary == "start") return "lasting action";
  return row.vocabulary == "wave" ? "spawner" : row.vocabulary;
}

/// `zombie` for `zombie#12`.
std::string_view without_serial(std::string_view name) {
  const std::size_t mark = name.rfind('#');
  const bool has_serial = mark != std::string_view::npos && mark + 1 < name.size() &&
                          name.find_first_not_of("0123456789", mark + 1) == std::string_view::npos;
  return has_serial ? name.substr(0, mark) : name;
}

bool answers_to(const World& world, ActorId actor, std::string_view name) {
  const Simulation& sim = tools::simulation_of(world);
  const Identity* identity = identity_of(sim, actor);
  return identity != nullptr && (sim.setup.kinds[identity->kind].name == name || world.name(actor) == name);
}

}  // namespace

std::vector<std::string> event_names(const Pack& pack, std::string_view type) {
  const PackData& data = Internals::data(pack);
  const scene::EventRow& row = scene::tables::event_row(type);
  EventNames names;
  const auto add_all = [&names](const auto& named) {
    for (const auto& each : named) names.insert(each.name);
  };
  if (row.subject != EventSubject::name || row.type == EventType::refused) add_all(data.setup.kinds);
  if (row.subject != EventSubject::name) add_all(data.scene.actors);
  if (row.vocabulary == "wave") add_all(data.scene.spawners);
  if (row.vocabulary == "strike" || row.type == EventType::refused) {
    for (const Kind& kind : data.setup.kinds) add_all(kind.strikes);
  }
  if (row.vocabulary == "start" || row.type == EventType::call || row.type == EventType::cancel)
    names.insert(data.scene.game_actions.begin(), data.scene.game_actions.end());
  for (const brain::Brain& brain : data.brains) {
    for (const brain::NodeDef* node : brain.origins) add_names_of_node(*node, row, names);
  }
  names.erase("");
  return {names.begin(), names.end()};
}

std::string problem_of(const EventFilter& filter, const Pack& pack) {
  const scene::EventRow& row = scene::tables::event_row(filter.type);
  if (!scene::is_among(scene::names_of(scene::tables::events()), filter.type))
    return "there is no event " + in_quotes(filter.type);
  const std::vector<std::string> names = event_names(pack, filter.type);
  const scene::Words words(names.begin(), names.end());
  const bool is_of_actor = row.subject != EventSubject::name;
  const bool is_numbered =
      is_of_actor && index_by_name(Internals::data(pack).setup.kinds, without_serial(filter.name)) != none;
  if (filter.name.empty() || is_numbered || scene::is_among(words, filter.name)) return {};
  constexpr std::size_t most_listed = 12;
  const std::string_view nearest = scene::nearest_name(filter.name, words);
  return fmt::format("this scene has no {} {}{}", is_of_actor ? "actor or kind" : noun_of(row), in_quotes(filter.name),
                     !nearest.empty()                              ? "; did you mean " + in_quotes(nearest) + "?"
                     : words.empty() || words.size() > most_listed ? ""
                                                                   : "; it has " + scene::listed(words, "and"));
}

std::vector<ActorId> actors_matching(const EventFilter& filter, const World& world) {
  const scene::EventRow& row = scene::tables::event_row(filter.type);
  std::vector<ActorId> actors;
  for (const Event& event : world.events()) {
    if (event.type != row.type || (filter.actor && world.name(event.actor) != *filter.actor)) continue;
    const ActorId subject = row.subject == EventSubject::actor ? event.actor : event.other;
    if (filter.name.empty() ||
        (row.subject == EventSubject::name ? event.name == filter.name : answers_to(world, subject, filter.name)))
      actors.push_back(event.actor);
  }
  return actors;
}

}  // namespace skulk::server
