#include <cmath>
#include <numbers>

#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/plots/board_colours.hpp"
#include "tools/plots/board_picture.hpp"
#include "tools/plots/board_words.hpp"

namespace drought::plots {
namespace {

/// A sheet of this shape fits within the margins of both A4 and US Letter.
constexpr Frame paper{800};
constexpr double paper_height = 1040;

std::string board_sheet(const race::Race& race) {
  const race::Board& board = race.board;
  Svg svg(paper, 0, shortened(tr_asset(board.name), 64), "");
  const Box room = svg.across(62, 0);
  // A tall board is made narrower, so that its rules fit under it.
  const double scale = std::min(1.0, 810 / BoardGrid(board, room.width).height());
  const BoardGrid grid(board, scale * room.width);
  draw_board(svg, board, grid, {room.x + (1 - scale) * room.width / 2, room.y});
  const double end =
      svg.prose(room.y + grid.height() + 12, joined(rules_text(race), " "), {.size = 14});
  svg.set_height(std::max(paper_height, end + 12));
  return svg.finish();
}

std::string spinner_sheet(const race::Board& board) {
  constexpr Point centre{400, 460};
  constexpr double radius = 300;
  constexpr std::array fills{"#fbe77c", "#98c7f5", "#9fdca4"};
  Svg svg(paper, paper_height, tr("The spinner"),
          tr("Hold a paper clip on the centre with the point of a pencil, and flick it."));
  const std::vector<race::Face>& faces = board.dice.listed;
  const auto at = [&](double face, double reach) {
    const double angle = 2 * std::numbers::pi * face / static_cast<double>(faces.size());
    return Point{centre.x + reach * std::sin(angle), centre.y - reach * std::cos(angle)};
  };
  for (int face = 0; face < std::ssize(faces); ++face) {
    std::vector<Point> sector{centre};
    for (int part = 0; part <= 24; ++part) sector.push_back(at(face + part / 24.0, radius));
    svg.polygon(sector, faces[face].value > 0 ? fills[face % fills.size()] : "#f9bdb4",
                {svg_colour::ink, 2});
    const double size = faces.size() > 12 ? 13 : 28;
    const Point middle = at(face + 0.5, (faces.size() > 12 ? 0.86 : 0.68) * radius);
    svg.text({middle.x, middle.y + size / 3}, face_text(board, faces[face]),
             {.size = size, .anchor = "middle", .bold = true, .room = 4.5 * size});
  }
  svg.circle(centre, 6, svg_colour::ink);
  return svg.finish();
}

void draw_card(Svg& svg, const race::Board& board, const race::Face& card, const Box& box) {
  svg.tile(box, 0, "#ffffff", {svg_colour::faint, 0.75, "4 4"});
  const Point middle{box.x + box.width / 2, box.y + box.height / 2};
  const std::string words = face_text(board, card);
  const double room = box.width - 6;
  if (card.kind == race::Face::Kind::move || card.kind == race::Face::Kind::restart) {
    svg.text(
        {middle.x, middle.y + 9}, words,
        {.size = card.value > 0 ? 36.0 : 22.0, .anchor = "middle", .bold = true, .room = room});
    return;
  }
  if (card.kind == race::Face::Kind::picture)
    draw_star(svg, {middle.x, middle.y - 8}, 26, "#e8589b");
  for (int patch = 0; card.kind == race::Face::Kind::colour && patch < card.value; ++patch) {
    svg.tile({middle.x - 21 * card.value + 42 * patch + 2, middle.y - 29, 38, 38}, 5,
             fill_of(board, card.colour), {svg_colour::ink, 1});
  }
  svg.text({middle.x, box.bottom() - 14}, shortened(words, 16), {.anchor = "middle", .room = room});
}

/// Returns the cards that the players need, which are none if they roll dice.
std::vector<race::Face> cards_of(const race::Race& race) {
  const race::Dice& dice = race.board.dice;
  if (race.board.has_cards()) return dice.listed;
  std::vector<race::Face> cards;
  for (int player = 0; race.deck && player < race.players; ++player) {
    for (int face = 0; face < dice.faces; ++face)
      cards.push_back(dice.is_spinner() ? dice.listed[face] : race::Face{face + 1});
  }
  return cards;
}

}  // namespace

std::vector<std::string> sheets_of(const race::Race& race) {
  constexpr std::size_t columns = 7;
  constexpr std::size_t per_sheet = 70;
  std::vector<std::string> sheets{board_sheet(race)};
  if (race.board.dice.is_spinner() && !race.deck) sheets.push_back(spinner_sheet(race.board));
  const std::vector<race::Face> cards = cards_of(race);
  for (std::size_t first = 0; first < cards.size(); first += per_sheet) {
    Svg svg(paper, paper_height, tr("The cards"), tr("Cut them out along the dashes."));
    for (std::size_t n = 0; n < per_sheet && first + n < cards.size(); ++n) {
      const std::size_t row = n / columns;
      draw_card(svg, race.board, cards[first + n],
                {32 + 105.0 * (n % columns), 84 + 94.0 * row, 105, 94});
    }
    sheets.push_back(svg.finish());
  }
  return sheets;
}

}  // namespace drought::plots
