#include "game/recordings/reader.hpp"

#include <algorithm>

#include "game/recordings/formats.hpp"
#include "game/recordings/spelling.hpp"
#include "randomizers/audit/game_audits.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

/// A file is read by the first of these formats that recognises it.
constexpr std::array formats{
    &gzipped, &nestrischamps_frames, &drought_replay, &json, &foreign_file, &fumen, &plain_text};
constexpr std::array log_formats{&gzipped, &json, &foreign_file, &drop_log};

}  // namespace

Games layout_named(std::string_view name) {
  const std::array<std::string, 4> names{"one", "rows", "columns", "blocks"};
  return static_cast<Games>(1 + choose_name("layout", name, names));
}

void read_any(Source& source, const Options& options, const Sink& sink) {
  const auto recognises = [&](const Format* format) { return format->recognises(source); };
  const auto candidates =
      options.symbols == tetrominoes ? std::span<const Format* const>(formats) : log_formats;
  (*std::ranges::find_if(candidates, recognises))->read(source, options, sink);
}

void read_chunks(const std::function<std::string()>& next_chunk, const std::string& name,
                 const Options& options, const Sink& sink) {
  const Spelling checked(options.order,
                         options.symbols);  // A wrong order is refused, whatever the file.
  std::uint64_t games = 0;
  bool was_dealt = false;
  const auto wanted = [&] { return options.game == 0 || options.game == games; };
  const auto begin_game = [&](GameInfo info) {
    games += info.after_a_gap ? 0 : 1;
    if (!wanted()) return;
    info.label = info.label.empty() ? std::to_string(games) : shortened(info.label, 80);
    info.claimed = shortened(info.claimed, Randomizer::max_name + 3);
    if (options.game != 0) info.shared = false;
    if (options.placed && !info.order) info.order = audit::Order::placed;
    was_dealt = was_dealt || info.order == audit::Order::dealt;
    if (options.from_start && !info.from_start.has_value()) info.from_start = true;
    sink.game(info);
  };
  const auto add_pieces = [&](std::span<const Symbol> pieces) {
    if (wanted()) sink.pieces(pieces);
  };
  const auto start_again = [&] {
    if (games < options.game || !sink.wants_other_order || !sink.wants_other_order()) return false;
    games = 0;
    return true;
  };
  Sink filter{begin_game, add_pieces, sink.note, start_again};
  if (sink.wells) {
    filter.wells = [&](SeenGame seen) {
      if (wanted()) sink.wells(std::move(seen));
    };
  }
  Source source(next_chunk, name);
  read_any(source, options, filter);
  if (games == 0) throw BadInput(tr("{file} holds no pieces", name));
  if (options.game > games) {
    throw BadInput(tr_n("{file} holds {count} game, so there is no game {number}",
                        "{file} holds {count} games, so there is no game {number}", games, name,
                        options.game));
  }
  if (options.placed && was_dealt)
    sink.note(tr("This file has the order that was dealt, so 'placed' was not needed."));
}

void read(const std::filesystem::path& file, const Options& options, const Sink& sink) {
  FileReader reader(file, large_file_limit);
  read_chunks([&] { return reader.next_chunk(); },
              file == "-" ? "standard input" : printable(file.string()), options, sink);
}

Sink Recording::sink() {
  const auto keep_wells = [this, moves = std::size_t{0}](SeenGame seen) mutable {
    if (moves > SeenGame::max_moves) return;
    moves += seen.moves.size();
    if (moves <= SeenGame::max_moves) {
      games.back().seen = std::move(seen);
    } else {
      notes.push_back(
          tr_n("From game {number} on, the wells were left out, since the file has more than "
               "{count} piece.",
               "From game {number} on, the wells were left out, since the file has more than "
               "{count} pieces.",
               SeenGame::max_moves, games.size()));
    }
  };
  return {[this](const GameInfo& info) {
            constexpr std::size_t most = audit::GameAudits::max_games;
            if (games.size() < most) {
              games.push_back({info});
            } else if (!info.segment) {
              throw BadInput(tr_n("this recording passes the limit of {count} game",
                                  "this recording passes the limit of {count} games", most));
            }
          },
          [this](std::span<const Symbol> pieces) {
            games.back().pieces.insert(games.back().pieces.end(), pieces.begin(), pieces.end());
          },
          [this](const std::string& note) { notes.push_back(note); },
          {},
          keep_wells};
}

bool Recording::one_game() const {
  return games.size() == 1 ||
         std::ranges::all_of(games, [](const Game& game) { return game.info.segment; });
}

std::vector<Symbol> Recording::pieces_from(std::size_t game, std::size_t start, bool joined) const {
  const auto own = std::span(games[game].pieces).subspan(start);
  std::vector<Symbol> pieces(own.begin(), own.end());
  for (const Game& later : std::span(games).subspan(joined ? game + 1 : games.size()))
    pieces.insert(pieces.end(), later.pieces.begin(), later.pieces.end());
  return pieces;
}

std::string first_game_note(std::size_t games) {
  return tr_n("This deals the first of the file's {count} game. Set 'game' to pick another.",
              "This deals the first of the file's {count} games. Set 'game' to pick another.",
              games);
}

}  // namespace drought::recordings
