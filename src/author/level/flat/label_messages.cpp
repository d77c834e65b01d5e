// What `Labels` tells the author: its choice, what it left out, and the settings that would change either.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "author/files/text.hpp"
#include "author/level/flat/labels.hpp"

namespace skulk::level {
namespace {

constexpr std::size_t most_shown = 20;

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

std::string Labels::describe(const Label& label) {
  std::string carriers = label.tiles > 0 ? counted(label.tiles, "tile") : "";
  if (label.objects > 0) carriers += (label.tiles > 0 ? ", " : "") + counted(label.objects, "object");
  if (carriers.empty()) carriers = "empty";
  if (label.type == LabelType::shapes) return fmt::format("the shapes drawn on tiles ({})", carriers);
  return fmt::format("{} {} ({})", word_for(label.type), in_quotes(label.name), carriers);
}

std::string Labels::setting_for(const Label& label, bool with_type) const {
  const std::string lower = lower_case(label.name);
  int same_names = lower == "none" ? 1 : 0;
  for (const LabelType type : label_types) same_names += index_.contains({type, lower}) ? 1 : 0;
  return as_typed(same_names > 1 || (with_type && label.type != LabelType::shapes)
                      ? fmt::format("{}:{}", word_for(label.type), label.name)
                      : label.name);
}

void Labels::left_out(const LabelSet& set) {
  for (const std::uint32_t label : set) labels_[label].is_left_out = true;
}

void Labels::made_solid(const LabelSet& layer, const LabelSet& own) {
  use(layer.size() + own.size());
  LabelSet& labels = solid_marks_[context_.geometry.marks.size() - 1] = own;
  labels.insert(labels.end(), layer.begin(), layer.end());
}

void Labels::report() {
  note_choice();
  note_solid_marks();
}

void Labels::note_solid_marks() {
  // The labels that mark walls: the chosen ones, and those with a solid name inside something that was chosen.
  LabelSet solid;
  for (std::uint32_t i = 0; i < labels_.size() && solid.size() <= most_shown; ++i) {
    const Label& label = labels_[i];
    const bool is_wall =
        label.effect.blocks() ? !label.effect.is_see_through : label.has_solid_name() && !label.is_left_out;
    if (is_wall && label.tiles + label.objects > 0) solid.push_back(i);
  }
  if (solid.size() > most_shown) solid.clear();
  std::set<std::string_view> names;
  std::string list;
  std::size_t listed = 0;
  for (const auto& [mark, carried] : solid_marks_) {
    const std::string& name = context_.geometry.marks[mark].name;
    if (names.insert(name).second) append_listed(list, in_quotes(name), listed);
    const auto cause = std::find_if(carried.begin(), carried.end(), [&](auto i) { return labels_[i].effect.blocks(); });
    if (cause == carried.end()) continue;
    std::vector<std::string> others;
    for (const std::uint32_t i : solid) {
      if (std::count(carried.begin(), carried.end(), i) == 0) others.push_back(setting_for(labels_[i], true));
    }
    const std::string setting = fmt::format("{}", fmt::join(others, ", "));
    const std::string remedy = others.empty()
                                   ? "take it out of that, or name what is solid with `solid`"
                                   : "write `solid: " + (others.size() > 1 ? "[" + setting + "]" : setting) + "`";
    context_.geometry.solid_marks.emplace_back(
        mark, fmt::format("{} was itself taken as solid, by {}; to free it, {} under `level`", in_quotes(name),
                          describe(labels_[*cause]), remedy));
  }
  if (!list.empty()) context_.note("named objects that are solid: " + list);
}

void Labels::note_choice() {
  struct List {
    std::string_view heading;
    std::string text;
    std::size_t size = 0;
  };
  List walls{"solid"};
  List gaps{"stops feet but not eyes"};
  List see_through{"where solid, does not stop eyes (name it in `gaps` to stop feet everywhere)"};
  List not_chosen{"not chosen, though `solid` can name it"};
  for (const Label& label : labels_) {
    List& list = label.effect.blocks()         ? (label.effect.is_see_through ? gaps : walls)
                 : label.effect.is_see_through ? see_through
                                               : not_chosen;
    if (&list == &not_chosen) {
      const bool likely =
          label.type == LabelType::value || label.is_tag || label.has_solid_name() || may_block(label.name);
      if (!likely || !label.is_candidate() || !label.is_left_out || says_none(context_.options.solid)) continue;
    }
    append_listed(list.text, describe(label), list.size);
  }
  if (walls.text.empty()) walls.text = "nothing";
  for (const List* list : {&walls, &gaps, &see_through, &not_chosen}) {
    if (!list->text.empty()) context_.note(fmt::format("{}: {}", list->heading, list->text));
  }
}

void Labels::refuse_with_candidates(const std::string& problem, std::string_view key) const {
  std::vector<const Label*> candidates;
  for (const LabelType type : label_types) {
    for (const Label& label : labels_) {
      if (label.type == type && label.is_candidate()) candidates.push_back(&label);
    }
  }
  std::string message = fmt::format("{}. Choose with `{}` under a scene's `level`, or with --{}:", problem, key, key);
  for (std::size_t i = 0; i < std::min(candidates.size(), 2 * most_shown); ++i) {
    message += fmt::format("\n  {}: {:<24} {}", key, setting_for(*candidates[i]), describe(*candidates[i]));
  }
  if (candidates.size() > 2 * most_shown) message += fmt::format("\n  and {} more", candidates.size() - 2 * most_shown);
  message += fmt::format("\n  {}: {:<24} nothing", key, "none");
  refuse(context_.path, message, ErrorCode::unknown_name);
}

}  // namespace skulk::level
