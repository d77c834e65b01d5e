#include "runtime/motion/neighbours.hpp"

namespace skulk::motion {

ProxyList NeighbourSearch::find(const Agent& agent, Vec2 focus, float gap) {
  std::uint32_t* next = found_.data();
  const Proxy* const proxies = agent.crowd().proxies();
  const BodyIndex self = agent.index;
  agent.crowd().runs(focus, gap, [&](std::uint32_t begin, std::uint32_t end) {
    const std::uint32_t* const full = found_.data() + max_neighbours;
    for (const Proxy* proxy = proxies + begin; begin < end && next != full; ++begin, ++proxy) {
      *next = begin;
      next += both(length_squared(proxy->at - focus) < square(gap + proxy->radius), proxy->who != self) ? 1 : 0;
    }
  });
  if (!agent.setup().flat) {
    const float h = agent.body.position.h;
    next =
        std::remove_if(found_.data(), next, [&](std::uint32_t i) { return std::fabs(proxies[i].h - h) >= same_floor; });
  }
  return {proxies, {found_.data(), next}};
}

}  // namespace skulk::motion
