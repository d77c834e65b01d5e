// How a row of a table of builtins is written. Its result type is that of its lambda, which captures nothing.
#pragma once

#include <cmath>
#include <type_traits>

#include "runtime/brain/scope.hpp"

namespace skulk::brain::row {

/// Infinity less infinity, or times zero, gives zero like a division by zero: NaN differs between CPUs.
inline float without_nan(float value) { return std::isnan(value) ? 0 : value; }

/// What a builtin of type text returns. A bare `TextId` could be any whole number.
struct Text {
  TextId id = word::empty;
};

struct Row : Builtin {
  // Before its users, as clang 14 needs.
  template <class T>
  constexpr Row with(T Builtin::*member, T value) const {
    Row row = *this;
    row.*member = value;
    return row;
  }

  constexpr Row known_as(Op value) const { return with(&Builtin::op, value); }
  constexpr Row binding(int value) const { return with(&Builtin::precedence, value); }
  constexpr Row without_actor() const { return with(&Builtin::needs_actor, false); }
  constexpr Row aggregate() const { return without_actor().with(&Builtin::is_aggregate, true); }
  constexpr Row frozen() const { return with(&Builtin::reads_frozen, true); }
  constexpr Row variadic() const { return with(&Builtin::is_variadic, true); }
  constexpr Row needing(NeededKey value) const { return with(&Builtin::needed_key, value); }

  constexpr Row taking(std::string_view letters) const { return with(&Builtin::operands, letters); }

  /// For an actor whose place is not simply where it is.
  constexpr Row placed_by(Place (*place)(const Scope&, const Code&)) const {
    Row row = *this;
    row.evaluate.place = place;
    return row;
  }
};

/// `Evaluate` takes the `Scope` and the `Code`, and returns bool, float, `Text`, `ActorId` or `Place`.
template <class Evaluate>
constexpr Row function(std::string_view name, std::string_view operands, std::string_view help, Evaluate evaluate) {
  using Result = std::invoke_result_t<Evaluate, const Scope&, const Code&>;
  Row row{{.name = name, .operands = operands, .help = help}};
  if constexpr (std::is_same_v<Result, bool>) {
    row.result = ValueType::boolean;
    row.evaluate.boolean = evaluate;
    row.evaluate.number = [](const Scope& scope, const Code& code) { return Evaluate{}(scope, code) ? 1.0F : 0.0F; };
  } else if constexpr (std::is_same_v<Result, Text>) {
    row.result = ValueType::text;
    row.evaluate.text = [](const Scope& scope, const Code& code) { return Evaluate{}(scope, code).id; };
  } else if constexpr (std::is_same_v<Result, ActorId>) {
    row.result = ValueType::actor;
    row.evaluate.actor = evaluate;
    row.evaluate.place = [](const Scope& scope, const Code& code) { return scope.place_of(Evaluate{}(scope, code)); };
  } else if constexpr (std::is_same_v<Result, Place>) {
    row.result = ValueType::point;
    row.evaluate.place = evaluate;
  } else {
    row.result = ValueType::number;
    row.evaluate.number = evaluate;
  }
  return row;
}

/// `Read` takes the `Scope` alone.
template <class Read>
constexpr Row fact(std::string_view name, std::string_view help, Read /*read*/) {
  return function(name, "", help, [](const Scope& scope, const Code& /*code*/) { return Read{}(scope); });
}

/// The precedence of what follows a value, as `.health` and `[1]` do.
inline constexpr int postfix = 9;

/// A fact of any actor. `Read` takes the `Scope` and that actor's slot. One that is gone gives zero, false or nothing.
template <class Read>
constexpr Row member(std::string_view name, std::string_view help, Read /*read*/) {
  return function(name, "a", help,
                  [](const Scope& scope, const Code& code) {
                    const ActorId actor = scope.actor(code.a);
                    return scope.state.exists(actor) ? Read{}(scope, actor.index) : decltype(Read{}(scope, 0)){};
                  })
      .without_actor()
      .binding(postfix);
}

template <class Calculate>
auto calculate(float a, float b, float c) {
  if constexpr (std::is_invocable_v<Calculate, float>) {
    return Calculate{}(a);
  } else if constexpr (std::is_invocable_v<Calculate, float, float>) {
    return Calculate{}(a, b);
  } else {
    return Calculate{}(a, b, c);
  }
}

/// `Calculate` takes one to three floats, and returns float or bool.
template <class Calculate>
constexpr Row maths(std::string_view name, std::string_view help, Calculate /*calculate*/) {
  constexpr std::size_t count = std::is_invocable_v<Calculate, float>          ? 1
                                : std::is_invocable_v<Calculate, float, float> ? 2
                                                                               : 3;
  Row row = function(name, std::string_view("nnn", count), help, [](const Scope& scope, const Code& code) {
    // One statement each, as an operand may draw a random number.
    const float a = scope.number(code.a);
    const float b = count > 1 ? scope.number(code.b) : 0;
    const float c = count > 2 ? scope.number(code.c) : 0;
    const auto result = calculate<Calculate>(a, b, c);
    if constexpr (std::is_same_v<decltype(result), const bool>) {
      return result;
    } else {
      return without_nan(result);
    }
  });
  row.calculate = [](float a, float b, float c) { return static_cast<float>(calculate<Calculate>(a, b, c)); };
  return row.without_actor();
}

/// `Judge` takes two operands, each as a function that returns bool, and calls only those that it needs.
template <class Judge>
constexpr Row logic(std::string_view name, std::string_view operands, std::string_view help, Judge /*judge*/) {
  Row row = function(name, operands, help, [](const Scope& scope, const Code& code) {
    return Judge{}([&] { return scope.holds(code.a); }, [&] { return scope.holds(code.b); });
  });
  row.calculate = [](float a, float b, float /*c*/) {
    return Judge{}([a] { return a != 0; }, [b] { return b != 0; }) ? 1.0F : 0.0F;
  };
  return row.without_actor();
}

// One for each file of rows.
std::span<const Builtin> maths_rows();
std::span<const Builtin> fact_rows();
std::span<const Builtin> geometry_rows();
std::span<const Builtin> other_actor_rows();

}  // namespace skulk::brain::row
