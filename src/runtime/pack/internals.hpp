// How the author library and the tools reach behind the public classes.
#pragma once

#include <memory>

#include "runtime/base/archive.hpp"
#include "runtime/pack/scene_def.hpp"
#include "runtime/perception/occluders.hpp"
#include "runtime/state/debug_draw.hpp"
#include "skulk/replay.hpp"

namespace skulk {

namespace brain {
class Tracer;
}
class Simulation;
struct Command;

struct LevelData {
  nav::Ground ground;
  perception::Occluders occluders;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, ground);
    archive.field(2, occluders);
  }
};

struct Internals {
  /// Checks and links a scene. `level` is null for a pack that holds only brains.
  static Result<Pack> make_pack(SceneDef scene, std::shared_ptr<const LevelData> level);
  static const SceneDef& scene(const Pack& pack);
  static const std::shared_ptr<const LevelData>& level(const Pack& pack);
  static const PackData& data(const Pack& pack);

  /// The value of one of the scene's `probes` (0 or 1 for a condition). None if the actor is gone or of another kind.
  static std::optional<float> probe(const World& world, std::uint32_t index, ActorId actor);
  static const Simulation& view(const World& world);
  /// Not for tools, which change a world by its public calls alone.
  static Simulation& simulation(World& world);
  /// Returns the one before. Either may be null. A tracer does not change what the world does.
  static brain::Tracer* set_tracer(const World& world, brain::Tracer* tracer);
  static World& world(Replay& replay);
  /// Adds the whole blocks at the front of `bytes` to a recording that is still being written. Returns their size.
  static Result<std::size_t> extend(Replay& replay, ByteView bytes);
  /// Drops the start of a recording that takes more memory than that. If it stood there, it moves to its new first
  /// tick.
  static Status forget_oldest(Replay& replay, std::size_t most_bytes);
  static Status call(World& world, const Command& command);
  /// Makes `world` run this simulation, first making a world on one thread if there is none.
  static void adopt(std::optional<World>& world, std::unique_ptr<Simulation> sim);
};

}  // namespace skulk
