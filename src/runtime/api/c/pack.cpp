#include <cstddef>

#include "runtime/api/c/handles.hpp"

using namespace skulk;
using namespace skulk::c;

const char* skulk_version() { return version(); }

const uint8_t* skulk_bytes_data(const skulk_bytes* bytes) { return bytes ? bytes->bytes.data() : nullptr; }
size_t skulk_bytes_size(const skulk_bytes* bytes) { return bytes ? bytes->bytes.size() : 0; }
void skulk_bytes_destroy(skulk_bytes* bytes) { delete bytes; }

const skulk_error* skulk_pack_load(const uint8_t* bytes, size_t size, skulk_pack** pack) {
  return attempt(__func__, {array(bytes, size), pack}, [&] { return give(Pack::load({bytes, size}), pack); });
}

const skulk_error* skulk_pack_load_file(const char* path, skulk_pack** pack) {
  return attempt(__func__, {path, pack}, [&] { return give(Pack::load_file(path), pack); });
}

const skulk_error* skulk_pack_save(const skulk_pack* pack, skulk_bytes** bytes) {
  return attempt(__func__, {pack, bytes}, [&] {
    return with(pack->pack.save(), [&](auto saved) { *bytes = new skulk_bytes{std::move(saved)}; });
  });
}

const skulk_error* skulk_pack_with_navmesh(const skulk_pack* pack, const skulk_navmesh_def* def, skulk_pack** result) {
  return attempt(__func__, {pack, def, result}, [&]() -> Status {
    skulk_navmesh_def mesh = skulk_default_navmesh_def();
    if (Status read = read_def(def, mesh, offsetof(skulk_navmesh_def, bake_radius)); !read) return read;
    if (!array(mesh.vertices, mesh.vertex_count)) return missing("vertices");
    if (!array(mesh.triangles, mesh.index_count)) return missing("triangles");
    if (!array(mesh.scenery_vertices, mesh.scenery_vertex_count)) return missing("scenery_vertices");
    if (!array(mesh.scenery_triangles, mesh.scenery_index_count)) return missing("scenery_triangles");
    const NavMeshDef navmesh{.vertices = view_as<Vec3>(mesh.vertices, mesh.vertex_count),
                             .triangles = {mesh.triangles, mesh.index_count},
                             .is_3d = mesh.is_3d,
                             .bake_radius = mesh.bake_radius,
                             .scenery_vertices = view_as<Vec3>(mesh.scenery_vertices, mesh.scenery_vertex_count),
                             .scenery_triangles = {mesh.scenery_triangles, mesh.scenery_index_count},
                             .edge_stops_eyes = mesh.edge_stops_eyes};
    return give(pack->pack.with_navmesh(navmesh), result);
  });
}

bool skulk_pack_has_level(const skulk_pack* pack) { return pack && pack->pack.has_level(); }
bool skulk_pack_is_3d(const skulk_pack* pack) { return pack && pack->pack.is_3d(); }
uint32_t skulk_pack_tick_rate(const skulk_pack* pack) { return pack ? pack->pack.tick_rate() : 0; }

uint32_t skulk_pack_kind_count(const skulk_pack* pack) {
  return pack ? static_cast<uint32_t>(pack->pack.kinds().size()) : 0;
}

const char* skulk_pack_kind(const skulk_pack* pack, uint32_t index) {
  return pack && index < pack->pack.kinds().size() ? pack->pack.kinds()[index].c_str() : nullptr;
}

void skulk_pack_destroy(skulk_pack* pack) { delete pack; }
