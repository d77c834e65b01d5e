// Which nodes of a glTF file are its navigation mesh, and which are solid.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "author/level/read_context.hpp"

namespace skulk::level::gltf {

enum class Role : std::uint8_t { left_out, solid, navmesh };

class Roles {
 public:
  explicit Roles(ReadContext& context);

  /// The role of a node that no name selects.
  Role usual() const { return solid_.empty() ? Role::solid : Role::left_out; }
  /// The role of a scene, node or mesh with this name, inside one that has the role `outer`.
  Role of(std::string_view name, Role outer);
  /// Whether the options or the usual names select it.
  bool picks(std::string_view name) const;
  /// Once every node has been seen: refuses a name in the options that picked nothing.
  void check_all_found() const;

 private:
  ReadContext& context_;
  std::set<std::string> navmesh_;  // In lower case.
  std::set<std::string> solid_;
  std::set<std::string> found_;
  std::set<std::string> some_names_;
};

}  // namespace skulk::level::gltf
