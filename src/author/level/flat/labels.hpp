// The names under which an author may have marked things as solid, and the choice among them. A reader labels every
// tile and object, has the choice made, and then asks what each of them does.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "author/level/flat/usual_names.hpp"
#include "author/level/read_context.hpp"

namespace skulk::level {

enum class LabelType : std::uint8_t { layer, value, shapes, klass, property, object };

/// What `solid` and `gaps` write before a colon.
constexpr std::string_view word_for(LabelType type) {
  switch (type) {
    case LabelType::layer: return "layer";
    case LabelType::value: return "value";
    case LabelType::shapes: return "shapes";
    case LabelType::klass: return "class";
    case LabelType::property: return "property";
    case LabelType::object: return "object";
  }
  return {};
}

/// In the order in which messages list labels.
inline constexpr std::array label_types{LabelType::layer, LabelType::value,    LabelType::shapes,
                                        LabelType::klass, LabelType::property, LabelType::object};
static_assert(word_for(static_cast<LabelType>(label_types.size())).empty(), "a type is missing from `label_types`");

/// What a thing does: the union of what its labels do.
struct Effect {
  bool stops_feet = false;
  bool is_see_through = false;
  bool by_shapes = false;  ///< The shapes drawn on a tile count, and not its whole cell.

  bool blocks() const { return stops_feet || by_shapes; }
  Tile tile() const { return !stops_feet ? Tile::floor : is_see_through ? Tile::gap : Tile::wall; }
  friend Effect operator|(Effect a, Effect b) {
    return {a.stops_feet || b.stops_feet, a.is_see_through || b.is_see_through, a.by_shapes || b.by_shapes};
  }
};

using LabelSet = std::vector<std::uint32_t>;

class Labels {
 public:
  explicit Labels(ReadContext& context) : context_(context) {}

  /// Adds a label to `set`. An `alias` is taken when `solid` names it, and is never chosen or offered otherwise.
  void add(LabelSet& set, LabelType type, std::string_view name, bool alias = false);
  /// Adds a label that is a tag made by the author. Messages list it, whatever its name.
  void add_tag(LabelSet& set, LabelType type, std::string_view name);
  /// Adds `NAME=VALUE`, and `NAME` unless the value means no.
  void add_property(LabelSet& set, std::string_view name, const std::string& value);
  /// Where a layer and some of its `parts` both have a usual name, only those parts are meant: in a layer Collisions
  /// with the values walls, water and grass, the walls are solid, the water is a gap and the grass is free.
  void narrow(const LabelSet& layer, const LabelSet& parts);

  /// Whether one of the labels has a usual name for what is solid.
  bool names_solid(const LabelSet& set) const;
  /// For art that is made from something solid: a name such as `Walls` no longer makes it solid itself.
  void take_as_art(const LabelSet& set);

  /// Records that so many tiles and objects carry the labels.
  void count(const LabelSet& set, std::size_t tiles, std::size_t objects);

  /// Chooses what is solid by `solid` and `gaps`, or else by the usual names. Fails if nothing can be chosen.
  void choose();
  Effect effect_of(const LabelSet& set) const;

  /// Records that something with these labels does not block.
  void left_out(const LabelSet& set);
  /// Records that the object of the latest mark blocks. It has the labels of `layer` and its `own`.
  void made_solid(const LabelSet& layer, const LabelSet& own);
  /// Notes what was chosen, what was left out, and which named objects are solid.
  void report();

 private:
  struct Label {
    LabelType type = LabelType::layer;
    std::string name;
    bool alias = false;
    Meaning meaning = Meaning::unknown;
    std::size_t tiles = 0;
    std::size_t objects = 0;
    Effect effect;
    bool is_tag = false;
    bool is_left_out = false;  ///< Something that carries it does not block.

    bool is_candidate() const { return !alias && tiles + objects > 0; }
    bool has_solid_name() const { return !alias && (meaning == Meaning::collision || meaning == Meaning::wall); }
  };

  static bool says_none(const std::vector<std::string>& names);
  void use(std::size_t labels);
  void choose_usual_solids();
  void choose_usual_gaps();
  void choose_named(const std::string& wanted, bool gap);
  void note_choice();
  void note_solid_marks();
  std::string setting_for(const Label& label, bool with_type = false) const;
  static std::string describe(const Label& label);
  [[noreturn]] void refuse_with_candidates(const std::string& problem, std::string_view key) const;

  ReadContext& context_;
  std::vector<Label> labels_;
  std::map<std::pair<LabelType, std::string>, std::uint32_t> index_;  ///< By kind and name in lower case.
  std::size_t uses_ = 0;
  std::map<std::size_t, LabelSet> solid_marks_;  ///< By index.
};

}  // namespace skulk::level
