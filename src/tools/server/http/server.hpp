// Serves the page and its requests, only to this machine and only to a client that knows the secret token.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "tools/server/request.hpp"

namespace skulk::server {

class Server {
 public:
  using Answer = std::function<Reply(const Request&)>;

  /// Listens on 127.0.0.1, and calls `answer` on threads of its own. Port 0 picks a free one.
  static Result<std::unique_ptr<Server>> start(int port, Answer answer);
  virtual ~Server() = default;

  /// With its token.
  virtual const std::string& address() const = 0;
};

}  // namespace skulk::server
