#include "author/scene/brain/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "author/files/text.hpp"
#include "author/scene/hints.hpp"
#include "author/scene/limits.hpp"
#include "author/scene/tree.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' ||
         static_cast<unsigned char>(byte) >= 0x80;
}

/// After a failure it reads as if the text had ended, so that every loop stops.
class ExpressionParser {
 public:
  explicit ExpressionParser(std::string_view text) : text_(text) {}

  std::variant<Syntax, SyntaxError> parse() {
    Syntax syntax = choice();
    if (!rest().empty()) unexpected("an operator or the end");
    if (error_) return *error_;
    return syntax;
  }

 private:
  using Choices = std::initializer_list<std::string_view>;
  using Rule = Syntax (ExpressionParser::*)();

  std::string_view rest() {
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
    return error_ ? std::string_view() : text_.substr(at_);
  }

  std::string_view take(Choices choices) {
    const std::string_view ahead = rest();
    for (const std::string_view word : choices) {
      if (is_letter(word[0]) ? leading_name(ahead) == word : ahead.starts_with(word)) {
        at_ += word.size();
        return word;
      }
    }
    return {};
  }

  Syntax fail(std::size_t offset, std::string message) {
    if (!error_) error_ = {offset, std::move(message)};
    return {};
  }

  Syntax too_deep() {
    return fail(at_, fmt::format("this expression is nested deeper than the limit of {}", limits::node_depth));
  }

  Syntax unexpected(std::string_view wanted) {
    const std::string_view ahead = rest();
    if (ahead.empty()) return fail(at_, fmt::format("the expression ends where {} is needed", wanted));
    if (ahead[0] == ',' && at_ > 0 && is_digit(text_[at_ - 1]) && ahead.size() > 1 && is_digit(ahead[1])) {
      return fail(at_, "this looks like a decimal comma; write a point");
    }
    if (ahead[0] == '?') return fail(at_, "write a choice as `A if CONDITION else B`");
    constexpr std::pair<char, std::string_view> hints[] = {{'&', "and"}, {'|', "or"}, {'!', "not"}, {'=', "=="}};
    for (const auto& [sign, word] : hints) {
      if (ahead[0] == sign && !ahead.starts_with("=="))
        return fail(at_, fmt::format("write `{}` here, not {}", word, sign));
    }
    const std::string_view name = leading_name(ahead);
    if (const std::string lower = lower_case(name); lower != name && (lower == "and" || lower == "or")) {
      return fail(at_, fmt::format("write `{}` in small letters", lower));
    }
    return fail(at_,
                fmt::format("{} is needed here, not {}", wanted, in_quotes(name.empty() ? ahead.substr(0, 1) : name)));
  }

  void attach(Syntax& parent, Syntax operand) {
    parent.height = std::max(parent.height, operand.height + 1);
    if (parent.height > limits::node_depth) too_deep();
    parent.end = operand.end;
    parent.operands.push_back(std::move(operand));
  }

  Syntax nested(Rule rule) {
    if (++depth_ > limits::node_depth) return too_deep();
    Syntax syntax = (this->*rule)();
    --depth_;
    return syntax;
  }

  Syntax chain(Choices operators, Rule operand, bool may_repeat = true) {
    Syntax left = (this->*operand)();
    bool repeats = false;
    for (std::string_view name = take(operators); !name.empty(); name = take(operators)) {
      if (repeats && !may_repeat) return fail(at_ - name.size(), "comparisons do not chain; join two with `and`");
      Syntax joined{Syntax::Form::operation, name, 0, left.offset};
      attach(joined, std::move(left));
      attach(joined, (this->*operand)());
      left = std::move(joined);
      repeats = true;
    }
    return left;
  }

  Syntax prefixed(std::string_view sign, std::string_view name, Rule self, Rule plain) {
    if (take({sign}).empty()) return (this->*plain)();
    Syntax syntax{Syntax::Form::operation, name, 0, at_ - sign.size()};
    attach(syntax, nested(self));
    return syntax;
  }

  Syntax choice() {
    Syntax then = or_expression();
    if (take({"if"}).empty()) return then;
    Syntax chosen{Syntax::Form::operation, "if", 0, then.offset};
    attach(chosen, or_expression());
    if (take({"else"}).empty()) return unexpected("`else`");
    attach(chosen, std::move(then));
    attach(chosen, nested(&ExpressionParser::choice));
    return chosen;
  }

  Syntax or_expression() { return chain({"or"}, &ExpressionParser::and_expression); }
  Syntax and_expression() { return chain({"and"}, &ExpressionParser::not_expression); }
  Syntax not_expression() {
    return prefixed("not", "not", &ExpressionParser::not_expression, &ExpressionParser::comparison);
  }
  Syntax comparison() { return chain({"<=", ">=", "==", "!=", "<", ">"}, &ExpressionParser::sum, false); }
  Syntax sum() { return chain({"+", "-"}, &ExpressionParser::product); }
  Syntax product() { return chain({"*", "/", "%"}, &ExpressionParser::negation); }
  Syntax negation() { return prefixed("-", "negate", &ExpressionParser::negation, &ExpressionParser::postfixed); }

  Syntax postfixed() {
    Syntax owner = value();
    while (true) {
      const std::string_view ahead = rest();
      const std::string_view member = ahead.starts_with('.') ? leading_name(ahead.substr(1)) : "";
      if (member.empty() && !ahead.starts_with('[')) return owner;
      at_ += 1 + member.size();
      Syntax joined = member.empty() ? Syntax{Syntax::Form::operation, "[]", 0, owner.offset}
                                     : Syntax{Syntax::Form::member, member, 0, owner.offset};
      attach(joined, std::move(owner));
      if (member.empty()) {
        attach(joined, nested(&ExpressionParser::choice));
        if (take({"]"}).empty()) return unexpected("a closing ]");
      }
      joined.end = at_;
      owner = std::move(joined);
    }
  }

  Syntax value() {
    const std::string_view ahead = rest();
    const std::size_t start = at_;
    if (ahead.empty()) return unexpected("a value");
    if (ahead.starts_with("“") || ahead.starts_with("‘")) return fail(start, "write straight quotes: ' or \"");
    if (!take({"("}).empty()) {
      Syntax inner = nested(&ExpressionParser::choice);
      if (rest().starts_with(", ")) return fail(start, "a point stands in square brackets, as in [4, 2]");
      return take({")"}).empty() ? unexpected("a closing )") : std::move(inner);
    }
    if (!take({"["}).empty()) return arguments({Syntax::Form::list, {}, 0, start}, "]");
    if (is_digit(ahead[0]) || ahead[0] == '.') return number(ahead);
    if (ahead[0] == '\'' || ahead[0] == '"') {
      const std::size_t close = ahead.find(ahead[0], 1);
      if (close == std::string_view::npos) return fail(start, "this quote is never closed");
      at_ += close + 1;
      return {Syntax::Form::text, ahead.substr(1, close - 1), 0, start, at_};
    }
    const std::string_view name = leading_name(ahead);
    if (name.empty() || name == "and" || name == "or" || name == "not") return unexpected("a value");
    at_ += name.size();
    if (take({"("}).empty()) return name_syntax(name, start);
    return arguments({Syntax::Form::call, name, 0, start}, ")");
  }

  Syntax number(std::string_view ahead) {
    std::size_t size = 1;
    const auto in_exponent = [&] {
      return (ahead[size] == '-' || ahead[size] == '+') && (ahead[size - 1] == 'e' || ahead[size - 1] == 'E');
    };
    while (size < ahead.size() &&
           (is_digit(ahead[size]) || is_letter(ahead[size]) || ahead[size] == '.' || in_exponent())) {
      ++size;
    }
    const std::optional<double> parsed = parse_number(ahead.substr(0, size));
    if (!parsed) return fail(at_, why_no_number(ahead.substr(0, size)));
    if (trimmed(ahead.substr(size)) == "%") return fail(at_, "write a share as a number from 0 to 1, without %");
    at_ += size;
    return {Syntax::Form::number, {}, *parsed, at_ - size, at_};
  }

  Syntax arguments(Syntax parent, std::string_view close) {
    if (take({close}).empty()) {
      do {
        attach(parent, nested(&ExpressionParser::choice));
      } while (!take({","}).empty());
      if (take({close}).empty()) return unexpected(fmt::format("a comma or a closing {}", close));
    }
    parent.end = at_;
    return parent;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  std::optional<SyntaxError> error_;
};

}  // namespace

std::string_view leading_name(std::string_view text) {
  if (text.empty() || !is_letter(text[0])) return {};
  std::size_t size = 1;
  while (size < text.size() && (is_letter(text[size]) || is_digit(text[size]) || text[size] == '.')) ++size;
  return text.substr(0, size);
}

std::variant<Syntax, SyntaxError> parse_expression(std::string_view text) {
  if (text.size() > limit::expression_bytes) {
    return SyntaxError{0, fmt::format("this expression is longer than the limit of {} bytes", limit::expression_bytes)};
  }
  return ExpressionParser(text).parse();
}

}  // namespace skulk::scene
