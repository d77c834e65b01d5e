#include "tools/server/studio.hpp"

#include "tools/server/routes/route.hpp"

namespace skulk::server {

Studio::Studio(const StudioDef& def) : session_(std::make_shared<Session>(def)) {}

Result<std::unique_ptr<Studio>> Studio::open(const StudioDef& def) {
  auto studio = std::make_unique<Studio>(def);
  if (const Status opened = studio->session_->open(); !opened) return opened.error();
  return studio;
}

Reply Studio::answer(const Request& request) {
  for (const Route& known : all_routes()) {
    if (known.name == request.route) return known.answer(*session_, request.body);
  }
  return Error{ErrorCode::unknown_name, "there is no such route"};
}

bool Studio::poll() {
  // A request may have to wait for this long.
  constexpr std::chrono::milliseconds test_slice{8};
  const bool has_more = session_->scan_recording();
  const std::lock_guard lock(session_->mutex);
  session_->follow_game();
  if (session_->files && session_->files->has_changed()) session_->reload_scene();
  return session_->test_runs.advance(test_slice) || has_more;
}

std::vector<std::string> Studio::warnings() const {
  const std::lock_guard lock(session_->mutex);
  return session_->warnings();
}

bool Studio::is_page_closed() const {
  // A page that is reloaded makes its next request within this time.
  constexpr std::chrono::seconds reload_time{1};
  const std::lock_guard lock(session_->mutex);
  return session_->page_closed_at && Session::Clock::now() - *session_->page_closed_at > reload_time;
}

std::string page_types() {
  TypeScript types;
  for (const Route& known : all_routes()) (types.*known.declare)(known.name);
  return types.text();
}

}  // namespace skulk::server
