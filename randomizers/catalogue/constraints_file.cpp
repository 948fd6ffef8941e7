#include "randomizers/catalogue/constraints_file.hpp"

#include <fmt/format.h>

#include "randomizers/exact/fair_entropy.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

constexpr int longest_limit = 100;

/// Returns a minimal set of constraints that clash, by dropping each one that is not needed for it.
Constraints fewest_that_clash(Constraints constraints) {
  const auto drop = [&](const auto& edit) {
    Constraints fewer = constraints;
    edit(fewer);
    if (fair_entropy_table(fewer).impossible) constraints = fewer;
  };
  if (constraints.repeat_rate) drop([](Constraints& fewer) { fewer.repeat_rate.reset(); });
  if (constraints.max_streak) drop([](Constraints& fewer) { fewer.max_streak.reset(); });
  for (auto i = std::ssize(constraints.max_runs); i-- > 0;)
    drop([i](Constraints& fewer) { fewer.max_runs.erase(fewer.max_runs.begin() + i); });
  return constraints;
}

}  // namespace

ConstraintsFile::ConstraintsFile(const Parameters& parameters)
    : kind_(parameters.file().at("kind")),
      alphabet_(parameters.alphabet()),
      constraints_{parameters.symbols()} {
  parameters.keys({"max_drought", "repeat_rate", "max_run", "max_streak"});
  const Field& file = parameters.file();
  const int others = constraints_.symbols - 1;
  const Field& cap = file.at("max_drought");
  if (cap.number() < others) {
    cap.fail(
        tr("'max_drought' cannot be below {others}: each piece must wait for the other {others}",
           others));
  }
  constraints_.max_drought =
      static_cast<int>(cap.integer(others, highest_cap(constraints_.symbols)));
  if (const Field* streak = file.find("max_streak"))
    constraints_.max_streak = streak->integer(1, longest_limit);
  if (const Field* limits = file.find("max_run")) read_runs(*limits);
  if (const Field* rate = file.find("repeat_rate")) read_repeat_rate(*rate);
}

void ConstraintsFile::read_runs(const Field& limits) {
  if (limits.entries().size() > Constraints::most_run_limits)
    limits.fail(tr_n("'max_run' can limit at most {count} set",
                     "'max_run' can limit at most {count} sets", Constraints::most_run_limits));
  for (const Field& entry : limits.entries()) {
    const SymbolSet set = entry.blamed_for([&] { return read_set(alphabet_, entry.key()); });
    const auto most = static_cast<int>(entry.integer(1, longest_limit));
    const auto size = static_cast<int>(set.count());
    if (size * (most + 1) > constraints_.symbols * most) {
      entry.fail(
          tr("max_run {symbols} = {run} clashes with equal shares: it allows {run} in {span} of "
             "the pieces, where {size} in {all} are due",
             alphabet_.spell_set(set), most, most + 1, size, constraints_.symbols));
    }
    constraints_.max_runs.push_back({set, most});
  }
}

void ConstraintsFile::read_repeat_rate(const Field& field) {
  const double rate = constraints_.repeat_rate.emplace(field.number());
  const double highest = highest_repeat_rate(constraints_.symbols, constraints_.max_drought);
  if (rate < 0 || rate > highest) {
    field.fail(
        tr("a repeat rate of {rate} is out of reach: with droughts of at most {drought} it can be "
           "from 0 to {highest}",
           fmt::to_string(rate), constraints_.max_drought, fmt::format("{:.4g}", highest)));
  }
  if (const auto streak = constraints_.max_streak; streak && rate > 1 - 1.0 / *streak) {
    field.fail(
        tr("repeat_rate = {rate} clashes with max_streak = {streak}, which allows a rate of at "
           "most {highest}",
           fmt::to_string(rate), *streak, fmt::format("{:.4g}", 1 - 1.0 / *streak)));
  }
}

std::vector<AgeChoice> ConstraintsFile::table() const {
  if (constraints_.need_only_ages())
    return max_entropy_table(constraints_.symbols, constraints_.max_drought,
                             constraints_.repeat_rate);
  FairTable table = kind_.blamed_for([&] { return fair_entropy_table(constraints_); });
  if (table.impossible)
    refuse(tr("these rules clash, with each other or with equal shares"),
           fewest_that_clash(constraints_));
  if (table.choices.empty())
    refuse(tr("these rules leave too little room for equal shares; loosen one"), constraints_);
  return std::move(table.choices);
}

void ConstraintsFile::refuse(const std::string& cause, const Constraints& clashing) const {
  std::vector<std::string> rules{fmt::format("max_drought = {}", clashing.max_drought)};
  for (const auto& [set, most] : clashing.max_runs)
    rules.push_back(fmt::format("max_run {} = {}", alphabet_.spell_set(set), most));
  if (clashing.max_streak) rules.push_back(fmt::format("max_streak = {}", *clashing.max_streak));
  if (clashing.repeat_rate) rules.push_back(fmt::format("repeat_rate = {}", *clashing.repeat_rate));
  kind_.fail(cause + ": " + joined(rules));
}

}  // namespace drought
