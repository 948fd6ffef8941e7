#include "game/profile/collection.hpp"

#include <algorithm>
#include <utility>

#include "game/match/playable.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

void add_once(const Collection::Entry& entry, std::vector<Randomizer>& all) {
  if (entry.randomizer && std::ranges::count(all, *entry.randomizer) == 0)
    all.push_back(*entry.randomizer);
}

Collection::Entry read_entry(const std::filesystem::path& file) {
  Collection::Entry entry{.key = printable(file.filename().string()), .file = file};
  try {
    entry.randomizer = playable(parse_randomizer(read_file(file, small_file_limit), entry.key));
  } catch (const BadInput& error) {
    entry.error = error.what();
  }
  return entry;
}

}  // namespace

Collection::Collection() {
  for (const std::string& name : builtin_names()) add(find_randomizer(name));
}

void Collection::add(const Randomizer& randomizer, const std::filesystem::path& file) {
  auto known = file.empty() ? entries_.end() : std::ranges::find(entries_, file, &Entry::file);
  if (known == entries_.end()) known = std::ranges::find(entries_, randomizer, &Entry::randomizer);
  if (known == entries_.end()) {
    entries_.insert(entries_.begin() + fixed_++, {randomizer.name(), randomizer, "", file});
  } else if (!file.empty() && !(known->file.empty() && is_builtin(randomizer))) {
    *known = {known->key, randomizer, "", file};
  }
}

std::filesystem::path Collection::file_of(const Randomizer& randomizer) const {
  const auto entry = std::ranges::find(entries_, randomizer, &Entry::randomizer);
  return entry == entries_.end() ? std::filesystem::path() : entry->file;
}

void Collection::refresh(std::function<std::vector<std::filesystem::path>()> list) {
  reader_.start([list = std::move(list)] {
    std::vector<Entry> entries;
    std::ranges::transform(list(), std::back_inserter(entries), read_entry);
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
  for (const Entry& entry : std::span(entries_).first(fixed_)) {
    if (!entry.file.empty()) add_once(entry, found);
  }
  return found;
}

std::vector<Randomizer> Collection::working() const {
  std::vector<Randomizer> found;
  for (const Entry& entry : entries_) add_once(entry, found);
  return found;
}

}  // namespace drought
