// Finds the living actors of a team near a place. Derived from the state.
#pragma once

#include <bit>
#include <vector>

#include "base/point_grid.hpp"
#include "state/state.hpp"

namespace skulk {

class TeamIndex {
 public:
  void reserve(const Setup& setup, std::uint32_t actors);
  void note_arrival_or_loss() { listed_ = false; }
  void note_movement() { sorted_teams_ = 0; }

  /// Brings the teams with these bits up to date. Not for use while actors run in parallel.
  void prepare(const State& state, const Setup& setup, std::uint32_t teams);

  /// Calls `visit(slot)` for each actor of the prepared `teams` within `range` along the ground, in no useful order.
  template <class Visit>
  void near(std::uint32_t teams, Vec2 centre, float range, Visit&& visit) const {
    for (teams &= peopled_teams_; teams != 0; teams &= teams - 1) {
      const Team& team = teams_[static_cast<std::size_t>(std::countr_zero(teams))];
      const auto scan = [&](std::uint32_t begin, std::uint32_t end) {
        for (std::uint32_t i = begin; i < end; ++i) {
          if (length_squared(team.sorted[i].at - centre) <= range * range) visit(team.sorted[i].slot);
        }
      };
      if (team.sorted.size() <= few) {
        scan(0, static_cast<std::uint32_t>(team.sorted.size()));
      } else {
        team.grid.runs(centre, range, scan);
      }
    }
  }

 private:
  static constexpr std::size_t few = 32;

  struct Member {
    Vec2 at;
    Slot slot = 0;
  };
  struct Team {
    std::vector<Slot> slots;
    std::vector<Member> sorted;
    PointGrid grid{6};
  };

  void list(const State& state, const Setup& setup);
  static void sort(const State& state, Team& team);

  std::vector<Team> teams_;
  std::uint32_t peopled_teams_ = 0;
  std::uint32_t sorted_teams_ = 0;
  bool listed_ = false;
};

}  // namespace skulk
