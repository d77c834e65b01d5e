// What a kind's body and senses are like. To add a key to one of these parts, add its member and its row of `keys`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/level_rows.hpp"
#include "runtime/base/vec.hpp"
#include "runtime/state/kind_key.hpp"
#include "runtime/state/limits.hpp"

namespace skulk {

struct BodyDef {
  float radius{};
  float height{};
  float speed{};
  float acceleration{};
  float turn_rate{};
  float art_angle{};
  bool ghost{};
  bool by_host{};
  bool flies{};
  float drop{};
  float jump{};
  bool jumps_by_host{};

  static constexpr auto keys() {
    using Key = KindKey<BodyDef>;
    return std::array{
        Key{1, "radius", &BodyDef::radius, "How far it keeps from walls and others."}.in("m").otherwise("0.4").from(
            0.01F, limits::body_size),
        Key{2, "height", &BodyDef::height, "From its feet to the top of its head."}.in("m").otherwise("1.8").from(
            0.01F, limits::body_size),
        Key{3, "speed", &BodyDef::speed, "Of an action that gives none."}.in("m/s").otherwise("3.5").from(
            0, limits::speed),
        Key{4, "acceleration", &BodyDef::acceleration, "Also of braking."}.in("m/s²").otherwise("20").from(0.01F,
                                                                                                           1000000),
        Key{5, "turn_rate", &BodyDef::turn_rate, "How fast it turns."}
            .in("degrees/s")
            .otherwise("720")
            .from(0.01F, 1000000),
        Key{6, "art_angle", &BodyDef::art_angle, "The facing at which its sprite or model is drawn."}
            .in("degrees")
            .otherwise("0")
            .from(-360, 360),
        Key{7, "ghost", &BodyDef::ghost, "It crosses walls, gaps and actors."}.otherwise("false"),
        Key{8, "by", &BodyDef::by_host, "Who moves it: `host` when the game does."}
            .also("skulk host")
            .otherwise("skulk"),
        Key{9, "flies", &BodyDef::flies, "It crosses gaps, and areas cost it nothing. Walls stop it."}.otherwise(
            "false"),
        Key{10, "drop", &BodyDef::drop, "It finds its own ways down from ledges so high."}.in("m").otherwise("0").from(
            0, 100),
        Key{11, "jump", &BodyDef::jump, "It finds its own ways across gaps so wide."}.in("m").otherwise("0").from(0,
                                                                                                                  100),
        Key{12, "jump_by", &BodyDef::jumps_by_host,
            "Who takes it along the arc of a drop or a jump: `host` when the game does, and says when it has landed."}
            .also("skulk host")
            .otherwise("skulk"),
    };
  }

  BodyDef() { set_defaults(*this); }

  template <class Archive>
  void describe(Archive& archive) {
    describe_keys(archive, *this);
  }
};

struct ConeDef {
  float range{};
  float fov{};
  float gain{};

  static constexpr auto keys() {
    using Key = KindKey<ConeDef>;
    return std::array{
        Key{1, "range", &ConeDef::range, "How far it reaches."}.in("m").from(0, 4 * max_coordinate).needed(),
        Key{2, "fov", &ConeDef::fov, "Its full angle."}.in("degrees").otherwise("360").from(0, 360),
        Key{3, "gain", &ConeDef::gain, "Multiplies the speed at which awareness fills in it."}.otherwise("1").from(
            0, 1000000),
    };
  }

  ConeDef() { set_defaults(*this); }

  template <class Archive>
  void describe(Archive& archive) {
    describe_keys(archive, *this);
  }
};

struct SightDef {
  float range = 0;  ///< 0 for a kind without sight.
  float fov{};
  float memory{};  ///< Infinite for `forever`. It also holds for what is heard or shared.
  bool through_walls{};
  bool track{};
  std::uint32_t attention{};
  float notice{};
  float fade = infinity;             ///< Infinite for as long as `memory`.
  std::vector<ConeDef> cones;        ///< If there are any, `range` and `fov` are the largest of theirs.
  std::vector<std::string> notices;  ///< Names of sets.

  static constexpr auto keys() {
    using Key = KindKey<SightDef>;
    return std::array{
        Key{1, "range", &SightDef::range, "How far it sees. Give this or `cones`."}.in("m").from(0, 4 * max_coordinate),
        Key{2, "fov", &SightDef::fov, "The full angle of its view."}.in("degrees").otherwise("360").from(0, 360),
        Key{3, "memory", &SightDef::memory, "How long it keeps a target that it has lost."}.in("s").otherwise("5").also(
            "forever"),
        Key{4, "through_walls", &SightDef::through_walls, "Nothing blocks its view."}.otherwise("false"),
        Key{5, "track", &SightDef::track, "It knows where a remembered target is now."}.otherwise("false"),
        Key{6, "attention", &SightDef::attention,
            "How many hostile actors it keeps in mind, nearest first, beside its target and named actors."}
            .otherwise("8")
            .from(1, limits::actors),
        Key{7, "notice", &SightDef::notice,
            "Awareness of a hostile actor in full view fills in this long. Only then is it seen."}
            .in("s")
            .otherwise("0"),
        Key{8, "fade", &SightDef::fade, "Awareness drains in this long. Without it, as long as `memory`."}.in("s"),
    };
  }

  SightDef() { set_defaults(*this); }

  template <class Archive>
  void describe(Archive& archive) {
    describe_keys(archive, *this);
    archive.field(100, cones);
    archive.field(101, notices);
  }
};

struct HealthDef {
  float max = infinity;  ///< Infinite for a kind that never dies.
  bool by_host{};
  float linger{};

  static constexpr auto keys() {
    using Key = KindKey<HealthDef>;
    return std::array{
        Key{1, "max", &HealthDef::max, "Its health at the start."}.from(0.001F).needed(),
        Key{2, "by", &HealthDef::by_host, "Who subtracts damage: `host` when the game does."}
            .also("skulk host")
            .otherwise("skulk"),
        Key{3, "linger", &HealthDef::linger, "How long the dead stay before they go back to the pool."}
            .in("s")
            .otherwise("0"),
    };
  }

  HealthDef() { set_defaults(*this); }

  template <class Archive>
  void describe(Archive& archive) {
    describe_keys(archive, *this);
  }
};

struct ProjectileDef {
  float speed = 0;  ///< 0 for a strike that has none.
  float radius{};
  float lead{};
  float spread{};
  std::uint32_t count{};
  float gravity{};
  float blast{};
  bool by_host{};

  static constexpr auto keys() {
    using Key = KindKey<ProjectileDef>;
    return std::array{
        Key{1, "speed", &ProjectileDef::speed, "Along the ground."}.in("m/s").from(0.1F, limits::speed).needed(),
        Key{2, "radius", &ProjectileDef::radius, "It hits a body that it comes this near to."}
            .in("m")
            .otherwise("0.1")
            .from(0, limits::body_size),
        Key{3, "lead", &ProjectileDef::lead, "At 1 it is aimed where a moving target will be, and at 0 where that is."}
            .otherwise("0")
            .from(0, 1),
        Key{4, "spread", &ProjectileDef::spread,
            "The full angle in which one strays at random, or several fan out evenly."}
            .in("degrees")
            .otherwise("0")
            .from(0, 360),
        Key{5, "count", &ProjectileDef::count, "How many fly at once."}.otherwise("1").from(1, limits::volley),
        Key{6, "gravity", &ProjectileDef::gravity,
            "It is lobbed so as to come down where it is aimed. On a 2D level it passes over bodies, but never over a "
            "wall."}
            .in("m/s²")
            .otherwise("0")
            .from(0, 1000),
        Key{7, "blast", &ProjectileDef::blast, "Where it ends, it hits all who are this near and not behind a wall."}
            .in("m")
            .otherwise("0")
            .from(0, 1000),
        Key{8, "by", &ProjectileDef::by_host, "Who flies it: `host` when the game does, and reports where it ends."}
            .also("skulk host")
            .otherwise("skulk"),
    };
  }

  ProjectileDef() { set_defaults(*this); }

  template <class Archive>
  void describe(Archive& archive) {
    describe_keys(archive, *this);
  }
};

struct StrikeDef {
  std::string name;
  float damage{};
  float range{};
  float windup{};
  float recover{};
  float arc{};
  bool hits_all{};
  float push{};
  std::string signal;
  bool friendly_fire{};
  ProjectileDef projectile;

  static constexpr auto keys() {
    using Key = KindKey<StrikeDef>;
    return std::array{
        Key{2, "damage", &StrikeDef::damage, "What a hit takes from the target's health."}.otherwise("1"),
        Key{3, "range", &StrikeDef::range, "Between centres, when the blow falls; or how far its projectile flies."}
            .in("m")
            .otherwise("1.5")
            .from(0, 4 * max_coordinate),
        Key{4, "windup", &StrikeDef::windup, "Before the blow falls."}.in("s").otherwise("0"),
        Key{5, "recover", &StrikeDef::recover, "After the blow."}.in("s").otherwise("0"),
        Key{6, "arc", &StrikeDef::arc, "The full angle ahead in which it hits."}.in("degrees").otherwise("180").from(
            0, 360),
        Key{7, "hits", &StrikeDef::hits_all, "Its `target`, or `all` hostile actors in its range and arc."}
            .also("target all")
            .otherwise("target"),
        Key{8, "push", &StrikeDef::push, "How far it throws the victim back. Walls and edges stop that."}
            .in("m")
            .otherwise("0")
            .from(0, 100),
        Key{9, "signal", &StrikeDef::signal, "Sent to the victim beside `hurt`."},
        Key{10, "friendly_fire", &StrikeDef::friendly_fire, "It also hurts those who are not hostile."}.otherwise(
            "false"),
    };
  }

  StrikeDef() { set_defaults(*this); }

  bool flies() const { return projectile.speed > 0; }

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    describe_keys(archive, *this);
    archive.field(100, projectile);
  }
};

struct LodDef {
  float near = infinity;  ///< Infinite for a kind that is always in full detail.
  float sleep = infinity;
  std::uint32_t slower{};
  std::string players;

  static constexpr auto keys() {
    using Key = KindKey<LodDef>;
    return std::array{
        Key{1, "near", &LodDef::near, "Further than this from every player, it senses, thinks and avoids less often."}
            .in("m")
            .from(0, 4 * max_coordinate)
            .needed(),
        Key{2, "sleep", &LodDef::sleep,
            "Further than this it stands, and thinks only for signals and timers. Without it, never."}
            .in("m")
            .from(0, 4 * max_coordinate),
        Key{3, "slower", &LodDef::slower, "How many times less often."}.otherwise("4").from(1, limits::lod_slower),
        Key{4, "players", &LodDef::players,
            "The team that counts as the players, beside the places that the game names."}
            .otherwise("players"),
    };
  }

  LodDef() { set_defaults(*this); }

  template <class Archive>
  void describe(Archive& archive) {
    describe_keys(archive, *this);
  }
};

/// What makes an actor an obstacle.
struct Footprint {
  std::vector<Vec2> outline;  ///< Convex and anticlockwise, round an actor that faces +x. Empty for any other kind.
  bool stops_eyes = false;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, outline);
    archive.field(2, stops_eyes);
  }
};

/// All of a kind but its variables and brain. Where a scene gives an expression for a number, this holds a typical
/// value: read the real one with `brain::stat`, or from the actor's `Senses`.
struct Traits {
  std::string name;
  std::string team = "enemies";
  BodyDef body;
  SightDef sight;
  float hearing = 0;  ///< Its range; 0 for a kind without hearing.
  HealthDef health;
  std::vector<StrikeDef> strikes;
  std::uint32_t pool = none;  ///< `none` for no limit.
  float rate = 10;
  std::vector<float> area_costs;  ///< One for each area of the level, or empty for the areas' own costs.
  LodDef lod;
  bool is_bodiless = false;  ///< `body: none`. Its `body` is then that of a ghost.
  Footprint obstacle;        ///< So is the `body` of a kind that has one.
  Tolls passes;
  std::uint32_t way = 0;  ///< See `nav::Features::way`.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, team);
    archive.field(3, body);
    archive.field(4, sight);
    archive.field(5, hearing);
    archive.field(6, health);
    archive.field(7, strikes);
    archive.field(8, pool);
    archive.field(9, rate);
    archive.field(10, area_costs);
    archive.field(11, lod);
    archive.field(12, is_bodiless);
    archive.field(13, obstacle);
    archive.field(14, passes);
    archive.field(15, way);
  }
};

}  // namespace skulk
