// Adds up, over recordings, where a team's actors spent their time and what they looked at.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "skulk/replay.hpp"
#include "tools/common/json.hpp"
#include "tools/picture/picture.hpp"

namespace skulk::tools {

enum class HeatLayer : std::uint8_t { time, looked, spotted, died };
inline constexpr std::array<std::string_view, 4> heat_layer_names{"time", "looked", "spotted", "died"};

struct HeatmapOptions {
  std::string team = "players";
  float cell = 0;              ///< In metres; 0 for one, or more on a vast level.
  std::optional<float> range;  ///< In place of each kind's own sight. One without any gets 20 m and 90 degrees.
  std::optional<float> fov;
};

struct MarkView {
  std::string name;
  Vec3 at;
  double seconds = 0;       ///< In view, added up over the actors.
  std::uint32_t looks = 0;  ///< How often it came into view.
  std::uint32_t recordings = 0;
};

class Heatmap {
 public:
  explicit Heatmap(HeatmapOptions options = {}) : options_(std::move(options)) {}

  /// Plays a recording from its start to its end. It must be of the same level as those before. `progress` gets 0 to
  /// 1, and may throw to stop the work.
  Status add(Replay& replay, const std::function<void(double)>& progress = {});

  /// For `PictureDef::heat`. Seconds for `time` and `looked`, and counts for the others.
  Heat heat(HeatLayer layer) const;
  /// All marks, the longest in view first.
  std::vector<MarkView> ranking() const;
  /// How long the team's actors were there, added up.
  double seconds() const { return seconds_; }

  std::string ranking_text() const;
  std::string ranking_csv() const;
  /// Adds the fields that docs/heat-maps.md lists to an open object.
  void write_json(Json& json) const;

 private:
  class Reader;
  struct Cell {
    float height = 0;
    double value = 0;
  };

  void warm(HeatLayer layer, Point at, double amount);

  HeatmapOptions options_;
  std::optional<Pack> pack_;  ///< The first recording's.
  std::array<std::map<std::array<int, 3>, Cell>, heat_layer_names.size()> layers_;
  std::map<std::string, MarkView> marks_;
  std::uint32_t recordings_ = 0;
  double seconds_ = 0;
};

}  // namespace skulk::tools
