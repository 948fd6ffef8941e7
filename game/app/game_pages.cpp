#include <fmt/format.h>

#include "game/app/menus.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/support/numbers.hpp"
#include "randomizers/support/text.hpp"

namespace drought {
namespace {

MenuItem rules_item(Session& session) {
  const RuleSet& rules = *session.plan().rules;
  return {
      "Rules", std::string(rules.title), std::string(rules.description), {}, [&session](int step) {
        session.change_plan([step](Setup& setup) {
          const RuleSet& old = *setup.rules;
          setup.rules = &rule_sets()[stepped(&old - rule_sets().data(), step, rule_sets().size())];
          setup.level = setup.rules->first_level;
          if (setup.randomizer == find_randomizer(old.default_randomizer)) {
            setup.randomizer = find_randomizer(setup.rules->default_randomizer);
          }
        });
      }};
}

MenuItem mode_item(Session& session) {
  const Mode& mode = *session.plan().mode;
  return {"Mode", std::string(mode.title), std::string(mode.description), {}, [&session](int step) {
            session.change_plan([step](Setup& setup) {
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
            session.change_plan([step](Setup& setup) {
              const int first = setup.rules->first_level;
              setup.level =
                  first + stepped(setup.level - first, step, setup.rules->last_level - first + 1);
            });
          }};
}

MenuItem randomizer_item(Menus& menus) {
  const Randomizer::Info& info = menus.session.chosen().info();
  return {"Randomizer", info.title, info.description, {}, [&menus](int step) {
            const std::vector<Randomizer> all = menus.profile.collection().working();
            const auto index = std::ranges::find(all, menus.session.chosen()) - all.begin();
            menus.session.switch_to(all[stepped(index, step, all.size())]);
          }};
}

MenuItem quit_item(Menus& menus, const std::string& label, const std::string& help = {}) {
  return {label, "", help, [&menus] { menus.quit = Menus::Quit::once_saved; }};
}

std::pair<std::string, std::string> ending_text(const Game& game) {
  switch (game.field().ending) {
    case Ending::block_out: return {"Game over", "Block out: there was no room for the next piece"};
    case Ending::lock_out: return {"Game over", "Lock out: a piece locked wholly above the well"};
    case Ending::out_of_pieces:
      return {"Out of pieces", "You have played the whole recorded sequence"};
    case Ending::goal: return {"Finished", counted(game.setup().goal_lines(), "line") + " cleared"};
    case Ending::quit: return {"Game over", "You ended it"};
    default: break;
  }
  return {"Time is up", game.setup().last_tick() != 0 ? "The clock has run out"
                                                      : "The game is as long as a replay can hold"};
}

}  // namespace

MenuPage main_page(Menus& menus) {
  Session& session = menus.session;
  MenuPage page{.title = "DROUGHT", .subtitle = "Dice forget, cards remember", .logo = true};
  if (const std::size_t recorded = session.plan().sequence.size(); recorded != 0) {
    page.subtitle = "Dealing a recorded game of " + counted(recorded, "piece");
  }
  if (const auto file = session.saved_game()) {
    // A save is named "date_time_rules_mode".
    const std::vector<std::string> parts = split(printable(file->stem().string()), '_');
    page.items.push_back({"Resume", parts.size() >= 4 ? parts[2] + " " + parts[3] : "",
                          "Carry on with the last game that you left unfinished",
                          [&session, file] { session.resume_saved(*file); }});
  }
  page.items.push_back({"Play", "", "You can switch the randomizer as you play",
                        [&session] { session.start(true); }});
  page.items.insert(page.items.end(),
                    {rules_item(session), mode_item(session), level_item(session)});
  if (session.plan().sequence.empty()) {
    page.items.push_back(randomizer_item(menus));
  } else {
    page.items.push_back({"Put the recording away", "", "Let a randomizer deal again", [&session] {
                            session.change_plan([](Setup& setup) { setup.sequence = {}; });
                          }});
  }
  page.items.push_back({"Let the bot play", TickClock::speed_text(session.bot_speed),
                        "An endless game that fills the overlay while you switch randomizers",
                        [&session] { session.start_bot(&modes.back()); },
                        [&session](int step) {
                          session.bot_speed =
                              stepped(session.bot_speed, step, TickClock::speeds.size());
                        }});
  page.items.push_back(menus.slow_link("Replays", replays_page, "Watch any game again"));
  if (const auto& pick = menus.profile.host().pick_file)
    page.items.push_back({"Open a file", "",
                          "A replay, a randomizer or a recorded game. It stays on this device.",
                          pick});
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
  const bool resumable = session.game().begun() && !setup.bot;
  MenuPage page{
      "Paused",
      fmt::format("{} {}, seed {}", setup.rules->title, setup.mode->name, setup.seed),
      {{"Resume", "", "", [&session] { session.unpause(); }},
       {"Restart", "", "End this game and start another", [&session] { session.restart(); }},
       randomizer_item(menus),
       menus.link("Settings", settings_page),
       {"End the game", "", "Back to the main menu. The replay is kept.",
        [&session] { session.to_menu(); }}}};
  if (menus.profile.host().can_quit) {
    page.items.push_back(resumable ? quit_item(menus, "Save and quit",
                                               "The main menu will offer this game next time")
                                   : quit_item(menus, "Quit"));
  } else if (resumable) {
    page.items.push_back({"Save for later", "", "The main menu will offer this game",
                          [&session] { session.put_aside(); }});
  }
  return page;
}

MenuPage game_over_page(Menus& menus) {
  Session& session = menus.session;
  const Game& game = session.game();
  const Tally tally = game.telemetry().running().tally();
  const auto worst =
      std::ranges::max_element(tally.droughts, {}, &DroughtTally::max) - tally.droughts.begin();
  const auto [title, reason] = ending_text(game);
  MenuPage page{session.new_best() ? title + ": a new best!" : title, reason};
  page.facts = {
      {"Score", grouped(game.field().score)},
      {"Lines", grouped(game.field().lines)},
      {"Level", grouped(game.field().level)},
      {"Time", clock_text(game.seconds())},
      {"Pieces a second", fmt::format("{:.2f}", game.pieces_per_second())},
      {"Pieces", grouped(tally.pieces)},
      {"Longest I drought", grouped(tally.droughts[i_piece].max)},
      {"Longest of all, for " + tetrominoes.name(worst), grouped(tally.droughts[worst].max)},
      {"I droughts of 13+", grouped(game.telemetry().i_droughts())},
      {"Repeats", percent(tally.repeat_rate().value_or(0), 1)}};
  page.items.push_back({"Play again", "", "", [&session] { session.restart(); }});
  if (game.recorded()) {
    page.items.push_back(
        {"Watch the replay", "", "", [&session] { session.watch(session.game().recording()); }});
  }
  if (game.recorded() && menus.profile.host().download) {
    page.items.push_back({"Download the replay", "", "", [&menus] {
                            const Replay replay = menus.session.game().recording();
                            menus.profile.download(replay_stem(replay) + ".replay",
                                                   replay_text(replay));
                          }});
  }
  page.items.push_back({"Main menu", "", "", [&session] { session.to_menu(); }});
  return page;
}

}  // namespace drought
