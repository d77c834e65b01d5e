// A heat map as text, CSV and JSON.
#include <fmt/format.h>

#include "tools/common/wording.hpp"
#include "tools/heatmap/heatmap.hpp"

namespace skulk::tools {
namespace {

double percent_of(double part, double whole) { return whole > 0 ? 100 * part / whole : 0; }

/// An apostrophe keeps a spreadsheet from taking a name for a formula.
std::string csv_field(std::string_view text) {
  std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  for (const char byte : text) field.append(byte == '"' ? 2 : 1, byte);
  return field.find_first_of(",\"\r\n") == std::string::npos ? field : '"' + field + '"';
}

}  // namespace

std::string Heatmap::ranking_text() const {
  std::vector<std::vector<std::string>> rows{{"Mark", "In view", "Share", "Looks", "Recordings"}};
  for (const MarkView& mark : ranking()) {
    rows.push_back({mark.name, short_number(mark.seconds, 1) + " s",
                    short_number(percent_of(mark.seconds, seconds_), 1) + "%", with_commas(mark.looks),
                    with_commas(mark.recordings)});
  }
  return marks_.empty() ? "The scene has no `marks` to rank.\n" : table_text(rows);
}

std::string Heatmap::ranking_csv() const {
  std::string text = "mark,seconds,share,looks,recordings\n";
  for (const MarkView& mark : ranking()) {
    text += fmt::format("{},{},{},{},{}\n", csv_field(mark.name), short_number(mark.seconds),
                        short_number(percent_of(mark.seconds, seconds_)), mark.looks, mark.recordings);
  }
  return text;
}

void Heatmap::write_json(Json& json) const {
  const bool is_3d = pack_ && pack_->is_3d();
  json.key("version").whole(1).key("team").text(options_.team).key("recordings").whole(recordings_);
  json.key("seconds").number(seconds_, 2).key("cell").number(options_.cell).key("marks").begin_array();
  for (const MarkView& mark : ranking()) {
    json.begin_object()
        .key("name")
        .text(mark.name)
        .key("pos")
        .point(mark.at, is_3d)
        .key("seconds")
        .number(mark.seconds, 2);
    json.key("share").number(percent_of(mark.seconds, seconds_), 2).key("looks").whole(mark.looks);
    json.key("recordings").whole(mark.recordings).end_object();
  }
  json.end_array().key("layers").begin_object();
  for (std::size_t layer = 0; layer < heat_layer_names.size(); ++layer) {
    json.key(heat_layer_names[layer]).begin_array();
    for (const HeatCell& cell : heat(static_cast<HeatLayer>(layer)).cells) {
      json.begin_object().key("pos").point(cell.centre, is_3d).key("value").number(cell.value, 2).end_object();
    }
    json.end_array();
  }
  json.end_object();
}

}  // namespace skulk::tools
