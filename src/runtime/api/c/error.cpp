#include "runtime/api/c/boundary.hpp"

namespace skulk::c {

const skulk_error* fail(ErrorCode code, std::string_view message, std::string_view more) {
  // Plain data, as a thread-local destructor would outlive a library that a game has unloaded.
  constexpr std::size_t room = 16380;
  thread_local char text[room + 4];
  thread_local skulk_error error;

  std::size_t length = message.copy(text, room);
  length += more.copy(text + length, room - length);
  if (length < message.size() + more.size()) {
    // Back to the start of a character, which may have lost its end.
    while (--length > 0 && (static_cast<unsigned char>(text[length]) & 0xc0) == 0x80) {
    }
    length += std::string_view("...").copy(text + length, 3);
  }
  text[length] = 0;
  error = {static_cast<std::uint32_t>(code), text};
  return &error;
}

}  // namespace skulk::c
