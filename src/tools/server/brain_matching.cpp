#include "tools/server/brain_matching.hpp"

#include <algorithm>

#include "runtime/pack/definition_hash.hpp"

namespace skulk::server {
namespace {

/// One version of a brain, with a hash of how each part is written.
struct HashedBrain {
  HashedBrain(const PackData& pack, std::uint32_t brain) : parts(pack, brain) {
    for (const BrainParts::Part& part : parts.all()) {
      hashes.push_back(part.node != nullptr ? DefinitionHash::of(*part.node) : DefinitionHash::of(*part.state));
      ++counts[hashes.back()];
    }
  }

  std::size_t count(std::uint64_t hash) const { return counts.contains(hash) ? counts.at(hash) : 0; }

  BrainParts parts;
  std::vector<std::uint64_t> hashes;
  std::map<std::uint64_t, std::size_t> counts;
};

class BrainMatcher {
 public:
  BrainMatcher(const HashedBrain& before, const HashedBrain& after) : before_(before), after_(after) {}

  /// `none` if there is no match.
  std::uint32_t match(std::uint32_t part) const {
    const std::uint64_t hash = before_.hashes[part];
    if (has_one_twin(hash))
      return static_cast<std::uint32_t>(std::ranges::find(after_.hashes, hash) - after_.hashes.begin());
    const std::uint32_t parent = before_.parts.all()[part].parent;
    if (parent == none) return after_.hashes.empty() || likeness(0, 0) == 0 ? none : 0;
    const std::uint32_t new_parent = match(parent);
    if (new_parent == none) return none;
    return line_up(before_.parts.all()[parent].children, after_.parts.all()[new_parent].children, part);
  }

 private:
  bool has_one_twin(std::uint64_t hash) const { return before_.count(hash) == 1 && after_.count(hash) == 1; }

  /// 0 if the one cannot be what an edit has made of the other.
  std::uint32_t likeness(std::uint32_t old_part, std::uint32_t new_part) const {
    const BrainParts::Part& was = before_.parts.all()[old_part];
    const BrainParts::Part& is = after_.parts.all()[new_part];
    const std::uint64_t old_hash = before_.hashes[old_part];
    const std::uint64_t new_hash = after_.hashes[new_part];
    if (was.role != is.role) return 0;
    if (old_hash == new_hash) return 4;
    if (has_one_twin(old_hash) || has_one_twin(new_hash)) return 0;
    // A part that was there before is not a deleted one in a new form.
    if (before_.count(new_hash) >= after_.count(new_hash)) return 0;
    if (before_.parts.label(old_part) == after_.parts.label(new_part)) return 2;
    const bool is_renamed =
        was.node != nullptr && is.node != nullptr && was.node->type == is.node->type && was.node->what == is.node->what;
    return is_renamed || (!was.children.empty() && !is.children.empty()) ? 1 : 0;
  }

  /// The one of `now` that stands beside `part` in the best alignment of the lists.
  std::uint32_t line_up(const std::vector<std::uint32_t>& old, const std::vector<std::uint32_t>& now,
                        std::uint32_t part) const {
    if (old.empty() || now.empty()) return none;
    // For each length of `now`: the best score so far, and where that alignment has put `part`.
    struct Best {
      std::uint32_t score = 0;
      std::uint32_t match = none;
    };
    std::vector<Best> row(now.size() + 1);
    for (const std::uint32_t each : old) {
      const std::vector<Best> above = row;
      for (std::size_t i = 0; i < now.size(); ++i) {
        row[i + 1] = std::max(above[i + 1], row[i], [](Best a, Best b) { return a.score < b.score; });
        const std::uint32_t score = likeness(each, now[i]);
        if (score > 0 && above[i].score + score > row[i + 1].score)
          row[i + 1] = {above[i].score + score, each == part ? now[i] : above[i].match};
      }
    }
    return row.back().match;
  }

  const HashedBrain& before_;
  const HashedBrain& after_;
};

/// The brain of the same owner; else the one at the same place, if its owner is new, as after a renaming.
std::uint32_t match_brain(const PackData& from, std::uint32_t brain, const PackData& to) {
  const auto brains_of = [is_kind = brain < from.scene.kinds.size()](const PackData& pack, const std::string& owner) {
    std::vector<std::uint32_t> found;
    for (std::uint32_t i = 0; i < pack.brains.size(); ++i) {
      if ((i < pack.scene.kinds.size()) == is_kind && owner_of(pack, i) == owner) found.push_back(i);
    }
    return found;
  };
  const std::string owner = owner_of(from, brain);
  const std::vector<std::uint32_t> old = brains_of(from, owner);
  const std::vector<std::uint32_t> now = brains_of(to, owner);
  const auto rank = static_cast<std::size_t>(std::ranges::find(old, brain) - old.begin());
  if (rank < now.size()) return now[rank];
  return from.brains.size() == to.brains.size() && brains_of(from, owner_of(to, brain)).empty() ? brain : none;
}

}  // namespace

std::optional<PartMatch> match_part(const PackData& from, BrainPart part, const PackData& to) {
  if (&from == &to) return PartMatch{part, true};
  const std::uint32_t brain = match_brain(from, part.brain, to);
  if (brain == none) return std::nullopt;
  const HashedBrain before(from, part.brain);
  const HashedBrain after(to, brain);
  const std::uint32_t found = BrainMatcher(before, after).match(part.part);
  if (found == none) return std::nullopt;
  return PartMatch{{brain, found}, before.hashes[part.part] == after.hashes[found]};
}

}  // namespace skulk::server
