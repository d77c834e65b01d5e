// Finds the living actors of a team near a place. Derived from the state. Those without a body are near no place.
#pragma once

#include <bit>
#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/base/point_grid.hpp"
#include "runtime/state/squad_index.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

/// Whether all who can see an actor do, however many others they attend to: it has a name, or asks if it is `watched`.
inline bool always_attended(const State& state, const Setup& setup, Slot slot) {
  const Identity& identity = state.identities[slot];
  return identity.serial == 0 || setup.kinds[identity.kind].reads_watched;
}

class TeamIndex {
 public:
  struct Member {
    Vec2 at;
    Slot slot = 0;
    bool is_attended = false;  ///< Always.
  };

  void reserve(const Setup& setup, std::uint32_t actors, std::size_t squads);
  void note_arrival_or_loss() { listed_ = has_squads_ = false; }
  void note_squad_change() { has_squads_ = false; }
  void note_movement() {
    sorted_teams_ = 0;
    has_sorted_dead_ = false;
  }

  /// Brings the teams with these bits up to date, the squads, and the dead if a set holds them. Not for use while
  /// actors run in parallel.
  void prepare(const State& state, const Setup& setup, std::uint32_t teams);
  /// The same for a query, which puts up with what the game has moved since the first such call after this tick.
  void prepare_for_query(const State& state, const Setup& setup, std::uint32_t teams);

  // The rest are for prepared teams, and visit members in no useful order.

  const SquadIndex& squads() const { return squads_; }
  std::span<const Slot> bodiless() const { return bodiless_; }

  /// No body's radius is larger.
  float widest() const { return widest_; }

  std::size_t count(std::uint32_t teams) const {
    std::size_t sum = 0;
    each_team(teams, [&sum](const Team& team) { sum += team.all.members.size(); });
    return sum;
  }
  /// A quick answer, which is exact for teams of a few.
  bool may_be_near(std::uint32_t teams, Vec2 centre, float range) const {
    bool may = false;
    each_team(teams, [&](const Team& team) {
      if (team.all.sorted.size() > Group::few) return static_cast<void>(may = true);
      for (const Member& member : team.all.sorted) may |= length_squared(member.at - centre) <= range * range;
    });
    return may;
  }
  /// Calls `visit(member)` for each within `range` along the ground.
  template <class Visit>
  void near(std::uint32_t teams, Vec2 centre, float range, Visit&& visit) const {
    each_team(teams, [&](const Team& team) { team.all.near(centre, range, 1, 0, visit); });
  }
  /// Calls `visit(members)` for runs that hold all of those, and others too.
  template <class Visit>
  void runs_near(std::uint32_t teams, Vec2 centre, float range, Visit&& visit) const {
    each_team(teams, [&](const Team& team) {
      team.all.runs(centre, range, [&](std::uint32_t begin, std::uint32_t end) {
        visit(std::span(team.all.sorted).subspan(begin, end - begin));
      });
    });
  }
  /// Like `near`, for those that are always attended to.
  template <class Visit>
  void near_attended(std::uint32_t teams, Vec2 centre, float range, Visit&& visit) const {
    each_team(teams, [&](const Team& team) { team.attended.near(centre, range, 1, 0, visit); });
  }
  template <class Visit>
  void near_dead(Vec2 centre, float range, Visit&& visit) const {
    dead_.near(centre, range, 1, 0, visit);
  }
  /// The same for at most about `most` of each team, evenly spread. `turn` says which.
  template <class Visit>
  void sample(std::uint32_t teams, Vec2 centre, float range, std::uint32_t most, std::uint32_t turn,
              Visit&& visit) const {
    each_team(teams, [&](const Team& team) {
      std::uint32_t total = 0;
      team.all.runs(centre, range, [&total](std::uint32_t begin, std::uint32_t end) { total += end - begin; });
      const std::uint32_t stride = total / most + 1;
      team.all.near(centre, range, stride, turn % stride, visit);
    });
  }

 private:
  struct Group {
    static constexpr std::size_t few = 32;

    Vector<Member> members;
    Vector<Member> sorted;
    PointGrid grid{6};

    void sort(const State& state);
    template <class Visit>
    void runs(Vec2 centre, float range, Visit&& visit) const {
      if (sorted.size() > few) return grid.runs(centre, range, visit);
      visit(0, static_cast<std::uint32_t>(sorted.size()));
    }
    template <class Visit>
    void near(Vec2 centre, float range, std::uint32_t stride, std::uint32_t skip, Visit&& visit) const {
      runs(centre, range, [&](std::uint32_t begin, std::uint32_t end) {
        std::uint32_t i = begin + skip;
        for (; i < end; i += stride) {
          if (length_squared(sorted[i].at - centre) <= range * range) visit(sorted[i]);
        }
        skip = i - end;
      });
    }
  };
  struct Team {
    Group all;
    Group attended;
  };

  template <class Visit>
  void each_team(std::uint32_t teams, Visit&& visit) const {
    for (teams &= peopled_teams_; teams != 0; teams &= teams - 1)
      visit(teams_[static_cast<std::size_t>(std::countr_zero(teams))]);
  }
  void list(const State& state, const Setup& setup);

  Vector<Team> teams_;
  Group dead_;
  SquadIndex squads_;
  bool has_squads_ = false;
  Vector<Slot> bodiless_;
  float widest_ = 0;
  bool has_sorted_dead_ = false;
  std::uint32_t peopled_teams_ = 0;
  std::uint32_t sorted_teams_ = 0;
  std::uint32_t queried_teams_ = 0;
  Tick queried_at_ = 0;
  bool listed_ = false;
};

}  // namespace skulk
