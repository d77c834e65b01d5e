/* The smallest host in C. Cook scene.yaml, and give this the pack. */
#include <skulk/skulk.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(const skulk_error* error) {
  if (error == NULL) return;
  fprintf(stderr, "%s\n", error->message);
  exit(1);
}

int main(int argc, char** argv) {
  skulk_pack* pack;
  skulk_world* world;
  skulk_actor_id player;
  const skulk_event* events;
  const skulk_pose* poses;
  size_t count;
  check(skulk_pack_load_file(argc > 1 ? argv[1] : "scene.pack", &pack));
  check(skulk_world_create(pack, NULL, &world));
  check(skulk_world_find(world, "player", &player));

  for (int frame = 0; frame < 300; ++frame) {
    const skulk_vec3 position = {2 + (float)frame / 32, 5, 0};
    check(skulk_world_set_position(world, player, position));
    check(skulk_world_advance(world, 1.0F / 60));

    check(skulk_world_events(world, &events, &count));
    for (size_t i = 0; i < count; ++i) {
      const skulk_event* event = &events[i];
      if (event->type == SKULK_EVENT_STATE) printf("%u: state %s\n", event->tick, event->name);
      if (event->type == SKULK_EVENT_CALL && strcmp(event->name, "swing") == 0) {
        printf("%u: swing\n", event->tick);
        check(skulk_world_damage(world, player, event->arguments[0].value.number, event->actor));
        check(skulk_world_finish(world, event->ticket, true)); /* A real game would when the animation ends. */
      }
    }
  }
  check(skulk_world_poses(world, &poses, &count));
  for (size_t i = 0; i < count; ++i) {
    const char* name;
    check(skulk_world_name(world, poses[i].actor, &name));
    printf("%s is at %.1f, %.1f\n", name, poses[i].position.x, poses[i].position.y);
  }
  skulk_world_destroy(world);
  skulk_pack_destroy(pack);
  return 0;
}
