#include "tests/support.hpp"

#include <fmt/format.h>

#include <iostream>
#include <random>

#include "game/replay/export.hpp"
#include "game/replay/replay_file.hpp"
#include "tests/system/shell.hpp"

namespace drought::test {

Scratch::Scratch() {
  std::random_device unique;
  path_ = fmt::format("{}/drought-test-{:08x}{:08x}", temporary_folder(), unique(), unique());
  REQUIRE(std::filesystem::create_directory(path_));
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Path Scratch::write(const std::string& name, std::string_view bytes) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  write_file(path_ / name, bytes);
  return *this / name;
}

std::string read(const Path& file) { return read_file(file, large_file_limit); }

Path source_file(const std::string& name) { return SOURCE_DIR "/" + name; }

Path lab_file() { return LAB_FILE; }

std::optional<Path> reference_file(const std::string& name) {
  if (Path file = REFERENCE_DIR "/" + name; std::filesystem::exists(file)) return file;
  std::cout << "SKIPPED: there is no reference file " << name << '\n';
  return std::nullopt;
}

std::vector<Symbol> pieces_of(std::string_view letters) {
  std::vector<Symbol> pieces;
  for (const char letter : letters) pieces.push_back(tetrominoes.find(letter).value());
  return pieces;
}

std::vector<Symbol> deal(const Randomizer& randomizer, Seed seed, std::size_t count) {
  std::vector<Symbol> pieces(count);
  randomizer.dealer(seed)->deal(pieces);
  return pieces;
}

Randomizer define(const std::string& definition) { return parse_randomizer(definition, "my.toml"); }

Randomizer script(const std::string& code) { return parse_randomizer(code, "my.lua"); }

Randomizer example(const std::string& name) {
  return load_randomizer(source_file("assets/scripts/" + name + ".lua"));
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  REQUIRE_THAT(text, Contains(from));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string as_utf16(std::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char c : ascii) bytes += {c, '\0'};
  return bytes;
}

Well well_of(const std::vector<std::string>& rows) {
  Well well;
  for (int y = 0; y < std::ssize(rows); ++y) {
    const std::string& row = rows[rows.size() - 1 - y];
    for (int x = 0; x < std::ssize(row); ++x) {
      if (row[x] == '#') well.fill({x, y}, Block::O);
    }
  }
  return well;
}

Setup zen(const std::string& randomizer, Seed seed) {
  return {.randomizer = find_randomizer(randomizer), .seed = seed, .mode = zen_mode};
}

std::string replay_of_ages() {
  Replay replay = Game(zen("bag7", 1)).recording();
  replay.outcome.ticks = replay.outcome.pieces = Replay::max_ticks;
  return replay_text(replay);
}

std::string telemetry_text(const Game& game) {
  const Scratch folder;
  write_file(folder / "t.json", telemetry_of(game.snapshot()));
  return read(folder / "t.json");
}

void drop_pieces(Game& game, int count) {
  for (int i = 0; i < count; ++i) {
    tap(game, Action::hard_drop);
    game.tick();
  }
}

Ran run(const std::string& command, const Path& folder) {
  const Scratch scratch;
  const int status = shell_status(
      fmt::format("cd '{}' && PATH='{}':$PATH && ({}\n) >{} 2>{}", folder.generic_string(), BIN_DIR,
                  command, (scratch / "out").string(), (scratch / "err").string()));
  return {status, read(scratch / "out"), read(scratch / "err")};
}

}  // namespace drought::test
