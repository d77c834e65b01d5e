// The bodies and discs near one body.
#pragma once

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

#include "runtime/motion/agent.hpp"

namespace skulk::motion {

/// The most that one search finds, which only a heap of overlapping bodies reaches.
inline constexpr std::uint32_t max_neighbours = 255;

/// A view of some of the crowd's proxies.
struct ProxyList {
  struct Iterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = Proxy;
    using difference_type = std::ptrdiff_t;
    using pointer = const Proxy*;
    using reference = const Proxy&;

    const Proxy* proxies;
    const std::uint32_t* index;

    const Proxy& operator*() const { return proxies[*index]; }
    Iterator& operator++() {
      ++index;
      return *this;
    }
    bool operator==(const Iterator& other) const { return index == other.index; }
  };

  const Proxy* proxies = nullptr;
  std::span<const std::uint32_t> indices;

  Iterator begin() const { return {proxies, indices.data()}; }
  Iterator end() const { return {proxies, indices.data() + indices.size()}; }
  std::size_t size() const { return indices.size(); }
  bool empty() const { return indices.empty(); }
  const Proxy& operator[](std::size_t i) const { return proxies[indices[i]]; }
  bool are_discs() const {
    return std::all_of(begin(), end(), [](const Proxy& proxy) { return proxy.is_disc(); });
  }
};

class NeighbourSearch {
 public:
  /// The others on the agent's floor whose edges are within `gap` of `focus`. The list lasts until the next search.
  ProxyList find(const Agent& agent, Vec2 focus, float gap);

 private:
  std::array<std::uint32_t, max_neighbours + 1> found_;
};

}  // namespace skulk::motion
