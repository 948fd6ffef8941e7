#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace drought {

/// Works out a catalogue's rule for plurals, which is an expression of C such as "n%10==1 ? 0 : 1".
/// Returns the number of the form that `n` takes, or nothing if the rule is at fault.
std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t n);

}  // namespace drought
