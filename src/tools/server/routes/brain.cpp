// Sends a brain in the notation of scenes, with `use` expanded. `$id` is the number of a part, and `$at` its source.
#include <fmt/format.h>

#include <cmath>

#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/composite.hpp"
#include "tools/server/brain_parts.hpp"
#include "tools/server/routes/route.hpp"
#include "tools/why/expression.hpp"

namespace skulk::server {
namespace {

struct BrainRequest {
  std::uint32_t brain = 0;  ///< As in `ActorDetails::brain`.
  SKULK_MESSAGE(BrainRequest, brain)
};

class BrainWriter {
 public:
  BrainWriter(tools::Json& json, const PackData& pack, std::uint32_t brain)
      : json_(json), parts_(pack, brain), flat_(pack.setup.flat) {}

  void node(const brain::NodeDef& def, std::string_view weight_key = {}) {
    begin_part(&def, def.source);
    content(def);
    name("name", def.name);
    expression("if", def.start_if);
    expression("while", def.run_while);
    expression("cooldown", def.cooldown);
    expression("at_most", def.at_most);
    name("token", def.token);
    expression("timeout", def.timeout);
    expression("repeat", def.repeat);
    expression(weight_key, def.weight);
    if (!def.gives.empty()) bindings("gives", def.gives);
    json_.end_object();
  }

 private:
  void begin_part(const void* part, brain::Source source) {
    json_.begin_object().key("$id").whole(parts_.number(part));
    json_.key("$at").text(fmt::format("{}:{}:{}", source.file, source.line, source.column));
  }

  void name(std::string_view key, const std::string& text) {
    if (!text.empty()) json_.key(key).text(text);
  }

  void expression(std::string_view key, const std::optional<brain::Expr>& expr) {
    if (!expr) return;
    if (expr->form == brain::Expr::Form::record) {
      json_.key(key).begin_object();
      for (const brain::Expr& field : expr->operands) expression(field.text, field.operands[0]);
      json_.end_object();
      return;
    }
    const bool is_literal = expr->form == brain::Expr::Form::literal;
    if (is_literal && expr->type == ValueType::text) return name(key, expr->text);
    json_.key(key).text(is_literal && std::isinf(expr->number) ? "forever" : tools::expression_text(*expr, flat_));
  }

  void arguments(std::string_view key, const brain::NodeDef& def) {
    json_.key(key).begin_object();
    for (const brain::Binding& argument : def.arguments)
      expression(argument.target ? tools::expression_text(*argument.target, flat_) : argument.name, argument.value);
    if (def.type == brain::NodeType::action) {
      for (const brain::Param& param : actions::find_action(def.what)->params) {
        if (param.type == brain::ParamType::node) optional_node(param.name, def.children);
      }
    }
    json_.end_object();
  }

  void bindings(std::string_view key, const std::vector<brain::Binding>& all) {
    json_.key(key).begin_object();
    for (const brain::Binding& binding : all) expression(binding.name, binding.value);
    json_.end_object();
  }

  void optional_node(std::string_view key, const std::vector<brain::NodeDef>& nodes) {
    if (nodes.empty()) return;
    json_.key(key);
    node(nodes[0]);
  }

  void children(std::string_view key, const brain::Composite& composite, const brain::NodeDef& def) {
    json_.key(key).begin_array();
    for (const brain::NodeDef& child : def.children) node(child, composite.weight.name);
    json_.end_array();
  }

  void plan(const brain::Composite& composite, const brain::NodeDef& def) {
    json_.key(composite.name).begin_object();
    expression("goal", def.goal);
    children("steps", composite, def);
    json_.end_object();
  }

  void content(const brain::NodeDef& def) {
    if (const brain::Composite* composite = brain::composite_of(def.type)) {
      switch (composite->content) {
        case brain::Composite::Content::children: return children(composite->name, *composite, def);
        case brain::Composite::Content::rules: return rules(*composite, def);
        case brain::Composite::Content::states: return machine(*composite, def);
        case brain::Composite::Content::steps: return plan(*composite, def);
      }
    }
    if (def.type == brain::NodeType::action) return arguments(def.what, def);
    if (def.type == brain::NodeType::wrap) {
      name("use", def.what);
      return optional_node(def.what.empty() ? "do" : "$body", def.children);
    }
    name("call", def.what);
    arguments("with", def);
    optional_node("$body", def.children);
  }

  void rules(const brain::Composite& composite, const brain::NodeDef& def) {
    json_.key(composite.name).begin_array();
    for (const brain::RuleDef& rule : def.rules) {
      json_.begin_object();
      expression("if", rule.condition);
      optional_node("then", rule.then);
      optional_node("else", rule.otherwise);
      json_.end_object();
    }
    json_.end_array();
  }

  void transitions(const std::vector<brain::TransitionDef>& all) {
    json_.key("go").begin_array();
    for (const brain::TransitionDef& go : all) {
      json_.begin_object().key("to").text(go.to).key("from").begin_array();
      for (const std::string& from : go.from) json_.text(from);
      json_.end_array();
      expression("if", go.condition);
      json_.end_object();
    }
    json_.end_array();
  }

  void machine(const brain::Composite& composite, const brain::NodeDef& def) {
    json_.key(composite.name).begin_object();
    name("start", def.start);
    if (def.resume) json_.key("resume").boolean(true);
    transitions(def.go);
    json_.key("states").begin_object();
    for (const brain::StateDef& state : def.states) {
      json_.key(state.name);
      begin_part(&state, state.source);
      optional_node("enter", state.enter);
      optional_node("do", state.run);
      optional_node("exit", state.exit);
      transitions(state.go);
      name("next", state.next);
      name("on_fail", state.on_fail);
      json_.end_object();
    }
    json_.end_object().end_object();
  }

  tools::Json& json_;
  BrainParts parts_;
  bool flat_;
};

/// Null for an actor that has no brain.
Result<SceneNotation> get_brain(Session& session, const BrainRequest& request) {
  if (session.shown() == nullptr) return no_world();
  const Pack pack = session.shown()->world().pack();
  const brain::NodeDef* root = root_of(Internals::data(pack), request.brain);
  if (root == nullptr) return SceneNotation{"null"};
  tools::Json json;
  BrainWriter(json, Internals::data(pack), request.brain).node(*root);
  return SceneNotation{json.str()};
}

}  // namespace

std::vector<Route> brain_routes() { return {route("brain", get_brain)}; }

}  // namespace skulk::server
