// The page asks for one frame after another. Each request carries the user's input and advances the world.
#include <algorithm>

#include "tools/common/world_access.hpp"
#include "tools/server/event_words.hpp"
#include "tools/server/player.hpp"
#include "tools/server/routes/actor_details.hpp"
#include "tools/server/routes/conditions.hpp"
#include "tools/server/routes/level_state.hpp"
#include "tools/server/routes/map_contents.hpp"
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

/// If an attached game is more seconds ahead than this, the studio jumps there and does not replay each tick.
constexpr std::uint32_t longest_catch_up = 120;

struct TimeControl {
  std::optional<bool> playing;
  std::optional<double> speed;        ///< From 0.01 to 64.
  std::optional<std::uint32_t> seek;  ///< A tick.
  std::optional<double> move;         ///< By so many ticks, within those that have run.
  std::optional<bool> step_forward;
  std::optional<bool> undo_branch;
  std::optional<bool> redo_branch;
  SKULK_MESSAGE(TimeControl, playing, speed, seek, move, step_forward, undo_branch, redo_branch)
};

struct PlayerInput {
  ActorId actor;  ///< Null gives the player back to its brain.
  double x = 0;   ///< From -1 to 1, as is `y`.
  double y = 0;
  std::optional<double> facing;    ///< In degrees.
  std::optional<bool> action;      ///< The action key was pressed.
  std::optional<bool> takes_over;  ///< See `Playback::drive`.
  SKULK_MESSAGE(PlayerInput, actor, x, y, facing, action, takes_over)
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
  std::optional<PlayerInput> input;  ///< Without it, the last one holds.
  std::optional<bool> with_mesh;     ///< The page shows the mesh.
  SKULK_MESSAGE(FrameRequest, selected, overlays, with_mesh, time, input)
};

/// A part of the timeline that can be brought back.
struct BranchInfo {
  Named<BranchCause, name_of_cause> cause;
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  SKULK_MESSAGE(BranchInfo, cause, from, to)
};

struct PlayerLoss {
  std::uint32_t tick = 0;
  std::string text;
  SKULK_MESSAGE(PlayerLoss, tick, text)
};

struct WorldFrame {
  std::uint32_t level_version = 0;
  std::uint32_t floor_version = 0;  ///< When it differs, so does the reply of `level`, though the pack is the same.
  std::uint32_t tick = 0;
  std::uint32_t first = 0;  ///< The timeline's first and last tick.
  std::uint32_t last = 0;
  std::uint32_t logged = 0;            ///< The events are known up to this tick.
  std::uint32_t revision = 0;          ///< See `Playback::revision`.
  std::vector<std::uint32_t> reloads;  ///< The ticks at which the scene was reloaded.
  bool is_outdated = false;            ///< This moment ran on an older version of the scene.
  std::optional<BranchInfo> branch;
  std::optional<BranchInfo> undone_branch;
  bool playing = false;
  double speed = 1;
  bool can_drive = false;   ///< The user can control the player: this is not a recording.
  bool is_driven = false;   ///< The user drove the player in this tick.
  bool has_driver = false;  ///< And will in the next.
  std::optional<PlayerLoss>
      player_loss;  ///< While there is no living player, and for a moment after another takes its place.
  bool game_runs = false;
  std::vector<Breakpoint> breakpoints;
  std::optional<BreakpointHit> hit;
  Columns<ActorBody> actors;
  std::vector<ActorLabel> labels;
  std::vector<ActorId> airborne;
  std::vector<ActorId> asleep;
  ViewCones view_cones;
  std::vector<ObstacleShape> obstacles;
  Columns<ProjectileBody> projectiles;
  Columns<ImpactMark> impacts;
  Columns<EffectMark> effects;
  std::vector<FixtureState> spawners;
  std::vector<FixtureState> gates;
  std::vector<NamedActor> directors;
  Columns<DebugLine> lines;
  std::vector<VariableText> globals;
  std::optional<ActorDetails> selected;
  std::optional<ActorDetails> player;
  SKULK_MESSAGE(WorldFrame, level_version, floor_version, tick, first, last, logged, revision, reloads, is_outdated,
                branch, undone_branch, playing, speed, can_drive, is_driven, has_driver, player_loss, game_runs,
                breakpoints, hit, actors, labels, airborne, asleep, view_cones, obstacles, projectiles, impacts,
                effects, spawners, gates, directors, lines, globals, selected, player)
};

struct Frame {
  std::uint32_t status_version = 0;
  std::optional<WorldFrame> world;
  SKULK_MESSAGE(Frame, status_version, world)
};

void take_input(Playback& playback, const PlayerInput& given) {
  const auto limit = [](double value, double most) { return static_cast<float>(std::clamp(value, -most, most)); };
  Input input{given.actor, {limit(given.x, 1), limit(given.y, 1)}};
  if (given.facing) input.facing = limit(*given.facing, 360);
  input.action = given.action.value_or(false);
  playback.drive(input, given.takes_over.value_or(false));
}

Overlay overlays_of(const DebugOverlays& wanted) {
  const auto bit = [](bool is_wanted, Overlay overlay) { return is_wanted ? overlay : Overlay{}; };
  return bit(wanted.features, Overlay::features) | bit(wanted.paths, Overlay::paths) |
         bit(wanted.actions, Overlay::actions) | bit(wanted.spawners, Overlay::spawners);
}

Status control_time(Playback& playback, const TimeControl& control) {
  if (control.speed) playback.speed = std::clamp(*control.speed, 0.01, 64.0);
  playback.playing = control.playing.value_or(playback.playing);
  if (playback.playing) playback.hit.reset();
  if (control.undo_branch.value_or(false)) return playback.undo_branch();
  if (control.redo_branch.value_or(false)) return playback.redo_branch();
  if (control.seek) return playback.seek(*control.seek);
  if (control.move) {
    const double tick =
        std::clamp<double>(playback.timeline().tick() + *control.move, 0, playback.timeline().last_tick());
    return playback.seek(static_cast<std::uint32_t>(tick));
  }
  return control.step_forward.value_or(false) ? playback.run(1) : Status{};
}

/// A game's clock and the page's drift apart, so the page stays a little behind the game.
Status catch_up(Playback& playback) {
  const Timeline& timeline = playback.timeline();
  const std::uint32_t rate = playback.world().pack().tick_rate();
  const std::uint32_t behind = timeline.last_tick() - timeline.tick();
  const bool is_rewound = timeline.tick() < playback.event_log().last_tick();
  if (!playback.playing || playback.speed != 1 || is_rewound || behind <= rate / 4) return {};
  if (behind > longest_catch_up * rate) return playback.skip_to(timeline.last_tick() - rate / 10);
  return playback.run(behind - rate / 10);
}

void advance_world(Session& session, Playback& playback, const FrameRequest& request, double seconds) {
  Status moved = request.time ? control_time(playback, *request.time) : Status{};
  if (request.input) take_input(playback, *request.input);
  if (moved) moved = playback.advance(seconds);
  if (moved && session.shows_game()) moved = catch_up(playback);
  if (!moved) session.announce(moved.error().message, true);
  const bool is_at_end = playback.timeline().tick() == playback.timeline().last_tick();
  if (is_at_end && playback.sandbox() == nullptr && !session.shows_game()) playback.playing = false;
}

std::optional<BranchInfo> info_of(const Branch* branch) {
  if (branch == nullptr) return std::nullopt;
  const Sandbox::Future& future = branch->future;
  return BranchInfo{branch->cause, future.tick, future.tick + static_cast<std::uint32_t>(future.inputs.size())};
}

std::optional<PlayerLoss> player_loss_of(Playback& playback, bool has_player) {
  constexpr std::uint32_t seconds_shown = 5;
  const std::uint32_t tick = playback.timeline().tick();
  const auto& losses = playback.event_log().player_losses();
  const auto later = std::ranges::upper_bound(losses, tick, {}, &EventLog::Entry::tick);
  if (later == losses.begin()) return std::nullopt;
  const EventLog::Entry& loss = later[-1];
  if (has_player && tick - loss.tick > seconds_shown * playback.world().pack().tick_rate()) return std::nullopt;
  const auto [subject, verb, rest] = words_of(loss);
  return PlayerLoss{loss.tick, subject + " " + verb + (rest.empty() ? "" : " " + rest)};
}

WorldFrame world_frame(Session& session, Playback& playback, const FrameRequest& request) {
  const World& world = playback.world();
  const ActorId selected = request.selected.value_or(ActorId{});
  const Simulation& sim = tools::simulation_of(world);
  const Sandbox* const sandbox = playback.sandbox();
  const ActorId driven = sandbox != nullptr ? sandbox->driven() : ActorId{};
  const ActorId player = sim.state.is_alive(driven) ? driven : find_player(sim);
  return {.level_version = session.level_version(world.pack()),
          .floor_version = floor_version_of(world, request.with_mesh.value_or(false)),
          .tick = playback.timeline().tick(),
          .first = playback.timeline().first_tick(),
          .last = playback.timeline().last_tick(),
          .logged = playback.event_log().last_tick(),
          .revision = playback.revision(),
          .reloads = sandbox != nullptr ? sandbox->reload_ticks() : std::vector<std::uint32_t>(),
          .is_outdated = sandbox != nullptr && !sandbox->is_current(),
          .branch = info_of(playback.last_branch()),
          .undone_branch = info_of(playback.undone_branch()),
          .playing = playback.playing,
          .speed = playback.speed,
          .can_drive = sandbox != nullptr,
          .is_driven = static_cast<bool>(driven),
          .has_driver = playback.has_driver(),
          .player_loss = player_loss_of(playback, sim.state.is_alive(player)),
          .game_runs = session.shows_game() && session.game_runs(),
          .breakpoints = session.breakpoints.in(world.pack()),
          .hit = playback.hit,
          .actors = bodies_of(world),
          .labels = labels_of(world),
          .airborne = actors_that(sim, is_airborne),
          .asleep = actors_that(sim, is_asleep),
          .view_cones = view_cones_of(world, selected, player),
          .obstacles = obstacles_of(world),
          .projectiles = projectiles_of(world),
          .impacts = impacts_of(world, playback.event_log(), playback.timeline().tick()),
          .effects = effects_of(world, playback.event_log(), playback.timeline().tick()),
          .spawners = spawners_of(world),
          .gates = gates_of(world),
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
    if (!session.is_attached()) session.restart_scene();
  } else if (const Status rewound = playback->seek(0); !rewound) {
    return rewound.error();
  }
  return Empty();
}

}  // namespace

std::vector<Route> frame_routes() { return {route("frame", get_frame), route("restart", restart_world)}; }

}  // namespace skulk::server
