// Serves one body's request for a path, or for a mended route, within a capped amount of work.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/motion/crowd.hpp"
#include "runtime/motion/detour.hpp"
#include "runtime/motion/navigator.hpp"
#include "runtime/nav/pathfinding.hpp"

namespace skulk::motion {

/// Within how many metres a body's searches heed every disc in its way, and not only those that it cannot step round.
float strict_reach(const State& state, Slot slot);

/// One for each thread.
class Pathfinder : public memory::Allocated {
 public:
  /// The most steps of one search, and about the most of a whole request.
  static constexpr std::uint32_t most_steps = 4000;
  static constexpr std::uint32_t most_work = 2 * most_steps;

  /// Whether it also needs a long search: to be sure of the best way, or to have any.
  enum class Sequel : std::uint8_t { no, wanted, needed };
  struct Effort {
    std::uint32_t steps = most_steps;
    nav::Haste haste = nav::Haste::usual;
  };
  struct Served {
    std::uint32_t work = 0;
    Sequel sequel = Sequel::no;
  };

  Pathfinder(State& state, const Navigator& navigator, const Crowd& crowd);

  Served serve(Slot slot, Effort effort);
  nav::Search& search() { return search_; }

 private:
  Station own_route() const;
  Sequel find_path();
  Sequel take_partial_path();
  bool rejoin();
  bool pass_disc();
  void pass_bodies(bool is_news);
  /// Searches among `discs_` for a way to a place on the route, and puts it in place of the route up to there.
  bool mend(Station to, std::uint32_t steps, float longest);
  void list_discs_near(Vec2 centre, float gap);

  const Navigator& navigator_;
  const Crowd& crowd_;
  State& state_;
  nav::Search search_;
  Barriers barriers_;
  Vector<Disc> discs_;

  // Of the request at hand.
  Slot slot_ = 0;
  Effort effort_;
  nav::Terrain terrain_;
  Location from_;
  std::uint32_t work_ = 0;
};

}  // namespace skulk::motion
