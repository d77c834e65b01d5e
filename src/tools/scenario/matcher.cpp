#include "tools/scenario/matcher.hpp"

#include <algorithm>
#include <array>

#include "author/scene/report.hpp"
#include "runtime/brain/builtins.hpp"
#include "runtime/pack/internals.hpp"
#include "tools/common/json.hpp"

namespace skulk::tools {
namespace {

using scene::Term;

float truth(bool value) { return value ? 1.0F : 0.0F; }

std::optional<float> number_of(const Result<Value>& value) {
  if (!value) return std::nullopt;
  return value->type == ValueType::boolean ? truth(value->boolean) : value->number;
}

float metres_between(Vec3 a, Vec3 b) { return distance(Point{a.x, a.y, a.z}, Point{b.x, b.y, b.z}); }

std::string_view color_name(Color color) {
  const int high = std::max({color.r, color.g, color.b});
  const int low = std::min({color.r, color.g, color.b});
  if (high - low < 32) return "grey";
  const auto is_strong = [&](int channel) { return 2 * (channel - low) > high - low; };
  if (is_strong(color.r)) return is_strong(color.g) ? "yellow" : is_strong(color.b) ? "purple" : "red";
  return color.g > color.b ? "green" : "blue";
}

class LineCounter final : public DebugDraw {
 public:
  explicit LineCounter(std::string_view color) : color_(color) {}

  float count() const { return count_; }
  void line(Vec3 /*from*/, Vec3 /*to*/, Color color) override {
    count_ += truth(color_.empty() || color_name(color) == color_);
  }
  void triangle(Vec3 /*a*/, Vec3 /*b*/, Vec3 /*c*/, Color /*color*/) override {}
  void text(Vec3 /*at*/, std::string_view /*text*/, Color /*color*/) override {}

 private:
  std::string_view color_;
  float count_ = 0;
};

const Term* find_aggregate(const Term& term, std::uint32_t slot) {
  if (term.form == Term::Form::aggregate && term.slot == slot) return &term;
  for (const Term& operand : term.operands) {
    if (const Term* found = find_aggregate(operand, slot)) return found;
  }
  return nullptr;
}

}  // namespace

bool Matcher::concerns(const Event& event, ActorId picked) const {
  if (!condition_->event || event.type != condition_->event->type) return false;
  if (!event.actor) return true;
  return condition_->bound && picked ? event.actor == picked : observer_->is_selected(condition_->actor, event.actor);
}

bool Matcher::matches(const Event& event, ActorId picked) {
  if (!concerns(event, picked)) return false;
  const scene::EventPattern& wanted = *condition_->event;
  if ((!wanted.name.empty() && event.name != wanted.name) ||
      (!wanted.detail.empty() && event.detail != wanted.detail) ||
      (wanted.outcome != Outcome::none && event.outcome != wanted.outcome) ||
      !observer_->is_selected(wanted.other, event.other) ||
      (wanted.amount && (event.amount < wanted.amount->least || event.amount > wanted.amount->most))) {
    return false;
  }
  if (wanted.near) {
    const ObservedActor* actor = observer_->find(event.actor);
    const Vec3 near = to_level_form(*wanted.near, !observer_->world().pack().is_3d());
    const bool has_own_place = event.type == EventType::spawned || event.type == EventType::impact;
    if (!actor || !actor->has_body ||
        metres_between(has_own_place ? event.position : actor->pose.position, near) > wanted.radius)
      return false;
  }
  return condition_->terms.empty() || holds(event.actor).value_or(false);
}

std::vector<ActorId> Matcher::subjects(ActorId picked) const {
  if (condition_->collective) return {ActorId{}};
  if (!condition_->bound || !picked) return observer_->selected(condition_->actor);
  return {picked};
}

const Term* Matcher::term_for(ActorId actor) const {
  const ObservedActor* watched = observer_->find(actor);
  const auto found =
      condition_->collective ? condition_->terms.begin() : condition_->terms.find(watched ? watched->pose.kind : none);
  return found == condition_->terms.end() ? nullptr : &found->second;
}

std::optional<bool> Matcher::holds(ActorId actor) {
  const Term* term = term_for(actor);
  const Number result = term ? value(*term, actor) : std::nullopt;
  return result ? std::optional(*result != 0) : std::nullopt;
}

Matcher::Number Matcher::value(const Term& term, ActorId actor) {
  switch (term.form) {
    case Term::Form::number: return term.number;
    case Term::Form::probe: return Internals::probe(observer_->world(), term.probe, actor);
    case Term::Form::global: return number_of(observer_->world().global(term.name));
    case Term::Form::output: return output(term.name, actor);
    case Term::Form::drawn: {
      LineCounter counter(term.name);
      observer_->world().draw(counter, static_cast<Overlay>(static_cast<std::uint32_t>(term.number)), actor);
      return counter.count();
    }
    case Term::Form::previous: return previous(term, actor);
    case Term::Form::aggregate: return aggregate(term);
    case Term::Form::action: {
      const std::vector<StartedAction>& running = observer_->find(actor)->running;
      return truth(std::any_of(running.begin(), running.end(),
                               [&](const StartedAction& action) { return action.name == term.name; }));
    }
    case Term::Form::builtin: break;
  }
  // Every operand is worked out, so that each `previous` sees every moment.
  std::array<Number, 3> operands{0.0F, 0.0F, 0.0F};
  for (std::size_t i = 0; i < term.operands.size() && i < operands.size(); ++i)
    operands[i] = value(term.operands[i], actor);
  if (term.name == "if") return operands[0] ? operands[*operands[0] != 0 ? 1 : 2] : std::nullopt;
  if (term.name == "and" && (operands[0] == 0.0F || operands[1] == 0.0F)) return 0.0F;
  if (term.name == "or" && (operands[0] == 1.0F || operands[1] == 1.0F)) return 1.0F;
  if (!operands[0] || !operands[1] || !operands[2]) return std::nullopt;
  return brain::find_builtin(term.name)->calculate(*operands[0], *operands[1], *operands[2]);
}

Matcher::Number Matcher::output(std::string_view name, ActorId actor) const {
  const World& world = observer_->world();
  if (name == "time") return static_cast<float>(observer_->seconds(world.tick()));
  const ObservedActor& watched = *observer_->find(actor);
  const Pose& pose = watched.pose;
  if (!watched.has_body && name != "alive" && name != "took") return std::nullopt;
  const std::pair<std::string_view, float> outputs[] = {
      {"x", pose.position.x},
      {"y", pose.position.y},
      {"z", pose.position.z},
      {"facing", pose.facing},
      {"art_rotation", pose.art_rotation},
      {"scale", pose.scale},
      {"moving", truth(pose.moving)},
      {"direction4", static_cast<float>(pose.direction4)},
      {"direction8", static_cast<float>(pose.direction8)},
      {"alive", truth(!pose.dead && !watched.gone)},
      {"took", static_cast<float>(observer_->seconds(world.tick() - watched.latest.tick))},
      {"moved", metres_between(watched.latest.position, pose.position)}};
  for (const auto& [known, number] : outputs) {
    if (known == name) return number;
  }
  float spacing = infinity;
  for (const Pose& other : world.poses()) {
    if (other.kind == pose.kind && other.actor != actor && !other.dead)
      spacing = lesser(spacing, metres_between(other.position, pose.position));
  }
  return spacing;
}

Matcher::Number Matcher::aggregate(const Term& term) {
  float asked = 0;
  float holding = 0;
  for (const ActorId actor : observer_->selected(condition_->actor)) {
    const auto own = condition_->terms.find(observer_->find(actor)->pose.kind);
    const Term* same = own == condition_->terms.end() ? nullptr : find_aggregate(own->second, term.slot);
    const Number result = same ? value(same->operands[0], actor) : std::nullopt;
    asked += truth(result.has_value());
    holding += truth(result.value_or(0) != 0);
  }
  return term.name == "count" ? holding : truth(term.name == "any" ? holding > 0 : holding == asked);
}

Matcher::Number Matcher::previous(const Term& term, ActorId actor) {
  const Number now = value(term.operands[0], actor);
  Remembered& remembered = remembered_[{term.slot, key_of(actor)}];
  if (remembered.tick != observer_->world().tick()) remembered = {observer_->world().tick(), now, remembered.now};
  return remembered.before;
}

void Matcher::list_values(const Term& term, ActorId actor, std::vector<std::string>& list) {
  if (term.label.empty()) {
    for (const Term& operand : term.operands) list_values(operand, actor, list);
    return;
  }
  const Number number = value(term, actor);
  if (!number) return;
  const std::string said = term.label + " was " +
                           (term.is_condition     ? (*number != 0 ? "true" : "false")
                            : std::isinf(*number) ? "infinite"
                                                  : short_number(*number, 3));
  if (std::find(list.begin(), list.end(), said) == list.end()) list.push_back(said);
}

std::string Matcher::values(ActorId actor) {
  std::vector<std::string> list;
  if (const Term* term = term_for(actor)) list_values(*term, actor, list);
  return scene::listed(scene::Words(list.begin(), list.end()), "and");
}

}  // namespace skulk::tools
