#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/figures/rarity.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/plots/captions.hpp"
#include "tools/plots/chart.hpp"

namespace drought::plots {

std::string plot_of(const api::LogAuditResult& result, const std::string& name,
                    const Frame& frame) {
  // A count stays within this many standard deviations 99 times in 100.
  constexpr double usual = 2.576;
  constexpr double row_height = 34;
  const audit::LogFindings& findings = *result.findings;
  Svg svg(frame, 0, tr("Does the log fit {design}?", shortened(shown_name(findings.design), 40)),
          log_size_text(findings, name));
  double level = frame.top();
  if (frame.headed) {
    const std::string verdict = audit::answer_text(findings) + " " + audit::luck_text(findings);
    level = svg.prose(level, verdict, {.size = 13}) + 14;
  }

  std::vector<Symbol> symbols = rarest_first(findings.figures);
  std::erase_if(symbols, [&](Symbol symbol) { return findings.symbols[symbol].expected == 0; });
  double reach = 0.01;
  for (const Symbol symbol : symbols) {
    const auto& [came, checked, expected, deviation, worst] = findings.symbols[symbol];
    reach = std::max({reach, 1.1 * usual * deviation / expected,
                      1.1 * std::abs(static_cast<double>(checked) / expected - 1)});
  }
  Box area = svg.across(level + 30, row_height * std::max<double>(symbols.size(), 1),
                        frame.narrow() ? 90 : 0.18 * frame.width);
  area.width -= frame.narrow() ? 16 : 188;
  const Chart chart(svg, area, tr("How often each symbol came"),
                    {tr("100 % is what the design gives"), std::max(0.0, 1 - reach), 1 + reach,
                     false, percent_tick},
                    {.tick_text = [](double) { return std::string(); }, .ticks = {0}});
  svg.guide(chart.at(1, 0), chart.at(1, 1), {svg_colour::faint, 1, "3 4"});
  double y = area.y + row_height / 2;
  for (const Symbol symbol : symbols) {
    const auto& [came, checked, expected, deviation, worst] = findings.symbols[symbol];
    const double left = chart.at(1 - usual * deviation / expected, 0).x;
    const bool far = std::abs(static_cast<double>(checked) - expected) > usual * deviation + 0.5;
    svg.rectangle({left, y - 7, chart.at(1 + usual * deviation / expected, 0).x - left, 14},
                  svg_colour::faint, 0.25);
    svg.circle({chart.at(static_cast<double>(checked) / expected, 0).x, y}, 5,
               far ? svg_colour::warning : svg_colour::accent);
    svg.text({area.x - 12, y + 4},
             shortened(findings.design.alphabet().name(symbol), frame.narrow() ? 11 : 24),
             {.anchor = "end", .bold = true});
    if (!frame.narrow())
      svg.text({area.right() + 12, y + 4},
               // Translators: This is how often a symbol came. There is room for 28 characters.
               tr("{came}, expected {expected}", checked, std::llround(expected)),
               {.colour = svg_colour::faint});
    y += row_height;
  }
  level = svg.prose(area.bottom() + 50, tr("Luck stays within a grey bar 99 times in 100."),
                    {.colour = svg_colour::faint});
  svg.set_height(level + frame.margin() / 2);
  return svg.finish();
}

}  // namespace drought::plots
