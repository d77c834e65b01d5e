// Which nodes of a glTF file are its navigation mesh, and which are solid.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "author/level/reading.hpp"

namespace skulk::level::gltf {

enum class Role : std::uint8_t { left_out, solid, navmesh };

class Roles {
 public:
  explicit Roles(Reading& reading);

  /// Of what no name picks.
  Role usual() const { return solid_.empty() ? Role::solid : Role::left_out; }
  /// Of a scene, node or mesh with this name, within one that has the role `outer`.
  Role of(std::string_view name, Role outer);
  /// Whether the options or the usual names single it out.
  bool picks(std::string_view name) const;
  /// Once every node has been seen: refuses a name in the options that picked nothing.
  void check_all_found() const;

 private:
  Reading& reading_;
  std::set<std::string> navmesh_;  // In lower case.
  std::set<std::string> solid_;
  std::set<std::string> found_;
  std::set<std::string> some_names_;
};

}  // namespace skulk::level::gltf
