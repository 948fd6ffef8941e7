#pragma once

#include "game/match/seat.hpp"
#include "game/recordings/seen_move.hpp"
#include "randomizers/catalogue/catalogue.hpp"

// Films classic games as NestrisChamps would. This header needs no Catch2, so the fuzzer uses it
// too.
namespace drought::test {

/// The fields of one frame. A number that is `unread` is written with every bit set.
struct NgfFrame {
  static constexpr int unread = -1;

  /// This is the index of the piece that was in play. It is not written.
  std::size_t piece = 0;
  int game = 1;
  int milliseconds = 0;
  int lines = 0;
  int level = 0;
  int score = 0;
  int preview = unread;
  std::array<int, piece_kinds> counters{};
  /// The rows go from the bottom up, and bit x is set if column x is filled.
  std::array<std::uint16_t, Well::visible> rows{};

  /// Returns the number that the preview and the counters know a piece by.
  static int number_of(Piece piece) {
    return static_cast<int>(std::string_view("TJZOSLI").find(block_letters[index_of(piece)]));
  }

  std::string bytes(int version) const {
    std::string all(70 + version, '\0');
    int at = 0;
    const auto put = [&](int value, int bits) {
      for (; bits-- > 0; ++at)
        all[at / 8] = static_cast<char>(all[at / 8] | (value >> bits & 1) << (7 - at % 8));
    };
    if (version < 4) {
      put(version << 5 | 1 << 3, 8);
    } else {
      put(0x80 | version << 2 | 1, 8);
      put(0, 5);
      put(lines >> 12, 1);
      put(score >> 24, 2);
    }
    put(game, 16);
    put(milliseconds, 28);
    if (version == 1) put(score, 21);
    put(lines, version == 1 ? 9 : 12);
    put(level, version == 1 ? 6 : 8);
    if (version > 1) put(score, 24);
    put(unread, 5);
    put(preview, 3);
    put(unread, 8);
    for (const int counter : counters) put(counter, 7 + std::min(version, 3));
    put(0, std::min(version, 3) - 1);
    for (int y = Well::visible - 1; y >= 0; --y) {
      for (int x = 0; x < Well::width; ++x) put((rows[y] >> x & 1) * (1 + (x + y) % 3), 2);
    }
    return all;
  }
};

/// A game's frames, which a test may change before it writes them, and what really happened.
struct Film {
  static constexpr std::uint16_t full_row = (1 << Well::width) - 1;

  std::vector<NgfFrame> frames;
  std::vector<Symbol> pieces;
  /// Every move has its well, and all but the last have their cells.
  recordings::SeenGame truth;

  std::string bytes(int version = 3) const {
    std::string all;
    for (const NgfFrame& frame : frames) all += frame.bytes(version);
    return all;
  }

  /// Call this after each tick of a classic game. It takes a frame at every second call.
  void shoot(const Game& game, const Events& events) {
    const Playfield& field = game.field();
    for (const Lock& lock : events.locks) truth.moves.back().cells = lock.placed.cells;
    if (field.active && field.locked == std::ssize(pieces)) {
      pieces.push_back(static_cast<Symbol>(field.active->piece));
      truth.moves.push_back(
          {field.well, {}, static_cast<int>(field.level), field.lines, field.score});
    }
    truth.score = field.score;
    truth.lines = field.lines;
    truth.topped_out = game.topped_out();
    if (const auto next = game.previews(); !next.empty()) truth.last_preview = next[0];
    if (game.ticks() % 2 == 1 || game.over()) frames.push_back(frame_of(game));
  }

  void lower_curtain() {
    for (int y = Well::visible - 1; y >= 0; --y) {
      NgfFrame frame = frames.back();
      frame.milliseconds += 67;
      frame.rows[y] = full_row;
      frames.push_back(frame);
    }
  }

  /// Spoils about one frame in `one_in`, in each of the ways that a screen reader does. The piece
  /// counters are left as they are.
  void add_misreads(Seed seed, int one_in) {
    const auto below = [&](std::uint64_t count) {
      seed = seed * 6364136223846793005 + 1442695040888963407;
      return static_cast<int>((seed >> 33) % count);
    };
    const std::vector<NgfFrame> clean = frames;
    for (std::size_t i = 1; i < frames.size(); ++i) {
      if (below(one_in) != 0) continue;
      NgfFrame& frame = frames[i];
      const int y = below(Well::visible);
      switch (below(9)) {
        case 0: frame.rows[y] ^= 1 << below(Well::width); break;
        case 1: frame.rows[y] = below(full_row + 1); break;
        // The frame is torn, so its lower rows are those of the frame before.
        case 2: std::copy_n(clean[i - 1].rows.begin(), y, frame.rows.begin()); break;
        case 3: frame.rows = clean[i - 1].rows; break;
        case 4: frame.rows = {}; break;
        case 5: frame.lines = below(300); break;
        case 6: frame.level = below(30); break;
        case 7: frame.score = below(1'000'000); break;
        default: frame.lines = frame.level = frame.score = NgfFrame::unread;
      }
    }
  }

 private:
  NgfFrame frame_of(const Game& game) const {
    const Playfield& field = game.field();
    NgfFrame frame{.piece = pieces.size() - 1,
                   .milliseconds = static_cast<int>(game.seconds() * 1000),
                   .lines = static_cast<int>(field.lines),
                   .level = static_cast<int>(field.level),
                   .score = static_cast<int>(field.score % 1'600'000)};
    if (truth.last_preview) frame.preview = NgfFrame::number_of(*truth.last_preview);
    for (const Symbol piece : pieces)
      ++frame.counters[NgfFrame::number_of(static_cast<Piece>(piece))];
    const int wiped = ((1 << 2 * field.wiped) - 1) << (Well::width / 2 - field.wiped);
    for (int y = 0; y < Well::visible; ++y)
      frame.rows[y] = field.well.row(y) & ~(field.wiping[y] ? wiped : 0);
    if (field.active) {
      for (const Cell cell : field.active->cells) {
        if (cell.y < Well::visible) frame.rows[cell.y] |= 1 << cell.x;
      }
    }
    const bool flashes = field.wiping.count() == 4 && field.wiped > 0 && game.ticks() % 4 == 1;
    if (flashes) frame.rows.fill(full_row);
    return frame;
  }
};

struct FilmOptions {
  Seed seed = 1;
  int level = 12;
  /// The bot places this many pieces, unless it tops out first.
  std::int64_t pieces = 150;
  /// If this is set, the pieces after those fall untouched until the curtain comes down. Otherwise
  /// the film ends while the next piece falls.
  bool tops_out = false;
  /// If this is not 0, about one frame in so many is misread.
  int misread_one_in = 0;
  /// If there are any, these pieces are dealt in place of the NES's.
  std::vector<Symbol> sequence;
  bot::Options bot;

  Setup setup() const {
    return {.randomizer = find_randomizer("nes"),
            .seed = seed,
            .rules = find_named(rule_sets(), "classic"),
            .level = level,
            .previews = 1,
            .sequence = sequence,
            .bot = true};
  }
};

/// Films the bot's game at about 30 frames a second.
inline Film film_game(const FilmOptions& options = {}) {
  constexpr int ticks_of_last_piece = 10;
  Film film;
  Seat seat(options.setup(), options.bot);
  Game& game = seat.game();
  while (!game.over() && std::ssize(film.pieces) <= options.pieces) {
    seat.tick(true);
    film.shoot(game, seat.take_events());
  }
  game.release_keys();
  for (int tick = 0; !game.over() && (options.tops_out || tick < ticks_of_last_piece); ++tick)
    film.shoot(game, game.tick());
  film.truth.moves.back().cells.reset();
  if (game.topped_out()) film.lower_curtain();
  if (options.misread_one_in > 0) film.add_misreads(options.seed, options.misread_one_in);
  return film;
}

}  // namespace drought::test
