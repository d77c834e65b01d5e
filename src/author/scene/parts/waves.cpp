#include "author/scene/parts/waves.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

/// Returns the size of the wave.
std::uint32_t read_shares(Report& report, const Fields& fields, const Names& names, WaveDef& wave) {
  const std::size_t errors = report.errors();
  std::uint64_t size = 0;
  for (const Entry& entry : fields.entries("kinds")) {
    const Key key = Key{entry.key->text, Shape::count}.from(0, limits::actors);
    const auto count = static_cast<std::uint32_t>(read_number(report, key, *entry.value).value_or(1));
    if (check_kind(report, names, entry.key->text, entry.key->place)) wave.kinds.push_back({entry.key->text, count});
    size += count;
  }
  if ((size == 0 || size > limits::actors) && report.errors() == errors) {
    report.error(fields.key_place("kinds"),
                 fmt::format("a wave needs from 1 to {} actors, not {}", limits::actors, size));
  }
  return static_cast<std::uint32_t>(size);
}

}  // namespace

void read_waves(Report& report, const Fields& fields, const Names& names, SpawnerDef& spawner) {
  float latest = 0;
  for (const Node* item : fields.items("waves")) {
    WaveDef& wave = spawner.wave_details.emplace_back();
    if (!item->is_map()) {
      spawner.waves.push_back(static_cast<std::uint32_t>(read_number(report, fields.key("waves"), *item).value_or(1)));
      continue;
    }
    const Fields own(report, item, tables::wave);
    own.needs_either("count", "kinds");
    spawner.waves.push_back(own.get("kinds") ? read_shares(report, own, names, wave) : own.count("count", 1));
    wave.at = own.number("at", infinity);
    if (wave.at < latest) {
      report.error(own.key_place("at"),
                   fmt::format("a wave before this one begins later, at {} s; list the waves in order", latest));
    }
    if (wave.at < infinity) latest = wave.at;
  }
  const auto is_plain = [](const WaveDef& wave) { return wave.kinds.empty() && wave.at == infinity; };
  if (std::ranges::all_of(spawner.wave_details, is_plain)) spawner.wave_details.clear();
}

}  // namespace skulk::scene
