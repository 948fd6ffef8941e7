#pragma once

#include <string>

#include "randomizers/io/remedy.hpp"

namespace drought::cli {

/// Returns the error's cause, followed by the flags that would mend it.
inline std::string with_advice(const NeedsSetting& error) {
  std::string flags;
  for (const Remedy& remedy : error.remedies) {
    flags += (flags.empty() ? "--" : " or --") + remedy.setting;
    if (!remedy.value.empty()) flags += " " + remedy.value;
  }
  return error.what() + ("; use " + flags);
}

}  // namespace drought::cli
