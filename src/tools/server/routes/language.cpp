// Describes the scene language to the editor: its tables of keys, its nodes, and the words of expressions.
#include "author/scene/tables/keys.hpp"
#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/builtins.hpp"
#include "runtime/brain/composite.hpp"
#include "runtime/state/setup.hpp"
#include "tools/common/trace.hpp"
#include "tools/server/routes/route.hpp"
#include "tools/server/symbol_names.hpp"

namespace skulk::server {
namespace {

std::string_view name_of_shape(scene::Shape shape) {
  using scene::Shape;
  switch (shape) {
    case Shape::number: return "number";
    case Shape::count: return "count";
    case Shape::boolean: return "boolean";
    case Shape::keyword: return "keyword";
    case Shape::name: return "name";
    case Shape::text: return "text";
    case Shape::point: return "point";
    case Shape::points: return "points";
    case Shape::condition: return "condition";
    case Shape::amount: return "amount";
    case Shape::duration: return "duration";
    case Shape::place: return "place";
    case Shape::places: return "places";
    case Shape::actor: return "actor";
    case Shape::label: return "label";
    case Shape::strike: return "strike";
    case Shape::gate: return "gate";
    case Shape::variable: return "variable";
    case Shape::node: return "node";
    case Shape::nodes: return "nodes";
    case Shape::values: return "values";
    case Shape::costs: return "costs";
    case Shape::table: return "table";
    case Shape::list: return "list";
    case Shape::map: return "map";
    case Shape::counts: return "counts";
    case Shape::range: return "range";
    case Shape::names: return "names";
    case Shape::texts: return "texts";
    case Shape::size: return "size";
    case Shape::outline: return "outline";
    case Shape::watch: return "watch";
    case Shape::watches: return "watches";
  }
  return {};
}

enum class NodeIcon : std::uint8_t { sequence, parallel, choice, rules, machine, plan, wait, move, act };

std::string_view name_of_icon(NodeIcon icon) {
  switch (icon) {
    case NodeIcon::sequence: return "sequence";
    case NodeIcon::parallel: return "parallel";
    case NodeIcon::choice: return "choice";
    case NodeIcon::rules: return "rules";
    case NodeIcon::machine: return "machine";
    case NodeIcon::plan: return "plan";
    case NodeIcon::wait: return "wait";
    case NodeIcon::move: return "move";
    case NodeIcon::act: return "act";
  }
  return {};
}

/// See `scene::Key`.
struct Key {
  std::string name;
  Named<scene::Shape, name_of_shape> shape;
  std::string help;
  std::string unit;
  std::string fallback;
  std::string keywords;
  bool required = false;
  bool main = false;  ///< A mapping has exactly one of its table's main keys.
  bool takes_weights = false;
  std::string table;                    ///< The id of the table of the keys inside it; may be empty.
  std::vector<std::string> rivals;      ///< The keys that cannot be given with it.
  std::vector<NamedSymbolType> names;   ///< See `scene::names_taken`.
  std::optional<NamedValueType> holds;  ///< Of a `variable`.
  SKULK_MESSAGE(Key, name, shape, help, unit, fallback, keywords, required, main, takes_weights, table, rivals, names,
                holds)
};

struct Table {
  std::string shorthand;  ///< The key that a plain value fills.
  std::vector<Key> keys;
  SKULK_MESSAGE(Table, shorthand, keys)
};

/// What the editor must know about an action or a composite. The page goes by these, and not by the node's name.
struct NodeTraits {
  Named<NodeIcon, name_of_icon> icon;
  std::string weight_key;   ///< The key by which a composite's children give their weight; may be empty.
  bool assigns = false;     ///< Its arguments are variables and their new values.
  bool adds = false;        ///< Or what it adds to them.
  bool has_places = false;  ///< It moves or turns the body by places that can be dragged on the map.
  SKULK_MESSAGE(NodeTraits, icon, weight_key, assigns, adds, has_places)
};

struct ActionFamily {
  std::string title;
  std::vector<std::string> actions;
  SKULK_MESSAGE(ActionFamily, title, actions)
};

/// A fact, a function, or a member such as `.health`.
struct ExpressionWord {
  std::string name;
  NamedValueType type;
  bool is_function = false;
  std::string help;
  std::vector<NamedSymbolType> names;  ///< Those that a function takes as its first operand.
  SKULK_MESSAGE(ExpressionWord, name, type, is_function, help, names)
};

struct Language {
  Dictionary<Table> tables;
  Dictionary<NodeTraits> nodes;
  std::vector<ActionFamily> families;
  std::vector<ExpressionWord> words;
  std::vector<ExpressionWord> test_words;                ///< What only tests can ask.
  std::vector<std::string> sets;                         ///< The built-in sets of actors.
  std::vector<Named<EventType, tools::name_of>> events;  ///< Those that a breakpoint can stop at.
  SKULK_MESSAGE(Language, tables, nodes, families, words, test_words, sets, events)
};

Key key_for_page(const scene::Table& table, const scene::Key& key) {
  Key shown{.name = std::string(key.name),
            .shape = key.shape,
            .help = std::string(key.help),
            .unit = std::string(key.unit),
            .fallback = std::string(key.fallback),
            .keywords = std::string(key.keywords),
            .required = key.required,
            .main = key.is_main,
            .takes_weights = key.takes_weights,
            .table = std::string(key.table != nullptr ? key.table->id : "")};
  for (const scene::Key& other : table.keys) {
    if (&other != &key && scene::are_rivals(key, other)) shown.rivals.emplace_back(other.name);
  }
  const scene::NameTypes names = scene::names_taken(table, key);
  for (const scene::SymbolType type : tools::enum_values(name_of_symbol_type)) {
    if (names.has(type)) shown.names.emplace_back(type);
  }
  if (key.shape == scene::Shape::variable) shown.holds = key.holds;
  return shown;
}

/// Adds the table and all the tables inside it, each once.
void add_table(Dictionary<Table>& tables, const scene::Table& table) {
  const auto [added, is_new] = tables.emplace(table.id, Table{std::string(table.shorthand)});
  if (!is_new) return;
  for (const scene::Key& key : table.keys) {
    added->second.keys.push_back(key_for_page(table, key));
    if (key.table != nullptr) add_table(tables, *key.table);
  }
}

std::vector<NamedSymbolType> names_of_operand(const brain::Builtin& word) {
  if (word.ranges_over_set()) return {scene::SymbolType::kind, scene::SymbolType::team};
  if (word.operands.starts_with('s')) return {scene::SymbolType::signal};
  if (word.operands.starts_with('g')) return {scene::SymbolType::gate};
  if (word.operands.starts_with('r')) return {scene::SymbolType::area};
  return {};
}

NodeIcon icon_of(const brain::Composite& composite) {
  switch (composite.content) {
    case brain::Composite::Content::rules: return NodeIcon::rules;
    case brain::Composite::Content::states: return NodeIcon::machine;
    case brain::Composite::Content::steps: return NodeIcon::plan;
    case brain::Composite::Content::children: break;
  }
  if (composite.runs_all_at_once) return NodeIcon::parallel;
  return composite.advances == brain::Composite::Advances::on_success ? NodeIcon::sequence : NodeIcon::choice;
}

NodeTraits traits_of(const brain::Action& action) {
  const auto is_place = [](const brain::Param& param) {
    return (param.type == brain::ParamType::place || param.type == brain::ParamType::places ||
            param.type == brain::ParamType::direction) &&
           param.role != brain::ParamRole::look;
  };
  const bool moves = action.uses_body && !action.attacks;
  return {.icon = action.waits ? NodeIcon::wait : (moves ? NodeIcon::move : NodeIcon::act),
          .assigns = action.assigns,
          .adds = action.adds,
          .has_places = moves && std::any_of(action.params.begin(), action.params.end(), is_place)};
}

Result<Language> get_language(Session& /*session*/, const Empty& /*request*/) {
  Language language;
  add_table(language.tables, scene::tables::node());
  add_table(language.tables, scene::tables::scene);
  for (const brain::NodeType type : brain::composite_types()) {
    const brain::Composite& composite = *brain::composite_of(type);
    language.nodes.emplace(composite.name, NodeTraits{icon_of(composite), std::string(composite.weight.name)});
  }
  for (const actions::Family& family : actions::families()) {
    language.families.push_back({std::string(family.title)});
    for (const brain::Action& action : family.actions) {
      language.families.back().actions.emplace_back(action.name);
      language.nodes.emplace(action.name, traits_of(action));
    }
  }
  for (const brain::Builtin& word : brain::builtins()) {
    if ((word.is_operator() && !word.is_member()) || brain::find_builtin(word.name) != &word) continue;
    language.words.push_back(
        {std::string(word.name), word.result, word.is_function(), std::string(word.help), names_of_operand(word)});
  }
  for (const scene::TestFact& fact : scene::tables::test_facts()) {
    const std::string_view name = fact.name.substr(0, fact.name.find('('));
    language.test_words.push_back({std::string(name), fact.type, name != fact.name, std::string(fact.help)});
  }
  for (const auto& word : set_words) language.sets.emplace_back(word.first);
  for (const EventType type : tools::enum_values<EventType>(tools::name_of)) {
    if (type != EventType::recording_ended) language.events.emplace_back(type);
  }
  return language;
}

}  // namespace

std::vector<Route> language_routes() { return {route("language", get_language)}; }

}  // namespace skulk::server
