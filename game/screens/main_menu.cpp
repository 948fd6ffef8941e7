#include <fmt/format.h>

#include "game/screens/screens.hpp"
#include "game/screens/parts/result_text.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

MenuItem quit_item(Menus& menus, const std::string& label, const std::string& help = {}) {
  return {label, "", help, [&menus] { menus.quit = Menus::Quit::once_saved; }};
}

}  // namespace

MenuItem mode_item(Session& session) {
  const Mode& mode = *session.plan().mode;
  return {"Mode", std::string(mode.title), std::string(mode.description), {}, [&session](int step) {
            session.choose_plan([step](Setup& setup) {
              setup.mode = &modes[stepped(setup.mode - modes.data(), step, modes.size())];
            });
          }};
}

MenuItem level_item(Session& session) {
  return {"Level",
          std::to_string(session.plan().level),
          "The speed to start at",
          {},
          [&session](int step) {
            session.choose_plan([step](Setup& setup) {
              const int first = setup.rules->first_level;
              setup.level =
                  first + stepped(setup.level - first, step, setup.rules->last_level - first + 1);
            });
          }};
}

Randomizer randomizer_after(Menus& menus, const Randomizer& randomizer, int step) {
  const std::vector<Randomizer> all = menus.profile.collection().working();
  return all[stepped(std::ranges::find(all, randomizer) - all.begin(), step, all.size())];
}

MenuItem randomizer_item(Menus& menus) {
  const Randomizer::Info& info = menus.session.chosen().info();
  return {"Randomizer", info.title, info.description, {}, [&menus](int step) {
            menus.session.choose(randomizer_after(menus, menus.session.chosen(), step));
          }};
}

std::function<void(int)> speed_changer(Session& session) {
  return [&session](int step) {
    session.bot_speed = stepped(session.bot_speed, step, TickClock::speeds.size());
  };
}

MenuItem rules_item(Session& session) {
  const RuleSet& rules = *session.plan().rules;
  return {
      "Rules", std::string(rules.title), std::string(rules.description), {}, [&session](int step) {
        session.choose_plan([step](Setup& setup) {
          const RuleSet& old = *setup.rules;
          setup.rules = &rule_sets()[stepped(&old - rule_sets().data(), step, rule_sets().size())];
          setup.level = setup.rules->first_level;
          if (setup.randomizer == find_randomizer(old.default_randomizer)) {
            setup.randomizer = find_randomizer(setup.rules->default_randomizer);
          }
        });
      }};
}

MenuPage main_page(Menus& menus) {
  Session& session = menus.session;
  MenuPage page{.title = "DROUGHT",
                .subtitle = "Dice forget, cards remember",
                .logo = true,
                .remark = "A drought is a long wait for one piece"};
  if (const std::size_t recorded = session.plan().sequence.size(); recorded != 0) {
    page.subtitle = "Dealing a recorded game of " + counted(recorded, "piece");
  }
  if (const std::optional<MenuItem> resume = resume_item(menus)) page.items.push_back(*resume);
  page.items.push_back({"Play", "", "You can switch the randomizer as you play",
                        [&session] { session.start(true); }});
  page.items.insert(page.items.end(),
                    {rules_item(session), mode_item(session), level_item(session)});
  if (session.plan().sequence.empty()) {
    page.items.push_back(randomizer_item(menus));
  } else {
    if (session.recording()) {
      page.items.push_back({"See the verdict", "",
                            "Which randomizer dealt the recording, and its droughts",
                            [&menus] { show_recording(menus); }});
    }
    page.items.push_back({"Put the recording away", "", "Let a randomizer deal again",
                          [&session] { session.put_recording_away(); }});
  }
  page.items.push_back({"Dice or cards?", "",
                        "A tour of three minutes, to feel what a randomizer does",
                        [&menus] { start_tour(menus); }});
  page.items.push_back({"Blind test", "", "Can you tell the randomizers apart by playing?",
                        [&menus] { menus.push(blind_test_page, Menus::Purpose::lesson); }});
  page.items.push_back({"Enter a code", "",
                        "Take up a challenge, or paste a fumen or a list of pieces to audit",
                        [&menus] { menus.prompt.ask_for_code(); }});
  page.items.push_back({"Let the bot play", TickClock::speed_text(session.bot_speed),
                        "An endless game, to watch while you switch randomizers",
                        [&session] { session.start_bot(zen_mode, session.bot_manner()); },
                        speed_changer(session)});
  page.items.push_back(
      menus.link("Side by side", beside_page,
                 "Watch what droughts cost in two wells at once, or race the bot"));
  page.items.push_back(
      menus.slow_link("Replays", replays_page, "Watch any game again, or take it over"));
  if (const auto& pick = menus.profile.host().pick_file)
    page.items.push_back(
        {"Open a file", "",
         "A replay, a randomizer or a real game to audit. It stays on this device.", pick});
  page.items.push_back(
      menus.slow_link("Records", records_page, "Your best results and worst droughts"));
  page.items.push_back(
      menus.link("Settings", settings_page, "Handling, keys, gamepad, sound and colours"));
  if (menus.profile.host().can_quit) page.items.push_back(quit_item(menus, "Quit"));
  return page;
}

MenuPage pause_page(Menus& menus) {
  Session& session = menus.session;
  const Setup& setup = session.game().setup();
  const bool resumable = session.game().field().locked > 0 && !setup.bot;
  MenuPage page{
      "Paused",
      fmt::format("{}, seed {}", game_title(*setup.rules, *setup.mode), setup.seed_text()),
      {{"Resume", "", "", [&session] { session.unpause(); }},
       {"Restart", "", "End this game and start another", [&session] { session.restart(); }},
       randomizer_item(menus),
       menus.link("Settings", settings_page),
       {"End the game", "", "See your results. The replay is kept.",
        [&session] { session.end_game(); }}}};
  if (session.why_no_switch() || !session.game().queue().upcoming().randomizer) {
    page.items[2].value = session.game().queue().upcoming().title();
    page.items[2].help = session.why_no_switch() ? session.why_no_switch()
                                                 : "A switch puts a randomizer in its place";
  }
  if (session.beside() != nullptr) {
    page.items[2].label = "Left well";
    page.items.insert(page.items.begin() + 3, beside_randomizer_item(menus));
  }
  if (session.can_undo()) {
    page.items.insert(
        page.items.begin() + 2,
        {"Undo a piece", "", setup.counts() ? "The game becomes practice, and sets no record" : "",
         [&session] { session.undo(); }});
  }
  const std::string offer = session.beside() != nullptr
                                ? "The main menu will offer your game, without the bot"
                                : "The main menu will offer this game";
  if (menus.profile.host().can_quit) {
    page.items.push_back(resumable ? quit_item(menus, "Save and quit", offer)
                                   : quit_item(menus, "Quit"));
  } else if (resumable) {
    page.items.push_back({"Save for later", "", offer, [&session] { session.put_aside(); }});
  }
  return page;
}

}  // namespace drought
