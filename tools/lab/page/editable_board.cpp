#include "tools/lab/page/editable_board.hpp"

#include <fmt/format.h>

#include "randomizers/io/document.hpp"
#include "randomizers/language/message.hpp"
#include "tools/race/board/board_file.hpp"

namespace drought::lab::page {
namespace {

using race::Effect;

std::string toml_value(const Json& value) {
  if (value.is_string()) return toml_string(value.get<std::string>());
  if (value.is_primitive()) return value.dump();
  std::vector<std::string> items;
  for (const auto& item : value.items()) {
    items.push_back(value.is_object()
                        ? fmt::format("{} = {}", toml_string(item.key()), toml_value(item.value()))
                        : toml_value(item.value()));
  }
  return fmt::format(fmt::runtime(value.is_object() ? "{{{}}}" : "[{}]"), joined(items));
}

void add_moving(const race::Board& board, Json& json) {
  for (const int colour : board.colour_order) json["colours"].push_back(board.colours[colour]);
  for (const auto& [name, count] : board.card_counts()) json["cards"][name] = count;
  if (board.has_cards()) return;
  if (!board.dice.is_spinner()) json["dice"] = board.dice.notation();
  for (const race::Face& face : board.dice.listed)
    json["dice"].push_back(face.kind == race::Face::Kind::restart ? Json("restart")
                                                                  : Json(face.value));
  for (const auto& [key, value] : {std::pair("enter_on", board.enter_on),
                                   {"again_on", board.again_on},
                                   {"restart_after", board.restart_after}}) {
    if (value != 0) json[key] = value;
  }
  for (const auto& [faces, square] : board.first_rolls)
    json["first_roll"][race::faces_text(faces)] = square;
}

}  // namespace

Json editable(const race::Board& board) {
  Json json{{"name", board.name},
            {"start", board.start},
            {"finish", board.finish()},
            {"overshoot", race::overshoot_names[static_cast<int>(board.overshoot)]},
            {"occupied", race::occupied_names[static_cast<int>(board.occupied)]},
            {"arrows_chain", board.arrows_chain}};
  add_moving(board, json);
  for (int number = 0; number < board.finish(); ++number) {
    const race::Square& square = board.squares[number];
    if (square.trap) json["traps"].push_back(number);
    if (square.picture) json["pictures"].push_back(number);
    if (square.effect == Effect::arrow) {
      json["arrows"][std::to_string(number)] = square.head;
    } else if (square.effect == Effect::skip) {
      json["skip"][std::to_string(number)] = square.turns;
    } else if (square.effect != Effect::none) {
      json[race::effect_name(square.effect)].push_back(number);
    }
  }
  return json;
}

std::string board_file(const Json& fields) {
  const bool opened = fields.contains("boardFile") && fields["boardFile"].is_string();
  return opened ? shortened(fields["boardFile"].get<std::string>(), 70) : "board.toml";
}

race::Board board_from_text(std::string_view text, const std::string& file) {
  race::Board board = race::parse_board(text, file);
  if (board.finish() > most_page_squares) {
    throw BadInput(tr_n(
        "the page takes a board of up to {count} square; drought-lab race takes up to {limit}",
        "the page takes a board of up to {count} squares; drought-lab race takes up to {limit}",
        most_page_squares, race::Board::max_squares));
  }
  return board;
}

race::Board board_from(const Json& editable) {
  std::string text;
  for (const auto& rule : editable.items())
    text += fmt::format("{} = {}\n", toml_string(rule.key()), toml_value(rule.value()));
  return board_from_text(text, board_file({}));
}

race::Race race_of(const Question& question, const Json& side) {
  race::Race race{board_from(side.at("board")),
                  question.flag("habr") ? race::Rulebook::habr : race::Rulebook::table,
                  static_cast<int>(question.count("players", tr("the number of players"), 2, 1,
                                                  race::max_players))};
  // A board's own cards are a deck, so the same switch puts each of them back.
  if (side.value("swapped", false)) race.choose_dice(race.board.has_cards() ? "die" : "deck");
  return race;
}

}  // namespace drought::lab::page
