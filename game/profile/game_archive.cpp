#include "game/profile/game_archive.hpp"

#include "game/profile/file_names.hpp"
#include "game/profile/profile.hpp"
#include "game/replay/export.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

namespace {

/// Writing out a game of more moves than this would hold up a frame, so it gets no note.
constexpr std::size_t most_moves_noted = 2'000'000;

}  // namespace

std::string GameArchive::slot_path(Entry& entry, const Game& game) const {
  if (!entry.slot) entry.slot = std::make_shared<SaveSlot>(profile_.store(), game.setup());
  return entry.slot->inner_path();
}

void GameArchive::save(Entry& entry, const Game& game) {
  entry.saved_at = {game.ticks(), game.moves()};
  if (!entry.slot && game.field().locked == 0) return;
  const std::string path = slot_path(entry, game);
  const Edit edit = game.field().locked > 0
                        ? Edit{Edit::Kind::put, path, replay_text(game.recording())}
                        : Edit{Edit::Kind::remove, path};
  profile_.journal().commit({.what = tr_in("what is saved", "the game"),
                             .key = path,
                             .change = {edit},
                             .prepare = [slot = entry.slot] { slot->claim(); }});
}

void GameArchive::save_if_due(Entry& entry, const Game& game, bool running) {
  const bool due = running ? game.rule_set().seconds(game.ticks() - entry.saved_at.first) >= 2
                           : entry.saved_at != Entry::Place(game.ticks(), game.moves());
  if (!due) return;
  if (!running || game.field().locked == 0 || profile_.journal().is_open(slot_path(entry, game))) {
    save(entry, game);
    return;
  }
  // In the midst of play nothing has been shown as done, so the frame is spared the note.
  entry.saved_at = {game.ticks(), game.moves()};
  const auto keep = [store = profile_.store(), snapshot = game.snapshot(), slot = entry.slot] {
    slot->claim();
    store.apply({{Edit::Kind::put, slot->inner_path(), replay_text(snapshot.recording())}});
    return Saver::Then();
  };
  profile_.saver().add({tr_in("what is saved", "the game"), keep, entry.slot->inner_path()});
}

void GameArchive::file(Entry& entry, const Game& game) {
  if (std::exchange(entry.filed, true) || !game.begun()) return;
  entry.written_at.reset();
  write_outputs(entry, game);
  const bool played = game.field().locked > 0;
  const bool counts = played && game.setup().counts();
  const std::string path = slot_path(entry, game);
  const Snapshot snapshot = game.snapshot();
  const auto filing = [snapshot, path, counts, kept = played && game.recorded(),
                       time = unique_timestamp()] {
    Change change{{Edit::Kind::remove, path}};
    if (kept) {
      const Replay replay = snapshot.recording();
      change.insert(change.begin(),
                    {Edit::Kind::put, "replays/" + replay_stem(replay, time) + ".replay",
                     replay_text(replay)});
    }
    if (counts)
      change.push_back({Edit::Kind::merge, records_file,
                        records_text(Records::of_game(snapshot, path, time.substr(0, 10)))});
    return change;
  };
  if (game.setup().bot && game.moves() > most_moves_noted) {
    profile_.saver().add({tr_in("what is saved", "the game"), [store = profile_.store(), filing] {
                            store.apply(filing());
                            return Saver::Then();
                          }});
    return;
  }
  // The slot is held until the change is stored, so that no other window is offered its file.
  const auto rank = [this, snapshot, counts, to = entry.standing,
                     slot = entry.slot](const Store::Before& before) {
    if (!counts) return;
    *to = before.records.standing_of(snapshot);
    if ((*to)->best && profile_.host().storage() != Host::Storage::lasting &&
        !std::exchange(advised_backup_, true))
      profile_.notices().tell(
          tr("This browser may not keep your records. The Library can save a backup."));
  };
  const Change change = filing();
  profile_.journal().commit({tr_in("what is saved", "the game"), path, change, rank});
  if (counts && change.front().kind == Edit::Kind::put)
    entry.history_name = Store::Path(change.front().path).filename().string();
  // A name that the player gave to the saved game passes to its replay.
  profile_.remember([&](Choices& choices) {
    const auto name = choices.names.extract(path);
    if (name && change.front().kind == Edit::Kind::put)
      choices.names[change.front().path] = name.mapped();
  });
}

void GameArchive::add_to_history(review::History games) {
  // The history can be worked out again, so a failure is worth neither a warning nor another try.
  profile_.saver().add(
      {tr_in("what is saved", "the history"), [store = profile_.store(), more = std::move(games)] {
         try {
           store.add_to_history(more);
         } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch)
         }
         return Saver::Then();
       }});
}

void GameArchive::write_outputs(Entry& entry, const Game& game) {
  // Quitting may be tried again, and a pipe should get each file once.
  const Entry::Place now{game.ticks(), game.moves()};
  if (std::exchange(entry.written_at, now) == now) return;
  if (entry.side == 0) {
    wrote_telemetry_ = true;
    write(outputs.telemetry, telemetry_of(game.snapshot()));
  }
  write(outputs.replays[entry.side], [snapshot = game.snapshot()](FileWriter& writer) {
    writer.write(replay_text(snapshot.recording()));
  });
}

void GameArchive::close(const Game* on_screen) {
  if (std::exchange(wrote_telemetry_, true)) return;
  std::error_code ignored;
  if (on_screen) {
    write(outputs.telemetry, telemetry_of(on_screen->snapshot()));
  } else if (!std::filesystem::exists(outputs.telemetry, ignored)) {
    // The counts of no game are empty, so they never replace those of an earlier run.
    write(outputs.telemetry, telemetry_of(Game({find_randomizer("bag7")}).snapshot()));
  }
}

void GameArchive::write(const Store::Path& file, const Writing& writing) {
  if (file.empty()) return;
  const auto save = [&profile = profile_, file, writing]() -> Saver::Then {
    write_file(file, writing);
    if (!profile.host().download) return {};
    return
        [&profile, file] { profile.download(file.filename().string(), read_file(file, SIZE_MAX)); };
  };
  profile_.saver().add({shortened(file.filename().string(), 40), save, file.string()});
}

}  // namespace drought
