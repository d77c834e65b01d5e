// A whole scene, with `include`, `extends` and `use` resolved. It is what the scene compiler makes and a pack stores.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/brain/definition.hpp"
#include "runtime/nav/ground.hpp"
#include "runtime/state/kind.hpp"

namespace skulk {

struct KindDef {
  Traits traits;
  std::vector<brain::Binding> vars;
  std::optional<brain::NodeDef> brain;
  std::vector<brain::NodeDef> link_calls;  ///< A call of each action that crosses a link and has a stand-in.
  brain::SensingDef sensing;
  std::vector<std::string> per_actor;  ///< The names of its variables of that type, which are not among `vars`.
  std::vector<brain::StatDef> stats;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, traits);
    archive.field(2, vars);
    archive.field(3, brain);
    archive.field(4, link_calls);
    archive.field(5, sensing);
    archive.field(6, per_actor);
    archive.field(7, stats);
  }
};

/// Every team that a kind names is listed, with the defaults already applied.
struct TeamDef {
  std::string name;
  std::vector<std::string> hostile;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, hostile);
  }
};

struct ActorDef {
  std::string name;  ///< Empty for `KIND#N`. Only an entry of one actor has a name.
  std::string kind;
  Point at;
  float facing = 0;
  float scale = 1;
  std::vector<brain::Binding> vars;  ///< Other start values for variables of the kind.
  std::optional<brain::NodeDef> brain;
  std::uint32_t count = 1;
  float scatter = 0;
  brain::Source source;
  std::string squad;
  std::optional<std::string> mark;  ///< That which `at` names.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, kind);
    archive.field(3, at);
    archive.field(4, facing);
    archive.field(5, scale);
    archive.field(6, vars);
    archive.field(7, brain);
    archive.field(8, count);
    archive.field(9, scatter);
    archive.field(10, source);
    archive.field(11, squad);
    archive.field(12, mark);
  }
};

struct SquadDef {
  std::string name;
  std::vector<brain::Binding> vars;  ///< A name has one type in all squads.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, vars);
  }
};

/// What there is to say of a wave beside its size.
struct WaveDef {
  struct Share {
    std::string kind;
    std::uint32_t count = 0;

    template <class Archive>
    void describe(Archive& archive) {
      archive.field(1, kind);
      archive.field(2, count);
    }
  };

  std::vector<Share> kinds;  ///< Empty: all are of the spawner's kind.
  float at = infinity;       ///< Seconds after the spawner was first triggered. Infinite: when the last wave is gone.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, kinds);
    archive.field(2, at);
  }
};

struct SpawnerDef {
  std::string name;  ///< Never empty, and unique: an unnamed one is `KIND spawner`, then `KIND spawner 2`, and so on.
  std::string kind;  ///< Where a scene gives none: the first of its first wave.
  Point at;
  std::vector<std::uint32_t> waves;   ///< Their sizes.
  std::vector<WaveDef> wave_details;  ///< One for each, or empty.
  std::string squad;
  float interval = 1;
  float trigger_radius = infinity;  ///< Infinite: it needs no hostile actor near.
  float patrol_radius = 0;
  std::vector<brain::Binding> vars;  ///< Each is for those of its kinds that have it.
  std::uint32_t initial = 0;
  std::optional<brain::Expr> run_while;  ///< Facts and variables appear only inside `any`, `all` and `count`.
  bool loop = false;                     ///< After the last wave, begin again with the first.
  brain::Source source;
  std::optional<std::string> mark;  ///< That which `at` names.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, kind);
    archive.field(3, at);
    archive.field(4, waves);
    archive.field(5, interval);
    archive.field(6, trigger_radius);
    archive.field(7, patrol_radius);
    archive.field(8, vars);
    archive.field(9, initial);
    archive.field(10, run_while);
    archive.field(11, loop);
    archive.field(12, source);
    archive.field(13, wave_details);
    archive.field(14, squad);
    archive.field(15, mark);
  }
};

struct MarkDef {
  std::string name;
  Point at;
  float radius = 0;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, at);
    archive.field(3, radius);
  }
};

/// A condition or number that tools ask of actors of one kind, as scenario tests do.
struct ProbeDef {
  std::string kind;
  brain::Expr expr;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, kind);
    archive.field(2, expr);
  }
};

struct SceneDef {
  std::vector<std::string> files;  ///< The scene file, then its includes, relative to the scene file's folder.
  std::uint32_t tick_rate = 60;
  std::vector<TeamDef> teams;
  std::vector<KindDef> kinds;
  std::vector<ActorDef> actors;
  std::vector<SpawnerDef> spawners;
  std::vector<MarkDef> marks;
  std::vector<std::string> game_actions;  ///< The names under `actions`.
  nav::Features features;                 ///< Also baked into the level; kept here for any level that replaces it.
  std::vector<ProbeDef> probes;
  std::vector<brain::Binding> globals;
  std::vector<std::string> per_actor_globals;  ///< They are not among `globals`.
  std::vector<SquadDef> squads;
  std::vector<std::string> game_areas;  ///< The names of the areas that the game has placed.

  /// As `Pack::with_area` describes.
  void place_area(nav::Area area);

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, files);
    archive.field(2, tick_rate);
    archive.field(3, teams);
    archive.field(4, kinds);
    archive.field(5, actors);
    archive.field(6, spawners);
    archive.field(7, marks);
    archive.field(8, game_actions);
    archive.field(9, features);
    archive.field(10, probes);
    archive.field(11, globals);
    archive.field(12, per_actor_globals);
    archive.field(13, squads);
    archive.field(14, game_areas);
  }
};

}  // namespace skulk
