#include "tools/picture/actor_layer.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "runtime/base/trig.hpp"
#include "runtime/pack/internals.hpp"
#include "tools/common/json.hpp"
#include "tools/common/level_now.hpp"
#include "tools/common/wording.hpp"
#include "tools/common/world_access.hpp"
#include "tools/picture/style.hpp"

namespace skulk::tools {
namespace {

constexpr std::size_t most_stars = 60;
constexpr std::size_t most_legend_rows = 14;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// Usual names of states, which actions share, have the colour that people expect.
std::optional<Color> expected_color(std::string_view activity) {
  if (activity.empty()) return style::paper;
  if (activity == "dead") return style::ink;
  if (is_among(activity, {"idle", "wait", "stand", "rest", "sleep"})) return style::resting;
  if (is_among(activity, {"flee", "retreat", "panic"})) return style::palette[style::orange];
  if (is_among(activity, {"chase", "attack", "strike", "hunt", "alerted", "ram"})) return style::palette[style::red];
  return std::nullopt;
}

Color nth_color(std::span<const Color> free, std::size_t index) {
  return mixed(free[index % free.size()], style::ink, index / free.size() % 2 == 0 ? 0 : 0.5F);
}

/// Calls `visit(from, to)` for each step of a trail that ended after `since`.
template <class Visit>
void each_step(const Trail& trail, std::uint32_t since, Visit visit) {
  for (std::size_t i = 1; i < trail.points.size(); ++i) {
    if (trail.points[i].tick > since && !trail.points[i].jumped) visit(trail.points[i - 1], trail.points[i]);
  }
}

void draw_meter(Panel& panel, Vec2 centre, float share) {
  const Rect bar{centre - Vec2{11, 2}, centre + Vec2{11, 2}};
  panel.drawing.fill(bar.grown(1), style::ink);
  panel.drawing.fill(bar, style::paper);
  panel.drawing.fill(Rect{bar.low, {bar.low.x + share * bar.size().x, bar.high.y}}, style::awareness);
  panel.keep_clear(centre, 12);
}

}  // namespace

ActorLayer::ActorLayer(const World& world, const PictureDef& def)
    : world_(world), trails_(def.trails), is_frame_(def.is_frame), kinds_(world.pack().kinds().size()) {
  add_bodies(def);
  choose_markers_and_stars();
}

void ActorLayer::add_bodies(const PictureDef& def) {
  const bool flat = !world_.pack().is_3d();
  for (const Trail& trail : trails()) {
    if (world_.info(trail.actor) || trail.kind >= kinds_.size()) continue;
    const TrailPoint& last = trail.points.back();
    bodies_.push_back({trail.actor, trail.kind, trail.name, trails_->activities()[last.activity], last.at});
    bodies_.back().gone = true;
    bodies_.back().left = last.tick;
  }
  for (const Pose& pose : world_.poses()) {
    const auto info = world_.info(pose.actor);
    if (!info) continue;
    bodies_.push_back({pose.actor, pose.kind, world_.name(pose.actor), std::string(activity_of(*info)),
                       from_level_form(pose.position, flat), info->radius, pose.facing,
                       awareness_meter(world_, pose.actor.index)});
  }
  for (Body& body : bodies_) {
    body.highlighted = std::find(def.highlighted.begin(), def.highlighted.end(), body.actor) != def.highlighted.end();
    body.is_obstacle =
        is_obstacle(simulation_of(world_).setup.kinds[body.kind]) && simulation_of(world_).state.is_alive(body.actor);
    kinds_[body.kind].present += body.gone ? 0 : 1;
    ++kinds_[body.kind].ever;
  }
}

void ActorLayer::choose_markers_and_stars() {
  std::vector<std::uint32_t> order(kinds_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return kinds_[a].ever > kinds_[b].ever; });
  std::vector<bool> rare(kinds_.size());
  std::size_t highlighted = 0;
  for (std::size_t rank = order.size(); rank-- > 0;) {
    kinds_[order[rank]].marker = is_frame_ ? order[rank] : static_cast<std::uint32_t>(rank);
    highlighted += kinds_[order[rank]].present;
    rare[order[rank]] = highlighted <= most_stars;
  }
  for (Body& body : bodies_) body.star = body.highlighted || rare[body.kind];
}

Rect ActorLayer::bounds() const {
  Rect bounds;
  for (const Body& body : bodies_) bounds.take(body.at.ground());
  for (const Trail& trail : trails()) {
    for (const TrailPoint& step : trail.points) bounds.take(step.at.ground());
  }
  return bounds;
}

void ActorLayer::fit(const Rect& view, float pixels_per_metre) {
  constexpr float most_ink = 0.09F;
  trail_width_ = clamp(pixels_per_metre * 0.13F, bodies_.size() > most_stars ? 0.8F : 1.6F, 2.2F);
  since_ = trails().empty() ? 0 : trails_->first_tick();
  if (is_frame_) since_ = std::max(since_, world_.tick() - std::min(world_.tick(), 2 * world_.pack().tick_rate()));
  std::map<std::uint32_t, float, std::greater<>> metres_by_tick;
  for (const Trail& trail : trails()) {
    each_step(trail, since_, [&](auto& from, auto& to) { metres_by_tick[to.tick] += distance(from.at, to.at); });
  }
  float metres_left = most_ink * view.size().x * view.size().y * pixels_per_metre / trail_width_;
  const std::uint32_t shortest = world_.pack().tick_rate() / 2;
  for (const auto& [tick, metres] : metres_by_tick) {
    metres_left -= metres;
    if (metres_left > 0 || tick + shortest > world_.tick()) continue;
    since_ = tick;
    break;
  }
  std::erase_if(bodies_, [&](const Body& body) { return body.gone && body.left < since_ && !body.highlighted; });
  if (is_frame_) return choose_steady_colors();
  choose_colors();
}

void ActorLayer::choose_colors() {
  std::map<std::string, std::size_t> uses;
  for (const Body& body : bodies_) ++uses[body.activity];
  std::vector<std::size_t> steps(trails_ != nullptr ? trails_->activities().size() : 0);
  for (const Trail& trail : trails())
    each_step(trail, since_, [&](auto& from, auto& /*to*/) { ++steps[from.activity]; });
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (steps[i] > 0) uses[trails_->activities()[i]] += steps[i];
  }
  for (const auto& use : uses) colors_.emplace_back(use.first, Color{0, 0, 0, 0});
  std::stable_sort(colors_.begin(), colors_.end(), [&](auto& a, auto& b) { return uses[a.first] > uses[b.first]; });

  // Of the names that expect one colour, the most common gets it.
  std::vector<Color> free(style::palette.begin(), style::palette.end());
  std::vector<Color> taken;
  for (auto& [activity, color] : colors_) {
    const std::optional<Color> expected = expected_color(activity);
    if (!expected || std::ranges::count(taken, *expected) > 0) continue;
    color = taken.emplace_back(*expected);
    std::erase(free, color);
  }
  std::size_t next = 0;
  for (auto& [activity, color] : colors_) {
    if (color.a == 0) color = nth_color(free, next++);
  }
}

/// In the order of first appearance, so that a later frame only adds to them.
void ActorLayer::choose_steady_colors() {
  std::vector<std::string> activities = trails_ != nullptr ? trails_->activities() : std::vector<std::string>();
  for (const Body& body : bodies_) activities.push_back(body.activity);
  std::size_t next = 0;
  for (const std::string& activity : activities) {
    if (std::ranges::any_of(colors_, [&](auto& use) { return use.first == activity; })) continue;
    const std::optional<Color> expected = expected_color(activity);
    const bool is_free = expected && std::ranges::none_of(colors_, [&](auto& use) { return use.second == *expected; });
    colors_.emplace_back(activity,
                         is_free ? *expected : nth_color(std::span(style::palette).first(style::orange), next++));
  }
}

Color ActorLayer::color_of(std::string_view activity) const {
  const auto found = std::find_if(colors_.begin(), colors_.end(), [&](auto& use) { return use.first == activity; });
  return found == colors_.end() ? style::resting : found->second;
}

std::vector<ActorId> ActorLayer::highlighted() const {
  std::vector<ActorId> actors;
  for (const Body& body : bodies_) {
    if (body.star && !body.gone) actors.push_back(body.actor);
  }
  return actors;
}

void ActorLayer::add_to_legend(Legend& legend) const {
  if (bodies_.empty()) return;
  legend.heading("Actors");
  std::size_t rows = 0;
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
    if (kinds_[kind].ever == 0 || ++rows > most_legend_rows) continue;
    legend.kind(world_.pack().kinds()[kind], with_commas(kinds_[kind].present), kinds_[kind].marker, style::paper);
  }
  if (rows > most_legend_rows) legend.note("and " + counted(rows - most_legend_rows, "more kind"));
  const auto gone = std::count_if(bodies_.begin(), bodies_.end(), [](const Body& body) { return body.gone; });
  if (gone > 0) legend.cross("gone", with_commas(gone));
  if (std::ranges::any_of(bodies_, [](const Body& body) { return body.star && body.awareness > 0; }))
    legend.patch("bar: awareness", style::awareness);

  rows = 0;
  for (const auto& [activity, color] : colors_) {
    if (activity.empty()) continue;
    if (rows == 0) legend.heading("State or action");
    if (++rows <= most_legend_rows) legend.line(activity, color);
  }
  if (rows > most_legend_rows) legend.note("and " + with_commas(rows - most_legend_rows) + " more");
  if (!trails().empty() && since_ > 0 && !is_frame_) {
    const double seconds = static_cast<double>(world_.tick() - since_) / world_.pack().tick_rate();
    legend.note("Trails show the last " + short_number(seconds, seconds < 10 ? 1 : 0) + " s");
  }
}

void ActorLayer::draw_trails(const Panel& panel) const {
  if (trails().empty()) return;
  const auto& activities = trails_->activities();
  const std::uint64_t span = world_.tick() - since_;
  const std::uint32_t ages = bodies_.size() > most_stars ? 1 : 8;
  // Older parts are paler, which shows the way of travel. Newer parts and rarer activities lie on top.
  for (std::uint32_t age = 0; age < ages; ++age) {
    const Period period{since_ + static_cast<std::uint32_t>(span * age / ages),
                        since_ + static_cast<std::uint32_t>(span * (age + 1) / ages)};
    const float paleness = ages == 1 ? 0.45F : 0.5F * static_cast<float>(ages - 1 - age) / static_cast<float>(ages - 1);
    for (const auto& [activity, color] : colors_) {
      const auto index =
          static_cast<std::uint32_t>(std::find(activities.begin(), activities.end(), activity) - activities.begin());
      const Color ink = mixed(activity.empty() ? style::ink : color, style::floor, paleness);
      for (const Trail& trail : trails()) draw_trail(panel, trail, period, index, ink);
    }
  }
  if (bodies_.size() <= most_stars) draw_stops(panel);
}

void ActorLayer::draw_trail(const Panel& panel, const Trail& trail, Period period, std::uint32_t activity,
                            Color color) const {
  std::vector<Vec2> line;
  const TrailPoint* end = nullptr;
  each_step(trail, period.after, [&](const TrailPoint& from, const TrailPoint& to) {
    if (to.tick > period.until || from.activity != activity || !panel.shows(from.at) || from.at == to.at) return;
    if (end != &from) {
      panel.drawing.stroke(line, trail_width_, color);
      line = {panel.place(from.at)};
    }
    if (line.size() >= 2 && distance(line[line.size() - 2], line.back()) < 2) line.pop_back();
    line.push_back(panel.place(to.at));
    end = &to;
  });
  panel.drawing.stroke(line, trail_width_, color);
}

void ActorLayer::draw_stops(const Panel& panel) const {
  for (const Trail& trail : trails()) {
    each_step(trail, since_, [&](const TrailPoint& from, const TrailPoint& to) {
      const std::string& activity = trails_->activities()[from.activity];
      const bool stayed =
          4 * (to.tick - from.tick) >= 3 * world_.pack().tick_rate() && distance(from.at, to.at) < 0.35F;
      if (stayed && !activity.empty() && panel.shows(from.at))
        panel.drawing.dot(panel.place(from.at), trail_width_ * 1.35F, color_of(activity));
    });
  }
}

void ActorLayer::draw_bodies(Panel& panel) const {
  for (const auto& [activity, color] : colors_) {
    for (const Body& body : bodies_) {
      if (!body.gone || body.activity != activity || !panel.shows(body.at)) continue;
      draw_cross(panel.drawing, panel.place(body.at), clamp(panel.scale * 0.3F, 2.5F, 5),
                 activity.empty() ? style::ink : color);
    }
    for (const Body& body : bodies_) {
      if (body.gone || body.star || body.is_obstacle || body.activity != activity || !panel.shows(body.at)) continue;
      const float radius = greater(body.radius * panel.scale, 1.3F);
      panel.drawing.fill(marker_outline(kinds_[body.kind].marker, panel.place(body.at), radius),
                         activity.empty() ? style::resting : color);
    }
  }
  for (const bool highlighted : {true, false}) {
    for (const Body& body : bodies_) {
      if (body.star && body.highlighted == highlighted && panel.shows(body.at)) draw_star(panel, body);
    }
  }
}

void ActorLayer::draw_star(Panel& panel, const Body& body) const {
  const Vec2 at = panel.place(body.at);
  const float radius = greater(body.radius * panel.scale, 5.5F);
  panel.keep_clear(at, radius);
  if (!body.gone && !body.is_obstacle) {
    const std::vector<Vec2> outline = marker_outline(kinds_[body.kind].marker, at, radius);
    const Color color = color_of(body.activity);
    panel.drawing.outline(outline, 4, style::paper);
    panel.drawing.fill(outline, color);
    panel.drawing.outline(outline, 1.3F, style::ink);
    panel.drawing.stroke(at, at + direction_of(body.facing) * (radius + 3), clamp(radius / 5, 1.5F, 2.6F), style::ink);
  }
  if (body.awareness > 0) draw_meter(panel, at - Vec2{0, radius + 9}, body.awareness);
  if (body.highlighted) panel.drawing.ring(at, radius * 1.2F + 6, 2.5F, style::highlight);
  const bool has_own_name = body.name.find('#') == std::string::npos;
  if (body.highlighted) panel.label(at, radius * 1.2F + 7, body.name, style::highlight);
  if (!body.highlighted && (has_own_name || bodies_.size() <= 4)) panel.label(at, radius * 1.1F, body.name, style::ink);
}

}  // namespace skulk::tools
