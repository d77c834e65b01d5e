// Operators, and functions of numbers.
#include "runtime/brain/builtin_row.hpp"

namespace skulk::brain::row {
namespace {

float draw_between(const Scope& scope, const Code& code) {
  const float a = scope.number(code.a);
  const float b = scope.number(code.b);
  return without_nan(scope.random_between(a, b));
}

/// It has the sign of `b`, so that angles and indices wrap round.
float remainder_of(float a, float b) {
  if (b == 0 || std::isinf(a)) return 0;
  const float rest = std::fmod(a, b);
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

constexpr Builtin maths_table[] = {
    // Operators.
    maths("+", "The sum.", [](float a, float b) { return a + b; }).binding(6),
    maths("-", "The difference.", [](float a, float b) { return a - b; }).binding(6),
    maths("*", "The product.", [](float a, float b) { return a * b; }).binding(7),
    maths("/", "The quotient. Division by zero gives zero.", [](float a, float b) { return b == 0 ? 0 : a / b; })
        .binding(7),
    maths("%", "The remainder, with the sign of the second number.",
          [](float a, float b) { return remainder_of(a, b); })
        .binding(7),
    maths("negate", "The number with its sign changed.", [](float a) { return 0 - a; }).binding(8),
    maths("<", "Less than.", [](float a, float b) { return a < b; }).binding(5).known_as(Op::less),
    maths("<=", "At most.", [](float a, float b) { return a <= b; }).binding(5).known_as(Op::at_most),
    maths(">", "Greater than.", [](float a, float b) { return a > b; }).binding(5).known_as(Op::greater),
    maths(">=", "At least.", [](float a, float b) { return a >= b; }).binding(5).known_as(Op::at_least),
    maths("==", "Equal.", [](float a, float b) { return a == b; }).binding(5).taking("==").known_as(Op::equal),
    maths("!=", "Not equal.", [](float a, float b) { return a != b; }).binding(5).taking("==").known_as(Op::unequal),
    logic("and", "bb", "Both hold.", [](auto a, auto b) { return a() && b(); }).binding(3),
    logic("or", "bb", "At least one holds.", [](auto a, auto b) { return a() || b(); }).binding(2),
    logic("not", "b", "It does not hold.", [](auto a, auto /*b*/) { return !a(); }).binding(4),
    // `Scope` evaluates it, as it may be of any type.
    Row{{.name = "if", .operands = "b==", .help = "The one value or the other.", .op = Op::choose}}
        .without_actor()
        .binding(1),

    // Functions.
    maths("min", "The smaller number.", [](float a, float b) { return lesser(a, b); }).variadic(),
    maths("max", "The larger number.", [](float a, float b) { return greater(a, b); }).variadic(),
    maths("clamp", "The first number, kept between the second and the third.",
          [](float a, float b, float c) { return clamp(a, b, c); }),
    maths("abs", "The number without its sign.", [](float a) { return std::fabs(a); }),
    maths("sqrt", "The square root; 0 of a negative number.", [](float a) { return std::sqrt(greater(a, 0)); }),
    maths("floor", "The number rounded down.", [](float a) { return std::floor(a); }),
    maths("lerp", "The first number at 0 and the second at 1.",
          [](float a, float b, float c) { return a + (b - a) * c; }),
    function("random", "nn", "A new random number between the two, from the actor's own stream.",
             [](const Scope& scope, const Code& code) { return draw_between(scope, code); })
        .without_actor()
        .known_as(Op::random),
};

}  // namespace

std::span<const Builtin> maths_rows() { return maths_table; }

}  // namespace skulk::brain::row
