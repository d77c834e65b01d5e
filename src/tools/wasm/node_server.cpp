// The studio's server in Node.js, whose sockets are on another thread: see studio/node/.
#include <cstdlib>

#include "tools/server/http/server.hpp"
#include "tools/server/http/site.hpp"

// From studio/node/imports.js. A text is the caller's to free, and null if the request has none.
extern "C" {
/// Returns the port, or -1.
int skulk_node_listen(const char* address, int port);
/// Waits for a request, which the calls below are then about. It comes twice: as its head alone, and whole.
bool skulk_node_take_request(int milliseconds);
char* skulk_node_request_part(const char* name);
char* skulk_node_request_header(const char* name);
void skulk_node_read_body();
void skulk_node_set_header(const char* name, const char* value);
void skulk_node_respond(int status, const char* body, std::size_t size);
}

namespace skulk::server {
namespace {

std::optional<std::string> taken(char* text) {
  const std::unique_ptr<char, void (*)(void*)> owner(text, std::free);
  return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

class NodeServer final : public Server {
 public:
  NodeServer(int port, Answer answer) : site_(port, std::move(answer)) {}

  const std::string& address() const override { return site_.address(); }

  void wait(std::chrono::milliseconds time) override {
    // However many requests there are, the caller's own work gets its turn.
    constexpr std::chrono::milliseconds most_overtime{50};
    const auto end = std::chrono::steady_clock::now() + time;
    for (auto left = time; left > -most_overtime && skulk_node_take_request(static_cast<int>(left.count()));) {
      serve();
      left = std::chrono::ceil<std::chrono::milliseconds>(end - std::chrono::steady_clock::now());
    }
  }

 private:
  void serve() const {
    const auto part = [](const char* name) { return taken(skulk_node_request_part(name)); };
    const auto header = [](const char* name) { return taken(skulk_node_request_header(name)); };
    const HttpHead head{part("method").value_or(""), part("path").value_or(""), header};
    if (const std::optional<Response> refusal = site_.refusal_of(head)) {
      skulk_node_set_header("Connection", "close");
      return send(*refusal);
    }
    std::optional<std::string> body = part("body");
    body ? send(site_.respond(head, *std::move(body))) : skulk_node_read_body();
  }

  void send(const Response& response) const {
    for (const auto& [name, value] : Site::headers) skulk_node_set_header(name, value);
    skulk_node_set_header("Content-Type", response.type);
    if (response.status == Site::redirect) skulk_node_set_header("Location", address().c_str());
    skulk_node_respond(response.status, response.body.data(), response.body.size());
  }

  Site site_;
};

}  // namespace

Result<std::unique_ptr<Server>> Server::start(int port, Answer answer) {
  const int bound = skulk_node_listen(Site::loopback, port);
  if (bound < 0) return cannot_listen(port);
  return std::unique_ptr<Server>(std::make_unique<NodeServer>(bound, std::move(answer)));
}

}  // namespace skulk::server
