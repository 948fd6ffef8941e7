#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "game/overlay/panels.hpp"
#include "game/theme/activity_text.hpp"
#include "randomizers/catalogue/params.hpp"
#include "randomizers/exact/max_entropy.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {
namespace {

/// These follow Design::kind_names and Design::growth_names.
constexpr std::array kind_titles{
    marked_in("kind of design", "bag"),      marked_in("kind of design", "history"),
    marked_in("kind of design", "weighted"), marked_in("kind of design", "markov"),
    marked_in("kind of design", "wait"),     marked_in("kind of design", "optimal")};
constexpr std::array growth_titles{marked_in("growth", "linear"), marked_in("growth", "quadratic"),
                                   marked_in("growth", "exponential")};
static_assert(kind_titles.size() == Design::kind_names.size());
static_assert(growth_titles.size() == Design::growth_names.size());

/// The words give the value too. They stand beside the slider, where the handle cannot cover them.
void slider(const char* id, const std::string& words, int& value, int least, int most) {
  if (narrow()) text(words);
  ImGui::SetNextItemWidth(narrow() ? -1 : px(240));
  ImGui::SliderInt(id, &value, least, most, "", ImGuiSliderFlags_NoInput);
  if (narrow()) return;
  ImGui::SameLine();
  text(words);
}

void piece_sliders(const Scene& scene, const std::string& label, Design::PerPiece& values,
                   int most) {
  ImGui::PushID(&values);
  narrow() ? text(label, palette::faint) : text_within(px(52), label, palette::faint);
  const float pitch = narrow() ? ImGui::GetContentRegionAvail().x / 4
                               : (ImGui::GetWindowWidth() - px(66)) / piece_kinds;
  for (int piece = 0; piece < piece_kinds; ++piece) {
    const float left = narrow() ? pitch * (piece % 4) : px(56) + pitch * piece;
    if (left > 0) ImGui::SameLine(left);
    ImGui::AlignTextToFramePadding();
    text(fmt::format("{} {}", tetrominoes.name(piece), values[piece]), scene.colour_of(piece));
    ImGui::SameLine(left + px(most > 9 ? 31 : 24));
    ImGui::SetNextItemWidth(pitch - px(most > 9 ? 37 : 30));
    ImGui::PushID(piece);
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, packed(scene.colour_of(piece)));
    ImGui::SliderInt("##value", &values[piece], 0, most, "", ImGuiSliderFlags_NoInput);
    ImGui::PopStyleColor();
    ImGui::PopID();
  }
  ImGui::PopID();
}

void param_slider(const Param& declared, Param& param) {
  const auto [step, first, last] = scale_for(declared);
  const auto before = static_cast<int>(std::lround(param.value / step));
  int position = before;
  ImGui::PushID(&declared);
  const std::string value = with_decimal_mark(fmt::format("{:.6g}", param.value));
  slider("##param", shortened(param.name, 24) + ": " + value, position, first, last);
  ImGui::PopID();
  if (position != before) param.value = parse_number("", fmt::format("{:.12g}", position * step));
}

void optimal_sliders(Design& design) {
  slider("##drought", tr("Longest drought allowed: {number}", design.max_drought),
         design.max_drought, piece_kinds - 1, max_drought_cap);
  slider("##flood",
         design.max_sz_run == 0 ? tr("Most S and Z in a row: any")
                                : tr("Most S and Z in a row: {number}", design.max_sz_run),
         design.max_sz_run, 0, 6);
  slider("##streak",
         design.max_streak == 0 ? tr("Most of one piece in a row: any")
                                : tr("Most of one piece in a row: {number}", design.max_streak),
         design.max_streak, 0, 4);
  checkbox("##fix", tr("Fix the repeat rate"), design.fix_repeats);
  if (!design.fix_repeats) return;
  slider("##repeats",
         tr("Repeat rate: {percentage}", with_percent_sign(decimal(design.repeats / 10.0, 1))),
         design.repeats, 0, 300);
}

void kind_sliders(const Scene& scene, Design& design) {
  switch (design.kind) {
    case Design::Kind::script:
      for (std::size_t n = 0; n < design.params.size(); ++n)
        param_slider(design.script->info().params[n], design.params[n]);
      return;
    case Design::Kind::bag:
      piece_sliders(scene, tr_in("row of sliders", "Copies"), design.copies, 4);
      slider("##extras", tr("Random extras in each bag: {number}", design.extras), design.extras, 0,
             4);
      slider("##drop", tr("Pieces left undealt: {number}", design.drop), design.drop, 0, 6);
      break;
    case Design::Kind::history:
      slider("##history", tr("Recent pieces to avoid: {number}", design.history), design.history, 1,
             8);
      slider("##rolls",
             design.rolls == 0 ? tr("Rolls: until fresh")
                               : tr_in("tries at a fresh piece", "Rolls: {number}", design.rolls),
             design.rolls, 0, 12);
      break;
    case Design::Kind::weighted:
      piece_sliders(scene, tr_in("row of sliders", "Weights"), design.weights, 10);
      break;
    case Design::Kind::markov:
      for (int piece = 0; piece < piece_kinds; ++piece) {
        piece_sliders(scene, tr_in("row of sliders", "After {piece}", tetrominoes.name(piece)),
                      design.after[piece], 8);
      }
      break;
    case Design::Kind::wait:
      slider("##growth",
             tr("Growth of a waiting piece's weight: {growth}", tr(growth_titles[design.growth])),
             design.growth, 0, 2);
      break;
    case Design::Kind::optimal: optimal_sliders(design);
  }
  checkbox("##opening", tr("Never open with S, Z or O"), design.kind_opening);
}

void kind_buttons(Design& design) {
  const float column = narrow() ? ImGui::GetContentRegionAvail().x / 3 : 0;
  for (int kind = 0; kind < std::ssize(kind_titles); ++kind) {
    const std::string title = tr(kind_titles[kind]);
    if (narrow() && kind % 3 != 0) ImGui::SameLine(column * (kind % 3));
    if (!narrow() && kind > 0) same_line_if_room(option_width(title));
    ImGui::PushID(kind);
    if (radio_button("##kind", title, static_cast<int>(design.kind) == kind, column))
      design.kind = static_cast<Design::Kind>(kind);
    ImGui::PopID();
  }
  if (!design.script) return;
  if (radio_button("##script", tr_in("kind of design", "script"),
                   design.kind == Design::Kind::script))
    design.kind = Design::Kind::script;
  text_beside(shortened(tr_asset(design.script->info().title), narrow() ? 32 : 48), palette::faint);
}

void show_figures(const Figures& figures) {
  const std::vector<std::string> names{
      tr_in("heading of a column", "Longest drought"), "I 13+",
      // Translators: This is the longest run of S and Z pieces.
      tr_in("heading of a column", "S/Z flood"),
      // Translators: This is the longest run of one piece.
      tr_in("heading of a column", "Streak"), tr_in("standard deviation", "Spread"), tr("Repeats"),
      tr_in("heading of a column", "Bits a piece"),
      // Translators: This is how often the best guess at the next piece is right.
      tr_in("heading of a column", "Best guess")};
  const std::vector<std::string> values{
      max_text(figures, figures.max_dealt_drought.value),
      long_droughts_text(figures),
      max_text(figures, figures.max_sz_run->value),
      max_text(figures, figures.max_streak),
      spread_text(figures),
      percent(figures.repeat_rate),
      figures.entropy_bits ? decimal(*figures.entropy_bits, 3) : "-",
      figures.best_guess_rate ? percent(*figures.best_guess_rate, 1) : "-"};
  const std::size_t across = narrow() ? 3 : 4;
  // The rows are tables of their own, and this keeps their columns in line.
  const std::string longest = std::ranges::max(names, {}, text_width);
  for (std::size_t first = 0; first < names.size(); first += across) {
    const auto row = std::span(names).subspan(first, std::min(across, names.size() - first));
    if (!begin_table(std::to_string(first).c_str(), {row.begin(), row.end()}, 110, 0, longest))
      continue;
    for (const std::string& value : std::span(values).subspan(first, row.size())) cell(value);
    ImGui::EndTable();
  }
  heading(tr("Droughts by length"),
          figures.sampled != 0
              ? tr_n("sampled from {count} piece", "sampled from {count} pieces", figures.sampled)
              : tr_n("exact, from {count} state", "exact, from {count} states", figures.states));
  histogram("designed", {0, px(170)}, nullptr, &figures.pooled);
  if (!figures.never_dealt.empty())
    text(tr("Never dealt: {pieces}", figures.never_dealt), palette::hot);
  if (const std::string& worst = figures.max_dealt_drought.witness; !worst.empty())
    text(tr("The worst drought: {pieces}", shortened(worst, 100)), palette::faint);
  if (const std::string& worst = figures.max_sz_run->witness;
      !worst.empty() && figures.max_sz_run->value != 0)
    text(tr("The worst flood: {pieces}", shortened(worst, 100)), palette::faint);
}

/// Adds a number to a design's name, if that is already the name of a different randomizer.
Design told_apart(const Design& design, const Collection& collection) {
  Design named = design;
  const auto clashes = [&](const Collection::Entry& entry) {
    return entry.randomizer && entry.randomizer->name() == named.title &&
           entry.randomizer->info().definition != named.definition();
  };
  for (int number = 2; std::ranges::any_of(collection.entries(), clashes); ++number)
    named.title = fmt::format("{} ({})", design.title, number);
  return named;
}

void name_button(Scene& scene, Design& design, const std::string& name) {
  if (button("##name", tr("Name it"))) {
    scene.ask(tr("Name your design"), design.title, [&design](const std::string& answer) {
      design.title = shortened(trimmed(answer), Design::max_title);
    });
  }
  text_beside(name, palette::accent);
}

void buttons(Scene& scene, Designer& designer) {
  const auto& forecast = designer.result().forecast;
  ImGui::BeginDisabled(!designer.up_to_date() || !forecast);
  if (button("##play", tr("Play it now"))) {
    scene.profile.collection().add(forecast->randomizer);
    scene.source.play(designer.hand_over());
  }
  const std::string save = tr("Save to the Library");
  same_line_if_room(button_width(save));
  if (button("##save", save)) scene.profile.save_design(forecast->randomizer);
  ImGui::EndDisabled();
  if (!designer.up_to_date())
    text_beside(activity_text(designer.activity()) + "...", palette::faint);
}

}  // namespace

void designer_panel(Scene& scene, Design& design, Designer& designer) {
  designer.follow(scene.current.source.randomizer, design);
  ImGui::Spacing();
  kind_buttons(design);
  ImGui::Spacing();
  kind_sliders(scene, design);
  const Design named = told_apart(design, scene.profile.collection());
  designer.show(named);
  ImGui::Spacing();
  name_button(scene, design, named.name());
  buttons(scene, designer);
  ImGui::Spacing();
  ImGui::Separator();
  if (const auto& forecast = designer.result().forecast) {
    show_figures(forecast->figures);
    if (!forecast->failure.empty())
      text(tr("Sampled, not solved: {reason}", forecast->failure), palette::hot);
  }
  text(designer.result().error, palette::hot);
}

}  // namespace drought::overlay
