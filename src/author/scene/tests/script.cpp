// The part of TestReader for host calls.
#include <fmt/format.h>

#include <algorithm>

#include "author/scene/tests/reader.hpp"

namespace skulk::scene {

Selector TestReader::selector(const Node* name) {
  if (!name) return {};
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
  // An actor that is missing for a mistake of its own is no further one.
  const bool* present = find_named(draft_.names.actors, text);
  if (!text.empty() && !(present && *present))
    report_.unknown(name->place, "this test has no actor or kind " + describe(*name), text, known);
  return {text};
}

std::optional<Point> TestReader::point(const Fields& fields, std::string_view key) {
  return fields.get(key) ? read_point(report_, draft_.names, *fields.get(key)) : std::nullopt;
}

void TestReader::host_call_value(HostCall& call, const Key& key, const Fields& fields) {
  using Form = HostCall::Form;
  const Node& value = *fields.get(key.name);
  if (has_keyword(key, value.text)) return;
  if (key.shape == Shape::point) call.point = point(fields, key.name);
  switch (call.form) {
    case Form::signal:
      call.name = fields.name("signal");
      check_word("signal", call.name, value.place);
      call.amount = fields.number("amount");
      break;
    case Form::damage:
    case Form::health: call.amount = fields.number(key.name); break;
    case Form::view:
      call.facing = fields.number("view");
      call.pitch = fields.number("pitch");
      break;
    case Form::set:
      if (call.actor.kind != none)
        call.vars = read_start_values(report_, draft_.names, draft_.def.kinds[call.actor.kind], fields.entries("set"));
      break;
    case Form::target: call.other = selector(&value); break;
    case Form::noise: call.amount = fields.number("range"); break;
    case Form::disc: call.amount = fields.number("radius"); break;
    case Form::open:
    case Form::close:
      call.name = value.text;
      if (!draft_.names.gates.contains(call.name))
        report_.unknown(value.place, "the level has no gate " + describe(value), call.name,
                        names_of(draft_.def.features.gates));
      break;
    case Form::spawn:
      if (draft_.find_kind(report_, &value)) call.name = value.text;
      if (!fields.get("at")) report_.error(fields.place(), "`spawn` needs `at`");
      call.point = point(fields, "at");
      call.facing = fields.number("facing");
      call.scale = fields.number("scale");
      break;
    case Form::despawn: call.actor = selector(&value); break;
    case Form::teleport:
    case Form::focus:
    case Form::steer: break;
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
  call.actor = selector(fields.get("actor"));
  call.other = selector(fields.get("from"));
  if (call.time >= seconds_)
    report_.error(fields.key_place("time"),
                  fmt::format("the test ends at {} s, before this; raise its `seconds`", seconds_));
  const Key* key = fields.main();
  if (!key) return call;
  call.form = static_cast<HostCall::Form>(key - tables::host_call.keys.data());
  if (fields.get("at") && fields.get("at")->number()) {
    report_.error(fields.key_place("at"), "`at` is a place, and a moment is `time`");
    return call;
  }
  constexpr std::pair<std::string_view, std::string_view> partners[] = {
      {"actor", "signal damage health teleport view set target steer"},
      {"from", "signal damage noise"},
      {"amount", "signal"},
      {"pitch", "view"},
      {"range", "noise"},
      {"at", "spawn"},
      {"facing", "spawn"},
      {"scale", "spawn"},
      {"radius", "disc"}};
  for (const auto& [name, calls] : partners) fields.only_with(name, calls);
  if (call.form <= HostCall::Form::steer && !fields.get("actor"))
    report_.error(node.place, fmt::format("`{}` needs `actor`", key->name));
  host_call_value(call, *key, fields);
  return call;
}

}  // namespace skulk::scene
