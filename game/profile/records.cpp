#include "game/profile/records.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/match/digest.hpp"
#include "game/profile/file_names.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

constexpr int records_format = 3;

void add_segment(const PlayedSegment& played, Lifetime& lifetime) {
  Meter meter;
  for (const Symbol piece : played.pieces) {
    meter.add(piece);
    if (meter.drought(i_piece) == classic_drought) ++lifetime.i_droughts;
  }
  const Tally tally = meter.tally();
  lifetime.pieces += tally.pieces;
  lifetime.neighbours += tally.neighbours();
  lifetime.repeats += tally.repeats();
  lifetime.max_drought = std::max<std::int64_t>(lifetime.max_drought, tally.pooled().max);
  lifetime.max_i_drought =
      std::max<std::int64_t>(lifetime.max_i_drought, tally.droughts[i_piece].max);
}

/// Release 1 stored names of any length.
std::string name_at(const Field& table) {
  const std::string& stored = table.at("randomizer").text();
  constexpr std::size_t tag = std::string_view(" #0000").size();
  if (characters(stored) <= Randomizer::max_name + tag) return stored;
  const std::size_t end =
      stored.rfind(" #") == stored.size() - tag ? stored.size() - tag : stored.size();
  return shortened(stored.substr(0, end), Randomizer::max_name) + stored.substr(end);
}

/// Returns the name of the one randomizer that has dealt, or says that there was a switch.
std::string dealer_name(const Dealt& dealt) {
  const bool switched = dealt.segments.size() > 1 && dealt.segments[1].start < dealt.taken;
  return switched ? std::string(Best::switched) : record_name(*dealt.segments[0].randomizer);
}

/// Returns nothing for a game in which a script failed, since another randomizer then stood in.
std::optional<Best> result_of(const Snapshot& game) {
  const std::vector<Dealt>& all = game.all_dealt();
  for (const Dealt& dealt : all) {
    for (const Segment& segment : dealt.segments) {
      if (segment.failure) return std::nullopt;
    }
  }
  Best result = Best::kind_of(game.setup());
  const std::array names{&result.randomizer, &result.holes, &result.opponent};
  for (std::size_t i = 0; i < std::min(all.size(), names.size()); ++i)
    *names[i] = dealer_name(all[i]);
  // The bot's holes are switched with the player's, and the switch may have reached only those.
  if (all.size() > names.size() && dealer_name(all.back()) != result.holes)
    result.holes = Best::switched;
  const Outcome outcome = game.outcome();
  result.score = outcome.score;
  result.lines = outcome.lines;
  result.ticks = outcome.ticks;
  result.pieces = outcome.dug.pieces;
  return result;
}

bool can_be_a_best(const Snapshot& game) {
  const Outcome outcome = game.outcome();
  return game.setup().ranked_by_time() ? outcome.ending == Ending::goal : outcome.score > 0;
}

bool beats(const Best& one, const Best& other) {
  if (!one.mode()) return false;
  return one.mode()->ranking == Ranking::by_time ? one.ticks < other.ticks
                                                 : one.score > other.score;
}

Lifetime& row_for(std::vector<Lifetime>& all, const std::string& randomizer,
                  const std::string& device) {
  const auto found = std::ranges::find_if(all, [&](const Lifetime& one) {
    return one.randomizer == randomizer && one.device == device;
  });
  return found != all.end()
             ? *found
             : all.emplace_back(Lifetime{.randomizer = randomizer, .device = device});
}

std::int64_t count_at(const Field& table, std::string_view key) {
  return table.at(key).integer(0, INT64_MAX / 2);
}

}  // namespace

/// A user's file can change under its name, or borrow a built-in one's, so it is tagged.
std::string record_name(const Randomizer& randomizer) {
  const std::string& name = randomizer.name();
  if (is_builtin(randomizer)) return name;
  // A script keeps the records that it set before its definition named a format.
  const std::string_view definition = ScriptFile::without_format(randomizer.info().definition);
  return fmt::format("{} #{:04x}", name, Digest().add_text(definition).value() & 0xFFFF);
}

std::string record_title(const std::string& name) {
  // Translators: This stands for the randomizer's title, if a game had more than one.
  if (name == Best::switched) return tr("with switches");
  return std::ranges::count(all_builtin_names(), name) != 0
             ? tr_asset(find_randomizer(name).info().title)
             : name;
}

std::string Best::result_text() const {
  if (mode()->ranking == Ranking::by_score) return grouped(score);
  const std::string time = clock_text(rules()->seconds(ticks));
  return mode()->digs() ? time + ", " + tr_n("{count} piece", "{count} pieces", pieces) : time;
}

Best Best::kind_of(const Setup& setup) {
  return {.rules_name = std::string(setup.rules->name),
          .mode_name = std::string(setup.mode->name),
          .randomizer = record_name(setup.randomizer),
          .level = setup.rules->records_by_level ? std::optional(setup.level) : std::nullopt,
          .holes = setup.holes ? record_name(setup.holes->randomizer) : "",
          .opponent = setup.opponent ? record_name(setup.opponent->randomizer) : "",
          .messiness = setup.messiness};
}

void Lifetime::add(const Lifetime& more) {
  for (const auto count :
       {&Lifetime::pieces, &Lifetime::neighbours, &Lifetime::repeats, &Lifetime::i_droughts})
    this->*count = std::min(this->*count + more.*count, INT64_MAX / 2);
  max_drought = std::max(max_drought, more.max_drought);
  max_i_drought = std::max(max_i_drought, more.max_i_drought);
}

Records Records::of_game(const Snapshot& game, std::string name, const std::string& date) {
  Records records{.counted = {std::move(name)}};
  for (const PlayedSegment& played : played_segments(game.dealt()))
    add_segment(played, row_for(records.lifetimes, record_name(*played.segment.randomizer), ""));
  if (std::optional<Best> result = result_of(game); result && can_be_a_best(game)) {
    result->date = date;
    records.bests = {*result};
  }
  return records;
}

const Best* Records::find(const Best& kind) const {
  const auto found = std::ranges::find(bests, kind.kind(), &Best::kind);
  return found == bests.end() ? nullptr : &*found;
}

Standing Records::standing_of(const Snapshot& game) const {
  const std::optional<Best> result = result_of(game);
  if (!result) return {.script_failed = true};
  const Best* old = find(*result);
  if (!old) return {.best = can_be_a_best(game)};
  return {*old, can_be_a_best(game) && beats(*result, *old)};
}

void Records::merge(const Records& other) {
  constexpr std::size_t most_counted = 100;
  if (device.empty()) device = fmt::format("{:x}", unique_time());
  for (const Best& best : other.bests) {
    if (const Best* old = find(best); !old) {
      bests.push_back(best);
    } else if (beats(best, *old)) {
      bests[old - bests.data()] = best;
    }
  }
  const auto is_new = [this](const std::string& game) {
    return std::ranges::count(counted, game) == 0;
  };
  const bool new_game = std::ranges::any_of(other.counted, is_new);
  for (const Lifetime& theirs : other.lifetimes) {
    if (theirs.device.empty()) {
      if (new_game) row_for(lifetimes, theirs.randomizer, device).add(theirs);
    } else if (Lifetime& ours = row_for(lifetimes, theirs.randomizer, theirs.device);
               theirs.pieces > ours.pieces) {
      ours = theirs;
    }
  }
  std::ranges::copy_if(other.counted, std::back_inserter(counted), is_new);
  if (counted.size() > most_counted) counted.erase(counted.begin(), counted.end() - most_counted);
}

std::vector<Lifetime> Records::totals() const {
  std::vector<Lifetime> all;
  for (const Lifetime& one : lifetimes) row_for(all, one.randomizer, "").add(one);
  return all;
}

Records read_records(const Field& root) {
  const int format = read_format(root, records_format);
  root.allow_only({"format", "device", "counted", "best", "lifetime"});
  Records records{.device = root.text_or("device", "")};
  for (const Field& game : root.items_of("counted")) records.counted.push_back(game.text());
  for (const Field& table : root.items_of("best")) {
    table.allow_only({"rules", "mode", "randomizer", "score", "lines", "ticks", "date", "level",
                      "holes", "opponent", "messiness", "pieces"});
    records.bests.push_back(
        {lower_case(table.at("rules").text()), lower_case(table.at("mode").text()), name_at(table),
         count_at(table, "score"), count_at(table, "lines"),
         table.at("ticks").integer(0, Replay::max_ticks), table.at("date").text()});
    Best& best = records.bests.back();
    if (const Field* level = table.find("level")) best.level = level->integer(0, 1000);
    best.holes = table.text_or("holes", "");
    best.opponent = table.text_or("opponent", "");
    best.messiness = table.integer_or("messiness", 0, 0, 100);
    best.pieces = table.integer_or("pieces", 0, 0, INT32_MAX);
  }
  for (const Field& table : root.items_of("lifetime")) {
    table.allow_only({"randomizer", "pieces", "neighbours", "repeats", "max_drought",
                      "max_i_drought", "i_droughts", "device"});
    records.lifetimes.push_back({name_at(table), count_at(table, "pieces"),
                                 count_at(table, "neighbours"), count_at(table, "repeats"),
                                 count_at(table, "max_drought"), count_at(table, "max_i_drought"),
                                 count_at(table, "i_droughts"),
                                 table.text_or("device", records.device)});
  }
  if (format == 1 && !records.lifetimes.empty()) {
    // Format 1 named no device. This name is the same at every reading, and so in every backup.
    records.device = fmt::format("{:x}", Digest().add_text(records_text(records)).value());
    for (Lifetime& one : records.lifetimes) one.device = records.device;
  }
  return records;
}

std::string records_text(const Records& records) {
  std::vector<std::string> games(records.counted.size());
  std::ranges::transform(records.counted, games.begin(), toml_string);
  // The device of a file of format 1 is named after this text, so that must stay in format 2.
  const bool has_garbage =
      std::ranges::any_of(records.bests, [](const Best& best) { return !best.holes.empty(); });
  std::string text =
      fmt::format("format = {}\ndevice = {}\ncounted = [{}]\n", has_garbage ? records_format : 2,
                  toml_string(records.device), joined(games));
  for (const Best& best : records.bests) {
    text += fmt::format(
        "\n[[best]]\nrules = {}\nmode = {}\nrandomizer = {}\nscore = {}\nlines = {}\nticks "
        "= {}\ndate = {}\n",
        toml_string(best.rules_name), toml_string(best.mode_name), toml_string(best.randomizer),
        best.score, best.lines, best.ticks, toml_string(best.date));
    if (best.level) text += fmt::format("level = {}\n", *best.level);
    if (!best.holes.empty()) text += fmt::format("holes = {}\n", toml_string(best.holes));
    if (!best.opponent.empty())
      text += fmt::format("opponent = {}\nmessiness = {}\n", toml_string(best.opponent),
                          best.messiness);
    if (best.pieces != 0) text += fmt::format("pieces = {}\n", best.pieces);
  }
  for (const Lifetime& one : records.lifetimes) {
    text += fmt::format(
        "\n[[lifetime]]\nrandomizer = {}\npieces = {}\nneighbours = {}\nrepeats = {}\nmax_drought "
        "= {}\n"
        "max_i_drought = {}\ni_droughts = {}\n",
        toml_string(one.randomizer), one.pieces, one.neighbours, one.repeats, one.max_drought,
        one.max_i_drought, one.i_droughts);
    if (one.device != records.device) text += fmt::format("device = {}\n", toml_string(one.device));
  }
  return text;
}

}  // namespace drought
