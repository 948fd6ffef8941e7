#pragma once

#include "game/recordings/reader.hpp"
#include "game/recordings/tables/rows.hpp"

namespace drought::recordings {

inline constexpr std::size_t most_titles = 10;
/// Fewer pieces than this are not suspected of being a game, unless a label says that they are.
inline constexpr std::size_t a_whole_game = 28;

/// Which cells of a text have the pieces, and what ends a game. Columns are counted from 0.
struct Layout {
  struct PieceColumn {
    std::size_t index = 0;
    /// This is the label of the column's game.
    std::string label;
  };
  /// A column that counts the moves, and comes back to its first value with each game.
  struct MoveCount {
    std::size_t index = 0;
    std::uint64_t first = 0;
    /// It comes back at least once within the sample.
    bool restarts = false;
  };

  Dialect dialect;
  /// If there are several columns, each is a game, unless they are read `across` the rows.
  std::vector<PieceColumn> pieces{{pieces_cell}};
  bool across = false;
  bool one_piece_a_cell = false;

  Games games = Games::as_it_shows;
  /// A game ends when any of these columns changes. A blank cell is no change.
  std::vector<std::size_t> names;
  /// The games take turns in the rows, so a name that comes again carries on with its game.
  bool interleaved = false;
  std::optional<MoveCount> count;
  /// A game ends where the header comes again.
  std::optional<Row> header;

  /// In these columns, Drought's own CSV names the randomizer and says if the order is as placed.
  std::optional<std::size_t> claim;
  std::optional<std::size_t> placed;
  /// This sentence tells the user what was made of the header.
  std::string reading;
  std::vector<std::string> notes;
};

/// One answer to a question about a layout, and the setting that gives it.
struct Choice {
  std::string label;
  Remedy remedy;
};

/// The start of a text, from which its layout is worked out.
struct Sample {
  std::string_view text;
  /// The sample is the entire text.
  bool whole = false;
  const Spelling& spelling;
  const Options& options;
  const std::string& name;

  std::vector<Row> rows(Dialect dialect) const;
  /// Throws LayoutInDoubt.
  [[noreturn]] void ask(const std::string& doubt, const std::vector<Choice>& choices) const;
  /// Throws BadInput for a column that the text lacks, and suggests one of those that are
  /// `offered`.
  [[noreturn]] void refuse_column(const std::string& wanted,
                                  std::span<const std::string> offered = {}) const;
};

/// Throws BadInput for a text that is no list of pieces, and LayoutInDoubt for an ambiguous one.
Layout find_layout(const Sample& sample);
/// Returns the note about a line that was left out because it stands above the data.
std::string skipped_title_note(const Row& row);

/// Returns true if a whole text only says how often each piece came.
bool is_tally(std::string_view text, const Spelling& spelling);
/// Returns nothing if the text is not a table with a column of pieces.
std::optional<Layout> layout_of_columns(const Sample& sample);
Layout layout_of_lines(const Sample& sample);

/// The pieces of a row or a block of rows, which might be a game.
struct Run {
  std::string label;
  std::size_t pieces = 0;
};
/// Asks, or leaves a note, if the blocks between blank lines could be games.
void doubt_blocks(const Sample& sample, const std::vector<Run>& blocks, Layout& layout);
/// Returns true if each label is a game, and not a part of one. `heading` stands over the labels.
bool labels_are_games(const Sample& sample, const std::vector<Run>& runs, std::string_view heading,
                      Layout& layout);

}  // namespace drought::recordings
