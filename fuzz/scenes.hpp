// What must hold for any text that is given as a scene.
#pragma once

#include "author/scene/load.hpp"
#include "runtime/pack/internals.hpp"
#include "skulk/world.hpp"
#include "target.hpp"

namespace skulk::fuzz {

inline void run_briefly(const Pack& pack) {
  std::uint64_t actors = 0;
  for (const ActorDef& actor : Internals::scene(pack).actors) actors += actor.count;
  for (const SpawnerDef& spawner : Internals::scene(pack).spawners) actors += spawner.initial;
  if (!pack.has_level() || actors > 100) return;
  WorldDef def;
  def.stand_ins = true;
  Result<World> world = World::create(pack, def);
  for (int tick = 0; world && tick < 8; ++tick) require(static_cast<bool>(world->step()), "a world steps");
  for (std::uint32_t probe = 0; world && probe < Internals::scene(pack).probes.size(); ++probe) {
    for (const Pose& pose : world->poses()) Internals::probe(*world, probe, pose.actor);
  }
}

inline void compile_and_run(std::string_view text) {
  const scene::Loaded loaded = scene::load_text(text, "no such folder/scene.yaml", {.tests = true});
  bool has_error = false;
  for (const scene::Diagnostic& diagnostic : loaded.diagnostics) {
    has_error = has_error || diagnostic.severity == scene::Severity::error;
    require(!diagnostic.message.empty() && diagnostic.caret <= diagnostic.excerpt.size(),
            "a message has words and a place");
    require(!diagnostic.message.starts_with(scene::refused_by_runtime),
            "the compiler finds every mistake before the runtime does");
  }
  require(has_error != loaded.pack.has_value(), "there is a pack or an error");
  if (!loaded.pack) return;
  run_briefly(*loaded.pack);
  for (const scene::Scenario& test : loaded.tests) run_briefly(*test.pack);
}

}  // namespace skulk::fuzz
