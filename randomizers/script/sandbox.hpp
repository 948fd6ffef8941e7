#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <stdexcept>

#include "randomizers/core/chance.hpp"
#include "randomizers/script/keys.hpp"

namespace drought::script {

/// What a script did wrong.
struct Fault : std::runtime_error {
  explicit Fault(const std::string& cause, int at = 0) : std::runtime_error(cause), line(at) {}
  Fault(const std::string& cause, std::string name)
      : std::runtime_error(cause), about(std::move(name)) {}

  /// 0 if it is not known.
  int line = 0;
  /// Or else the variable that is to blame, if one is.
  std::string about;
};

/// A Lua state in which each call has a budget. After a call has thrown, it is of no more use.
///
/// Lua raises errors with longjmp. So a function that Lua calls owns nothing with a destructor: it
/// borrows the vectors below, and calls what may throw through shielded().
class Sandbox {
 public:
  static constexpr double max_instructions = 1'000'000;
  /// All that one call asks for, so that the collector's timing plays no part.
  static constexpr std::size_t max_bytes = 8 << 20;
  /// With these two, no one instruction can take long.
  static constexpr std::size_t max_string = 2000;
  static constexpr std::size_t max_block = 640 << 10;

  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  static Sandbox& of(lua_State* lua);

  /// Between calls there is no budget, and this stack raises no errors.
  lua_State* lua() const { return lua_.get(); }
  /// Pushes the code as a function. It must be text.
  void load(std::string_view code);
  /// Replaces a function and its arguments with its first result.
  void call(int arguments);
  /// What the last call used, and where it ended if it failed.
  double instructions() const { return instructions_; }
  int failed_at() const;

  /// Counts work that Lua cannot see, as so many instructions.
  void charge(double instructions);
  /// Raises an error if the call must end, whatever the script has caught.
  void insist();
  template <class Work>
  void shielded(const Work& work) {
    try {
      work();
    } catch (...) {
      thrown_ = std::current_exception();
    }
    insist();
  }

  /// If set, it is told each line that a call is about to run or return to.
  std::function<void(int)> on_line;
  /// If set, it is called as the function that was called returns, with its first parameter on top
  /// of the stack that it is given.
  std::function<void(lua_State*)> on_return;
  /// Null outside start and step.
  Chance* chance = nullptr;
  /// What it has answered.
  std::vector<int> answers;
  std::vector<Key> keys;
  std::vector<Weight> weights;
  std::vector<std::string> names;

 private:
  enum class Spent { nothing, instructions, bytes, string, block };

  static void* allocate(void* self, void* block, std::size_t old_size, std::size_t size);
  static void hook(lua_State* lua, lua_Debug* event);
  [[noreturn]] void fail(lua_State* lua) const;

  bool budgeted_ = false;
  double instructions_ = 0;
  std::uint64_t hooks_ = 0;
  std::size_t bytes_ = 0;
  Spent spent_ = Spent::nothing;
  std::exception_ptr thrown_;
  std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
  /// Calls run in a coroutine, whose stack outlasts an error and so can give its line.
  lua_State* thread_ = nullptr;
};

}  // namespace drought::script
