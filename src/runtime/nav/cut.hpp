// Cuts a mesh along the outlines of gates and areas, and tags the pieces.
#pragma once

#include <map>
#include <utility>

#include "runtime/nav/cutter.hpp"
#include "runtime/nav/ground.hpp"

namespace skulk::nav {

/// Makes `MeshData::gate_lists`, so that the same gates in the same order always are the same list.
class GateLists {
 public:
  explicit GateLists(Vector<std::uint32_t>& pairs);

  /// `list`, which may be `none`, with that gate in front.
  std::uint32_t with(std::uint32_t gate, std::uint32_t list);

 private:
  Vector<std::uint32_t>& pairs_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> known_;
};

/// A convex part of an area, or of a gate that has been grown by a body's radius.
struct FeaturePart {
  CutShape shape;
  float bottom = -infinity;  ///< It covers the floors between these.
  float top = infinity;
  std::uint32_t area = none;
  std::uint32_t gate = none;

  void tag(Cutter::Tags& tags, GateLists& lists) const {
    if (area != none) tags.area = area;
    if (gate != none) tags.gates = lists.with(gate, tags.gates);
  }
};

/// In the order in which they are cut.
Vector<FeaturePart> feature_parts(const Features& features, float radius, bool flat);

void cut_features(MeshData& data, const Features& features, bool flat);

}  // namespace skulk::nav
