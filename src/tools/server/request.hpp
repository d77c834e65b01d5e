// A request from the page that has passed the server's security checks, and the reply to it.
#pragma once

#include <functional>
#include <string>

#include "skulk/result.hpp"

namespace skulk::server {

struct Request {
  std::string route;
  std::string body;  ///< JSON.
};

/// JSON, or what went wrong.
using Reply = Result<std::string>;
using Answer = std::function<Reply(const Request&)>;

/// What the page gets, by HTTP or from a worker.
struct Response {
  int status = 200;
  std::string body;
  const char* type = "text/plain; charset=utf-8";
};

/// An error or an exception becomes its status and its message.
Response response_to(const Request& request, const Answer& answer);

}  // namespace skulk::server
