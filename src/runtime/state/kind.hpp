// What a kind's body and senses are like. docs/reference.md says what each field means.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/vec.hpp"

namespace skulk {

struct BodyDef {
  float radius = 0.4F;
  float height = 1.8F;
  float speed = 3.5F;
  float acceleration = 20;
  float turn_rate = 720;
  float art_angle = 0;
  bool ghost = false;
  bool by_host = false;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, radius);
    archive.field(2, height);
    archive.field(3, speed);
    archive.field(4, acceleration);
    archive.field(5, turn_rate);
    archive.field(6, art_angle);
    archive.field(7, ghost);
    archive.field(8, by_host);
  }
};

struct SightDef {
  float range = 0;  ///< 0 for a kind without sight.
  float fov = 360;
  float memory = 5;  ///< Infinite for `forever`. It also holds for what is heard or shared.
  bool through_walls = false;
  bool track = false;
  std::uint32_t attention = 8;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, range);
    archive.field(2, fov);
    archive.field(3, memory);
    archive.field(4, through_walls);
    archive.field(5, track);
    archive.field(6, attention);
  }
};

struct HealthDef {
  float max = infinity;  ///< Infinite for a kind that never dies.
  bool by_host = false;
  float linger = 0;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, max);
    archive.field(2, by_host);
    archive.field(3, linger);
  }
};

struct StrikeDef {
  std::string name;
  float damage = 1;
  float range = 1.5F;
  float windup = 0;
  float recover = 0;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, damage);
    archive.field(3, range);
    archive.field(4, windup);
    archive.field(5, recover);
  }
};

struct LodDef {
  float near = infinity;  ///< Infinite for a kind that is always in full detail.
  float sleep = infinity;
  std::uint32_t slower = 4;
  std::string players = "players";

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, near);
    archive.field(2, sleep);
    archive.field(3, slower);
    archive.field(4, players);
  }
};

/// All of a kind but its variables and brain.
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
  }
};

}  // namespace skulk
