// A route is one request that the page can make. Each file of this folder holds a few: their messages, their handlers,
// and at its end their names.
#pragma once

#include <functional>
#include <mutex>
#include <vector>

#include "tools/server/messages/reader.hpp"
#include "tools/server/messages/typescript.hpp"
#include "tools/server/messages/writer.hpp"
#include "tools/server/request.hpp"
#include "tools/server/session.hpp"

namespace skulk::server {

struct Route {
  std::string_view name;
  std::function<Reply(Session&, const std::string& json)> answer;
  void (TypeScript::*declare)(std::string_view name);
};

/// The handler runs with the session locked. Its reply is written after the lock is released.
template <class RequestType, class ReplyType>
Route route(std::string_view name, Result<ReplyType> (*handler)(Session&, const RequestType&)) {
  const auto answer = [handler](Session& session, const std::string& json) -> Reply {
    const Result<RequestType> request = MessageReader::from_json<RequestType>(json);
    if (!request) return request.error();
    std::unique_lock lock(session.mutex);
    session.page_closed_at.reset();
    const Result<ReplyType> reply = handler(session, *request);
    lock.unlock();
    if (!reply) return reply.error();
    return MessageWriter::to_json(*reply);
  };
  return {name, answer, &TypeScript::add_route<RequestType, ReplyType>};
}

/// Releases the session's lock for as long as it lives, so that the world keeps running through a handler's long work.
class Unlocked {
 public:
  explicit Unlocked(Session& session) : mutex_(session.mutex) { mutex_.unlock(); }
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked() { mutex_.lock(); }

 private:
  std::mutex& mutex_;
};

inline Error no_scene() { return {ErrorCode::invalid_argument, "no scene is open"}; }
inline Error no_world() { return {ErrorCode::wrong_time, "no world is running"}; }

std::vector<Route> analysis_routes();
std::vector<Route> brain_routes();
std::vector<Route> breakpoint_routes();
std::vector<Route> file_routes();
std::vector<Route> frame_routes();
std::vector<Route> history_routes();
std::vector<Route> language_routes();
std::vector<Route> level_routes();
std::vector<Route> profile_routes();
std::vector<Route> status_routes();
std::vector<Route> test_routes();
std::vector<Route> why_routes();

/// Those of all the lists above.
const std::vector<Route>& all_routes();

}  // namespace skulk::server
