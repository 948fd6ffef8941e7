#include "game/replay/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/match/digest.hpp"
#include "game/match/playable.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

/// Format 1 has no `rules_revision`: all its games were played under revision 1. Format 3 adds
/// practice, plans, rivals and two parts of the handling. In format 4 a definition may be a script,
/// or have keys that earlier readers would take for damage. In format 5 it may be a 7+X bag.
constexpr int replay_format = 5;

constexpr std::string_view signature = "# Drought replay";
// In `moves`, a number is a wait in ticks, a capital a press and a small letter a release; [n]
// switches to a randomizer and (n) to a handling.
constexpr std::string_view presses = "LRDHXZAC";
constexpr std::string_view releases = "lrdhxzac";

std::string moves_text(const Log<Move>& moves) {
  std::string text;
  std::uint32_t tick = 0;
  std::size_t line_start = 0;
  for (const Move& move : moves) {
    if (move.tick != tick) text += std::to_string(move.tick - std::exchange(tick, move.tick));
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
    if (!sound) field.fail("the moves make no sense");
  };
  std::int64_t tick = 0;
  std::int64_t number = 0;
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
                              static_cast<std::uint16_t>(std::exchange(number, 0))});
    } else if (!trimmed({&c, 1}).empty()) {
      tick += std::exchange(number, 0);
      check(tick <= replay.outcome.ticks);
      if (c == '[' || c == '(') continue;
      const std::size_t press = presses.find(c);
      const std::size_t action = std::min(press, releases.find(c));
      check(action < action_count);
      replay.moves.push_back({static_cast<std::uint32_t>(tick),
                              action == press ? Move::Kind::press : Move::Kind::release,
                              static_cast<std::uint16_t>(action)});
    }
  }
}

std::vector<std::string> player_names() { return {"person", "practising", "bot"}; }

/// Covers the content, not its spelling, so a change of line ends does no harm. `names` are the
/// randomizers' as the file has them, the first one's first, which may not be as they are shown.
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
    for (const Plan::Switch& one : setup.plan.switches) digest.add(one.from, one.randomizer);
  }
  for (const Move& move : moves) digest.add(move.tick, move.kind, move.value);
  return digest
      .add(outcome.score, outcome.lines, outcome.pieces, outcome.ticks, outcome.ending,
           outcome.hash)
      .value();
}

std::string randomizer_text(std::string_view heading, const Randomizer& randomizer) {
  return fmt::format("\n{}\nname = {}\ndefinition = {}\n", heading, toml_string(randomizer.name()),
                     toml_string(randomizer.info().definition));
}

std::string handling_text(std::string_view heading, const Handling& handling) {
  return fmt::format(
      "\n{}\ndas = {}\narr = {}\nsoft_drop = {}\nkeep_charge = {}\n"
      "das_cut = {}\ncarry_soft_drop = {}\n",
      heading, handling.das, handling.arr, handling.soft_drop, handling.keep_charge,
      handling.das_cut, handling.carry_soft_drop);
}

std::string plan_text(const Plan& plan) {
  std::string text;
  for (const Plan::Switch& one : plan.switches)
    text += fmt::format("  [{}, {}],\n", one.from, one.randomizer);
  return text.empty() ? "" : "plan = [\n" + text + "]\n";
}

std::string rival_text(const Result& rival) {
  return fmt::format(
      "\n[rival]\nscore = {}\nlines = {}\nticks = {}\nending = \"{}\"\nplayer = \"{}\"\n",
      rival.score, rival.lines, rival.ticks, ending_names()[static_cast<int>(rival.ending)],
      player_names()[static_cast<int>(rival.player)]);
}

/// The keys that a table may have: the first in any format, and the others from format 3.
void allow_keys(const Field& table, int format, std::vector<std::string> keys,
                const std::vector<std::string>& later) {
  if (format > 2) keys.insert(keys.end(), later.begin(), later.end());
  table.allow_only(keys);
}

Randomizer read_randomizer(const Field& table) {
  table.allow_only({"name", "definition"});
  const std::string& name = table.at("name").text();
  try {
    Randomizer randomizer =
        playable(parse_randomizer(table.at("definition").text(), name + ".toml"));
    if (randomizer.name() == shortened(name, Randomizer::max_name)) return randomizer;
  } catch (const NewerFormat&) {
    throw NewerFormat(table);
  } catch (const Unreadable&) {
    throw;
  } catch (const BadInput& error) {
    table.fail(error.what());
  }
  table.fail("the randomizer's name is not that of its definition");
}

Handling read_handling(const Field& table, int format) {
  allow_keys(table, format, {"das", "arr", "soft_drop", "keep_charge"},
             {"das_cut", "carry_soft_drop"});
  Handling handling;
  handling.das = table.integer_or("das", handling.das, 0, Handling::max_das);
  handling.arr = table.integer_or("arr", handling.arr, 0, Handling::max_arr);
  handling.soft_drop =
      table.integer_or("soft_drop", handling.soft_drop, 0, Handling::max_soft_drop);
  handling.keep_charge = table.flag_or("keep_charge", handling.keep_charge);
  handling.das_cut = table.integer_or("das_cut", handling.das_cut, 0, Handling::max_das_cut);
  handling.carry_soft_drop = table.flag_or("carry_soft_drop", handling.carry_soft_drop);
  return handling;
}

Result read_rival(const Field& table) {
  table.allow_only({"score", "lines", "ticks", "ending", "player"});
  return {table.at("score").integer(0, INT64_MAX), table.at("lines").integer(0, INT64_MAX),
          table.at("ticks").integer(0, Replay::max_ticks),
          static_cast<Ending>(table.at("ending").choice(ending_names())),
          static_cast<Result::Player>(table.at("player").choice(player_names()))};
}

std::uint64_t read_bits(const Field& field) {
  const std::string& text = field.text();
  try {
    return parse_seed(text);
  } catch (const BadInput&) {
    field.fail(in_quotes(field.key()) + " is not a 64-bit number");
  }
}

const RuleSet* read_rules(const Field& root, int format) {
  const std::string_view name = rule_sets()[root.at("rules").choice(names_of(rule_sets()))].name;
  if (format == 1 && !root.find("rules_revision")) return find_rule_set(name, 1);
  const Field& revision = root.at("rules_revision");
  if (format == 1) revision.fail("format 1 has no 'rules_revision'");
  const RuleSet* rules = find_rule_set(name, revision.integer(1, INT64_MAX));
  if (!rules) throw NewerFormat(revision);
  return rules;
}

template <class Read>
auto read_table(const Field& root, std::string_view key, Read read,
                std::size_t most = Replay::max_table) {
  std::vector<decltype(read(root))> all;
  for (const Field& item : root.items_of(key)) {
    if (all.size() == most) item.fail("there are too many changes");
    all.push_back(read(item));
  }
  return all;
}

Plan read_plan(const Field& root) {
  Plan plan{read_table(root, "planned", read_randomizer, Replay::max_planned)};
  for (const Field& pair : root.items_of("plan")) {
    const auto number = [&](int index) -> std::uint64_t {
      return pair.items()[index].integer(0, INT64_MAX);
    };
    if (pair.items().size() != 2 || !plan.admit({number(0), number(1)}))
      pair.fail("the plan makes no sense");
  }
  return plan;
}

Setup read_setup(const Field& root, const RuleSet* rules, int format) {
  Setup setup{read_randomizer(root.at("randomizer")), read_bits(root.at("seed")), rules};
  setup.mode = &modes[root.at("mode").choice(names_of(modes))];
  setup.level = root.at("level").integer(setup.rules->first_level, setup.rules->last_level);
  setup.previews = root.at("previews").integer(1, setup.rules->max_previews);
  setup.handling = read_handling(root.at("handling"), format);
  setup.bot = root.at("bot").flag();
  setup.practice = root.flag_or("practice", false);
  if (const Field* rival = root.find("rival")) setup.rival = read_rival(*rival);
  setup.plan = read_plan(root);
  for (const char letter : root.text_or("sequence", "")) {
    const auto piece = tetrominoes.find(letter);
    if (!piece) root.at("sequence").fail("the sequence holds something other than pieces");
    setup.sequence.push_back(*piece);
  }
  return setup;
}

/// Equal randomizers become one, with one set of tables, and are then compared at no cost.
void share_equals(Replay& replay) {
  std::vector<Randomizer> distinct{replay.setup.randomizer};
  for (std::vector<Randomizer>* table : {&replay.randomizers, &replay.setup.plan.randomizers}) {
    for (Randomizer& one : *table) {
      const auto first = std::ranges::find(distinct, one);
      one = first == distinct.end() ? distinct.emplace_back(one) : *first;
    }
  }
}

Replay read_replay(const Field& root, Checksum sum) {
  const int format = read_format(root, replay_format);
  const RuleSet* rules = read_rules(root, format);
  allow_keys(
      root, format,
      {"format", "rules", "rules_revision", "mode", "level", "previews", "seed", "bot", "sequence",
       "moves", "randomizer", "handling", "switch", "handling_change", "outcome"},
      {"practice", "plan", "planned", "rival"});
  const Field& end = root.at("outcome");
  end.allow_only({"score", "lines", "pieces", "ticks", "ending", "hash", "checksum"});
  Replay replay{read_setup(root, rules, format), read_table(root, "switch", read_randomizer),
                read_table(root, "handling_change",
                           [&](const Field& table) { return read_handling(table, format); })};
  replay.outcome = {end.at("score").integer(0, INT64_MAX),
                    end.at("lines").integer(0, INT64_MAX),
                    end.at("pieces").integer(0, INT64_MAX),
                    end.at("ticks").integer(0, Replay::max_ticks),
                    static_cast<Ending>(end.at("ending").choice(ending_names())),
                    read_bits(end.at("hash"))};
  read_moves(root.at("moves"), replay);
  share_equals(replay);
  std::vector<std::string> names{root.at("randomizer").at("name").text()};
  for (const char* key : {"switch", "planned"}) {
    for (const Field& table : root.items_of(key)) names.push_back(table.at("name").text());
  }
  if (sum == Checksum::checked &&
      read_bits(end.at("checksum")) != checksum(replay, format, names)) {
    end.at("checksum").fail("the checksum does not match the content");
  }
  return replay;
}

}  // namespace

std::vector<std::string> ending_names() {
  return {"unfinished", "block-out", "lock-out", "out-of-pieces", "goal", "time-up", "quit"};
}

std::string replay_text(const Replay& replay) {
  const auto& [setup, randomizers, handlings, moves, outcome] = replay;
  std::string text = fmt::format(
      "{}\nformat = {}\nrules = \"{}\"\nrules_revision = {}\nmode = \"{}\"\nlevel = {}\n"
      "previews = {}\nseed = \"{}\"\nbot = {}\npractice = {}\n",
      signature, replay_format, setup.rules->name, setup.rules->revision, setup.mode->name,
      setup.level, setup.previews, setup.seed, setup.bot, setup.practice);
  if (!setup.sequence.empty())
    text += "sequence = \"" + tetrominoes.spell(setup.sequence.slice()) + "\"\n";
  text += plan_text(setup.plan) + "moves = '''\n" + moves_text(moves) + "'''\n";
  text += randomizer_text("[randomizer]", setup.randomizer) +
          handling_text("[handling]", setup.handling);
  std::vector<std::string> names{setup.randomizer.name()};
  for (const Randomizer& randomizer : randomizers) {
    text += randomizer_text("[[switch]]", randomizer);
    names.push_back(randomizer.name());
  }
  for (const Randomizer& randomizer : setup.plan.randomizers) {
    text += randomizer_text("[[planned]]", randomizer);
    names.push_back(randomizer.name());
  }
  if (setup.rival) text += rival_text(*setup.rival);
  for (const Handling& handling : handlings) text += handling_text("[[handling_change]]", handling);
  return text +
         fmt::format(
             "\n[outcome]\nscore = {}\nlines = {}\npieces = {}\nticks = {}\nending = \"{}\"\n"
             "hash = \"{:#018x}\"\nchecksum = \"{:#018x}\"\n",
             outcome.score, outcome.lines, outcome.pieces, outcome.ticks,
             ending_names()[static_cast<int>(outcome.ending)], outcome.hash,
             checksum(replay, replay_format, names));
}

bool looks_like_replay(std::string_view start) { return start.starts_with(signature); }

Replay parse_replay(std::string_view text, std::string_view file, Checksum sum) {
  const std::string decoded = TextDecoder().decode(text);
  if (!looks_like_replay(decoded)) {
    throw BadInput(printable(file) + (text.empty() ? " is empty" : " is not a Drought replay"));
  }
  try {
    return read_replay(Field::parse(decoded, file), sum);
  } catch (const Unreadable&) {
    throw;
  } catch (const BadInput& error) {
    const std::size_t last_line = decoded.rfind("\nchecksum = \"");
    const bool whole =
        last_line != std::string::npos && decoded.find('"', last_line + 13) != std::string::npos;
    throw BadInput(whole ? fmt::format("{}; the replay has been altered or damaged", error.what())
                         : printable(file) + " is truncated: it ends before its checksum");
  }
}

}  // namespace drought
