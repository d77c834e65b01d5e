// Counts and names, for people to read.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/world.hpp"

namespace skulk::tools {

/// "1 tick", "1,200 ticks".
std::string counted(std::uint64_t count, std::string_view thing);
std::string with_commas(std::uint64_t count);
/// Such as "2.5 s".
std::string seconds_text(std::uint32_t ticks, const Pack& pack);
/// A user's text without the control characters that a terminal would obey.
std::string printable(std::string_view text);
/// A user's text as one word of a command that is shown for pasting into a shell.
std::string shell_word(std::string_view text);
/// A user's text as the content or an attribute of XML or HTML.
std::string xml_text(std::string_view text);
/// A line for each row, with the cells in columns.
std::string table_text(const std::vector<std::vector<std::string>>& rows);

/// The actor's state, else its action; empty if it has neither.
std::string_view activity_of(const ActorInfo& info);

}  // namespace skulk::tools
