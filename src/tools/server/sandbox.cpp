#include "tools/server/sandbox.hpp"

#include <algorithm>

#include "runtime/sim/stats.hpp"
#include "tools/common/host_physics.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::server {
namespace {

constexpr std::size_t most_keyframes = 120;
constexpr std::ptrdiff_t recent_keyframes = 30;
constexpr std::size_t most_keyframes_set_aside = 16;

Result<World> new_world(const Pack& pack, std::uint64_t seed) {
  return World::create(pack, {.seed = seed, .stand_ins = true});
}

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
  Result<World> world = new_world(pack, seed);
  if (!world) return world.error();
  auto sandbox = std::make_unique<Sandbox>(*std::move(world), seed);
  if (const Status kept = sandbox->add_keyframe(true); !kept) return kept.error();
  return sandbox;
}

std::vector<std::uint32_t> Sandbox::reload_ticks() const {
  std::vector<std::uint32_t> ticks;
  for (const Keyframe& keyframe : keyframes_) {
    if (keyframe.is_jump && keyframe.tick > 0) ticks.push_back(keyframe.tick);
  }
  return ticks;
}

Status Sandbox::run_tick() {
  apply(world_, inputs_[tick_], driven());
  ++tick_;
  return tools::step_as_host(world_);
}

Status Sandbox::replay_tick(const std::function<void()>& observe) {
  if (Status ran = run_tick(); !ran) return ran;
  observe();
  const Keyframe& keyframe = keyframe_at(tick_);
  return keyframe.is_jump && keyframe.tick == tick_ ? enter(keyframe) : Status{};
}

Status Sandbox::seek(std::uint32_t tick) {
  const Keyframe& keyframe = keyframe_at(tick);
  const bool is_on_the_way = tick_ >= keyframe.tick && tick_ <= tick;
  Status status = is_on_the_way ? Status{} : enter(keyframe);
  while (status && tick_ < tick) status = run_tick();
  return status;
}

Status Sandbox::play_tick(const Input& input) {
  drop_future();
  inputs_.push_back(input);
  if (Status ran = run_tick(); !ran) return ran;
  return tick_ % world_.pack().tick_rate() == 0 ? add_keyframe(false) : Status{};
}

Status Sandbox::restart(const Pack& pack) {
  Result<World> world = new_world(pack, seed_);
  if (!world) return world.error();
  world_ = *std::move(world);
  newest_ = pack;
  tick_ = 0;
  inputs_.clear();
  keyframes_.clear();
  return add_keyframe(true);
}

Sandbox::Future Sandbox::future_from(std::uint32_t tick) const {
  Future future{tick, {inputs_.begin() + tick, inputs_.end()}};
  const std::span later(std::ranges::lower_bound(keyframes_, tick, {}, &Keyframe::tick), keyframes_.end());
  const std::size_t stride = later.size() / most_keyframes_set_aside + 1;
  for (std::size_t i = 0; i < later.size(); ++i) {
    if (later[i].is_jump || i % stride == 0) future.keyframes.push_back(later[i]);
  }
  return future;
}

Status Sandbox::set_future(const Future& future) {
  inputs_.resize(future.tick);
  inputs_.insert(inputs_.end(), future.inputs.begin(), future.inputs.end());
  std::erase_if(keyframes_, [&](const Keyframe& keyframe) { return keyframe.tick >= future.tick; });
  keyframes_.insert(keyframes_.end(), future.keyframes.begin(), future.keyframes.end());
  const Status entered = enter(keyframe_at(future.tick));
  return entered ? seek(future.tick) : entered;
}

Result<LoadReport> Sandbox::reload(const Pack& pack) {
  const Vector<Identity> before = tools::simulation_of(world_).state.identities;
  Result<LoadReport> report = world_.reload(pack);
  if (!report) return report;
  newest_ = pack;
  move_edited_actors(before);
  drop_future();
  if (keyframes_.back().tick == tick()) keyframes_.pop_back();
  if (const Status kept = add_keyframe(true); !kept) return kept.error();
  return report;
}

/// A reload gives a new home to one whose `at` was changed. It is expected there, even if it had walked off.
void Sandbox::move_edited_actors(std::span<const Identity> before) {
  const Simulation& sim = tools::simulation_of(world_);
  for (const Slot slot : std::vector(sim.state.living.begin(), sim.state.living.end())) {
    const Identity& now = sim.state.identities[slot];
    if (slot < before.size() && before[slot].generation == now.generation && before[slot].home != now.home)
      static_cast<void>(world_.teleport(sim.state.id(slot), to_level_form(now.home, sim.setup.flat)));
  }
}

/// Memory stays bounded. Recent moments stay quick to reach, and all others about equally so.
void Sandbox::drop_least_useful_keyframe() {
  const auto gap_without = [](auto keyframe) { return keyframe[1].tick - keyframe[-1].tick; };
  auto least = keyframes_.end();
  for (auto each = keyframes_.begin() + 1; each < keyframes_.end() - recent_keyframes; ++each) {
    if (!each->is_jump && (least == keyframes_.end() || gap_without(each) < gap_without(least))) least = each;
  }
  if (least != keyframes_.end()) keyframes_.erase(least);
}

Status Sandbox::add_keyframe(bool is_jump) {
  if (keyframes_.size() >= most_keyframes) drop_least_useful_keyframe();
  const auto snapshot = std::make_shared<Snapshot>();
  keyframes_.push_back({tick_, world_.pack(), is_jump, snapshot});
  return world_.snapshot(*snapshot);
}

Status Sandbox::enter(const Keyframe& keyframe) {
  if (!is_same_pack(world_.pack(), keyframe.pack)) {
    // A reload could refuse a scene that has too little in common with this one.
    Result<World> world = new_world(keyframe.pack, seed_);
    if (!world) return world.error();
    tools::set_tracer(*world, tools::simulation_of(world_).tracer);
    world_ = *std::move(world);
  }
  tick_ = keyframe.tick;
  return world_.restore(*keyframe.snapshot);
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
