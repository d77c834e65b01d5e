#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include "author/scene/tables/keys.hpp"
#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/composite.hpp"
#include "runtime/state/setup.hpp"

namespace skulk::scene::tables {
namespace {

constexpr Key to_key = Key{"to", Shape::name, "The state to go to. It is ignored while that is the current state."}
                           .naming({SymbolType::state})
                           .needed();
constexpr Key if_key{"if", Shape::condition, "Without it, always."};
constexpr Key transition_keys[] = {to_key, if_key};
constexpr Key machine_transition_keys[] = {
    to_key,
    if_key,
    Key{"from", Shape::names, "Only in a machine's own `go`: the states in which it is judged. Without it, all."}
        .naming({SymbolType::state}),
};

constexpr Key state_keys[] = {
    Key{"do", Shape::node, "What it does in this state."},
    Key{"enter", Shape::node, "Runs on entering, and must end at once."},
    Key{"exit", Shape::node, "Runs on leaving, and must end at once."},
    Key{"go", Shape::list, "Transitions, judged in order after those of the machine."}.of(transition),
    Key{"next", Shape::name, "The state after `do` has ended. Without it, `do` starts again."}.naming(
        {SymbolType::state}),
    Key{"on_fail", Shape::name, "Instead of `next`, when `do` has failed."}.naming({SymbolType::state}),
};

constexpr Key machine_keys[] = {
    Key{"states", Shape::map, "Its states."}.of(state).needed(),
    Key{"start", Shape::name, "The first state. Without it, the first of `states`."}.naming({SymbolType::state}),
    Key{"go", Shape::list, "Transitions that are judged first, in every state."}.of(machine_transition),
    Key{"resume", Shape::boolean, "After an interruption, come back to the state that it was in."}.otherwise("false"),
};

constexpr Key rule_keys[] = {
    Key{"if", Shape::condition, "Judged on every think. Without it, always."},
    Key{"then", Shape::node, "Runs while it holds."}.needed(),
    Key{"else", Shape::node, "Runs while it does not, or while `then` is refused by `cooldown` or `at_most`."},
};

constexpr Key plan_keys[] = {
    Key{"goal", Shape::condition, "What must hold at the end."}.needed(),
    Key{"steps", Shape::nodes, "Nodes, each with what it `gives`, and perhaps an `if` and a `cost`."}.needed(),
};

constexpr Key wrapper_keys[] = {
    Key{"do", Shape::node, "Just that node, to hang modifiers on a bare word."}.main(),
    Key{"use", Shape::label, "One of the scene's `brains`."}.naming({SymbolType::brain}).main(),
    Key{"call", Shape::label, "One of the scene's `actions`, which the game carries out."}
        .naming({SymbolType::action})
        .main(),
};

constexpr Key modifier_keys[] = {
    Key{"name", Shape::label, "What explanations call the node."},
    Key{"if", Shape::condition, "Judged at the start."},
    Key{"while", Shape::condition,
        "Judged at the start and on every think. When false, the node is interrupted and fails."},
    Key{"cooldown", Shape::duration, "Refuses until this long after the node last ended."}.in("s"),
    Key{"at_most", Shape::amount,
        "So many actors at once in this node against one target. The longest waiter goes next."}
        .from(1),
    Key{"token", Shape::label, "Beside `at_most`: all nodes that name this token share one count."}.naming(
        {SymbolType::token}),
    Key{"timeout", Shape::duration, "The node fails after this long."}.in("s"),
    Key{"repeat", Shape::amount, "How many times it runs."}.from(1).also("forever"),
};

constexpr Key gives_key =
    Key{"gives", Shape::values,
        "Under `plan`: values for the actor's own variables, which are set when the step succeeds."}
        .naming({SymbolType::variable});
constexpr Key with_key =
    Key{"with", Shape::values, "Beside `use` or `call`: values for its parameters."}.naming({SymbolType::parameter});

Shape shape_of(brain::ParamType type) {
  switch (type) {
    case brain::ParamType::number: return Shape::amount;
    case brain::ParamType::duration: return Shape::duration;
    case brain::ParamType::boolean: return Shape::condition;
    case brain::ParamType::direction:
    case brain::ParamType::place: return Shape::place;
    case brain::ParamType::places: return Shape::places;
    case brain::ParamType::actor: return Shape::actor;
    case brain::ParamType::keyword: return Shape::keyword;
    case brain::ParamType::label:
    case brain::ParamType::set:
    case brain::ParamType::kinds:
    case brain::ParamType::squad:
    case brain::ParamType::signal: return Shape::label;
    case brain::ParamType::strike: return Shape::strike;
    case brain::ParamType::gate: return Shape::gate;
    case brain::ParamType::actor_variable:
    case brain::ParamType::point_variable: return Shape::variable;
    case brain::ParamType::variables: return Shape::values;
    case brain::ParamType::node: return Shape::node;
  }
  return Shape::label;
}

NameTypes names_of_param(brain::ParamType type) {
  switch (type) {
    case brain::ParamType::label: return {SymbolType::event};
    case brain::ParamType::set: return {SymbolType::kind, SymbolType::team};
    case brain::ParamType::kinds: return {SymbolType::kind};
    case brain::ParamType::squad: return {SymbolType::squad};
    case brain::ParamType::signal: return {SymbolType::signal};
    case brain::ParamType::strike: return {SymbolType::strike};
    case brain::ParamType::gate: return {SymbolType::gate};
    case brain::ParamType::actor_variable:
    case brain::ParamType::point_variable:
    case brain::ParamType::variables: return {SymbolType::variable};
    default: return {};
  }
}

std::string_view set_keywords() {
  static const std::string words = [] {
    std::string all;
    for (const auto& word : set_words) all.append(all.empty() ? "" : " ").append(word.first);
    return all;
  }();
  return words;
}

Key key_of(const brain::Param& param) {
  return {.name = param.name,
          .shape = shape_of(param.type),
          .help = param.help,
          .unit = param.unit,
          .fallback = param.fallback,
          .keywords = param.type == brain::ParamType::set ? set_keywords() : param.keywords,
          .least = param.least,
          .most = param.most,
          .required = param.required,
          .excludes = param.excludes,
          .it = param.it,
          .holds = param.type == brain::ParamType::actor_variable ? ValueType::actor : ValueType::point,
          .takes_number = param.type == brain::ParamType::direction,
          .takes_weights = param.type == brain::ParamType::kinds,
          .names = names_of_param(param.type)};
}

Key key_of(const brain::Composite& composite) {
  const Key key = Key{composite.name, Shape::nodes, composite.help}.main();
  switch (composite.content) {
    case brain::Composite::Content::children: break;
    case brain::Composite::Content::rules: return key.with(&Key::shape, Shape::list).of(rule);
    case brain::Composite::Content::states: return key.with(&Key::shape, Shape::table).of(machine);
    case brain::Composite::Content::steps: return key.with(&Key::shape, Shape::table).of(plan);
  }
  return key;
}

class NodeTable {
 public:
  NodeTable() {
    const std::vector<brain::NodeType> composites = brain::composite_types();
    for (const brain::NodeType type : composites) keys_.push_back(key_of(*brain::composite_of(type)));
    keys_.insert(keys_.end(), std::begin(wrapper_keys), std::end(wrapper_keys));
    for (const actions::Family& family : actions::families()) {
      for (const brain::Action& action : family.actions) add(action);
    }
    keys_.insert(keys_.end(), std::begin(modifier_keys), std::end(modifier_keys));
    for (const brain::NodeType type : composites) add_weight(brain::composite_of(type)->weight);
    keys_.push_back(gives_key);
    keys_.push_back(with_key);
    table_ = {"node", "a node", keys_};
  }

  const Table& table() const { return table_; }

 private:
  struct Arguments {
    std::string noun;
    std::vector<Key> keys;
    Table table;
  };

  /// Several composites may use the same key for a weight. It is optional on each child.
  void add_weight(const brain::Param& weight) {
    const auto is_same = [&weight](const Key& key) { return key.name == weight.name; };
    if (!weight.name.empty() && std::none_of(keys_.begin(), keys_.end(), is_same))
      keys_.push_back(key_of(weight).with(&Key::required, false));
  }

  void add(const brain::Action& action) {
    if (action.assigns) {
      keys_.push_back(Key{action.name, Shape::values, action.help}.naming({SymbolType::variable}).main());
      return;
    }
    Arguments& arguments = arguments_.emplace_back();
    arguments.noun = "`" + std::string(action.name) + "`";
    for (const brain::Param& param : action.params) arguments.keys.push_back(key_of(param));
    arguments.table = {action.name, arguments.noun, arguments.keys, action.shorthand};
    keys_.push_back(Key{action.name, Shape::table, action.help}.of(arguments.table).main());
  }

  std::deque<Arguments> arguments_;
  std::vector<Key> keys_;
  Table table_;
};

}  // namespace

constinit const Table machine{"machine", "a machine", machine_keys};
constinit const Table state{"states", "a state", state_keys, "do"};
constinit const Table transition{"go", "a state's transition", transition_keys, "to"};
constinit const Table machine_transition{"machine go", "a transition", machine_transition_keys, "to"};
constinit const Table rule{"rules", "a rule", rule_keys};
constinit const Table plan{"plan", "a plan", plan_keys};

const Table& node() {
  static const NodeTable nodes;
  return nodes.table();
}

}  // namespace skulk::scene::tables
