// Serves a `Site`: by cpp-httplib in server.cpp, and by Node.js in tools/wasm/node_server.cpp.
#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "tools/server/request.hpp"

namespace skulk::server {

class Server {
 public:
  /// Listens on 127.0.0.1. Port 0 picks a free one.
  static Result<std::unique_ptr<Server>> start(int port, Answer answer);
  virtual ~Server() = default;

  /// With its token.
  virtual const std::string& address() const = 0;
  /// Call it often. Where there are no threads, `answer` is called only in here.
  virtual void wait(std::chrono::milliseconds time) = 0;
};

}  // namespace skulk::server
