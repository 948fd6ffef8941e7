#pragma once

#include <optional>

#include "game/recordings/reader.hpp"
#include "game/recordings/tables/rows.hpp"

namespace drought::recordings {

inline constexpr std::size_t most_titles = 10;

/// Which cells of a text have the pieces, and what ends a game.
struct Layout {
  struct Column {
    std::size_t index = 0;
    /// Of its game, if each column is one.
    std::string label;
  };
  /// A column that counts the moves, and comes back to its first value with each game.
  struct Count {
    std::size_t index = 0;
    std::uint64_t first = 0;
    /// Whether it has been seen to, within the head.
    bool restarts = false;
  };

  /// The lines before this are titles and headers.
  std::uint64_t first_line = 1;
  /// 0 if it is cut into lines, and not cells.
  char delimiter = 0;
  bool labelled = false;
  /// With more than one, each is a game, unless all is one game or they are read across.
  std::vector<Column> pieces{{LineSplitter::pieces}};
  bool across = false;
  /// Whether a cell has one piece, and not any number.
  bool piece_a_cell = false;

  // Each of these ends a game. So does a heading, unless all is one game.
  /// The columns that name the game, when any of them changes. A blank is no change.
  std::vector<std::size_t> names;
  std::optional<Count> count;
  /// The header, when it comes again.
  std::vector<std::string> header;
  Games games = Games::as_it_shows;

  /// The games take turns in the rows, so that a name that comes again carries on.
  bool interleaved = false;
  /// The columns in which Drought names the randomizer, and says that the order is as placed.
  std::optional<std::size_t> claim;
  std::optional<std::size_t> placed;
  bool mostly_letters = false;
  /// For the user: the header's line, if there is one, and what was made of it.
  std::uint64_t header_line = 0;
  std::string reading;
  std::vector<std::string> notes;
};

/// The start of a text, from which its layout is worked out.
struct Head {
  std::string_view text;
  /// Whether it is the entire text.
  bool whole = false;
  const Spelling& spelling;
  const Options& options;
  /// For messages.
  const std::string& name;

  std::vector<Row> rows(Splitter& splitter) const;
  /// Throws LayoutInDoubt, with the options changed as each answer says.
  [[noreturn]] void ask(
      const std::string& doubt, const std::string& advice,
      const std::vector<std::pair<std::string, std::function<void(Options&)>>>& answers) const;
};

Layout find_layout(const Head& head);

/// Empty if the text is no table with a column of pieces.
std::optional<Layout> layout_of_cells(const Head& head);
Layout layout_of_lines(const Head& head);

/// Rows that each have many pieces.
struct Run {
  /// Fewer than this, with no label to say so, are not suspected of being one.
  static constexpr std::size_t a_whole_game = 28;

  std::string label;
  std::size_t pieces = 0;
};
/// Asks, or leaves a note, if what stands between blank lines could be games.
void doubt_blocks(const Head& head, const std::vector<Run>& blocks, Layout& layout);
/// Whether each label is a game, or all are parts of one. `heading` stands over the labels.
bool labels_are_games(const Head& head, const std::vector<Run>& runs, std::string_view heading,
                      Layout& layout);

}  // namespace drought::recordings
