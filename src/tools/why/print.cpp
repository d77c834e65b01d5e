// An explanation as text and as JSON.
#include <fmt/format.h>

#include <algorithm>

#include "tools/common/wording.hpp"
#include "tools/why/why.hpp"

namespace skulk::tools {

std::string_view name_of(Remark::Topic topic) {
  switch (topic) {
    case Remark::Topic::step: return "step";
    case Remark::Topic::cause: return "cause";
    case Remark::Topic::obstacle: return "obstacle";
    case Remark::Topic::history: return "history";
    case Remark::Topic::sense: return "sense";
    case Remark::Topic::values: return "values";
    case Remark::Topic::choice: return "choice";
  }
  return {};
}

std::string place_text(const SceneDef& scene, brain::Source source) {
  return fmt::format("{}:{}", source.file < scene.files.size() ? scene.files[source.file] : "scene", source.line);
}

std::string to_text(const Explanation& explanation, const Pack& pack) {
  std::vector<std::string> places;
  std::size_t width = 0;
  for (const Remark& remark : explanation.remarks) {
    places.push_back(remark.source ? printable(place_text(Internals::scene(pack), *remark.source)) : "");
    width = std::max(width, places.back().size());
  }
  std::string text = printable(explanation.answer) + "\n";
  bool stands_alone = false;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Remark& remark = explanation.remarks[i];
    stands_alone = !remark.source && (remark.depth == 0 || stands_alone);
    const std::size_t indent = (stands_alone ? 0 : width + 2 - places[i].size()) + std::size_t{2} * remark.depth;
    text += "  " + places[i] + std::string(indent, ' ') + printable(remark.text) + "\n";
  }
  return text;
}

void write_json(Json& json, const Explanation& explanation, const Pack& pack) {
  const SceneDef& scene = Internals::scene(pack);
  json.begin_object().key("version").whole(1).key("actor").text(explanation.actor).key("tick").whole(explanation.tick);
  json.key("time")
      .number(static_cast<double>(explanation.tick) / pack.tick_rate())
      .key("answer")
      .text(explanation.answer);
  if (explanation.blocked_at) json.key("blocked_at").point(*explanation.blocked_at, pack.is_3d());
  json.key("remarks").begin_array();
  for (const Remark& remark : explanation.remarks) {
    json.begin_object().key("topic").text(name_of(remark.topic));
    json.key("depth").whole(remark.depth).key("text").text(remark.text);
    if (remark.source && remark.source->file < scene.files.size()) {
      json.key("file").text(scene.files[remark.source->file]);
      json.key("line").whole(remark.source->line).key("column").whole(remark.source->column);
    }
    if (remark.tick) json.key("tick").whole(*remark.tick);
    json.end_object();
  }
  json.end_array().end_object();
}

}  // namespace skulk::tools
