// How a failure reaches a script: the method gives false, null or an empty value, and SkulkLibrary says why.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "skulk/skulk.h"

namespace skulk::godot {

/// Thrown by a method, and caught before it returns to Godot.
struct Refusal {
  std::uint32_t code = 0;
  std::string message;
};

/// Of one thread. It has no destructor, which MinGW would run on freed memory when a thread ends.
struct LastError {
  std::uint32_t code;
  char message[16 * 1024];

  void set(std::uint32_t new_code, std::string_view text) {
    code = new_code;
    message[text.copy(message, sizeof message - 1)] = '\0';
  }
};

LastError& last_error();

inline void check(const skulk_error* error) {
  if (error != nullptr) throw Refusal{error->code, error->message};
}

[[noreturn]] inline void refuse(std::string message) {
  throw Refusal{SKULK_ERROR_INVALID_ARGUMENT, std::move(message)};
}

}  // namespace skulk::godot
