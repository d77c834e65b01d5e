#include "tools/server/http/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <cstdlib>
#include <exception>
#include <optional>
#include <random>
#include <thread>

#include "author/scene/limits.hpp"
#include "tools/server/http/page.hpp"

namespace skulk::server {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t most_body_bytes = scene::limit::text_bytes;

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

/// Uses a content provider, so that httplib does not compress: compressing takes longer than sending.
void send(httplib::Response& response, std::string body, const char* type) {
  const std::size_t size = body.size();
  if (size == 0) return;
  response.set_content_provider(
      size, type, [body = std::move(body)](std::size_t at, std::size_t count, httplib::DataSink& sink) {
        return at <= body.size() && sink.write(body.data() + at, std::min(count, body.size() - at));
      });
}

int status_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::unknown_name: return 404;
    case ErrorCode::wrong_time: return 409;
    case ErrorCode::io: return 500;
    case ErrorCode::invalid_argument:
    case ErrorCode::stale_id:
    case ErrorCode::pool_empty:
    case ErrorCode::bad_data:
    case ErrorCode::newer_version:
    case ErrorCode::limit:
    case ErrorCode::callback: break;
  }
  return 400;
}

struct Refusal {
  int status = 0;
  const char* reason = "";
};

class HttpServer final : public Server {
 public:
  explicit HttpServer(Answer answer) : answer_(std::move(answer)), root_("/" + make_token()) {
    http_.new_task_queue = [] { return new httplib::ThreadPool(16); };
    http_.set_tcp_nodelay(true).set_keep_alive_max_count(10000).set_keep_alive_timeout(1);
    http_.set_payload_max_length(most_body_bytes);
    // httplib's own options would let a second program listen on the same port.
    http_.set_socket_options([]([[maybe_unused]] socket_t socket) {
#ifndef _WIN32
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
#endif
    });
    http_.set_default_headers({{"Cache-Control", "no-store"},
                               {"Referrer-Policy", "same-origin"},
                               {"X-Content-Type-Options", "nosniff"},
                               {"Content-Security-Policy",
                                "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
                                "frame-ancestors 'none'"}});
    http_.set_pre_routing_handler([this](const auto& request, auto& response) { return guard(request, response); });
    http_.Get(root_, [this](const auto& /*request*/, auto& response) { response.set_redirect(root_ + "/"); });
    add_file("/", PageFile::html, "text/html; charset=utf-8");
    add_file("/studio\\.js", PageFile::script, "text/javascript; charset=utf-8");
    add_file("/studio\\.css", PageFile::style, "text/css; charset=utf-8");
    http_.Post(root_ + "/api/([a-z_]{1,20})", [this](const auto& request, auto& response) { ask(request, response); });
  }

  ~HttpServer() override {
    http_.stop();
    if (thread_.joinable()) thread_.join();
  }

  bool listen(int port) {
    port_ = port == 0 ? http_.bind_to_any_port(loopback) : http_.bind_to_port(loopback, port) ? port : -1;
    if (port_ < 0) return false;
    address_ = fmt::format("http://{}:{}{}/", loopback, port_, root_);
    thread_ = std::thread([this] { http_.listen_after_bind(); });
    // Until it runs, `stop` would do nothing.
    while (!http_.is_running()) std::this_thread::yield();
    return true;
  }

  const std::string& address() const override { return address_; }

 private:
  void add_file(const char* pattern, PageFile file, const char* type) {
    http_.Get(root_ + pattern, [=](const auto& /*request*/, auto& response) { send(response, read_page(file), type); });
  }

  std::optional<Refusal> refusal_of(const httplib::Request& request) const {
    const std::string host = request.get_header_value("Host");
    if (host != fmt::format("{}:{}", loopback, port_) && host != fmt::format("localhost:{}", port_)) {
      return Refusal{403, "The studio answers only to 127.0.0.1 and localhost."};
    }
    if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host) {
      return Refusal{403, "The studio answers only to its own page."};
    }
    if (!is_same_secret(std::string_view(request.path).substr(0, root_.size()), root_)) {
      return Refusal{403, "Open the whole address that `skulk studio` printed."};
    }
    // httplib bounds only a plain body of a stated length.
    if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
        (request.method != "GET" && !request.has_header("Content-Length"))) {
      return Refusal{411, "A request must state its length."};
    }
    if (std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10) > most_body_bytes) {
      return Refusal{413, "The request is larger than a scene may be."};
    }
    return std::nullopt;
  }

  httplib::Server::HandlerResponse guard(const httplib::Request& request, httplib::Response& response) const {
    const std::optional<Refusal> refusal = refusal_of(request);
    if (!refusal) return httplib::Server::HandlerResponse::Unhandled;
    response.status = refusal->status;
    response.set_header("Connection", "close");
    send(response, refusal->reason, "text/plain; charset=utf-8");
    return httplib::Server::HandlerResponse::Handled;
  }

  /// httplib would answer an exception with an empty body.
  Reply reply_to(const httplib::Request& request) const {
    try {
      return answer_({request.matches[1], request.body});
    } catch (const std::exception& fault) {
      return Error{ErrorCode::limit, fmt::format("the studio could not answer: {}", fault.what())};
    }
  }

  void ask(const httplib::Request& request, httplib::Response& response) const {
    Reply reply = reply_to(request);
    if (reply) return send(response, *std::move(reply), "application/json");
    response.status = status_of(reply.error().code);
    send(response, reply.error().message, "text/plain; charset=utf-8");
  }

  Answer answer_;
  std::string root_;
  std::string address_;
  int port_ = 0;
  httplib::Server http_;
  std::thread thread_;
};

}  // namespace

Result<std::unique_ptr<Server>> Server::start(int port, Answer answer) {
  auto server = std::make_unique<HttpServer>(std::move(answer));
  if (server->listen(port)) return std::unique_ptr<Server>(std::move(server));
  return Error{ErrorCode::io, fmt::format("cannot listen on port {} of 127.0.0.1; `--port 0` picks a free one", port)};
}

}  // namespace skulk::server
