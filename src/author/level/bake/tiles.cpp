// All tiles are planned first, which is quick and finds most of what must be refused. Then the blocks that need voxels
// are baked, and all is joined in the order of the plans, so that the thread count cannot matter.
#include "author/level/bake/tiles.hpp"

#include <cmath>

#include "author/level/bake/keys.hpp"
#include "author/level/bake/parallel.hpp"
#include "author/level/bake/recast_bake.hpp"
#include "runtime/base/assert.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/nav/build.hpp"

namespace skulk::level {
namespace {

constexpr int tile_cells = 512;
constexpr float most_cells = 1e10F;  // If the level's triangles cover more cells, the cells are made larger.

// A whole number of cells make the radius, so that no gap is closed by rounding it up.
Cells choose_cells(std::span<const Box> boxes, const Box& bounds, BodySize body, const BakeOptions& options) {
  double covered = 0;
  for (const Box& box : boxes) covered += double{box.high.x - box.low.x + 0.1F} * (box.high.y - box.low.y + 0.1F);
  const Vec2 extent = bounds.high - bounds.low;
  const float finest =
      std::max(std::sqrt(std::min(static_cast<float>(covered), extent.x * extent.y) / most_cells), 0.04F);
  const float wanted = std::max(finest, std::clamp(body.radius / 4, 0.08F, 0.25F));
  const int radius = std::min(static_cast<int>(std::ceil(body.radius / wanted - 0.01F)), 100);
  const float size = body.radius >= finest ? body.radius / static_cast<float>(radius) : wanted;
  SKULK_ASSERT(size > 0 && radius >= 0);
  return {bounds.low, size, radius, body.height, options.max_step, direction_of(options.max_slope).x - 1e-4F};
}

/// The triangles of a level by place, and the cells in which they are baked.
class Survey {
 public:
  Survey(const Geometry& geometry, BodySize body, const BakeOptions& options) : geometry_(geometry) {
    boxes_.reserve(geometry.triangles.size() / 3);
    for (std::uint32_t i = 0; i < geometry.triangles.size() / 3; ++i) boxes_.push_back(Facet(geometry, i).box());
    grid_ = CellGrid(boxes_, 0.25F);
    cells = choose_cells(boxes_, grid_.bounds(), body, options);
  }

  const Box& bounds() const { return grid_.bounds(); }

  Result<TilePlan> plan(Block tile, bool keep_whole) const {
    std::vector<std::uint32_t> triangles;
    grid_.each_touching(cells.box_of(tile.grown(cells.border())), boxes_,
                        [&](std::uint32_t triangle) { triangles.push_back(triangle); });
    if (triangles.empty()) return TilePlan{};
    std::sort(triangles.begin(), triangles.end());  // The grid's order depends on the rest of the level.
    return plan_tile(geometry_, cells, tile, triangles, keep_whole);
  }

  Cells cells;

 private:
  const Geometry& geometry_;
  std::vector<Box> boxes_;  // Of each triangle.
  CellGrid grid_;
};

class TileBaker {
 public:
  TileBaker(const Geometry& geometry, BodySize body, const BakeOptions& options,
            const std::function<void(float)>& progress)
      : geometry_(geometry),
        options_(options),
        progress_(progress),
        survey_(geometry, body, options),
        cells_(survey_.cells) {}

  Result<nav::MeshData> run(KeptFloors& floors) {
    if (const Status status = plan_tiles(); !status) return status.error();
    for (const TilePlan& plan : plans_) {
      for (const VoxelBlock& block : plan.blocks) jobs_.push_back({&block});
    }
    if (const Status status = bake_blocks(); !status) return status.error();

    nav::MeshData floor;
    std::size_t relief = 0;
    for (const TilePlan& plan : plans_) relief += plan.open_floor.relief.size();
    for (const Job& job : jobs_) relief += job.floor->relief.size();
    floor.relief.reserve(relief);
    auto job = jobs_.begin();
    for (TilePlan& plan : plans_) {
      append_floor(floor, plan.open_floor);
      for (std::size_t i = 0; i < plan.blocks.size(); ++i, ++job) {
        append_floor(floor, *job->floor);
        floors.emplace(job->key, job->floor);
      }
      plan = {};
    }
    if (plans_.size() > 1 || jobs_.size() > 1 || has_open_floor_)
      nav::stitch(floor, cells_.size / 16, std::max(2 * cells_.max_step, cells_.body_height / 2));
    return floor;
  }

 private:
  static constexpr float share_of_planning = 0.05F;

  struct Job {
    const VoxelBlock* block = nullptr;
    BakeKey key = 0;
    std::shared_ptr<const nav::MeshData> floor;
  };

  Status plan_tiles() {
    const Box& bounds = survey_.bounds();
    const int columns = static_cast<int>((bounds.high.x - bounds.low.x) / cells_.size) + 1;
    const int rows = static_cast<int>((bounds.high.y - bounds.low.y) / cells_.size) + 1;
    const int across = (columns + tile_cells - 1) / tile_cells;
    const auto down = static_cast<std::size_t>((rows + tile_cells - 1) / tile_cells);
    // By rows, as a level with a far corner has millions of empty tiles.
    std::vector<std::vector<TilePlan>> planned(down);
    const auto plan_row = [&](std::size_t row) -> Status {
      const int y = static_cast<int>(row) * tile_cells;
      for (int x = 0; x < columns; x += tile_cells) {
        const Block tile{x, y, std::min(tile_cells, columns - x), std::min(tile_cells, rows - y)};
        Result<TilePlan> plan = survey_.plan(tile, across == 1 && down == 1);
        if (!plan) return plan.error();
        if (!plan->blocks.empty() || !plan->open_floor.sizes.empty()) planned[row].push_back(*std::move(plan));
      }
      return {};
    };
    Status status = in_parallel(down, options_.threads, plan_row, [&](std::size_t row) {
      if (progress_) progress_(share_of_planning * static_cast<float>(row) / static_cast<float>(down));
    });
    for (std::vector<TilePlan>& row : planned) {
      for (TilePlan& plan : row) {
        has_open_floor_ = has_open_floor_ || !plan.open_floor.sizes.empty();
        plans_.push_back(std::move(plan));
      }
    }
    return status;
  }

  BakeKey key_of(const VoxelBlock& block) const {
    std::vector<Point> corners;
    for (const std::uint32_t triangle : block.triangles) {
      const Facet whole(geometry_, triangle);
      corners.insert(corners.end(), whole.points().begin(), whole.points().end());
    }
    return KeyMaker().add(cells_).add(block.block).add(block.layers).add_all(block.storeys).add_all(corners).key();
  }

  // Those with the most floors come first, as they take longest and are the ones that may be refused.
  Status bake_blocks() {
    std::vector<Job*> order;
    for (Job& job : jobs_) order.push_back(&job);
    std::stable_sort(order.begin(), order.end(),
                     [](const Job* a, const Job* b) { return a->block->layers > b->block->layers; });
    std::vector<double> work_before{0};
    for (const Job* job : order) {
      const Block outer = job->block->block.grown(cells_.border());
      work_before.push_back(work_before.back() + (0.2 + job->block->layers) * outer.width * outer.height);
    }
    const auto bake_block = [&](std::size_t index) -> Status {
      Job& job = *order[index];
      job.key = key_of(*job.block);
      job.floor = find_floor(options_.earlier, job.key);
      if (job.floor) return {};
      Result<nav::MeshData> floor = bake_with_recast(geometry_, cells_, *job.block);
      if (!floor) return floor.error();
      job.floor = std::make_shared<const nav::MeshData>(*floor);  // A copy has no spare room.
      return {};
    };
    return in_parallel(order.size(), options_.threads, bake_block, [&](std::size_t index) {
      const auto done = static_cast<float>(work_before[index + 1] / work_before.back());
      if (progress_) progress_(share_of_planning + (1 - share_of_planning) * done);
    });
  }

  const Geometry& geometry_;
  const BakeOptions& options_;
  const std::function<void(float)>& progress_;
  const Survey survey_;
  const Cells cells_;
  std::vector<TilePlan> plans_;
  bool has_open_floor_ = false;
  std::vector<Job> jobs_;
};

}  // namespace

Result<nav::MeshData> bake_in_tiles(const Geometry& geometry, BodySize body, const BakeOptions& options,
                                    KeptFloors& floors, const std::function<void(float)>& progress) {
  return TileBaker(geometry, body, options, progress).run(floors);
}

FloorOfSquare voxel_floors_of_squares(const Geometry& geometry, BodySize body, const BakeOptions& options, Fit fit) {
  Survey survey(geometry, body, options);
  // Outlines are simplified by up to so many cells, and differently in each block.
  if (fit == Fit::generous) survey.cells.radius = std::max(survey.cells.radius - 2, 0);
  return [&geometry, survey = std::move(survey)](Vec2 low, float side) -> Result<nav::MeshData> {
    const Cells& cells = survey.cells;
    const auto count = [&](float metres) { return static_cast<int>(std::floor(metres / cells.size)); };
    const Block square{count(low.x - cells.origin.x), count(low.y - cells.origin.y), count(side) + 2, count(side) + 2};
    Result<TilePlan> plan = survey.plan(square, false);
    if (!plan) return plan.error();
    for (const VoxelBlock& block : plan->blocks) {
      const Result<nav::MeshData> part = bake_with_recast(geometry, cells, block);
      if (!part) return part.error();
      append_floor(plan->open_floor, *part);
    }
    return std::move(plan->open_floor);
  };
}

}  // namespace skulk::level
