// Moves a mark of a compiled scene. A literal that came from a mark keeps the mark's name, and is found by it.
#include "runtime/api/guarded.hpp"
#include "runtime/pack/pack_data.hpp"
#include "skulk/skulk.hpp"

namespace skulk {
namespace {

constexpr std::size_t max_mark_points = 1024;

/// An archive that visits every expression of a scene.
struct MarkMover {
  std::string_view name;
  const std::vector<Point>& points;

  template <class T, class... Rest>
  void field(std::uint32_t /*tag*/, T& value, const Rest&... /*rest*/) {
    visit(value);
  }

  template <class T>
  void visit(T& value) {
    if constexpr (requires { value.describe(*this); }) value.describe(*this);
  }

  template <class T, class Allocator>
  void visit(std::vector<T, Allocator>& items) {
    for (T& item : items) visit(item);
  }

  template <class T>
  void visit(std::optional<T>& item) {
    if (item) visit(*item);
  }

  void visit(brain::Expr& expr) {
    visit(expr.operands);
    if (expr.form != brain::Expr::Form::literal || expr.text != name) return;
    if (expr.type == ValueType::point) expr.points = {points.front()};
    if (expr.type == ValueType::points) expr.points = points;
  }
};

}  // namespace

Result<Pack> Pack::with_mark(std::string_view name, std::span<const Vec3> points) const {
  return guarded([&]() -> Result<Pack> {
    const auto refusal = [&](ErrorCode code, const char* cause) {
      return Error{code, "the mark '" + std::string(name) + "' cannot be moved: " + cause};
    };
    const std::uint32_t index = index_by_name(data_->scene.marks, name);
    if (index == none) return refusal(ErrorCode::unknown_name, "the scene has no such name under `marks`");
    if (!has_level()) return refusal(ErrorCode::invalid_argument, "give the pack a level first");
    if (points.empty() || points.size() > max_mark_points) {
      return refusal(ErrorCode::invalid_argument, "it needs from 1 to 1024 points");
    }
    std::vector<Point> places;
    for (const Vec3 point : points) {
      places.push_back(from_level_form(point, !is_3d()));
      if (!in_bounds(places.back())) return refusal(ErrorCode::invalid_argument, "a point is not within 16384 m");
    }
    SceneDef scene = data_->scene;
    scene.marks[index].at = places.front();
    MarkMover{name, places}.visit(scene);
    const auto follow = [&](auto& entries) {
      for (auto& entry : entries) {
        if (entry.mark == name) entry.at = places.front();
      }
    };
    follow(scene.actors);
    follow(scene.spawners);
    return Internals::make_pack(std::move(scene), data_->level);
  });
}

}  // namespace skulk
