// What the studio's address serves, and to whom. A `Server` only carries the bytes.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "author/scene/limits.hpp"
#include "tools/server/request.hpp"

namespace skulk::server {

/// All of a request but its body.
struct HttpHead {
  std::string method;
  std::string path;  ///< Without the query.
  std::function<std::optional<std::string>(const char* name)> header;
};

class Site {
 public:
  static constexpr const char* loopback = "127.0.0.1";
  static constexpr std::size_t most_body_bytes = scene::limit::text_bytes;
  /// Of every response.
  static constexpr std::array<std::pair<const char*, const char*>, 4> headers{{
      {"Cache-Control", "no-store"},
      {"Referrer-Policy", "same-origin"},
      {"X-Content-Type-Options", "nosniff"},
      {"Content-Security-Policy",
       "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'"},
  }};
  /// A response with this status sends the browser to `address`.
  static constexpr int redirect = 302;

  /// Has a new secret token.
  Site(int port, Answer answer);

  const std::string& address() const { return address_; }
  /// Ask before the body is read. After a refusal, the connection must be closed.
  std::optional<Response> refusal_of(const HttpHead& head) const;
  /// Only for a request that was not refused.
  Response respond(const HttpHead& head, std::string body) const;

 private:
  int port_;
  Answer answer_;
  std::string root_;
  std::string address_;
};

Error cannot_listen(int port);

}  // namespace skulk::server
