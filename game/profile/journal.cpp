#include "game/profile/journal.hpp"

#include <algorithm>
#include <utility>

#include "randomizers/language/message.hpp"

namespace drought {

void Journal::commit(Commit commit) {
  Open& open = open_[commit.key];
  for (Edit& edit : commit.change) {
    if (edit.kind == Edit::Kind::put || edit.kind == Edit::Kind::remove)
      std::erase_if(open.change, [&](const Edit& earlier) { return earlier.path == edit.path; });
    open.change.push_back(std::move(edit));
  }
  // The old note goes only once the new one, which includes it, is there.
  store_.discard_note(std::exchange(open.note, store_.write_note(open.change)));

  const auto close = [this, key = commit.key, note = open.note] {
    ++stored_;
    if (const auto found = open_.find(key); found != open_.end() && found->second.note == note)
      open_.erase(found);
  };
  const auto save = [store = store_, open, close, then = commit.then,
                     prepare = commit.prepare]() -> Saver::Then {
    if (prepare) prepare();
    return [close, then, before = store.apply(open.change, open.note)] {
      close();
      if (then) then(before);
    };
  };
  saver_.add({commit.what, save, commit.key, close});
}

void Journal::recover() const {
  for (const Store::Path& note : store_.files(Store::Folder::pending)) {
    try {
      store_.complete(note);
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): advance() will say why
    }
  }
}

void Journal::advance(double seconds) {
  since_looked_ += seconds;
  if (since_looked_ < 0.5) return;
  since_looked_ = 0;
  const std::set<Store::Path> seen = std::exchange(seen_, {});
  for (const Store::Path& note : store_.files(Store::Folder::pending)) {
    if (std::ranges::any_of(open_, [&](const auto& own) { return own.second.note == note; }))
      continue;
    // A window that is still running is done with its note long before the next look.
    seen_.insert(note);
    if (!seen.contains(note) || !adopted_.insert(note).second) continue;
    saver_.add({tr_in("what is saved", "an earlier change"), [store = store_, note] {
                  store.complete(note);
                  return Saver::Then();
                }});
  }
}

}  // namespace drought
