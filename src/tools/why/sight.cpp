// Says whether one actor sees another, or what prevents it.
#include "runtime/perception/sight.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "runtime/base/trig.hpp"
#include "runtime/brain/queries.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/state/obstacles.hpp"
#include "runtime/state/stats.hpp"
#include "runtime/state/tracking.hpp"
#include "tools/common/level_now.hpp"
#include "tools/common/level_words.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/readings.hpp"
#include "tools/why/why.hpp"

namespace skulk::tools {
namespace {

/// Such as "the closed gate 'door'".
std::string occluder_words(const World& world, Point eye, Point chest) {
  constexpr float leeway = 0.01F;
  const Simulation& sim = simulation_of(world);
  const perception::LiveOccluders& occluders = sim.services.occluders;
  Vector<std::uint32_t> gates = sim.state.gates_open;
  const float hit = occluders.first_hit(eye, chest, gates);
  for (std::uint32_t gate = 0; gate < gates.size(); ++gate) {
    if (gates[gate] != 0) continue;
    gates[gate] = 1;
    if (occluders.first_hit(eye, chest, gates) > hit) return barrier_words(world, gate);
    gates[gate] = 0;
  }
  const Point place = between(eye, chest, hit);
  for (const ObstacleRow& obstacle : sim.state.obstacles) {
    const bool is_level =
        sim.setup.flat || (place.h > obstacle.at.h - leeway && place.h < obstacle.at.h + obstacle.height + leeway);
    if (obstacle.count > 0 && obstacle.stops_eyes != 0 && is_level && distance_to(obstacle, place.ground()) < leeway)
      return obstacle_words(world, obstacle);
  }
  for (const ChangedTile& tile : changed_tiles(sim)) {
    if (tile.type == TileType::wall && tile.square.grown(leeway).holds(place.ground()))
      return "a tile that has become a wall";
  }
  return sim.setup.flat ? "a wall" : "the level";
}

/// One actor's view of another, as it is now.
class SightAccount {
 public:
  SightAccount(const World& world, ActorId actor, ActorId other)
      : world_(world),
        sim_(simulation_of(world)),
        state_(sim_.state),
        slot_(actor.index),
        other_(other),
        body_(state_.body(slot_)),
        kind_(sim_.setup.kinds[body_.kind]),
        senses_(senses_of(state_, kind_, slot_)),
        cones_(cones_of(state_, sim_.setup, slot_)),
        brain_(sim_.data.brains[state_.brain_states[slot_].brain]),
        outline_(perception::silhouette_of(state_, sim_.setup, other.index)),
        there_(state_.body(other.index).position),
        name_(world.name(other)),
        explanation_{world.name(actor), state_.now()} {}

  Explanation explain();

 private:
  bool is_quarry() const;
  bool is_of_a_noticed_set() const;
  const Relation* relation(std::uint32_t key) const;
  float metres() const { return distance(body_.position, there_); }
  float degrees_aside() const;
  std::uint32_t cone(bool already_seen) const;
  /// Of the kind's `gain`.
  float gain() const;
  float share_in_the_open() const;

  // Each of these says what prevents sight. The first two give nothing if they find no obstacle.
  std::string why_not_looked_for() const;
  std::string why_outside_view() const;
  std::string why_not_yet(float share) const;
  std::string why_hidden();
  std::string why_not_seen();

  void describe_cones(bool is_seen);
  void describe_gain();
  void add(std::string text) { explanation_.remarks.push_back({Remark::Topic::sense, 0, std::move(text)}); }

  const World& world_;
  const Simulation& sim_;
  const State& state_;
  const Slot slot_;
  const ActorId other_;
  const Body& body_;
  const Kind& kind_;
  const Senses& senses_;
  const std::span<const Cone> cones_;
  const brain::Brain& brain_;
  const perception::Silhouette outline_;
  const Point there_;
  const std::string name_;
  Explanation explanation_;
};

/// Whether it could be seen, and not only noticed.
bool SightAccount::is_quarry() const {
  return state_.is_alive(other_) && (perception::is_hostile(state_, sim_.setup, slot_, other_.index) ||
                                     state_.perceptions[slot_].target == other_);
}

bool SightAccount::is_of_a_noticed_set() const {
  const brain::Scope scope = peek_at(world_, slot_, brain_.expressions);
  bool is_member = false;
  for (const ActorSet set : kind_.noticed_sets) {
    scope.queries.each_in_set(scope, set, metres() + 1,
                              [&](Slot each, float /*away*/) { is_member = is_member || each == other_.index; });
  }
  return is_member;
}

const Relation* SightAccount::relation(std::uint32_t key) const {
  for (const Relation& row : relations_of(state_, slot_)) {
    if (row.key == key && row.other == other_) return &row;
  }
  return nullptr;
}

float SightAccount::degrees_aside() const {
  const Vec2 offset = there_.ground() - body_.position.ground();
  return degrees_of({dot(offset, body_.facing), std::fabs(cross(body_.facing, offset))});
}

std::uint32_t SightAccount::cone(bool already_seen) const {
  return perception::best_cone(state_, sim_.setup, slot_, there_, outline_.height, already_seen);
}

float SightAccount::gain() const {
  if (brain_.sight_gain == none) return 1;
  const brain::Scope scope = peek_at(world_, slot_, brain_.expressions);
  const brain::Place it = scope.place_of(other_);
  return greater(scope.about(it).number(brain_.sight_gain), 0);
}

float SightAccount::share_in_the_open() const {
  if (kind_.sight.through_walls) return 1;
  const Point eye = perception::eye_of(state_, sim_.setup, slot_);
  float rays = 0;
  float clear = 0;
  perception::for_body_points(sim_.setup.flat, eye, outline_, [&](Point to) {
    ++rays;
    if (sim_.services.occluders.is_clear(eye, to, state_.gates_open)) ++clear;
    return true;
  });
  return clear / rays;
}

std::string SightAccount::why_not_looked_for() const {
  if (slot_ == other_.index) return "no actor sees itself";
  if (state_.identities[slot_].life != Life::alive) return "the dead do not see";
  if (kind_.is_bodiless) return "it has no body, and so no eyes";
  if (is_bodiless(state_, sim_.setup, other_.index)) return name_ + " has no body";
  if (kind_.sight.range <= 0) return fmt::format("the kind {} has no `sight`", kind_.name);
  if (is_quarry() || is_of_a_noticed_set()) return {};
  if (!state_.is_alive(other_)) return "the dead are not seen, and its `notices` does not have `dead`";
  const std::string notices = kind_.sight.notices.empty()
                                  ? ""
                                  : fmt::format(" and those of `notices` ({})", fmt::join(kind_.sight.notices, ", "));
  return fmt::format("it looks only for hostile actors{}, and its team {} is not hostile to {}", notices, kind_.team,
                     sim_.setup.kinds[state_.body(other_.index).kind].team);
}

std::string SightAccount::why_outside_view() const {
  if (cone(false) != none) return {};
  if (metres() > senses_.view.range) {
    return fmt::format("out of range, {} m away where its sight reaches {} m", short_number(metres()),
                       short_number(senses_.view.range));
  }
  float widest = 0;
  for (const Cone& each : cones_) {
    if (metres() <= each.range) widest = greater(each.fov, widest);
  }
  if (degrees_aside() <= widest / 2) {
    return fmt::format("outside its view cone, which is pitched by {} degrees",
                       short_number(state_.perceptions[slot_].pitch, 0));
  }
  const bool has_many = cones_.size() > 1;
  return fmt::format("outside its {}, {} degrees to the side where it sees {} either way{}", has_many ? "cones" : "arc",
                     short_number(degrees_aside(), 0), short_number(widest / 2, 0),
                     has_many ? " at " + short_number(metres(), 1) + " m" : "");
}

/// For one of whose body `share` is in the open.
std::string SightAccount::why_not_yet(float share) const {
  const float total_gain = cones_[cone(false)].gain * gain();
  if (total_gain <= 0) return "it is in view, but the gain is 0";
  const auto seen =
      std::ranges::count_if(state_.contacts_of(slot_), [](const Contact& each) { return each.visibility > 0; });
  if (is_quarry() && std::cmp_greater_equal(seen, perception::attention_of(state_, kind_, slot_)) &&
      !always_attended(state_, sim_.setup, other_.index))
    return fmt::format("it is in plain view, but its `attention` is taken up by {} others", seen);
  const float awareness = awareness_of(state_, sim_.setup, slot_, other_);
  if (is_quarry() && senses_.notice > 0 && awareness < 1) {
    const float rate = total_gain * share / senses_.notice;
    return fmt::format(
        "it is in view and {}% in the open, but awareness is only {}; at {} a second, it is full in {} s",
        short_number(100 * share, 0), short_number(awareness), amount_text(rate),
        short_number((1 - awareness) / rate, 1));
  }
  return fmt::format("it is in plain view, but has come into it since the last look; the next is at {}",
                     time_text(std::max(state_.clocks[slot_].update_at, state_.now() + 1), sim_.setup));
}

std::string SightAccount::why_hidden() {
  const Point eye = perception::eye_of(state_, sim_.setup, slot_);
  const Point chest = lifted(there_.ground(), there_.h + 0.6F * outline_.height);
  const Point hit = between(eye, chest, sim_.services.occluders.first_hit(eye, chest, state_.gates_open));
  explanation_.blocked_at = to_level_form(hit, sim_.setup.flat);
  return fmt::format("hidden by {} at {}, {} m from its eyes", occluder_words(world_, eye, chest),
                     point_text(hit, sim_.setup.flat), short_number(distance(eye, hit), 1));
}

std::string SightAccount::why_not_seen() {
  if (std::string obstacle = why_not_looked_for(); !obstacle.empty()) return obstacle;
  if (std::string obstacle = why_outside_view(); !obstacle.empty()) return obstacle;
  if (body_.detail == Body::Detail::asleep) return "it sleeps, far from every player";
  if (kind_.sight.through_walls || state_.world().host_sight == 0) {
    const float share = share_in_the_open();
    return share > 0 ? why_not_yet(share) : why_hidden();
  }
  // The game's rays cannot be cast again, but awareness that rose at the last look shows that one was clear.
  const Relation* awareness = relation(Relation::awareness);
  const bool is_rising = awareness != nullptr && state_.now() - awareness->set_at <= (kind_.update_interval >> 16U) + 1;
  if (is_rising || gain() <= 0) return why_not_yet(1);
  return "it is in range and in the arc, but the game did not report a clear line of sight at its last look";
}

void SightAccount::describe_cones(bool is_seen) {
  const std::uint32_t best = cone(is_seen);
  for (std::size_t i = 0; i < kind_.sight.cones.size(); ++i) {
    const Cone& each = cones_[i];
    const char* verdict = i == best                        ? "counts"
                          : metres() > each.range          ? "is too short"
                          : degrees_aside() > each.fov / 2 ? "is too narrow"
                          : best != none                   ? "has no higher gain"
                                                           : "is pitched away";
    add(fmt::format("Its cone of {} m and {} degrees, with gain {}, {}.", short_number(each.range),
                    short_number(each.fov), short_number(each.gain), verdict));
  }
}

void SightAccount::describe_gain() {
  if (brain_.sight_gain != none) {
    const brain::Scope scope = peek_at(world_, slot_, brain_.expressions);
    const brain::Place it = scope.place_of(other_);
    add(fmt::format("Its `gain` {} is {}{}.", code_text(scope, brain_.sight_gain), amount_text(gain()),
                    readings_text(world_, scope.about(it), brain_.sight_gain)));
  }
  if (senses_.notice <= 0 || !is_quarry()) return;
  const float fade = senses_.fade;
  add(fmt::format("Its awareness of {} is {}. That fills in {} s at gain 1, and {}.", name_,
                  short_number(awareness_of(state_, sim_.setup, slot_, other_)), short_number(senses_.notice),
                  fade < infinity ? "drains in " + short_number(fade) + " s" : "never drains"));
}

Explanation SightAccount::explain() {
  const std::span<const Contact> contacts = state_.contacts_of(slot_);
  const auto contact = std::ranges::find(contacts, other_, &Contact::other);
  const bool is_seen = contact != contacts.end() && contact->visibility > 0;
  const bool is_looked_for = why_not_looked_for().empty();
  std::string verdict;
  if (is_seen) {
    verdict = fmt::format("sees {}, {} m away and {}% in the open", name_, short_number(metres(), 1),
                          short_number(100 * contact->visibility, 0));
  } else if (!is_quarry() && relation(Relation::noticed) != nullptr) {
    verdict = fmt::format("has noticed {}, {} m away; one that is only noticed is never its target", name_,
                          short_number(metres(), 1));
  } else {
    verdict =
        fmt::format("does not {} {}: {}", is_looked_for && !is_quarry() ? "notice" : "see", name_, why_not_seen());
  }
  const bool flat = sim_.setup.flat;
  explanation_.answer = fmt::format("At {}, {} {}.", time_text(state_.now(), sim_.setup), explanation_.actor, verdict);
  if (kind_.is_bodiless || is_bodiless(state_, sim_.setup, other_.index)) return std::move(explanation_);
  explanation_.remarks.push_back(
      {Remark::Topic::values, 0,
       fmt::format("{} is at {}, facing {} degrees; {} is at {}.", explanation_.actor, point_text(body_.position, flat),
                   short_number(degrees_of(body_.facing), 0), name_, point_text(there_, flat))});
  if (is_looked_for) describe_cones(is_seen);
  if (is_looked_for) describe_gain();
  if (!is_seen && contact != contacts.end()) {
    add(fmt::format("It remembers {} at {}, from {}.", name_, point_text(contact->at, flat),
                    time_text(contact->sensed_at, sim_.setup)));
    explanation_.remarks.back().tick = contact->sensed_at;
  }
  return std::move(explanation_);
}

}  // namespace

Explanation explain_sight(const World& world, ActorId actor, ActorId other) {
  return SightAccount(world, actor, other).explain();
}

}  // namespace skulk::tools
