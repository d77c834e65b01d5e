// Turns an error into an exception, which fails the test with its message.
#pragma once

#include <stdexcept>
#include <utility>

#include "skulk/result.hpp"

namespace skulk::test {

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return std::move(*result);
}

inline void must(const Status& status) {
  if (!status) throw std::runtime_error(status.error().message);
}

}  // namespace skulk::test
