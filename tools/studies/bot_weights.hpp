#pragma once

#include <string>
#include <variant>

#include "game/bot/stack.hpp"
#include "game/bot/style.hpp"
#include "game/bot/survive.hpp"

namespace drought::studies {

/// The type of the weights decides the bot's style.
using BotWeights = std::variant<bot::Weights, bot::stack::Weights>;

inline bot::Style style_of(const BotWeights& weights) {
  return std::holds_alternative<bot::Weights>(weights) ? bot::Style::survive : bot::Style::stack;
}

/// These name the built-in weights. The first two are for survival, and the last for stacking.
inline const std::vector<std::string> weights_names{"bcts", "dellacherie", "tuned"};

BotWeights find_weights(bot::Style style, std::string_view name);
/// Reads TOML that has a weight for each feature that counts. `file` is for messages.
BotWeights parse_weights(bot::Style style, std::string_view text, std::string_view file);

}  // namespace drought::studies
