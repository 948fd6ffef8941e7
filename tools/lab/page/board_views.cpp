#include "randomizers/language/message.hpp"
#include "tools/lab/page/editable_board.hpp"
#include "tools/plots/board_picture.hpp"
#include "tools/plots/board_words.hpp"
#include "tools/race/board/board_file.hpp"
#include "tools/race/board/board_text.hpp"
#include "tools/race/check.hpp"
#include "tools/race/simulate/one_by_one.hpp"

// These answers show a board: to edit it, to watch a game on it, and to print it.
namespace drought::lab::page {
namespace {

std::string move_text(const race::Race& race, const race::Moment& moment, race::Spot from,
                      int landed) {
  const auto player = moment.seat + 1;
  if (moment.roll == nullptr) return tr("Player {player} has to wait.", player);
  const race::Spot to = moment.step.to;
  const std::string face = plots::face_text(race.board, moment.roll->face);
  const std::string square = std::to_string(to.square);
  if (to.finished()) {
    // Translators: The face is what the die, spinner or card shows, as in "4" or "double red".
    return tr("Player {player} gets {face}, and wins in round {round}!", player, face,
              moment.turns_taken / race.players + 1);
  }
  if (to.stance == race::Stance::entering)
    return tr("Player {player} gets {face}, and cannot enter yet.", player, face);
  if (from.stance == race::Stance::entering)
    return tr("Player {player} gets {face}, and enters on {square}.", player, face, square);
  if (landed >= 0 && landed < to.square)
    return tr("Player {player} gets {face}, lands on {landed}, and goes on to {square}.", player,
              face, std::to_string(landed), square);
  if (landed > to.square)
    return tr("Player {player} gets {face}, lands on {landed}, and goes back to {square}.", player,
              face, std::to_string(landed), square);
  return to.square == from.square
             ? tr("Player {player} gets {face}, and stays on {square}.", player, face, square)
             : tr("Player {player} gets {face}, and moves to {square}.", player, face, square);
}

}  // namespace

Report list_boards(const Question& /*question*/) {
  Report report;
  for (const std::string& id : race::builtin_boards()) {
    const race::Board board = race::find_board(id);
    report.values["boards"].push_back(
        {{"id", id}, {"title", tr_asset(board.name)}, {"board", editable(board)}});
  }
  return report;
}

Report show_board(const Question& question) {
  const std::string text =
      question.file.empty() ? question.text("text") : std::string(question.file);
  const bool typed = !question.fields.contains("board");
  const race::Race race = typed ? race::Race{board_from_text(text, board_file(question.fields))}
                                : race_of(question, question.fields);
  const race::Board& board = race.board;
  race::check_dice(board);
  const plots::Frame frame{.width = 800, .headed = false};
  const plots::Point corner{frame.margin(), frame.margin()};
  const plots::BoardGrid grid(board, frame.width - frame.margin());
  const double height = grid.height() + frame.margin();
  plots::Svg svg(frame, height, tr_asset(board.name), "");
  plots::draw_board(svg, board, grid, corner);

  Report report;
  report.values = {{"board", editable(board)},         {"title", tr_asset(board.name)},
                   {"text", race::board_text(board)},  {"picture", svg.finish()},
                   {"rules", plots::rules_text(race)}, {"squares", Json::array()}};
  for (int number = grid.first_square(); number <= board.finish(); ++number) {
    const plots::Box box = grid.box_of(number, corner);
    report.values["squares"].push_back({{"number", number},
                                        {"text", plots::square_text(board, number)},
                                        {"left", box.x / frame.width},
                                        {"top", box.y / height},
                                        {"width", box.width / frame.width},
                                        {"height", box.height / height}});
  }
  return report;
}

Report play_game(const Question& question) {
  constexpr std::size_t most_moves = 20'000;
  race::Race race = race_of(question, question.fields);
  race.rules = race::Rulebook::table;
  race::check(race);
  const race::TableRules rules(race.board);
  std::vector<race::Spot> spots(race.players, rules.first_spot());
  Json moves = Json::array();
  race::Outcomes outcomes;
  race::OneByOne(race, rules, question.seed()).play(outcomes, [&](const race::Moment& moment) {
    if (moves.size() == most_moves)
      throw BadInput(tr_n("this game lasts over {count} move, which is too long to watch",
                          "this game lasts over {count} moves, which is too long to watch",
                          most_moves));
    const int landed = rules.arrivals().landed(moment.step.arrival);
    const std::string text = move_text(race, moment, spots[moment.seat], landed);
    Json squares = Json::array();
    for (std::size_t player = 0; player < spots.size(); ++player)
      squares.push_back((spots[player] = moment.spot_of(player)).square);
    moves.push_back({{"player", moment.seat},
                     {"landed", landed < 0 ? moment.step.to.square : landed},
                     {"squares", squares},
                     {"text", text}});
  });
  if (outcomes.draws > 0) {
    moves.push_back(moves.back());
    moves.back()["text"] = tr("Everyone is waiting for someone else, so the game is a draw.");
  }
  Report report;
  report.values = {{"start", race.board.start}, {"moves", moves}};
  return report;
}

Report print_board(const Question& question) {
  Report report;
  report.values["sheets"] = plots::sheets_of(race_of(question, question.fields));
  return report;
}

}  // namespace drought::lab::page
