#include "game/replay/toml_fields.hpp"

#include <fmt/format.h>

#include "game/replay/setup_fields.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

std::vector<std::string> player_names() { return {"person", "practising", "bot"}; }

Randomizer read_randomizer(const Field& table, Randomizer (*admit)(Randomizer),
                           std::vector<std::string> other_keys = {}) {
  other_keys.insert(other_keys.end(), {"name", "definition"});
  table.allow_only(other_keys);
  const std::string& name = table.at("name").text();
  try {
    Randomizer randomizer = admit(parse_randomizer(table.at("definition").text(), name + ".toml"));
    if (randomizer.name() == shortened(name, Randomizer::max_name)) return randomizer;
  } catch (const NewerFormat&) {
    throw NewerFormat(table);
  } catch (const Unreadable&) {
    throw;
  } catch (const BadInput& error) {
    table.fail(error.what());
  }
  table.fail(tr("the randomizer's name is not that of its definition"));
}

/// Returns the line that gives a plan's switches, or nothing if it has none.
std::string plan_line(const SwitchPlan& plan) {
  std::string pairs;
  for (const SwitchPlan::Switch& one : plan.switches)
    pairs += fmt::format("  [{}, {}],\n", one.from, one.randomizer);
  return pairs.empty() ? "" : "plan = [\n" + pairs + "]\n";
}

SwitchPlan read_plan(const Field& table, const SetupField& field) {
  SwitchPlan plan{read_randomizers(table, "planned", Replay::max_planned, field.admit)};
  for (const Field& pair : table.items_of("plan")) {
    const auto number = [&](int index) -> std::uint64_t {
      return pair.items()[index].integer(0, INT64_MAX);
    };
    if (pair.items().size() != 2 || !plan.admit({number(0), number(1)}))
      // Translators: The plan lists a game's switches from one randomizer to another.
      pair.fail(tr("the plan makes no sense"));
  }
  return plan;
}

/// Writes one field, by its type.
struct FieldWriter {
  TomlText& out;
  std::string_view key;

  void line(const auto& value) const { out.keys += fmt::format("{} = {}\n", key, value); }

  void write(bool flag) const { line(flag); }
  void write(int number) const { line(number); }
  void write(Seed seed) const { line(toml_string(std::to_string(seed))); }
  void write(const Mode* mode) const { line(toml_string(mode->name)); }
  void write(const RuleSet* rules) const {
    line(toml_string(rules->name));
    out.keys += fmt::format("rules_revision = {}\n", rules->revision);
  }
  void write(const Log<Symbol>& pieces) const {
    if (!pieces.empty()) line('"' + tetrominoes.spell(pieces.slice()) + '"');
  }
  void write(const Well& well) const {
    if (!well.empty()) line("'''\n" + well.text() + "'''");
  }
  void write(const Randomizer& randomizer) const {
    out.tables += randomizer_table(fmt::format("[{}]", key), randomizer);
  }
  void write(const Handling& handling) const {
    out.tables += handling_table(fmt::format("[{}]", key), handling);
  }
  void write(const std::optional<Result>& result) const {
    if (!result) return;
    out.tables += fmt::format(
        "\n[{}]\nscore = {}\nlines = {}\nticks = {}\nending = \"{}\"\nplayer = \"{}\"\n", key,
        result->score, result->lines, result->ticks,
        ending_names()[static_cast<int>(result->ending)],
        player_names()[static_cast<int>(result->player)]);
  }
  void write(const SwitchPlan& plan) const {
    out.keys += plan_line(plan);
    for (const Randomizer& one : plan.randomizers)
      out.tables += randomizer_table("[[planned]]", one);
  }
  void write(const std::optional<Dealing>& dealing) const {
    write(dealing.value().randomizer);
    out.tables += plan_line(dealing->plan);
    for (const Randomizer& one : dealing->plan.randomizers)
      out.tables += randomizer_table(fmt::format("[[{}.planned]]", key), one);
  }
};

/// Reads one field, by its type.
struct FieldReader {
  const Field& root;
  int format;
  SetupField field;

  const Field& value() const { return root.at(field.key); }

  void read(bool& flag) const { flag = root.flag_or(field.key, false); }
  void read(int& number) const {
    number = static_cast<int>(value().integer(field.least, field.most));
  }
  void read(Seed& seed) const { seed = read_bits(value()); }
  void read(const Mode*& mode) const { mode = &modes[value().choice(names_of(modes))]; }
  void read(const RuleSet*& rules) const {
    const std::string_view name = rule_sets()[value().choice(names_of(rule_sets()))].name;
    // Format 1 has no `rules_revision`, since all its games were played under revision 1.
    rules = find_rule_set(name, 1);
    if (format == 1) return;
    const Field& revision = root.at("rules_revision");
    rules = find_rule_set(name, revision.integer(1, INT64_MAX));
    if (!rules) throw NewerFormat(revision);
  }
  void read(Log<Symbol>& pieces) const {
    for (const char letter : root.text_or(field.key, "")) {
      const std::optional<Symbol> piece = tetrominoes.find(letter);
      if (!piece) value().fail(tr("the sequence holds something other than pieces"));
      pieces.push_back(*piece);
    }
  }
  void read(Well& well) const {
    const std::optional<Well> given = Well::from_text(root.text_or(field.key, ""));
    if (!given) value().fail(tr("no game can begin with this well"));
    well = *given;
  }
  void read(Randomizer& randomizer) const { randomizer = read_randomizer(value(), field.admit); }
  void read(Handling& handling) const { handling = read_handling(value(), format); }
  void read(std::optional<Result>& result) const {
    const Field* table = root.find(field.key);
    if (!table) return;
    table->allow_only({"score", "lines", "ticks", "ending", "player"});
    result = {table->at("score").integer(0, INT64_MAX), table->at("lines").integer(0, INT64_MAX),
              table->at("ticks").integer(0, Replay::max_ticks),
              static_cast<Ending>(table->at("ending").choice(ending_names())),
              static_cast<Result::Player>(table->at("player").choice(player_names()))};
  }
  void read(SwitchPlan& plan) const { plan = read_plan(root, field); }
  void read(std::optional<Dealing>& dealing) const {
    dealing = {read_randomizer(value(), field.admit, {"plan", "planned"}),
               read_plan(value(), field)};
  }
};

}  // namespace

std::vector<std::string> ending_names() {
  return {"unfinished", "block-out", "lock-out", "out-of-pieces", "goal", "time-up", "quit"};
}

std::string randomizer_table(std::string_view heading, const Randomizer& randomizer) {
  return fmt::format("\n{}\nname = {}\ndefinition = {}\n", heading, toml_string(randomizer.name()),
                     toml_string(randomizer.info().definition));
}

std::string handling_table(std::string_view heading, const Handling& handling) {
  return fmt::format(
      "\n{}\ndas = {}\narr = {}\nsoft_drop = {}\nkeep_charge = {}\n"
      "das_cut = {}\ncarry_soft_drop = {}\n",
      heading, handling.das, handling.arr, handling.soft_drop, handling.keep_charge,
      handling.das_cut, handling.carry_soft_drop);
}

TomlText setup_toml(const Setup& setup, int format) {
  TomlText text;
  for_each_field(setup, [&](const SetupField& field, const auto& value) {
    if (field.replay_format <= format) FieldWriter{text, field.key}.write(value);
  });
  return text;
}

std::uint64_t read_bits(const Field& field) {
  const std::string& text = field.text();
  try {
    return parse_seed(text);
  } catch (const BadInput&) {
    field.fail(tr("{key} is not a 64-bit number", in_quotes(field.key())));
  }
}

std::vector<Randomizer> read_randomizers(const Field& root, std::string_view key, std::size_t most,
                                         Randomizer (*admit)(Randomizer)) {
  const std::span<const Field> tables = root.items_of(key);
  if (tables.size() > most) tables[most].fail(tr("there are too many changes"));
  std::vector<Randomizer> all;
  std::ranges::transform(tables, std::back_inserter(all),
                         [&](const Field& table) { return read_randomizer(table, admit); });
  return all;
}

Handling read_handling(const Field& table, int format) {
  std::vector<std::string> keys{"das", "arr", "soft_drop", "keep_charge"};
  if (format > 2) keys.insert(keys.end(), {"das_cut", "carry_soft_drop"});
  table.allow_only(keys);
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

Setup read_setup(const Field& root, int format, std::vector<std::string> other_keys) {
  if (format > 1) other_keys.emplace_back("rules_revision");
  if (format > 2) other_keys.emplace_back("planned");
  Setup setup{find_randomizer("bag7")};
  for_each_field(setup, [&](const SetupField& field, auto& value) {
    if (field.replay_format > format) return;
    FieldReader{root, format, field}.read(value);
    other_keys.emplace_back(field.key);
  });
  root.allow_only(other_keys);
  return setup;
}

}  // namespace drought
