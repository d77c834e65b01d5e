// A C struct that the caller destroys, with the memory that it points to.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace skulk::c {

/// Keeps values of any type at fixed addresses, for its own life.
class Arena {
 public:
  template <class T>
  T& keep(T value) {
    const auto kept = std::make_shared<T>(std::move(value));
    values_.push_back(kept);
    return *kept;
  }

  /// The result points into `items`.
  const char* const* texts(const std::vector<std::string>& items) {
    auto& pointers = keep(std::vector<const char*>());
    for (const std::string& item : items) pointers.push_back(item.c_str());
    return pointers.data();
  }

  template <class To, class From>
  const To* const* list(const std::vector<From>& items, To (&convert)(const From&, Arena&)) {
    auto& pointers = keep(std::vector<const To*>());
    for (const From& item : items) pointers.push_back(&keep(convert(item, *this)));
    return pointers.data();
  }

 private:
  std::vector<std::shared_ptr<void>> values_;
};

template <class Struct>
struct Owned : Struct {
  Arena arena;
};

/// Delete the result as an `Owned<To>`.
template <class To, class From>
To* own(From value, To (&convert)(const From&, Arena&)) {
  auto owned = std::make_unique<Owned<To>>();
  static_cast<To&>(*owned) = convert(owned->arena.keep(std::move(value)), owned->arena);
  return owned.release();
}

}  // namespace skulk::c
