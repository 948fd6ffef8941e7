#include <fmt/format.h>

#include "game/screens/screens.hpp"
#include "game/views/pictures.hpp"
#include "game/screens/parts/inbox.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

using Opening = std::shared_ptr<OpenRecording>;

void play_recorded(Session& session, const std::vector<Symbol>& pieces) {
  session.change_plan([&](Setup& setup) { setup.sequence = pieces; });
  session.start(true);
}

/// The games that are shown, end to end.
struct Strip {
  /// Where each of the recording's games begins, if it is among them.
  std::vector<std::uint64_t> starts;
  std::vector<std::uint64_t> borders;
  std::uint64_t pieces = 0;

  explicit Strip(const OpenRecording& open) {
    constexpr std::size_t most_borders = 100;
    for (const auto& [info, own] : open.games()) {
      starts.push_back(pieces);
      if (open.shown() == 0 ? info.shared : open.shown() != starts.size()) continue;
      if (pieces > 0 && open.games().size() <= most_borders) borders.push_back(pieces);
      pieces += own.size();
    }
  }
};

std::string place_text(const OpenRecording& open, const Finding::Drought& drought) {
  if (open.shown() == 0 && open.games().size() > 1)
    return fmt::format("in {} {}", open.one_game() ? "part" : "game", grouped(drought.game + 1));
  return "at piece " + grouped(drought.wait.start + 1);
}

MenuPicture recording_timeline(const Opening& open, const Finding& finding) {
  const Strip strip(*open);
  std::vector<Span> spans;
  spans.reserve(finding.i_droughts.size());
  for (const auto& [game, piece, wait] : finding.i_droughts)
    spans.push_back({strip.starts[game] + wait.start, wait.length});
  MenuPicture picture{64, [open, strip, spans](Canvas& canvas, const Rect& area) {
                        draw_droughts(canvas, area, strip.pieces, spans, open->chosen_drought,
                                      strip.borders);
                      }};
  if (!spans.empty())
    picture.pick = [open, pieces = strip.pieces, spans](double share) {
      open->chosen_drought = nearest(spans, share * pieces);
    };
  return picture;
}

MenuItem before_a_drought_item(Session& session, const Opening& open, const Finding* finding) {
  MenuItem item{
      "Play a drought", "",
      fmt::format("Start {} before this wait for an I", counted(OpenRecording::run_up, "piece"))};
  if (!finding || finding->i_droughts.empty()) return item;
  const Finding::Drought drought = finding->i_droughts[open->chosen_drought];
  item.value = grouped(drought.wait.length) + " " + place_text(*open, drought);
  item.activate = [&session, open, drought] {
    play_recorded(session, open->pieces_from_before(drought));
  };
  item.adjust = [open, count = finding->i_droughts.size()](int step) {
    open->chosen_drought = stepped(open->chosen_drought, step, count);
  };
  return item;
}

MenuItem game_item(Session& session, const Opening& open) {
  const std::size_t games = open->games().size();
  const std::size_t shown = open->shown();
  return {open->one_game() ? "Part" : "Game",
          shown == 0 ? "All " + grouped(games)
                     : fmt::format("{} of {}", grouped(shown), grouped(games)),
          "Each is scored alone, and then all together",
          {},
          [&session, open, games](int step) {
            open->show(stepped(open->shown(), step, games + 1));
            session.change_plan([&](Setup& setup) { setup.sequence = open->pieces(); });
          }};
}

MenuPage worst_droughts_page(Menus& menus, const Opening& open) {
  MenuPage page{.title = "Worst droughts", .subtitle = "Of any piece", .opaque = true};
  if (const Finding* finding = open->finding()) {
    if (!finding->worst_luck.empty()) page.paragraphs = {finding->worst_luck};
    for (const Finding::Drought& drought : finding->worst) {
      page.items.push_back({fmt::format("{} without {}", grouped(drought.wait.length),
                                        tetrominoes.letter(drought.piece)),
                            place_text(*open, drought), "Play from just before it",
                            [&menus, open, drought] {
                              play_recorded(menus.session, open->pieces_from_before(drought));
                            }});
    }
  }
  page.items.push_back(menus.back_item());
  return page;
}

std::string shown_text(const OpenRecording& open) {
  std::string name = shortened(std::filesystem::path(open.file().name).filename().string(), 40);
  if (open.shown() == 0) return name;
  const audit::GameInfo& info = open.games()[open.shown() - 1].info;
  const std::string& label = info.segment ? info.claimed : info.label;
  return label == std::to_string(open.shown()) || label.empty()
             ? name
             : name + ": " + shortened(label, 30);
}

MenuPage verdict_page(Menus& menus, const Opening& open) {
  Session& session = menus.session;
  const Finding* finding = open->finding();
  MenuPage page{.title = finding ? finding->headline : "A recorded game",
                .subtitle = shown_text(*open),
                .remark = shortened(joined(open->file().recording.notes, " "), 280),
                .opaque = true};
  if (finding) {
    page.paragraphs = {finding->answer};
    if (!finding->caveats.empty()) page.paragraphs.push_back(finding->caveats);
    if (!finding->i_luck.empty()) page.paragraphs.push_back(finding->i_luck);
    page.picture = recording_timeline(open, *finding);
  } else {
    page.paragraphs = {open->failure().empty() ? "Finding which randomizer dealt it..."
                                               : "No verdict: " + open->failure()};
  }
  const bool first_of_many = open->shown() == 0 && !open->one_game();
  page.items.push_back({first_of_many ? "Play the first game" : "Play these pieces", "",
                        "From the start. It sets no record.",
                        [&session, open] { play_recorded(session, open->pieces()); }});
  page.items.push_back(before_a_drought_item(session, open, finding));
  if (open->games().size() > 1) page.items.push_back(game_item(session, open));
  if (open->order_unknown()) {
    page.items.push_back({"Order",
                          open->placed() ? "As placed" : "As dealt",
                          "Hold makes the order placed differ from the order dealt",
                          {},
                          [open](int) { open->set_placed(!open->placed()); }});
  }
  page.items.push_back(rules_item(session));
  page.items.push_back(
      menus.link("Worst droughts", [open](Menus& own) { return worst_droughts_page(own, open); }));
  page.items.push_back({"Put the recording away", "", "Let a randomizer deal again",
                        [&session] { session.put_recording_away(); }});
  return page;
}

MenuPage question_page(Menus& menus, const Opening& open) {
  const auto give_up = [&menus] { menus.session.put_recording_away(); };
  MenuPage page{.title = "How is it laid out?",
                .subtitle = shown_text(*open),
                .back = give_up,
                .paragraphs = {"In this text, " + open->file().doubt + "."},
                .opaque = true};
  for (const auto& answer : open->file().answers) {
    page.items.push_back({answer.label, "", "", [&menus, open, options = answer.options] {
                            read_again(open->file(), options, menus.session, menus.profile);
                          }});
  }
  page.items.push_back({"Cancel", "", "", give_up});
  return page;
}

}  // namespace

void show_recording(Menus& menus) {
  menus.push(
      [open = menus.session.recording()](Menus& own) {
        return open->games().empty() ? question_page(own, open) : verdict_page(own, open);
      },
      Menus::Purpose::recording);
}

}  // namespace drought
