/* Usage: hashes FOLDER. Runs the packs that FOLDER/hashes.txt lists, on one thread and on three, and compares. */
#include <skulk/skulk.h>
#include <stdio.h>
#include <stdlib.h>

static void check(const skulk_error* error) {
  if (error == NULL) return;
  fprintf(stderr, "%s\n", error->message);
  exit(1);
}

static uint64_t hash_after(const char* path, const skulk_world_def* def, unsigned ticks) {
  skulk_pack* pack;
  skulk_world* world;
  uint64_t hash;
  check(skulk_pack_load_file(path, &pack));
  check(skulk_world_create(pack, def, &world));
  while (ticks-- > 0) check(skulk_world_step(world));
  check(skulk_world_hash(world, &hash));
  skulk_world_destroy(world);
  skulk_pack_destroy(pack);
  return hash;
}

int main(int argc, char** argv) {
  const char* folder = argc > 1 ? argv[1] : ".";
  char path[4096], line[512], name[256];
  int runs = 0, faults = 0;
  snprintf(path, sizeof path, "%s/hashes.txt", folder);
  FILE* list = fopen(path, "r");
  if (list == NULL) {
    perror(path);
    return 1;
  }
  while (fgets(line, sizeof line, list) != NULL) {
    unsigned long long seed, expected;
    unsigned ticks;
    const int fields = sscanf(line, "%255s %llu %u %llx", name, &seed, &ticks, &expected);
    if (fields < 1 || name[0] == '#') continue;
    if (fields != 4) check(&(skulk_error){SKULK_ERROR_BAD_DATA, "a line of hashes.txt is not PACK SEED TICKS HASH"});
    snprintf(path, sizeof path, "%s/%s", folder, name);
    skulk_world_def def = skulk_default_world_def();
    def.seed = seed;
    def.stand_ins = true;
    for (def.threads = 1; def.threads <= 3; def.threads += 2, ++runs) {
      const unsigned long long hash = hash_after(path, &def, ticks);
      if (hash == expected) continue;
      printf("%s on %u threads gives %016llx, not %016llx\n", name, def.threads, hash, expected);
      ++faults;
    }
  }
  fclose(list);
  printf("skulk %s: %d of %d runs give the committed hash.\n", skulk_version(), runs - faults, runs);
  return runs > 0 && faults == 0 ? 0 : 1;
}
