#include "runtime/sim/threats.hpp"

#include "runtime/actions/blows.hpp"
#include "runtime/perception/sight.hpp"

namespace skulk {
namespace {

/// How many seconds ahead a hit and a blast are foreseen.
constexpr float hit_warning = 1.5F;
constexpr float blast_warning = 3;
/// One that would pass this many metres off counts too.
constexpr float near_miss = 0.15F;
/// Those who walk into its way are looked for up to this speed.
constexpr float walking_speed = 6;
/// So many projectiles look ahead in a tick. Of more, each does so less often.
constexpr std::size_t looks_a_tick = 256;

class Warning {
 public:
  Warning(Simulation& sim, const Projectile& projectile, std::uint32_t teams)
      : state_(sim.state), setup_(sim.setup), sim_(sim), projectile_(projectile), teams_(teams) {}

  void give() {
    const float most =
        lesser(projectile_.left, projectile_.speed * (projectile_.blast > 0 ? blast_warning : hit_warning));
    const float reach = metres_before_wall(most);
    warn_those_in_the_way(lesser(reach, projectile_.speed * hit_warning));
    if (projectile_.blast > 0 && (reach < most || most == projectile_.left)) warn_of_blast(reach);
  }

 private:
  float metres_before_wall(float most) const {
    const int parts = projectile_.gravity > 0 && !setup_.flat ? 6 : 1;
    const float part = most / static_cast<float>(parts);
    for (int i = 0; i < parts; ++i) {
      const float begin = part * static_cast<float>(i);
      const float share = sim_.services.occluders.first_hit(projectile_.after(begin), projectile_.after(begin + part),
                                                            state_.gates_open);
      if (share < 1) return greater(begin + part * share - 0.02F, 0);
    }
    return most;
  }

  bool is_concerned(Slot slot) const {
    return setup_.kinds[state_.identities[slot].kind].reads_threats &&
           actions::harms(state_, setup_, projectile_, slot);
  }

  void warn(Slot slot, float metres, Point danger) const {
    const Threat threat{projectile_.id, later(state_.now(), setup_.ticks(metres / projectile_.speed + 0.1F)), danger};
    const Threat* known = threat_to(state_, slot);
    if (known == nullptr) state_.clocks[slot].think_by(state_.now());
    if (known == nullptr || (known->projectile != threat.projectile && threat.arrives_at < known->arrives_at))
      state_.threats[slot] = threat;
  }

  /// True if it would be hit at that velocity.
  bool warn_if_met(Slot slot, Vec2 velocity, float reach) const {
    const Body& body = state_.body(slot);
    const Vec2 offset = body.position.ground() - projectile_.at.ground();
    const Vec2 closing = projectile_.way * projectile_.speed - velocity;
    const float metres = projectile_.speed * dot(offset, closing) / greater(length_squared(closing), 1e-6F);
    const float radii = body.radius + projectile_.radius + near_miss;
    if (metres < 0 || metres > reach + radii || length(offset - closing * (metres / projectile_.speed)) > radii ||
        !actions::is_level_with(state_, setup_, projectile_, slot, body.position.h, metres - radii, metres + radii))
      return false;
    // To get away from it is to step aside: to the side of its line that the body is on.
    const float aside = cross(projectile_.way, offset);
    const float side = aside != 0 ? std::copysign(1.0F, aside) : slot % 2 == 0 ? 1.0F : -1.0F;
    const Vec2 danger =
        body.position.ground() - perpendicular(projectile_.way) * (side * greater(std::fabs(aside), 0.3F));
    warn(slot, metres, lifted(danger, body.position.h));
    return true;
  }

  void warn_those_in_the_way(float reach) const {
    const float piece = greater(8, reach / 16);
    for (int i = 0; static_cast<float>(i) * piece < reach; ++i) {
      const float end = lesser(static_cast<float>(i + 1) * piece, reach);
      const float half = 0.5F * (end - static_cast<float>(i) * piece);
      const float aside =
          projectile_.radius + sim_.teams.widest() + near_miss + lesser(walking_speed * end / projectile_.speed, 6);
      sim_.teams.near(teams_, projectile_.at.ground() + projectile_.way * (end - half), half + aside,
                      [&](const TeamIndex::Member& member) {
                        if (std::fabs(cross(projectile_.way, member.at - projectile_.at.ground())) > aside ||
                            !is_concerned(member.slot))
                          return;
                        if (!warn_if_met(member.slot, {}, reach))
                          warn_if_met(member.slot, state_.body(member.slot).velocity, reach);
                      });
    }
  }

  void warn_of_blast(float metres) const {
    const Point end = projectile_.after(metres);
    const Point centre = lifted(end.ground(), setup_.flat ? 0 : end.h + 0.3F);
    const float seconds = lesser(metres / projectile_.speed, 0.5F);
    const float radius = projectile_.blast + near_miss;
    sim_.teams.near(teams_, centre.ground(), radius + walking_speed * seconds, [&](const TeamIndex::Member& member) {
      const Body& body = state_.body(member.slot);
      const float away =
          lesser(distance(member.at, centre.ground()), distance(member.at + body.velocity * seconds, centre.ground()));
      if (away > radius || !is_concerned(member.slot) ||
          !perception::is_in_the_open(state_, setup_, sim_.services.occluders, centre,
                                      perception::silhouette_of(state_, setup_, member.slot)))
        return;
      // The blast comes before the hit that is part of it.
      if (state_.threats[member.slot].projectile == projectile_.id) state_.threats[member.slot] = {};
      warn(member.slot, metres, lifted(centre.ground(), body.position.h));
    });
  }

  State& state_;
  const Setup& setup_;
  const Simulation& sim_;
  const Projectile& projectile_;
  std::uint32_t teams_;
};

}  // namespace

void warn_of_projectiles(Simulation& sim) {
  const State& state = sim.state;
  if (sim.setup.threatened_teams == 0) return;
  sim.teams.prepare(state, sim.setup, sim.setup.threatened_teams);
  const auto interval =
      static_cast<Tick>(std::max<std::size_t>(sim.setup.poll_interval, state.projectiles.size() / looks_a_tick));
  const bool are_few = interval == sim.setup.poll_interval;
  for (const Projectile& projectile : state.projectiles) {
    const bool is_due =
        (state.now() + projectile.id) % interval == 0 || (are_few && projectile.shot_at + 1 == state.now());
    if (!is_due || projectile.left <= 0) continue;
    const Kind& kind = sim.setup.kinds[projectile.kind];
    const std::uint32_t teams =
        actions::teams_harmed(kind, kind.strikes[projectile.strike]) & sim.setup.threatened_teams;
    if (teams != 0) Warning(sim, projectile, teams).give();
  }
}

}  // namespace skulk
