// Declares a command's arguments and options to CLI11, which only parser/ includes, as it is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace skulk::cli {

// CLI11's own conversions accept `nan`, and read `010` as 8.
double read_number(const std::string& name, const std::string& given, double least, double most);
std::uint64_t read_whole(const std::string& name, const std::string& given, std::uint64_t least, std::uint64_t most);

/// A `name` is `--seed` or `-o,--output`, and `value` is what the help calls its value. A variable stays as it is if
/// its option is absent.
class Options {
 public:
  /// Throws a `Failure` for a wrong value.
  using Take = std::function<void(const std::string&)>;

  explicit Options(CLI::App& app) : app_(app) {}

  void argument(const std::string& name, const std::string& help, std::string& into, bool is_required = true);
  /// One or more.
  void arguments(const std::string& name, const std::string& help, std::vector<std::string>& into);
  void flag(const std::string& name, const std::string& help, bool& into);
  void add(const std::string& name, const std::string& value, const std::string& help, Take take, bool repeats = false);
  /// Makes an option that has been declared a required one.
  void require(const std::string& name);

  void text(const std::string& name, const std::string& value, const std::string& help, std::string& into) {
    add(name, value, help, [&into](const std::string& given) { into = given; });
  }

  /// May be given many times.
  void texts(const std::string& name, const std::string& value, const std::string& help,
             std::vector<std::string>& into) {
    const auto take = [&into](const std::string& given) { into.push_back(given); };
    add(name, value, help, take, true);
  }

  /// `T` is `float` or `double`, or an optional of one.
  template <class T>
  void number(const std::string& name, const std::string& value, const std::string& help, T& into, double least,
              double most) {
    add(name, value, help,
        [=, &into](const std::string& given) { assign(into, read_number(name, given, least, most)); });
  }

  /// `T` is an unsigned integer that holds `most`, or an optional of one.
  template <class T>
  void whole(const std::string& name, const std::string& value, const std::string& help, T& into, std::uint64_t least,
             std::uint64_t most) {
    add(name, value, help,
        [=, &into](const std::string& given) { assign(into, read_whole(name, given, least, most)); });
  }

  template <class T>
  void seed(T& into, const std::string& help = "The seed of all random choices (1)") {
    whole("--seed", "N", help, into, 0, std::numeric_limits<std::uint64_t>::max());
  }

  void json(bool& into) { flag("--json", "Print JSON, and nothing else, on standard output", into); }

 private:
  template <class T, class Value>
  static void assign(T& into, Value value) {
    into = static_cast<T>(value);
  }
  template <class T, class Value>
  static void assign(std::optional<T>& into, Value value) {
    into = static_cast<T>(value);
  }

  CLI::App& app_;
};

}  // namespace skulk::cli
