#include "runtime/brain/builtins.hpp"

#include <algorithm>
#include <vector>

#include "runtime/brain/builtin_row.hpp"

namespace skulk::brain {
namespace {

bool fits_letter(char letter, const Expr& operand) {
  if (letter == 'n') return operand.type == ValueType::number;
  return letter != 'p' || operand.type == ValueType::point || operand.type == ValueType::actor;
}

}  // namespace

std::span<const Builtin> builtins() {
  static const std::vector<Builtin> all = [] {
    std::vector<Builtin> rows;
    for (const auto family : {row::maths_rows(), row::fact_rows(), row::geometry_rows(), row::other_actor_rows()})
      rows.insert(rows.end(), family.begin(), family.end());
    return rows;
  }();
  return all;
}

const Builtin* find_builtin(std::string_view name) {
  for (const Builtin& builtin : builtins()) {
    if (builtin.name == name) return &builtin;
  }
  return nullptr;
}

const Builtin* find_builtin(std::string_view name, std::string_view operands) {
  for (const Builtin& builtin : builtins()) {
    if (builtin.name == name && builtin.operands == operands) return &builtin;
  }
  return nullptr;
}

const Builtin* builtin_of(const Expr& expr) {
  if (expr.form != Expr::Form::builtin) return nullptr;
  for (const Builtin& builtin : builtins()) {
    if (builtin.name == expr.text && std::ranges::equal(builtin.operands, expr.operands, fits_letter)) return &builtin;
  }
  return nullptr;
}

}  // namespace skulk::brain
