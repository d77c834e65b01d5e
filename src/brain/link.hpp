// Turns definitions into programs. Packs come from files, so nothing about a definition is taken on trust here.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <tuple>

#include "brain/program.hpp"

namespace skulk::brain {

/// What names mean throughout one pack. The definitions that are linked must outlive the programs.
struct Linkage {
  Texts& texts;
  const Action* (*find_action)(std::string_view name);
  std::map<std::string, std::uint32_t, std::less<>> actors;
  std::map<std::string, std::uint32_t, std::less<>> gates;
  std::map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>, std::uint32_t> turn_keys;
  std::string fault;  ///< The first thing that was wrong. Programs are useless once there is one.

  void expect(bool holds, std::string_view what, std::string_view name = {});
};

class ExpressionLinker {
 public:
  ExpressionLinker(Linkage& linkage, std::span<const Variable> variables, Expressions& out)
      : linkage_(linkage), variables_(variables), out_(out) {}

  CodeId link(const Expr& expr, ValueType type);
  CodeId link(const std::optional<Expr>& expr, ValueType type) { return expr ? link(*expr, type) : none; }
  /// For a spawner's condition, which has no actor outside `any`, `all` and `count`.
  CodeId link_for_spawner(const Expr& expr);
  CodeId link_variable(std::string_view name);
  CodeId link_fact(std::string_view name);
  CodeId add(const Code& code, const Expr* origin = nullptr);
  ValueType type_of(CodeId code) const { return out_.codes[code].type; }

  std::uint32_t machine = none;  ///< The one that encloses what is being linked.

 private:
  Code translate(const Expr& expr);
  Code translate_coordinates(const Expr& expr);
  Code translate_literal(const Expr& expr);
  Code translate_builtin(const Expr& expr);
  Code translate_comparison(const Expr& expr, Op op);
  Code variable(std::string_view name);
  std::uint32_t operand(const Expr& expr, char letter);

  Linkage& linkage_;
  std::span<const Variable> variables_;
  Expressions& out_;
  std::uint32_t depth_ = 0;
  bool has_actor_ = true;
};

/// `root` may be null.
Brain link_brain(Linkage& linkage, const Traits& traits, std::span<const Variable> variables, const NodeDef* root,
                 std::span<const NodeDef> link_calls);

}  // namespace skulk::brain
