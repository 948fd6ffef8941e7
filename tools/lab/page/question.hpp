#pragma once

#include <deque>
#include <memory>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/api/race.hpp"
#include "tools/lab/page/report.hpp"

namespace drought::lab::page {

/// This keeps the last few values that were made, by a key.
template <class Value>
class Recent {
 public:
  template <class Make>
  std::shared_ptr<const Value> find_or_make(const std::string& key, Make make) {
    constexpr std::size_t most = 6;
    const auto kept = std::ranges::find(entries_, key, &Entry::first);
    Entry entry = kept != entries_.end() ? *kept : Entry(key, std::make_shared<Value>(make()));
    std::erase_if(entries_, [&](const Entry& one) { return one.first == key; });
    entries_.push_front(entry);
    if (entries_.size() > most) entries_.pop_back();
    return entry.second;
  }

 private:
  using Entry = std::pair<std::string, std::shared_ptr<const Value>>;
  std::deque<Entry> entries_;
};

/// The same link must give the same figures, so every sample has this seed.
inline constexpr Seed sample_seed = 1;

/// What the page asks. It may have come from a stranger's link, so no field can be trusted.
struct Question {
  const Json& fields;
  /// The bytes of a file that the user has opened.
  std::string_view file;
  const api::Host& host;
  /// The original of an edited board is raced only once.
  Recent<api::RaceAnalysis>& races;

  std::string text(const char* key) const { return fields.value(key, std::string()); }
  bool flag(const char* key) const { return fields.value(key, false); }
  /// Reads a whole number, which may have been typed. Errors call it `what`.
  std::uint64_t count(const char* key, std::string_view what, std::uint64_t unless_given,
                      std::uint64_t least, std::uint64_t most) const {
    const Json value = fields.value(key, Json(""));
    const std::string typed = value.is_string() ? value.get<std::string>() : value.dump();
    return trimmed(typed).empty() ? unless_given : parse_count(what, trimmed(typed), least, most);
  }
  Seed seed() const {
    return count("seed", tr_in("a field, in an error", "the seed"), sample_seed, 0, UINT32_MAX);
  }
};

// Each of these answers one kind of question, or throws BadInput.
Report list_designs(const Question& question);
Report open_design(const Question& question);
Report inspect_design(const Question& question);
Report long_run(const Question& question);
Report wait_until(const Question& question);
Report deal_sample(const Question& question);
Report audit_draws(const Question& question);
Report export_design(const Question& question);

Report list_boards(const Question& question);
Report show_board(const Question& question);
Report race_board(const Question& question);
Report find_spoilers(const Question& question);
Report play_game(const Question& question);
Report print_board(const Question& question);

Report essay_toy(const Question& question);

}  // namespace drought::lab::page
