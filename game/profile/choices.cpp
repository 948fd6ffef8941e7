#include "game/profile/choices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/match/digest.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

constexpr int choices_format = 3;

std::vector<Guess> read_guesses(const Field& root, int format) {
  std::vector<Guess> guesses;
  Digest all;
  for (const Field& guess : root.items_of("guesses")) {
    const std::vector<Field>& parts = guess.items();
    if (parts.size() != (format == 1 ? 2 : 3))
      guess.fail(
          tr("a guess is written as {example}", format == 1 ? "[3, true]" : "[3, true, TIME]"));
    // Translators: A guess is the player's answer in a round of the blind test.
    if (guesses.size() == Choices::most_guesses) guess.fail(tr("there are too many guesses"));
    guesses.push_back({static_cast<int>(parts[0].integer(2, INT32_MAX)), parts[1].flag(),
                       format == 1 ? 0 : parts[2].integer(0, INT64_MAX)});
    all.add(guesses.back().among, guesses.back().right);
  }
  if (format > 1) return guesses;
  // Format 1 kept no times. These come before any real one, and are the same at every reading.
  auto time = static_cast<std::int64_t>(all.value() % 1'000'000'000 * Choices::most_guesses);
  for (Guess& guess : guesses) guess.time = time++;
  return guesses;
}

void merge_guesses(std::vector<Guess>& all, const std::vector<Guess>& before,
                   const std::vector<Guess>& after) {
  const auto has = [](const std::vector<Guess>& list, const Guess& guess) {
    return std::ranges::find(list, guess) != list.end();
  };
  std::erase_if(all, [&](const Guess& guess) { return has(before, guess) && !has(after, guess); });
  for (const Guess& guess : after) {
    if (!has(before, guess) && !has(all, guess)) all.push_back(guess);
  }
  std::ranges::stable_sort(all, {}, &Guess::time);
  if (all.size() > Choices::most_guesses) all.erase(all.begin(), all.end() - Choices::most_guesses);
}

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
  together(&Choices::right_randomizer);
  together(&Choices::bot_style);
  together(&Choices::bot_pace);
  together(&Choices::holes);
  together(&Choices::messiness);
  if (before.guesses != after.guesses) merge_guesses(guesses, before.guesses, after.guesses);
  for (const auto& [file, name] : before.names) {
    if (!after.names.contains(file)) names.erase(file);
  }
  for (const auto& [file, name] : after.names) {
    if (const auto old = before.names.find(file); old == before.names.end() || old->second != name)
      names[file] = name;
  }
}

Choices read_choices(const Field& root) {
  const int format = read_format(root, choices_format);
  root.allow_only({"format", "rules", "mode", "level", "randomizer", "overlay_shown",
                   "overlay_page", "tour_offered", "blind_set", "guesses", "right_randomizer",
                   "bot_style", "bot_pace", "names", "holes", "messiness"});
  Choices choices;
  choices.rules = lower_case(root.text_or("rules", ""));
  choices.mode = lower_case(root.text_or("mode", ""));
  choices.level = root.integer_or("level", choices.level, 0, 1000);
  choices.randomizer = root.text_or("randomizer", "");
  choices.right_randomizer = root.text_or("right_randomizer", "");
  choices.bot_style = root.text_or("bot_style", "");
  choices.bot_pace = root.text_or("bot_pace", "");
  choices.holes = root.text_or("holes", "");
  choices.messiness = root.integer_or("messiness", 0, 0, 100);
  choices.overlay_shown = root.flag_or("overlay_shown", choices.overlay_shown);
  choices.overlay_page = lower_case(root.text_or("overlay_page", ""));
  choices.tour_offered = root.flag_or("tour_offered", choices.tour_offered);
  if (root.find("blind_set")) choices.blind_set.clear();
  for (const Field& key : root.items_of("blind_set")) choices.blind_set.push_back(key.text());
  choices.guesses = read_guesses(root, format);
  for (const Field& pair : root.items_of("names")) {
    if (pair.items().size() != 2)
      pair.fail(tr("a name is written as {example}", R"(["FILE", "NAME"])"));
    choices.names[pair.items()[0].text()] =
        shortened(pair.items()[1].text(), Choices::longest_name);
  }
  return choices;
}

std::string choices_text(const Choices& choices) {
  std::vector<std::string> keys(choices.blind_set.size());
  std::ranges::transform(choices.blind_set, keys.begin(), toml_string);
  std::vector<std::string> guesses(choices.guesses.size());
  std::ranges::transform(choices.guesses, guesses.begin(), [](const Guess& guess) {
    return fmt::format("[{}, {}, {}]", guess.among, guess.right, guess.time);
  });
  std::string names;
  for (const auto& [file, name] : choices.names)
    names += fmt::format("  [{}, {}],\n", toml_string(file), toml_string(name));
  // Older releases can still read the file until it has a choice that is new to them.
  const bool has_garbage = !choices.holes.empty() || choices.messiness != 0;
  const std::string garbage =
      fmt::format("holes = {}\nmessiness = {}\n", toml_string(choices.holes), choices.messiness);
  return fmt::format(
      "format = {}\nrules = {}\nmode = {}\nlevel = {}\nrandomizer = {}\nright_randomizer = {}\n"
      "bot_style = {}\nbot_pace = {}\noverlay_shown = {}\noverlay_page = {}\ntour_offered = {}\n"
      "blind_set = [{}]\nguesses = [{}]\nnames = [\n{}]\n{}",
      has_garbage ? choices_format : 2, toml_string(choices.rules), toml_string(choices.mode),
      choices.level, toml_string(choices.randomizer), toml_string(choices.right_randomizer),
      toml_string(choices.bot_style), toml_string(choices.bot_pace), choices.overlay_shown,
      toml_string(choices.overlay_page), choices.tour_offered, joined(keys), joined(guesses), names,
      has_garbage ? garbage : "");
}

}  // namespace drought
