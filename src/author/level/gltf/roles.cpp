#include "author/level/gltf/roles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "author/files/text.hpp"

namespace skulk::level::gltf {
namespace {

/// Such as `NavMesh`, `nav_mesh.001` and `Cave-navmesh`, but not `NavMeshObstacle` or `no_navmesh`.
bool is_named_like_navmesh(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  const auto has = [&](std::string_view part) { return letters.find(part) != std::string::npos; };
  constexpr std::array<std::string_view, 3> usual{"navmesh", "navigationmesh", "walkmesh"};
  constexpr std::array<std::string_view, 11> other{"obstacle", "agent",  "link",   "modifier", "blocker", "bounds",
                                                   "volume",   "source", "ignore", "exclude",  "cut"};
  return letters == "nav" || (std::any_of(usual.begin(), usual.end(), has) && !letters.starts_with("nonav") &&
                              !letters.starts_with("nonnav") && std::none_of(other.begin(), other.end(), has));
}

}  // namespace

Roles::Roles(ReadContext& context) : context_(context) {
  for (const std::string& name : context.options.navmesh) navmesh_.insert(lower_case(name));
  for (const std::string& name : context.options.solid) solid_.insert(lower_case(name));
  // `none` is no name: it takes away the scenery once the file has been read.
  solid_.erase("none");
}

bool Roles::picks(std::string_view name) const {
  const std::string lower = lower_case(name);
  return lower != "none" &&
         (solid_.contains(lower) || navmesh_.contains(lower) || (navmesh_.empty() && is_named_like_navmesh(name)));
}

Role Roles::of(std::string_view name, Role outer) {
  constexpr std::size_t most_listed = 20;
  if (name.empty() || name.size() > max_name_bytes) return outer;
  if (some_names_.size() < most_listed) some_names_.insert(in_quotes(name));
  if (!picks(name)) return outer;
  const std::string lower = lower_case(name);
  const bool is_first = found_.empty();
  found_.insert(lower);
  if (solid_.contains(lower) && !navmesh_.contains(lower)) return Role::solid;
  if (navmesh_.empty() && is_first)
    context_.note(in_quotes(name) + " is taken as a navigation mesh; with `navmesh: none` it is not");
  return Role::navmesh;
}

void Roles::check_all_found() const {
  for (const auto& [key, names] : {std::pair{"navmesh", &navmesh_}, std::pair{"solid", &solid_}}) {
    for (const std::string& name : *names) {
      if (name == "none" || found_.contains(name)) continue;
      refuse(
          context_.path,
          fmt::format("`{}` names {}, but no scene, node or mesh is called so; {}{}", key, in_quotes(name),
                      some_names_.empty() ? "none has a name" : "among the names are ", fmt::join(some_names_, ", ")));
    }
  }
}

}  // namespace skulk::level::gltf
