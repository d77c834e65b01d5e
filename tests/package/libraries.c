/* Usage: libraries SCENE PACK. The author library holds its own copy of the runtime, so packs, memory and errors pass
 * between two libraries. This cooks SCENE with one, and runs it with the other. PACK is what `skulk cook` made of it.
 */
#include <skulk/author.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void expect(bool holds, const char* what) {
  if (holds) return;
  fprintf(stderr, "%s\n", what);
  exit(1);
}

static void check(const skulk_error* error) { expect(error == NULL, error != NULL ? error->message : ""); }

/* Destroys the pack first, so that the world frees what the other library made. */
static uint64_t hash_of_run(skulk_pack* pack, uint32_t threads) {
  skulk_world_def def = skulk_default_world_def();
  skulk_world* world;
  uint64_t hash;
  def.stand_ins = true;
  def.threads = threads;
  check(skulk_world_create(pack, &def, &world));
  skulk_pack_destroy(pack);
  while (skulk_world_tick(world) < 300) check(skulk_world_step(world));
  check(skulk_world_hash(world, &hash));
  skulk_world_destroy(world);
  return hash;
}

static void bake_for_a_running_world(void) {
  const uint8_t tiles[6 * 6] = {SKULK_TILE_FLOOR};
  skulk_tile_level_def level = skulk_default_tile_level_def();
  skulk_pack *cooked, *loaded, *baked;
  skulk_bytes* bytes;
  skulk_world* world;
  check(skulk_author_load_scene_text(
      "{skulk: 1, level: {size: [4, 4]}, kinds: {cat: {brain: roam}}, actors: [{kind: cat, at: [2, 2]}]}", NULL, NULL,
      &cooked));
  check(skulk_pack_save(cooked, &bytes));
  check(skulk_pack_load(skulk_bytes_data(bytes), skulk_bytes_size(bytes), &loaded));
  check(skulk_world_create(loaded, NULL, &world));
  level.width = level.height = 6;
  level.tiles = tiles;
  check(skulk_author_with_tile_level(loaded, &level, &baked));
  check(skulk_world_reload(world, baked, NULL));
  skulk_bytes_destroy(bytes);
  skulk_pack_destroy(cooked);
  skulk_pack_destroy(loaded);
  skulk_pack_destroy(baked);
  while (skulk_world_tick(world) < 300) check(skulk_world_step(world));
  skulk_world_destroy(world);
}

static void fail_in_each(void) {
  skulk_pack* pack;
  /* The YAML reader throws, so this needs the library's own unwinder. */
  const skulk_error* error = skulk_author_load_scene_text("skulk: [1", "torn.yaml", NULL, &pack);
  expect(error != NULL && strstr(error->message, "torn.yaml:1") != NULL, "the author library names no place");
  error = skulk_pack_load_file("absent.pack", &pack);
  expect(error != NULL && strstr(error->message, "absent.pack: No such file") != NULL, "the runtime gives no reason");
}

int main(int argc, char** argv) {
  skulk_pack *cooked, *loaded;
  expect(argc == 3, "Usage: libraries SCENE PACK");
  check(skulk_author_load_scene(argv[1], NULL, &cooked));
  check(skulk_pack_load_file(argv[2], &loaded));
  expect(hash_of_run(cooked, 3) == hash_of_run(loaded, 1), "the author library's pack runs differently");
  bake_for_a_running_world();
  fail_in_each();
  puts("Packs pass between the two libraries.");
  return 0;
}
