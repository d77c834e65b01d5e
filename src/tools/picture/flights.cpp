#include "tools/picture/flights.hpp"

#include <algorithm>
#include <string>

#include "tools/common/wording.hpp"
#include "tools/common/world_access.hpp"
#include "tools/picture/style.hpp"

namespace skulk::tools {
namespace {

constexpr std::size_t most_kept_flights = 8192;
/// More lines than this would hide the trails.
constexpr std::size_t most_drawn_flights = 60;

template <class All>
auto* find_flight(All& flights, std::uint32_t id) {
  const auto found = std::ranges::lower_bound(flights, id, {}, &Flight::id);
  return found != flights.end() && found->id == id ? &*found : nullptr;
}

}  // namespace

void Flights::observe(const World& world) {
  for (const Event& event : world.events()) {
    if (event.type != EventType::shot && event.type != EventType::impact) continue;
    const Point at = from_level_form(event.position, !world.pack().is_3d());
    const std::uint32_t id = event.ticket.serial;
    if (event.type == EventType::shot) {
      if (flights_.empty() || id > flights_.back().id) flights_.push_back({id, at, at});
      if (flights_.size() > most_kept_flights) flights_.pop_front();
    } else if (Flight* flight = find_flight(flights_, id)) {
      *flight = {id, flight->from, at, true, world.tick(), static_cast<bool>(event.other), event.amount};
    }
  }
}

ProjectileLayer::ProjectileLayer(const World& world, const Flights* flights, std::uint32_t since) {
  constexpr float streak_seconds = 0.08F;
  const Simulation& sim = simulation_of(world);
  const bool are_few = sim.state.projectiles.size() <= most_drawn_flights;
  for (const Projectile& each : sim.state.projectiles) {
    const Flight* known = are_few && flights != nullptr ? find_flight(flights->all(), each.id) : nullptr;
    const float seconds = lesser(streak_seconds, sim.setup.seconds(sim.state.now() - each.shot_at));
    flying_.push_back({each.id, known != nullptr ? known->from : each.after(-seconds * each.speed), each.at});
  }
  if (flights == nullptr) return;
  for (auto flight = flights->all().rbegin(); flight != flights->all().rend() && !is_cut_short_; ++flight) {
    if (!flight->has_ended || flight->ended_at < since) continue;
    is_cut_short_ = ended_.size() == most_drawn_flights;
    if (!is_cut_short_) ended_.push_back(*flight);
  }
}

void ProjectileLayer::add_to_legend(Legend& legend) const {
  if (ended_.empty() && flying_.empty()) return;
  legend.heading("Projectiles");
  if (!flying_.empty()) legend.kind("in flight", with_commas(flying_.size()), 0, style::projectile);
  if (std::ranges::any_of(ended_, &Flight::met_a_body))
    legend.line("met a body", mixed(style::floor, style::hit, 0.6F));
  if (!std::ranges::all_of(ended_, &Flight::met_a_body))
    legend.line("met none", mixed(style::floor, style::projectile, 0.4F));
  if (std::ranges::any_of(ended_, [](const Flight& each) { return each.blast > 0; }))
    legend.patch("blast", mixed(style::floor, style::awareness, 0.3F));
  if (is_cut_short_) legend.note("The last " + std::to_string(most_drawn_flights) + " that ended");
}

void ProjectileLayer::draw(const Panel& panel) const {
  for (const Flight& flight : ended_) {
    const Color color = flight.met_a_body ? with_alpha(style::hit, 150) : with_alpha(style::projectile, 90);
    panel.stroke(flight.from, flight.to, 0.7F, color);
    if (!panel.shows(flight.to)) continue;
    if (flight.blast > 0) {
      panel.drawing.dot(panel.place(flight.to), flight.blast * panel.scale, with_alpha(style::awareness, 28));
      panel.drawing.ring(panel.place(flight.to), flight.blast * panel.scale, 0.9F, with_alpha(style::awareness, 170));
    }
    draw_cross(panel.drawing, panel.place(flight.to), 1.8F, color);
  }
  const bool are_few = flying_.size() <= most_drawn_flights;
  for (const Flight& flight : flying_) {
    panel.stroke(flight.from, flight.to, are_few ? 1.1F : 0.8F, with_alpha(style::projectile, 190));
    if (panel.shows(flight.to)) panel.drawing.dot(panel.place(flight.to), are_few ? 2.8F : 1.2F, style::projectile);
  }
}

}  // namespace skulk::tools
