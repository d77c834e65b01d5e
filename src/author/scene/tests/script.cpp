// The part of TestReader for host calls.
#include <fmt/format.h>

#include <algorithm>

#include "author/scene/parts/variables.hpp"
#include "author/scene/tests/reader.hpp"

namespace skulk::scene {
namespace {

/// Reports each key that was given without a step that takes it.
void check_script_options(const Fields& fields) {
  std::map<std::string_view, std::string> steps_by_option;
  for (const ScriptInput& input : tables::script_inputs()) {
    if (input.key == input.step || !fields.get(input.key)) continue;
    std::string& steps = steps_by_option[input.key];
    steps.append(steps.empty() ? "" : " ").append(input.step);
  }
  for (const auto& [option, steps] : steps_by_option) fields.only_with(option, steps);
}

}  // namespace

Selector TestReader::selector(const Node* name) {
  if (!name) return {};
  note_actor_or_kind(*name);
  const std::string text = read_name(report_, *name);
  // An unnamed actor is KIND#N.
  const std::size_t hash = text.find_last_not_of("0123456789");
  const bool numbered = hash != std::string::npos && text[hash] == '#' && hash + 1 < text.size();
  std::string_view kind = std::string_view(text).substr(0, numbered ? hash : text.size());
  bool whole_kind = !numbered;
  report_.spend(name->place, draft_.def.actors.size() / 64);
  Words known = keys_of(draft_.kinds);
  for (const ActorDef& actor : draft_.def.actors) {
    if (actor.name.empty()) continue;
    known.emplace_back(actor.name);
    if (actor.name != text) continue;
    kind = actor.kind;
    whole_kind = false;
  }
  if (const std::size_t* index = find_named(draft_.kinds, kind))
    return {text, static_cast<std::uint32_t>(*index), whole_kind};
  // If the actor's own entry has a mistake, that is already reported.
  const bool* present = find_named(draft_.names.actors, text);
  if (!text.empty() && !(present && *present))
    report_.unknown(name->place, "this test has no actor or kind " + describe(*name), text, known);
  return {text};
}

std::optional<Point> TestReader::point(const Fields& fields, std::string_view key) {
  return fields.get(key) ? read_point(report_, draft_.names, *fields.get(key)) : std::nullopt;
}

void TestReader::script_input(HostCall& call, const ScriptInput& input, const Fields& fields) {
  using Type = ScriptInput::Type;
  const Node* given = fields.get(input.key);
  if (!given && input.required) {
    const bool may_mean_globals = input.step == "set" && !draft_.def.globals.empty();
    report_.error(fields.place(), fmt::format("`{}` needs `{}`{}", input.step, input.key,
                                              may_mean_globals ? "; for globals, write `set_global`" : ""));
  }
  ScriptValue& value = call.values[input.key];
  if (given && has_keyword(fields.key(input.key), given->text)) return;
  switch (input.type) {
    case Type::actor: call.actor = selector(given); break;
    case Type::other: call.other = selector(given); break;
    case Type::number: value.number = fields.number(input.key); break;
    case Type::boolean: value.number = fields.boolean(input.key) ? 1 : 0; break;
    case Type::point: value.point = point(fields, input.key); break;
    case Type::name: value.name = fields.name(input.key); break;
    case Type::signal:
      value.name = fields.name(input.key);
      if (given) check_word("signal", value.name, given->place);
      break;
    case Type::gate:
      if (given) value.name = read_name(report_, *given, use_of(SymbolType::gate));
      if (given && !draft_.names.gates.contains(value.name))
        report_.unknown(given->place, "the level has no gate " + describe(*given), value.name,
                        names_of(draft_.def.features.gates));
      break;
    case Type::kind:
      if (given && draft_.find_kind(report_, given)) value.name = given->text;
      break;
    case Type::variables:
      if (call.actor.kind != none)
        call.vars =
            read_start_values(report_, draft_.names, draft_.def.kinds[call.actor.kind], fields.entries(input.key));
      break;
    case Type::start_values:
      if (const std::size_t* kind = find_named(draft_.kinds, call.values[input.step].name))
        call.vars = read_start_values(report_, draft_.names, draft_.def.kinds[*kind], fields.entries(input.key));
      break;
    case Type::global: call.vars = read_global_values(report_, draft_.names, fields.entries(input.key)); break;
  }
}

HostCall TestReader::host_call(const Node& node) {
  const Fields fields(report_, &node, tables::host_call);
  HostCall call;
  call.text = to_text(node);
  call.source = report_.source(node);
  call.time = fields.number("time");
  call.every = fields.number("every");
  call.refused = fields.boolean("refused");
  if (call.time >= seconds_)
    report_.error(fields.key_place("time"),
                  fmt::format("the test ends at {} s, before this; raise its `seconds`", seconds_));
  const Key* key = fields.main();
  if (!key) return call;
  if (fields.get("at") && fields.get("at")->number()) {
    report_.error(fields.key_place("at"), "`at` is a place, and a moment is `time`");
    return call;
  }
  check_script_options(fields);
  for (const ScriptInput& input : tables::script_inputs()) {
    if (input.step != key->name) continue;
    call.form = input.form;
    script_input(call, input, fields);
  }
  return call;
}

}  // namespace skulk::scene
