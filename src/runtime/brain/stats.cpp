#include "runtime/brain/stats.hpp"

namespace skulk::brain {
namespace {

constexpr float largest_stat = 1e30F;

template <class Part>
Stat stat_in(const Part& part, std::string_view name) {
  Stat found;
  each_key(part, [&]<class T>(const KindKey<Part>& key, const T& member) {
    if constexpr (std::is_same_v<T, float> || std::is_same_v<T, std::uint32_t>) {
      if (key.name == name) found = {&member, none, key.least, lesser(key.most, largest_stat)};
    }
  });
  return found;
}

Stat stat_named(const Traits& kind, const StatDef& def) {
  const bool is_strike = def.index < kind.strikes.size();
  switch (def.part) {
    case StatDef::Part::body: return def.key == "speed" ? stat_in(kind.body, def.key) : Stat{};
    case StatDef::Part::sight: return stat_in(kind.sight, def.key);
    case StatDef::Part::cone:
      return def.index < kind.sight.cones.size() ? stat_in(kind.sight.cones[def.index], def.key) : Stat{};
    case StatDef::Part::hearing: return {&kind.hearing, none, 0, 4 * max_coordinate};
    case StatDef::Part::health: return stat_in(kind.health, def.key);
    case StatDef::Part::strike: return is_strike ? stat_in(kind.strikes[def.index], def.key) : Stat{};
    case StatDef::Part::projectile: return is_strike ? stat_in(kind.strikes[def.index].projectile, def.key) : Stat{};
  }
  return {};
}

}  // namespace

void build_stats(BuildContext& build, ExpressionBuilder& expressions, const Traits& kind, std::span<const StatDef> defs,
                 Brain& brain) {
  for (const StatDef& def : defs) {
    Stat& stat = brain.stats.emplace_back(stat_named(kind, def));
    build.expect(stat.number != nullptr, "no expression can stand for", def.key);
    stat.code = expressions.compile(def.value, ValueType::number);
  }
}

}  // namespace skulk::brain
