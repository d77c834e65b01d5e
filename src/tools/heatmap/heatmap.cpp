#include "tools/heatmap/heatmap.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "author/files/text.hpp"
#include "author/scene/report.hpp"
#include "runtime/perception/sight.hpp"
#include "runtime/state/stats.hpp"
#include "tools/common/floor_grid.hpp"
#include "tools/common/level_now.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::tools {
namespace {

constexpr float most_heat_cells = 60000;
constexpr float blind_range = 20;
constexpr float blind_fov = 90;
/// A mark without a radius often lies a little inside its object, or in the floor.
constexpr float least_mark_radius = 0.3F;
/// Visibility is tested a little above the floor, so that it does not hide itself.
constexpr float ankle_height = 0.3F;

const nav::Ground& ground_of(const Pack& pack) { return Internals::level(pack)->ground; }

bool is_same_level(const nav::Ground& a, const nav::Ground& b) {
  return a.flat == b.flat && distance(a.low, b.low) < 1 && distance(a.high, b.high) < 1;
}

}  // namespace

/// Follows one recording, for as long as it has one pack.
class Heatmap::Reader {
 public:
  Reader(Heatmap& map, const Pack& pack, std::set<std::string>& marks_seen)
      : map_(map),
        pack_(pack),
        setup_(Internals::data(pack).setup),
        floor_(floor_grid(ground_of(pack).meshes[0], map.options_.cell)),
        floor_ticks_(floor_.size()),
        marks_seen_(marks_seen) {
    for (const MarkDef& mark : Internals::scene(pack).marks) {
      map.marks_.try_emplace(mark.name, MarkView{mark.name, to_level_form(mark.at, setup_.flat)});
    }
  }

  bool reads(const Pack& pack) const { return &Internals::data(pack) == &Internals::data(pack_); }

  void observe(const World& world) {
    const Simulation& sim = simulation_of(world);
    follow_floor(sim);
    for (const Slot slot : sim.state.living) {
      const Identity& identity = sim.state.identities[slot];
      const Kind& kind = setup_.kinds[identity.kind];
      if (identity.life != Life::alive || !is_character(kind) || kind.team != map_.options_.team) continue;
      Member& member = members_[key_of(sim.state.id(slot))];
      member.at = sim.state.body(slot).position;
      member.was_watched = member.is_watched;
      member.is_watched = sim.state.perceptions[slot].watchers > 0;
      if (member.ticks++ % setup_.poll_interval != 0) continue;
      map_.seconds_ += setup_.seconds(setup_.poll_interval);
      map_.warm(HeatLayer::time, member.at, setup_.seconds(setup_.poll_interval));
      set_sight(sim, slot);
      look_at_floor(sim, slot);
      look_at_marks(sim, slot, member);
    }
    for (const Event& event : world.events()) {
      if (event.type == EventType::seen && members_.contains(key_of(event.other))) spot(event.other, sim.state.now());
      if (event.type == EventType::died && members_.contains(key_of(event.actor))) {
        map_.warm(HeatLayer::died, members_[key_of(event.actor)].at, 1);
      }
    }
  }

  void finish() {
    for (std::size_t i = 0; i < floor_.size(); ++i) {
      if (floor_ticks_[i] > 0)
        map_.warm(HeatLayer::looked, floor_[i].point, static_cast<double>(floor_ticks_[i]) / setup_.tick_rate);
    }
  }

 private:
  struct Member {
    Point at;
    std::uint32_t ticks = 0;
    bool is_watched = false;
    bool was_watched = false;  ///< A tick ago.
    Tick spotted_at = never;
    std::vector<bool> in_view;
  };

  static std::pair<std::uint32_t, std::uint32_t> key_of(ActorId actor) { return {actor.index, actor.generation}; }

  /// Once a second, as a game may change its level in every tick.
  void follow_floor(const Simulation& sim) {
    if (ticks_++ % setup_.tick_rate != 0) return;
    const std::uint32_t stamp = has_other_floor(sim.state) ? level_stamp(sim.state) : 0;
    if (std::exchange(floor_stamp_, stamp) == stamp) return;
    finish();
    floor_ = floor_grid(stamp != 0 ? sim.navigator.mesh(0) : ground_of(pack_).meshes[0], map_.options_.cell);
    floor_ticks_.assign(floor_.size(), 0);
  }

  /// Only the first actor to see it counts as spotting it.
  void spot(ActorId actor, Tick now) {
    Member& member = members_[key_of(actor)];
    if (!member.was_watched && member.spotted_at != now) map_.warm(HeatLayer::spotted, member.at, 1);
    member.spotted_at = now;
  }

  /// Gives the actor's kind in `setup_` the sight that this actor has now, or that the options ask for.
  void set_sight(const Simulation& sim, Slot slot) {
    const auto& options = map_.options_;
    Kind& kind = setup_.kinds[sim.state.body(slot).kind];
    const bool is_blind = kind.sight.range <= 0;
    if (!is_blind && !options.range && !options.fov) return;
    const Cone own = is_blind ? Cone::of(blind_range, blind_fov, 1) : senses_of(sim.state, sim.setup, slot).view;
    kind.has_computed_senses = false;
    kind.senses.view = Cone::of(options.range.value_or(own.range), options.fov.value_or(own.fov), 1);
    kind.cones = {kind.senses.view};
  }

  /// Walls count even for a kind that senses `through_walls`: this is about what a person would see.
  bool sees(const Simulation& sim, Slot slot, Point at, float radius) const {
    if (perception::best_cone(sim.state, setup_, slot, at, 0, false) == none) return false;
    const Point eye = perception::eye_of(sim.state, setup_, slot);
    return (1 - sim.services.occluders.first_hit(eye, at, sim.state.gates_open)) * distance(eye, at) <= radius;
  }

  void look_at_floor(const Simulation& sim, Slot slot) {
    const Body& body = sim.state.body(slot);
    const float range = senses_of(sim.state, setup_, slot).view.range;
    const float lift = setup_.flat ? 0 : ankle_height;
    auto place = std::partition_point(floor_.begin(), floor_.end(),
                                      [&](Location at) { return at.point.x < body.position.x - range; });
    for (; place != floor_.end() && place->point.x <= body.position.x + range; ++place) {
      if (sees(sim, slot, lifted(place->point.ground(), place->point.h + lift), 0))
        floor_ticks_[place - floor_.begin()] += setup_.poll_interval;
    }
  }

  void look_at_marks(const Simulation& sim, Slot slot, Member& member) {
    const std::vector<MarkDef>& marks = sim.data.scene.marks;
    member.in_view.resize(marks.size());
    for (std::size_t i = 0; i < marks.size(); ++i) {
      const bool was_in_view = member.in_view[i];
      member.in_view[i] = sees(sim, slot, marks[i].at, greater(marks[i].radius + 0.05F, least_mark_radius));
      if (!member.in_view[i]) continue;
      MarkView& view = map_.marks_[marks[i].name];
      view.seconds += setup_.seconds(setup_.poll_interval);
      if (!was_in_view) ++view.looks;
      if (marks_seen_.insert(view.name).second) ++view.recordings;
    }
  }

  Heatmap& map_;
  Pack pack_;
  Setup setup_;  ///< With the sight that the options ask for.
  std::vector<Location> floor_;
  std::vector<std::uint64_t> floor_ticks_;
  std::uint32_t floor_stamp_ = 0;
  std::uint32_t ticks_ = 0;
  std::map<std::pair<std::uint32_t, std::uint32_t>, Member> members_;
  std::set<std::string>& marks_seen_;
};

void Heatmap::warm(HeatLayer layer, Point at, double amount) {
  constexpr float storey = 2;
  const auto square_of = [](float metres, float size) { return static_cast<int>(std::floor(metres / size)); };
  const std::array key{square_of(at.x, options_.cell), square_of(at.y, options_.cell), square_of(at.h + 0.5F, storey)};
  layers_[static_cast<std::size_t>(layer)].try_emplace(key, Cell{at.h}).first->second.value += amount;
}

Status Heatmap::add(Replay& replay, const std::function<void(double)>& progress) {
  if (Status sought = replay.seek(replay.first_tick()); !sought) return sought;
  const Pack first = replay.world().pack();
  const scene::Words teams = scene::names_of(Internals::scene(first).teams);
  if (std::find(teams.begin(), teams.end(), options_.team) == teams.end()) {
    return Error{ErrorCode::unknown_name,
                 "it has no team " + in_quotes(options_.team) + ", only " + scene::listed(teams, "and")};
  }
  if (pack_ && !is_same_level(ground_of(*pack_), ground_of(first))) {
    return Error{ErrorCode::invalid_argument,
                 "it is of another level than the first recording; map each level by itself"};
  }
  if (!pack_) pack_ = first;
  if (options_.cell <= 0) options_.cell = grid_spacing(ground_of(first).meshes[0], most_heat_cells);
  if (grid_spacing(ground_of(first).meshes[0], 64 * most_heat_cells * square(options_.cell)) > 1) {
    return Error{ErrorCode::limit, "its level has too many cells of that size; choose larger ones"};
  }
  ++recordings_;

  std::set<std::string> marks_seen;
  std::optional<Reader> reader(std::in_place, *this, first, marks_seen);
  while (replay.tick() < replay.last_tick()) {
    if (Status stepped = replay.step(); !stepped) return stepped;
    const Pack& pack = replay.world().pack();
    if (progress)
      progress(static_cast<double>(replay.tick() - replay.first_tick()) / (replay.last_tick() - replay.first_tick()));
    // The game may have gone on to another level.
    if (!is_same_level(ground_of(*pack_), ground_of(pack))) continue;
    if (!reader->reads(pack)) {
      reader->finish();
      reader.emplace(*this, pack, marks_seen);
    }
    reader->observe(replay.world());
  }
  reader->finish();
  return {};
}

Heat Heatmap::heat(HeatLayer layer) const {
  constexpr std::array labels{"Seconds spent", "Seconds in view", "Times spotted", "Deaths"};
  const auto index = static_cast<std::size_t>(layer);
  Heat heat{labels[index], options_.cell};
  for (const auto& [key, cell] : layers_[index]) {
    const Vec2 middle = Vec2{static_cast<float>(key[0]) + 0.5F, static_cast<float>(key[1]) + 0.5F} * options_.cell;
    heat.cells.push_back({to_level_form(lifted(middle, cell.height), !pack_->is_3d()), static_cast<float>(cell.value)});
  }
  return heat;
}

std::vector<MarkView> Heatmap::ranking() const {
  std::vector<MarkView> views;
  views.reserve(marks_.size());
  for (const auto& entry : marks_) views.push_back(entry.second);
  std::stable_sort(views.begin(), views.end(),
                   [](const MarkView& a, const MarkView& b) { return a.seconds > b.seconds; });
  return views;
}

}  // namespace skulk::tools
