// Short ways to write a scene and to look at what it compiles to.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <stdexcept>
#include <string>

#include "author/scene/load.hpp"
#include "runtime/base/file.hpp"
#include "runtime/pack/internals.hpp"
#include "support/folder.hpp"

namespace skulk::scene {

using test::Folder;
using testing::ElementsAre;
using testing::HasSubstr;

/// `text` starts on line 3.
inline std::string on_field(const std::string& text) { return "skulk: 1\nlevel: {size: [10, 10]}\n" + text; }

/// `brain` starts in column 1 of line 7.
inline std::string with_brain(const std::string& brain, const std::string& more = "") {
  return on_field(
      "marks: {well: [2, 3], beat: {points: [[1, 1], [4, 1]]}}\nactors: [{name: hero, kind: orc, at: [1, 1]}]\n"
      "kinds: {orc: {sight: 5, health: 9, strikes: {jab: {}}, vars: {n: 1, t: calm, p: {type: point}},\n"
      "  brain:\n" +
      brain + "}}\n" + more);
}

inline Loaded load(const std::string& text) { return load_text(text, "scene.yaml", {.tests = true}); }

/// A line each: "LINE:COLUMN message (suggestion)".
inline std::string complaints(const Loaded& loaded) {
  std::string text;
  for (const Diagnostic& found : loaded.diagnostics) {
    text += std::to_string(found.line) + ":" + std::to_string(found.column) +
            (found.severity == Severity::warning ? " warning: " : " ") + found.message +
            (found.suggestion.empty() ? "" : " (" + found.suggestion + ")") + "\n";
  }
  return text;
}

inline SceneDef compiled(const Loaded& loaded) {
  if (!loaded.pack) throw std::runtime_error(complaints(loaded));
  return Internals::scene(*loaded.pack);
}

inline brain::NodeDef brain_of(const std::string& brain, const std::string& more = "") {
  return *compiled(load(with_brain(brain, more))).kinds[0].brain;
}

/// With every operation in brackets, its name first.
inline std::string spelled(const brain::Expr& expr) {
  using Form = brain::Expr::Form;
  std::string text = expr.text;
  if (expr.form == Form::literal && expr.type <= ValueType::boolean) text = fmt::format("{}", expr.number);
  if (expr.form == Form::literal && expr.type == ValueType::text) text = "'" + text + "'";
  if (expr.form == Form::variable) text = "$" + text;
  if (expr.form == Form::actor) text = "@" + text;
  if (expr.form == Form::global || expr.form == Form::global_entry) text = "^" + text;
  if (expr.form == Form::member) text = ".$" + text;
  for (const Point point : expr.points) text += fmt::format("[{} {}]", point.x, point.y);
  for (const brain::Expr& operand : expr.operands) text += " " + spelled(operand);
  return expr.operands.empty() ? text : "(" + text + ")";
}

/// A scene with one fault must get one message: at that place, and with those words.
inline void expect_one(const std::string& text, const std::string& place, const std::string& words) {
  const Loaded loaded = load(text);
  const std::string said = complaints(loaded);
  EXPECT_THAT(said, testing::AllOf(testing::StartsWith(place + " "), HasSubstr(words))) << text;
  EXPECT_EQ(loaded.diagnostics.size(), 1U) << said;
  EXPECT_EQ(loaded.pack.has_value(), said.find("warning") != std::string::npos) << said;
}

/// `expect_one` for a scene on the field, in which ^ stands just before the place of the fault.
inline void at_caret(const std::string& marked, const std::string& words) {
  std::string text = on_field(marked);
  const std::size_t caret = text.find('^');
  text.erase(caret, 1);
  const auto line = std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(caret), '\n') + 1;
  expect_one(text, fmt::format("{}:{}", line, caret - text.rfind('\n', caret - 1)), words);
}

}  // namespace skulk::scene
