#include "tools/playtest/bot.hpp"

#include "runtime/base/trig.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/perception/sight.hpp"

// A bot's host calls are refused only once its actor or its enemy is gone, which it sees on its next tick.
namespace skulk::tools {
namespace {

constexpr std::string_view action_key = "action";
constexpr float task_reach = 40;
constexpr float longest_walk_seconds = 30;
constexpr float look_about_degrees = 90;

}  // namespace

void Bot::act() {
  if (now() >= ends_at_) begin_task();
  const Vec2 wish = style_ == Style::charge || style_ == Style::circle ? engage() : visit();
  // Small changes are skipped, to keep the recording small.
  if (wish_ && (wish == Vec2{} ? wish == *wish_ : distance(wish, *wish_) < 0.03F * top_speed())) return;
  wish_ = wish;
  static_cast<void>(world_->steer(actor_, to_level_form(lifted(wish, 0), sim_->setup.flat)));
}

void Bot::begin_task() {
  const std::vector<Style>& styles = plan_->playtest.bots;
  const Style drawn = styles[random_.below(static_cast<std::uint32_t>(styles.size()))];
  style_ = now() == 0 || random_.below(2) == 0 ? favourite_ : drawn;
  spin_ = random_.between(-1, 1);
  has_arrived_ = false;
  enemy_ = nearest_enemy();
  if (style_ == Style::charge || style_ == Style::circle) {
    ends_at_ = after(6, 20);
    if (enemy_) return plan(sim_->state.body(enemy_.index).position);
    style_ = Style::explore;
  }
  ends_at_ = now() + sim_->setup.ticks(longest_walk_seconds);
  plan(task_goal());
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
  for (int i = 0; enemy_ && i < tries; ++i) {
    const Point eye = perception::eye_of(sim_->state, sim_->setup, enemy_.index);
    const float height = sim_->setup.flat ? 0 : sim_->setup.kinds[body().kind].body.height;
    if (!perception::is_in_the_open(sim_->state, sim_->setup, sim_->services.occluders, eye,
                                    {place, body().radius, height}))
      break;
    place = anywhere();
  }
  return place;
}

ActorId Bot::nearest_enemy() const {
  const State& state = sim_->state;
  ActorId nearest;
  float least = infinity;
  for (const Slot slot : state.living) {
    const float away = distance(state.body(slot).position, body().position);
    if (away >= least || !state.is_alive(state.id(slot)) ||
        !perception::is_hostile(state, sim_->setup, slot, actor_.index))
      continue;
    least = away;
    nearest = state.id(slot);
  }
  return nearest;
}

void Bot::plan(Point goal) {
  way_.clear();
  planned_at_ = now();
  checked_place_ = body().position;
  const nav::Terrain terrain = sim_->navigator.terrain(body());
  const Location from = sim_->navigator.footing(actor_.index);
  const Location to = from ? nav::nearest_reachable(terrain, from.polygon, goal, task_reach) : from;
  if (!to) return;
  const nav::Path path = search_->find(terrain, from, to);
  way_.assign(path.waypoints.rbegin(), path.waypoints.rend());
}

Vec2 Bot::walk() {
  const float stride = greater(0.15F, 1.5F * top_speed() * sim_->setup.dt);
  while (!way_.empty() && distance(way_.back().at, body().position.ground()) < stride) {
    const bool is_link = way_.back().link != none;
    way_.pop_back();
    if (!is_link || way_.empty()) continue;
    const Location landing = sim_->navigator.terrain(body()).mesh->locate(way_.back().polygon, way_.back().at);
    static_cast<void>(world_->teleport(actor_, to_level_form(landing.point, sim_->setup.flat)));
  }
  if (way_.empty()) return {};
  const Vec2 ahead = way_.back().at - body().position.ground();
  // No faster than it could stop at the corner, or a sluggish body would orbit it.
  const float braking = std::sqrt(2 * sim_->setup.kinds[body().kind].body.acceleration * length(ahead));
  return unit_or(ahead, {}) * lesser(top_speed(), braking);
}

Vec2 Bot::visit() {
  if (style_ == Style::press && now() >= press_at_) {
    static_cast<void>(world_->signal(actor_, action_key));
    press_at_ = after(0.1F, 1.5F);
  }
  if (has_arrived_) {
    if (std::fabs(spin_) > 0.5F)
      static_cast<void>(
          world_->set_view(actor_, degrees_of(body().facing) + look_about_degrees * spin_ * sim_->setup.dt));
    return {};
  }
  if (!way_.empty() && now() - planned_at_ >= 2 * sim_->setup.tick_rate) {
    const bool is_held_up = distance(checked_place_, body().position) < 0.1F * top_speed();
    const Location goal = sim_->navigator.terrain(body()).mesh->locate(way_.front().polygon, way_.front().at);
    plan(goal.point);
    if (is_held_up) way_.clear();
  }
  const Vec2 wish = walk();
  if (!way_.empty()) return wish;
  has_arrived_ = true;
  ends_at_ = style_ == Style::explore || style_ == Style::press ? after(0.1F, 2) : after(4, 14);
  return {};
}

Vec2 Bot::engage() {
  if (!sim_->state.is_alive(enemy_)) {
    ends_at_ = now();
    return {};
  }
  const Body& enemy = sim_->state.body(enemy_.index);
  const float gap = distance(enemy.position, body().position) - enemy.radius - body().radius;
  const Vec2 towards = unit_or(enemy.position.ground() - body().position.ground(), body().facing);
  if (style_ == Style::charge && gap < 0.8F) {
    attack();
    return gap > 0.3F ? towards * top_speed() : Vec2{};
  }
  if (const float ring = 1.5F + 2 * std::fabs(spin_); style_ == Style::circle && gap < ring + 1) {
    const Vec2 round = spin_ < 0 ? perpendicular(towards) : -perpendicular(towards);
    return unit_or(round + towards * clamp(gap - ring, -1, 1), round) * top_speed();
  }
  if (now() - planned_at_ >= sim_->setup.tick_rate / 2) plan(enemy.position);
  return walk();
}

/// A player without strikes would attack through the game's own code, so the bot imitates that.
void Bot::attack() {
  if (now() < press_at_) return;
  press_at_ = after(0.4F, 1);
  static_cast<void>(world_->signal(actor_, action_key));
  if (plan_->strike_range(body().kind) > 0) return;
  const HealthDef& health = sim_->setup.kinds[sim_->state.identities[enemy_.index].kind].health;
  const float blow = health.max == infinity ? 1 : health.max / 5;
  const float left = sim_->state.identities[enemy_.index].health - blow;
  static_cast<void>(world_->damage(enemy_, blow, actor_));
  if (health.by_host) static_cast<void>(world_->set_health(enemy_, left));
}

}  // namespace skulk::tools
