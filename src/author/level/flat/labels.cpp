#include "author/level/flat/labels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"

namespace skulk::level {
namespace {

Meaning meaning_of(LabelType type, std::string_view name) {
  if (type == LabelType::shapes) return Meaning::wall;
  const Meaning meaning = usual_meaning(name);
  // An object called `pit` or `lake` is more likely a place than a hazard.
  return type == LabelType::object && (meaning == Meaning::gap || meaning == Meaning::low) ? Meaning::unknown : meaning;
}

}  // namespace

bool Labels::says_none(const std::vector<std::string>& names) {
  return names.size() == 1 && lower_case(names[0]) == "none";
}

void Labels::use(std::size_t labels) {
  uses_ += labels;
  check_limit(context_.path, uses_, max_label_uses, "names and properties on layers, tiles and objects");
}

void Labels::add(LabelSet& set, LabelType type, std::string_view name, bool alias) {
  use(1);
  if (name.size() > max_name_bytes || (name = trimmed(name)).empty()) return;
  const auto [entry, is_new] = index_.try_emplace({type, lower_case(name)}, static_cast<std::uint32_t>(labels_.size()));
  if (is_new) labels_.push_back({type, std::string(name), alias, meaning_of(type, name)});
  check_limit(context_.path, labels_.size(), max_labels, "different names of layers, objects and properties");
  if (!alias) labels_[entry->second].alias = false;
  set.push_back(entry->second);
}

void Labels::add_tag(LabelSet& set, LabelType type, std::string_view name) {
  const std::size_t before = set.size();
  add(set, type, name);
  if (set.size() > before) labels_[set.back()].is_tag = true;
}

void Labels::add_property(LabelSet& set, std::string_view name, const std::string& value) {
  if (name.size() > max_name_bytes) return use(1);
  const std::string lower = lower_case(value);
  const bool no = lower.empty() || lower == "false" || lower == "0" || lower == "no" || lower == "none";
  if (!no) add(set, LabelType::property, name);
  const std::string pair = fmt::format("{}={}", name, value);
  add(set, LabelType::property, pair, usual_meaning(pair) == Meaning::unknown);
}

void Labels::narrow(const LabelSet& layer, const LabelSet& parts) {
  if (!names_solid(layer) || !names_solid(parts)) return;
  for (const std::uint32_t part : parts) {
    if (labels_[part].meaning == Meaning::wall) labels_[part].meaning = labels_[layer[0]].meaning;
    if (labels_[part].meaning == Meaning::low) labels_[part].meaning = Meaning::gap;
  }
  labels_[layer[0]].meaning = Meaning::unknown;
}

bool Labels::names_solid(const LabelSet& set) const {
  return std::any_of(set.begin(), set.end(), [&](std::uint32_t label) { return labels_[label].has_solid_name(); });
}

void Labels::take_as_art(const LabelSet& set) {
  for (const std::uint32_t label : set) {
    if (labels_[label].meaning == Meaning::wall) labels_[label].meaning = Meaning::unknown;
  }
}

void Labels::count(const LabelSet& set, std::size_t tiles, std::size_t objects) {
  use(set.size());
  for (const std::uint32_t label : set) {
    labels_[label].tiles += tiles;
    labels_[label].objects += objects;
  }
}

Effect Labels::effect_of(const LabelSet& set) const {
  Effect effect;
  for (const std::uint32_t label : set) effect = effect | labels_[label].effect;
  return effect;
}

void Labels::choose() {
  const ReadOptions& options = context_.options;
  if (options.solid.empty()) choose_usual_solids();
  if (options.gaps.empty() && !says_none(options.solid)) choose_usual_gaps();
  if (!says_none(options.solid)) {
    for (const std::string& name : options.solid) choose_named(name, false);
  }
  if (!says_none(options.gaps)) {
    for (const std::string& name : options.gaps) choose_named(name, true);
  }
  const bool found =
      std::any_of(labels_.begin(), labels_.end(), [](const Label& label) { return label.effect.blocks(); });
  if (!found && options.solid.empty()) {
    refuse_with_candidates("cannot tell what is solid: nothing in use has a usual name, such as Collision or Walls",
                           "solid");
  }
}

void Labels::choose_usual_solids() {
  const auto meaning = [](const Label& label) { return label.is_candidate() ? label.meaning : Meaning::unknown; };
  const bool has_collision =
      std::any_of(labels_.begin(), labels_.end(), [&](const Label& l) { return meaning(l) == Meaning::collision; });
  for (Label& label : labels_) {
    if (meaning(label) != (has_collision ? Meaning::collision : Meaning::wall)) continue;
    (label.type == LabelType::shapes ? label.effect.by_shapes : label.effect.stops_feet) = true;
  }
}

void Labels::choose_usual_gaps() {
  for (Label& label : labels_) {
    const Meaning meaning = label.is_candidate() ? label.meaning : Meaning::unknown;
    if (meaning == Meaning::gap || meaning == Meaning::low) label.effect = {meaning == Meaning::gap, true};
  }
}

void Labels::choose_named(const std::string& wanted, bool gap) {
  const std::string lower = lower_case(trimmed(wanted));
  bool found = false;
  for (const auto& [key, index] : index_) {
    const auto& [type, name] = key;
    if (lower != name && lower != fmt::format("{}:{}", word_for(type), name)) continue;
    labels_[index].effect = {type != LabelType::shapes, gap, type == LabelType::shapes};
    found = true;
  }
  const std::string_view key = gap ? "gaps" : "solid";
  if (!found)
    refuse_with_candidates(fmt::format("`{}` names {}, which is not in this level", key, in_quotes(wanted)), key);
}

}  // namespace skulk::level
