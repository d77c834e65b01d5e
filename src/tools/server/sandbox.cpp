#include "tools/server/sandbox.hpp"

#include <algorithm>

#include "runtime/sim/stats.hpp"
#include "tools/common/host_physics.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::server {
namespace {

constexpr std::size_t most_keyframes = 120;

bool is_same_pack(const Pack& a, const Pack& b) { return &Internals::data(a) == &Internals::data(b); }

/// The calls fail for an actor that is gone, or that has no use for `demo` or the action key; the tick runs all the
/// same.
void apply(World& world, const Input& input, ActorId driven_before) {
  if (driven_before != input.actor) {
    static_cast<void>(world.steer(driven_before, std::nullopt));
    static_cast<void>(world.set_var(driven_before, "demo", true));
    static_cast<void>(world.set_var(input.actor, "demo", false));
  }
  const Simulation& sim = tools::simulation_of(world);
  if (!sim.state.is_alive(input.actor)) return;
  const float speed = speed_of(sim, input.actor.index);
  static_cast<void>(world.steer(input.actor, to_level_form(lifted(limited(input.move, 1) * speed, 0), sim.setup.flat)));
  if (input.facing) static_cast<void>(world.set_view(input.actor, *input.facing));
  if (input.action) static_cast<void>(world.signal(input.actor, "action"));
}

}  // namespace

Result<std::unique_ptr<Sandbox>> Sandbox::create(const Pack& pack, std::uint64_t seed) {
  Result<World> world = World::create(pack, {.seed = seed, .stand_ins = true});
  if (!world) return world.error();
  auto sandbox = std::make_unique<Sandbox>(*std::move(world));
  if (const Status kept = sandbox->add_keyframe(true); !kept) return kept.error();
  return sandbox;
}

bool Sandbox::is_current() const { return is_same_pack(world_.pack(), newest_); }

Status Sandbox::run_tick() {
  apply(world_, inputs_[tick()], driven());
  return tools::step_as_host(world_);
}

Status Sandbox::replay_tick() {
  if (Status ran = run_tick(); !ran) return ran;
  const Keyframe& keyframe = keyframe_at(tick());
  return keyframe.is_jump && keyframe.tick == tick() ? enter(keyframe) : Status{};
}

Status Sandbox::seek(std::uint32_t tick) {
  const Keyframe& keyframe = keyframe_at(tick);
  const bool is_on_the_way = world_.tick() >= keyframe.tick && world_.tick() <= tick;
  Status status = is_on_the_way ? Status{} : enter(keyframe);
  while (status && world_.tick() < tick) status = replay_tick();
  return status;
}

Status Sandbox::play_tick(const Input& input) {
  if (!is_current()) {
    if (const auto reloaded = reload(newest_); !reloaded) return reloaded.error();
  }
  drop_future();
  inputs_.push_back(input);
  if (Status ran = run_tick(); !ran) return ran;
  return tick() % world_.pack().tick_rate() == 0 ? add_keyframe(false) : Status{};
}

Result<LoadReport> Sandbox::reload(const Pack& pack) {
  const Pack before = world_.pack();
  Result<LoadReport> report = world_.reload(pack);
  if (!report) return report;
  newest_ = pack;
  move_edited_actors(before);
  drop_future();
  if (keyframes_.back().tick == tick()) keyframes_.pop_back();
  if (const Status kept = add_keyframe(true); !kept) return kept.error();
  return report;
}

/// A reload leaves actors where they are, but one whose `at` was just changed is expected there.
void Sandbox::move_edited_actors(const Pack& before) {
  const std::vector<ActorDef>& old_entries = Internals::scene(before).actors;
  const Simulation& sim = tools::simulation_of(world_);
  for (const Slot slot : std::vector(sim.state.living)) {
    const std::uint32_t entry = sim.state.identities[slot].named;
    if (entry >= old_entries.size() || old_entries.size() != sim.data.scene.actors.size()) continue;
    const ActorDef& now = sim.data.scene.actors[entry];
    const ActorDef& was = old_entries[entry];
    if (now.count != 1 || now.kind != was.kind || now.name != was.name) continue;
    if (now.at != was.at) static_cast<void>(world_.teleport(sim.state.id(slot), to_level_form(now.at, sim.setup.flat)));
    if (now.facing != was.facing) static_cast<void>(world_.set_view(sim.state.id(slot), now.facing));
  }
}

Status Sandbox::add_keyframe(bool is_jump) {
  if (keyframes_.size() >= most_keyframes) {
    // The older half is thinned, so that memory stays bounded and recent moments stay quick to reach.
    const std::uint32_t middle = keyframes_[keyframes_.size() / 2].tick;
    for (std::size_t i = 1; keyframes_[i].tick < middle; ++i) {
      if (!keyframes_[i].is_jump) keyframes_.erase(keyframes_.begin() + static_cast<std::ptrdiff_t>(i));
      if (keyframes_[i].tick >= middle) break;
    }
  }
  keyframes_.push_back({tick(), world_.pack(), is_jump, {}});
  return world_.snapshot(keyframes_.back().snapshot);
}

Status Sandbox::enter(const Keyframe& keyframe) {
  if (!is_same_pack(world_.pack(), keyframe.pack)) {
    if (const auto reloaded = world_.reload(keyframe.pack); !reloaded) return reloaded.error();
  }
  return world_.restore(keyframe.snapshot);
}

const Sandbox::Keyframe& Sandbox::keyframe_at(std::uint32_t tick) const {
  return *std::prev(std::partition_point(keyframes_.begin(), keyframes_.end(),
                                         [&](const Keyframe& keyframe) { return keyframe.tick <= tick; }));
}

void Sandbox::drop_future() {
  inputs_.resize(tick());
  while (keyframes_.back().tick > tick()) keyframes_.pop_back();
}

}  // namespace skulk::server
