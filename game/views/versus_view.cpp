#include <fmt/format.h>

#include "game/rules/garbage_rules.hpp"
#include "game/views/beside_view.hpp"
#include "game/views/card.hpp"

namespace drought {
namespace {

using AttackRow = std::pair<const char*, std::string>;

std::vector<AttackRow> attack_table(const RuleSet& rules) {
  const auto sent = [](int lines, Lock lock = {}) {
    lock.rows = (1U << lines) - 1;
    return attack_of(lock);
  };
  std::vector<AttackRow> rows{{"Tetris", std::to_string(sent(4))},
                              {"Triple", std::to_string(sent(3))},
                              {"Double", std::to_string(sent(2))},
                              {"Single", std::to_string(sent(1))}};
  if (rules.polls_keys) return rows;  // Classic rules have no spins and no chains.
  const Lock spin{.spin = Spin::full};
  rows.insert(rows.end(),
              {{"T-spin", fmt::format("{}, {} or {}", sent(1, spin), sent(2, spin), sent(3, spin))},
               {"Back to back", fmt::format("+{}", sent(1, {.back_to_back = true}))},
               {"Combo", fmt::format("up to +{}", sent(1, {.combo = INT32_MAX}))},
               {"Perfect clear", std::to_string(sent(1, {.perfect = true}))}});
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
    const double taken = canvas.text(left, y, label, {size, colour, Align::left, false, width});
    canvas.text(left + width, y, value,
                {size, palette::text, Align::right, true, width - taken - 6});
  };
  row("Holes", game.garbage()->holes().upcoming().title(), palette::faint);
  row("Messiness", fmt::format("{} %", game.setup().messiness), palette::faint);
  y += pitch / 4;
  if (y + 3.5 * pitch > card.bottom()) return;
  row("Rows sent by a clear", "", palette::accent);
  for (const auto& [clear, rows] : attack_table(game.rule_set())) row(clear, rows, palette::faint);
}

}  // namespace drought
