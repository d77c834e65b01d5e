// While one exists, this process can write no file beyond the given size.
#pragma once

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <csignal>
#include <cstddef>

namespace skulk::test {

#ifdef _WIN32

/// Windows has no such limit for a process, so a test that needs one is skipped there.
struct FullDisk {
  static constexpr bool is_possible = false;
  explicit FullDisk(std::size_t /*bytes*/) {}
};

#else

class FullDisk {
 public:
  static constexpr bool is_possible = true;

  explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit before_{};
};

#endif

}  // namespace skulk::test
