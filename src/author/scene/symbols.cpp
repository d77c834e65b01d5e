#include "author/scene/symbols.hpp"

#include <map>
#include <set>
#include <tuple>

namespace skulk::scene {

std::optional<std::vector<TextRange>> ranges_to_rename(std::span<const Symbol> symbols, const Symbol& symbol) {
  using Start = std::tuple<std::string_view, std::uint32_t, std::uint32_t>;
  const auto each_range = [](const Symbol& owner, const auto& visit) {
    for (const std::vector<TextRange>* list : {&owner.definitions, &owner.uses}) {
      for (const TextRange& range : *list) visit(range, Start{range.file, range.line, range.column});
    }
  };
  std::map<Start, std::vector<const Symbol*>> unvisited;
  for (const Symbol& other : symbols) {
    if (other.name == symbol.name)
      each_range(other, [&](const TextRange& /*range*/, const Start& start) { unvisited[start].push_back(&other); });
  }

  std::vector<TextRange> ranges;
  std::set<const Symbol*> reached{&symbol};
  for (std::vector<const Symbol*> open{&symbol}; !open.empty();) {
    const Symbol& next = *open.back();
    open.pop_back();
    if (next.is_fixed) return std::nullopt;
    each_range(next, [&](const TextRange& range, const Start& start) {
      const auto sharing = unvisited.extract(start);
      if (!sharing) return;
      ranges.push_back(range);
      for (const Symbol* other : sharing.mapped()) {
        if (reached.insert(other).second) open.push_back(other);
      }
    });
  }
  return ranges;
}

}  // namespace skulk::scene
