/* A game that was built against the first C headers, and runs on today's library. It calls every function that they
 * declare. The headers in skulk/ are those of commit 0954ca3: never edit them.
 * Usage: old_game FOLDER, where it may write. */
#include <skulk/author.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OK(call) succeed(call, __LINE__)
#define CHECK(claim) check(claim, #claim, __LINE__)
/* A struct with rubbish after it, which the library must neither read nor write. */
#define FENCED(type, name)    \
  struct {                    \
    type it;                  \
    unsigned char fence[128]; \
  } name;                     \
  memset(&name, 0xff, sizeof name)
#define IS_INTACT(name) (name.fence[0] == 0xff && memcmp(name.fence, name.fence + 1, sizeof name.fence - 1) == 0)

static const char* const scene =
    "skulk: 1\n"
    "level: {size: [20, 10], gates: {door: {box: [[17, 0], [18, 10]]}}}\n"
    "marks: {well: {at: [5, 6]}}\n"
    "actions: {swing: {params: {power: 1, style: low}}}\n"
    "kinds:\n"
    "  hero: {team: players, body: {by: host}, health: 100}\n"
    "  guard:\n"
    "    health: 10\n"
    "    sight: {range: 20, fov: 360}\n"
    "    vars: {rage: 1, route: {type: points}}\n"
    "    brain: {sequence: [{chase: {stop_at: 1.5}, while: sees}, {call: swing, with: {power: rage}}]}\n"
    "actors: [{name: hero, kind: hero, at: [3, 3]}, {name: guard, kind: guard, at: [10, 3]}]\n";
static const skulk_actor_id nobody = {0, 0};
static const char* folder;

static void check(bool holds, const char* claim, int line) {
  if (holds) return;
  fprintf(stderr, "%s:%d: %s\n", __FILE__, line, claim);
  exit(1);
}

static void succeed(const skulk_error* error, int line) { check(error == NULL, error ? error->message : "", line); }
static uint32_t code(const skulk_error* error) { return error ? error->code : 0; }

/* Lasts until the next call. */
static const char* path_of(const char* name) {
  static char path[4096];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  return path;
}

static const char* write_file(const char* name, const void* data, size_t size) {
  FILE* file = fopen(path_of(name), "wb");
  CHECK(file != NULL && fwrite(data, 1, size, file) == size && fclose(file) == 0);
  return path_of(name);
}

static uint64_t hash(const skulk_world* world) {
  uint64_t value;
  OK(skulk_world_hash(world, &value));
  return value;
}

static skulk_actor_id find(const skulk_world* world, const char* name) {
  skulk_actor_id actor;
  OK(skulk_world_find(world, name, &actor));
  return actor;
}

static void run_jobs(void* user, uint32_t count, skulk_job job, void* context) {
  (void)user;
  while (count > 0) job(context, --count);
}

static uint32_t swing(void* user, skulk_world* world, const skulk_event* event) {
  CHECK(event->type == SKULK_EVENT_CALL && strcmp(event->name, "swing") == 0 && event->argument_count == 2);
  CHECK(strcmp(event->arguments[1].name, "style") == 0 && strcmp(event->arguments[1].value.text, "low") == 0);
  OK(skulk_world_damage(world, find(world, "hero"), event->arguments[0].value.number, event->actor));
  *(skulk_ticket*)user = event->ticket;
  return SKULK_OUTCOME_SUCCESS;
}

static void note_label(void* user, skulk_vec3 at, const char* text, skulk_color color) {
  if (strstr(text, "hero") != NULL && color.a > 0) *(float*)user = at.x;
}

static skulk_pack* load_pack(void) {
  skulk_pack *from_file, *from_text, *from_bytes, *pack;
  skulk_bytes* bytes;
  OK(skulk_author_load_scene(write_file("scene.yaml", scene, strlen(scene)), NULL, &from_file));
  OK(skulk_author_load_scene_text(scene, NULL, NULL, &from_text));
  OK(skulk_pack_save(from_text, &bytes));
  OK(skulk_pack_load(skulk_bytes_data(bytes), skulk_bytes_size(bytes), &from_bytes));
  OK(skulk_pack_load_file(write_file("scene.pack", skulk_bytes_data(bytes), skulk_bytes_size(bytes)), &pack));
  CHECK(skulk_pack_has_level(from_file) && !skulk_pack_is_3d(from_bytes) && skulk_pack_tick_rate(pack) == 60);
  CHECK(skulk_pack_kind_count(pack) == 2 && strcmp(skulk_pack_kind(pack, 1), "guard") == 0);
  skulk_bytes_destroy(bytes);
  skulk_pack_destroy(from_file);
  skulk_pack_destroy(from_text);
  skulk_pack_destroy(from_bytes);
  return pack;
}

static void change_the_world(skulk_world* world) {
  const skulk_vec3 route[] = {{1, 2, 0}, {3, 4, 0}};
  const skulk_actor_id hero = find(world, "hero");
  skulk_actor_id extra;
  skulk_disc_id disc;
  FENCED(skulk_spawn_def, spawn);
  FENCED(skulk_actor_info, info);
  FENCED(skulk_value, value);
  spawn.it = skulk_default_spawn_def();
  spawn.it.kind = "guard";
  spawn.it.position = (skulk_vec3){15, 8, 0};
  spawn.it.scale = 0.5F;
  OK(skulk_world_spawn(world, &spawn.it, &extra));
  OK(skulk_world_teleport(world, extra, (skulk_vec3){12, 7, 0}));
  OK(skulk_world_set_view(world, extra, 90, 0));
  OK(skulk_world_set_health(world, extra, 4));
  OK(skulk_world_set_target(world, extra, hero));
  OK(skulk_world_info(world, extra, &info.it));
  CHECK(info.it.pose.position.y == 7 && info.it.pose.facing == 90 && info.it.pose.scale == 0.5F);
  CHECK(info.it.health == 4 && info.it.max_health == 10 && info.it.target.index == hero.index);
  CHECK(strcmp(info.it.kind, "guard") == 0 && strcmp(info.it.team, "enemies") == 0 && IS_INTACT(info));
  OK(skulk_world_set_var(world, extra, "route",
                         &(skulk_value){.type = SKULK_VALUE_POINTS, .points = route, .point_count = 2}));
  OK(skulk_world_var(world, extra, "route", &value.it));
  CHECK(value.it.type == SKULK_VALUE_POINTS && value.it.point_count == 2 && value.it.points[1].y == 4);
  CHECK(IS_INTACT(value));
  OK(skulk_world_steer(world, extra, &route[0]));
  OK(skulk_world_signal(world, extra, "alarm", hero, 2));
  OK(skulk_world_noise(world, route[1], 9, nobody));
  OK(skulk_world_despawn(world, extra));
  CHECK(code(skulk_world_despawn(world, extra)) == SKULK_ERROR_STALE_ID);
  OK(skulk_world_add_disc(world, (skulk_vec3){8, 8, 0}, 1, &disc));
  OK(skulk_world_remove_disc(world, disc));
  OK(skulk_world_set_gate(world, "door", false));
  CHECK(code(skulk_world_set_gate(world, "hatch", true)) == SKULK_ERROR_UNKNOWN_NAME);
}

static void fight(skulk_world* world) {
  const skulk_actor_id hero = find(world, "hero");
  skulk_ticket ticket = {{0, 0}, 0};
  skulk_actor_info info;
  bool was_seen = false;
  OK(skulk_world_set_var(world, find(world, "guard"), "rage", &(skulk_value){.type = SKULK_VALUE_NUMBER, .number = 3}));
  OK(skulk_world_set_handler(world, "swing", swing, &ticket));
  OK(skulk_world_set_position(world, hero, (skulk_vec3){4, 3, 0}));
  while (ticket.serial == 0) {
    const skulk_ray* rays;
    const skulk_event* events;
    uint8_t clear[64];
    size_t count;
    CHECK(skulk_world_tick(world) < 600);
    OK(skulk_world_begin_step(world, &rays, &count));
    CHECK(count <= sizeof clear);
    for (size_t i = 0; i < count; ++i) clear[i] = rays[i].other.index == hero.index && rays[i].to.x == 4;
    OK(skulk_world_end_step(world, clear, count));
    OK(skulk_world_events(world, &events, &count));
    for (size_t i = 0; i < count; ++i)
      was_seen |= events[i].type == SKULK_EVENT_SEEN && events[i].other.index == hero.index;
  }
  OK(skulk_world_set_handler(world, "swing", NULL, NULL));
  OK(skulk_world_finish(world, ticket, true));
  OK(skulk_world_info(world, hero, &info));
  CHECK(was_seen && info.health == 97);
}

static void read_the_world(skulk_world* world) {
  const skulk_pose* poses;
  const skulk_vec3* points;
  const char* name;
  skulk_vec3 well, nearest;
  size_t count;
  float label_x = 0;
  FENCED(skulk_step_times, times);
  OK(skulk_world_poses(world, &poses, &count));
  CHECK(count == 2 && poses[0].position.x == 4 && poses[1].kind == 1 && !poses[1].dead);
  OK(skulk_world_name(world, poses[1].actor, &name));
  CHECK(strcmp(name, "guard") == 0);
  OK(skulk_world_mark(world, "well", &well));
  OK(skulk_world_nearest(world, "guard", (skulk_vec3){-5, 5, 0}, &nearest));
  OK(skulk_world_path(world, "guard", nearest, well, &points, &count));
  CHECK(count >= 2 && points[0].x > 0 && points[count - 1].y == 6);
  OK(skulk_world_draw(world, &(skulk_debug_draw){NULL, NULL, note_label, &label_x}, SKULK_OVERLAY_LABELS, nobody));
  CHECK(label_x == 4);
  OK(skulk_world_times(world, &times.it));
  CHECK(times.it.report >= 0 && IS_INTACT(times));
}

static void go_back(skulk_world* world) {
  const uint64_t before = hash(world);
  skulk_snapshot* snapshot;
  skulk_bytes* saved;
  skulk_pack* pack;
  uint32_t due;
  FENCED(skulk_load_report, report);
  OK(skulk_world_save(world, &saved));
  OK(skulk_snapshot_create(&snapshot));
  OK(skulk_world_snapshot(world, snapshot));
  OK(skulk_world_advance(world, 0.25F));
  CHECK(hash(world) != before);
  OK(skulk_world_restore(world, snapshot));
  CHECK(hash(world) == before);
  OK(skulk_world_add_time(world, 0.05F, &due));
  CHECK(due == 3);
  while (due-- > 0) OK(skulk_world_step(world));
  OK(skulk_world_load(world, skulk_bytes_data(saved), skulk_bytes_size(saved), &report.it));
  CHECK(report.it.exact && report.it.loss_count == 0 && IS_INTACT(report));
  OK(skulk_world_pack(world, &pack));
  OK(skulk_world_reload(world, pack, NULL));
  CHECK(hash(world) == before);
  skulk_pack_destroy(pack);
  skulk_bytes_destroy(saved);
  skulk_snapshot_destroy(snapshot);
}

static void replay_up_to(const skulk_world* world) {
  skulk_replay* replay;
  FENCED(skulk_divergence, divergence);
  CHECK(code(skulk_replay_load((const uint8_t*)scene, strlen(scene), &replay)) == SKULK_ERROR_BAD_DATA);
  OK(skulk_replay_load_file(path_of("game.rec"), &replay));
  CHECK(skulk_replay_is_whole(replay) && skulk_replay_is_exact(replay) && skulk_replay_first_tick(replay) == 0);
  OK(skulk_replay_verify(replay, &divergence.it));
  CHECK(!divergence.it.found && IS_INTACT(divergence));
  OK(skulk_replay_seek(replay, skulk_replay_last_tick(replay) - 1));
  OK(skulk_replay_step(replay));
  CHECK(skulk_replay_tick(replay) == skulk_world_tick(world) && hash(skulk_replay_world(replay)) == hash(world));
  skulk_replay_destroy(replay);
}

/* Each of the levels ends at x = 4. Destroys the pack. */
static void check_level(skulk_pack* pack, bool is_3d) {
  skulk_world* world;
  skulk_vec3 nearest;
  CHECK(skulk_pack_is_3d(pack) == is_3d);
  OK(skulk_world_create(pack, NULL, &world));
  OK(skulk_world_nearest(world, "rat", (skulk_vec3){9, is_3d ? 0 : 1, is_3d ? 1 : 0}, &nearest));
  CHECK(nearest.x > 3 && nearest.x <= 4);
  skulk_world_destroy(world);
  skulk_pack_destroy(pack);
}

static void bring_levels(void) {
  const skulk_vec3 flat[] = {{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {0, 4, 0}};
  const skulk_vec3 floor[] = {{0, 0, 0}, {0, 0, 4}, {4, 0, 4}, {4, 0, 0}};
  const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
  const uint8_t tiles[] = {0, 0, 0, 0, SKULK_TILE_WALL, 0, 0, 0, 0, SKULK_TILE_GAP};
  const skulk_outline outline = {flat, 4, SKULK_TILE_FLOOR};
  const char* const model = "v 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\nf 1 2 3 4\n";
  skulk_pack *bare, *pack;
  FENCED(skulk_navmesh_def, mesh);
  FENCED(skulk_tile_level_def, grid);
  FENCED(skulk_polygon_level_def, polygons);
  FENCED(skulk_triangle_level_def, triangles);
  FENCED(skulk_file_level_def, file);
  OK(skulk_author_load_scene_text("{skulk: 1, kinds: {rat: {}}}", NULL, NULL, &bare));

  mesh.it = skulk_default_navmesh_def();
  mesh.it.is_3d = false;
  mesh.it.vertices = flat;
  mesh.it.vertex_count = 4;
  mesh.it.triangles = indices;
  mesh.it.index_count = 6;
  OK(skulk_pack_with_navmesh(bare, &mesh.it, &pack));
  check_level(pack, false);

  grid.it = skulk_default_tile_level_def();
  grid.it.width = 5;
  grid.it.height = 2;
  grid.it.tiles = tiles;
  OK(skulk_author_with_tile_level(bare, &grid.it, &pack));
  check_level(pack, false);

  polygons.it = skulk_default_polygon_level_def();
  polygons.it.polygons = &outline;
  polygons.it.polygon_count = 1;
  OK(skulk_author_with_polygon_level(bare, &polygons.it, &pack));
  check_level(pack, false);

  triangles.it = skulk_default_triangle_level_def();
  triangles.it.vertices = floor;
  triangles.it.vertex_count = 4;
  triangles.it.triangles = indices;
  triangles.it.index_count = 6;
  OK(skulk_author_with_triangle_level(bare, &triangles.it, &pack));
  check_level(pack, true);

  file.it = skulk_default_file_level_def();
  file.it.path = write_file("floor.obj", model, strlen(model));
  file.it.scale = 2;
  OK(skulk_author_with_file_level(bare, &file.it, &pack));
  check_level(pack, true);
  skulk_pack_destroy(bare);
}

int main(int argc, char** argv) {
  skulk_pack* pack;
  skulk_world* world;
  FENCED(skulk_world_def, def);
  CHECK(argc == 2);
  folder = argv[1];
  pack = load_pack();
  def.it = skulk_default_world_def();
  def.it.threads = 2;
  def.it.run_jobs = run_jobs;
  OK(skulk_world_create(pack, &def.it, &world));
  skulk_pack_destroy(pack);
  OK(skulk_world_record(world, path_of("game.rec")));
  OK(skulk_world_inspect(world, path_of("live")));
  change_the_world(world);
  fight(world);
  OK(skulk_world_stop_inspecting(world));
  OK(skulk_world_stop_recording(world));
  replay_up_to(world);
  read_the_world(world);
  go_back(world);
  skulk_world_destroy(world);
  bring_levels();
  printf("The first C headers work with skulk %s.\n", skulk_version());
  return 0;
}
