// A mesh that one world changes as it runs, a tile at a time.
//
// Its polygons and their numbers follow from the baked mesh, the alterations and the table of ranges, and never from
// the order of past changes, so a save needs to hold no mesh. The numbers of its edges and vertices do depend on that
// order.
#pragma once

#include <array>
#include <memory>
#include <unordered_map>

#include "runtime/nav/islands.hpp"
#include "runtime/nav/leaps.hpp"
#include "runtime/nav/tile_baker.hpp"

namespace skulk::nav {

class LiveMesh : public memory::Allocated {
 public:
  /// `index` marks its own rows among `ranges`. All arguments must outlive it. It is of no use before `update`.
  LiveMesh(const Mesh& baked, std::uint32_t index, const Alterations& alterations, const Sight& sight,
           Vector<PolygonRange>& ranges);
  LiveMesh(const LiveMesh&) = delete;
  LiveMesh& operator=(const LiveMesh&) = delete;
  ~LiveMesh() = default;

  const Mesh& mesh() const { return mesh_; }
  std::uint32_t index() const { return index_; }
  Islands& islands() { return islands_; }
  /// How far from a change its floor may differ.
  float reach() const { return baker_.reach(); }

  /// Each tells the next `update` what has changed.
  void note_obstacle(const Box& box);
  void note_floor(const Box& box);
  void note_links() { has_new_links_ = true; }
  void note_ranges();

  /// True if some place may now lead to another in a new way.
  bool update(std::span<const std::uint32_t> gates_open);

 private:
  /// A side of a face that lies on the tile's border.
  struct Seam {
    Border border = Border::inside;
    float low = 0;
    float high = 0;
    std::uint32_t face = 0;
  };
  struct Tile {
    TileKey key = 0;
    std::array<std::uint32_t, 4> beside{none, none, none, none};  // By border.
    TileFloor baked;
    TileFloor rebaked;
    TileFloor cut;
    std::unique_ptr<Mesh> heights;  // Of `rebaked`.
    bool is_rebaked = false;
    bool is_cut = false;
    bool is_stale = false;
    bool must_bake = false;
    std::uint32_t home = 0;  // The first number of the polygons of `baked`.
    std::uint32_t range = none;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    Vector<Seam> seams;
    Vector<std::uint32_t> regions;
    Vector<Leap> leaps;

    const TileFloor& uncut() const { return is_rebaked ? rebaked : baked; }
    const TileFloor& floor() const { return is_cut ? cut : uncut(); }
  };
  struct Range {
    std::size_t row = 0;
    TileKey tile = none;
    std::uint32_t first = 0;
    std::uint32_t capacity = 0;
  };
  struct Attachment {
    LinkRow link;
    Location from;
    Location to;
  };
  /// A polygon whose edges are to be written.
  struct Face {
    std::uint32_t tile = 0;
    std::uint32_t face = 0;
  };

  // live_mesh.cpp: tiles and the numbers of their polygons.
  std::uint32_t find_tile(TileKey key) const;
  std::uint32_t make_tile(TileKey key);
  void note_stale(std::uint32_t tile);
  void bake(Tile& tile);
  void number(Tile& tile);
  void resize();
  void fit_grid();
  void enter_in_grid(const Tile& tile);
  const Mesh* heights_of(const Tile& tile) const { return tile.is_rebaked ? tile.heights.get() : &baked_; }

  // live_mesh_join.cpp: edges and vertices.
  void make_speck();
  void retire(std::uint32_t polygon);
  void list_faces();
  void write_edges(Face face);
  void add_seam_edges(const Tile& tile, const TileFloor::Face& face, const TileFloor::Corner& from, Vec2 to);
  void find_twins(std::uint32_t polygon);
  void make_vertex(Corner start);

  // live_mesh_graph.cpp: links and regions.
  bool update_jumps(bool has_new_floor);
  bool attach_links();
  bool update_regions();
  bool mend_islands(std::span<const std::uint32_t> gates_open);
  bool find_portals(const Tile& tile);

  const Mesh& baked_;
  const std::uint32_t index_;
  const Alterations& alterations_;
  const Sight& sight_;
  Vector<Leap> earlier_leaps_;
  Vector<Box> stale_boxes_;
  Vector<PolygonRange>& rows_;
  Mesh mesh_;
  TileBaker baker_;
  RegionGraph graph_;
  Islands islands_;

  Vector<Tile> tiles_;
  std::unordered_map<TileKey, std::uint32_t> by_key_;
  Vector<std::uint32_t> in_order_;  // Of their keys.
  std::uint32_t home_count_ = 0;
  Vector<Range> ranges_;
  Vector<Range> spare_ranges_;
  Vector<std::uint32_t> free_ranges_;  // Rising.
  Vector<Attachment> attachments_;
  bool has_new_links_ = true;

  Vector<std::uint32_t> free_edges_;  // For each size of polygon, the first of a chain through `next`.
  Vector<std::uint32_t> free_vertices_;
  Vector<std::uint8_t> vertex_is_free_;
  Vector<std::uint32_t> free_regions_;
  Vector<Anchor> edge_anchors_;

  // Of one update.
  Vector<std::uint32_t> stale_;
  Vector<std::uint32_t> others_;
  Vector<std::uint32_t> gone_regions_;
  Vector<std::uint32_t> near_regions_;
  Vector<Face> faces_;
  Vector<Edge> ring_;
  Vector<Anchor> ring_anchors_;
  Vector<Seam> joints_;
};

}  // namespace skulk::nav
