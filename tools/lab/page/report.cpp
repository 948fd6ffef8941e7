#include "tools/lab/page/report.hpp"

#include <algorithm>

#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/tables/csv.hpp"
#include "tools/lab/tables/notes.hpp"

namespace drought::lab::page {
namespace {

/// The page has words of its own for each note whose usual ones name a flag.
std::string sentence_for_page(const api::Note& note) {
  using enum api::Note::Kind;
  switch (note.kind) {
    case unsolvable: return sentence_of({sampled_script, note.subject, note.detail});
    case too_many_states:
      // Translators: {randomizers} is one name, or several with commas between them.
      return tr("{randomizers} has too many states to solve, so it was sampled.", note.subject);
    case exact_figures_too_slow:
      return tr("The exact figures of {randomizer} are left out.", note.subject);
    case simulated_instead:
      return tr(
          "This game has too many states, or is too long, to be solved, so it was simulated.");
    case traps_out_of_reach:
      return tr("This game is too large for the players' traps to be compared.");
    default: return sentence_of(note);
  }
}

}  // namespace

void Report::add(const char* kind, const std::string& sentences) {
  const Json block{{"kind", kind}, {"text", sentences}};
  if (!sentences.empty() && std::ranges::count(blocks_, block, &Block::fixed) == 0)
    blocks_.push_back({block});
}

void Report::notes(std::span<const api::Note> all) {
  for (const api::Note& one : all) note(sentence_for_page(one));
}

void Report::table(const std::string& caption, const Table& table, bool folded) {
  if (table.rows().empty()) return;
  Json rows = Json::array();
  for (const std::vector<Cell>& cells : table.rows()) {
    Json& row = rows.emplace_back(Json::array());
    for (const Cell& cell : cells) row.push_back(cell.text);
  }
  blocks_.push_back({{{"kind", "table"},
                      {"caption", caption},
                      {"headed", table.rows()[0][0].ink == Ink::bold},
                      {"folded", folded},
                      {"rows", rows}}});
}

void Report::chart(const std::string& name, const std::string& description, Drawing draw) {
  files_.push_back({name + ".svg", "", [draw] { return draw({}); }});
  blocks_.push_back({{{"kind", "chart"}, {"name", name}, {"text", description}}, std::move(draw)});
}

void Report::file(const std::string& name, const std::string& label,
                  std::function<std::string()> write) {
  files_.push_back({name, label, std::move(write)});
}

void Report::figures(const std::function<ResultsDocument()>& document,
                     const std::function<Json(const Json&)>& csv_rows) {
  file("figures.csv", tr("Figures as CSV"),
       [document, csv_rows] { return csv_text(document(), csv_rows); });
  file("figures.json", tr("Figures as JSON"), [document] { return document().text(); });
}

Json Report::shown(double width) const {
  Json answer{{"values", values}, {"blocks", Json::array()}, {"files", Json::array()}};
  for (const auto& [fixed, draw] : blocks_) {
    Json& block = answer["blocks"].emplace_back(fixed);
    if (draw) block["svg"] = draw({.width = width, .headed = false});
  }
  for (const auto& [name, label, write] : files_) {
    if (!label.empty()) answer["files"].push_back({{"name", name}, {"label", label}});
  }
  return answer;
}

std::string Report::file_named(const std::string& name) const {
  const auto found = std::ranges::find(files_, name, &File::name);
  if (found == files_.end()) throw BadInput(tr("this answer has no file {name}", in_quotes(name)));
  return found->write();
}

}  // namespace drought::lab::page
