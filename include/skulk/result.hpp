// Errors are values: nothing in skulk throws or aborts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace skulk {

// Generated from bindings/api.yaml: ErrorCode.
/// Why a call failed.
enum class ErrorCode : std::uint32_t {
  invalid_argument = 1,  ///< NaN, a negative size, a value of the wrong type, a place outside the level.
  unknown_name = 2,      ///< No kind, variable, gate or the like has that name.
  stale_id = 3,          ///< What an id named is gone.
  pool_empty = 4,        ///< As many actors of the kind are alive as its `pool` allows.
  bad_data = 5,          ///< A scene, level, pack, save or recording is wrong or damaged.
  newer_version = 6,     ///< The data, or the binding, is of a later version of skulk.
  limit = 7,             ///< A stated limit was passed, or memory ran out.
  io = 8,                ///< A file or a sink could not be read or written.
  wrong_time = 9,        ///< The call is not allowed now, such as in the middle of a tick.
  callback = 10,         ///< The game's own native code, such as an action's handler, threw an exception.
};
// End of generated code.

/// What a call that failed returns.
struct Error {
  ErrorCode code = ErrorCode::invalid_argument;  ///< For a program to test.
  std::string message;                           ///< What is wrong and what to change, for a person to read.
};

/// A value, or the error that took its place. Test it before taking the value.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  /// True if there is a value.
  explicit operator bool() const { return value_.has_value(); }
  /// The value. Using it after a failure is undefined, as with `std::optional`.
  T& operator*() & { return *value_; }
  const T& operator*() const& { return *value_; }
  T&& operator*() && { return *std::move(value_); }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  /// Meaningful only after a failure.
  const Error& error() const { return error_; }

 private:
  std::optional<T> value_;
  Error error_;
};

/// Success, or an error. Cast it to `void` where failure is of no interest, as for an actor that could be gone.
class [[nodiscard]] Status {
 public:
  Status() = default;
  Status(Error error) : error_(std::move(error)), failed_(true) {}

  /// True for success.
  explicit operator bool() const { return !failed_; }
  /// Meaningful only after a failure.
  const Error& error() const { return error_; }

 private:
  Error error_;
  bool failed_ = false;
};

}  // namespace skulk
