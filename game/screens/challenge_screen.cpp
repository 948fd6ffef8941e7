#include <fmt/format.h>

#include "game/screens/screens.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/replay/challenge.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

std::string how_it_was_set(const Result& result) {
  std::string words = "The result to beat";
  if (result.player == Result::Player::bot) words += ", set by the bot";
  if (result.player == Result::Player::practising) words += ", set in practice";
  return result.ending == Ending::none ? words + ", from an unfinished game" : words;
}

}  // namespace

void share_challenge(Menus& menus, const Game& game) {
  Notices& notices = menus.profile.notices();
  const std::optional<std::string> code = challenge_code(game);
  if (!code) {
    notices.warn("This game's randomizers are too large for a code. Share its replay instead.");
  } else if (const auto& share = menus.profile.host().share) {
    share(*code);
    notices.tell("Copied a link to this challenge");
  } else if (SDL_SetClipboardText(code->c_str()) == 0) {
    notices.tell("Copied " + shortened(*code, 48));
  } else {
    menus.profile.warn("There is no clipboard. The code is " + *code);
  }
}

MenuItem share_item(Menus& menus, const std::function<void()>& share) {
  return {menus.profile.host().share ? "Copy a challenge link" : "Copy a challenge code", "",
          "Whoever has it gets these pieces, and this result to beat", share};
}

MenuPage challenge_page(Menus& menus) {
  Session& session = menus.session;
  const Setup& setup = *session.offer();
  const auto decline = [&session] { session.to_menu(); };
  const std::size_t switches = setup.plan.switches.size();
  return {.title = "A challenge",
          .subtitle = "You get the very same pieces",
          .items = {{"Play", "", "", [&session] { session.play(*session.offer(), true); }},
                    {"Main menu", "", "", decline}},
          .facts = {{"Game", game_title(*setup.rules, *setup.mode)},
                    {"Level", grouped(setup.level)},
                    {"Randomizer",
                     shortened(setup.randomizer.info().title, 40) +
                         (is_builtin(setup.randomizer) ? "" : " (home-made)") +
                         (switches == 0 ? ""
                                        : fmt::format(", then {} switch{}", grouped(switches),
                                                      switches == 1 ? "" : "es"))},
                    {"Previews", grouped(setup.previews)}},
          .back = decline,
          .headline = result_text(*setup.rules, *setup.mode, *setup.rival),
          .remark = how_it_was_set(*setup.rival),
          .opaque = true};
}

}  // namespace drought
