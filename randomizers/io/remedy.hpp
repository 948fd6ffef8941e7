#pragma once

#include <string>
#include <utility>
#include <vector>

#include "randomizers/io/bad_input.hpp"

namespace drought {

/// A change of one setting that would get the user past an error. An engine names the setting, as
/// in {"order", ".TJZOSLI"}, and each host words the advice: the command line as a flag, and the
/// game as a choice on screen.
struct Remedy {
  std::string setting;
  /// The value to give it. This is empty for a switch, and where the user has to choose the value.
  std::string value;
};

/// Bad input that a change of settings would mend. The message gives the cause, and no advice.
class NeedsSetting : public BadInput {
 public:
  NeedsSetting(const std::string& cause, std::vector<Remedy> alternatives)
      : BadInput(cause), remedies(std::move(alternatives)) {}

  /// Any one of these is enough.
  std::vector<Remedy> remedies;
};

}  // namespace drought
