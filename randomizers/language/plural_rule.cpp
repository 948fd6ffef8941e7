#include "randomizers/language/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace drought {
namespace {

using Whole = std::uint64_t;

struct Operator {
  std::string_view sign;
  int precedence;
  Whole (*apply)(Whole, Whole);
};

/// A sign stands before any that is its own beginning. Dividing by zero gives zero.
constexpr auto operators = std::to_array<Operator>({
    {"||", 1, [](Whole a, Whole b) -> Whole { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](Whole a, Whole b) -> Whole { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](Whole a, Whole b) -> Whole { return a == b ? 1 : 0; }},
    {"!=", 3, [](Whole a, Whole b) -> Whole { return a != b ? 1 : 0; }},
    {"<=", 4, [](Whole a, Whole b) -> Whole { return a <= b ? 1 : 0; }},
    {">=", 4, [](Whole a, Whole b) -> Whole { return a >= b ? 1 : 0; }},
    {"<", 4, [](Whole a, Whole b) -> Whole { return a < b ? 1 : 0; }},
    {">", 4, [](Whole a, Whole b) -> Whole { return a > b ? 1 : 0; }},
    {"+", 5, [](Whole a, Whole b) { return a + b; }},
    {"-", 5, [](Whole a, Whole b) { return a - b; }},
    {"*", 6, [](Whole a, Whole b) { return a * b; }},
    {"/", 6, [](Whole a, Whole b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Whole a, Whole b) { return b == 0 ? 0 : a % b; }},
});

/// The limit keeps the recursion shallow. The longest rule of any real language is half of it.
constexpr std::size_t longest_rule = 500;

/// Works out a rule as it reads it.
class RuleReader {
 public:
  RuleReader(std::string_view rule, Whole n) : rest_(rule), n_(n) {}

  std::optional<Whole> whole_rule() {
    const Whole value = choice();
    skip_spaces();
    return sound_ && rest_.empty() ? std::optional(value) : std::nullopt;
  }

 private:
  void skip_spaces() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
  }

  bool take(std::string_view sign) {
    skip_spaces();
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  void expect(std::string_view sign) { sound_ = take(sign) && sound_; }

  Whole choice() {
    const Whole condition = operations(1);
    if (!take("?")) return condition;
    const Whole if_true = choice();
    expect(":");
    const Whole if_false = choice();
    return condition != 0 ? if_true : if_false;
  }

  Whole operations(int least_precedence) {
    Whole value = operand();
    const Operator* const last = operators.data() + operators.size();
    while (true) {
      const Operator* next = std::find_if(operators.data(), last, [&](const Operator& one) {
        return one.precedence >= least_precedence && take(one.sign);
      });
      if (next == last) return value;
      value = next->apply(value, operations(next->precedence + 1));
    }
  }

  Whole operand() {
    if (take("n")) return n_;
    if (take("!")) return operand() == 0 ? 1 : 0;
    Whole value = 0;
    if (take("(")) {
      value = choice();
      expect(")");
      return value;
    }
    const auto read = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    sound_ = sound_ && read.ec == std::errc{};
    rest_.remove_prefix(read.ptr - rest_.data());
    return value;
  }

  std::string_view rest_;
  Whole n_;
  bool sound_ = true;
};

}  // namespace

std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t n) {
  if (rule.size() > longest_rule) return std::nullopt;
  return RuleReader(rule, n).whole_rule();
}

}  // namespace drought
