// The edge of the public API.
#pragma once

#include <exception>
#include <new>
#include <string>

#include "runtime/base/float_mode.hpp"
#include "skulk/result.hpp"

namespace skulk {

/// Runs `work` in the default floating-point mode, and turns what the standard library may throw into an error.
template <class Work>
auto guarded(Work&& work) -> decltype(work()) {
  const FloatMode mode;
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::limit, "out of memory"};
  } catch (const std::exception& fault) {
    return Error{ErrorCode::limit, fault.what()};
  }
}

/// The error for the exception that is being handled, which the game's own code has thrown.
inline Error thrown_by(const std::string& culprit) {
  try {
    throw;
  } catch (const std::exception& fault) {
    return {ErrorCode::callback, culprit + " threw an exception: " + fault.what()};
  } catch (...) {
    return {ErrorCode::callback, culprit + " threw an exception"};
  }
}

}  // namespace skulk
