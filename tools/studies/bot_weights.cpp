#include "tools/studies/bot_weights.hpp"

#include <fmt/format.h>

#include <cmath>

#include "randomizers/io/document.hpp"
#include "randomizers/io/remedy.hpp"
#include "randomizers/io/text.hpp"

namespace drought::studies {
namespace {

template <std::size_t Count>
std::array<double, Count> weights_in(const Field& root,
                                     const std::array<std::string_view, Count>& names) {
  const std::vector<std::string> features(names.begin(), names.end());
  root.allow_only(features);
  if (root.entries().empty()) root.fail("there are no weights; give some of " + joined(features));
  std::array<double, Count> weights{};
  for (std::size_t feature = 0; feature < Count; ++feature) {
    const Field* weight = root.find(features[feature]);
    weights[feature] = weight ? weight->number() : 0;
    if (std::abs(weights[feature]) > 1e12) weight->fail("a weight must be within 1e12 of 0");
  }
  return weights;
}

/// Refuses the other style's weights by name, since they would otherwise pass for misspellings.
void refuse_other_style(bot::Style style, const Field& root) {
  const bool stacks = style == bot::Style::stack;
  const auto is_among = [](const auto& names, std::string_view name) {
    return std::ranges::count(names, name) != 0;
  };
  const auto check = [&](const auto& own, const auto& others) {
    for (const std::string_view name : others) {
      if (const Field* found = root.find(std::string(name));
          found != nullptr && !is_among(own, name))
        throw NeedsSetting(
            fmt::format("{}: {} is a weight of the other style of bot", found->place(), name),
            {{"style", stacks ? "survive" : "stack"}});
    }
  };
  stacks ? check(bot::stack::feature_names, bot::feature_names)
         : check(bot::feature_names, bot::stack::feature_names);
}

}  // namespace

BotWeights parse_weights(bot::Style style, std::string_view text, std::string_view file) {
  const Field root = Field::parse(text, file);
  refuse_other_style(style, root);
  if (style == bot::Style::stack) return weights_in(root, bot::stack::feature_names);
  return weights_in(root, bot::feature_names);
}

BotWeights find_weights(bot::Style style, std::string_view name) {
  const std::size_t which = choose_name("weights", name, weights_names);
  const BotWeights weights =
      std::array<BotWeights, 3>{bot::bcts, bot::dellacherie, bot::stack::tuned}[which];
  if (style_of(weights) != style) {
    throw NeedsSetting(
        fmt::format("the {} weights are for the other style of bot", weights_names[which]),
        {{"style", std::string(bot::name_of(style_of(weights)))}});
  }
  return weights;
}

}  // namespace drought::studies
