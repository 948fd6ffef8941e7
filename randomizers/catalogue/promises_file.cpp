#include "randomizers/catalogue/promises_file.hpp"

#include <fmt/format.h>

#include "randomizers/exact/fair_entropy.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

constexpr int longest_limit = 100;

/// Returns a minimal set of constraints that clash, by dropping each one that is not needed for it.
Promises fewest_that_clash(Promises promises) {
  const auto drop = [&](const auto& edit) {
    Promises fewer = promises;
    edit(fewer);
    if (fair_entropy_table(fewer).impossible) promises = fewer;
  };
  if (promises.repeat_rate) drop([](Promises& fewer) { fewer.repeat_rate.reset(); });
  if (promises.max_streak) drop([](Promises& fewer) { fewer.max_streak.reset(); });
  for (auto i = std::ssize(promises.max_runs); i-- > 0;)
    drop([i](Promises& fewer) { fewer.max_runs.erase(fewer.max_runs.begin() + i); });
  return promises;
}

}  // namespace

PromisesFile::PromisesFile(const Parameters& parameters)
    : kind_(parameters.file().at("kind")),
      alphabet_(parameters.alphabet()),
      promises_{parameters.symbols()} {
  parameters.keys({"max_drought", "repeat_rate", "max_run", "max_streak"});
  const Field& file = parameters.file();
  const int others = promises_.symbols - 1;
  const Field& cap = file.at("max_drought");
  if (cap.number() < others) {
    cap.fail(fmt::format(
        "'max_drought' cannot be below {0}: each piece must wait for the other {0}", others));
  }
  promises_.max_drought = static_cast<int>(cap.integer(others, highest_cap(promises_.symbols)));
  if (const Field* streak = file.find("max_streak"))
    promises_.max_streak = streak->integer(1, longest_limit);
  if (const Field* limits = file.find("max_run")) read_runs(*limits);
  if (const Field* rate = file.find("repeat_rate")) read_repeat_rate(*rate);
}

void PromisesFile::read_runs(const Field& limits) {
  if (limits.entries().size() > Promises::most_run_limits)
    limits.fail(fmt::format("'max_run' can limit at most {} sets", Promises::most_run_limits));
  for (const Field& entry : limits.entries()) {
    const SymbolSet set = entry.blamed_for([&] { return read_set(alphabet_, entry.key()); });
    const auto most = static_cast<int>(entry.integer(1, longest_limit));
    const auto size = static_cast<int>(set.count());
    if (size * (most + 1) > promises_.symbols * most) {
      entry.fail(
          fmt::format("max_run {} = {} clashes with equal shares: it allows {} in {} of the "
                      "pieces, where {} in {} are due",
                      alphabet_.spell_set(set), most, most, most + 1, size, promises_.symbols));
    }
    promises_.max_runs.push_back({set, most});
  }
}

void PromisesFile::read_repeat_rate(const Field& field) {
  const double rate = promises_.repeat_rate.emplace(field.number());
  const double highest = highest_repeat_rate(promises_.symbols, promises_.max_drought);
  if (rate < 0 || rate > highest) {
    field.fail(
        fmt::format("a repeat rate of {} is out of reach: with droughts of at most {} it can be "
                    "from 0 to {:.4g}",
                    rate, promises_.max_drought, highest));
  }
  if (const auto streak = promises_.max_streak; streak && rate > 1 - 1.0 / *streak) {
    field.fail(fmt::format(
        "repeat_rate = {} clashes with max_streak = {}, which allows a rate of at most {:.4g}",
        rate, *streak, 1 - 1.0 / *streak));
  }
}

std::vector<AgeChoice> PromisesFile::table() const {
  if (promises_.only_of_ages())
    return max_entropy_table(promises_.symbols, promises_.max_drought, promises_.repeat_rate);
  FairTable table = kind_.blamed_for([&] { return fair_entropy_table(promises_); });
  if (table.impossible)
    refuse("these rules clash, with each other or with equal shares", fewest_that_clash(promises_));
  if (table.choices.empty())
    refuse("these rules leave too little room for equal shares; loosen one", promises_);
  return std::move(table.choices);
}

void PromisesFile::refuse(const std::string& cause, const Promises& clashing) const {
  std::vector<std::string> rules{fmt::format("max_drought = {}", clashing.max_drought)};
  for (const auto& [set, most] : clashing.max_runs)
    rules.push_back(fmt::format("max_run {} = {}", alphabet_.spell_set(set), most));
  if (clashing.max_streak) rules.push_back(fmt::format("max_streak = {}", *clashing.max_streak));
  if (clashing.repeat_rate) rules.push_back(fmt::format("repeat_rate = {}", *clashing.repeat_rate));
  kind_.fail(cause + ": " + joined(rules));
}

}  // namespace drought
