// Plays one player through host calls alone, so that a recording holds all that it does.
#pragma once

#include "runtime/nav/pathfinding.hpp"
#include "runtime/sim/stats.hpp"
#include "tools/common/world_access.hpp"
#include "tools/playtest/bot_attack.hpp"
#include "tools/playtest/playtest_plan.hpp"

namespace skulk::tools {

/// It does one task after another. Half of them are in its favourite style, and the others in any that the scene
/// allows.
class Bot {
 public:
  Bot(const PlaytestPlan& plan, World& world, nav::Search& search, ActorId actor, scene::BotStyle favourite,
      Random random)
      : plan_(&plan),
        world_(&world),
        sim_(&simulation_of(world)),
        search_(&search),
        actor_(actor),
        favourite_(favourite),
        random_(random),
        senses_(world, actor),
        attack_(plan.weapons[sim_->state.brain_states[actor.index].brain], world, actor,
                Random::stream(random_.next(), 0)),
        salt_(random_.next()) {}

  ActorId actor() const { return actor_; }
  /// Before each step, while the actor lives.
  std::optional<AssumedBlow> act();

 private:
  using Style = scene::BotStyle;

  /// It names no polygon, so it outlasts a change of the level.
  struct Corner {
    Point at;
    bool starts_link = false;
  };

  const Body& body() const { return sim_->state.body(actor_.index); }
  float top_speed() const { return speed_of(*sim_, actor_.index); }
  Tick now() const { return sim_->state.now(); }
  Tick after(float least, float most) { return now() + sim_->setup.ticks(random_.between(least, most)); }

  bool is_engaging() const { return style_ == Style::charge || style_ == Style::circle; }
  bool wants_to_attack() const;
  void flee_if_hurt();
  void begin_task();
  Point task_goal();
  Point anywhere();
  Point one_nearby(const std::vector<Location>& places);
  Point hiding_place();
  bool is_hidden(Point place) const;
  Point refuge();
  void plan(Point goal);
  void find_way(Point goal);
  Vec2 walk();
  Vec2 walk_on();
  Vec2 visit();
  Vec2 engage();
  Vec2 search();
  Vec2 dodge();

  const PlaytestPlan* plan_;
  World* world_;
  const Simulation* sim_;
  nav::Search* search_;
  ActorId actor_;
  Style favourite_;
  Random random_;
  BotSenses senses_;
  BotAttack attack_;
  std::uint64_t salt_;

  Style style_ = Style::explore;
  Tick ends_at_ = 0;
  bool has_arrived_ = false;
  bool had_view_ = false;
  float spin_ = 0;  ///< From -1 to 1: which way it circles or looks around, and how widely or fast.
  Tick press_at_ = 0;
  Tick may_flee_at_ = 0;
  Vec2 dodge_;
  Tick dodges_until_ = 0;

  std::vector<Corner> way_;         ///< Those that remain, in reverse order.
  Point goal_;                      ///< Where the way would end, if no barrier cut it short.
  std::uint64_t mesh_version_ = 0;  ///< On which it was found.
  Tick planned_at_ = 0;
  Point checked_place_;
  std::optional<Vec2> wish_;
};

}  // namespace skulk::tools
