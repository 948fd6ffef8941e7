#include "game/profile/records.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/match/digest.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

constexpr int records_format = 1;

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
  if (name == Best::switched) return "switched";
  return std::ranges::count(builtin_names(), name) != 0 ? find_randomizer(name).info().title : name;
}

std::string Best::result_text() const {
  return mode()->ranking == Ranking::by_time ? clock_text(rules()->seconds(ticks)) : grouped(score);
}

Best* Records::find(const Setup& setup, const std::string& randomizer) {
  const auto found = std::ranges::find_if(bests, [&](const Best& best) {
    return best.rules_name == setup.rules->name && best.mode_name == setup.mode->name &&
           best.randomizer == randomizer;
  });
  return found == bests.end() ? nullptr : &*found;
}

Standing Records::add(const Snapshot& game, const std::string& date) {
  const Setup& setup = game.setup();
  if (!setup.counts()) return {};
  const std::vector<PlayedSegment> segments = played_segments(game.dealt());
  for (const PlayedSegment& played : segments) {
    const std::string name = record_name(*played.segment.randomizer);
    auto lifetime = std::ranges::find(lifetimes, name, &Lifetime::randomizer);
    if (lifetime == lifetimes.end()) lifetime = lifetimes.insert(lifetime, {name});
    add_segment(played, *lifetime);
  }

  const Outcome outcome = game.outcome();
  const bool timed = setup.ranked_by_time();
  const Best result{std::string(setup.rules->name),
                    std::string(setup.mode->name),
                    segments.size() == 1 ? record_name(*segments[0].segment.randomizer)
                                         : std::string(Best::switched),
                    outcome.score,
                    outcome.lines,
                    outcome.ticks,
                    date};
  Standing standing{.best = timed ? outcome.ending == Ending::goal : outcome.score > 0};
  if (Best* old = find(setup, result.randomizer)) {
    standing = {*old,
                standing.best && (timed ? result.ticks < old->ticks : result.score > old->score)};
    if (standing.best) *old = result;
  } else if (standing.best) {
    bests.push_back(result);
  }
  return standing;
}

Records read_records(const Field& root) {
  read_format(root, records_format);
  root.allow_only({"format", "best", "lifetime"});
  Records records;
  for (const Field& table : root.items_of("best")) {
    table.allow_only({"rules", "mode", "randomizer", "score", "lines", "ticks", "date"});
    records.bests.push_back(
        {lower_case(table.at("rules").text()), lower_case(table.at("mode").text()), name_at(table),
         count_at(table, "score"), count_at(table, "lines"),
         table.at("ticks").integer(0, Replay::max_ticks), table.at("date").text()});
  }
  for (const Field& table : root.items_of("lifetime")) {
    table.allow_only({"randomizer", "pieces", "neighbours", "repeats", "max_drought",
                      "max_i_drought", "i_droughts"});
    records.lifetimes.push_back({name_at(table), count_at(table, "pieces"),
                                 count_at(table, "neighbours"), count_at(table, "repeats"),
                                 count_at(table, "max_drought"), count_at(table, "max_i_drought"),
                                 count_at(table, "i_droughts")});
  }
  return records;
}

std::string records_text(const Records& records) {
  std::string text = fmt::format("format = {}\n", records_format);
  for (const Best& best : records.bests) {
    text += fmt::format(
        "\n[[best]]\nrules = {}\nmode = {}\nrandomizer = {}\nscore = {}\nlines = {}\nticks "
        "= {}\ndate = {}\n",
        toml_string(best.rules_name), toml_string(best.mode_name), toml_string(best.randomizer),
        best.score, best.lines, best.ticks, toml_string(best.date));
  }
  for (const Lifetime& one : records.lifetimes) {
    text += fmt::format(
        "\n[[lifetime]]\nrandomizer = {}\npieces = {}\nneighbours = {}\nrepeats = {}\nmax_drought "
        "= {}\n"
        "max_i_drought = {}\ni_droughts = {}\n",
        toml_string(one.randomizer), one.pieces, one.neighbours, one.repeats, one.max_drought,
        one.max_i_drought, one.i_droughts);
  }
  return text;
}

}  // namespace drought
