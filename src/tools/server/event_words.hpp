// Tells an event as a sentence.
#pragma once

#include <string>

#include "tools/server/event_log.hpp"

namespace skulk::server {

/// As in "fighter#8", "was killed by" and "player". `rest` may be empty.
struct EventWords {
  std::string subject;
  std::string verb;
  std::string rest;
};

EventWords words_of(const EventLog::Entry& event);

}  // namespace skulk::server
