// Adds and removes breakpoints. Each frame lists them.
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

Result<Empty> empty_unless_failed(const Status& status) { return status ? Result<Empty>(Empty()) : status.error(); }

Result<Empty> break_on_event(Session& session, const EventFilter& event) {
  if (session.shown() == nullptr) return no_world();
  return empty_unless_failed(session.breakpoints.add(session.shown()->world().pack(), event));
}

Result<Empty> break_on_node(Session& session, const BrainPart& node) {
  if (session.shown() == nullptr) return no_world();
  return empty_unless_failed(session.breakpoints.add(session.shown()->world().pack(), node));
}

struct BreakpointId {
  std::uint32_t id = 0;
  SKULK_MESSAGE(BreakpointId, id)
};

Result<Empty> remove_breakpoint(Session& session, const BreakpointId& request) {
  session.breakpoints.remove(request.id);
  return Empty();
}

struct EventNamesRequest {
  std::string type;
  SKULK_MESSAGE(EventNamesRequest, type)
};

Result<std::vector<std::string>> get_event_names(Session& session, const EventNamesRequest& request) {
  if (session.shown() == nullptr) return no_world();
  return event_names(session.shown()->world().pack(), request.type);
}

}  // namespace

std::vector<Route> breakpoint_routes() {
  return {route("break_on_event", break_on_event), route("break_on_node", break_on_node),
          route("remove_breakpoint", remove_breakpoint), route("event_names", get_event_names)};
}

}  // namespace skulk::server
