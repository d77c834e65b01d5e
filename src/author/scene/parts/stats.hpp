// A kind's numbers, where a scene may give expressions for them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "author/scene/fields.hpp"
#include "runtime/pack/scene_def.hpp"

namespace skulk::scene {

class Expressions;
struct Names;

/// An expression for a number, which is compiled once all kinds and teams are known.
struct WrittenStat {
  brain::StatDef::Part part{};
  std::uint32_t index = 0;
  const Key* key = nullptr;
  const Node* node = nullptr;
};

/// The part of a kind that is being read, and where its expressions are put aside.
struct StatSite {
  std::vector<WrittenStat>* written = nullptr;
  brain::StatDef::Part part{};
  std::uint32_t index = 0;
};

/// `Fields::number` for a key that may be an expression. For that it gives a number above 0 that is in the key's range.
float read_stat(const Fields& fields, std::string_view name, float otherwise, StatSite site);

/// Fills the kind's `stats`, and puts a typical value in the place of each.
void compile_stats(Report& report, const Names& names, std::span<const WrittenStat> written, Expressions& expressions,
                   KindDef& kind);

/// Makes `range` and `fov` the largest of those of the cones, if there are any.
void enclose_cones(SightDef& sight);

}  // namespace skulk::scene
