#include "game/recordings/tables/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

/// Returns true if the lengths are those of one text that was cut at a margin.
bool is_wrapped(const std::vector<Run>& runs) {
  const std::size_t longest = std::ranges::max(runs, {}, &Run::pieces).pieces;
  return std::all_of(runs.begin(), runs.end() - 1,
                     [&](const Run& run) { return 100 * run.pieces >= 85 * longest; });
}

[[noreturn]] void ask_about_rows(const Sample& sample) {
  sample.ask(tr("each row could be a game, or all of them one"),
             {{tr_in("layout of a file", "A game to a row"), {"layout", "rows"}},
              {tr_in("layout of a file", "All one game"), {"layout", "one"}}});
}

}  // namespace

std::vector<Row> Sample::rows(Dialect dialect) const {
  RowReader reader([left = text]() mutable { return std::string(std::exchange(left, {})); },
                   dialect, spelling);
  std::vector<Row> all;
  while (const Row* row = reader.next()) {
    if (!row->continued || all.empty()) all.push_back(*row);
  }
  // The last row may have been cut short, so it is of use only if there are few others.
  if (!whole && all.size() > 3) {
    all.pop_back();
  } else if (!whole && spelling.by_name() && dialect.delimiter != 0 && !all.empty() &&
             !all.back().cells.empty()) {
    std::string& cut = all.back().cells.back().text;
    cut.resize(std::min(cut.size(), cut.rfind(' ')));  // Half a name would not be a symbol.
  }
  if (!whole && all.size() > 1)
    all.back().cells.resize(std::max(all.back().cells.size(), all[all.size() - 2].cells.size()));
  return all;
}

void Sample::ask(const std::string& doubt, const std::vector<Choice>& choices) const {
  constexpr std::size_t most_remedies = 4;
  LayoutInDoubt question(fmt::format("{}: {}", name, doubt), {});
  question.doubt = doubt;
  for (const auto& [label, remedy] : choices) {
    Options answer = options;
    if (remedy.setting == "column") answer.column = remedy.value;
    if (remedy.setting == "game-column") answer.game_column = remedy.value;
    if (remedy.setting == "layout") answer.games = layout_named(remedy.value);
    question.answers.push_back({label, answer});
    if (question.remedies.size() < most_remedies) question.remedies.push_back(remedy);
  }
  throw LayoutInDoubt(question);
}

void Sample::refuse_column(const std::string& wanted, std::span<const std::string> offered) const {
  const std::string missing = tr("{file} has no column {column}", name, in_quotes(wanted));
  throw BadInput(offered.empty() ? missing : missing + "; " + suggestion(wanted, offered));
}

void doubt_blocks(const Sample& sample, const std::vector<Run>& blocks, Layout& layout) {
  if (blocks.size() < 2 || std::ranges::min(blocks, {}, &Run::pieces).pieces < a_whole_game) return;
  if (!is_wrapped(blocks)) {
    sample.ask(tr("each blank line could end a game, or none"),
               {{tr_in("layout of a file", "A game to a block"), {"layout", "blocks"}},
                {tr_in("layout of a file", "All one game"), {"layout", "one"}}});
  }
  layout.notes.push_back(
      tr("All the lines were read as one game. If blank lines end the games, set 'layout' to "
         "blocks."));
}

bool labels_are_games(const Sample& sample, const std::vector<Run>& runs, std::string_view heading,
                      Layout& layout) {
  constexpr std::size_t a_short_game = 20;
  if (sample.options.games != Games::as_it_shows || runs.size() < 2) return false;
  const auto most_are = [&](Topic topic) {
    const auto is_one = [=](const Run& run) { return !numbered(topic, run.label).empty(); };
    return topic_of(heading) == topic || 2 * std::ranges::count_if(runs, is_one) > std::ssize(runs);
  };
  if (most_are(Topic::game)) return true;
  const auto [shortest, longest] = std::ranges::minmax(runs, {}, &Run::pieces);
  if (std::ranges::count(runs, runs[0].label, &Run::label) == std::ssize(runs)) {
    if (shortest.pieces >= a_whole_game && !is_wrapped(runs)) ask_about_rows(sample);
    return false;
  }
  if (most_are(Topic::part_of_game) || most_are(Topic::figure) || longest.pieces == 1) return false;
  if (longest.pieces <= two_bags && is_wrapped(runs)) {
    layout.notes.push_back(
        tr("The rows were read as one game. If each is a game, set 'layout' to rows."));
    return false;
  }
  const bool named = std::ranges::none_of(
      runs, [](const Run& run) { return run.label.empty() || is_digit(run.label[0]); });
  if (shortest.pieces < a_short_game || (!named && is_wrapped(runs))) ask_about_rows(sample);
  return true;
}

std::string skipped_title_note(const Row& row) {
  return tr("Skipped line {line} as a title or header: {text}", std::to_string(row.line),
            in_quotes(trimmed(row.cells[label_cell].text + row.cells[pieces_cell].text)));
}

Layout find_layout(const Sample& sample) {
  if (sample.whole && is_tally(sample.text, sample.spelling)) {
    throw BadInput(
        tr("{file} is a tally of the pieces, and has no order; give the pieces as they came",
           sample.name));
  }
  std::optional<Layout> columns = layout_of_columns(sample);
  Layout layout = columns ? std::move(*columns) : layout_of_lines(sample);
  if (sample.options.games != Games::as_it_shows) layout.games = sample.options.games;
  std::vector<std::string> skipped;
  for (const Row& row : sample.rows({})) {
    if (row.line >= layout.dialect.first_line) break;
    skipped.push_back(layout.header && row.line == layout.header->line
                          ? tr("Skipped line {line} as a header.", std::to_string(row.line)) + " " +
                                layout.reading
                          : skipped_title_note(row));
  }
  layout.notes.insert(layout.notes.begin(), skipped.begin(), skipped.end());
  return layout;
}

}  // namespace drought::recordings
