#include "tools/playtest/playtest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <thread>

#include "runtime/base/file.hpp"
#include "runtime/state/limits.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/files.hpp"
#include "tools/cli/outputs.hpp"
#include "tools/cli/scene_input.hpp"
#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"
#include "tools/playtest/shard.hpp"

namespace skulk::cli {
namespace {

constexpr std::size_t most_variants = 32;
constexpr std::uint32_t most_shards = 100000;

struct Variant {
  std::string label;  ///< Names only the keys that have several values.
  std::vector<scene::Override> overrides;
};

/// Splits at the commas that are outside brackets and quotes.
std::vector<std::string> alternatives_in(std::string_view text) {
  std::vector<std::string> values(1);
  int depth = 0;
  char quote = 0;
  for (const char byte : text) {
    if (quote != 0) {
      if (byte == quote) quote = 0;
    } else if (byte == '"' || byte == '\'') {
      quote = byte;
    } else if (byte == ',' && depth == 0) {
      values.emplace_back();
      continue;
    } else {
      depth += byte == '[' || byte == '{' || byte == '(' ? 1 : byte == ']' || byte == '}' || byte == ')' ? -1 : 0;
    }
    values.back() += byte;
  }
  return values;
}

std::vector<Variant> variants_of(const std::vector<scene::Override>& settings) {
  std::vector<Variant> variants(1);
  for (const scene::Override& setting : settings) {
    const std::vector<std::string> values = alternatives_in(setting.value);
    if (variants.size() * values.size() > most_variants)
      wrong_usage(fmt::format("--set makes more than {} variants", most_variants));
    std::vector<Variant> crossed;
    for (const Variant& variant : variants) {
      for (const std::string& value : values) {
        if (value.empty()) wrong_usage("--set " + setting.key + " has an empty value");
        Variant& made = crossed.emplace_back(variant);
        made.overrides.push_back({setting.key, value});
        if (values.size() > 1) made.label += fmt::format("{}{}={}", made.label.empty() ? "" : " ", setting.key, value);
      }
    }
    variants = std::move(crossed);
  }
  return variants;
}

class PlaytestCommand : public Command {
  Help help() const override {
    return {"playtest",
            "Let bots play a scene many times, and report the faults that they find",
            "Bots take the place of the team `players`, and fight with its strikes. Errors, which give exit status 1, "
            "are enemies that get stuck, "
            "flap between states, jitter, leave the level, keep failing or never get their turn; waves that can never "
            "end; and broken `rules`. Warnings are states and nodes that were never reached, and places where a player "
            "is safe or blocks the way.\n"
            "Each finding gets a picture and the shortest recording that shows it. A page adds coverage and balance. "
            "Results depend on neither --threads nor --shard.",
            {"skulk playtest scene.yaml --runs 1000", "skulk playtest scene.yaml --set kinds.guard.sight.range=5,8,12",
             "skulk playtest scene.yaml --set globals.difficulty=1,2,3",
             "skulk playtest scene.yaml --runs 100000 --shard 2/8", "skulk playtest scene.yaml --merge"}};
  }

  void declare(Options& options) override {
    options.argument("SCENE", "The scene", path_);
    options.whole("--runs", "N", "How many times to play it (100)", runs_, 1, 100000000);
    options.seed(seed_);
    options.number("--seconds", "S", "How long each run lasts (the scene's own, else 60)", seconds_, 0.1, 86400);
    options.whole("--threads", "N", "How many threads to use (one for each core)", options_.threads, 1, 256);
    declare_overrides(options, settings_, "KEY=A,B,C", "Replace a value of the scene, or compare several side by side");
    options.add("--shard", "I/N", "Play only the Ith of N shares of the runs, and leave the result in the folder",
                [this](const std::string& given) { read_shard(given); });
    options.flag("--merge", "Report on the shards in the folder, in place of playing", merge_);
    options.text("-o,--output", "FOLDER", "Where the page, pictures, recordings and shards go (skulk-playtest)",
                 folder_);
    options.json(json_);
  }

  void read_shard(const std::string& given) {
    const auto whole = [](std::string_view digits) {
      std::uint32_t number = 0;
      const char* const end = digits.data() + digits.size();
      return std::from_chars(digits.data(), end, number).ptr == end ? number : 0;
    };
    const std::size_t slash = given.find('/');
    const std::uint32_t share = whole(given.substr(0, slash));
    const std::uint32_t shares = slash == std::string::npos ? 0 : whole(given.substr(slash + 1));
    if (share < 1 || share > shares || shares > most_shards) {
      wrong_usage(fmt::format("--shard takes I/N, as in 2/8, with I from 1 to N and N up to {}", most_shards));
    }
    is_shard_ = true;
    options_.shard = share - 1;
    options_.shards = shares;
  }

  Exit run() override {
    if (merge_ && (is_shard_ || runs_ || seed_ || seconds_)) {
      wrong_usage("--merge takes the runs, seed and seconds from the shards; leave out those options and --shard");
    }
    options_.sweep = {runs_.value_or(options_.sweep.runs), seed_.value_or(options_.sweep.seed), seconds_.value_or(0)};
    const std::vector<Variant> variants = variants_of(settings_);
    for (const Variant& variant : variants) load(variant);
    if (!merge_) must(make_folder(folder_));
    const std::string file = is_shard_ ? fmt::format("{}/{}-of-{}.shard", folder_, options_.shard + 1, options_.shards)
                                       : folder_ + "/report.html";
    const std::optional<tools::Shard> merged = merge_ ? std::optional(merge()) : std::nullopt;
    check_outputs({file}, inputs_);
    const tools::Shard results = merged ? *merged : play();
    if (is_shard_) return keep(results, file);

    std::vector<tools::PlaytestReport> reports;
    for (std::size_t i = 0; i < variants.size(); ++i) {
      reports.push_back(must(tools::make_report(playtests_[i], results.sweep, results.variant_stats[i])));
      reports.back().variant = variants[i].label;
    }
    gather_evidence(reports);
    must(write_file(file, must(tools::playtest_html(short_name(path_), reports))));
    print(json_ ? tools::playtest_json(reports)
                : tools::playtest_text(reports) + "Wrote " + tools::printable(file) + "\n");
    return std::all_of(reports.begin(), reports.end(), [](const auto& report) { return report.errors() == 0; })
               ? Exit::done
               : Exit::fault;
  }

  void load(const Variant& variant) {
    scene::Loaded loaded = load_scene_file(path_, {.overrides = variant.overrides, .playtest = true});
    if (playtests_.empty() || !loaded.pack) print_message(scene::to_text(loaded.diagnostics));
    if (!loaded.pack) fail("");
    if (!loaded.pack->has_level()) fail(path_ + " has no `level` to play on");
    for (const std::string& file : with_images(loaded.files, loaded.geometry.get())) inputs_.push_back(file);
    playtests_.push_back(std::move(loaded.playtest));
  }

  tools::Shard play() {
    tools::Shard shard{options_.sweep, options_.shard, options_.shards, tools::fingerprint_of(playtests_)};
    Progress progress("Playing");
    options_.progress = [&](double done) {
      progress.update((static_cast<double>(shard.variant_stats.size()) + done) /
                      static_cast<double>(playtests_.size()));
    };
    for (const scene::Playtest& playtest : playtests_)
      shard.variant_stats.push_back(must(tools::play_runs(playtest, options_)));
    return shard;
  }

  Exit keep(const tools::Shard& shard, const std::string& file) const {
    must(write_file(file, tools::save_shard(shard)));
    tools::Json json;
    json.begin_object()
        .key("version")
        .whole(1)
        .key("shard")
        .text(file)
        .key("runs")
        .whole(shard.variant_stats[0].runs)
        .end_object();
    print(json_ ? json.end_line().str()
                : fmt::format("Played {}, and wrote {}\n", tools::counted(shard.variant_stats[0].runs, "run"),
                              tools::printable(file)));
    return Exit::done;
  }

  tools::Shard merge() const {
    std::vector<tools::Shard> shards;
    for (const std::string& file : files_in(folder_, ".shard")) {
      Result<tools::Shard> shard = tools::load_shard(must(read_file(file, limits::file_bytes)));
      if (!shard) fail(file + ": " + shard.error().message);
      shards.push_back(*std::move(shard));
    }
    Result<tools::Shard> whole = tools::merge_shards(shards);
    if (!whole) fail(folder_ + ": " + whole.error().message);
    if (whole->fingerprint != tools::fingerprint_of(playtests_) || whole->variant_stats.size() != playtests_.size()) {
      fail(folder_ + ": the shards were played with another scene, --set or build of skulk than this");
    }
    return *std::move(whole);
  }

  void gather_evidence(std::vector<tools::PlaytestReport>& reports) const {
    Progress progress("Recording");
    std::size_t number = 0;
    for (std::size_t i = 0; i < reports.size(); ++i) {
      for (std::size_t j = 0; j < reports[i].findings.size(); ++j) {
        tools::Finding& finding = reports[i].findings[j];
        progress.update(
            (static_cast<double>(i) + static_cast<double>(j) / static_cast<double>(reports[i].findings.size())) /
            static_cast<double>(reports.size()));
        if (!finding.moment) continue;
        const std::string stem = fmt::format("{}/{}-{}", folder_, ++number, tools::finding_name(finding.kind));
        check_outputs({stem + ".png", stem + ".recording"}, inputs_);
        must(tools::write_evidence(playtests_[i], reports[i].sweep, finding, stem));
      }
    }
  }

  std::string path_;
  std::vector<std::string> inputs_;
  std::optional<std::uint32_t> runs_;
  std::optional<std::uint64_t> seed_;
  std::optional<float> seconds_;
  tools::PlaytestOptions options_{.threads = std::clamp(std::thread::hardware_concurrency(), 1U, 256U)};
  std::vector<scene::Override> settings_;
  std::vector<scene::Playtest> playtests_;
  std::string folder_ = "skulk-playtest";
  bool is_shard_ = false;
  bool merge_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> playtest_command() { return std::make_unique<PlaytestCommand>(); }

}  // namespace skulk::cli
