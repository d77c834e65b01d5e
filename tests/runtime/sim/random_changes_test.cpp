// After random changes, a level is what a fresh bake would make of it, and its world can still be saved and rewound.
#include <fmt/format.h>

#include "author/level/bake.hpp"
#include "author/level/read.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/pack/body_sizes.hpp"
#include "runtime/state/obstacles.hpp"
#include "support/world.hpp"

namespace skulk::test {

constexpr int changed_width = 36;
constexpr int changed_height = 26;
const std::string changers[] = {"slim", "wide", "bat"};

class RandomChanges : public testing::TestWithParam<int> {
 protected:
  RandomChanges() : rows_(random_rows()), world_(must(World::create(pack_of(scene()), {.seed = 1}))) {}

  const Simulation& sim() const { return Internals::view(world_); }
  Vec3 anywhere() {
    const float x = random_.between(0, changed_width);
    return {x, random_.between(0, changed_height)};
  }

  /// The same for each world.
  void change(std::span<World* const> worlds) {
    const std::uint32_t choice = random_.below(10);
    const Vec3 at = anywhere();
    const float facing = random_.below(2) == 0 ? 0 : random_.between(0, 360);
    const std::size_t which = obstacles_.empty() ? 0 : random_.below(static_cast<std::uint32_t>(obstacles_.size()));
    if (choice < 4) {
      const std::string tiles = random_tiles(static_cast<int>(at.x), static_cast<int>(at.y));
      for (World* world : worlds) must(world->set_tiles(at, tiles));
    } else if (choice < 7 || obstacles_.empty()) {
      const std::vector<Vec3> outline = random_outline();
      obstacles_.emplace_back();
      for (World* world : worlds)
        obstacles_.back() = must(world->add_obstacle({outline, at, facing, 2, choice % 2 == 0}));
    } else if (choice < 9) {
      for (World* world : worlds) must(world->move_obstacle(obstacles_[which], at, facing));
    } else {
      for (World* world : worlds) must(world->remove_obstacle(obstacles_[which]));
      obstacles_.erase(obstacles_.begin() + static_cast<std::ptrdiff_t>(which));
    }
  }

  /// With bodies that are wider by so much.
  World fresh_bake(float wider) const {
    level::Geometry geometry = must(level::read_grid(fmt::format("{}", fmt::join(rows_, "\n"))));
    for (const ObstacleRow& obstacle : sim().state.obstacles) {
      if (obstacle.count > 0) geometry.obstacles.push_back({{}, true, obstacle.stops_eyes != 0});
      for (std::uint32_t i = 0; i < obstacle.count; ++i) geometry.obstacles.back().points.push_back(obstacle.corner(i));
    }
    SceneDef scene = sim().data.scene;
    scene.actors.clear();
    for (KindDef& kind : scene.kinds) kind.traits.body.radius += wider;
    // They need not touch a floor any more.
    scene.features.gates.clear();
    level::Baked baked = must(level::bake(geometry, {body_sizes(scene, false), scene.features}));
    const auto level =
        std::make_shared<const LevelData>(LevelData{std::move(baked.ground), std::move(baked.occluders)});
    return must(World::create(must(Internals::make_pack(scene, level))));
  }

  static float way_between(const World& world, const std::string& kind, Vec3 from, Vec3 to) {
    const std::span<const Vec3> path = must(world.path(kind, from, to));
    float metres = path.empty() ? 1e6F : 0;
    for (std::size_t i = 1; i < path.size(); ++i) metres += apart(path[i - 1], path[i]);
    return metres;
  }

  void expect_as_baked() {
    const World fresh = fresh_bake(0);
    // Round corners, both keep up to 9% more than the radius. So a gap that fits to within that may go either way.
    const World narrower = fresh_bake(-0.04F);
    const World wider = fresh_bake(0.04F);
    for (int i = 0; i < 60; ++i) {
      const std::string& kind = changers[i % 3];
      const Vec3 from = must(wider.nearest(kind, anywhere()));
      const Vec3 to = must(wider.nearest(kind, anywhere()));
      const float wanted = way_between(fresh, kind, from, to);
      const float found = way_between(world_, kind, from, to);
      if (std::fabs(found - wanted) > 0.03F * wanted) {
        ++close_calls_;
        EXPECT_THAT(found, AllOf(testing::Ge(0.97F * way_between(narrower, kind, from, to)),
                                 testing::Le(1.03F * way_between(wider, kind, from, to))))
            << kind << " from " << from.x << ", " << from.y << " to " << to.x << ", " << to.y << ": " << wanted;
      }
      const Vec3 eye = must(fresh.nearest("bat", from));
      // A ray that grazes a corner may pass it or not.
      std::vector<float> reaches;
      for (const Vec2 aside : {Vec2{}, Vec2{0.01F, 0}, Vec2{-0.01F, 0}, Vec2{0, 0.01F}, Vec2{0, -0.01F}})
        reaches.push_back(
            must(fresh.raycast({eye.x + aside.x, eye.y + aside.y}, {to.x + aside.x, to.y + aside.y})).distance);
      EXPECT_THAT(reaches, testing::Contains(testing::FloatNear(must(world_.raycast(eye, to)).distance, 0.05F)))
          << eye.x << ", " << eye.y << " to " << to.x << ", " << to.y;
    }
    for (const Pose& pose : world_.poses()) {
      if (sim().state.travel(pose.actor.index).is(Travel::crossing)) continue;
      const std::string& kind = world_.pack().kinds()[pose.kind];
      EXPECT_LT(apart(must(narrower.nearest(kind, pose.position)), pose.position), 0.01F)
          << world_.name(pose.actor) << " is in a wall";
    }
  }

  void expect_sound_meshes() const {
    for (const std::uint32_t index : sim().state.live_meshes) {
      const nav::Mesh& mesh = sim().navigator.mesh(index);
      for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
        for (const nav::Edge& edge : mesh.has(polygon) ? mesh.edges_of(polygon) : std::span<const nav::Edge>()) {
          ASSERT_EQ(mesh.data().vertices[edge.vertex].ground(), edge.at);
          ASSERT_GT(mesh.depth(polygon, edge.at), -0.01F);
          if (edge.neighbour == none) continue;
          ASSERT_EQ(mesh.edge(edge.twin).neighbour, polygon);
          ASSERT_EQ(mesh.edge(mesh.edge(edge.twin).next).vertex, edge.vertex);
        }
      }
    }
  }

  Random random_ = Random::stream(static_cast<std::uint64_t>(GetParam()), 0);
  std::vector<std::string> rows_;
  World world_;
  std::vector<ObstacleId> obstacles_;
  int close_calls_ = 0;

 private:
  std::vector<std::string> random_rows() {
    std::vector<std::string> rows(changed_height, std::string(changed_width, '.'));
    for (int box = 0; box < 4 + GetParam() % 4 * 12; ++box) {
      const Vec3 at = anywhere();
      const std::uint32_t length = 1 + random_.below(7);
      for (std::size_t i = 0; i < length; ++i) {
        const std::size_t x = static_cast<std::size_t>(at.x) + (box % 2 == 0 ? i : 0);
        const std::size_t y = static_cast<std::size_t>(at.y) + (box % 2 == 0 ? 0 : i);
        if (x > 3 && x < changed_width && y < changed_height) rows[y][x] = box % 5 == 0 ? '~' : '#';
      }
    }
    return rows;
  }

  std::string scene() const {
    return grid_of(rows_) + R"(  gates: {door: {box: [[1, 12], [20, 12.5]]}}
  areas: {lawn: {polygon: [[5, 3], [30, 9], [12, 20]]}}
kinds:
  slim: {body: {radius: 0.3}, sight: 9, brain: {roam: 99}}
  wide: {extends: slim, body: {radius: 0.5}}
  bat: {extends: slim, body: {flies: true}}
  frog: {extends: slim, body: {jump: 3}}
actors: [{kind: frog, at: [2, 20], count: 3, scatter: 30}, {kind: slim, at: [2, 9], count: 6, scatter: 30}, {kind: wide, at: [2, 5], count: 4, scatter: 30}, {kind: bat, at: [2, 2], count: 2, scatter: 30}])";
  }

  std::string random_tiles(int left, int top) {
    const int right = std::min(left + 1 + static_cast<int>(random_.below(4)), changed_width);
    const int bottom = std::min(top + 1 + static_cast<int>(random_.below(3)), changed_height);
    std::string tiles;
    for (int y = top; y < bottom; ++y) {
      for (int x = left; x < right; ++x) tiles += rows_[y][x] = "..##~"[random_.below(5)];
      tiles += '/';
    }
    return tiles;
  }

  std::vector<Vec3> random_outline() {
    const float length = random_.between(0.2F, 4);
    const float width = random_.between(0.1F, 1.5F);
    const std::uint32_t corners = 3 + random_.below(6);
    std::vector<Vec3> outline;
    for (std::uint32_t i = 0; i < corners; ++i) {
      const Vec2 way = direction_of(45 + 360.0F * static_cast<float>(i) / static_cast<float>(corners));
      outline.push_back({way.x * length, way.y * width});
    }
    return outline;
  }
};

INSTANTIATE_TEST_SUITE_P(Seeds, RandomChanges, testing::Range(0, 8));

TEST_P(RandomChanges, LeaveWhatAFreshBakeGives) {
  World* const worlds[] = {&world_};
  for (int round = 0; round < 5 && !HasFailure(); ++round) {
    for (int i = 0; i < 12; ++i) {
      change(worlds);
      play_on(world_, random_.below(12));
    }
    must(world_.step());
    expect_sound_meshes();
    expect_as_baked();
  }
  EXPECT_LE(close_calls_, 15) << "of 300";
}

TEST_P(RandomChanges, AreSavedRewoundAndReplayedExactly) {
  Bytes recording;
  must(world_.record_to([&](ByteView bytes) -> Status {
    recording.insert(recording.end(), bytes.begin(), bytes.end());
    return {};
  }));
  World other = must(World::create(world_.pack()));
  World* const both[] = {&world_, &other};
  Snapshot snapshot;
  for (int round = 0; round < 6; ++round) {
    // It strays, and comes back by a snapshot; the other comes by a save, even before a change has been settled.
    must(world_.snapshot(snapshot));
    const std::vector<ObstacleId> kept = obstacles_;
    for (int i = 0; i < 8; ++i) change(std::span(both).first(1));
    play_on(world_, 5);
    must(world_.restore(snapshot));
    obstacles_ = kept;
    ASSERT_TRUE(must(other.load(must(world_.save()))).exact);
    for (int i = 0; i < 10; ++i) {
      const std::uint32_t ticks = random_.below(20);
      ASSERT_EQ(play_on(other, ticks), play_on(world_, ticks)) << round << ", " << i;
      change(both);
    }
  }
  must(world_.step());
  must(world_.stop_recording());
  Replay replay = must(Replay::load(recording));
  must(replay.seek(replay.last_tick()));
  EXPECT_EQ(replay.world().hash(), world_.hash());
}

}  // namespace skulk::test
