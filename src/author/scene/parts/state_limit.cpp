#include "author/scene/parts/state_limit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "runtime/pack/internals.hpp"
#include "runtime/pack/pack_data.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {

void check_state_limit(Report& report, const Pack& pack) {
  const PackData& data = Internals::data(pack);
  std::uint64_t total = 0;
  const auto add = [&](const SpawnTemplate& spawn_template, std::uint32_t count, brain::Source source) {
    if (total > limits::memory_words) return;
    const std::uint64_t words = data.brains[spawn_template.brain].words;
    const std::uint64_t room = limits::memory_words - total;
    total += words * count;
    if (total <= limits::memory_words) return;
    report.error(report.document().place_of(source),
                 fmt::format("this passes the limit of 1 GiB for the variables and brain state of all actors: each of "
                             "the kind '{}' takes {} bytes, so there is room for {} more, not {}",
                             data.kind_names[spawn_template.kind], words * sizeof(std::uint32_t), room / words, count));
  };
  for (std::size_t i = 0; i < data.actors.size(); ++i)
    add(data.actors[i], data.scene.actors[i].count, data.scene.actors[i].source);
  for (std::size_t i = 0; i < data.spawners.size(); ++i) {
    const BuiltSpawner& spawner = data.spawners[i];
    const SpawnerDef& def = data.scene.spawners[i];
    std::map<std::uint32_t, std::uint64_t> counts{{spawner.kind, def.initial}};
    // Timed waves do not wait for each other, so all of them may be there at once.
    for (std::size_t wave = 0; spawner.is_timed && wave < spawner.waves.size(); ++wave) {
      for (const encounter::Wave::Share& share : spawner.waves[wave].kinds) counts[share.kind] += share.count;
    }
    for (const auto& [kind, count] : counts) {
      const std::uint32_t most = std::min(data.setup.kinds[kind].pool, limits::actors);
      add(*spawner.template_for(kind), static_cast<std::uint32_t>(std::min<std::uint64_t>(count, most)), def.source);
    }
  }
}

}  // namespace skulk::scene
