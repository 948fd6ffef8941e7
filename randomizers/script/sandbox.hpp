#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <stdexcept>

#include "randomizers/core/chance.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/script/keys.hpp"

namespace drought::script {

/// A Fault is a mistake in a script. The script's file name is added later, in a ScriptFailure.
struct Fault : std::runtime_error {
  explicit Fault(const std::string& cause, int at = 0) : std::runtime_error(cause), line(at) {}
  Fault(const std::string& cause, std::string name)
      : std::runtime_error(cause), about(std::move(name)) {}

  /// The line is 0 if it is not known.
  int line = 0;
  /// Where the line is not known, this may name the variable that is to blame.
  std::string about;
};

/// A Sandbox is a Lua state in which each call has a budget. Once a call throws, it cannot be used.
///
/// Lua raises errors with longjmp. So a function that Lua calls owns nothing with a destructor: it
/// borrows the sandbox's vectors, and calls anything that may throw through protect().
class Sandbox {
 public:
  static constexpr double max_instructions = 1'000'000;
  /// This limits all that one call allocates, freed or not, so that collection plays no part.
  static constexpr std::size_t max_bytes = 8 << 20;
  /// Limits on the size of one string and one block keep any one instruction from taking long.
  static constexpr std::size_t max_string = 2000;
  static constexpr std::size_t max_block = 640 << 10;

  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  static Sandbox& of(lua_State* lua);

  /// Returns the stack that C++ uses between calls. It has no budget, and so raises no errors.
  lua_State* lua() const { return lua_.get(); }
  /// Compiles source code and pushes it as a function. Bytecode is refused.
  void load(std::string_view code);
  /// Replaces a function and its arguments with its first result.
  void call(int arguments);
  /// These return the instructions that the last call used, and the line at which it failed.
  double instructions() const { return instructions_; }
  int failed_at() const;

  /// Counts work that Lua's hook cannot see as this many instructions.
  void charge(double instructions);
  /// Raises a Lua error if a limit was passed or C++ threw, even if the script has caught one.
  void raise_if_stopped();
  /// Runs C++ that may throw. An exception becomes a Lua error, and call() throws it again.
  template <class Work>
  void protect(const Work& work) {
    try {
      work();
    } catch (...) {
      thrown_ = std::current_exception();
    }
    raise_if_stopped();
  }

  /// Raises a Lua error with the message that `word()` returns. The script gets the English, since
  /// it may catch and read it, and what it deals must not change with the language. The Fault that
  /// call() throws has the translation.
  template <class Word>
  int raise(const Word& word) {
    protect([&] {
      raised_.translated = word();
      const InEnglish english;
      raised_.english = word();
    });
    return luaL_error(thread_, "%s", raised_.english.c_str());
  }

  /// If this is set, it is called with each line that a call is about to run or return to.
  std::function<void(int)> on_line;
  /// If this is set, it is called when the outermost function returns, with the value of that
  /// function's first parameter on top of the stack.
  std::function<void(lua_State*)> on_return;
  /// The script draws from this Chance. It is null while the top level runs.
  Chance* chance = nullptr;
  /// These are the answers that `chance` has given during this call.
  std::vector<int> answers;
  std::vector<Key> keys;
  std::vector<Weight> weights;
  std::vector<std::string> names;

 private:
  enum class Spent { nothing, instructions, bytes, string, block };

  struct Raised {
    std::string english;
    std::string translated;
  };

  static void* allocate(void* self, void* block, std::size_t old_size, std::size_t size);
  static void hook(lua_State* lua, lua_Debug* event);
  [[noreturn]] void fail(lua_State* lua) const;

  bool budgeted_ = false;
  double instructions_ = 0;
  std::uint64_t hooks_ = 0;
  std::size_t bytes_ = 0;
  Spent spent_ = Spent::nothing;
  std::exception_ptr thrown_;
  Raised raised_;
  std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
  /// Calls run in a coroutine, whose stack outlasts an error and so can give its line.
  lua_State* thread_ = nullptr;
};

}  // namespace drought::script
