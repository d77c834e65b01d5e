// Joins the level to the world's state: what each body finds under its feet right now.
#pragma once

#include <utility>
#include <vector>

#include "nav/discs.hpp"
#include "state/state.hpp"

namespace skulk::motion {

class Navigator {
 public:
  Navigator(State& state, const Setup& setup, const nav::Ground& ground)
      : state(state), setup(setup), ground(ground), islands_(ground.meshes.size()) {
    discs_.reserve(64);
  }

  State& state;
  const Setup& setup;
  const nav::Ground& ground;

  /// To be called whenever `state.gates_open` has changed.
  void update_islands() {
    for (std::size_t i = 0; i < islands_.size(); ++i) islands_[i].update(ground.meshes[i], state.gates_open);
  }

  /// To be called whenever `state.discs` has changed. Until `index_discs`, queries give the same answers more slowly.
  void note_discs() { has_disc_index_ = false; }
  void index_discs() {
    if (!std::exchange(has_disc_index_, true)) discs_.update(state.discs);
  }

  nav::Terrain terrain(std::uint32_t kind, std::uint32_t mesh) const {
    return {&ground.meshes[mesh],
            &islands_[mesh],
            state.gates_open,
            setup.kinds[kind].area_costs,
            has_disc_index_ ? discs_.discs() : state.discs,
            has_disc_index_ ? discs_.grid() : nullptr,
            setup.kinds[kind].body.radius};
  }
  nav::Terrain terrain(const Body& body) const {
    nav::Terrain own = terrain(body.kind, body.mesh);
    own.body_radius = body.radius;
    return own;
  }
  nav::Terrain terrain_of_kind(std::uint32_t kind) const {
    return terrain(kind, ground.mesh_for(setup.kinds[kind].body.radius));
  }

  /// Where an actor's paths begin: where it stands, the end of its link, or the floor nearest to a body off the mesh.
  Location footing(Slot slot) const {
    const Body& body = state.body(slot);
    if (state.travel(slot).is(Travel::crossing)) return state.routes[slot].landing;
    return body.polygon != none ? Location{body.position, body.polygon}
                                : nav::nearest(terrain(body), body.position, infinity);
  }

 private:
  std::vector<nav::Islands> islands_;
  nav::DiscIndex discs_;
  bool has_disc_index_ = false;
};

}  // namespace skulk::motion
