// Turns definitions into programs. Packs come from files, so nothing about a definition is taken on trust here.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <tuple>

#include "runtime/brain/builtins.hpp"
#include "runtime/brain/program.hpp"

namespace skulk::brain {

/// What names mean throughout one pack. The definitions that are built must outlive the programs.
struct BuildContext {
  Texts& texts;
  const Action* (*find_action)(std::string_view name);
  std::map<std::string, std::uint32_t, std::less<>> actors;
  std::map<std::string, std::uint32_t, std::less<>> gates;
  std::map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>, std::uint32_t> token_keys;
  std::map<std::string, std::uint32_t, std::less<>> areas;
  std::map<std::string, ActorSet, std::less<>> sets;
  std::span<const Variable> globals;
  std::span<const Variable> squad_variables;
  std::map<std::string, std::uint32_t, std::less<>> squads;
  std::span<const std::vector<Variable>> kind_variables;
  SharedFacts* shared = nullptr;
  bool has_entries = false;  ///< Some expression has used a `per_actor` variable.
  std::string fault;         ///< The first thing that was wrong. Programs are useless once there is one.

  void expect(bool holds, std::string_view what, std::string_view name = {});
  ActorSet set_named(std::string_view name);
};

class ExpressionBuilder {
 public:
  ExpressionBuilder(BuildContext& build, std::span<const Variable> variables, Expressions& out)
      : build_(build), variables_(variables), out_(out) {}

  CodeId compile(const Expr& expr, ValueType type);
  CodeId compile(const std::optional<Expr>& expr, ValueType type) { return expr ? compile(*expr, type) : none; }
  /// For a spawner's condition, which has no actor outside `any`, `all` and `count`.
  CodeId build_for_spawner(const Expr& expr);
  /// For the start value of a global.
  CodeId build_without_actor(const Expr& expr, ValueType type);
  CodeId build_variable(std::string_view name);
  /// What an assignment writes to.
  CodeId build_target(const Expr& expr);
  /// For an expression that has an `it`, inside which no set may be gone through.
  CodeId build_about_it(const Expr& expr, ValueType type);
  CodeId build_about_it(const std::optional<Expr>& expr, ValueType type) {
    return expr ? build_about_it(*expr, type) : none;
  }
  /// Notes that these expressions go through that set.
  std::uint32_t use_set(std::string_view name);
  CodeId build_fact(std::string_view name);
  CodeId add(const Code& code, const Expr* origin = nullptr);
  ValueType type_of(CodeId code) const { return out_.codes[code].type; }
  const Variable* find_variable(std::string_view name) const { return brain::find_variable(variables_, name); }

  std::uint32_t machine = none;  ///< The one that encloses what is being built.

 private:
  Code translate(const Expr& expr);
  Code translate_coordinates(const Expr& expr);
  Code translate_literal(const Expr& expr);
  Code translate_builtin(const Expr& expr);
  Code translate_comparison(const Expr& expr, const Builtin& builtin);
  Code variable(std::string_view name);
  Code translate_choice(const Expr& expr);
  Code translate_shared(const Expr& expr);
  Code translate_member(const Expr& expr);
  Code translate_entry(const Expr& expr);
  std::uint32_t operand(const Expr& expr, char letter);

  BuildContext& build_;
  std::span<const Variable> variables_;
  Expressions& out_;
  std::uint32_t depth_ = 0;
  bool has_actor_ = true;
  bool has_it_ = false;
};

/// `root` may be null.
Brain build_brain(BuildContext& build, const Traits& traits, std::span<const Variable> variables, const NodeDef* root,
                  std::span<const NodeDef> link_calls, const SensingDef& sensing, std::span<const StatDef> stats);

}  // namespace skulk::brain
