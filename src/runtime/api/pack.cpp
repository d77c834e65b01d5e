#include "runtime/api/guarded.hpp"
#include "runtime/base/file.hpp"
#include "runtime/base/hash.hpp"
#include "runtime/nav/build.hpp"
#include "runtime/nav/erode.hpp"
#include "runtime/pack/body_sizes.hpp"
#include "runtime/pack/definition_hash.hpp"
#include "runtime/pack/file_format.hpp"
#include "runtime/pack/pack_data.hpp"
#include "runtime/perception/occluders_build.hpp"
#include "runtime/perception/ready_level.hpp"
#include "skulk/skulk.hpp"

namespace skulk {
namespace {

constexpr std::uint32_t scene_tag = 1;
constexpr std::uint32_t level_tag = 2;

struct StoredPack {
  SceneDef scene;
  std::optional<LevelData> level;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(scene_tag, scene);
    archive.field(level_tag, level);
  }
};

Bytes pack_payload(const SceneDef& scene, const LevelData* level) {
  Bytes bytes;
  ArchiveWriter writer(bytes);
  writer.field(scene_tag, scene);
  if (level != nullptr) writer.field(level_tag, *level);
  return bytes;
}

bool has_same_features(const nav::Features& a, const nav::Features& b) {
  return a.gates.size() == b.gates.size() && a.areas.size() == b.areas.size() && a.links.size() == b.links.size() &&
         a.ways == b.ways;
}

/// The first packs hold a ready mesh as it came: for no radius, and with no walls that stop sight.
bool is_bare_ready_mesh(const nav::Ground& ground) { return !ground.bake_radius && ground.meshes[0].radius() == 0; }

Status complete_ready_mesh(const SceneDef& scene, LevelData& level) {
  if (Status checked = check_scene(scene); !checked) return checked;
  const nav::Features features = level.ground.features;
  return perception::build_ready_level({nav::bare_floor(level.ground.meshes[0].data()), level.ground.flat},
                                       body_sizes(scene, false), features, level.ground, level.occluders);
}

}  // namespace

std::uint64_t PackData::scene_hash() const {
  std::call_once(scene_hashed_, [this] {
    SceneDef nameless = scene;
    nameless.files.clear();
    // Places in the files say which nodes share their turns. That counts, though the places do not.
    std::vector<std::uint32_t> token_keys;
    for (const brain::Brain& brain : brains) {
      for (const brain::TokenSite& site : brain.tokens) token_keys.push_back(site.key);
    }
    scene_hash_ = DefinitionHash::of(nameless, token_keys);
  });
  return scene_hash_;
}

bool PackData::runs_like(const PackData& other) const {
  return scene_hash() == other.scene_hash() && (level == other.level || fingerprint() == other.fingerprint());
}

std::uint64_t PackData::fingerprint() const {
  std::call_once(fingerprinted_, [this] {
    const Bytes bytes = level != nullptr ? to_bytes(*level) : Bytes();
    fingerprint_ = hash_bytes(bytes.data(), bytes.size(), scene_hash());
  });
  return fingerprint_;
}

Result<Pack> Internals::make_pack(SceneDef scene, std::shared_ptr<const LevelData> level) {
  return guarded([&]() -> Result<Pack> {
    if (const Status checked = check_scene(scene); !checked) return checked.error();
    if (level != nullptr && !has_same_features(level->ground.features, scene.features)) {
      return Error{ErrorCode::bad_data, "the level was baked with other gates, areas or links than the scene has"};
    }
    const auto data = std::make_shared<PackData>();
    data->scene = std::move(scene);
    data->level = std::move(level);
    if (data->level != nullptr)
      data->meshes.emplace(data->level->ground, data->level->occluders.fixed_triangles(),
                           perception::sight_through(data->level->occluders, data->scene.features.gates.size()));
    if (const Status linked = build_pack(*data); !linked) return linked.error();
    return Pack(data);
  });
}

const SceneDef& Internals::scene(const Pack& pack) { return pack.data_->scene; }
const std::shared_ptr<const LevelData>& Internals::level(const Pack& pack) { return pack.data_->level; }
const PackData& Internals::data(const Pack& pack) { return *pack.data_; }

Result<Pack> Pack::load(std::span<const std::uint8_t> bytes) {
  return guarded([&]() -> Result<Pack> {
    const auto payload = unwrap(FileType::pack, bytes);
    if (!payload) return payload.error();
    StoredPack stored;
    if (!from_bytes(*payload, stored)) return damaged(FileType::pack, "its records cannot be read");
    std::shared_ptr<LevelData> level;
    if (stored.level) {
      level = std::make_shared<LevelData>(std::move(*stored.level));
      Status restored = level->ground.restore();
      if (restored) restored = level->occluders.restore(level->ground.features.gates.size());
      if (restored && is_bare_ready_mesh(level->ground)) restored = complete_ready_mesh(stored.scene, *level);
      if (!restored) return damaged(FileType::pack, restored.error().message);
    }
    auto pack = Internals::make_pack(std::move(stored.scene), level);
    if (pack) return pack;
    return Error{pack.error().code, "this pack is damaged, or needs a newer skulk: " + pack.error().message};
  });
}

Result<Pack> Pack::load_file(const std::string& path) {
  return guarded([&]() -> Result<Pack> {
    const auto bytes = read_file(path, limits::file_bytes);
    if (!bytes) return bytes.error();
    auto pack = load(*bytes);
    if (pack) return pack;
    return Error{pack.error().code, path + ": " + pack.error().message};
  });
}

Result<std::vector<std::uint8_t>> Pack::save() const {
  return guarded(
      [&]() -> Result<Bytes> { return wrap(FileType::pack, pack_payload(data_->scene, data_->level.get())); });
}

bool Pack::has_level() const { return data_->level != nullptr; }
bool Pack::is_3d() const { return !data_->setup.flat; }
std::uint32_t Pack::tick_rate() const { return data_->setup.tick_rate; }
std::span<const std::string> Pack::kinds() const { return data_->kind_names; }

}  // namespace skulk
