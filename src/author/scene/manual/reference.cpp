#include <fmt/format.h>

#include <algorithm>

#include "author/scene/brain/expressions.hpp"
#include "author/scene/manual/manual.hpp"
#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/builtins.hpp"

namespace skulk::scene {
namespace {

std::string_view shape_words(Shape shape) {
  switch (shape) {
    case Shape::number: return "number";
    case Shape::count: return "whole number";
    case Shape::counts: return "whole numbers or mappings";
    case Shape::range: return "number or [min, max]";
    case Shape::boolean: return "true or false";
    case Shape::keyword: return "";
    case Shape::names: return "name or names";
    case Shape::text: return "text";
    case Shape::texts: return "file or files";
    case Shape::size: return "[width, height]";
    case Shape::point: return "point or mark";
    case Shape::points:
    case Shape::outline: return "points or mark";
    case Shape::condition: return "condition";
    case Shape::amount: return "expression";
    case Shape::duration: return "expression or [min, max]";
    case Shape::place: return "place";
    case Shape::places: return "places";
    case Shape::actor: return "actor";
    case Shape::variable: return "variable";
    case Shape::node: return "node";
    case Shape::nodes: return "list of nodes";
    case Shape::values: return "values by name";
    case Shape::costs: return "numbers by name";
    case Shape::table: return "mapping";
    case Shape::list: return "list";
    case Shape::map: return "mappings by name";
    case Shape::watch: return "event or condition";
    case Shape::watches: return "list of events and conditions";
    case Shape::name:
    case Shape::label:
    case Shape::strike:
    case Shape::gate: break;
  }
  return "name";
}

std::string_view operand_word(char letter) {
  switch (letter) {
    case 'b': return "CONDITION";
    case 'p': return "PLACE";
    case 'a': return "ACTOR";
    case 'l': return "POINTS";
    case 's': return "SIGNAL";
    case 'g': return "GATE";
    case 'r': return "AREA";
    case 'e': return "SET";
    case 'n': return "NUMBER";
    default: return "VALUE";
  }
}

std::string signature(const brain::Builtin& builtin) {
  Words operands;
  for (const char letter : builtin.operands) operands.push_back(operand_word(letter));
  if (operands.empty()) return std::string(builtin.name);
  if (builtin.is_member()) return fmt::format("{}{}", operands[0], builtin.name);
  if (builtin.name == "[]") return fmt::format("{}[{}]", operands[0], operands[1]);
  if (builtin.op == brain::Op::choose) return fmt::format("{} if {} else {}", operands[1], operands[0], operands[2]);
  if (builtin.is_operator()) {
    if (operands.size() == 2) return fmt::format("{} {} {}", operands[0], builtin.name, operands[1]);
    return fmt::format("{}{}", builtin.name == "negate" ? "-" : "not ", operands[0]);
  }
  std::string text = fmt::format("{}({}", builtin.name, operands[0]);
  for (std::size_t i = 1; i < operands.size(); ++i) text += fmt::format(", {}", operands[i]);
  return text + ")";
}

std::string set_list() {
  std::vector<std::string> quoted;
  for (const auto& word : set_words) quoted.push_back(fmt::format("`{}`", word.first));
  return listed(Words(quoted.begin(), quoted.end()));
}

class ReferenceWriter {
 public:
  std::string write() {
    page_ =
        "# Reference\n\nEvery key, node, action and fact of the [scene language](language.md). `skulk schema "
        "--markdown` "
        "writes this page\nfrom the tables that `skulk check` goes by.\n";
    // Tests have a part of their own, after those on what they test.
    written_ = {&tables::test, &tables::playtest};
    section(tables::scene, "##", "Scene");
    write_nodes();
    write_actions();
    write_expressions();
    section(tables::test, "##", "tests");
    page_ += "\n### What tests can also ask\n\n| Name | Gives | Meaning |\n|---|---|---|\n";
    for (const TestFact& fact : tables::test_facts())
      page_ += fmt::format("| `{}` | {} | {} |\n", fact.name, type_name(fact.type), fact.help);
    section(tables::playtest, "##", "playtest");
    return std::move(page_);
  }

 private:
  static std::string anchor(const Table& table) {
    std::string id(table.id);
    std::replace(id.begin(), id.end(), ' ', '-');
    return id;
  }

  void rows(const std::vector<Key>& keys) {
    page_ += "\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (const Key& key : keys) {
      const std::string value =
          key.table ? fmt::format("[{}](#{})", describe_value(key), anchor(*key.table)) : describe_value(key);
      const std::string fallback = key.required           ? "required"
                                   : key.fallback.empty() ? ""
                                                          : fmt::format("`{}`", key.fallback);
      page_ += fmt::format("| `{}` | {} | {} | {} |\n", key.name, value, fallback, key.help);
    }
  }

  void notes(const Table& table) {
    std::string choices;
    for (const Key& key : table.keys) {
      if (key.is_main) choices += fmt::format("{}`{}`", choices.empty() ? "" : ", ", key.name);
    }
    if (!choices.empty()) page_ += fmt::format("\nGive exactly one of {}.\n", choices);
    if (!table.shorthand.empty()) page_ += fmt::format("\nA plain value gives `{}`.\n", table.shorthand);
  }

  void subsections(const std::vector<Key>& keys) {
    for (const Key& key : keys) {
      if (!key.table || std::find(written_.begin(), written_.end(), key.table) != written_.end()) continue;
      section(*key.table, "###", key.table->id);
    }
  }

  void section(const Table& table, std::string_view level, std::string_view title) {
    written_.push_back(&table);
    const std::vector<Key> keys(table.keys.begin(), table.keys.end());
    page_ += fmt::format("\n{} {}\n", level, title);
    rows(keys);
    notes(table);
    subsections(keys);
  }

  void write_nodes() {
    std::vector<Key> nodes;
    std::vector<Key> modifiers;
    for (const Key& key : tables::node().keys) {
      if (!actions::find_action(key.name)) (key.is_main ? nodes : modifiers).push_back(key);
    }
    page_ += "\n## Nodes\n\nA node has one of these keys, or that of an action.\n";
    rows(nodes);
    page_ += "\n### Modifiers\n\nThey stand beside a node's key.\n";
    rows(modifiers);
    subsections(nodes);
  }

  void write_actions() {
    page_ += "\n## Built-in actions\n";
    for (const actions::Family& family : actions::families()) {
      page_ += fmt::format("\n### {}\n", family.title);
      for (const brain::Action& action : family.actions) {
        page_ += fmt::format("\n#### {}\n\n{}{}{}\n", action.name, action.help, action.instant ? " Ends at once." : "",
                             action.uses_body ? " Controls movement." : "");
        const Table* table = tables::node().find(action.name)->table;
        if (!table || table->keys.empty()) continue;
        rows({table->keys.begin(), table->keys.end()});
        notes(*table);
      }
    }
  }

  void write_expressions() {
    page_ +=
        "\n## Expressions\n\n`min` and `max` take any number of values. `random()` is from 0 to 1, and `random(MAX)` "
        "from 0.\n"
        "\n| Written | Gives | Meaning |\n|---|---|---|\n";
    for (const brain::Builtin& builtin : brain::builtins()) {
      page_ += fmt::format("| `{}` | {} | {} |\n", signature(builtin),
                           builtin.op == brain::Op::choose ? "their type" : type_name(builtin.result), builtin.help);
    }
    page_ +=
        "| `ACTOR.NAME` | its type | That actor's variable, which hides a fact of the same name. Zero, false or "
        "nothing if it has none, or is gone. |\n"
        "| `NAME[ACTOR]` | a number | What a `per_actor` variable or global holds for that actor. |\n"
        "| `squad.NAME` | its type | A variable of its squad. Zero, false or nothing if it is in none. |\n"
        "| `it` | an actor or a point | The one that is being judged, in an expression about `it`. |\n";
    page_ += fmt::format("\nA SET is a kind, else a team, else {}.\n", set_list());
  }

  std::string page_;
  std::vector<const Table*> written_;
};

}  // namespace

std::string reference_page() { return ReferenceWriter().write(); }

std::string describe_value(const Key& key) {
  std::string text(shape_words(key.shape));
  if (key.takes_number) text += " or number";
  if (key.takes_weights) text += " or weights by name";
  if (key.it) text += " about `it`";
  if (!key.unit.empty()) text += fmt::format(", {}", key.unit);
  if (key.most < infinity) {
    text += fmt::format(", {} to {}", key.least, key.most);
  } else if (key.least > 0) {
    text += fmt::format(", at least {}", key.least);
  }
  for (const std::string_view word : split_words(key.keywords))
    text += fmt::format("{}`{}`", text.empty() ? "" : " or ", word);
  return text;
}

}  // namespace skulk::scene
