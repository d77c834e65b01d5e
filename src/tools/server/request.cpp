#include "tools/server/request.hpp"

#include <exception>

namespace skulk::server {
namespace {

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

}  // namespace

Response response_to(const Request& request, const Answer& answer) {
  try {
    Reply reply = answer(request);
    if (reply) return {200, *std::move(reply), "application/json"};
    return {status_of(reply.error().code), reply.error().message};
  } catch (const std::exception& fault) {
    return {status_of(ErrorCode::limit), std::string("the studio could not answer: ") + fault.what()};
  }
}

}  // namespace skulk::server
