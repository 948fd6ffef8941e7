#pragma once

#include <optional>
#include <string_view>

namespace drought::script {

/// Returns the part of a script that gives a field of `params = { ... }` its value, if there is
/// one. Changing a parameter rewrites that part, so that a replay or a saved file needs only the
/// code.
std::optional<std::string_view> value_of_param(std::string_view code, std::string_view name);

}  // namespace drought::script
