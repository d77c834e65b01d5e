// What the targets for packs, saves and recordings share.
#pragma once

#include <algorithm>

#include "runtime/pack/file_format.hpp"
#include "runtime/sim/populate.hpp"
#include "skulk/world.hpp"
#include "target.hpp"

namespace skulk::fuzz {

inline ByteView bytes_in(std::string_view input) {
  return {reinterpret_cast<const std::uint8_t*>(input.data()), input.size()};
}

/// The file with every checksum made valid, so that the checks behind them are reached. `mend` gives each payload.
template <class Mend>
Bytes sealed(ByteView file, const Mend& mend) {
  ByteView rest = file.subspan(std::min(file.size(), file_header(FileType::pack).size()));
  Bytes bytes(file.data(), rest.data());
  while (!rest.empty()) {
    const std::uint8_t type = rest[0];
    rest = rest.subspan(1);
    const std::uint64_t size = take_varint(rest).value_or(0);
    const Block block{type, rest.first(std::min<std::uint64_t>(size, rest.size()))};
    append_block(bytes, type, mend(block));
    rest = rest.subspan(std::min(block.payload.size() + sizeof(std::uint64_t), rest.size()));
  }
  return bytes;
}

inline Bytes sealed(ByteView file) {
  return sealed(file, [](const Block& block) { return block.payload; });
}

/// A pack may well ask for a million actors, which takes longer than a fuzzer can wait.
inline bool is_small(const Pack& pack) { return expected_actors(Internals::data(pack)) <= 100; }

inline const Pack& frozen_pack() {
  static const Result<Pack> pack = Pack::load_file("tests/fixtures/version-1/everything.pack");
  require(static_cast<bool>(pack), "the fuzzer runs in the root of the repository");
  return *pack;
}

/// Reads all that a game may.
inline void look_at(const World& world) {
  struct Nowhere : DebugDraw {
    void line(Vec3 /*from*/, Vec3 /*to*/, Color /*color*/) override {}
    void triangle(Vec3 /*a*/, Vec3 /*b*/, Vec3 /*c*/, Color /*color*/) override {}
    void text(Vec3 /*at*/, std::string_view /*text*/, Color /*color*/) override {}
  } nowhere;
  world.draw(nowhere);
  for (const Event& event : world.events()) world.name(event.actor);
  for (const Pose& pose : world.poses()) {
    require(static_cast<bool>(world.info(pose.actor)), "an actor with a pose exists");
    for (const auto& variable : Internals::data(world.pack()).variables[pose.kind]) {
      require(static_cast<bool>(world.var(pose.actor, variable.name)), "a variable can be read");
    }
  }
}

/// `game` is the world itself, or what steps it.
template <class Game>
void run_on(World& world, Game& game) {
  look_at(world);
  for (int tick = 0; tick < 12; ++tick) {
    const Status stepped = game.step();
    require(stepped || world.tick() >= never - 2, "a world steps");
  }
  look_at(world);
}

}  // namespace skulk::fuzz
