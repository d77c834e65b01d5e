// The files of the page, as studio/build.js bundles them.
#pragma once

#include <cstdint>
#include <string>

namespace skulk::server {

enum class PageFile : std::uint8_t { html, script, style };

/// From the bundle that is built in. For work on the page itself, the variable SKULK_STUDIO_PAGE may name another,
/// which is read anew each time.
std::string read_page(PageFile file);

}  // namespace skulk::server
