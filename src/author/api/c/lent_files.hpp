// A file provider of the C API as one of C++.
#pragma once

#include "runtime/api/c/boundary.hpp"
#include "skulk/author.h"
#include "skulk/files.hpp"

namespace skulk::c {

class LentFiles final : public FileProvider {
 public:
  explicit LentFiles(const skulk_file_provider& functions) : functions_(functions) {}

  Result<std::vector<std::uint8_t>> read(const std::string& path, std::size_t max_bytes) const override;
  PathType type_of(const std::string& path) const override;
  std::vector<std::string> list(const std::string& folder) const override;

 private:
  skulk_file_provider functions_;
};

Result<LentFiles> from_c(const skulk_file_provider* def);

}  // namespace skulk::c
