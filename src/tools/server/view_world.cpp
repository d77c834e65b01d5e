#include <algorithm>
#include <cmath>

#include "runtime/base/trig.hpp"
#include "tools/server/actors.hpp"
#include "tools/server/views.hpp"

namespace skulk::server {
namespace {

/// In a larger world, only the selected actor has its paths and its exact view drawn.
constexpr std::size_t most_detailed = 150;
constexpr std::size_t most_fans = 60;
constexpr int fan_steps = 72;

class LineWriter final : public DebugDraw {
 public:
  LineWriter(tools::Json& json, bool flat) : json_(json), flat_(flat) {}

  void line(Vec3 from, Vec3 to, Color color) override {
    const Point end = from_level_form(to, flat_);
    write_point(json_, from_level_form(from, flat_)).number(end.x, 2).number(end.y, 2);
    json_.whole(std::uint64_t{color.r} << 16U | std::uint64_t{color.g} << 8U | color.b);
  }
  void triangle(Vec3 /*a*/, Vec3 /*b*/, Vec3 /*c*/, Color /*color*/) override {}
  void text(Vec3 /*at*/, std::string_view /*text*/, Color /*color*/) override {}

 private:
  tools::Json& json_;
  bool flat_;
};

}  // namespace

void write_actors(tools::Json& json, const World& world) {
  Simulation& sim = Internals::simulation(world);
  json.key("actors").begin_array();
  for (const Slot slot : sim.state.living) {
    const Body& body = sim.state.body(slot);
    const Identity& identity = sim.state.identities[slot];
    const float most_health = sim.setup.kinds[identity.kind].health.max;
    json.whole(number_of(sim.state.id(slot))).whole(identity.kind);
    write_point(json, body.position).number(degrees_of(body.facing), 0).number(body.radius, 2);
    json.whole(sim.state.perceptions[slot].visibility > 0 ? 1 : 0);
    // The page takes 0 for dead, so no share may round to it.
    const float share = std::isfinite(most_health) ? std::max(identity.health / most_health, 0.01F) : 1;
    json.number(identity.life == Life::alive ? share : 0, 2);
  }
  json.end_array().key("labels").begin_array();
  for (std::size_t i = 0; i < sim.state.living.size() && sim.state.living.size() <= most_detailed; ++i) {
    const ActorId actor = sim.state.id(sim.state.living[i]);
    const Result<ActorInfo> info = world.info(actor);
    const std::string_view doing = !info ? "" : info->state.empty() ? info->action : info->state;
    json.begin_array().text(world.name(actor)).text(doing).end_array();
  }
  json.end_array();
}

void write_fans(tools::Json& json, const World& world, ActorId selected) {
  const Simulation& sim = Internals::simulation(world);
  json.begin_object();
  for (const Slot slot : sim.state.living) {
    const Body& body = sim.state.body(slot);
    const Kind& kind = sim.setup.kinds[body.kind];
    if (kind.sight.range <= 0 || kind.sight.through_walls) continue;
    if (sim.state.living.size() > most_fans && sim.state.id(slot) != selected) continue;
    const float eye_height = sim.setup.flat ? 0 : 0.9F * kind.body.height * sim.state.identities[slot].scale;
    const Point eye = lifted(body.position.ground(), body.position.h + eye_height);
    json.key(std::to_string(number_of(sim.state.id(slot)))).begin_array();
    for (int i = 0; i <= fan_steps; ++i) {
      const Vec2 way = rotated(body.facing, direction_of(kind.sight.fov * (static_cast<float>(i) / fan_steps - 0.5F)));
      const Point end = lifted(eye.ground() + way * kind.sight.range, eye.h);
      json.number(kind.sight.range * sim.data.level->occluders.first_hit(eye, end, sim.state.gates_open), 2);
    }
    json.end_array();
  }
  json.end_object();
}

void write_lines(tools::Json& json, const World& world, Overlay overlays, ActorId selected) {
  const Simulation& sim = Internals::simulation(world);
  const bool is_crowded = sim.state.living.size() > most_detailed;
  if (is_crowded && !sim.state.exists(selected)) {
    overlays = static_cast<Overlay>(static_cast<std::uint32_t>(overlays) &
                                    static_cast<std::uint32_t>(Overlay::features | Overlay::spawners));
  }
  LineWriter writer(json.begin_array(), sim.setup.flat);
  world.draw(writer, overlays, is_crowded ? selected : ActorId{});
  json.end_array();
}

}  // namespace skulk::server
