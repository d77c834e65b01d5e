#include "tools/server/http/server.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <httplib.h>

#include <atomic>
#include <stdexcept>

#include "author/scene/limits.hpp"

namespace skulk::server {
namespace {

class Guards : public testing::Test {
 protected:
  Guards() {
    const std::string& address = server_->address();
    const std::size_t slash = address.find('/', std::string_view("http://").size());
    origin_ = address.substr(0, slash);
    port_ = origin_.substr(origin_.rfind(':') + 1);
    root_ = address.substr(slash);
  }

  /// -1 if the connection was closed.
  int post(const std::string& path, const httplib::Headers& headers = {}, const std::string& body = "text") {
    const httplib::Result result = httplib::Client(origin_).Post(path, headers, body, "text/plain");
    return result ? result->status : -1;
  }

  std::atomic<int> answered_ = 0;
  std::unique_ptr<Server> server_ = *Server::start(0, [this](const Request& request) -> Reply {
    ++answered_;
    if (request.route == "late") return Error{ErrorCode::wrong_time, "too late"};
    if (request.route == "broken") throw std::length_error("too long");
    return request.route + " " + request.body;
  });
  std::string origin_;
  std::string port_;
  std::string root_;
};

TEST_F(Guards, TheAddressIsLocalAndHasANewTokenEachTime) {
  EXPECT_THAT(server_->address(), testing::MatchesRegex("http://127\\.0\\.0\\.1:[0-9]+/[0-9a-f]{32}/"));
  EXPECT_FALSE((*Server::start(0, {}))->address().ends_with(root_));
}

TEST_F(Guards, APortThatIsTakenIsAnError) {
  const auto second = Server::start(std::stoi(port_), {});
  ASSERT_FALSE(second);
  EXPECT_THAT(second.error().message, testing::HasSubstr("--port 0"));
}

TEST_F(Guards, ThePageIsBuiltInAndMayLoadNothingFromElsewhere) {
  httplib::Client client(origin_);
  const httplib::Result page = client.Get(root_);
  ASSERT_TRUE(page);
  EXPECT_THAT(page->body, testing::HasSubstr("<title>skulk studio</title>"));
  EXPECT_THAT(page->get_header_value("Content-Security-Policy"), testing::StartsWith("default-src 'self'"));
  EXPECT_THAT(client.Get(root_ + "studio.css")->body, testing::HasSubstr(".play-view"));
  EXPECT_EQ(client.Get(root_.substr(0, root_.size() - 1))->get_header_value("Location"), server_->address());
  EXPECT_EQ(client.Get(root_ + "scene.yaml")->status, 404);
}

TEST_F(Guards, ThePagesOwnRequestsAreAnswered) {
  httplib::Client client(origin_);
  EXPECT_EQ(client.Post(root_ + "api/echo", "body", "text/plain")->body, "echo body");
  EXPECT_EQ(post(root_ + "api/late"), 409);
  EXPECT_EQ(post(root_ + "api/echo", {{"Origin", origin_}}), 200);
  EXPECT_EQ(post(root_ + "api/echo", {{"Host", "localhost:" + port_}}), 200);
}

TEST_F(Guards, AnExceptionReachesThePageWithItsCause) {
  EXPECT_THAT(httplib::Client(origin_).Post(root_ + "api/broken", "body", "text/plain")->body,
              testing::HasSubstr("too long"));
}

TEST_F(Guards, NothingIsAnsweredWithoutTheToken) {
  std::string wrong = root_;
  wrong[5] = wrong[5] == '0' ? '1' : '0';
  EXPECT_EQ(post(wrong + "api/echo", {}, ""), 403);
  EXPECT_EQ(post("/api/echo", {}, ""), 403);
  EXPECT_EQ(httplib::Client(origin_).Get("/")->status, 403);
  EXPECT_EQ(answered_, 0);
}

TEST_F(Guards, AForeignHostOrOriginIsRefused) {
  EXPECT_EQ(post(root_ + "api/echo", {{"Host", "other.example:" + port_}}, ""), 403);
  EXPECT_EQ(post(root_ + "api/echo", {{"Origin", "http://other.example"}}, ""), 403);
  EXPECT_EQ(post(root_ + "api/echo", {{"Origin", "null"}}, ""), 403);
  EXPECT_EQ(post(root_ + "api/echo", {{"Origin", origin_ + "0"}}, ""), 403);
  EXPECT_EQ(answered_, 0);
}

TEST_F(Guards, ABodyMustBeOfAStatedAndBoundedLength) {
  // To an empty POST, a newer httplib adds a second length of its own.
  const httplib::Headers too_long{{"Content-Length", std::to_string(scene::limit::text_bytes + 1)}};
  EXPECT_EQ(httplib::Client(origin_).Get(root_ + "api/echo", too_long)->status, 413);
  EXPECT_EQ(post(root_ + "api/echo", {{"Transfer-Encoding", "chunked"}}, ""), 411);
  EXPECT_EQ(post(root_ + "api/echo", {{"Content-Encoding", "gzip"}}, ""), 411);
  EXPECT_EQ(answered_, 0);
}

}  // namespace
}  // namespace skulk::server
