#include "game/profile/choices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/format.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

constexpr int choices_format = 1;

}  // namespace

void Choices::merge(const Choices& before, const Choices& after) {
  const auto together = [&](auto... fields) {
    if (((before.*fields != after.*fields) || ...)) ((this->*fields = after.*fields), ...);
  };
  together(&Choices::rules, &Choices::level);
  together(&Choices::mode);
  together(&Choices::randomizer);
  together(&Choices::overlay_shown);
  together(&Choices::overlay_page);
  together(&Choices::tour_offered);
  together(&Choices::blind_set);
  together(&Choices::guesses);
}

Choices read_choices(const Field& root) {
  read_format(root, choices_format);
  root.allow_only({"format", "rules", "mode", "level", "randomizer", "overlay_shown",
                   "overlay_page", "tour_offered", "blind_set", "guesses"});
  Choices choices;
  choices.rules = lower_case(root.text_or("rules", ""));
  choices.mode = lower_case(root.text_or("mode", ""));
  choices.level = root.integer_or("level", choices.level, 0, 1000);
  choices.randomizer = root.text_or("randomizer", "");
  choices.overlay_shown = root.flag_or("overlay_shown", choices.overlay_shown);
  choices.overlay_page = lower_case(root.text_or("overlay_page", ""));
  choices.tour_offered = root.flag_or("tour_offered", choices.tour_offered);
  if (root.find("blind_set")) choices.blind_set.clear();
  for (const Field& key : root.items_of("blind_set")) choices.blind_set.push_back(key.text());
  for (const Field& guess : root.items_of("guesses")) {
    if (guess.items().size() != 2) guess.fail("a guess is written as [3, true]");
    if (choices.guesses.size() == Choices::most_guesses) guess.fail("there are too many guesses");
    choices.guesses.push_back(
        {static_cast<int>(guess.items()[0].integer(2, INT32_MAX)), guess.items()[1].flag()});
  }
  return choices;
}

std::string choices_text(const Choices& choices) {
  std::vector<std::string> keys(choices.blind_set.size());
  std::ranges::transform(choices.blind_set, keys.begin(), toml_string);
  std::vector<std::string> guesses(choices.guesses.size());
  std::ranges::transform(choices.guesses, guesses.begin(), [](const Guess& guess) {
    return fmt::format("[{}, {}]", guess.among, guess.right);
  });
  return fmt::format(
      "format = {}\nrules = {}\nmode = {}\nlevel = {}\nrandomizer = {}\noverlay_shown = {}\n"
      "overlay_page = {}\ntour_offered = {}\nblind_set = [{}]\nguesses = [{}]\n",
      choices_format, toml_string(choices.rules), toml_string(choices.mode), choices.level,
      toml_string(choices.randomizer), choices.overlay_shown, toml_string(choices.overlay_page),
      choices.tour_offered, joined(keys), joined(guesses));
}

}  // namespace drought
