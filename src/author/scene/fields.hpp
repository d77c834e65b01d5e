// Reads a mapping by its table of keys, and reports what does not fit.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "author/scene/report.hpp"
#include "author/scene/tables/keys.hpp"

namespace skulk::scene {

bool has_keyword(const Key& key, std::string_view word);
/// Reports a constant outside the key's range.
bool check_range(Report& report, const Key& key, double value, Place place);
std::optional<double> read_number(Report& report, const Key& key, const Node& node);
/// Empty, with an error, if the node is no name.
std::string read_name(Report& report, const Node& node);
/// The same, for the name of a symbol.
std::string read_name(Report& report, const Node& node, const Mention& mention);
/// The items of a list, none for nothing, and otherwise the node itself.
std::vector<const Node*> items_of(const Node* node);

/// A value that is missing or wrong reads as its default, so that checking can go on.
class Fields {
 public:
  /// Reports unknown and missing keys. A null `node` is a mapping that was left out, and needs nothing.
  Fields(Report& report, const Node* node, const Table& table);

  Place place() const { return place_; }
  /// The table must have it.
  const Key& key(std::string_view name) const;
  /// Null if it was left out.
  const Node* get(std::string_view name) const;
  Place key_place(std::string_view name) const;
  /// The one main key that was given; null, with an error if it is `required`, unless there is one.
  const Key* main(bool required = true) const;
  /// Reports the key `name` if it is given without any of the keys in `partners`.
  void only_with(std::string_view name, std::string_view partners) const;
  /// Reports it if it is left out.
  void needs(std::string_view name, std::string_view advice = {}) const;
  /// Reports it if neither is given.
  void needs_either(std::string_view first, std::string_view second) const;

  /// `otherwise` is for a key whose table gives no default.
  float number(std::string_view name, float otherwise = 0) const;
  std::uint32_t count(std::string_view name, std::uint32_t otherwise = 0) const;
  bool boolean(std::string_view name) const;
  std::string name(std::string_view name) const;
  /// The same, for the name of a symbol.
  std::string name(std::string_view name, const Mention& mention) const;
  std::string_view keyword(std::string_view name) const;
  std::vector<std::string> names(std::string_view name) const;
  std::vector<const Node*> items(std::string_view name) const { return items_of(get(name)); }
  /// Of a mapping whose keys are the user's names.
  std::span<const Entry> entries(std::string_view name) const;
  Fields child(std::string_view name) const;

 private:
  struct Given {
    const Key* key = nullptr;
    Place place;
    const Node* value = nullptr;
  };

  void take(const Entry& entry);
  void report_unknown(const Entry& entry);
  const Given* given(std::string_view name) const;
  /// Left out, and not by a mistake that has been reported.
  bool is_missing(std::string_view name) const;
  double value(std::string_view name, double otherwise) const;

  Report& report_;
  const Table& table_;
  Place place_;
  std::vector<Given> given_;
  Words reported_missing_;         ///< Keys that are missing because of a mistake that has been reported.
  bool has_reported_key_ = false;  ///< An error about some key has been reported.
  const Node* node_ = nullptr;
};

}  // namespace skulk::scene
