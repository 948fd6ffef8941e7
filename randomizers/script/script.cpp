// This file makes a Lua script into a kind.
#include "randomizers/script/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <unordered_set>

#include "randomizers/core/progress.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/script/instance.hpp"

namespace drought::script {
namespace {

/// SameAnswers repeats the random answers of an earlier call, so that the call can be run again.
class SameAnswers final : public Chance {
 public:
  explicit SameAnswers(std::vector<int> answers) : answers_(std::move(answers)) {}
  int below(int /*n*/) override { return answers_.at(given_++); }
  int pick(std::span<const Weight> /*weights*/) override { return answers_.at(given_++); }

 private:
  std::vector<int> answers_;
  std::size_t given_ = 0;
};

class Script final : public AnyKind {
 public:
  Script(std::string code, std::string file, const Alphabet& fallback, ScriptMath math)
      : AnyKind({.scripted = true, .math = math}),
        code_(std::move(code)),
        file_(std::move(file)),
        fallback_(fallback) {}

  /// Takes an idle instance or makes a new one, so that each thread in a step has its own.
  std::unique_ptr<Instance> borrow() const {
    if (const std::scoped_lock lock(lending_); !idle_.empty()) {
      std::unique_ptr<Instance> instance = std::move(idle_.back());
      idle_.pop_back();
      return instance;
    }
    try {
      return std::make_unique<Instance>(code_, fallback_, traits().math);
    } catch (const Fault& fault) {
      fail(fault, fault.line != 0 ? fault.line : line_that_sets(fault.about));
    }
  }

  void give_back(std::unique_ptr<Instance> instance) const {
    const std::scoped_lock lock(lending_);
    idle_.push_back(std::move(instance));
  }

  State start(Seed /*seed*/, Chance& chance) const override {
    State state;
    run(chance, [&](Instance& instance, Chance& from) { instance.start(state, from); });
    return state;
  }

  Symbol step(State& state, Chance& chance) const override {
    Symbol piece = 0;
    run(chance, [&](Instance& instance, Chance& from) { piece = instance.step(state, from); });
    return piece;
  }

  void steps(State& state, RandomChance& chance, std::span<Symbol> pieces) const override {
    for (Symbol& piece : pieces) piece = step(state, chance);
  }

  KindPtr with_math(ScriptMath math) const override {
    return std::make_shared<Script>(code_, file_, fallback_, math);
  }

  std::pair<std::string, std::size_t> why_so_many(
      std::span<const State* const> states) const override {
    std::map<std::string, std::unordered_set<std::string_view>> values;
    for (const State* state : states) {
      for (const auto& [name, bytes] : StateBytes::fields(*state)) values[name].insert(bytes);
    }
    const auto most =
        std::ranges::max_element(values, {}, [](const auto& field) { return field.second.size(); });
    if (most == values.end()) return {};
    return {most->first, most->second.size()};
  }

 private:
  template <class Call>
  void run(Chance& chance, const Call& call) const {
    std::unique_ptr<Instance> instance = borrow();
    try {
      call(*instance, chance);
    } catch (const Fault& fault) {
      fail(fault, fault.line != 0 ? fault.line : retrace(*instance, call));
    } catch (TooManyBranches& error) {
      error.line = instance->sandbox().failed_at();
      throw;
    }
    const double work = instance->work();
    give_back(std::move(instance));
    report_progress({Activity::running_script, work});
  }

  /// Finds the line for a fault that showed only after the call, by running the call again. It is
  /// the line that had a side effect, or else the last line that ran.
  template <class Call>
  int retrace(Instance& failed, const Call& call) const {
    const std::optional<std::string> change = failed.guard().change();
    SameAnswers answers(failed.sandbox().answers);
    Instance again(code_, fallback_, traits().math);
    int last = 1;
    double compared = 0;
    again.sandbox().on_line = [&](int line) {
      compared += change ? again.guard().size() : 0;
      if (change && (compared > 1e7 || again.guard().change() == change)) throw Fault("found");
      last = line;
    };
    try {
      call(again, answers);
    } catch (const Fault&) {
      return last;
    }
    return last;
  }

  /// Returns the first line that sets a variable, for a fault in what the top level left behind.
  int line_that_sets(const std::string& name) const {
    const std::string variable = name.substr(0, name.find_first_of(".["));
    const std::size_t at = std::min(code_.find(variable + " ="), code_.find(variable + "="));
    const std::string_view before = std::string_view(code_).substr(0, at < code_.size() ? at : 0);
    return 1 + static_cast<int>(std::ranges::count(before, '\n'));
  }

  [[noreturn]] void fail(const Fault& fault, int line) const {
    throw ScriptFailure(
        fmt::format("{}:{}: {}", printable(file_), line, shortened(fault.what(), 300)));
  }

  std::string code_;
  std::string file_;
  Alphabet fallback_;
  mutable std::mutex lending_;
  mutable std::vector<std::unique_ptr<Instance>> idle_;
};

}  // namespace

Loaded load(std::string code, std::string file, const Alphabet& fallback, ScriptMath math) {
  const auto script = std::make_shared<Script>(std::move(code), std::move(file), fallback, math);
  std::unique_ptr<Instance> instance = script->borrow();
  Loaded loaded{{script, instance->alphabet()},
                {instance->text("name"), instance->text("title"), instance->text("description"),
                 instance->text("source"), "", instance->params()}};
  const double work = 100'000 + 10 * instance->sandbox().instructions();
  script->give_back(std::move(instance));
  report_progress({Activity::running_script, work});
  return loaded;
}

}  // namespace drought::script
