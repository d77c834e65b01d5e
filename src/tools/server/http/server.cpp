#include "tools/server/http/server.hpp"

#include <httplib.h>

#include <optional>
#include <thread>

#include "tools/server/http/site.hpp"

namespace skulk::server {
namespace {

HttpHead head_of(const httplib::Request& request) {
  const auto header = [&request](const char* name) {
    return request.has_header(name) ? std::optional(request.get_header_value(name)) : std::nullopt;
  };
  return {request.method, request.path, header};
}

/// Uses a content provider, so that httplib does not compress: compressing takes longer than sending.
void send(httplib::Response& to, Response response) {
  to.status = response.status;
  const std::size_t size = response.body.size();
  if (size == 0) return;
  to.set_content_provider(
      size, response.type,
      [body = std::move(response.body)](std::size_t at, std::size_t count, httplib::DataSink& sink) {
        return at <= body.size() && sink.write(body.data() + at, std::min(count, body.size() - at));
      });
}

class HttpServer final : public Server {
 public:
  HttpServer() {
    http_.new_task_queue = [] { return new httplib::ThreadPool(16); };
    http_.set_tcp_nodelay(true).set_keep_alive_max_count(10000).set_keep_alive_timeout(1);
    http_.set_payload_max_length(Site::most_body_bytes);
    // httplib's own options would let a second program listen on the same port.
    http_.set_socket_options([]([[maybe_unused]] socket_t socket) {
#ifndef _WIN32
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
#endif
    });
    http_.set_default_headers(httplib::Headers(Site::headers.begin(), Site::headers.end()));
    http_.set_pre_routing_handler([this](const auto& request, auto& response) { return guard(request, response); });
    const auto respond = [this](const httplib::Request& request, httplib::Response& response) {
      send(response, site_->respond(head_of(request), request.body));
      if (response.status == Site::redirect) response.set_header("Location", address());
    };
    http_.Get(".{1,80}", respond).Post(".{1,80}", respond);
  }

  ~HttpServer() override {
    http_.stop();
    if (thread_.joinable()) thread_.join();
  }

  bool listen(int port, Answer answer) {
    port = port == 0 ? http_.bind_to_any_port(Site::loopback) : http_.bind_to_port(Site::loopback, port) ? port : -1;
    if (port < 0) return false;
    site_.emplace(port, std::move(answer));
    thread_ = std::thread([this] { http_.listen_after_bind(); });
    // Until it runs, `stop` would do nothing.
    while (!http_.is_running()) std::this_thread::yield();
    return true;
  }

  const std::string& address() const override { return site_->address(); }
  void wait(std::chrono::milliseconds time) override { std::this_thread::sleep_for(time); }

 private:
  httplib::Server::HandlerResponse guard(const httplib::Request& request, httplib::Response& response) const {
    std::optional<Response> refusal = site_->refusal_of(head_of(request));
    if (!refusal) return httplib::Server::HandlerResponse::Unhandled;
    response.set_header("Connection", "close");
    send(response, *std::move(refusal));
    return httplib::Server::HandlerResponse::Handled;
  }

  std::optional<Site> site_;
  httplib::Server http_;
  std::thread thread_;
};

}  // namespace

Result<std::unique_ptr<Server>> Server::start(int port, Answer answer) {
  auto server = std::make_unique<HttpServer>();
  if (!server->listen(port, std::move(answer))) return cannot_listen(port);
  return std::unique_ptr<Server>(std::move(server));
}

}  // namespace skulk::server
