#include "runtime/actions/formation.hpp"

#include "runtime/brain/queries.hpp"
#include "runtime/motion/agent.hpp"
#include "runtime/nav/discs.hpp"

namespace skulk::actions {

Formation::Formation(const Context& context, Slot followed, Shape shape, brain::CodeId offsets, float spacing)
    : context_(context),
      leader_(context.state.body(followed)),
      shape_(shape),
      offsets_(offsets),
      touching_(context.body().radius + greater(leader_.radius, context.body().radius)),
      spacing_(greater(spacing, touching_ + 0.2F)) {}

float Formation::standing() const {
  const Vec2 offset = context_.body().position.ground() - leader_.position.ground();
  if (shape_ == Shape::column) return length(offset);
  if (shape_ != Shape::list) return cross(leader_.facing, offset);
  const std::uint32_t seniority = context_.scope().queries.squads(context_.scope()).rank_of(context_.slot);
  return static_cast<float>(seniority != none ? seniority : context_.slot);
}

Formation::Station Formation::station(std::uint32_t rank, std::uint32_t ranks) const {
  const auto in_file = [this](std::uint32_t place) {
    return static_cast<float>(place) * lesser(touching_ + 0.5F, spacing_);
  };
  if (shape_ == Shape::column)
    return {{-spacing_ * static_cast<float>(rank + 1), 0}, spacing_ * static_cast<float>(rank + 1)};
  if (shape_ == Shape::list) {
    // Those for whom the list has no place repeat it further back.
    const std::uint32_t count = std::max(context_.scope().point_count(offsets_), 1U);
    const std::uint32_t round = rank / count;
    const Vec2 offset = context_.scope().point_of(offsets_, rank % count).point.ground();
    return {offset - Vec2{spacing_ * static_cast<float>(round), 0}, in_file(rank + 1)};
  }
  const std::uint32_t first_wing = (ranks + 1) / 2;
  const bool is_first = rank < first_wing;
  const std::uint32_t row = is_first ? first_wing - rank : rank - first_wing + 1;
  const float side = is_first ? -1 : 1;
  const Vec2 way = shape_ == Shape::wedge ? Vec2{-motion::diagonal, side * motion::diagonal} : Vec2{0, side};
  return {way * (spacing_ * static_cast<float>(row)), in_file(2 * row - (is_first ? 1 : 0))};
}

bool Formation::is_near(std::uint32_t rank, std::uint32_t ranks) const {
  const Station own = station(rank, ranks);
  return distance(context_.body().position, leader_.position) < greater(length(own.offset), own.in_file) + spacing_;
}

Location Formation::place(std::uint32_t rank, std::uint32_t ranks, Vec2 ahead) const {
  constexpr float off_mesh_reach = 3;
  const Body& body = context_.body();
  const Station own = station(rank, ranks);
  const Vec2 wanted = leader_.position.ground() + rotated(own.offset, leader_.facing);
  if (body.is(Body::ghost))
    return in_bounds(lifted(wanted + ahead, 0)) ? Location{lifted(wanted + ahead, leader_.position.h), 0} : Location{};
  const motion::Navigator& navigator = context_.services.navigator;
  const nav::Terrain terrain = navigator.terrain(body);
  const bool shares_mesh = leader_.mesh == body.mesh && leader_.polygon != none;
  const Location hub = shares_mesh ? Location{leader_.position, leader_.polygon}
                                   : nav::nearest(terrain, leader_.position, off_mesh_reach + body.radius);
  const Location from = navigator.footing(context_.slot);
  if (!hub || !from || !terrain.islands->connects(from.polygon, hub.polygon)) return {};
  const nav::Mesh& mesh = *terrain.mesh;
  const bool is_in_the_open = mesh.depth(hub.polygon, wanted) > 0 && mesh.depth(hub.polygon, wanted + ahead) > 0;
  const Location place = is_in_the_open ? mesh.locate(hub.polygon, wanted + ahead) : fit(terrain, hub, own, ahead);
  return nav::in_disc(terrain, place.point) ? hub : place;
}

Location Formation::fit(const nav::Terrain& terrain, Location hub, const Station& station, Vec2 ahead) const {
  const Vec2 facing = leader_.facing;
  const auto walk = [&terrain](Location from, Vec2 way) { return nav::cast(terrain, from, from.point.ground() + way); };
  const Vec2 aside = perpendicular(facing) * station.offset.y;
  const nav::Walk spine = walk(hub, facing * station.offset.x);
  const nav::Walk wing = walk(spine.end, aside);
  // The narrower the way, the nearer it is to its place in the file.
  const float room =
      wing.blocked ? distance(wing.end.point.ground(), spine.end.point.ground()) / greater(length(aside), 1e-3F) : 1;
  const float along = -station.in_file + (station.offset.x + station.in_file) * room;
  Location place = wing.blocked ? walk(walk(hub, facing * along).end, aside * room).end : wing.end;
  // A wall lies between its wing and where the followed actor is going: there is a door.
  const bool is_shut = ahead != Vec2{} && walk(place, facing * greater(-along, 0) + ahead).blocked;
  if (is_shut) place = walk(hub, facing * -station.in_file).end;
  return walk(place, ahead).end;
}

}  // namespace skulk::actions
