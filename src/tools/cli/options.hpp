// Declares a command's arguments and options. Values are checked here, so that all commands refuse alike.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skulk::cli {

struct Option {
  std::string name;   ///< `--seed`, `-o,--output`, or `SCENE` for an argument.
  std::string value;  ///< What the help calls its value; empty for a flag or an argument.
  std::string help;
  std::function<void(const std::string&)> take;  ///< Throws a `Failure` for a wrong value.
  bool required = false;
  bool repeats = false;

  bool is_argument() const { return name[0] != '-'; }
  std::string long_name() const { return name.substr(name.find(',') + 1); }
};

/// Each call returns the option, to change `required` at once. A variable keeps its value if the option is absent.
class Options {
 public:
  /// Required.
  Option& argument(std::string name, std::string help, std::string& into);
  /// One or more.
  Option& arguments(std::string name, std::string help, std::vector<std::string>& into);

  Option& flag(std::string name, std::string help, bool& into);
  Option& json(bool& into) { return flag("--json", "Print JSON, and nothing else, on standard output", into); }
  Option& text(std::string name, std::string value, std::string help, std::string& into);
  /// May be given many times.
  Option& texts(std::string name, std::string value, std::string help, std::vector<std::string>& into);

  /// `T` is `float` or `double`, or an optional of one.
  template <class T>
  Option& number(const std::string& name, std::string value, std::string help, T& into, double least, double most) {
    return add({name, std::move(value), std::move(help),
                [=, &into](const std::string& given) { assign(into, read_number(name, given, least, most)); }});
  }

  /// `T` is an unsigned integer that holds `most`, or an optional of one.
  template <class T>
  Option& whole(const std::string& name, std::string value, std::string help, T& into, std::uint64_t least,
                std::uint64_t most) {
    return add({name, std::move(value), std::move(help),
                [=, &into](const std::string& given) { assign(into, read_whole(name, given, least, most)); }});
  }

  template <class T>
  Option& seed(T& into, std::string help = "The seed of all random choices (1)") {
    return whole("--seed", "N", std::move(help), into, 0, std::numeric_limits<std::uint64_t>::max());
  }

  Option& add(Option option) { return all_.emplace_back(std::move(option)); }
  const std::vector<Option>& all() const { return all_; }

 private:
  static double read_number(const std::string& name, const std::string& given, double least, double most);
  static std::uint64_t read_whole(const std::string& name, const std::string& given, std::uint64_t least,
                                  std::uint64_t most);

  template <class T, class Value>
  static void assign(T& into, Value value) {
    into = static_cast<T>(value);
  }
  template <class T, class Value>
  static void assign(std::optional<T>& into, Value value) {
    into = static_cast<T>(value);
  }

  std::vector<Option> all_;
};

}  // namespace skulk::cli
