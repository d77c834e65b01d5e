// The part of Studio that moves and shows the world.
#include <algorithm>
#include <utility>

#include "tools/server/actors.hpp"
#include "tools/server/reasons.hpp"
#include "tools/server/studio.hpp"
#include "tools/server/views.hpp"

namespace skulk::server {
namespace {

constexpr std::size_t most_breakpoints = 100;
/// A game that is more seconds ahead than this, as one that has run for hours, is not caught up with tick by tick.
constexpr std::uint32_t longest_chase = 120;

std::optional<Input> input_of(const Request& request) {
  if (!request.has("drive")) return std::nullopt;
  Input input{actor_of(request.id("drive"))};
  input.move = {static_cast<float>(request.number("x", -1, 1)), static_cast<float>(request.number("y", -1, 1))};
  if (request.has("facing")) input.facing = static_cast<float>(request.number("facing", -360, 360));
  input.action = request.has("action");
  return input;
}

/// A line each: `ACTOR node BRAIN PART`, or `ACTOR EVENT NAME`.
std::vector<Breakpoint> breakpoints_of(std::string_view text) {
  const auto take_number = [](std::string_view& line, double most) {
    return std::clamp(parse_number(take_word(line)).value_or(0), 0.0, most);
  };
  std::vector<Breakpoint> all;
  while (!text.empty() && all.size() < most_breakpoints) {
    std::string_view line = take_line(text);
    Breakpoint& breakpoint = all.emplace_back();
    breakpoint.actor = actor_of(static_cast<std::uint64_t>(take_number(line, 4e15)));
    if (const std::string_view word = take_word(line); word != "node") {
      breakpoint.event = word;
      breakpoint.name = trimmed(line);
      continue;
    }
    breakpoint.brain = static_cast<std::uint32_t>(take_number(line, 4e9));
    breakpoint.part = static_cast<std::uint32_t>(take_number(line, 4e9));
  }
  return all;
}

Status control(Playback& playback, const Request& request) {
  if (request.has("speed")) playback.speed = request.number("speed", 0.01, 64);
  if (request.has("playing")) {
    playback.playing = request.text("playing") == "true";
    playback.hit.reset();
  }
  if (request.has("seek")) return playback.seek(request.count("seek"));
  if (!request.has("step")) return {};
  const std::uint32_t tick = playback.timeline().tick();
  if (request.text("step") == "back") return playback.seek(tick > 0 ? tick - 1 : 0);
  return playback.run(1, std::nullopt);
}

/// A game's clock and the page's drift apart, so the page keeps a little behind it.
Status keep_up(Playback& playback) {
  const Timeline& timeline = playback.timeline();
  const std::uint32_t rate = playback.world().pack().tick_rate();
  const std::uint32_t behind = timeline.last_tick() - timeline.tick();
  const bool is_at_edge = timeline.tick() >= playback.journal().until();
  if (!playback.playing || playback.speed != 1 || !is_at_edge || behind <= rate / 4) return {};
  if (behind > longest_chase * rate) return playback.skip_to(timeline.last_tick() - rate / 10);
  return playback.run(behind - rate / 10, std::nullopt);
}

}  // namespace

Reply Studio::answer_of_world(Playback& playback, const Request& request) {
  tools::Json json;
  const World& world = playback.world();
  const std::uint32_t tick = playback.timeline().tick();
  const ActorId actor = actor_of(request.id("actor"));
  if (request.route == "stage") {
    const bool is_of_scene = pack_ && Internals::level(*pack_) == Internals::level(world.pack());
    write_level(json, world.pack(), visit_ ? visited_.geometry.get() : is_of_scene ? geometry_.get() : nullptr);
  } else if (request.route == "brain") {
    write_brain(json, world.pack(), request.count("brain"));
  } else if (request.route == "journal") {
    playback.journal().write_news(json.begin_object().key("news"), tick);
    playback.journal().write_story(json.key("story"), actor);
    json.end_object();
  } else if (request.route == "heat") {
    playback.journal().write_heat(json, tick, request.text("of") == "players");
  } else if (request.route == "why") {
    if (request.has("other")) return explain_seeing(world, actor, actor_of(request.id("other")));
    return explain_moment(playback, actor, request.has("part") ? std::optional(request.count("part")) : std::nullopt);
  } else {
    return Error{ErrorCode::unknown_name, "there is no such question"};
  }
  return json.str();
}

Reply Studio::frame(const Request& request) {
  const Stopwatch::time_point now = Stopwatch::now();
  const double seconds = std::chrono::duration<double>(now - std::exchange(framed_at_, now)).count();
  follow_game();
  tools::Json json;
  Playback* const playback = shown();
  if (playback == nullptr) return json.begin_object().key("status").whole(status_number_).end_object().str();

  playback->breakpoints = breakpoints_of(request.body);
  Status moved = control(*playback, request);
  if (moved) moved = playback->advance(seconds, input_of(request));
  if (moved && is_attached() && !visit_) moved = keep_up(*playback);
  if (!moved) announce(moved.error().message, true);

  const World& world = playback->world();
  if (!staged_ || &Internals::data(*staged_) != &Internals::data(world.pack())) {
    staged_ = world.pack();
    ++stage_number_;
  }
  const ActorId selected = actor_of(request.id("actor"));
  const ActorId driven = playback->sandbox() != nullptr ? playback->sandbox()->driven() : ActorId{};
  json.begin_object().key("status").whole(status_number_).key("world").begin_object();
  write_time(json.key("stage").whole(stage_number_), *playback);
  write_actors(json, world);
  write_fans(json.key("fans"), world, selected);
  write_lines(json.key("lines"), world, static_cast<Overlay>(request.count("overlays")), selected);
  write_actor(json.key("selected"), world, selected);
  write_actor(json.key("player"), world, world.info(driven) ? driven : find_player(Internals::simulation(world)));
  return json.key("is_driven").boolean(static_cast<bool>(driven)).end_object().end_object().str();
}

void Studio::write_time(tools::Json& json, Playback& playback) {
  const Timeline& timeline = playback.timeline();
  const bool is_live = is_attached() && !visit_;
  if (playback.sandbox() == nullptr && !is_live && timeline.tick() == timeline.last_tick()) playback.playing = false;
  json.key("tick").whole(timeline.tick()).key("first").whole(timeline.first_tick());
  json.key("last").whole(timeline.last_tick()).key("playing").boolean(playback.playing);
  json.key("speed").number(playback.speed).key("can_drive").boolean(playback.sandbox() != nullptr);
  json.key("game_runs").boolean(is_live && Stopwatch::now() - game_heard_at_ < std::chrono::seconds(1));
  if (!playback.hit) return;
  json.key("hit").begin_object().key("breakpoint").whole(playback.hit->breakpoint);
  json.key("actor").whole(number_of(playback.hit->actor)).end_object();
}

}  // namespace skulk::server
