#pragma once

#include <string>
#include <variant>

#include "game/bot/stack.hpp"
#include "game/bot/style.hpp"
#include "game/bot/survive.hpp"

namespace drought::studies {

/// Which of them it holds is the bot's style.
using BotWeights = std::variant<bot::Weights, bot::stack::Weights>;

inline bot::Style style_of(const BotWeights& weights) {
  return std::holds_alternative<bot::Weights>(weights) ? bot::Style::survive : bot::Style::stack;
}

/// "bcts" or "dellacherie" to survive, "tuned" to stack, or a TOML file with a weight for each
/// feature that counts.
BotWeights find_weights(bot::Style style, const std::string& name_or_file);
BotWeights parse_weights(bot::Style style, std::string_view text, std::string_view file);

}  // namespace drought::studies
