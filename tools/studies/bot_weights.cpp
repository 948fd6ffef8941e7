#include "tools/studies/bot_weights.hpp"

#include <fmt/format.h>

#include <cmath>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/io/document.hpp"
#include "randomizers/io/files.hpp"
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

/// Weights for the other style are a likelier slip than a misspelling.
void refuse_other_style(bot::Style style, const Field& root) {
  const bool stacks = style == bot::Style::stack;
  const auto is_among = [](const auto& names, std::string_view name) {
    return std::ranges::count(names, name) != 0;
  };
  const auto check = [&](const auto& own, const auto& others) {
    for (const std::string_view name : others) {
      if (const Field* found = root.find(std::string(name));
          found != nullptr && !is_among(own, name))
        found->fail(
            fmt::format("{} is a weight of --style {}", name, stacks ? "survive" : "stack"));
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

BotWeights find_weights(bot::Style style, const std::string& name_or_file) {
  const std::vector<std::string> names{"bcts", "dellacherie", "tuned"};
  if (is_file_among(name_or_file, names))
    return parse_weights(style, read_file(name_or_file, small_file_limit), name_or_file);
  const std::size_t which = choose_name("--weights", name_or_file, names);
  const BotWeights weights =
      std::array<BotWeights, 3>{bot::bcts, bot::dellacherie, bot::stack::tuned}[which];
  if (style_of(weights) != style) {
    throw BadInput(fmt::format("the {} weights are for --style {}", names[which],
                               bot::name_of(style_of(weights))));
  }
  return weights;
}

}  // namespace drought::studies
