#include "tools/server/http/site.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <random>

#include "tools/server/http/page.hpp"

namespace skulk::server {
namespace {

std::string make_token() {
  std::random_device random;
  std::string token;
  for (int i = 0; i < 4; ++i) token += fmt::format("{:08x}", random());
  return token;
}

/// A constant-time comparison.
bool is_same_secret(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < given.size(); ++i) difference |= given[i] ^ secret[i];
  return difference == 0;
}

}  // namespace

Site::Site(int port, Answer answer)
    : port_(port),
      answer_(std::move(answer)),
      root_("/" + make_token()),
      address_(fmt::format("http://{}:{}{}/", loopback, port, root_)) {}

std::optional<Response> Site::refusal_of(const HttpHead& head) const {
  const std::string host = head.header("Host").value_or("");
  if (host != fmt::format("{}:{}", loopback, port_) && host != fmt::format("localhost:{}", port_)) {
    return Response{403, "The studio answers only to 127.0.0.1 and localhost."};
  }
  if (const auto origin = head.header("Origin"); origin && *origin != "http://" + host) {
    return Response{403, "The studio answers only to its own page."};
  }
  if (!is_same_secret(std::string_view(head.path).substr(0, root_.size()), root_)) {
    return Response{403, "Open the whole address that `skulk studio` printed."};
  }
  // Only a plain body of a stated length can be bounded before it is read.
  const std::optional<std::string> length = head.header("Content-Length");
  if (head.header("Transfer-Encoding") || head.header("Content-Encoding") || (head.method != "GET" && !length)) {
    return Response{411, "A request must state its length."};
  }
  if (length && std::strtoull(length->c_str(), nullptr, 10) > most_body_bytes) {
    return Response{413, "The request is larger than a scene may be."};
  }
  return std::nullopt;
}

Response Site::respond(const HttpHead& head, std::string body) const {
  constexpr std::string_view api = "/api/";
  const std::string path = head.path.substr(root_.size());
  if (head.method == "POST" && path.starts_with(api))
    return response_to({path.substr(api.size()), std::move(body)}, answer_);
  if (head.method == "GET") {
    if (path.empty()) return {redirect};
    if (path == "/") return {200, read_page(PageFile::html), "text/html; charset=utf-8"};
    if (path == "/studio.js") return {200, read_page(PageFile::script), "text/javascript; charset=utf-8"};
    if (path == "/studio.css") return {200, read_page(PageFile::style), "text/css; charset=utf-8"};
  }
  return {404, "The studio has no such page."};
}

Error cannot_listen(int port) {
  return {ErrorCode::io, fmt::format("cannot listen on port {} of 127.0.0.1; `--port 0` picks a free one", port)};
}

}  // namespace skulk::server
