// Points, directions, and what the level is like between them.
#include "runtime/base/trig.hpp"
#include "runtime/brain/builtin_row.hpp"
#include "runtime/brain/queries.hpp"
#include "runtime/state/debug_draw.hpp"

namespace skulk::brain::row {
namespace {

/// `a + b * scale`. It is set only if both are.
Place sum_of(const Scope& scope, const Code& code, float scale) {
  const Place a = scope.place(code.a);
  const Place b = scope.place(code.b);
  return a.known && b.known
             ? place_at(lifted(a.point.ground() + b.point.ground() * scale, a.point.h + b.point.h * scale))
             : Place{};
}

Place scaled(const Place& place, float scale) {
  return place.known ? place_at(lifted(place.point.ground() * scale, place.point.h * scale)) : Place{};
}

/// In the level's own form; zeros if it is not set.
Vec3 coordinates_of(const Scope& scope, const Code& code) {
  return to_level_form(scope.place(code.a).point, scope.setup.flat);
}

constexpr Builtin geometry_table[] = {
    function("+", "pp", "The sum of two points. An actor counts as its place.",
             [](const Scope& scope, const Code& code) { return sum_of(scope, code, 1); })
        .without_actor()
        .binding(6),
    function("-", "pp", "Their difference.",
             [](const Scope& scope, const Code& code) { return sum_of(scope, code, -1); })
        .without_actor()
        .binding(6),
    function("*", "pn", "A point, scaled.",
             [](const Scope& scope, const Code& code) {
               const Place place = scope.place(code.a);
               return scaled(place, scope.number(code.b));
             })
        .without_actor()
        .binding(7),
    function("*", "np", "The same.",
             [](const Scope& scope, const Code& code) {
               const float scale = scope.number(code.a);
               return scaled(scope.place(code.b), scale);
             })
        .without_actor()
        .binding(7),
    function("/", "pn", "A point, divided. Division by zero gives zeros.",
             [](const Scope& scope, const Code& code) {
               const Place place = scope.place(code.a);
               const float divisor = scope.number(code.b);
               return scaled(place, divisor == 0 ? 0 : 1 / divisor);
             })
        .without_actor()
        .binding(7),
    function("negate", "p", "The opposite of a point.",
             [](const Scope& scope, const Code& code) { return scaled(scope.place(code.a), -1); })
        .without_actor()
        .binding(8),
    function(".x", "p", "A coordinate, in the level's own form; 0 if the place is not set.",
             [](const Scope& scope, const Code& code) { return coordinates_of(scope, code).x; })
        .without_actor()
        .binding(postfix),
    function(".y", "p", "Likewise; on a 3D level, the height.",
             [](const Scope& scope, const Code& code) { return coordinates_of(scope, code).y; })
        .without_actor()
        .binding(postfix),
    function(".z", "p", "Likewise; 0 on a 2D level.",
             [](const Scope& scope, const Code& code) { return coordinates_of(scope, code).z; })
        .without_actor()
        .binding(postfix),
    function("[]", "ln", "A point of a list, counted from 0. Outside the list it is not set.",
             [](const Scope& scope, const Code& code) {
               const float index = scope.number(code.b);
               return index >= 0 ? scope.point_of(code.a, static_cast<std::uint32_t>(lesser(index, limits::points)))
                                 : Place{};
             })
        .without_actor()
        .binding(postfix),
    function("length", "p", "A point's distance from the origin.",
             [](const Scope& scope, const Code& code) { return distance(Point{}, scope.place(code.a).point); })
        .without_actor(),
    function("rotate", "pn", "A point, turned on the ground by so many degrees, as a facing is.",
             [](const Scope& scope, const Code& code) {
               const Place place = scope.place(code.a);
               const Vec2 turn = direction_of(clamp(scope.number(code.b), -1e6F, 1e6F));
               return place.known ? place_at(lifted(rotated(place.point.ground(), turn), place.point.h)) : Place{};
             })
        .without_actor(),
    function("bearing", "pp", "The facing from the first place to the second; 0 if one is not set.",
             [](const Scope& scope, const Code& code) {
               const Place from = scope.place(code.a);
               const Place to = scope.place(code.b);
               return from.known && to.known ? degrees_of(to.point.ground() - from.point.ground()) : 0;
             })
        .without_actor(),
    function("angle_to", "p", "Degrees between its facing and a place, from 0 to 180; 180 if that is not set.",
             [](const Scope& scope, const Code& code) {
               const Place there = scope.place(code.a);
               const Vec2 way = there.point.ground() - scope.body().position.ground();
               return there.known
                          ? degrees_of({dot(scope.body().facing, way), std::fabs(cross(scope.body().facing, way))})
                          : 180;
             }),
    function("distance_to", "p", "Metres to a place, in a straight line; infinite if it is not set.",
             [](const Scope& scope, const Code& code) {
               const Place there = scope.place(code.a);
               return there.known ? distance(scope.body().position, there.point) : infinity;
             }),
    function("distance_between", "pp", "The same between two places.",
             [](const Scope& scope, const Code& code) {
               const Place a = scope.place(code.a);
               const Place b = scope.place(code.b);
               return a.known && b.known ? distance(a.point, b.point) : infinity;
             })
        .without_actor(),
    function("path_distance_to", "p",
             "Metres to a place by walking, discs and bodies aside; infinite if no path leads there.",
             [](const Scope& scope, const Code& code) {
               const Place there = scope.place(code.a);
               return there.known ? scope.queries.path_distance(scope.slot, there.point) : infinity;
             }),
    function("wall_distance", "p",
             "Metres from a place to the nearest thing that stops sight; infinite if there is none within 64 m.",
             [](const Scope& scope, const Code& code) {
               const Place there = scope.place(code.a);
               return there.known ? scope.queries.wall_distance(there.point) : infinity;
             })
        .without_actor(),
    function("clear_line", "pp", "Whether nothing stops sight between two places, at the height of eyes.",
             [](const Scope& scope, const Code& code) {
               const Place a = scope.place(code.a);
               const Place b = scope.place(code.b);
               return a.known && b.known && scope.queries.is_clear(a, b);
             })
        .without_actor(),
    function("in_area", "rp", "Whether a place lies in that area of the level.",
             [](const Scope& scope, const Code& code) {
               const Place there = scope.place(code.b);
               return there.known && scope.queries.is_in_area(code.a, there.point);
             })
        .without_actor(),
    fact("position", "Where it is.", [](const Scope& scope) { return place_at(scope.body().position); }),
    fact("velocity", "How it is really travelling, in metres a second.",
         [](const Scope& scope) { return place_at(lifted(scope.body().velocity, scope.body().climb)); }),
    fact("facing", "Degrees, at least 0 and under 360.",
         [](const Scope& scope) { return degrees_of(scope.body().facing); }),
};

}  // namespace

std::span<const Builtin> geometry_rows() { return geometry_table; }

}  // namespace skulk::brain::row
