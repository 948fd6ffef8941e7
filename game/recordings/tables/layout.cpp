#include "game/recordings/tables/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "game/recordings/words.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

/// Whether the lengths are those of one text cut at a margin.
bool wrapped(const std::vector<Run>& runs) {
  const std::size_t longest = std::ranges::max(runs, {}, &Run::pieces).pieces;
  return std::all_of(runs.begin(), runs.end() - 1,
                     [&](const Run& run) { return 100 * run.pieces >= 85 * longest; });
}

[[noreturn]] void ask_about_rows(const Head& head) {
  head.ask("each row could be a game, or all of them one",
           "say which with --layout rows or --layout one",
           {{"A game to a row", [](Options& options) { options.games = Games::rows; }},
            {"All one game", [](Options& options) { options.games = Games::one; }}});
}

void note_titles(const Head& head, Layout& layout) {
  LineSplitter lines(head.spelling, false);
  std::vector<std::string> notes;
  int letters_lead = 0;
  for (const Row& row : head.rows(lines)) {
    const std::string text = row.cells[0].text + row.cells[1].text;
    if (row.line == layout.header_line) {
      notes.push_back(fmt::format("Skipped line {} as a header. {}", row.line, layout.reading));
      continue;
    }
    if (row.line < layout.first_line) {
      notes.push_back(fmt::format("Skipped line {} as a title or header: {}", row.line,
                                  in_quotes(trimmed(text))));
      continue;
    }
    for (const char c : text)
      letters_lead += tetrominoes.find(c) ? 1 : -static_cast<int>(is_digit(c));
  }
  layout.notes.insert(layout.notes.begin(), notes.begin(), notes.end());
  layout.mostly_letters = letters_lead > 0 && !head.spelling.has_digits();
}

}  // namespace

std::vector<Row> Head::rows(Splitter& splitter) const {
  std::vector<Row> all;
  const auto keep = [&](const Row& row) {
    if (row.continued) {
      all.back().cells.back().text += row.cells.back().text;
    } else {
      all.push_back(row);
    }
  };
  try {
    splitter.feed(text, keep);
    // A row that the head cuts short is of use only if there are few others. It may end in quotes.
    if (whole || all.size() < 3) splitter.finish(keep, !whole);
    if (!whole && all.size() > 1)
      all.back().cells.resize(std::max(all.back().cells.size(), all[all.size() - 2].cells.size()));
  } catch (const Fault&) {
    return all;  // it will be reported if the text is read this way
  }
  return all;
}

void Head::ask(
    const std::string& doubt, const std::string& advice,
    const std::vector<std::pair<std::string, std::function<void(Options&)>>>& answers) const {
  std::vector<LayoutInDoubt::Answer> offered;
  for (const auto& [label, change] : answers)
    change(offered.emplace_back(LayoutInDoubt::Answer{label, options}).options);
  throw LayoutInDoubt(fmt::format("{}: {}; {}", name, doubt, advice), doubt, offered);
}

void doubt_blocks(const Head& head, const std::vector<Run>& blocks, Layout& layout) {
  if (blocks.size() < 2 || std::ranges::min(blocks, {}, &Run::pieces).pieces < Run::a_whole_game)
    return;
  if (wrapped(blocks)) {
    layout.notes.emplace_back(
        "All the lines were read as one game. If blank lines end the games, add --layout blocks.");
    return;
  }
  head.ask("each blank line could end a game, or none",
           "say which with --layout blocks or --layout one",
           {{"A game to a block", [](Options& options) { options.games = Games::blocks; }},
            {"All one game", [](Options& options) { options.games = Games::one; }}});
}

bool labels_are_games(const Head& head, const std::vector<Run>& runs, std::string_view heading,
                      Layout& layout) {
  constexpr std::size_t two_bags = 14;
  constexpr std::size_t a_short_game = 20;
  if (head.options.games != Games::as_it_shows || runs.size() < 2) return false;
  const auto most_are = [&](Topic topic) {
    return topic_of(heading) == topic || 2 * std::ranges::count_if(runs, [&](const Run& run) {
                                           return !numbered(topic, run.label).empty();
                                         }) > std::ssize(runs);
  };
  if (most_are(Topic::game)) return true;
  std::set<std::string> labels;
  for (const Run& run : runs) labels.insert(run.label);
  const auto [shortest, longest] = std::ranges::minmax(runs, {}, &Run::pieces);
  if (labels.size() == 1) {
    if (shortest.pieces >= Run::a_whole_game && !wrapped(runs)) ask_about_rows(head);
    return false;
  }
  if (most_are(Topic::part_of_game) || most_are(Topic::figure) || longest.pieces == 1) return false;
  if (longest.pieces <= two_bags && wrapped(runs)) {
    layout.notes.emplace_back(
        "The rows were read as one game. If each is a game, add --layout rows.");
    return false;
  }
  const bool named = std::ranges::none_of(
      runs, [](const Run& run) { return run.label.empty() || is_digit(run.label[0]); });
  if (shortest.pieces < a_short_game || (!named && wrapped(runs))) ask_about_rows(head);
  return true;
}

Layout find_layout(const Head& head) {
  std::optional<Layout> cells = layout_of_cells(head);
  Layout layout = cells ? std::move(*cells) : layout_of_lines(head);
  if (head.options.games != Games::as_it_shows) layout.games = head.options.games;
  note_titles(head, layout);
  return layout;
}

}  // namespace drought::recordings
