#pragma once

#include "randomizers/core/kind.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/script/sandbox.hpp"
#include "randomizers/script/state_bytes.hpp"

namespace drought::script {

/// A script whose top level has run. It serves one thread at a time. Whatever the script does wrong
/// throws Fault, after which it is of no more use.
class Instance {
 public:
  /// `usual` is the alphabet of a script that names none.
  Instance(std::string_view code, const Alphabet& usual, ScriptMath math);

  const Alphabet& alphabet() const { return alphabet_; }
  /// The global of this name, if it is a string.
  std::string text(const char* name);

  void start(std::string& state, Chance& chance);
  Symbol step(std::string& state, Chance& chance);
  /// The last call's work, in steps of about a nanosecond.
  double work() const { return work_; }

  Sandbox& sandbox() { return sandbox_; }
  const Outside& outside() const { return outside_; }

 private:
  void run_top_level(std::string_view code);
  void read_alphabet();
  int push_global(const char* name);
  void call(int arguments, Chance& chance);
  void pack(std::string& state);

  Sandbox sandbox_;
  lua_State* lua_ = sandbox_.lua();
  Outside outside_{lua_};
  StateBytes bytes_{lua_, outside_};
  Alphabet alphabet_;
  /// Where the globals are on the stack.
  int globals_ = 0;
  double work_ = 0;
};

}  // namespace drought::script
