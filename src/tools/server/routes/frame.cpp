// The page asks for one frame after another. Each request carries the user's input and advances the world.
#include <algorithm>

#include "tools/common/world_access.hpp"
#include "tools/server/player.hpp"
#include "tools/server/routes/actor_details.hpp"
#include "tools/server/routes/map_contents.hpp"
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

constexpr std::size_t most_breakpoints = 100;
/// If an attached game is more seconds ahead than this, the studio jumps there and does not replay each tick.
constexpr std::uint32_t longest_catch_up = 120;

struct TimeControl {
  std::optional<bool> playing;
  std::optional<double> speed;        ///< From 0.01 to 64.
  std::optional<std::uint32_t> seek;  ///< A tick.
  std::optional<bool> step_back;
  std::optional<bool> step_forward;
  SKULK_MESSAGE(TimeControl, playing, speed, seek, step_back, step_forward)
};

struct PlayerInput {
  ActorId actor;  ///< Null gives the player back to its brain.
  double x = 0;   ///< From -1 to 1, as is `y`.
  double y = 0;
  std::optional<double> facing;  ///< In degrees.
  std::optional<bool> action;    ///< The action key was pressed.
  SKULK_MESSAGE(PlayerInput, actor, x, y, facing, action)
};

/// The values of `Overlay` that the server draws. The page draws the others itself.
struct DebugOverlays {
  bool features = false;
  bool paths = false;
  bool actions = false;
  bool spawners = false;
  SKULK_MESSAGE(DebugOverlays, features, paths, actions, spawners)
};

struct FrameRequest {
  std::optional<ActorId> selected;
  std::optional<DebugOverlays> overlays;
  std::optional<TimeControl> time;
  std::optional<PlayerInput> input;  ///< Without it, the past is replayed as it was.
  std::optional<std::vector<Breakpoint>> breakpoints;
  std::optional<bool> with_mesh;  ///< The page shows the mesh.
  SKULK_MESSAGE(FrameRequest, selected, overlays, with_mesh, time, input, breakpoints)
};

struct WorldFrame {
  std::uint32_t level_version = 0;
  std::uint32_t floor_version = 0;  ///< When it differs, so does the reply of `level`, though the pack is the same.
  std::uint32_t tick = 0;
  std::uint32_t first = 0;  ///< The timeline's first and last tick.
  std::uint32_t last = 0;
  bool playing = false;
  double speed = 1;
  bool can_drive = false;  ///< The user can control the player: this is not a recording.
  bool is_driven = false;
  bool game_runs = false;
  std::optional<BreakpointHit> hit;
  Columns<ActorBody> actors;
  std::vector<ActorLabel> labels;
  ViewCones view_cones;
  std::vector<ObstacleShape> obstacles;
  Columns<ProjectileBody> projectiles;
  Columns<ImpactMark> impacts;
  std::vector<NamedActor> directors;
  Columns<DebugLine> lines;
  std::vector<VariableText> globals;
  std::optional<ActorDetails> selected;
  std::optional<ActorDetails> player;
  SKULK_MESSAGE(WorldFrame, level_version, floor_version, tick, first, last, playing, speed, can_drive, is_driven,
                game_runs, hit, actors, labels, view_cones, obstacles, projectiles, impacts, directors, lines, globals,
                selected, player)
};

struct Frame {
  std::uint32_t status_version = 0;
  std::optional<WorldFrame> world;
  SKULK_MESSAGE(Frame, status_version, world)
};

std::optional<Input> input_of(const std::optional<PlayerInput>& given) {
  if (!given) return std::nullopt;
  const auto limit = [](double value, double most) { return static_cast<float>(std::clamp(value, -most, most)); };
  Input input{given->actor, {limit(given->x, 1), limit(given->y, 1)}};
  if (given->facing) input.facing = limit(*given->facing, 360);
  input.action = given->action.value_or(false);
  return input;
}

Overlay overlays_of(const DebugOverlays& wanted) {
  const auto bit = [](bool is_wanted, Overlay overlay) { return is_wanted ? overlay : Overlay{}; };
  return bit(wanted.features, Overlay::features) | bit(wanted.paths, Overlay::paths) |
         bit(wanted.actions, Overlay::actions) | bit(wanted.spawners, Overlay::spawners);
}

Status control_time(Playback& playback, const TimeControl& control) {
  if (control.speed) playback.speed = std::clamp(*control.speed, 0.01, 64.0);
  if (control.playing) {
    playback.playing = *control.playing;
    playback.hit.reset();
  }
  if (control.seek) return playback.seek(*control.seek);
  const std::uint32_t tick = playback.timeline().tick();
  if (control.step_back.value_or(false)) return playback.seek(tick > 0 ? tick - 1 : 0);
  return control.step_forward.value_or(false) ? playback.run(1, std::nullopt) : Status{};
}

/// A game's clock and the page's drift apart, so the page stays a little behind the game.
Status catch_up(Playback& playback) {
  const Timeline& timeline = playback.timeline();
  const std::uint32_t rate = playback.world().pack().tick_rate();
  const std::uint32_t behind = timeline.last_tick() - timeline.tick();
  const bool is_rewound = timeline.tick() < playback.event_log().last_tick();
  if (!playback.playing || playback.speed != 1 || is_rewound || behind <= rate / 4) return {};
  if (behind > longest_catch_up * rate) return playback.skip_to(timeline.last_tick() - rate / 10);
  return playback.run(behind - rate / 10, std::nullopt);
}

void advance_world(Session& session, Playback& playback, const FrameRequest& request, double seconds) {
  playback.breakpoints = request.breakpoints.value_or(std::vector<Breakpoint>());
  if (playback.breakpoints.size() > most_breakpoints) playback.breakpoints.resize(most_breakpoints);
  Status moved = control_time(playback, request.time.value_or(TimeControl()));
  if (moved) moved = playback.advance(seconds, input_of(request.input));
  if (moved && session.shows_game()) moved = catch_up(playback);
  if (!moved) session.announce(moved.error().message, true);
  const bool is_at_end = playback.timeline().tick() == playback.timeline().last_tick();
  if (is_at_end && playback.sandbox() == nullptr && !session.shows_game()) playback.playing = false;
}

WorldFrame world_frame(Session& session, Playback& playback, const FrameRequest& request) {
  const World& world = playback.world();
  const ActorId selected = request.selected.value_or(ActorId{});
  const ActorId driven = playback.sandbox() != nullptr ? playback.sandbox()->driven() : ActorId{};
  const ActorId player = world.info(driven) ? driven : find_player(tools::simulation_of(world));
  return {.level_version = session.level_version(world.pack()),
          .floor_version = floor_version_of(world, request.with_mesh.value_or(false)),
          .tick = playback.timeline().tick(),
          .first = playback.timeline().first_tick(),
          .last = playback.timeline().last_tick(),
          .playing = playback.playing,
          .speed = playback.speed,
          .can_drive = playback.sandbox() != nullptr,
          .is_driven = static_cast<bool>(driven),
          .game_runs = session.shows_game() && session.game_runs(),
          .hit = playback.hit,
          .actors = bodies_of(world),
          .labels = labels_of(world),
          .view_cones = view_cones_of(world, selected, player),
          .obstacles = obstacles_of(world),
          .projectiles = projectiles_of(world),
          .impacts = impacts_of(world, playback.event_log(), playback.timeline().tick()),
          .directors = directors_of(world),
          .lines = debug_lines_of(world, overlays_of(request.overlays.value_or(DebugOverlays())), selected),
          .globals = globals_of(world),
          .selected = details_of(world, selected),
          .player = details_of(world, player)};
}

Result<Frame> get_frame(Session& session, const FrameRequest& request) {
  const double seconds = session.take_frame_time();
  session.follow_game();
  Playback* const playback = session.shown();
  if (playback == nullptr) return Frame{session.status_version()};
  advance_world(session, *playback, request, seconds);
  return Frame{session.status_version(), world_frame(session, *playback, request)};
}

/// Starts the scene again, or rewinds a recording.
Result<Empty> restart_world(Session& session, const Empty& /*request*/) {
  Playback* const playback = session.shown();
  if (playback == nullptr || playback->sandbox() != nullptr) {
    session.restart_scene();
  } else if (const Status rewound = playback->seek(0); !rewound) {
    return rewound.error();
  }
  return Empty();
}

}  // namespace

std::vector<Route> frame_routes() { return {route("frame", get_frame), route("restart", restart_world)}; }

}  // namespace skulk::server
