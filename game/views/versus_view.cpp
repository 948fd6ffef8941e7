#include <fmt/format.h>

#include <array>

#include "game/rules/garbage_rules.hpp"
#include "game/views/beside_view.hpp"
#include "game/views/card.hpp"
#include "game/views/fitting.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

using AttackRow = std::pair<std::string, std::string>;

std::vector<AttackRow> attack_table(const RuleSet& rules) {
  const auto sent = [](int lines, Lock lock = {}) {
    lock.rows = (1U << lines) - 1;
    return attack_of(lock);
  };
  std::vector<AttackRow> rows{{tr_in("kind of clear", "Tetris"), std::to_string(sent(4))},
                              {tr_in("kind of clear", "Triple"), std::to_string(sent(3))},
                              {tr_in("kind of clear", "Double"), std::to_string(sent(2))},
                              {tr_in("kind of clear", "Single"), std::to_string(sent(1))}};
  if (rules.polls_keys) return rows;  // Classic rules have no spins and no chains.
  const Lock spin{.spin = Spin::full};
  rows.insert(
      rows.end(),
      {{tr_in("kind of clear", "T-spin"),
        or_list(
            std::array{grouped(sent(1, spin)), grouped(sent(2, spin)), grouped(sent(3, spin))})},
       {tr_in("kind of clear", "Back to back"),
        fmt::format("+{}", sent(1, {.back_to_back = true}))},
       {tr_in("kind of clear", "Combo"), tr("up to +{number}", sent(1, {.combo = INT32_MAX}))},
       {tr_in("kind of clear", "Perfect clear"), std::to_string(sent(1, {.perfect = true}))}});
  return rows;
}

}  // namespace

void draw_versus_card(Canvas& canvas, const Rect& card, const Game& game) {
  const bool roomy = card.h >= 280;
  const double size = roomy ? 15 : 12;
  const double pitch = roomy ? 24 : 16;
  const double width = std::min(card.w - 2 * margin_of(card), 240.0);
  const double left = card.centre_x() - width / 2;
  canvas.card(card, palette::card);
  double y = card.y + (roomy ? 30 : 16);
  canvas.text(card.centre_x(), y, clock_text(game.seconds()),
              {roomy ? 30.0 : 18.0, palette::text, Align::centre, true, width});
  y += roomy ? 14 : 4;
  const auto row = [&](const std::string& label, const std::string& value, Colour colour) {
    y += pitch;
    if (y + pitch / 2 > card.bottom()) return;
    const double share =
        share_of_row(width - (value.empty() ? 0 : 6), canvas.text_width(label, {size}),
                     canvas.text_width(value, {.size = size, .bold = true}));
    const double taken = canvas.text(left, y, label, {size, colour, Align::left, false, share});
    canvas.text(left + width, y, value,
                {size, palette::text, Align::right, true, width - taken - 6});
  };
  row(tr_in("card of a versus game", "Holes"), game.garbage()->holes().upcoming().title(),
      palette::faint);
  row(tr_in("card of a versus game", "Messiness"),
      with_percent_sign(grouped(game.setup().messiness)), palette::faint);
  y += pitch / 4;
  if (y + 3.5 * pitch > card.bottom()) return;
  row(tr_in("card of a versus game", "Rows sent by a clear"), "", palette::accent);
  for (const auto& [clear, rows] : attack_table(game.rule_set())) row(clear, rows, palette::faint);
}

}  // namespace drought
