#include "tools/playtest/bot.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/base/trig.hpp"
#include "runtime/perception/sight.hpp"

// A bot's host calls are refused only once its actor or its enemy is gone, which it sees on its next tick.
namespace skulk::tools {
namespace {

constexpr float task_reach = 40;
constexpr float longest_walk_seconds = 30;
constexpr float look_about_degrees = 90;
/// A weapon that reaches further is used from a distance.
constexpr float melee_reach = 4;
// docs/playtesting.md states these.
constexpr float fleeing_health = 1.0F / 3;
constexpr float grudge_seconds = 5;

}  // namespace

std::optional<AssumedBlow> Bot::act() {
  senses_.update(attack_.reach());
  flee_if_hurt();
  if (now() >= ends_at_) begin_task();
  Vec2 wish = is_engaging() ? engage() : visit();
  if (const Vec2 aside = dodge(); aside != Vec2{}) wish = aside;
  // Small changes are skipped, to keep the recording small.
  if (!wish_ || (wish == Vec2{} ? wish != *wish_ : distance(wish, *wish_) >= 0.03F * top_speed())) {
    wish_ = wish;
    static_cast<void>(world_->steer(actor_, to_level_form(lifted(wish, 0), sim_->setup.flat)));
  }
  return attack_.update(senses_, wants_to_attack());
}

/// Some tasks start no fight, so that enemies also live to show what they do.
bool Bot::wants_to_attack() const {
  if (!attack_.is_armed()) return style_ == Style::charge;
  return is_engaging() || style_ == Style::doorway || style_ == Style::corner || senses_.was_hit_within(grudge_seconds);
}

void Bot::flee_if_hurt() {
  const float health = sim_->state.identities[actor_.index].health;
  if (now() < may_flee_at_ || !senses_.was_hit_within(0) ||
      health >= fleeing_health * max_health_of(sim_->state, sim_->setup, actor_.index))
    return;
  may_flee_at_ = after(5, 10);
  if (std::ranges::count(plan_->playtest.bots, Style::hide) == 0 || random_.below(3) == 0) return;
  style_ = Style::hide;
  has_arrived_ = false;
  ends_at_ = now() + sim_->setup.ticks(longest_walk_seconds);
  plan(refuge());
}

void Bot::begin_task() {
  const std::vector<Style>& styles = plan_->playtest.bots;
  const Style drawn = styles[random_.below(static_cast<std::uint32_t>(styles.size()))];
  style_ = now() == 0 || random_.below(2) == 0 ? favourite_ : drawn;
  spin_ = random_.between(-1, 1);
  has_arrived_ = false;
  ends_at_ = is_engaging() ? after(6, 20) : now() + sim_->setup.ticks(longest_walk_seconds);
  plan(is_engaging() && senses_.foe().actor ? senses_.foe().at : task_goal());
}

Point Bot::task_goal() {
  const std::vector<MarkDef>& marks = sim_->data.scene.marks;
  if (style_ == Style::hide) return hiding_place();
  if (style_ == Style::doorway) return one_nearby(plan_->doorways);
  if (style_ == Style::corner) return one_nearby(plan_->corners);
  if (style_ != Style::press || marks.empty() || random_.below(2) == 0) return anywhere();
  return marks[random_.below(static_cast<std::uint32_t>(marks.size()))].at;
}

Point Bot::anywhere() {
  const Location from = sim_->navigator.footing(actor_.index);
  if (!from) return body().position;
  const Location place =
      nav::random_reachable(sim_->navigator.terrain(body()), from.polygon, from.point, task_reach, random_);
  return place ? place.point : from.point;
}

Point Bot::one_nearby(const std::vector<Location>& places) {
  if (places.empty()) return anywhere();
  const Point first = places[random_.below(static_cast<std::uint32_t>(places.size()))].point;
  const Point second = places[random_.below(static_cast<std::uint32_t>(places.size()))].point;
  return distance(first, body().position) < distance(second, body().position) ? first : second;
}

Point Bot::hiding_place() {
  constexpr int tries = 12;
  const std::vector<SafeSpot>& safe_spots = plan_->safe_spots;
  if (!safe_spots.empty() && random_.below(2) == 0) {
    return safe_spots[random_.below(static_cast<std::uint32_t>(safe_spots.size()))].middle.point;
  }
  Point place = anywhere();
  for (int i = 0; i < tries && !is_hidden(place); ++i) place = anywhere();
  return place;
}

/// From where it last saw an enemy.
bool Bot::is_hidden(Point place) const {
  const std::optional<Point>& eye = senses_.foe().eye;
  return !eye || !perception::is_in_the_open(
                     sim_->state, sim_->setup, sim_->services.occluders, *eye,
                     {place, body().radius, perception::height_of(sim_->state, sim_->setup, actor_.index)});
}

/// Away from the enemy rather than past it, and best out of its sight.
Point Bot::refuge() {
  constexpr int tries = 12;
  constexpr float worth_of_cover = 10;
  Point best = body().position;
  float most = -infinity;
  for (int i = 0; i < tries; ++i) {
    const Point place = anywhere();
    const float worth = 2 * distance(place, senses_.foe().at) - 1.5F * distance(place, body().position) +
                        (is_hidden(place) ? worth_of_cover : 0);
    if (worth <= most) continue;
    most = worth;
    best = place;
  }
  return best;
}

void Bot::plan(Point goal) {
  planned_at_ = now();
  checked_place_ = body().position;
  find_way(goal);
}

/// The way ends at the first closed gate or obstacle, even if the player's kind passes that.
void Bot::find_way(Point goal) {
  way_.clear();
  const nav::Terrain terrain = sim_->navigator.terrain(body());
  mesh_version_ = terrain.mesh->version();
  const Location from = sim_->navigator.footing(actor_.index);
  const Location to = from ? nav::nearest_reachable(terrain, from.polygon, goal, task_reach) : from;
  if (!to) return;
  const nav::Path path = search_->find(terrain, from, to);
  if (path.waypoints.empty()) return;
  const auto place_of = [&](const Waypoint& corner) { return terrain.mesh->locate(corner.polygon, corner.at).point; };
  goal_ = place_of(path.waypoints.back());
  for (const Waypoint& corner : path.waypoints) {
    way_.push_back({place_of(corner), corner.link != none && !corner.is_at_barrier()});
    if (corner.is_at_barrier()) break;
  }
  std::ranges::reverse(way_);
}

Vec2 Bot::walk() {
  const float stride = greater(0.15F, 1.5F * top_speed() * sim_->setup.dt);
  // The level may change in every tick, so it looks only now and then, but always before it takes a link.
  if (!way_.empty() && sim_->navigator.mesh(body().mesh).version() != mesh_version_ &&
      (now() % sim_->setup.poll_interval == 0 || std::ranges::any_of(way_, [&](const Corner& corner) {
         return corner.starts_link && distance(corner.at.ground(), body().position.ground()) < stride;
       })))
    find_way(goal_);
  while (!way_.empty() && distance(way_.back().at.ground(), body().position.ground()) < stride) {
    const bool is_link = way_.back().starts_link;
    way_.pop_back();
    if (is_link && !way_.empty())
      static_cast<void>(world_->teleport(actor_, to_level_form(way_.back().at, sim_->setup.flat)));
  }
  if (way_.empty()) return {};
  const Vec2 ahead = way_.back().at.ground() - body().position.ground();
  // No faster than it could stop at the corner, or a sluggish body would orbit it.
  const float braking = std::sqrt(2 * sim_->setup.kinds[body().kind].body.acceleration * length(ahead));
  return unit_or(ahead, {}) * lesser(top_speed(), braking);
}

/// Gives up its way if it is held up.
Vec2 Bot::walk_on() {
  if (!way_.empty() && now() - planned_at_ >= 2 * sim_->setup.tick_rate) {
    const bool is_held_up = distance(checked_place_, body().position) < 0.1F * top_speed();
    plan(goal_);
    if (is_held_up) way_.clear();
  }
  return walk();
}

Vec2 Bot::visit() {
  if (style_ == Style::press && now() >= press_at_) {
    static_cast<void>(world_->signal(actor_, action_key));
    press_at_ = after(0.1F, 1.5F);
  }
  if (has_arrived_) {
    if (std::fabs(spin_) > 0.5F && !attack_.is_aiming())
      static_cast<void>(
          world_->set_view(actor_, degrees_of(body().facing) + look_about_degrees * spin_ * sim_->setup.dt));
    return {};
  }
  const Vec2 wish = walk_on();
  if (!way_.empty()) return wish;
  has_arrived_ = true;
  ends_at_ = style_ == Style::explore || style_ == Style::press ? after(0.1F, 2) : after(4, 14);
  return {};
}

Vec2 Bot::engage() {
  const BotSenses::Foe& foe = senses_.foe();
  if (!foe.actor) return search();
  const bool is_due = now() - planned_at_ >= sim_->setup.tick_rate / 2;
  // Or it would dither where its circle leads out of sight.
  if (std::exchange(had_view_, foe.is_in_view) && !foe.is_in_view) spin_ = -spin_;
  if (foe.is_in_view) {
    const float gap = distance(foe.at, body().position) - sim_->state.body(foe.actor.index).radius - body().radius;
    const Vec2 towards = unit_or(foe.at.ground() - body().position.ground(), body().facing);
    const float reach = attack_.reach();
    if (const float stop = reach > melee_reach  ? reach / 4
                           : attack_.is_armed() ? 0.05F
                                                : 0.3F;
        style_ == Style::charge && gap < stop + 0.5F)
      return gap > stop ? towards * top_speed() : Vec2{};
    const float ring = reach > melee_reach ? (0.4F + 0.25F * std::fabs(spin_)) * reach : 1.5F + 2 * std::fabs(spin_);
    if (style_ == Style::circle && gap < ring + 1) {
      // It turns back at a wall.
      if (now() % sim_->setup.tick_rate == 0 && length(body().velocity) < 0.3F * top_speed()) spin_ = -spin_;
      const Vec2 round = spin_ < 0 ? perpendicular(towards) : -perpendicular(towards);
      return unit_or(round + towards * clamp(gap - ring, -1, 1), round) * top_speed();
    }
  }
  if (is_due) plan(foe.at);
  const Vec2 wish = walk();
  if (is_due && way_.empty() && !foe.is_in_view) senses_.lose_foe();
  return wish;
}

/// Walks from place to place, until it sees an enemy.
Vec2 Bot::search() {
  const Vec2 wish = walk_on();
  if (way_.empty() && now() - planned_at_ >= sim_->setup.tick_rate / 2) plan(anywhere());
  return wish;
}

Vec2 Bot::dodge() {
  if (now() >= dodges_until_ && now() % sim_->setup.poll_interval == 0) {
    dodge_ = senses_.way_to_dodge(salt_);
    if (dodge_ != Vec2{}) dodges_until_ = after(0.3F, 0.6F);
  }
  return now() < dodges_until_ ? dodge_ * top_speed() : Vec2{};
}

}  // namespace skulk::tools
