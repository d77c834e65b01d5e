#include "runtime/sim/command.hpp"

namespace skulk {
namespace {

/// Visits the fields of fixed size, each with its bit in the mask. The mask says which fields are not zero, and so
/// stored.
template <class AnyCommand, class Visit>
void for_fixed_parts(AnyCommand& command, Visit&& visit) {
  visit(1, command.actor);
  visit(2, command.other);
  visit(4, command.index);
  visit(8, command.first);
  visit(16, command.second);
  visit(32, command.point);
}
constexpr unsigned has_text = 64;
constexpr unsigned has_points = 128;
/// The mask is full, so this bit is in the byte of the type.
constexpr unsigned has_squad = 128;

void append_counted(Bytes& bytes, const void* data, std::size_t size) {
  append_varint(bytes, size);
  bytes.insert(bytes.end(), static_cast<const std::uint8_t*>(data), static_cast<const std::uint8_t*>(data) + size);
}

}  // namespace

void append_command(Bytes& bytes, const Command& command) {
  bytes.push_back(static_cast<std::uint8_t>(static_cast<unsigned>(command.type) | (command.squad ? has_squad : 0)));
  const std::size_t mask_at = bytes.size();
  bytes.push_back(0);
  unsigned mask = (command.text.empty() ? 0 : has_text) | (command.points.empty() ? 0 : has_points);
  for_fixed_parts(command, [&](unsigned bit, const auto& part) {
    constexpr std::uint8_t zero[sizeof part] = {};
    const auto* first = reinterpret_cast<const std::uint8_t*>(&part);
    if (std::memcmp(first, zero, sizeof part) == 0) return;
    mask |= bit;
    bytes.insert(bytes.end(), first, first + sizeof part);
  });
  bytes[mask_at] = static_cast<std::uint8_t>(mask);
  if ((mask & has_text) != 0) append_counted(bytes, command.text.data(), command.text.size());
  if ((mask & has_points) != 0) append_counted(bytes, command.points.data(), command.points.size_bytes());
  if (command.squad) {
    append_varint(bytes, command.squad.index);
    append_varint(bytes, command.squad.generation);
  }
}

std::optional<Command> take_command(ByteView& bytes, std::vector<Point>& points) {
  if (bytes.size() < 2) return std::nullopt;
  Command command{static_cast<Command::Type>(bytes[0] & ~has_squad)};
  const bool names_squad = (bytes[0] & has_squad) != 0;
  const unsigned mask = bytes[1];
  bytes = bytes.subspan(2);
  bool whole = true;
  const auto take = [&](std::uint64_t size) {
    whole = whole && size <= bytes.size();
    const ByteView part = bytes.first(whole ? static_cast<std::size_t>(size) : 0);
    bytes = bytes.subspan(part.size());
    return part;
  };
  for_fixed_parts(command, [&](unsigned bit, auto& part) {
    if ((mask & bit) == 0) return;
    if (const ByteView stored = take(sizeof part); whole)
      std::memcpy(static_cast<void*>(&part), stored.data(), sizeof part);
  });
  if ((mask & has_text) != 0) {
    const ByteView text = take(take_varint(bytes).value_or(none));
    command.text = {reinterpret_cast<const char*>(text.data()), text.size()};
  }
  if ((mask & has_points) != 0) {
    if (!from_bytes(take(take_varint(bytes).value_or(none)), points)) return std::nullopt;
    command.points = points;
  }
  if (names_squad) {
    const auto index = take_varint(bytes);
    const auto generation = take_varint(bytes);
    if (!index || !generation) return std::nullopt;
    command.squad = {static_cast<std::uint32_t>(*index), static_cast<std::uint32_t>(*generation)};
  }
  return whole ? std::optional(command) : std::nullopt;
}

}  // namespace skulk
