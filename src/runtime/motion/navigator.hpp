// Joins the level to the world's state: what each body finds under its feet right now.
#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "runtime/base/assert.hpp"
#include "runtime/base/memory.hpp"
#include "runtime/nav/discs.hpp"
#include "runtime/nav/live_mesh.hpp"
#include "runtime/nav/mesh_set.hpp"
#include "runtime/state/state.hpp"

namespace skulk::motion {

class Navigator {
 public:
  Navigator(const State& state, const Setup& setup, const nav::MeshSet& meshes);

  const State& state;
  const Setup& setup;
  const nav::Ground& ground;

  /// The index of the mesh for an actor of a kind. It makes that mesh if need be, so it is not for the parallel parts.
  std::uint32_t choose_mesh(std::uint32_t kind, float scale);
  /// To be called whenever `state` has been replaced.
  void find_meshes();
  /// From now on, its meshes are those that this gives; or the baked ones again, if it is empty.
  void use_live_meshes(std::function<nav::LiveMesh&(std::uint32_t index)> live_mesh);

  /// Of a body, or from `choose_mesh`. Not all of them are in `ground`.
  const nav::Mesh& mesh(std::uint32_t index) const {
    SKULK_ASSERT(index < floors_.size() && floors_[index].mesh != nullptr);
    return *floors_[index].mesh;
  }

  /// To be called whenever `state.gates_open` has changed.
  void update_islands();

  /// To be called whenever `state.discs` has changed. Until `index_discs`, queries give the same answers more slowly.
  void note_discs() { has_disc_index_ = false; }
  void index_discs() {
    if (!std::exchange(has_disc_index_, true)) discs_.update(state.discs);
  }

  nav::Terrain terrain(std::uint32_t kind, std::uint32_t mesh) const {
    return {floors_[mesh].mesh,
            floors_[mesh].islands,
            state.gates_open,
            setup.kinds[kind].area_costs,
            has_disc_index_ ? discs_.discs() : state.discs,
            has_disc_index_ ? discs_.grid() : nullptr,
            setup.kinds[kind].body.radius,
            nullptr,
            setup.kinds[kind].way != 0 && !setup.kinds[kind].passes.empty() ? &setup.kinds[kind].passes : nullptr};
  }
  nav::Terrain terrain(const Body& body) const {
    nav::Terrain own = terrain(body.kind, body.mesh);
    own.body_radius = body.radius;
    return own;
  }
  nav::Terrain terrain_of_kind(std::uint32_t kind) const {
    return terrain(
        kind, ground.mesh_for(setup.kinds[kind].body.radius, setup.kinds[kind].body.height, setup.kinds[kind].way));
  }

  /// Where an actor's paths begin: where it stands, the end of its link, or the floor nearest to a body off the mesh.
  Location footing(Slot slot) const {
    const Body& body = state.body(slot);
    const Location own =
        state.travel(slot).is(Travel::crossing) ? state.routes[slot].landing : Location{body.position, body.polygon};
    return own && is_settled() ? own : nav::nearest(terrain(body), own.point, infinity);
  }

  /// False from a change of the level until the next tick: the polygons that the state names may be others by now.
  bool is_settled() const {
    return state.level_changes.empty() || state.level_changes.back().revision <= state.world().settled;
  }

 private:
  struct Floor {
    const nav::Mesh* mesh = nullptr;
    nav::Islands* islands = nullptr;
    std::unique_ptr<nav::Islands> own_islands;  // Unless the mesh is live.
  };

  void use_mesh(std::uint32_t index);

  const nav::MeshSet& meshes_;
  std::function<nav::LiveMesh&(std::uint32_t index)> live_mesh_;
  Vector<Floor> floors_;  // By index, with gaps.
  Vector<std::uint32_t> in_use_;
  nav::DiscIndex discs_;
  bool has_disc_index_ = false;
};

}  // namespace skulk::motion
