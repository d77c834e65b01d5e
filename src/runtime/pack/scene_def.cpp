#include "runtime/pack/scene_def.hpp"

#include <algorithm>

namespace skulk {

void SceneDef::place_area(nav::Area area) {
  if (std::ranges::count(game_areas, area.name) == 0) game_areas.push_back(area.name);
  const auto known = std::ranges::find(features.areas, area.name, &nav::Area::name);
  if (known != features.areas.end()) {
    known->regions = std::move(area.regions);
    return;
  }
  for (KindDef& kind : kinds) {
    if (!kind.traits.area_costs.empty()) kind.traits.area_costs.push_back(area.cost);
  }
  features.areas.push_back(std::move(area));
}

}  // namespace skulk
