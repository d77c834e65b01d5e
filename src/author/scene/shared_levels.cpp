#include "author/scene/shared_levels.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>

#include "author/level/bake/keys.hpp"

namespace skulk::scene {
namespace {

using level::BakeKey;
using level::KeyMaker;

template <class Item>
class ItemsInUse {
 public:
  void add(const std::shared_ptr<Item>& item) {
    const std::lock_guard lock(mutex_);
    std::erase_if(items_, [](const std::weak_ptr<Item>& each) { return each.expired(); });
    items_.push_back(item);
  }

  /// Newest first.
  std::vector<std::shared_ptr<Item>> all() {
    std::vector<std::shared_ptr<Item>> living;
    const std::lock_guard lock(mutex_);
    for (auto each = items_.rbegin(); each != items_.rend(); ++each) {
      if (std::shared_ptr<Item> item = each->lock()) living.push_back(std::move(item));
    }
    return living;
  }

 private:
  std::mutex mutex_;
  std::vector<std::weak_ptr<Item>> items_;
};

template <class Item>
ItemsInUse<Item>& in_use() {
  static ItemsInUse<Item> items;
  return items;
}

BakeKey key_of_answer(const Result<Bytes>& bytes) {
  return bytes ? KeyMaker().add_all(*bytes).key() : KeyMaker().add(false).add_all(bytes.error().message).key();
}
BakeKey key_of_answer(PathType type) { return KeyMaker().add(type).key(); }
BakeKey key_of_answer(const std::string& text) { return KeyMaker().add_all(text).key(); }
BakeKey key_of_answer(const std::vector<std::string>& texts) {
  KeyMaker maker;
  for (const std::string& text : texts) maker.add_all(text);
  return maker.key();
}

/// Whether a provider gives the answer that was noted for one call.
using SameAnswer = std::function<bool(const FileProvider&)>;

/// Notes all that a reader asks. Given the same answers, it would make the same of them.
class NotingFiles : public FileProvider {
 public:
  NotingFiles(const FileProvider& files, std::vector<SameAnswer>& notes) : files_(files), notes_(notes) {}

  Result<Bytes> read(const std::string& path, std::size_t max_bytes) const override {
    return ask<Result<Bytes>>([=](const FileProvider& files) { return files.read(path, max_bytes); });
  }
  PathType type_of(const std::string& path) const override {
    return ask<PathType>([=](const FileProvider& files) { return files.type_of(path); });
  }
  std::vector<std::string> list(const std::string& folder) const override {
    return ask<std::vector<std::string>>([=](const FileProvider& files) { return files.list(folder); });
  }
  std::string real_path(const std::string& path) const override {
    return ask<std::string>([=](const FileProvider& files) { return files.real_path(path); });
  }

 private:
  template <class Answer, class Call>
  Answer ask(const Call& call) const {
    Answer answer = call(files_);
    notes_.emplace_back(
        [call, key = key_of_answer(answer)](const FileProvider& files) { return key_of_answer(call(files)) == key; });
    return answer;
  }

  const FileProvider& files_;
  std::vector<SameAnswer>& notes_;
};

struct SharedGeometry {
  std::string path;
  level::ReadOptions options;
  std::vector<SameAnswer> notes;
  level::Geometry geometry;
};

struct SharedLevel {
  BakeKey key = 0;
  std::size_t allocator = memory::allocator_changes();
  LevelData data;
  level::BakedParts parts;

  std::mutex mutex;  // For the two below.
  std::shared_ptr<const level::Geometry> geometry;
  std::map<std::uint32_t, std::shared_ptr<const LevelData>> checks;
};

template <class Change>
void change_shared(const LevelData& level, const Change& change) {
  for (const std::shared_ptr<SharedLevel>& shared : in_use<SharedLevel>().all()) {
    if (&shared->data != &level) continue;
    const std::lock_guard lock(shared->mutex);
    change(*shared);
  }
}

}  // namespace

Result<std::shared_ptr<const level::Geometry>> read_shared(const std::string& path, const level::ReadOptions& options,
                                                           const FileProvider& files) {
  // Only the newest is tried, so that a level with many versions in use is not read for each.
  for (const std::shared_ptr<SharedGeometry>& known : in_use<SharedGeometry>().all()) {
    if (known->path != path || known->options != options) continue;
    if (!std::all_of(known->notes.begin(), known->notes.end(), [&](const SameAnswer& same) { return same(files); }))
      break;
    return std::shared_ptr<const level::Geometry>(known, &known->geometry);
  }
  const auto shared = std::make_shared<SharedGeometry>(SharedGeometry{path, options});
  Result<level::Geometry> geometry = level::read_level(path, options, NotingFiles(files, shared->notes));
  if (!geometry) return geometry.error();
  shared->geometry = *std::move(geometry);
  in_use<SharedGeometry>().add(shared);
  return std::shared_ptr<const level::Geometry>(shared, &shared->geometry);
}

Result<std::shared_ptr<const LevelData>> bake_shared(const level::Geometry& geometry, level::BakeOptions options) {
  const BakeKey key = level::BakeKeys(geometry, options).whole();
  std::vector<std::shared_ptr<SharedLevel>> others = in_use<SharedLevel>().all();
  // A game may end an allocator once the packs that it made with it are gone.
  std::erase_if(others, [](const auto& other) { return other->allocator != memory::allocator_changes(); });
  for (const std::shared_ptr<SharedLevel>& known : others) {
    if (known->key == key) return std::shared_ptr<const LevelData>(known, &known->data);
  }
  constexpr std::size_t most_searched = 64;
  others.resize(std::min(others.size(), most_searched));
  for (const auto& other : others)
    options.earlier.push_back({&other->data.ground, &other->data.occluders, &other->parts});
  Result<level::Baked> baked = level::bake(geometry, options);
  if (!baked) return baked.error();
  const auto shared = std::make_shared<SharedLevel>();
  shared->key = key;
  shared->data = {std::move(baked->ground), std::move(baked->occluders)};
  shared->parts = std::move(baked->parts);
  in_use<SharedLevel>().add(shared);
  return std::shared_ptr<const LevelData>(shared, &shared->data);
}

void keep_geometry(const LevelData& level, std::shared_ptr<const level::Geometry> geometry) {
  change_shared(level, [&](SharedLevel& shared) { shared.geometry.swap(geometry); });
}

void keep_check(const LevelData& level, std::uint32_t mesh, std::shared_ptr<const LevelData> check) {
  if (check.get() == &level) return;  // It would keep itself for ever.
  change_shared(level, [&](SharedLevel& shared) { shared.checks[mesh].swap(check); });
}

}  // namespace skulk::scene
