/* Usage: windows SCENE. There is no Godot for Windows to be had, so this does what can be done without one: it has the
 * editor's library cook and run a scene, and calls its entry as a Godot would that lacks every function. */
#include <skulk/author.h>
#include <stdio.h>

typedef void (*Function)(void);
unsigned char skulk_godot_init(Function (*find)(const char*), void* library, void* initialization);

static Function find_nothing(const char* name) {
  (void)name;
  return NULL;
}

int main(int argc, char** argv) {
  skulk_pack* pack = NULL;
  skulk_world* world = NULL;
  const skulk_error* error = skulk_author_load_scene(argc > 1 ? argv[1] : "", NULL, &pack);
  if (error == NULL) error = skulk_world_create(pack, NULL, &world);
  while (error == NULL && skulk_world_tick(world) < 60) error = skulk_world_step(world);
  skulk_world_destroy(world);
  skulk_pack_destroy(pack);
  printf("%s: %s\n", argv[argc - 1], error != NULL ? error->message : "cooked and run");
  return error != NULL || skulk_godot_init(find_nothing, NULL, NULL) != 0;
}
