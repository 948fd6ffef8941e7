#include "game/profile/collection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/match/playable.hpp"
#include "game/profile/store.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

void add_once(const Collection::Entry& entry, std::vector<Randomizer>& all) {
  if (entry.randomizer && std::ranges::count(all, *entry.randomizer) == 0)
    all.push_back(*entry.randomizer);
}

Collection::Entry read_entry(const std::filesystem::path& file) {
  Collection::Entry entry{.key = printable(file.filename().string()), .file = file};
  try {
    entry.randomizer =
        playable_or_holes(parse_randomizer(read_file(file, small_file_limit), entry.key));
  } catch (const BadInput& error) {
    entry.error = error.what();
  }
  return entry;
}

/// Only the title changes, so the randomizer's records and its replays are still its own.
void retitle(Randomizer& randomizer, const std::string& title) {
  Randomizer::Info info = randomizer.info();
  if (std::exchange(info.title, title) == title) return;
  const Randomizer retitled(std::move(info), randomizer.recipe());
  if (randomizer.ready()) retitled.adopt(randomizer.tables());
  randomizer = retitled;
}

}  // namespace

Collection::Collection() {
  for (const std::string& name : all_builtin_names())
    entries_.push_back({name, find_randomizer(name)});
  fixed_ = entries_.size();
}

void Collection::add(const Randomizer& randomizer, const std::filesystem::path& file) {
  if (!file.empty() && !is_builtin(randomizer)) guests_.insert(randomizer.name());
  auto known = file.empty() ? entries_.end() : std::ranges::find(entries_, file, &Entry::file);
  if (known == entries_.end()) known = std::ranges::find(entries_, randomizer, &Entry::randomizer);
  if (known == entries_.end()) {
    entries_.insert(entries_.begin() + fixed_++, {randomizer.name(), randomizer, "", file});
  } else if (!file.empty() && !(known->file.empty() && is_builtin(randomizer))) {
    *known = {known->key, randomizer, "", file};
  }
  tell_titles_apart();
}

/// No two titles may be the same. The files in the player's folder have the first claim on theirs.
void Collection::tell_titles_apart() {
  std::set<std::string> builtin;
  for (const Entry& entry : std::span(entries_).first(all_builtin_names().size())) {
    const std::string& title = entry.randomizer->info().title;
    builtin.insert({lower_case(title), lower_case(tr_asset(title))});
  }
  std::set<std::string> taken;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    std::optional<Randomizer>& own = entries_[(fixed_ + i) % entries_.size()].randomizer;
    if (!own || is_builtin(*own)) continue;
    const std::string& given = own->info().title;
    const std::string plain =
        // Translators: The player's randomizer has the same title as a built-in one.
        builtin.contains(lower_case(given)) ? tr("{title} (yours)", given) : given;
    std::string title = plain;
    for (int number = 2; !taken.insert(lower_case(title)).second; ++number)
      title = fmt::format("{} ({})", plain, number);
    retitle(*own, title);
  }
}

std::filesystem::path Collection::file_of(const Randomizer& randomizer) const {
  const auto entry = std::ranges::find(entries_, randomizer, &Entry::randomizer);
  return entry == entries_.end() ? std::filesystem::path() : entry->file;
}

void Collection::refresh(std::function<std::vector<std::filesystem::path>()> list,
                         std::map<std::string, std::string> names) {
  reader_.start([list = std::move(list), names = std::move(names)] {
    std::vector<Entry> entries;
    std::ranges::transform(list(), std::back_inserter(entries), read_entry);
    for (Entry& entry : entries) {
      const auto name = names.find(Store::inner_path(entry.file));
      if (entry.randomizer && name != names.end()) retitle(*entry.randomizer, name->second);
    }
    return entries;
  });
}

bool Collection::poll() {
  const auto read = reader_.finished();
  if (read) {
    entries_.resize(fixed_);
    // A randomizer that has since been saved as a file is known by that file from now on.
    fixed_ -= std::erase_if(entries_, [&](const Entry& entry) {
      return std::ranges::count(*read, entry.randomizer, &Entry::randomizer) != 0 &&
             !is_builtin(*entry.randomizer);
    });
    entries_.insert(entries_.end(), read->begin(), read->end());
    tell_titles_apart();
  }
  return read.has_value();
}

std::vector<Randomizer> Collection::with_keys(const std::vector<std::string>& keys) const {
  std::vector<Randomizer> found;
  for (const std::string& key : keys) {
    const auto entry = std::ranges::find(entries_, key, &Entry::key);
    if (entry != entries_.end()) add_once(*entry, found);
  }
  return found;
}

std::string Collection::key_of(const Randomizer& randomizer) const {
  const std::size_t from = is_builtin(randomizer) ? 0 : fixed_;
  const auto entry = std::ranges::find(entries_.begin() + static_cast<std::ptrdiff_t>(from),
                                       entries_.end(), randomizer, &Entry::randomizer);
  return entry == entries_.end() ? "" : entry->key;
}

std::vector<Randomizer> Collection::guests() const {
  std::vector<Randomizer> found;
  for (const Entry& entry : entries_) {
    if (!entry.file.empty() && entry.randomizer && guests_.contains(entry.randomizer->name()))
      add_once(entry, found);
  }
  return found;
}

Randomizer Collection::titled(const Randomizer& randomizer) const {
  const auto entry = std::ranges::find(entries_, randomizer, &Entry::randomizer);
  return entry != entries_.end() && entry->randomizer->info().title != randomizer.info().title
             ? *entry->randomizer
             : randomizer;
}

std::vector<Randomizer> Collection::working() const {
  std::vector<Randomizer> found;
  for (const Entry& entry : entries_) add_once(entry, found);
  return found;
}

}  // namespace drought
