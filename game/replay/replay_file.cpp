#include "game/replay/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/match/digest.hpp"
#include "game/replay/packed_fields.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// No replay is written in an earlier format than this, because a randomizer's definition may use
/// whatever this format allows. docs/files.md says what each format added.
constexpr int least_format_written = 5;
constexpr int first_format_with_watchers = 7;
constexpr std::string_view signature = "# Drought replay";
// In `moves`, a number is a wait in ticks, a capital a press and a small letter a release; [n]
// switches to a randomizer and (n) to a handling. A tilde marks the next move as the opponent's.
constexpr std::string_view presses = "LRDHXZAC";
constexpr std::string_view releases = "lrdhxzac";

std::string moves_text(const Log<Move>& moves) {
  std::string text;
  std::uint32_t tick = 0;
  std::size_t line_start = 0;
  for (const Move& move : moves) {
    if (move.tick != tick) text += std::to_string(move.tick - std::exchange(tick, move.tick));
    if (move.by_opponent) text += '~';
    switch (move.kind) {
      case Move::Kind::release: text += releases[move.value]; break;
      case Move::Kind::press: text += presses[move.value]; break;
      case Move::Kind::randomizer: text += fmt::format("[{}]", move.value); break;
      case Move::Kind::handling: text += fmt::format("({})", move.value); break;
    }
    if (text.size() - line_start > 90) line_start = (text += '\n').size();
  }
  return text;
}

void read_moves(const Field& field, Replay& replay) {
  const auto check = [&](bool sound) {
    if (!sound) field.fail(tr("the moves make no sense"));
  };
  std::int64_t tick = 0;
  std::int64_t number = 0;
  bool by_opponent = false;
  const std::string& text = field.text();
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at % megabyte == 0)
      report_progress({Activity::reading, 0, static_cast<double>(at) / text.size()});
    const char c = text[at];
    if (c >= '0' && c <= '9') {
      number = 10 * number + (c - '0');
      check(number <= Replay::max_ticks);
    } else if (c == ']' || c == ')') {
      check(number < (c == ']' ? std::ssize(replay.randomizers) : std::ssize(replay.handlings)));
      replay.moves.push_back({static_cast<std::uint32_t>(tick),
                              c == ']' ? Move::Kind::randomizer : Move::Kind::handling,
                              std::exchange(by_opponent, false),
                              static_cast<std::uint16_t>(std::exchange(number, 0))});
    } else if (!trimmed({&c, 1}).empty()) {
      tick += std::exchange(number, 0);
      check(tick <= replay.outcome.ticks);
      by_opponent = by_opponent || c == '~';
      check(!by_opponent || replay.setup.opponent);
      if (c == '[' || c == '(' || c == '~') continue;
      const std::size_t press = presses.find(c);
      const std::size_t action = std::min(press, releases.find(c));
      check(action < action_count);
      replay.moves.push_back({static_cast<std::uint32_t>(tick),
                              action == press ? Move::Kind::press : Move::Kind::release,
                              std::exchange(by_opponent, false),
                              static_cast<std::uint16_t>(action)});
    }
  }
}

/// The checksum covers the content and not its spelling, so a change of line ends does no harm.
/// `names` are the randomizers' names as the file has them, which may be longer than those shown.
std::uint64_t checksum(const Replay& replay, int format, const std::vector<std::string>& names) {
  const auto& [setup, randomizers, handlings, moves, outcome] = replay;
  Digest digest;
  auto name = names.begin();
  const auto add_randomizer = [&](const Randomizer& one) {
    digest.add_text(*name++).add_text(one.info().definition);
  };
  const auto add_handling = [&](const Handling& one) {
    digest.add(one.das, one.arr, one.soft_drop, one.keep_charge);
    if (format > 2) digest.add(one.das_cut, one.carry_soft_drop);
  };
  digest.add_text(setup.rules->name)
      .add_text(setup.mode->name)
      .add_text(tetrominoes.spell(setup.sequence.slice()));
  if (format > 1) digest.add(setup.rules->revision);
  digest.add(setup.seed, setup.level, setup.previews, setup.bot);
  add_randomizer(setup.randomizer);
  add_handling(setup.handling);
  std::ranges::for_each(randomizers, add_randomizer);
  std::ranges::for_each(handlings, add_handling);
  if (format > 2) {
    const Result rival = setup.rival.value_or(Result());
    digest.add(setup.practice, setup.rival.has_value(), rival.score, rival.lines, rival.ticks,
               rival.ending, rival.player);
    std::ranges::for_each(setup.plan.randomizers, add_randomizer);
    for (const SwitchPlan::Switch& one : setup.plan.switches) digest.add(one.from, one.randomizer);
  }
  // The fields up to format 5 are above, in the order that those formats fixed.
  if (format > 5) {
    digest.add_text(pack_fields(setup, [&](const SetupField& field) {
      return field.replay_format > 5 && field.replay_format <= format;
    }));
  }
  for (const Move& move : moves) {
    digest.add(move.tick, move.kind, move.value);
    if (move.by_opponent) digest.add(true);
  }
  if (setup.mode->digs()) digest.add(outcome.dug.rows, outcome.dug.pieces);
  return digest
      .add(outcome.score, outcome.lines, outcome.pieces, outcome.ticks, outcome.ending,
           outcome.hash)
      .value();
}

/// Equal randomizers become one, with one set of tables, and are then compared at no cost.
void share_equals(Replay& replay) {
  std::vector<Randomizer*> all = randomizers_in(replay.setup);
  for (Randomizer& one : replay.randomizers) all.insert(all.end(), &one);
  std::vector<Randomizer> distinct;
  for (Randomizer* one : all) {
    const auto first = std::ranges::find(distinct, *one);
    *one = first == distinct.end() ? distinct.emplace_back(*one) : *first;
  }
}

Replay read_replay(const Field& root, Checksum sum) {
  const int format = read_format(root, newest_replay_format);
  Replay replay{
      read_setup(root, format, {"format", "moves", "switch", "handling_change", "outcome"}),
      read_randomizers(root, "switch", Replay::max_table, playable_or_holes)};
  for (const Field& table : root.items_of("handling_change")) {
    if (replay.handlings.size() == Replay::max_table) table.fail(tr("there are too many changes"));
    replay.handlings.push_back(read_handling(table, format));
  }
  const Field& end = root.at("outcome");
  std::vector<std::string> keys{"score", "lines", "pieces", "ticks", "ending", "hash", "checksum"};
  const Mode& mode = *replay.setup.mode;
  if (mode.digs()) keys.insert(keys.end(), {"rows_dug", "pieces_used"});
  end.allow_only(keys);
  if (mode.replay_format > format) root.at("mode").fail(tr("this format has no such mode"));
  replay.outcome = {end.at("score").integer(0, INT64_MAX),
                    end.at("lines").integer(0, INT64_MAX),
                    end.at("pieces").integer(0, INT64_MAX),
                    end.at("ticks").integer(0, Replay::max_ticks),
                    static_cast<Ending>(end.at("ending").choice(ending_names())),
                    read_bits(end.at("hash"))};
  if (mode.digs()) {
    replay.outcome.dug = {static_cast<int>(end.at("rows_dug").integer(0, mode.variant)),
                          static_cast<int>(end.at("pieces_used").integer(0, INT32_MAX))};
  }
  read_moves(root.at("moves"), replay);
  share_equals(replay);
  std::vector<std::string> names{root.at("randomizer").at("name").text()};
  for (const char* key : {"switch", "planned"}) {
    for (const Field& table : root.items_of(key)) names.push_back(table.at("name").text());
  }
  if (sum == Checksum::checked &&
      read_bits(end.at("checksum")) != checksum(replay, format, names)) {
    end.at("checksum").fail(tr("the checksum does not match the content"));
  }
  return replay;
}

}  // namespace

std::string replay_text(const Replay& replay) {
  const auto& [setup, randomizers, handlings, moves, outcome] = replay;
  const int format = std::max({least_format_written, setup.mode->replay_format,
                               has_a_watcher(replay) ? first_format_with_watchers : 0,
                               version_needed(setup, &SetupField::replay_format)});
  const TomlText terms = setup_toml(setup, format);
  std::string text = fmt::format("{}\nformat = {}\n{}moves = '''\n{}'''\n{}", signature, format,
                                 terms.keys, moves_text(moves), terms.tables);
  std::vector<std::string> names{setup.randomizer.name()};
  for (const Randomizer& randomizer : randomizers) {
    text += randomizer_table("[[switch]]", randomizer);
    names.push_back(randomizer.name());
  }
  for (const Randomizer& randomizer : setup.plan.randomizers) names.push_back(randomizer.name());
  for (const Handling& handling : handlings)
    text += handling_table("[[handling_change]]", handling);
  text += fmt::format("\n[outcome]\nscore = {}\nlines = {}\npieces = {}\n", outcome.score,
                      outcome.lines, outcome.pieces);
  if (setup.mode->digs())
    text += fmt::format("rows_dug = {}\npieces_used = {}\n", outcome.dug.rows, outcome.dug.pieces);
  return text +
         fmt::format("ticks = {}\nending = \"{}\"\nhash = \"{:#018x}\"\nchecksum = \"{:#018x}\"\n",
                     outcome.ticks, ending_names()[static_cast<int>(outcome.ending)], outcome.hash,
                     checksum(replay, format, names));
}

std::optional<PlayedText> PlayedText::of(std::string_view text) {
  constexpr std::string_view opening = "\nmoves = '''";
  const std::size_t from = text.find(opening);
  if (!looks_like_replay(text) || from == std::string_view::npos) return std::nullopt;
  const std::size_t to = std::min(text.find("'''", from + opening.size()), text.size());
  const std::string_view rest = text.substr(to);
  const std::size_t end = std::min(
      {rest.find("\n[[switch]]"), rest.find("\n[[handling_change]]"), rest.find("\n[outcome]")});
  return PlayedText{text.substr(0, from), text.substr(from, to - from), rest.substr(0, end)};
}

bool looks_like_replay(std::string_view start) { return start.starts_with(signature); }

Replay parse_replay(std::string_view text, std::string_view file, Checksum sum) {
  std::string decoded = TextDecoder().decode(text);
  if (!looks_like_replay(decoded)) {
    throw BadInput(text.empty() ? tr("{file} is empty", printable(file))
                                : tr("{file} is not a Drought replay", printable(file)));
  }
  const std::size_t last_line = decoded.rfind("\nchecksum = \"");
  const bool whole =
      last_line != std::string::npos && decoded.find('"', last_line + 13) != std::string::npos;
  try {
    return read_replay(Field::parse_text(std::move(decoded), file), sum);
  } catch (const Unreadable&) {
    throw;
  } catch (const BadInput& error) {
    throw BadInput(whole ? tr("{cause}; the replay has been altered or damaged", error.what())
                         : tr("{file} is truncated: it ends before its checksum", printable(file)));
  }
}

}  // namespace drought
