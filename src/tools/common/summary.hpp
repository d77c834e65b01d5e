// Tells in a few lines what happened in a run, however long it was.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "skulk/world.hpp"
#include "tools/common/json.hpp"

namespace skulk::tools {

class Summary {
 public:
  explicit Summary(const World& world);

  /// Call after each step.
  void observe(const World& world);

  /// Each sort of event with its first time and its count, then the kinds.
  std::string text(const World& world) const;
  /// Adds the keys `kinds` and `events` to an open object.
  void write(Json& json, const World& world) const;

 private:
  /// Events of one sort: the same type and names, to actors of one kind.
  struct Happening {
    std::string first;  ///< The first one, as a sentence.
    std::uint32_t tick = 0;
    std::uint64_t count = 0;
    int weight = 0;  ///< The lightest are left out when there are too many.
  };

  struct KindCount {
    std::string name;
    std::uint64_t spawned = 0;
    std::uint64_t died = 0;
    std::uint64_t despawned = 0;
  };

  std::uint32_t kind_called(std::string_view name);
  void set_kind(ActorId actor, std::string_view kind);
  void count(const World& world, const Event& event);
  std::string happenings_text(const World& world) const;
  std::string kinds_text(const World& world) const;

  std::vector<Happening> happenings_;
  std::unordered_map<std::string, std::size_t> happening_indices_;
  std::string key_;
  std::vector<KindCount> kinds_;
  std::vector<std::uint32_t> kind_by_index_;
  std::vector<std::uint64_t> by_type_;
};

}  // namespace skulk::tools
