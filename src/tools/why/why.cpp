#include "tools/why/why.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "author/files/text.hpp"
#include "author/scene/report.hpp"
#include "runtime/motion/route.hpp"
#include "tools/common/wording.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/explainer.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/values.hpp"

namespace skulk::tools {
namespace {

constexpr std::size_t most_contacts = 4;
constexpr std::size_t most_same_names = 6;
constexpr std::size_t most_per_actor = 8;

void add_values(const std::vector<NamedValue>& all, std::vector<std::string>& values) {
  for (const auto& [name, text, is_text] : all)
    values.push_back(!text ? name + " is not set" : fmt::format("{0} = {2}{1}{2}", name, *text, is_text ? "'" : ""));
}

void add_per_actor_values(const World& world, Slot owner, std::vector<std::string>& values) {
  const std::vector<PerActorValue> entries = per_actor_values(world, owner);
  for (const PerActorValue& entry : std::span(entries).first(std::min(entries.size(), most_per_actor)))
    values.push_back(entry.name + " = " + short_number(entry.value));
  if (entries.size() > most_per_actor) values.push_back(fmt::format("and {} more", entries.size() - most_per_actor));
}

/// The outermost parts on a line. Any file will do if `file` is `none`.
std::vector<std::uint32_t> parts_at(const BrainMap& map, brain::Source wanted) {
  const auto fits = [&](brain::Source source) {
    return (wanted.file == none || source.file == wanted.file) && source.line == wanted.line;
  };
  const auto is_there = [&](std::uint32_t part) {
    return part != none && std::any_of(map[part].sources.begin(), map[part].sources.end(), fits);
  };
  std::vector<std::uint32_t> found;
  for (std::uint32_t part = 0; part < map.parts().size(); ++part) {
    if (is_there(part) && !is_there(map[part].parent)) found.push_back(part);
  }
  return found;
}

/// A state hides the actions of the same name inside it.
std::vector<std::uint32_t> parts_named(const BrainMap& map, const SceneDef& scene, std::string_view name) {
  std::vector<std::uint32_t> found;
  for (std::uint32_t part = 0; part < map.parts().size(); ++part) {
    if (std::find(map[part].names.begin(), map[part].names.end(), name) == map[part].names.end()) continue;
    std::uint32_t outer = map[part].parent;
    while (outer != none && std::find(found.begin(), found.end(), outer) == found.end()) outer = map[outer].parent;
    if (outer == none) found.push_back(part);
  }
  const std::size_t digits = name.rfind(':') + 1;
  brain::Source place{none};
  const auto [end, fault] = std::from_chars(name.data() + digits, name.data() + name.size(), place.line);
  if (!found.empty() || fault != std::errc() || end != name.data() + name.size()) return found;
  for (std::uint32_t file = 0; digits > 0 && file < scene.files.size(); ++file) {
    if (name.substr(0, digits - 1).ends_with(scene.files[file])) place.file = file;
  }
  return digits > 0 && place.file == none ? found : parts_at(map, place);
}

Explanation explain_parts(Explainer& account, const History& history, const std::vector<std::uint32_t>& parts) {
  std::vector<std::string> clauses;
  std::set<std::uint32_t> hindered;
  for (const std::uint32_t part : std::span(parts).first(std::min(parts.size(), most_same_names))) {
    // Nodes of the same name inside one state or node that is not running all have the same answer.
    if (hindered.insert(account.outermost_idle(part)).second) clauses.push_back(account.describe_part(part));
  }
  const auto running = std::find_if(clauses.begin(), clauses.end(),
                                    [](const std::string& clause) { return !clause.starts_with("is not"); });
  const std::string others = parts.size() > 1 ? fmt::format(" (one of {} of that name)", parts.size()) : "";
  return account.finish(history.name() + " " + (running != clauses.end() ? *running : clauses[0]) + others);
}

}  // namespace

Explainer::Explainer(const World& world, const History& history)
    : world_(world),
      history_(history),
      sim_(simulation_of(world)),
      now_(sim_.state.now()),
      slot_(history.actor().index) {
  explanation_.actor = history.name();
  explanation_.tick = now_;
}

std::string Explainer::moment(Tick tick) const { return time_text(tick, sim_.setup); }

void Explainer::add(Topic topic, std::uint32_t depth, std::string text, std::optional<brain::Source> source,
                    std::optional<Tick> tick) {
  explanation_.remarks.push_back({topic, depth, std::move(text), source, tick});
}

Explanation Explainer::finish(std::string answer) {
  if (!answer.empty()) explanation_.answer = std::move(answer);
  explanation_.answer = fmt::format("At {}, {}.", moment(now_), explanation_.answer);
  return std::move(explanation_);
}

bool Explainer::is_present() {
  if (sim_.state.is_alive(history_.actor()) && history_.map() != nullptr) {
    memory_ = memory_of(world_, slot_);
    return true;
  }
  const bool lingers = sim_.state.exists(history_.actor());
  explanation_.answer =
      history_.map() == nullptr ? "that actor is not there" : history_.name() + (lingers ? " is dead" : " is gone");
  for (const std::uint32_t part : history_.last_parts()) describe_step(part, map()[part].depth);
  describe_events();
  return false;
}

std::string Explainer::doing() const {
  if (map().parts().empty()) return "has no brain";
  std::vector<std::string> actions;
  std::string state;
  for (std::uint32_t part = 0; part < map().parts().size(); ++part) {
    if (!runs(part)) continue;
    if (map()[part].is_state()) state = map()[part].label;
    if (map().leaf_of(part) != nullptr) actions.push_back(map()[part].label);
  }
  const std::string acting = actions.empty() ? "no action" : fmt::format("{}", fmt::join(actions, " and "));
  return state.empty() ? "is running " + acting : fmt::format("is in {}, running {}", state, acting);
}

void Explainer::describe_step(std::uint32_t part, std::uint32_t depth) {
  const History::PartRecord& record = history_.record(part);
  const bool is_known = record.starts > 0;
  add(Topic::step, depth,
      map()[part].label +
          (is_known ? ", since " + moment(record.started_at) : ", since before " + moment(history_.since())),
      map()[part].sources[0], is_known ? std::optional(record.started_at) : std::nullopt);
  for (const HistoryEntry& cause : record.causes)
    add(Topic::cause, depth + 1, "because " + cause.text, cause.source, cause.tick);
}

void Explainer::describe_all() {
  const Body& body = sim_.state.body(slot_);
  explanation_.answer =
      history_.name() + " " + doing() + (is_director() ? "" : ", at " + point_text(body.position, sim_.setup.flat));
  for (std::uint32_t part = 0; part < map().parts().size(); ++part) {
    const std::uint32_t parent = map()[part].parent;
    if (runs(part)) {
      describe_step(part, map()[part].depth);
    } else if (parent == none || (runs(parent) && running_child(parent) == none && !map().is_plan(parent) &&
                                  map()[part].role != Part::Role::enter && map()[part].role != Part::Role::exit &&
                                  map()[part].role != Part::Role::pause)) {
      // If no action is running, the answer is the node that could not start.
      for (const HistoryEntry& obstacle : obstacles(part)) {
        add(Topic::obstacle, map()[part].depth, "not " + map()[part].label + ": " + obstacle.text,
            obstacle.source.value_or(map()[part].sources[0]), obstacle.tick);
      }
    }
  }
  if (body.is(Body::steered)) add(Topic::obstacle, 0, "The game steers its body, in place of its brain.");
  describe_body();
  describe_way();
  describe_plans();
  describe_choices();
  describe_deeds();
  describe_refusals();
  describe_senses();
  describe_awareness();
  describe_targeting();
  describe_values();
  describe_stats();
  describe_squad();
  describe_globals();
  describe_events();
}

std::string Explainer::describe_part(std::uint32_t part) {
  if (!runs(part)) return describe_not(part);
  std::vector<std::uint32_t> chain;
  for (std::uint32_t link = part; link != none; link = map()[link].parent) chain.push_back(link);
  std::for_each(chain.rbegin(), chain.rend(), [this](std::uint32_t link) { describe_step(link, map()[link].depth); });
  describe_choice(part, map()[part].depth + 1);
  describe_plan(map().is_plan(map()[part].parent) && !map().is_plan(part) ? map()[part].parent : part,
                map()[part].depth + 1);
  const auto caused = std::find_if(chain.begin(), chain.end(),
                                   [&](std::uint32_t link) { return !history_.record(link).causes.empty(); });
  return fmt::format("is {} {}{}", map()[part].is_state() ? "in" : "running", map()[part].label,
                     caused != chain.end() ? ", because " + history_.record(*caused).causes[0].text : "");
}

void Explainer::describe_body() {
  const State& state = sim_.state;
  const Body& body = state.body(slot_);
  const LodDef& lod = sim_.setup.kinds[body.kind].lod;
  const auto tell = [this](const std::string& text) { add(Topic::obstacle, 0, text); };
  if (body.detail == Body::Detail::asleep) {
    tell(fmt::format("It sleeps, as no player or focus is within {} m.", short_number(lod.sleep)));
  } else if (body.detail == Body::Detail::far) {
    tell(fmt::format("It senses, thinks and avoids {} times less often, as no player or focus is within {} m.",
                     lod.slower, short_number(lod.near)));
  }
  if (const auto push = std::ranges::find(state.pushes, history_.actor(), &Push::actor);
      push != state.pushes.end() && push->ticks > 0)
    tell(fmt::format("It is being thrown back, with {} m to go.", short_number(length(push->left), 1)));
  if (body.is(Body::waiting)) {
    tell(state.routes[slot_].held != 0
             ? "It waits for its turn at a doorway."
             : "It waits behind others who keep it out of range, and moves up when there is room.");
  } else if (body.is(Body::yielding)) {
    tell("It makes way for a walker, and then goes back to " +
         point_text(lifted(state.routes[slot_].post, body.position.h), sim_.setup.flat) + ".");
  } else if (motion::waits_for_path(state, slot_)) {
    tell("It waits for a path.");
  } else if (body.is(Body::driven) && body.jam > 0) {
    const char* cause = body.is(Body::in_line) ? "it is in line behind others"
                        : state.travel(slot_).is(Travel::has_neighbours) || state.travel(slot_).touch_count > 0
                            ? "other bodies or discs are in its way"
                            : "a wall is in its way";
    tell(fmt::format("It is held up, and last got nearer at {}: {}.",
                     time_text(state.routes[slot_].best_at, sim_.setup), cause));
  }
}

void Explainer::describe_senses() {
  if (is_director()) return add(Topic::sense, 0, "It has no body and no place, and every actor is within its reach.");
  if (const std::string threat = threat_text(world_, slot_); !threat.empty())
    add(Topic::sense, 0, "It is threatened: " + threat + ".");
  const Perception& perception = sim_.state.perceptions[slot_];
  const Point here = sim_.state.body(slot_).position;
  const std::span<const Contact> known = contacts_of(world_, slot_);
  std::vector<Contact> contacts(known.begin(), known.end());
  const auto rank = [&](const Contact& contact) {
    return contact.other == perception.target ? -1 : distance(here, contact.at);
  };
  std::stable_sort(contacts.begin(), contacts.end(),
                   [&](const Contact& a, const Contact& b) { return rank(a) < rank(b); });
  for (const Contact& contact : std::span(contacts).first(std::min(contacts.size(), most_contacts))) {
    const std::string who =
        actor_text(world_, contact.other) + (contact.other == perception.target ? " (its target)" : "");
    add(Topic::sense, 0,
        contact.visibility > 0 ? fmt::format("It sees {}, {} m away.", who, short_number(distance(here, contact.at), 1))
                               : fmt::format("It remembers {} at {}, from {}.", who,
                                             point_text(contact.at, sim_.setup.flat), moment(contact.sensed_at)));
  }
  if (contacts.size() > most_contacts)
    add(Topic::sense, 0, fmt::format("It knows of {} more.", contacts.size() - most_contacts));
  if (!contacts.empty()) return;
  const bool has_sight = sim_.setup.kinds[sim_.state.identities[slot_].kind].sight.range > 0;
  add(Topic::sense, 0,
      perception.target ? "Its target is " + actor_text(world_, perception.target) + "."
      : has_sight       ? "It sees nobody, and has no target."
                        : "It has no sight, and no target.");
}

void Explainer::describe_awareness() {
  const std::span<const Relation> all = relations_of(sim_.state, slot_);
  std::vector<Relation> rows(all.begin(), all.end());
  std::erase_if(rows, [this](const Relation& row) {
    const bool is_partial = row.key == Relation::awareness && row.value < 1;
    return !sim_.state.exists(row.other) || !(is_partial || row.key == Relation::noticed);
  });
  std::ranges::stable_sort(rows, std::greater(),
                           [](const Relation& row) { return row.key == Relation::awareness ? row.value : 0; });
  for (const Relation& row : std::span(rows).first(std::min(rows.size(), most_contacts))) {
    const std::string who = actor_text(world_, row.other);
    add(Topic::sense, 0,
        row.key == Relation::noticed ? fmt::format("It has noticed {}.", who)
                                     : fmt::format("Its awareness of {} is {}.", who, short_number(row.value)));
  }
}

void Explainer::describe_values() {
  const Identity& identity = sim_.state.identities[slot_];
  std::vector<std::string> values;
  if (identity.health != infinity) values.push_back("health = " + short_number(identity.health));
  add_values(variable_values(world_, slot_), values);
  add_per_actor_values(world_, slot_, values);
  if (!values.empty()) add(Topic::values, 0, fmt::format("Its values: {}.", fmt::join(values, ", ")));
}

void Explainer::describe_globals() {
  std::vector<std::string> values;
  add_values(global_values(world_), values);
  add_per_actor_values(world_, none, values);
  if (!values.empty()) add(Topic::values, 0, fmt::format("The globals: {}.", fmt::join(values, ", ")));
}

void Explainer::describe_stats() {
  for (const StatValue& stat : stat_values(world_, slot_)) {
    add(Topic::values, 0,
        fmt::format("Its {} is `{}`, which {} {}{}.", stat.name, stat.expression,
                    stat.is_from_spawning ? "at its spawning was" : "is now", amount_text(stat.value), stat.readings));
  }
}

void Explainer::describe_squad() {
  const std::optional<SquadView> squad = squad_view(world_, history_.actor());
  if (!squad) return;
  const ActorId leader = squad->members.front();
  add(Topic::values, 0,
      fmt::format("It is in {}, which has {}, and {}.",
                  squad->name.empty() ? "a squad that the game has made" : "the squad " + squad->name,
                  counted(squad->members.size(), "member"),
                  leader == history_.actor() ? "it is the leader" : "its leader is " + actor_text(world_, leader)));
  std::vector<std::string> values;
  add_values(squad->values, values);
  if (!values.empty()) add(Topic::values, 0, fmt::format("Its squad's values: {}.", fmt::join(values, ", ")));
}

void Explainer::describe_events() {
  for (const RecentEvents::Entry& event : history_.events()) {
    add(Topic::history, 0,
        fmt::format("At {} it {}{}.", moment(event.tick), event.text,
                    event.times > 1 ? fmt::format(" ({} times in a row)", event.times) : ""),
        {}, event.tick);
  }
}

Explanation explain(const World& world, const History& history) {
  Explainer account(world, history);
  if (account.is_present()) account.describe_all();
  return account.finish();
}

Result<Explanation> explain_not(const World& world, const History& history, std::string_view name) {
  Explainer account(world, history);
  if (!account.is_present()) return account.finish();
  const std::vector<std::uint32_t> parts = parts_named(*history.map(), Internals::scene(world.pack()), name);
  if (!parts.empty()) return explain_parts(account, history, parts);
  scene::Words names;
  for (const Part& part : history.map()->parts()) names.insert(names.end(), part.names.begin(), part.names.end());
  std::sort(names.begin(), names.end());
  names.erase(std::unique(names.begin(), names.end()), names.end());
  const std::string_view nearest = scene::nearest_name(name, names);
  const std::string hint = !nearest.empty()                     ? "; did you mean " + in_quotes(nearest) + "?"
                           : names.empty() || names.size() > 24 ? ""
                                                                : "; it has " + scene::listed(names, "and");
  return Error{ErrorCode::unknown_name,
               fmt::format("the brain of {} has no state or node {}{}", history.name(), in_quotes(name), hint)};
}

Explanation explain_part(const World& world, const History& history, std::uint32_t part) {
  Explainer account(world, history);
  return account.is_present() ? explain_parts(account, history, {part}) : account.finish();
}

}  // namespace skulk::tools
