// A libFuzzer target for each reader, chosen by DROUGHT_READER. Bad input must be BadInput: any
// other exception, crash or hang is a finding.
#include <cstdlib>
#include <functional>
#include <map>
#include <utility>

#include "game/match/replay_player.hpp"
#include "game/match/seat.hpp"
#include "game/profile/change.hpp"
#include "game/profile/choices.hpp"
#include "game/profile/records.hpp"
#include "game/profile/settings.hpp"
#include "game/recordings/reader.hpp"
#include "game/recordings/well_file.hpp"
#include "game/replay/challenge.hpp"
#include "game/replay/code_text.hpp"
#include "game/replay/export.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "game/review/history.hpp"
#include "game/work/backup_file.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/catalogue/params.hpp"
#include "randomizers/core/chain.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/language/language.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/language/plural_rule.hpp"
#include "randomizers/script/params_text.hpp"
#include "tests/game/recordings/ngf_writer.hpp"
#include "tests/library_call.hpp"
#include "tools/api/log_audit.hpp"
#include "tools/api/tuning.hpp"
#include "tools/lab/page/desk.hpp"
#include "tools/race/board/board_file.hpp"
#include "tools/race/board/board_text.hpp"
#include "tools/race/check.hpp"
#include "tools/studies/bot_study.hpp"

namespace drought {
namespace {

void expect(bool condition) {
  if (!condition) std::abort();
}

/// Each move must lead from its well to the next, and no figure may fall.
void check_moves(const recordings::SeenGame& game, std::span<const Symbol> pieces) {
  expect(game.moves.size() == pieces.size() && !game.moves.back().cells);
  expect(game.lines >= game.moves.back().lines && game.score >= game.moves.back().score);
  for (std::size_t i = 0; i + 1 < pieces.size(); ++i) {
    const recordings::SeenMove& move = game.moves[i];
    const recordings::SeenMove& next = game.moves[i + 1];
    expect(move.level >= 0 && move.lines >= 0 && move.score >= 0);
    expect(next.level >= move.level && next.lines >= move.lines && next.score >= move.score);
    expect(!move.well || Well::from_text(move.well->text()) == move.well);
    if (!move.cells) continue;
    expect(move.well && move.well->fits(*move.cells) && move.well->room_below(*move.cells) == 0);
    Well well = *move.well;
    for (const Cell cell : *move.cells) {
      if (cell.y < Well::visible) well.fill(cell, static_cast<Block>(pieces[i]));
    }
    expect(std::cmp_equal(well.full_rows().count(), next.lines - move.lines));
    well.remove(well.full_rows());
    expect(next.well == well);
  }
}

void read_recording(std::string_view bytes, const recordings::Options& options = {}) {
  recordings::Recording all;
  recordings::read_chunks([&] { return std::string(std::exchange(bytes, {})); }, "f", options,
                          all.sink());
  expect(!all.games.empty());
  for (const auto& [info, pieces, seen] : all.games) {
    expect(!info.label.empty() && !pieces.empty() && std::ranges::max(pieces) < tetrominoes.size());
    if (seen) check_moves(*seen, pieces);
  }
}

/// An answer to a question about the layout must not bring the same question again.
void read_sequence(std::string_view bytes) {
  const std::size_t size = bytes.size();
  try {
    read_recording(bytes, {.order = size % 3 == 0 ? "TJZOSLI" : "",
                           .column = size % 5 == 0 ? "2" : "",
                           .game_column = size % 11 == 0 ? "1" : "",
                           .games = static_cast<recordings::Games>(size % 13 < 5 ? size % 13 : 0)});
  } catch (const recordings::LayoutInDoubt& question) {
    try {
      read_recording(bytes, question.answers.at(size % question.answers.size()).options);
    } catch (const recordings::LayoutInDoubt& next) {
      expect(next.doubt != question.doubt);
    }
  }
}

/// Whatever is read as a log must get a verdict in words.
void read_log(std::string_view bytes) {
  static const std::array designs{
      parse_randomizer(
          "kind = 'bag'\nsymbols = ['hit', 'miss', '7', '10']\npieces = 'hit miss miss miss 7 10'",
          "f"),
      parse_randomizer("kind = 'history'\nhistory = 1\nsymbols = 'AB1'", "f")};
  const std::size_t size = bytes.size();
  json_of(api::run(api::LogAuditRequest{
              designs[size % 7 == 0 ? 1 : 0],
              [&] { return std::string(std::exchange(bytes, {})); },
              "f",
              {.column = size % 5 == 0 ? "2" : "",
               .game_column = size % 11 == 0 ? "1" : "",
               .games = static_cast<recordings::Games>(size % 13 < 5 ? size % 13 : 0),
               .from_start = size % 2 == 0}}))
      .text();
}

/// The first byte chooses among the values of --after, --set and --sweep.
void read_flag(std::string_view bytes) {
  static const Alphabet drops = Alphabet::named({"hit", "miss", "x2"});
  if (bytes.empty()) return;
  const std::string_view text = bytes.substr(1);
  switch (bytes[0] & 3) {
    case 0: expect(read_draws(drops, text).size() <= max_draws_read); break;
    case 1: expect(read_draws(tetrominoes, text).size() <= max_draws_read); break;
    case 2: expect(!read_params(text).empty()); break;
    default: expect(api::read_range(text).from < api::read_range(text).to);
  }
}

/// A parameter of any definition that loads either takes a new value or is refused.
void change_params(std::string_view bytes) {
  script::value_of_param(bytes, "a");
  within_budget(2e7, [&] {
    const Randomizer randomizer =
        parse_randomizer(bytes, bytes.starts_with("kind") ? "f" : "f.lua");
    for (Param param : randomizer.info().params) {
      param.value = 2;
      expect(required_param(with_params(randomizer, std::array{param}), param.name).value == 2);
    }
  });
}

/// A fuzzer would seldom keep a format's mark, so the bytes are set between these.
std::function<void(std::string_view)> reader_within(const std::string& before,
                                                    const std::string& after = {}) {
  return [=](std::string_view bytes) {
    within_budget(2e7, [&] {
      read_recording(before + std::string(bytes) + after, {.placed = bytes.size() % 2 == 0});
    });
  };
}

/// Three frames of some version, for the rest to follow.
void read_frames(std::string_view bytes) {
  const int version = static_cast<int>(bytes.size() % 4) + 1;
  std::string frames = std::string(3 * (70 + version), '\0') + std::string(bytes);
  if (bytes.size() % 7 != 0) frames.resize(frames.size() - frames.size() % (70 + version));
  for (std::size_t at = 0; at < frames.size() - (bytes.size() % 11 == 0 ? bytes.size() : 0);
       at += 70 + version)
    frames[at] = static_cast<char>(version == 4 ? 0x91 : version << 5 | 8);
  read_recording(frames);
}

/// A fuzzer would never come upon a consistent game, so each four bytes spoil a filmed one. They
/// give a place in its frames, and the bits to flip there.
void read_spoilt_game(std::string_view bytes) {
  static const std::string whole =
      test::film_game({.level = 19, .pieces = 30, .tops_out = true}).bytes();
  std::string frames = whole;
  for (; bytes.size() >= 4; bytes.remove_prefix(4)) {
    const auto byte = [&](int at) { return static_cast<unsigned char>(bytes[at]); };
    char& spoilt = frames[(byte(0) << 16 | byte(1) << 8 | byte(2)) % frames.size()];
    spoilt = static_cast<char>(spoilt ^ byte(3));
  }
  read_recording(frames);
}

/// A well that is read must be one that a game can start from.
void read_starting_well(std::string_view bytes) {
  const std::string file = (bytes.size() % 3 == 0 ? "v115@" : "") + std::string(bytes);
  recordings::holds_a_well(file);
  const Well well = recordings::read_well(file, "f").well;
  expect(well.full_rows().none());
  for (int y = Well::visible; y < Well::height; ++y) expect(well.row(y) == 0);
}

std::vector<Symbol> first_steps(const Recipe& recipe) {
  RandomChance chance(1);
  AnyKind::State state;
  std::vector<Symbol> pieces{recipe.open(state, 1, chance)};
  for (int i = 0; i < 200; ++i) pieces.push_back(recipe.kind->step(state, chance));
  expect(std::ranges::max(pieces) < recipe.alphabet.size());
  return pieces;
}

void read_definition(std::string_view bytes) {
  const Recipe recipe = parse_randomizer(bytes, "f").recipe();
  first_steps(recipe);
  explore(recipe, {.max_states = 50});
}

/// Its definition, in a Lua state of its own, must deal the same.
void read_script(std::string_view bytes) {
  within_budget(2e7, [&] {
    const Randomizer script = parse_randomizer(bytes, "f.lua");
    const std::vector<Symbol> pieces = first_steps(script.recipe());
    try {
      expect(first_steps(parse_randomizer(script.info().definition, "f").recipe()) == pieces);
    } catch (const BadInput&) {
      expect(false);
    }
    explore(script.recipe(), {.max_states = 50, .steps = 5e6});
  });
}

/// Whatever a library function is given, an endless loop after the call must meet the limit.
void call_library(std::string_view bytes) {
  if (bytes.empty() || bytes.size() > 6) return;
  const std::vector<unsigned char> choices(bytes.begin(), bytes.end());
  const std::string call = test::library_call(choices[0], std::span(choices).subspan(1));
  try {
    first_steps(
        parse_randomizer("function step() " + call + " while true do end end", "f.lua").recipe());
  } catch (const BadInput& error) {
    expect(std::string_view(error.what()).find("passed its limit") != std::string_view::npos);
  }
}

/// What is printed must be read, and print the same.
void read_board(std::string_view bytes) {
  const race::Board board = race::parse_board(bytes, "f");
  const std::string text = race::board_text(board);
  try {
    expect(race::board_text(race::parse_board(text, "f")) == text);
  } catch (const BadInput&) {
    expect(false);
  }
  within_budget(1e8, [&] { race::check({board}); });
}

/// Whatever the lab's page is asked, it answers in JSON.
void answer_question(std::string_view bytes) {
  within_budget(2e7, [&] { expect(Json::accept(lab::page::Desk().answer(bytes))); });
}

/// Whatever game the moves make, its own recording must verify, and come to the same.
void check_recording(const Game& game) {
  try {
    const std::string text = replay_text(game.recording());
    Playback again = verified_playback(text, "f");
    expect(replay_text(again.game().recording()) == text);
  } catch (const BadInput&) {
    expect(false);
  }
}

void play_through(const Replay& replay) {
  Playback playback(replay);
  while (!playback.finished()) playback.step();
  const Outcome outcome = playback.game().outcome();
  std::uint64_t counted = 0;
  for (const Usage& usage : playback.game().telemetry().usages()) counted += usage.tally.pieces;
  expect(std::cmp_equal(counted, outcome.pieces));
  write_file("/dev/null", telemetry_of(playback.game().snapshot()));
  check_recording(playback.game());

  ReplayPlayer viewer(replay);
  for (const double seconds : {3.0, -1.0, 1e6}) {
    for (viewer.seek(seconds); viewer.seeking();) viewer.advance(1);
  }
  expect(viewer.game().outcome() == outcome);

  Seat resumed(playback);
  const std::int64_t placed = resumed.game().field().locked;
  if (placed % 2 == 1) {
    resumed.take_back(placed / 2, {});
    resumed.act({Action::left, true}, 0);
  }
  for (int tick = 0; tick < 30; ++tick) resumed.tick(true);
  resumed.game().quit();
  check_recording(resumed.game());
  if (resumed.game().setup().counts())
    Records().merge(Records::of_game(resumed.game().snapshot(), "", ""));
}

void read_replay(std::string_view bytes) {
  within_budget(2e7, [&] {
    Replay replay = parse_replay(bytes, "f", Checksum::ignored);
    replay.outcome.ticks = std::min<std::int64_t>(replay.outcome.ticks, 8000);
    play_through(replay);
  });
}

/// A fuzzer would never get past a code's check, so the bytes are also tried as what a code holds.
void read_code(std::string_view bytes) {
  within_budget(2e7, [&] {
    const bool as_text = bytes.starts_with('D');
    Game game(read_challenge(
        as_text ? std::string(bytes)
                : code_text({1 + static_cast<int>(bytes.size() % 3), std::string(bytes)}).value()));
    for (int piece = 0; piece < 30; ++piece) game.apply({Action::hard_drop, true});
    check_recording(game);
    expect(read_challenge(challenge_code(game).value()).rival == game.result());
  });
}

void read_and_write_history(std::string_view bytes) {
  const std::string text = review::history_text(review::read_history(std::string(bytes), "f"));
  expect(review::history_text(review::read_history(text, "f")) == text);
}

void read_and_write_choices(std::string_view bytes) {
  const Choices choices = read_choices(Field::parse(bytes, "f"));
  try {
    expect(read_choices(Field::parse(choices_text(choices), "f")) == choices);
  } catch (const BadInput&) {
    expect(false);
  }
}

void read_and_merge_records(std::string_view bytes) {
  const Records records = read_records(Field::parse(bytes, "f"));
  Records merged;
  merged.merge(records);
  merged.totals();
  records_text(merged);
}

void read_and_write_change(std::string_view bytes) {
  const Change change = read_change(bytes, "f");
  for (const Edit& edit : change)
    expect(std::ranges::count(edit.path, '/') <= 1 && !edit.path.starts_with('.'));
  expect(read_change(change_text(change), "f") == change);
}

void read_and_write_settings(std::string_view bytes) {
  const Settings settings = read_settings(bytes, "f").settings;
  Settings changed = settings;
  changed.ghost = !changed.ghost;
  changed.favourites.emplace_back("nes");
  changed.buttons.of(Shortcut::restart).push_back(200);
  try {
    expect(read_settings(settings_text(settings), "f").settings == settings);
    const Settings edited =
        read_settings(edited_settings(bytes, "f", settings, changed), "f").settings;
    expect(edited.ghost == changed.ghost && edited.favourites == changed.favourites);
    expect(edited.handling == changed.handling && edited.keys == changed.keys);
  } catch (const BadInput&) {
    expect(false);
  }
}

/// Whatever a catalogue holds, each of its messages can be given.
void speak_catalogue(std::string_view bytes) {
  const std::vector<Translation> all = read_catalogue(bytes);
  const Language read("zz", all);
  use_language(read);
  const std::vector<MessageValue> values(ValueNames::most, bytes.size());
  for (const Translation& message : all) {
    const bool counted = !message.english_plural.empty();
    if (read.find(message.context.c_str(), message.english, counted, bytes.size()) != nullptr)
      translated(message.context.c_str(), message.english.c_str(),
                 counted ? message.english_plural.c_str() : nullptr, values);
  }
  use_language(english());
}

const std::function<void(std::string_view)>& chosen_reader() {
  static const std::map<std::string, std::function<void(std::string_view)>> readers{
      {"sequence", read_sequence},
      {"log", read_log},
      {"flag", read_flag},
      {"params", change_params},
      {"gzip", reader_within("\x1F\x8B")},
      {"ngf",
       [](std::string_view bytes) {
         read_frames(bytes);
         read_spoilt_game(bytes);
       }},
      {"nestrischamps", reader_within(R"({"start_level": 0, "pieces": )", "}")},
      {"tetrio", reader_within(R"({"version": 1, )", "}")},
      {"fumen", reader_within("v11")},
      {"well", read_starting_well},
      {"definition", read_definition},
      {"script", read_script},
      {"library", call_library},
      {"board", read_board},
      {"question", answer_question},
      {"catalogue", speak_catalogue},
      {"plural", [](std::string_view bytes) { plural_form(bytes, bytes.size()); }},
      {"replay", read_replay},
      {"code", read_code},
      {"history", read_and_write_history},
      {"choices", read_and_write_choices},
      {"settings", read_and_write_settings},
      {"records", read_and_merge_records},
      {"change", read_and_write_change},
      {"backup", [](std::string_view bytes) { unpacked_backup(bytes, "f"); }},
      {"weights",
       [](std::string_view bytes) { studies::parse_weights(bot::Style::survive, bytes, "f"); }},
      {"stack-weights",
       [](std::string_view bytes) { studies::parse_weights(bot::Style::stack, bytes, "f"); }}};
  const char* name = std::getenv("DROUGHT_READER");
  return readers.at(name ? name : "sequence");
}

}  // namespace
}  // namespace drought

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto& reader = drought::chosen_reader();
  try {
    reader({reinterpret_cast<const char*>(data), size});
  } catch (const drought::BadInput& error) {
    drought::expect(std::string_view(error.what()).find('\n') == std::string_view::npos);
  }
  return 0;
}
