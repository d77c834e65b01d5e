#include "author/scene/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/hints.hpp"
#include "author/scene/limits.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::scene {
namespace {

/// YAML 1.1, which many editors and scripts follow, reads these words as booleans.
std::optional<bool> yaml_1_1_boolean(const Node& node) {
  if (node.quoted || node.text.size() > 3) return std::nullopt;
  const std::string word = lower_case(node.text);
  if (word == "yes" || word == "on") return true;
  if (word == "no" || word == "off") return false;
  return std::nullopt;
}

std::optional<bool> read_boolean(Report& report, const Node& node) {
  const std::optional<bool> value = node.boolean();
  if (!value) {
    const std::optional<bool> meant = yaml_1_1_boolean(node);
    report.error(node.place, "true or false is needed here, not " + describe(node),
                 meant ? (*meant ? "true" : "false") : nearest_name(node.text, {"true", "false"}));
  }
  return value;
}

bool may_be_empty(Shape shape) {
  return shape == Shape::table || shape == Shape::list || shape == Shape::map || shape == Shape::values ||
         shape == Shape::costs;
}

}  // namespace

bool has_keyword(const Key& key, std::string_view word) { return is_among(split_words(key.keywords), word); }

bool check_range(Report& report, const Key& key, double value, Place place) {
  constexpr double largest = 1e30;
  const bool huge = !(std::fabs(value) <= largest);
  if (!huge && static_cast<float>(value) >= key.least && static_cast<float>(value) <= key.most) return true;
  std::string range = fmt::format("from {} to {}", key.least, key.most);
  if (key.most == infinity)
    range = huge ? fmt::format("under {} in size", largest) : fmt::format("at least {}", key.least);
  report.error(place, fmt::format("`{}` must be {}, not {:.9g}", key.name, range, value));
  return false;
}

std::optional<double> read_number(Report& report, const Key& key, const Node& node) {
  if (node.is_scalar() && has_keyword(key, node.text)) return infinity;
  const std::optional<double> value = node.number();
  if (!value) {
    const std::string also = key.keywords.empty() ? "" : fmt::format(" or `{}`", key.keywords);
    const std::string why = node.is_scalar() ? ": " + why_no_number(node.text) : ", not " + describe(node);
    report.error(node.place, fmt::format("`{}` needs a number{}{}", key.name, also, why),
                 nearest_name(node.text, split_words(key.keywords)));
    return std::nullopt;
  }
  if ((key.shape == Shape::count || key.shape == Shape::counts || key.is_whole) && *value != std::floor(*value)) {
    report.error(node.place, fmt::format("`{}` needs a whole number, not {}", key.name, describe(node)));
    return std::nullopt;
  }
  return check_range(report, key, *value, node.place) ? value : std::nullopt;
}

std::string read_name(Report& report, const Node& node) {
  const auto is_control = [](char byte) { return static_cast<unsigned char>(byte) < ' '; };
  if (node.text.size() > limit::name_bytes) {
    report.error(node.place, fmt::format("this name is longer than the limit of {} bytes", limit::name_bytes));
    return {};
  }
  if (!node.is_scalar() || node.text.empty() || std::any_of(node.text.begin(), node.text.end(), is_control)) {
    report.error(node.place, "a name is needed here, not " + describe(node));
    return {};
  }
  if (const std::optional<bool> value = yaml_1_1_boolean(node)) {
    report.warning(node.place,
                   fmt::format("{0} is a name here, but many YAML tools read it as {1}; put it in quotes, or "
                               "write {1} if that is meant",
                               describe(node), *value));
  }
  return node.text;
}

std::string read_name(Report& report, const Node& node, const Mention& mention) {
  std::string name = read_name(report, node);
  report.symbols().add(mention, name, node.place);
  return name;
}

std::vector<const Node*> items_of(const Node* node) {
  if (!node || node->is_null()) return {};
  return node->is_list() ? node->items : std::vector{node};
}

Fields::Fields(Report& report, const Node* node, const Table& table) : report_(report), table_(table), node_(node) {
  if (!node) return;
  place_ = node->place;
  if (!report.spend(place_, 1 + node->entries.size() / 4)) {
    has_reported_key_ = true;
    return;
  }
  if (node->is_scalar() || node->is_list()) {
    if (table.shorthand.empty()) {
      const Words keys = names_of(table.keys.first(std::min<std::size_t>(table.keys.size(), 3)));
      report.error(place_, keys.empty() ? fmt::format("{} takes no value", table.noun)
                                        : fmt::format("{} needs a mapping with keys such as {}, not {}", table.noun,
                                                      listed(keys), describe(*node)));
      has_reported_key_ = true;
      return;
    }
    given_.push_back({&key(table.shorthand), place_, node});
  }
  for (const Entry& entry : node->entries) take(entry);
  for (const Key& wanted : table.keys) {
    if (wanted.required && !given(wanted.name) && !is_among(reported_missing_, wanted.name)) {
      report.error(place_, fmt::format("{} needs `{}`", table.noun, wanted.name));
    }
  }
}

void Fields::take(const Entry& entry) {
  const Key* known = table_.find(entry.key->text);
  if (!known) return report_unknown(entry);
  if (entry.value->is_null() && (known->required || !may_be_empty(known->shape))) {
    report_.error(
        entry.key->place,
        fmt::format(
            "`{}` has no value{}", known->name,
            known->name == "grid" ? "; write `grid: |`, or YAML takes rows that start with # for comments" : ""));
    reported_missing_.push_back(known->name);
    has_reported_key_ = true;
    return;
  }
  for (const Given& earlier : given_) {
    if (!are_rivals(*earlier.key, *known)) continue;
    reported_missing_.push_back(known->name);
    return report_.error(entry.key->place, fmt::format("give `{}` or `{}`, not both", earlier.key->name, known->name));
  }
  given_.push_back({known, entry.key->place, entry.value});
}

void Fields::report_unknown(const Entry& entry) {
  has_reported_key_ = true;
  const std::string& name = entry.key->text;
  // A key that belongs one level deeper is a more likely mistake than a typo.
  for (const Key& outer : table_.keys) {
    const bool in_use = !outer.is_main || node_->entry(outer.name);
    if (in_use && outer.shape == Shape::table && outer.table->find(name)) {
      report_.error(entry.key->place,
                    fmt::format("unknown key {0} in {1}; it belongs inside `{2}`, as in {2}: {{{3}: ...}}",
                                describe(*entry.key), table_.noun, outer.name, name));
      return;
    }
  }
  if (&table_ == &tables::state && tables::node().find(name)) {
    report_.error(entry.key->place,
                  fmt::format("unknown key {0} in a state; it belongs inside `do`, as in do: {{{1}: ...}}",
                              describe(*entry.key), name));
    return;
  }
  reported_missing_.push_back(report_.unknown(entry.key->place,
                                              fmt::format("unknown key {} in {}", describe(*entry.key), table_.noun),
                                              name, names_of(table_.keys)));
}

const Key& Fields::key(std::string_view name) const {
  const Key* found = table_.find(name);
  SKULK_ASSERT(found != nullptr);
  return *found;
}

const Fields::Given* Fields::given(std::string_view name) const {
  for (const Given& candidate : given_) {
    if (candidate.key->name == name) return &candidate;
  }
  return nullptr;
}

const Node* Fields::get(std::string_view name) const {
  const Given* found = given(name);
  return found ? found->value : nullptr;
}

Place Fields::key_place(std::string_view name) const {
  const Given* found = given(name);
  return found ? found->place : place_;
}

const Key* Fields::main(bool required) const {
  const Key* first = nullptr;
  for (const Given& candidate : given_) {
    if (!candidate.key->is_main) continue;
    if (first) {
      report_.error(candidate.place, fmt::format("{} cannot be both `{}` and `{}`; give each an entry of its own",
                                                 table_.noun, first->name, candidate.key->name));
    } else {
      first = candidate.key;
    }
  }
  if (!first && required && !has_reported_key_ && node_) {
    Words choices;
    for (const Key& choice : table_.keys) {
      if (choice.is_main) choices.push_back(choice.name);
    }
    report_.error(place_, fmt::format("{} needs one of {}", table_.noun, listed(choices)));
  }
  return first;
}

void Fields::only_with(std::string_view name, std::string_view partners) const {
  const Words words = split_words(partners);
  if (given(name) && std::none_of(words.begin(), words.end(), [&](std::string_view word) { return given(word); })) {
    report_.error(key_place(name), fmt::format("`{}` goes only with {}", name, listed(words)));
  }
}

bool Fields::is_missing(std::string_view name) const {
  return node_ && !given(name) && !is_among(reported_missing_, name) && !report_.exhausted();
}

void Fields::needs(std::string_view name, std::string_view advice) const {
  const bool is_unread = has_reported_key_ && !node_->is_map();
  if (is_missing(name) && !is_unread) report_.error(place_, fmt::format("{} needs `{}`{}", table_.noun, name, advice));
}

void Fields::needs_either(std::string_view first, std::string_view second) const {
  if (is_missing(first) && is_missing(second))
    report_.error(place_, fmt::format("{} needs `{}` or `{}`", table_.noun, first, second));
}

double Fields::value(std::string_view name, double otherwise) const {
  const Node* node = get(name);
  const std::optional<double> found = node ? read_number(report_, key(name), *node) : std::nullopt;
  return found ? *found : parse_number(key(name).fallback).value_or(otherwise);
}

float Fields::number(std::string_view name, float otherwise) const {
  return static_cast<float>(value(name, otherwise));
}

std::uint32_t Fields::count(std::string_view name, std::uint32_t otherwise) const {
  return static_cast<std::uint32_t>(value(name, otherwise));
}

bool Fields::boolean(std::string_view name) const {
  const Node* node = get(name);
  return (node ? read_boolean(report_, *node) : std::nullopt).value_or(key(name).fallback == "true");
}

std::string Fields::name(std::string_view name) const {
  const Node* node = get(name);
  const std::string found = node ? read_name(report_, *node) : std::string();
  return found.empty() ? std::string(key(name).fallback) : found;
}

std::string Fields::name(std::string_view name, const Mention& mention) const {
  std::string found = this->name(name);
  report_.symbols().add(mention, found, get(name) ? get(name)->place : Place{});
  return found;
}

std::string_view Fields::keyword(std::string_view name) const {
  const Node* node = get(name);
  if (node && has_keyword(key(name), node->text)) return node->text;
  if (node) {
    report_.unknown(node->place, fmt::format("`{}` cannot be {}", name, describe(*node)), node->text,
                    split_words(key(name).keywords));
  }
  return key(name).fallback;
}

std::vector<std::string> Fields::names(std::string_view name) const {
  std::vector<std::string> found;
  for (const Node* item : items(name)) found.push_back(read_name(report_, *item));
  return found;
}

std::span<const Entry> Fields::entries(std::string_view name) const {
  const Node* node = get(name);
  if (!node) return {};
  if (node->is_scalar() || node->is_list()) {
    report_.error(node->place, fmt::format("`{}` needs a mapping, as in {{NAME: ...}}, not {}", name, describe(*node)));
  }
  if (!report_.spend(node->place, node->entries.size())) return {};
  return node->entries;
}

Fields Fields::child(std::string_view name) const {
  SKULK_ASSERT(key(name).table != nullptr);
  const Node* node = get(name);
  return {report_, node && !node->is_null() ? node : nullptr, *key(name).table};
}

}  // namespace skulk::scene
