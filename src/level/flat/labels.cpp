#include "level/flat/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "level/text.hpp"

namespace skulk::level {
namespace {

constexpr std::array<std::string_view, 6> kind_words{"layer", "value", "shapes", "class", "property", "object"};
constexpr std::size_t most_shown = 20;

std::string_view word_for(LabelKind kind) { return kind_words[static_cast<std::size_t>(kind)]; }

Meaning meaning_of(LabelKind kind, std::string_view name) {
  if (kind == LabelKind::shapes) return Meaning::wall;
  const Meaning meaning = usual_meaning(name);
  // An object called `pit` or `lake` is more likely a place than a hazard.
  return kind == LabelKind::object && (meaning == Meaning::gap || meaning == Meaning::low) ? Meaning::unknown : meaning;
}

bool says_none(const std::vector<std::string>& names) { return names.size() == 1 && lower_case(names[0]) == "none"; }

std::string counted(std::size_t count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

/// Quoted where YAML or a shell would otherwise misread it.
std::string as_typed(const std::string& name) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_-/=:.";
  if (lower_case(name).find_first_not_of(plain) == std::string::npos) return name;
  std::string quoted = "\"";
  for (const char c : name) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += static_cast<unsigned char>(c) < 0x20 ? '?' : c;
  }
  return quoted + '"';
}

void append_listed(std::string& list, const std::string& item, std::size_t& listed) {
  if (++listed <= most_shown) list += (listed == 1 ? "" : ", ") + item;
  if (listed == most_shown + 1) list += " and more";
}

}  // namespace

void Labels::use(std::size_t labels) {
  uses_ += labels;
  check_limit(reading_.path, uses_, max_label_uses, "names and properties on layers, tiles and objects");
}

void Labels::add(LabelSet& set, LabelKind kind, std::string_view name, bool alias) {
  use(1);
  if (name.size() > max_name_bytes || (name = trimmed(name)).empty()) return;
  const auto [entry, is_new] = index_.try_emplace({kind, lower_case(name)}, static_cast<std::uint32_t>(labels_.size()));
  if (is_new) labels_.push_back({kind, std::string(name), alias, meaning_of(kind, name)});
  check_limit(reading_.path, labels_.size(), max_labels, "different names of layers, objects and properties");
  if (!alias) labels_[entry->second].alias = false;
  set.push_back(entry->second);
}

void Labels::add_property(LabelSet& set, std::string_view name, const std::string& value) {
  if (name.size() > max_name_bytes) return use(1);
  const std::string lower = lower_case(value);
  const bool no = lower.empty() || lower == "false" || lower == "0" || lower == "no" || lower == "none";
  if (!no) add(set, LabelKind::property, name);
  const std::string pair = fmt::format("{}={}", name, value);
  add(set, LabelKind::property, pair, usual_meaning(pair) == Meaning::unknown);
}

void Labels::narrow(const LabelSet& layer, const LabelSet& parts) {
  const auto is_solid = [&](std::uint32_t label) {
    return labels_[label].meaning == Meaning::collision || labels_[label].meaning == Meaning::wall;
  };
  if (layer.empty() || !is_solid(layer[0]) || std::none_of(parts.begin(), parts.end(), is_solid)) return;
  for (const std::uint32_t part : parts) {
    if (labels_[part].meaning == Meaning::wall) labels_[part].meaning = labels_[layer[0]].meaning;
    if (labels_[part].meaning == Meaning::low) labels_[part].meaning = Meaning::gap;
  }
  labels_[layer[0]].meaning = Meaning::unknown;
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
  const ReadOptions& options = reading_.options;
  if (options.solid.empty()) choose_usual_solids();
  if (options.gaps.empty() && !says_none(options.solid)) choose_usual_gaps();
  if (!says_none(options.solid)) {
    for (const std::string& name : options.solid) choose_named(name, false);
  }
  if (!says_none(options.gaps)) {
    for (const std::string& name : options.gaps) choose_named(name, true);
  }
  const bool found = std::any_of(labels_.begin(), labels_.end(),
                                 [](const Label& label) { return label.effect.stops_feet || label.effect.by_shapes; });
  if (!found && options.solid.empty()) {
    refuse_with_candidates("cannot tell what is solid: nothing in use has a usual name, such as Collision or Walls",
                           "solid");
  }
  note_choice();
}

void Labels::choose_usual_solids() {
  const auto meaning = [](const Label& label) { return label.on_offer() ? label.meaning : Meaning::unknown; };
  const bool has_collision =
      std::any_of(labels_.begin(), labels_.end(), [&](const Label& l) { return meaning(l) == Meaning::collision; });
  for (Label& label : labels_) {
    if (meaning(label) != (has_collision ? Meaning::collision : Meaning::wall)) continue;
    (label.kind == LabelKind::shapes ? label.effect.by_shapes : label.effect.stops_feet) = true;
  }
}

void Labels::choose_usual_gaps() {
  for (Label& label : labels_) {
    const Meaning meaning = label.on_offer() ? label.meaning : Meaning::unknown;
    if (meaning == Meaning::gap || meaning == Meaning::low) label.effect = {meaning == Meaning::gap, true};
  }
}

void Labels::choose_named(const std::string& wanted, bool gap) {
  const std::string lower = lower_case(trimmed(wanted));
  bool found = false;
  for (const auto& [key, index] : index_) {
    const auto& [kind, name] = key;
    if (lower != name && lower != fmt::format("{}:{}", word_for(kind), name)) continue;
    labels_[index].effect = {kind != LabelKind::shapes, gap, kind == LabelKind::shapes};
    found = true;
  }
  const std::string_view key = gap ? "gaps" : "solid";
  if (!found)
    refuse_with_candidates(fmt::format("`{}` names {}, which is not in this level", key, in_quotes(wanted)), key);
}

std::string Labels::describe(const Label& label) {
  std::string carriers = label.tiles > 0 ? counted(label.tiles, "tile") : "";
  if (label.objects > 0) carriers += (label.tiles > 0 ? ", " : "") + counted(label.objects, "object");
  if (carriers.empty()) carriers = "empty";
  if (label.kind == LabelKind::shapes) return fmt::format("the shapes drawn on tiles ({})", carriers);
  return fmt::format("{} {} ({})", word_for(label.kind), in_quotes(label.name), carriers);
}

std::string Labels::setting_for(const Label& label) const {
  const std::string lower = lower_case(label.name);
  int namesakes = lower == "none" ? 1 : 0;
  for (std::size_t kind = 0; kind < kind_words.size(); ++kind) {
    namesakes += index_.contains({static_cast<LabelKind>(kind), lower}) ? 1 : 0;
  }
  return as_typed(namesakes > 1 ? fmt::format("{}:{}", word_for(label.kind), label.name) : label.name);
}

void Labels::note_choice() {
  constexpr std::array<std::string_view, 4> headings{
      "solid", "stops feet but not eyes", "where solid, does not stop eyes (name it in `gaps` to stop feet everywhere)",
      "not chosen, though `solid` can name it"};
  std::array<std::string, 4> lists;
  std::array<std::size_t, 4> listed{};
  for (const Label& label : labels_) {
    const bool blocks = label.effect.stops_feet || label.effect.by_shapes;
    const std::size_t list = blocks ? (label.effect.spares_eyes ? 1 : 0) : label.effect.spares_eyes ? 2 : 3;
    const bool likely = label.kind == LabelKind::value || label.meaning == Meaning::wall;
    if (list == 3 && !(reading_.options.solid.empty() && label.on_offer() && likely)) continue;
    append_listed(lists[list], describe(label), listed[list]);
  }
  if (lists[0].empty()) lists[0] = "nothing";
  for (std::size_t i = 0; i < lists.size(); ++i) {
    if (!lists[i].empty()) reading_.note(fmt::format("{}: {}", headings[i], lists[i]));
  }
}

void Labels::refuse_with_candidates(const std::string& problem, std::string_view key) const {
  std::vector<const Label*> offered;
  for (const Label& label : labels_) {
    if (label.on_offer()) offered.push_back(&label);
  }
  std::stable_sort(offered.begin(), offered.end(), [](const Label* a, const Label* b) { return a->kind < b->kind; });
  std::string message = fmt::format("{}. Choose with `{}` under a scene's `level`, or with --{}:", problem, key, key);
  for (std::size_t i = 0; i < std::min(offered.size(), 2 * most_shown); ++i) {
    message += fmt::format("\n  {}: {:<24} {}", key, setting_for(*offered[i]), describe(*offered[i]));
  }
  if (offered.size() > 2 * most_shown) message += fmt::format("\n  and {} more", offered.size() - 2 * most_shown);
  message += fmt::format("\n  {}: {:<24} nothing", key, "none");
  refuse(reading_.path, message, ErrorCode::unknown_name);
}

}  // namespace skulk::level
