#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "randomizers/core/randomizer.hpp"
#include "randomizers/io/document.hpp"

// These functions change the numbers in a randomizer's definition. They throw BadInput.
namespace drought {

/// Returns the numeric keys of a TOML definition, those within tables included.
std::vector<Param> params_in(const Field& definition);

/// Returns the parameter of this name, in any case. "hit" will do for "weights.hit" if no other
/// name ends so.
const Param& required_param(const Randomizer& randomizer, std::string_view name);

/// Returns the randomizer's definition with these values written into it.
std::string definition_with(const Randomizer& randomizer, std::span<const Param> values);
Randomizer with_params(const Randomizer& randomizer, std::span<const Param> values);
/// Gives each value to all the randomizers that have its parameter, which at least one must.
std::vector<Randomizer> with_params(std::vector<Randomizer> randomizers,
                                    std::span<const Param> values);

/// A slider for a parameter has a position for each multiple of `step`, from `first` to `last`.
struct ParamScale {
  double step = 1;
  int first = 0;
  int last = 0;
};
/// A definition gives no range, so the scale reaches from 0 to a few times the declared value. What
/// may be a chance stops at 1.
ParamScale scale_for(const Param& declared);

/// Reads values such as "rise=0.1,pity=80".
std::vector<Param> read_params(std::string_view text);
/// Returns text like "rise = 0.1, pity = 80".
std::string params_text(std::span<const Param> values);

}  // namespace drought
