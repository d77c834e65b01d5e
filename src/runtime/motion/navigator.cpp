#include "runtime/motion/navigator.hpp"

namespace skulk::motion {

Navigator::Navigator(const State& state, const Setup& setup, const nav::MeshSet& meshes)
    : state(state), setup(setup), ground(meshes.ground()), meshes_(meshes) {
  discs_.reserve(64);
  for (std::uint32_t index = 0; index < ground.meshes.size(); ++index) use_mesh(index);
}

std::uint32_t Navigator::choose_mesh(std::uint32_t kind, float scale) {
  const BodyDef& body = setup.kinds[kind].body;
  const std::uint32_t index = body.ghost ? ground.mesh_for(body.radius * scale, body.height * scale)
                                         : meshes_.index_for({body.radius, body.height, setup.kinds[kind].way}, scale);
  use_mesh(index);
  return index;
}

void Navigator::find_meshes() {
  for (const Body& body : state.bodies) use_mesh(body.mesh);
  for (const LongSearch& search : state.long_searches) use_mesh(search.slot != none ? search.mesh : 0);
}

void Navigator::use_live_meshes(std::function<nav::LiveMesh&(std::uint32_t index)> live_mesh) {
  live_mesh_ = std::move(live_mesh);
  floors_.clear();
  in_use_.clear();
  for (std::uint32_t index = 0; index < ground.meshes.size(); ++index) use_mesh(index);
  for (const std::uint32_t index : state.live_meshes) use_mesh(index);
  find_meshes();
}

void Navigator::update_islands() {
  for (const std::uint32_t index : in_use_) floors_[index].islands->update(mesh(index), state.gates_open);
}

void Navigator::use_mesh(std::uint32_t index) {
  if (index < floors_.size() && floors_[index].mesh != nullptr) return;
  Floor floor;
  if (live_mesh_) {
    nav::LiveMesh& live = live_mesh_(index);
    floor = {&live.mesh(), &live.islands()};
  } else {
    floor.own_islands = std::make_unique<nav::Islands>();
    floor.mesh = &meshes_.mesh(index);
    floor.islands = floor.own_islands.get();
    floor.islands->update(*floor.mesh, state.gates_open);
  }
  if (index >= floors_.size()) floors_.resize(index + 1);
  in_use_.push_back(index);
  floors_[index] = std::move(floor);
}

}  // namespace skulk::motion
