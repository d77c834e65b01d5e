#include "inspect/why/diary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "inspect/json.hpp"
#include "inspect/why/expression.hpp"
#include "world/simulation.hpp"

namespace skulk::inspect {
namespace {

constexpr std::size_t diary_events = 4;

/// Empty for an event that is not worth telling.
std::string event_words(const World& world, const Event& event, ActorId actor) {
  const std::string other = actor_text(world, event.other);
  if (event.type == EventType::hit && event.other == actor) {
    return fmt::format("was hit by {} for {}", actor_text(world, event.actor), short_number(event.amount));
  }
  if (event.actor != actor) return {};
  switch (event.type) {
    case EventType::seen: return "saw " + other;
    case EventType::lost: return "lost sight of " + other;
    case EventType::heard: return event.other ? "heard " + other : "heard a noise";
    case EventType::died: return event.other ? "was killed by " + other : "died";
    case EventType::despawned: return fmt::format("was despawned ({})", event.detail);
    case EventType::recovered: return "was brought back into the level";
    case EventType::done:
      if (event.outcome != Outcome::failure) return {};
      return fmt::format("failed at {}{}{}", event.name, event.detail.empty() ? "" : ": ", event.detail);
    default: return {};
  }
}

}  // namespace

void Diary::attach(const World& world) {
  world_ = &world;
  Simulation& sim = Internals::simulation(world);
  sim.tracer = this;
  since_ = now_ = sim.state.now();
  follow(sim);
}

void Diary::detach(const World& world) { Internals::simulation(world).tracer = nullptr; }

void Diary::follow(const Simulation& sim) {
  const bool went_back = sim.state.now() < now_;
  now_ = sim.state.now();
  if (sim.state.life(actor_) == Life::free) return;
  const std::uint32_t index = sim.state.minds[actor_.index].brain;
  if (map_ && &map_->brain() == &sim.data.brains[index] && !went_back) return;
  if (map_) since_ = now_;
  pack_ = sim.pack;
  map_.emplace(sim.data, index);
  name_ = name_of(sim, actor_);
  pages_.assign(map_->parts().size(), {});
  judgements_.clear();
  events_.clear();
}

const Diary::Judgement* Diary::judgement(brain::CodeId code) const {
  const auto found = judgements_.find(code);
  return found != judgements_.end() ? &found->second : nullptr;
}

void Diary::note(const brain::Scope& scope, const brain::Brain& /*brain*/, const brain::Thought& thought) {
  using Type = brain::Thought::Type;
  if (scope.state.id(scope.slot) != actor_) return;
  follow(Internals::simulation(*world_));
  if (!map_ || thought.type == Type::began) return;
  const std::uint32_t part = map_->part_of(thought.node);
  const bool is_outermost = (*map_)[part].node == thought.node;
  const auto refuse = [&](std::string text) {
    pages_[part].refusal = Jotting{now_, std::move(text), map_->brain().origins[thought.node]->source};
    pages_[part].lacks_turn = thought.type == Type::no_turn;
  };
  switch (thought.type) {
    case Type::started:
      if (is_outermost) note_start(part, now_);
      break;
    case Type::succeeded:
    case Type::failed:
    case Type::interrupted:
      if (!is_outermost) break;
      note_end(part, now_,
               thought.type == Type::succeeded ? "succeeded"
               : thought.type == Type::failed  ? "failed"
                                               : "was interrupted");
      break;
    case Type::timed_out: note_end(part, now_, "ran into its `timeout`"); break;
    case Type::judged: note_judgement(scope, thought, part); break;
    case Type::cooling: refuse(fmt::format("its `cooldown` had {} s to go", short_number(thought.value))); break;
    case Type::no_turn: refuse("it had no turn under `at_most`"); break;
    case Type::resting:
      refuse(fmt::format("it had failed, and was resting for {} s more", short_number(thought.value)));
      break;
    case Type::scored: pages_[part].score = thought.value; break;
    case Type::entered: note_entry(thought, now_); break;
    case Type::began: break;
  }
}

void Diary::note_judgement(const brain::Scope& scope, const brain::Thought& thought, std::uint32_t part) {
  const bool holds = thought.value != 0;
  const Judgement& judged =
      judgements_[thought.code] = {now_, holds, verdict_text(*world_, scope, thought.code, holds)};
  const brain::Brain& brain = map_->brain();
  const brain::Node& node = brain.nodes[thought.node];
  if (holds || node.type != brain::Node::Type::guard) return;
  const std::string text =
      (brain.guards[node.detail].start_if == thought.code ? "its `if` " : "its `while` ") + judged.text;
  if (map_->is_running(part, scope.memory())) note_end(part, now_, "ended because " + text);
  pages_[part].refusal = Jotting{now_, text, brain.origins[thought.node]->source};
  pages_[part].lacks_turn = false;
}

void Diary::add_cause(std::uint32_t part, brain::CodeId code, const std::string& prefix, brain::Source source) {
  if (const Judgement* judged = judgement(code))
    pages_[part].causes.push_back({judged->tick, prefix + judged->text, source});
}

void Diary::note_start(std::uint32_t part, Tick now) {
  Page& page = pages_[part];
  ++page.starts;
  page.started_at = now;
  page.ended_at = never;
  page.causes.clear();
  page.refusal.reset();
  const Part& started = (*map_)[part];
  if (started.is_state()) return;
  const brain::Brain& brain = map_->brain();
  if (started.role == Part::Role::then || started.role == Part::Role::otherwise) {
    const brain::NodeId rules = (*map_)[started.parent].bare;
    add_cause(part, brain.rules[brain.nodes[rules].detail + started.index].condition, "the rule's ",
              brain.origins[rules]->rules[started.index].source);
  }
  for (brain::NodeId node = started.node; node != started.bare; node = brain.nodes[node].children) {
    const brain::Guard& guard = brain.guards[brain.nodes[node].detail];
    add_cause(part, guard.start_if, "", brain.origins[node]->source);
    add_cause(part, guard.run_while, "", brain.origins[node]->source);
  }
  if (started.role == Part::Role::child && map_->type_of(started.parent) == brain::Node::Type::utility) {
    page.causes.push_back({now, "its score of " + short_number(page.score.value_or(0)) + " was the best"});
  }
  add_passed_over(part, now);
}

/// A lower branch, or an `else`, runs because of what kept those before it from running.
void Diary::add_passed_over(std::uint32_t part, Tick now) {
  using Type = brain::Node::Type;
  const Part& started = (*map_)[part];
  const bool is_else = started.role == Part::Role::otherwise;
  if (!is_else && started.role != Part::Role::child) return;
  const Type type = map_->type_of(started.parent);
  if (!is_else && type != Type::priority && type != Type::fallback) return;
  for (const std::uint32_t rival : (*map_)[started.parent].children) {
    if (rival == part) break;
    const Page& page = pages_[rival];
    const Part& other = (*map_)[rival];
    if (is_else && other.index != started.index) continue;
    if (page.refusal && page.refusal->tick == now) {
      pages_[part].causes.push_back(
          {now, fmt::format("{} could not run: {}", other.label, page.refusal->text), page.refusal->source});
    } else if (page.ended_at == now && !is_else) {
      pages_[part].causes.push_back({now, other.label + " " + page.ending, other.sources[0]});
    }
  }
}

void Diary::note_end(std::uint32_t part, Tick now, std::string ending) {
  // The first account is the one that says why.
  if (pages_[part].ended_at != never) return;
  pages_[part].ended_at = now;
  pages_[part].ending = std::move(ending);
  if (map_->type_of(part) != brain::Node::Type::machine || (*map_)[part].is_state()) return;
  for (const std::uint32_t state : (*map_)[part].children) {
    if (pages_[state].starts > 0) note_end(state, now, "was left with its machine");
  }
}

void Diary::note_entry(const brain::Thought& thought, Tick now) {
  const std::uint32_t part = map_->state_part(thought.node, thought.index);
  const std::uint32_t machine = (*map_)[part].parent;
  const brain::Brain& brain = map_->brain();
  const brain::Machine& linked = brain.machines[brain.nodes[thought.node].detail];
  const Simulation& sim = Internals::simulation(*world_);
  const brain::MachineState* old =
      brain::state_of(brain, sim.state.memory.data() + sim.state.minds[actor_.index].memory, linked);
  const bool is_fresh = old == nullptr || pages_[machine].started_at == now;
  const std::uint32_t from =
      is_fresh ? none : map_->state_part(thought.node, static_cast<std::uint32_t>(old - linked.states.data()));
  if (from != none) note_end(from, now, "was left for " + (*map_)[part].names[0]);
  note_start(part, now);
  if (from == none) {
    pages_[part].causes.push_back(
        {now, thought.index == linked.start ? "the machine starts there" : "the machine resumed there"});
    return;
  }
  const std::string coming = ", in " + (*map_)[from].label;
  for (const brain::Transition& go : old->go) {
    if (go.to != thought.index || go.condition != thought.code) continue;
    const Judgement* judged = judgement(go.condition);
    pages_[part].causes.push_back(
        {now, (judged != nullptr ? judged->text : "a `go` without `if` leads here") + coming, go.origin->source});
    return;
  }
  const bool failed =
      old->on_fail == thought.index && old->run != none && pages_[map_->part_of(old->run)].ending != "succeeded";
  const std::string ended = old->run != none ? (*map_)[map_->part_of(old->run)].label : "nothing";
  pages_[part].causes.push_back({now,
                                 fmt::format("{} had {}{}, whose `{}` leads here", ended, failed ? "failed" : "ended",
                                             coming, failed ? "on_fail" : "next"),
                                 (*map_)[from].sources[0]});
}

void Diary::observe(const World& world) {
  const Simulation& sim = Internals::simulation(world);
  follow(sim);
  for (const Event& event : world.events()) {
    if (event.actor != actor_ && event.other != actor_) continue;
    std::string words = event_words(world, event, actor_);
    if (words.empty()) continue;
    if (events_.size() == diary_events) events_.erase(events_.begin());
    events_.push_back({now_, std::move(words)});
  }
}

Result<Diary> read_diary(Replay& replay, ActorId actor, std::uint32_t tick, std::uint32_t look_back,
                         const std::function<void(double)>& progress) {
  // Also when `progress` throws.
  struct Loan {
    const World& world;
    brain::Tracer* own;
    ~Loan() { Internals::simulation(world).tracer = own; }
  };
  if (tick < replay.first_tick() || tick > replay.last_tick()) return replay.seek(tick).error();
  const Loan loan{replay.world(), std::exchange(Internals::simulation(replay.world()).tracer, nullptr)};
  const std::uint32_t start = tick - std::min(look_back, tick - replay.first_tick());
  if (const Status sought = replay.seek(start); !sought) return sought.error();
  Diary diary(actor);
  diary.attach(replay.world());
  while (replay.tick() < tick) {
    if (const Status stepped = replay.step(); !stepped) return stepped.error();
    diary.observe(replay.world());
    if (progress) progress(static_cast<double>(replay.tick() - start) / (tick - start));
  }
  return diary;
}

}  // namespace skulk::inspect
