#include "tools/why/refusals.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "runtime/state/stats.hpp"
#include "tools/common/wording.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/readings.hpp"

namespace skulk::tools {
namespace {

const Token& token_at(const World& world, Slot slot, std::uint32_t offset) {
  return *reinterpret_cast<const Token*>(memory_of(world, slot) + simulation_of(world).brain_of(slot).kept_at + offset);
}

std::vector<std::string> token_holders(const World& world, std::uint32_t key, ActorId target) {
  constexpr std::size_t most_holders = 8;
  const Simulation& sim = simulation_of(world);
  std::vector<std::string> holders;
  std::size_t count = 0;
  for (const Slot other : sim.state.living) {
    const bool holds = std::ranges::any_of(sim.brain_of(other).tokens, [&](const brain::TokenSite& site) {
      const Token& token = token_at(world, other, site.offset);
      return site.key == key && (token.status == Token::held || token.status == Token::granted) &&
             ActorId{token.target_index, token.target_generation} == target;
    });
    if (holds && ++count <= most_holders) holders.push_back(world.name(sim.state.id(other)));
  }
  if (count > holders.size()) holders.push_back(fmt::format("{} more", count - holders.size()));
  return holders;
}

std::string pool_text(const brain::Scope& scope, std::uint32_t index) {
  const Kind& kind = scope.setup.kinds[index];
  const std::uint32_t room = room_to_spawn(scope.state, scope.setup, index);
  return fmt::format("{} had {} in {}", kind.name, room == 0 ? "no room" : fmt::format("room for only {}", room),
                     kind.pool != none ? fmt::format("its `pool` of {}", kind.pool)
                                       : "the " + with_commas(limits::default_pool) + " of a kind without a `pool`");
}

}  // namespace

std::string token_refusal(const World& world, const brain::Scope& scope, brain::NodeId decorator) {
  const brain::Brain& brain = scope.brain();
  const std::uint32_t offset = brain.decorators[brain.nodes[decorator].detail].token;
  const std::uint32_t key = std::ranges::find(brain.tokens, offset, &brain::TokenSite::offset)->key;
  const ActorId target = scope.perception().target;
  const std::vector<std::string> holders = token_holders(world, key, target);
  const std::string& name = brain.origins[decorator]->token;
  return fmt::format("it had no turn under `at_most`{}; the limit{} is {}{}",
                     holders.empty() ? "" : fmt::format(", which {} held", fmt::join(holders, ", ")),
                     name.empty() ? "" : " of the token `" + name + "`", token_at(world, scope.slot, offset).limit,
                     target ? " against " + actor_text(world, target) : "");
}

std::string spawn_refusal(const brain::Scope& scope, const brain::Leaf& leaf) {
  const brain::Brain& brain = scope.brain();
  const auto argument = [&](brain::ParamType type) {
    const auto param = std::ranges::find(leaf.action->params, type, &brain::Param::type);
    return brain.arguments[leaf.arguments + static_cast<std::size_t>(param - leaf.action->params.begin())];
  };
  if (const brain::CodeId at = argument(brain::ParamType::place).code; !scope.place(at).known)
    return fmt::format("{} gave it no place", code_text(scope, at));

  const std::vector<brain::Field>& kinds = brain.records[argument(brain::ParamType::kinds).word];
  const auto room = [&scope](const brain::Field& field) {
    return scope.number(field.code) > 0 ? room_to_spawn(scope.state, scope.setup, field.kind) : none;
  };
  return pool_text(scope, std::ranges::min_element(kinds, {}, room)->kind);
}

}  // namespace skulk::tools
