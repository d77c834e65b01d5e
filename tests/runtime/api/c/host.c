/* A game in C99, which api_test.cpp holds against the same game in C++. */
#include <skulk/author.h>
#include <string.h>

#define TRY(call) \
  if ((error = (call)) != NULL) goto done

static void run_backwards(void* user, uint32_t count, skulk_job job, void* context) {
  (void)user;
  while (count > 0) job(context, --count);
}

static uint32_t swing(void* user, skulk_world* world, const skulk_event* event) {
  if (event->type != SKULK_EVENT_CALL || strcmp(event->arguments[0].name, "power") != 0) return SKULK_OUTCOME_FAILURE;
  skulk_world_damage(world, *(skulk_actor_id*)user, event->arguments[0].value.number, event->actor);
  return SKULK_OUTCOME_SUCCESS;
}

const skulk_error* play_in_c(const char* scene, uint64_t* hash, size_t* event_count) {
  const skulk_error* error = NULL;
  const skulk_actor_id nobody = {0, 0};
  skulk_pack* pack = NULL;
  skulk_world* world = NULL;
  skulk_world_def def = skulk_default_world_def();
  skulk_spawn_def spawn = skulk_default_spawn_def();
  skulk_actor_id hero, guard, extra;
  skulk_disc_id disc;

  def.seed = 7;
  def.threads = 3;
  def.run_jobs = run_backwards;
  spawn.kind = "guard";
  spawn.position = (skulk_vec3){15, 8, 0};
  spawn.facing = 170;
  spawn.scale = 1.25F;
  TRY(skulk_author_load_scene_text(scene, NULL, NULL, &pack));
  TRY(skulk_world_create(pack, &def, &world));
  TRY(skulk_world_find(world, "hero", &hero));
  TRY(skulk_world_find(world, "guard", &guard));
  TRY(skulk_world_set_handler(world, "swing", swing, &hero));
  TRY(skulk_world_spawn(world, &spawn, &extra));
  TRY(skulk_world_set_var(world, guard, "rage", &(skulk_value){.type = SKULK_VALUE_NUMBER, .number = 3}));
  TRY(skulk_world_set_view(world, guard, 180, 10));
  TRY(skulk_world_teleport(world, guard, (skulk_vec3){12, 3, 0}));
  TRY(skulk_world_set_target(world, extra, hero));
  TRY(skulk_world_set_health(world, extra, 4));
  TRY(skulk_world_signal(world, guard, "alarm", hero, 2));
  TRY(skulk_world_noise(world, (skulk_vec3){10, 5, 0}, 9, nobody));
  TRY(skulk_world_set_gate(world, "door", false));
  TRY(skulk_world_add_disc(world, (skulk_vec3){8, 4, 0}, 1, &disc));
  TRY(skulk_world_set_focus(world, &spawn.position, 1));
  TRY(skulk_world_steer(world, extra, &(skulk_vec3){-1, 0, 0}));
  for (int tick = 0; tick < 400; ++tick) {
    const skulk_event* events;
    size_t count;
    if (tick == 30) TRY(skulk_world_steer(world, extra, NULL));
    if (tick == 90) TRY(skulk_world_remove_disc(world, disc));
    if (tick == 350) TRY(skulk_world_despawn(world, extra));
    TRY(skulk_world_set_position(world, hero, (skulk_vec3){3, 3 + (float)tick / 128, 0}));
    TRY(skulk_world_step(world));
    TRY(skulk_world_events(world, &events, &count));
    *event_count += count;
  }
  TRY(skulk_world_hash(world, hash));
done:
  skulk_pack_destroy(pack);
  skulk_world_destroy(world);
  return error;
}
