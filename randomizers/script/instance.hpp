#pragma once

#include "randomizers/core/kind.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/script/sandbox.hpp"
#include "randomizers/script/state_bytes.hpp"

namespace drought::script {

/// An Instance is a script whose top level has run. It serves one thread at a time. A mistake in
/// the script throws Fault, after which the instance cannot be used.
class Instance {
 public:
  /// A script that sets no `symbols` gets `fallback` as its alphabet.
  Instance(std::string_view code, const Alphabet& fallback, ScriptMath math);

  const Alphabet& alphabet() const { return alphabet_; }
  /// Returns the global of this name if it is a string, and otherwise "".
  std::string text(const char* name);
  /// Returns the numeric fields of the global `params`, in the order of their names.
  std::vector<Param> params();

  void start(std::string& state, Chance& chance);
  Symbol step(std::string& state, Chance& chance);
  /// Returns the work of the last start() or step(), in steps of about a nanosecond.
  double work() const { return work_; }

  Sandbox& sandbox() { return sandbox_; }
  const SideEffectGuard& guard() const { return guard_; }

 private:
  void run_top_level(std::string_view code);
  void read_alphabet();
  int push_global(const char* name);
  void call(int arguments, Chance& chance);
  void pack(std::string& state);

  Sandbox sandbox_;
  lua_State* lua_ = sandbox_.lua();
  SideEffectGuard guard_{lua_};
  StateBytes bytes_{lua_, guard_};
  Alphabet alphabet_;
  /// This is the stack index of the table of globals.
  int globals_ = 0;
  double work_ = 0;
};

}  // namespace drought::script
