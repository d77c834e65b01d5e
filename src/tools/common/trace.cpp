#include "tools/common/trace.hpp"

#include <fmt/format.h>

#include "author/scene/tables/test_keys.hpp"
#include "runtime/state/combat_rows.hpp"

namespace skulk::tools {
namespace {

void begin_line(Json& json, const World& world, std::uint32_t tick, std::string_view event, ActorId actor) {
  json.begin_object().key("tick").whole(tick);
  json.key("time").number(static_cast<double>(tick) / world.pack().tick_rate(), 6).key("event").text(event);
  if (actor) json.key("actor").text_or_null(world.name(actor));
}

void write_value(Json& json, const World& world, const Value& value) {
  switch (value.type) {
    case ValueType::number: json.number(value.number); break;
    case ValueType::boolean: json.boolean(value.boolean); break;
    case ValueType::text: json.text(value.text); break;
    case ValueType::point: json.point(value.point, world.pack().is_3d()); break;
    case ValueType::actor: json.text_or_null(value.actor ? world.name(value.actor) : ""); break;
    case ValueType::points:
      json.begin_array();
      for (const Vec3 point : value.points) json.point(point, world.pack().is_3d());
      json.end_array();
  }
}

void write_fields(Json& json, const World& world, const Event& event) {
  const auto name = [&](std::string_view key) { json.key(key).text_or_null(event.name); };
  const auto detail = [&](std::string_view key) { json.key(key).text_or_null(event.detail); };
  const auto other = [&] { json.key("other").text_or_null(event.other ? world.name(event.other) : ""); };
  const auto position = [&] { json.key("pos").point(event.position, world.pack().is_3d()); };
  const auto projectile = [&] {
    json.key("projectile").whole(event.ticket.serial - Projectile::id_base);
    position();
  };
  const auto arguments = [&] {
    for (const Argument& argument : event.arguments) write_value(json.key(argument.name), world, argument.value);
  };
  switch (event.type) {
    case EventType::spawned:
    case EventType::despawned:
      name("kind");
      position();
      if (event.type == EventType::despawned) detail("reason");
      break;
    case EventType::state:
      detail("from");
      name("to");
      break;
    case EventType::seen:
    case EventType::noticed:
    case EventType::lost: other(); break;
    case EventType::heard:
      other();
      position();
      break;
    case EventType::start:
    case EventType::cancel: name("action"); break;
    case EventType::done:
      name("action");
      json.key("result").text(name_of(event.outcome));
      detail("reason");
      break;
    case EventType::emit:
    case EventType::cue:
    case EventType::strike:
    case EventType::hit:
    case EventType::died:
      name("name");
      other();
      if (event.type == EventType::hit) json.key("damage").number(event.amount);
      break;
    case EventType::call:
      name("action");
      json.key("with").begin_object();
      arguments();
      json.end_object();
      break;
    case EventType::shot:
      name("name");
      other();
      projectile();
      json.key("damage").number(event.amount);
      arguments();
      break;
    case EventType::impact:
      name("name");
      other();
      projectile();
      detail("reason");
      json.key("blast").number(event.amount);
      break;
    case EventType::healed:
      other();
      json.key("amount").number(event.amount);
      break;
    case EventType::refused:
      name("name");
      detail("reason");
      json.key("count").number(event.amount);
      break;
    case EventType::jump: arguments(); break;
    case EventType::recovered: position(); break;
    case EventType::recording_ended: detail("reason"); break;
    case EventType::wave:
    case EventType::cleared: name("spawner"); json.key("wave").number(event.amount);
  }
}

}  // namespace

std::string_view name_of(EventType type) { return scene::tables::event_row(type).name; }

std::string_view name_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::success: return "success";
    case Outcome::failure: return "failure";
    case Outcome::interrupted: return "interrupted";
    case Outcome::none: break;
  }
  return "none";
}

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

Result<TraceWriter> TraceWriter::open(const std::string& path, std::uint32_t pose_interval) {
  auto file = FileWriter::open(path);
  if (!file) return file.error();
  return TraceWriter(*std::move(file), pose_interval);
}

void TraceWriter::observe(const World& world) {
  for (const Event& event : world.events()) {
    begin_line(json_, world, event.tick, name_of(event.type), event.actor);
    write_fields(json_, world, event);
    json_.end_object();
    end_line();
  }
  if (pose_interval_ == 0 || world.tick() % pose_interval_ != 0) return;
  const bool is_3d = world.pack().is_3d();
  for (const Pose& pose : world.poses()) {
    begin_line(json_, world, world.tick(), "pose", pose.actor);
    json_.key("pos").point(pose.position, is_3d);
    // Rounding must not take a facing up to 360.
    json_.key("facing").number(pose.facing < 359.994F ? pose.facing : 0, 2);
    json_.key("speed").number(pose.speed, 3).end_object();
    end_line();
  }
}

void TraceWriter::end_line() {
  constexpr std::size_t block_bytes = 1 << 16;
  if (json_.end_line().str().size() < block_bytes) return;
  file_.write(json_.str());
  json_.clear();
}

Status TraceWriter::commit() {
  file_.write(json_.str());
  json_.clear();
  return file_.commit();
}

}  // namespace skulk::tools
