/* Usage: game MODE. A game for run.py, on scene.pack in the working folder. Each mode is a function below. */
#include <skulk/author.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static const char* const folder = "jeu à suivre";

static void expect(bool holds, const char* what) {
  if (holds) return;
  fprintf(stderr, "%s\n", what);
  exit(1);
}

static void check(const skulk_error* error) { expect(error == NULL, error != NULL ? error->message : ""); }

static void say(const char* line) {
  puts(line);
  fflush(stdout);
}

static skulk_world* inspected_world(void) {
  skulk_pack* pack;
  skulk_world* world;
  check(skulk_pack_load_file("scene.pack", &pack));
  check(skulk_world_create(pack, NULL, &world));
  check(skulk_world_inspect(world, folder));
  skulk_pack_destroy(pack);
  return world;
}

/* Prints each cue. */
static void step(skulk_world* world) {
  const skulk_event* events;
  size_t count;
  check(skulk_world_step(world));
  check(skulk_world_events(world, &events, &count));
  for (size_t i = 0; i < count; ++i) {
    expect(events[i].type != SKULK_EVENT_RECORDING_ENDED, events[i].detail);
    if (events[i].type == SKULK_EVENT_CUE) say(events[i].name);
  }
}

static bool has_file(const char* name) { return GetFileAttributesA(name) != INVALID_FILE_ATTRIBUTES; }

/* As a program does that lets others read the file, and do nothing else to it. */
static HANDLE lock(const wchar_t* path) {
  HANDLE file = CreateFileW(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
  expect(file != INVALID_HANDLE_VALUE, "the file to lock is not there");
  return file;
}

/* Until there is a file `stop`. */
static void play(void) {
  skulk_world* world = inspected_world();
  for (; !has_file("stop"); Sleep(16)) step(world);
  check(skulk_world_stop_inspecting(world));
}

/* Each world starts while the one before is still there, as when a game changes its level. */
static void restart(void) {
  skulk_world* world = inspected_world();
  for (int round = 0; round < 200; ++round) {
    skulk_world* next = inspected_world();
    step(world);
    step(next);
    skulk_world_destroy(world);
    world = next;
    Sleep(5);
  }
  while (skulk_world_tick(world) < 90) step(world);
  skulk_world_destroy(world);
}

static void record_much(skulk_world* world) {
  skulk_actor_id bird;
  check(skulk_world_find(world, "bird", &bird));
  for (int call = 0; call < 1500000; ++call) check(skulk_world_teleport(world, bird, (skulk_vec3){5, 5, 0}));
  Sleep(60);
  step(world);
}

/* A recording that has grown large is moved aside as soon as nothing locks it. */
static void rotate(void) {
  skulk_world* world = inspected_world();
  HANDLE held = lock(L"jeu à suivre/live.rec");
  record_much(world);
  expect(GetFileSize(held, NULL) > 16 << 20, "the recording is too small to be moved");
  CloseHandle(held);
  Sleep(60);
  step(world);
  skulk_world_destroy(world);
}

static DWORD WINAPI unlock_soon(void* file) {
  Sleep(100);
  return CloseHandle(file);
}

static void locked(void) {
  skulk_world* world = inspected_world();
  check(skulk_world_record(world, "r.rec"));
  check(skulk_world_stop_recording(world));
  HANDLE held = lock(L"r.rec");
  const skulk_error* error = skulk_world_record(world, "r.rec");
  expect(error != NULL, "a locked file was replaced");
  say(error->message);
  CreateThread(NULL, 0, unlock_soon, held, 0, NULL);
  check(skulk_world_record(world, "r.rec"));
  skulk_world_destroy(world);
}

static void unload(void) {
  HMODULE author = LoadLibraryA("skulk_author.dll");
  const skulk_error* (*load_scene)(const char*, const char**, skulk_pack**);
  skulk_pack* pack;
  skulk_world* world;
  expect(author != NULL, "skulk_author.dll does not load");
  *(FARPROC*)&load_scene = GetProcAddress(author, "skulk_author_load_scene");
  check(load_scene("scene.yaml", NULL, &pack));
  FreeLibrary(author);
  check(skulk_world_create(pack, NULL, &world));
  while (skulk_world_tick(world) < 10) step(world);
  skulk_world_destroy(world);
  skulk_pack_destroy(pack);
}

int main(int argc, char** argv) {
  const struct {
    const char* name;
    void (*run)(void);
  } modes[] = {{"play", play}, {"restart", restart}, {"rotate", rotate}, {"locked", locked}, {"unload", unload}};
  for (size_t i = 0; argc == 2 && i < sizeof modes / sizeof modes[0]; ++i) {
    if (strcmp(argv[1], modes[i].name) != 0) continue;
    modes[i].run();
    return 0;
  }
  return 2;
}
