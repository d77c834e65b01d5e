#include "runtime/nav/cutter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/nav/relief.hpp"

namespace skulk::nav {
namespace {

float& coordinate(Point& point, bool is_y) { return is_y ? point.y : point.x; }

/// What lies before it on that axis is to its left.
CutLine line_across(bool is_y, float at) { return is_y ? CutLine{{0, at}, {-1, 0}} : CutLine{{at, 0}, {0, 1}}; }

}  // namespace

void CutShape::set(std::span<const Vec2> outline, float margin) {
  sides.clear();
  box = {};
  const auto way_from = [&](std::size_t i) {
    return unit_or(outline[i + 1 < outline.size() ? i + 1 : 0] - outline[i], {});
  };
  const auto add = [&](Vec2 at, Vec2 along) { sides.push_back({at - perpendicular(along) * margin, along}); };
  Vec2 in;
  for (std::size_t i = outline.size(); i-- > 0 && in == Vec2{};) in = way_from(i);
  for (std::size_t i = 0; i < outline.size(); ++i) {
    box.add(outline[i]);
    const Vec2 out = way_from(i);
    if (out == Vec2{}) continue;
    // Tangents to the circle round the corner, at most 46 degrees apart.
    if (margin > 0 && dot(in, out) < 0.69F) {
      const Vec2 middle = unit_or(perpendicular(in - out), out);
      const bool is_sharp = dot(in, middle) < 0.69F;
      if (is_sharp) add(outline[i], unit_or(in + middle, middle));
      add(outline[i], middle);
      if (is_sharp) add(outline[i], unit_or(middle + out, middle));
    }
    add(outline[i], out);
    in = out;
  }
  box = box.grown(1.1F * margin);
}

void CutShape::set(const Box& rectangle) {
  const Vec2 corners[] = {
      rectangle.low, {rectangle.high.x, rectangle.low.y}, rectangle.high, {rectangle.low.x, rectangle.high.y}};
  set(corners, 0);
}

Cutter::Cutter(const MeshData& data, float on_line) : on_line_(on_line) {
  vertices_.reserve(data.vertices.size());
  for (const Point point : data.vertices)
    vertices_.push_back({point, {static_cast<std::uint32_t>(vertices_.size()), 0}});
  const Vector<std::uint32_t> twins = find_twins(data);
  sides_.reserve(data.corners.size());
  for (std::uint32_t polygon = 0; polygon < data.sizes.size(); ++polygon) {
    for (std::uint32_t i = 0; i < data.sizes[polygon]; ++i)
      sides_.push_back({.vertex = data.corners[sides_.size()], .twin = twins[sides_.size()]});
    close_face({polygon, data.relief_spans.empty() ? 0 : data.relief_spans[2 * polygon],
                data.areas.empty() ? none : data.areas[polygon], data.gates.empty() ? none : data.gates[polygon]});
  }
}

void Cutter::clear() {
  added_ = 0;
  vertices_.clear();
  sides_.clear();
  faces_.clear();
}

void Cutter::add_corner(const Vertex& vertex, std::uint32_t twin, bool is_seam) {
  sides_.push_back({.vertex = static_cast<std::uint32_t>(vertices_.size()), .twin = twin, .is_seam = is_seam});
  vertices_.push_back(vertex);
}

void Cutter::close_face(const Tags& tags) {
  // No cut leaves a side without a face.
  std::uint32_t first = side_count();
  while (first > 0 && sides_[first - 1].face == none) --first;
  for (std::uint32_t side = first; side < side_count(); ++side) {
    sides_[side].face = face_count();
    join(side, side + 1 < side_count() ? side + 1 : first);
  }
  faces_.push_back({first, tags});
  added_ = face_count();
}

void Cutter::add_face(std::span<const Vec2> outline, const Tags& tags, bool has_seams) {
  for (const Vec2 point : outline) add_corner({lifted(point, 0), {}}, none, has_seams);
  close_face(tags);
}

void Cutter::remove(const CutShape& shape) {
  for (std::uint32_t face = 0; face < added_; ++face) remove(face, shape);
}

void Cutter::drop(std::uint32_t face) {
  for (std::uint32_t side = std::exchange(faces_[face].side, none); sides_[side].next != none;) {
    if (sides_[side].twin != none) sides_[sides_[side].twin].twin = none;
    side = std::exchange(sides_[side].next, none);
  }
}

Box Cutter::box_of(std::uint32_t face) const {
  Box box;
  each_side(face, [&](std::uint32_t side) { box.add(at(side)); });
  return box;
}

void Cutter::cut_along_grid(float offset, float spacing) {
  const auto line_number = [&](float at) { return (double{at} - offset) / spacing; };
  const auto line_at = [&](double number) { return static_cast<float>(number * spacing + offset); };
  for (const bool is_y : {false, true}) {
    for (Vertex& vertex : vertices_) {
      float& at = coordinate(vertex.at, is_y);
      if (const float line = line_at(std::floor(line_number(at) + 0.5)); std::fabs(at - line) <= on_line_) at = line;
    }
    // In halves, so that no face gathers the vertices of hundreds of neighbours.
    for (std::uint32_t face = 0; face < face_count(); ++face) {
      for (bool was_cut = faces_[face].side != none; was_cut;) {
        const Box box = box_of(face);
        const double first = std::floor(line_number(is_y ? box.low.y : box.low.x)) + 1;
        const double last = std::ceil(line_number(is_y ? box.high.y : box.high.x)) - 1;
        const std::uint32_t before = face_count();
        if (first <= last) cut_off(face, line_across(is_y, line_at(std::floor((first + last) / 2))));
        was_cut = face_count() > before;
      }
    }
  }
}

void Cutter::keep_within(const Box& box) {
  for (const bool is_y : {false, true}) {
    const float low = is_y ? box.low.y : box.low.x;
    const float high = is_y ? box.high.y : box.high.x;
    for (Vertex& vertex : vertices_) {
      float& at = coordinate(vertex.at, is_y);
      at = std::fabs(at - low) <= on_line_ ? low : std::fabs(at - high) <= on_line_ ? high : at;
    }
    const CutLine start = line_across(is_y, low);
    for (const CutLine line : {CutLine{start.through, -start.along}, line_across(is_y, high)}) {
      for (std::uint32_t face = 0; face < face_count(); ++face) {
        if (faces_[face].side != none && !cut_off(face, line)) drop(face);
      }
    }
  }
}

bool Cutter::find_inside(std::uint32_t face, const CutShape& shape) {
  if (faces_[face].side == none || !box_of(face).touches(shape.box)) return false;
  inside_.clear();
  each_side(face, [this](std::uint32_t side) { inside_.push_back(start_of(side).at); });
  for (const CutLine line : shape.sides) {
    clipped_.clear();
    Point last = inside_.back();
    float before = line.side(last.ground()) - on_line_;
    for (const Point point : inside_) {
      const float depth = line.side(point.ground()) - on_line_;
      if ((before > 0) != (depth > 0)) clipped_.push_back(between(last, point, before / (before - depth)));
      if (depth > 0) clipped_.push_back(point);
      last = point;
      before = depth;
    }
    inside_.swap(clipped_);
    if (inside_.empty()) return false;
  }
  return true;
}

// Leaves the part inside the shape in the face's place. Sides that do not bound that part would only splinter the rest.
bool Cutter::cut_down(std::uint32_t face, const CutShape& shape) {
  return std::ranges::all_of(shape.sides, [&](CutLine line) {
    const auto is_on = [&](Point point) { return line.side(point.ground()) < 2 * on_line_; };
    return std::ranges::none_of(inside_, is_on) || cut_off(face, line);
  });
}

void Cutter::list_ring(std::uint32_t face) {
  ring_.clear();
  each_side(face, [this](std::uint32_t side) { ring_.push_back(side); });
}

// Splits off what lies to the right of a line. False if that is everything.
bool Cutter::cut_off(std::uint32_t face, CutLine line) {
  list_ring(face);
  depths_.clear();
  for (const std::uint32_t side : ring_) {
    const float depth = line.side(at(side));
    depths_.push_back(std::fabs(depth) <= on_line_ ? 0 : depth);
  }
  const auto [least, most] = std::minmax_element(depths_.begin(), depths_.end());
  if (*most <= 0) return false;
  if (*least >= 0) return true;
  const auto after = [this](std::size_t i) { return i + 1 < ring_.size() ? i + 1 : 0; };
  const auto before = [this](std::size_t i) { return (i > 0 ? i : ring_.size()) - 1; };
  auto first = static_cast<std::size_t>(least - depths_.begin());
  std::size_t last = first;
  while (depths_[before(first)] < 0) first = before(first);
  while (depths_[after(last)] < 0) last = after(last);
  // The side that starts where the line crosses that of this index.
  const auto crossing = [&](std::size_t i) {
    if (depths_[i] == 0) return ring_[i];
    if (depths_[after(i)] == 0) return ring_[after(i)];
    return split_side(ring_[i], depths_[i] / (depths_[i] - depths_[after(i)]), line);
  };
  const std::uint32_t entry = crossing(before(first));
  split_face(entry, crossing(last));
  return true;
}

// Returns the second half.
std::uint32_t Cutter::split_side(std::uint32_t side, float share, CutLine line) {
  const Vertex& from = start_of(side);
  const Vertex& to = start_of(sides_[side].next);
  Vertex middle{between(from.at, to.at, share), {}};
  if (line.along.x == 0) middle.at.x = line.through.x;
  if (line.along.y == 0) middle.at.y = line.through.y;
  for (const Vertex* end : {&from, &to}) {
    if (end->anchor.vertex != none)
      middle.anchor.take_nearer(
          {end->anchor.vertex, end->anchor.metres + distance(end->at.ground(), middle.at.ground())});
  }
  const auto vertex = static_cast<std::uint32_t>(vertices_.size());
  vertices_.push_back(middle);
  const auto halve = [&](std::uint32_t whole) {
    const std::uint32_t half = side_count();
    sides_.push_back(sides_[whole]);
    sides_[half].vertex = vertex;
    join(half, sides_[whole].next);
    join(whole, half);
    return half;
  };
  const std::uint32_t second = halve(side);
  if (const std::uint32_t twin = sides_[side].twin; twin != none) {
    const std::uint32_t twins_second = halve(twin);
    sides_[side].twin = twins_second;
    sides_[twin].twin = second;
  }
  return second;
}

// The sides from `from` up to the one before `to` become a new face.
void Cutter::split_face(std::uint32_t from, std::uint32_t to) {
  const std::uint32_t face = sides_[from].face;
  const std::uint32_t closing = side_count();
  const std::uint32_t shortcut = closing + 1;
  sides_.push_back({.vertex = sides_[to].vertex, .twin = shortcut});
  sides_.push_back({.vertex = sides_[from].vertex, .twin = closing, .face = face});
  join(sides_[from].previous, shortcut);
  join(sides_[to].previous, closing);
  join(shortcut, to);
  join(closing, from);
  const std::uint32_t part = face_count();
  faces_.push_back({from, faces_[face].tags, faces_[face].sibling});
  faces_[face].side = to;
  faces_[face].sibling = part;
  each_side(part, [&](std::uint32_t side) { sides_[side].face = part; });
}

void Cutter::join(std::uint32_t before, std::uint32_t after) {
  sides_[before].next = after;
  sides_[after].previous = before;
}

void Cutter::mend_dents() {
  for (std::uint32_t face = 0; face < face_count(); ++face) {
    while (split_at_dent(face)) {
    }
  }
}

// As squarely as can be.
bool Cutter::split_at_dent(std::uint32_t face) {
  list_ring(face);
  for (std::size_t dent = 0; dent < ring_.size() && ring_.size() > 3; ++dent) {
    const Side& own = sides_[ring_[dent]];
    const Vec2 tip = at(ring_[dent]);
    const Vec2 before = at(own.previous) - tip;
    const Vec2 after = at(own.next) - tip;
    if (cross(after, before) >= 0) continue;
    std::uint32_t best = sides_[own.next].next;
    float best_sine = -infinity;
    for (std::uint32_t other = best; other != own.previous; other = sides_[other].next) {
      const Vec2 cut = unit_or(at(other) - tip, {});
      const float sine = lesser(cross(unit_or(after, {}), cut), cross(cut, unit_or(before, {})));
      if (sine <= best_sine) continue;
      best_sine = sine;
      best = other;
    }
    split_face(best, ring_[dent]);
    return true;
  }
  return false;
}

void Cutter::finish(MeshData& data) {
  mend_dents();
  const Vector<std::uint32_t> spans = std::exchange(data.relief_spans, {});
  const bool has_areas = std::ranges::any_of(faces_, [](const Face& face) { return face.tags.area != none; });
  for (auto* list : {&data.corners, &data.sizes, &data.areas, &data.gates}) list->clear();
  Vector<bool> has_height(data.vertices.size(), true);
  has_height.resize(vertices_.size());
  data.vertices.clear();
  for (const Vertex& vertex : vertices_) data.vertices.push_back(vertex.at);
  for (std::uint32_t added = 0; added < added_; ++added) {
    for (std::uint32_t face = added; face != none; face = faces_[face].sibling) {
      if (faces_[face].side == none) continue;
      const Tags& tags = faces_[face].tags;
      std::span<const Point> relief;
      if (!spans.empty()) {
        data.relief_spans.insert(data.relief_spans.end(), {spans[2 * tags.origin], spans[2 * tags.origin + 1]});
        relief = std::span(data.relief)
                     .subspan(std::size_t{3} * spans[2 * tags.origin], std::size_t{3} * spans[2 * tags.origin + 1]);
      }
      data.sizes.push_back(count_sides(faces_[face].side));
      each_side(face, [&](std::uint32_t side) {
        const std::uint32_t vertex = sides_[side].vertex;
        data.corners.push_back(vertex);
        if (!has_height[vertex]) data.vertices[vertex] = on_relief(relief, data.vertices[vertex]);
        has_height[vertex] = true;
      });
      if (has_areas) data.areas.push_back(tags.area);
      if (!data.gate_lists.empty()) data.gates.push_back(tags.gates);
    }
  }
}

}  // namespace skulk::nav
