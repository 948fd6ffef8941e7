#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/match/game.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/files.hpp"
#include "tests/catch.hpp"

namespace drought::test {

using Path = std::filesystem::path;

/// A folder that is removed with all that is in it.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const Path& path() const { return path_; }
  /// The path has forward slashes on any platform, so that it can go into a command for run().
  Path operator/(const std::string& name) const { return (path_ / name).generic_string(); }
  Path write(const std::string& name, std::string_view bytes) const;

 private:
  Path path_;
};

std::string read(const Path& file);
Path source_file(const std::string& name);
/// The lab itself, and not a script that stands for it.
Path lab_file();
/// Another project's test data. If it is absent, the test is marked as skipped.
std::optional<Path> reference_file(const std::string& name);

std::vector<Symbol> pieces_of(std::string_view letters);
std::vector<Symbol> deal(const Randomizer& randomizer, Seed seed, std::size_t count);
Randomizer define(const std::string& definition);
Randomizer script(const std::string& code);
/// One of the examples in assets/scripts.
Randomizer example(const std::string& name);
std::string replaced(std::string text, const std::string& from, const std::string& to);
std::string as_utf16(std::string_view ascii);
inline Approx near(double value, double margin) { return Approx(value).margin(margin).epsilon(0); }

/// Deals the given letters, then nothing.
class Scripted final : public PieceSource {
 public:
  explicit Scripted(std::string_view letters) : pieces_(pieces_of(letters)) {}
  std::optional<Piece> take() override {
    if (next_ == pieces_.size()) return std::nullopt;
    return static_cast<Piece>(pieces_[next_++]);
  }

 private:
  std::vector<Symbol> pieces_;
  std::size_t next_ = 0;
};

/// Rows from the top down, with '#' for a filled cell.
Well well_of(const std::vector<std::string>& rows);

template <class Player>
void tap(Player& player, Action action) {
  player.apply({action, true});
  player.apply({action, false});
}

template <class Player>
void wait(Player& player, int ticks) {
  for (int i = 0; i < ticks; ++i) player.tick();
}

/// An endless game, so that pieces can be dropped anywhere.
Setup zen(const std::string& randomizer, Seed seed);
/// It takes a minute to find out that it is false.
std::string replay_of_ages();
std::string telemetry_text(const Game& game);
void drop_pieces(Game& game, int count);

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};
/// Runs a shell command with the built programs on its path.
Ran run(const std::string& command, const Path& folder = "/");

}  // namespace drought::test
