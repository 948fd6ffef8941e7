#include "game/screens/choice_items.hpp"

#include <fmt/format.h>

#include "game/profile/shelves.hpp"
#include "game/replay/challenge.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/screens/picker_screen.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

using ChoiceEdit = void (*)(MenuChoices&, int step);

MenuItem choice_item(MainMenu& menu, const char* id, std::string label, std::string value,
                     std::string help, ChoiceEdit edit) {
  return {id, std::move(label), std::move(value), std::move(help), {}, [&menu, edit](int step) {
            menu.change([&](MenuChoices& choices) { edit(choices, step); });
          }};
}

MenuItem level_item(MainMenu& menu) {
  return choice_item(menu, "level", tr("Level"), std::to_string(menu.choices.level),
                     tr("The speed to start at"), [](MenuChoices& choices, int step) {
                       const int first = choices.rules->first_level;
                       choices.level = first + stepped(choices.level - first, step,
                                                       choices.rules->last_level - first + 1);
                     });
}

}  // namespace

MenuItem rules_item(MainMenu& menu) {
  const RuleSet& rules = *menu.choices.rules;
  return choice_item(
      menu, "rules", tr("Rules"), tr(rules.title), tr(rules.description),
      [](MenuChoices& choices, int step) {
        const RuleSet& old = *choices.rules;
        choices.rules = &rule_sets()[stepped(&old - rule_sets().data(), step, rule_sets().size())];
        choices.level = choices.rules->first_level;
        if (choices.randomizer == find_randomizer(old.default_randomizer))
          choices.randomizer = find_randomizer(choices.rules->default_randomizer);
      });
}

std::vector<MenuItem> game_items(MainMenu& menu) {
  const Mode& mode = *menu.choices.mode;
  std::vector items{choice_item(menu, "mode", tr("Mode"), tr(mode.title), tr(mode.description),
                                [](MenuChoices& choices, int step) {
                                  const std::vector<const Mode*> all = mode_families();
                                  const auto place =
                                      std::ranges::find(all, choices.mode->family(), &Mode::family);
                                  choices.mode =
                                      all[stepped(place - all.begin(), step, all.size())];
                                })};
  if (mode.variant != 0) {
    items.push_back(variant_item(mode, [&menu](const Mode* variant) {
      menu.change([variant](MenuChoices& choices) { choices.mode = variant; });
    }));
  }
  items.insert(items.end(), {rules_item(menu), level_item(menu)});
  return items;
}

MenuItem variant_item(const Mode& mode, std::function<void(const Mode*)> choose) {
  MenuItem item{"goal", tr("Goal"),
                mode.digs() ? tr_n("{count} row", "{count} rows", mode.variant)
                            : tr_n("{count} line", "{count} lines", mode.variant),
                tr("Each goal has its own records")};
  if (mode.is_versus()) {
    item = {"opponent", tr("Opponent"), fmt::format("{}, {}", mode.variant, opponent_title(mode)),
            // Translators: {pace} is a label such as "2 pieces a second".
            tr("The bot's pace: {pace}", pace_text(bot::opponent_at(mode.variant, 0).pace))};
  }
  item.adjust = [&mode, chosen = std::move(choose)](int step) {
    const std::vector<const Mode*> all = variants_of(mode);
    chosen(all[stepped(std::ranges::find(all, &mode) - all.begin(), step, all.size())]);
  };
  return item;
}

std::vector<MenuItem> garbage_items(Screens& screens) {
  MainMenu& menu = screens.main_menu();
  if (!menu.choices.mode->has_garbage()) return {};
  std::vector items{holes_item(screens, menu.choices.holes_randomizer())};
  if (!menu.choices.mode->is_versus()) return items;
  items.push_back(choice_item(
      menu, "messiness", tr("Messiness"), with_percent_sign(std::to_string(menu.choices.messiness)),
      tr("The chance that the hole is drawn again for each row of an attack"),
      [](MenuChoices& choices, int step) {
        choices.messiness = 10 * stepped((choices.messiness + (step < 0 ? 9 : 0)) / 10, step, 11);
      }));
  return items;
}

std::function<void(int)> speed_changer(MainMenu& menu) {
  return [&speed = menu.choices.bot_speed](int step) {
    speed = stepped(speed, step, TickClock::speeds.size());
  };
}

MenuItem well_item(Screens& screens, const Randomizer& chosen, std::size_t side) {
  return {side == 0 ? "randomizer" : "right-randomizer",
          side == 0 ? tr("Left well") : tr("Right well"),
          tr_asset(screens.profile.collection().titled(chosen).info().title),
          sentence_about(chosen), [&screens, side] { pick_for_slot(screens, side); }};
}

MenuItem randomizer_item(Screens& screens, const Randomizer& chosen) {
  MenuItem item = well_item(screens, chosen, 0);
  item.label = tr("Randomizer");
  return item;
}

MenuItem opponents_item(Screens& screens, const Randomizer& chosen) {
  MenuItem item = well_item(screens, chosen, 1);
  item.label = tr("Bot's randomizer");
  return item;
}

MenuItem holes_item(Screens& screens, const Randomizer& chosen) {
  MenuItem item = well_item(screens, chosen, holes_slot);
  item.id = "holes";
  item.label = tr("Holes");
  return item;
}

MenuItem pace_item(MainMenu& menu, bot::Options& bot) {
  const auto adjust = [&menu, &bot](int step) {
    const auto& paces = bot::Options::paces;
    const double pace =
        paces[stepped(std::ranges::find(paces, bot.pace) - paces.begin(), step, paces.size())];
    menu.change([pace](MenuChoices& choices) { choices.bot.pace = pace; });
    bot.pace = pace;
  };
  return {"pace",
          tr("Bot's pace"),
          pace_text(bot.pace),
          tr("Under classic rules, the bot can place only about 1 piece a second"),
          {},
          adjust};
}

MenuItem share_item(const Host& host, std::function<void()> share) {
  return {"share", host.share ? tr("Copy a challenge link") : tr("Copy a challenge code"), "",
          tr("A friend plays the same game, with your result to beat"), std::move(share)};
}

void share_challenge(Profile& profile, const Game& game) {
  Notices& notices = profile.notices();
  const std::optional<std::string> code = challenge_code(game);
  if (!code) {
    notices.warn(tr("This game's randomizers are too large for a code. Share its replay instead."));
  } else if (const auto& share = profile.host().share) {
    share(*code);
  } else if (SDL_SetClipboardText(code->c_str()) == 0) {
    notices.tell(tr("Copied {code}", shortened(*code, 48)));
  } else {
    profile.warn(tr("There is no clipboard. The code is {code}", *code));
  }
}

}  // namespace drought
