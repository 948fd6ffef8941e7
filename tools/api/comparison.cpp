#include "tools/api/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"

namespace drought::lab {

SetQuestion Question::for_randomizer(const Randomizer& randomizer) const {
  try {
    return {pieces.empty() ? SymbolSet(1) : read_set(randomizer.alphabet(), pieces), window};
  } catch (const BadInput& error) {
    throw BadInput(
        fmt::format("--piece {}, the symbols of {}", error.what(), in_quotes(randomizer.name())));
  }
}

std::string Finding::name() const { return shortened(randomizer.name(), 24); }

std::string Finding::asked() const {
  std::vector<std::string> names;
  for (int symbol = 0; symbol < randomizer.alphabet().size(); ++symbol) {
    if (answer->set[symbol]) names.push_back(randomizer.alphabet().name(symbol));
  }
  if (names.size() == 1) return names[0];
  return shortened(joined(std::span(names).first(names.size() - 1)), 40) + " or " + names.back();
}

std::vector<std::string> Findings::names() const {
  std::vector<std::string> each(all.size());
  std::ranges::transform(all, each.begin(), &Finding::name);
  return each;
}

bool Findings::any_tetrominoes() const {
  return std::ranges::any_of(
      all, [](const Finding& one) { return one.randomizer.alphabet() == tetrominoes; });
}

std::string Findings::asked() const {
  std::string words;
  for (const Finding& one : all) {
    if (!one.answer) continue;
    if (words.empty()) words = one.asked();
    if (words != one.asked() && question->pieces.empty()) return "the first symbol";
  }
  return words;
}

std::string Findings::chosen() const {
  return question && !question->pieces.empty() ? asked() : "";
}

std::optional<DroughtFigures> Findings::droughts_of(const Finding& one) const {
  if (!chosen().empty()) return one.answer ? one.answer->figures.droughts : std::nullopt;
  const std::optional<Figures>& figures = one.sampled ? one.sampled : one.exact;
  return figures ? std::optional(figures->pooled) : std::nullopt;
}

std::string Findings::histograms(const Pen& pen) const {
  std::vector<NamedDroughts> named;
  for (const Finding& one : all) {
    if (const auto droughts = droughts_of(one)) named.push_back({one.name(), *droughts});
  }
  return drought_histograms(named, pen, chosen());
}

}  // namespace drought::lab
