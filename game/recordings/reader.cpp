#include "game/recordings/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "game/recordings/formats.hpp"
#include "game/recordings/spelling.hpp"
#include "randomizers/audit/game_audits.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought::recordings {
namespace {

/// The first that recognises a file reads it.
constexpr std::array formats{
    &gzipped, &nestrischamps_frames, &drought_replay, &json, &foreign_file, &fumen, &plain_text};

/// Stands between a format and the caller, and does what is the same for every format.
class Usher {
 public:
  Usher(const std::string& name, const Options& options, const Sink& sink)
      : name_(name), options_(options), sink_(sink) {}

  Sink sink() {
    return {[this](const GameInfo& info) { begin(info); },
            [this](std::span<const Symbol> pieces) {
              if (wanted()) sink_.pieces(pieces);
            },
            sink_.note};
  }

  void finish() const {
    if (games_ == 0) throw BadInput(name_ + " holds no pieces");
    if (options_.game > games_) {
      throw BadInput(fmt::format("{} holds {}, so there is no game {}", name_,
                                 counted(games_, "game"), grouped(options_.game)));
    }
    if (was_dealt_) sink_.note("--placed was not needed: this file has the order that was dealt.");
  }

 private:
  bool wanted() const { return options_.game == 0 || options_.game == games_; }

  void begin(GameInfo info) {
    ++games_;
    if (!wanted()) return;
    info.label = info.label.empty() ? std::to_string(games_) : shortened(info.label, 80);
    info.claimed = shortened(info.claimed, Randomizer::max_name + 3);
    if (options_.game != 0) info.shared = false;
    if (options_.placed && !info.order) info.order = audit::Order::placed;
    was_dealt_ = was_dealt_ || (options_.placed && info.order == audit::Order::dealt);
    if (options_.from_start && !info.from_start.has_value()) info.from_start = true;
    sink_.game(info);
  }

  const std::string& name_;
  const Options& options_;
  const Sink& sink_;
  std::uint64_t games_ = 0;
  bool was_dealt_ = false;
};

}  // namespace

void read_any(Source& source, const Options& options, const Sink& sink) {
  const auto recognises = [&](const Format* format) { return format->recognises(source.head()); };
  (*std::ranges::find_if(formats, recognises))->read(source, options, sink);
}

void read_chunks(const std::function<std::string()>& next_chunk, const std::string& name,
                 const Options& options, const Sink& sink) {
  std::ignore = Spelling(options.order);  // a wrong --order is refused, whatever the file
  Source source(next_chunk, name);
  Usher usher(name, options, sink);
  read_any(source, options, usher.sink());
  usher.finish();
}

void read(const std::filesystem::path& file, const Options& options, const Sink& sink) {
  FileReader reader(file, large_file_limit);
  read_chunks([&] { return reader.next_chunk(); },
              file == "-" ? "standard input" : printable(file.string()), options, sink);
}

Sink Recording::sink() {
  return {
      [this](const GameInfo& info) {
        constexpr std::size_t most = audit::GameAudits::max_games;
        if (games.size() < most) {
          games.push_back({info});
        } else if (!info.segment) {
          throw BadInput(fmt::format("this recording passes the limit of {} games", grouped(most)));
        }
      },
      [this](std::span<const Symbol> pieces) {
        games.back().pieces.insert(games.back().pieces.end(), pieces.begin(), pieces.end());
      },
      [this](const std::string& note) { notes.push_back(note); }};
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
  return fmt::format("This deals the first of the file's {}. --game picks another.",
                     counted(games, "game"));
}

std::vector<Symbol> read_game(const std::filesystem::path& file, const Options& options,
                              std::vector<std::string>& notes) {
  Recording recording;
  read(file, options, recording.sink());
  std::ranges::copy(recording.notes, std::back_inserter(notes));
  if (!recording.one_game()) notes.push_back(first_game_note(recording.games.size()));
  return recording.pieces_from(0, 0, recording.one_game());
}

}  // namespace drought::recordings
