#include "author/scene/parts/state_limit.hpp"

#include <fmt/format.h>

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
  for (std::size_t i = 0; i < data.spawners.size(); ++i)
    add(data.spawners[i].spawn_template, data.scene.spawners[i].initial, data.scene.spawners[i].source);
}

}  // namespace skulk::scene
