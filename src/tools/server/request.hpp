// A request from the page that has passed the server's security checks, and the reply to it.
#pragma once

#include <string>

#include "skulk/result.hpp"

namespace skulk::server {

struct Request {
  std::string route;
  std::string body;  ///< JSON.
};

/// JSON, or what went wrong.
using Reply = Result<std::string>;

}  // namespace skulk::server
