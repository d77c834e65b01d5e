// What every function of the C API does at its edge: checks pointers, reads definitions and reports errors.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <exception>
#include <initializer_list>
#include <new>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "skulk/pack.hpp"
#include "skulk/skulk.h"

struct skulk_pack {
  skulk::Pack pack;
  std::string warnings;
};

namespace skulk::c {

/// Keeps the error for this thread, without allocating.
const skulk_error* fail(ErrorCode code, std::string_view message, std::string_view more = {});

/// Runs `work`, which returns a `Status`, unless one of the `needed` pointers is null.
template <class Work>
const skulk_error* attempt(const char* function, std::initializer_list<const void*> needed, Work work) noexcept {
  if (std::find(needed.begin(), needed.end(), nullptr) != needed.end()) {
    return fail(ErrorCode::invalid_argument, function, " was given a null pointer");
  }
  try {
    const Status status = work();
    return status ? nullptr : fail(status.error().code, status.error().message);
  } catch (const std::bad_alloc&) {
    return fail(ErrorCode::limit, "out of memory");
  } catch (const std::length_error&) {
    return fail(ErrorCode::limit, "out of memory");
  } catch (const std::exception& exception) {
    return fail(ErrorCode::callback, "a callback threw an exception: ", exception.what());
  } catch (...) {
    return fail(ErrorCode::callback, "a callback threw an exception");
  }
}

/// For `attempt`: an empty array needs no pointer.
inline const void* array(const void* first, std::size_t count) { return count == 0 ? "" : first; }

inline Error missing(const char* field) {
  return {ErrorCode::invalid_argument, std::string("`") + field + "` is a null pointer"};
}

/// Copies the fields that the caller has over the defaults in `def`. A definition grows only past its former `sizeof`,
/// never into padding, and `first_size` is its size in the version that brought it.
template <class Def>
Status read_def(const Def* given, Def& def, std::size_t first_size = sizeof(Def)) {
  std::uint32_t size = 0;
  std::memcpy(&size, given, sizeof size);
  if (size < first_size) {
    return Error{ErrorCode::invalid_argument, "a definition's `size` is wrong: start from its skulk_default_ function"};
  }
  if (size > sizeof(Def)) {
    return Error{ErrorCode::newer_version, "a definition's `size` is that of a later skulk: update the library"};
  }
  std::memcpy(&def, given, size);
  return {};
}

/// Hands a result's value to `take`.
template <class T, class Take>
Status with(Result<T> result, Take take) {
  if (!result) return result.error();
  take(*std::move(result));
  return {};
}

template <class T, class Take>
Status with(T value, Take take) {
  take(std::move(value));
  return {};
}

/// An array of one API's structs as the other's. A test checks that their layouts match.
template <class To, class From>
std::span<const To> view_as(const From* first, std::size_t count) {
  static_assert(sizeof(To) == sizeof(From));
  static_assert(std::alignment_of_v<To> == std::alignment_of_v<From>);
  return {reinterpret_cast<const To*>(first), count};
}

inline const Pack& to_cpp(const skulk_pack& handle) { return handle.pack; }
inline skulk_pack* to_c(Pack pack) { return new skulk_pack{std::move(pack), {}}; }

}  // namespace skulk::c
