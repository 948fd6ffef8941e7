#include "game/profile/saver.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "randomizers/io/files.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

void Saver::add(Job job) {
  const auto same = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return !job.key.empty() && entry.job.key == job.key; });
  if (same == entries_.end()) {
    entries_.push_back({std::move(job)});
  } else {
    *same = {std::move(job), same->failure};
  }
  start_next();
}

Saver::Then Saver::attempt(const Job& job) {
  using Clock = std::chrono::steady_clock;
  const ProgressListener impatience(
      [give_up = std::optional<Clock::time_point>()](const Progress& now) mutable {
        if (!now.waiting()) return;
        if (!give_up) give_up = Clock::now() + std::chrono::milliseconds(500);
        if (Clock::now() <= *give_up) return;
        if (now.activity == Activity::waiting_for_lock)
          // Translators: Another running copy of Drought is using the player's folder.
          throw std::runtime_error(tr("gave up waiting for another game"));
        throw std::runtime_error(now.activity == Activity::waiting_for_pipe
                                     ? tr("gave up waiting for the pipe to be opened")
                                     : tr("gave up waiting for a pipe to be read"));
      });
  return job.work();
}

std::optional<Saver::Result> Saver::outcome(std::chrono::milliseconds patience) {
  const auto failed = [&](const std::string& cause, const std::exception& error) {
    return Failure{entries_.front().job.what, printable(cause), printable(error.what())};
  };
  try {
    const std::optional<Then> then = worker_.finished(patience);
    return then ? std::optional(Result{*then}) : std::nullopt;
  } catch (const NewerFormat& error) {
    return Result{.failure = failed(error.what(), error), .hopeless = true};
  } catch (const std::system_error& error) {
    return Result{.failure = failed(with_translated_cause(error.code()).message(), error)};
  } catch (const std::exception& error) {
    return Result{.failure = failed(error.what(), error)};
  }
}

void Saver::start_next() {
  if (busy()) return;
  const auto due = std::ranges::find_if(
      entries_, [](const Entry& entry) { return entry.seconds_to_retry <= 0; });
  if (due == entries_.end()) return;
  std::rotate(entries_.begin(), due, due + 1);
  entries_.front().started = true;
  worker_.start([job = entries_.front().job] { return attempt(job); });
}

bool Saver::collect(std::chrono::milliseconds patience) {
  const std::optional<Result> result = outcome(patience);
  if (!result) return false;
  Entry entry = std::move(entries_.front());
  entries_.pop_front();
  const std::optional<Failure> before = std::exchange(entry.failure, result->failure);
  if (const auto& failure = result->failure;
      failure && (!before || before->cause != failure->cause)) {
    // Translators: {what} is a file's name, or a label with the context "what is saved".
    const std::string text = tr("Could not save {what}: {cause}", failure->what, failure->message);
    host_.log(text);
    if (result->hopeless) notices_.warn(text);
  }
  if (before && !result->failure) notices_.tell(tr("Saved {what} after all", before->what));
  if (result->hopeless) entry.failure.reset();
  if (result->hopeless && entry.started && entry.job.given_up) entry.job.given_up();

  constexpr double seconds_between_tries = 3;
  if (entry.started) entry.seconds_to_retry = seconds_between_tries;
  if (entry.failure || !entry.started) entries_.push_back(std::move(entry));
  show_failures();
  if (result->then) result->then();
  start_next();
  return before || result->failure || result->then;
}

std::vector<Saver::Failure> Saver::failures() const {
  std::vector<Failure> all;
  for (const Entry& entry : entries_) {
    if (entry.failure) all.push_back(*entry.failure);
  }
  std::ranges::stable_sort(all, {}, &Failure::what);
  return all;
}

void Saver::show_failures() {
  const std::vector<Failure> all = failures();
  if (all.empty()) {
    notices_.stand("");
  } else if (all.size() == 1) {
    notices_.stand(tr("Could not save {what}: {cause}. Trying again.", all[0].what, all[0].cause));
  } else {
    notices_.stand(tr("Could not save {what} and {number} more: {cause}. Trying again.",
                      all[0].what, all.size() - 1, all[0].cause));
  }
}

bool Saver::advance(double seconds) {
  for (Entry& entry : entries_) entry.seconds_to_retry -= seconds;
  const bool news = collect({});
  start_next();
  return news;
}

void Saver::retry_now() {
  for (Entry& entry : entries_) entry.seconds_to_retry = 0;
  start_next();
}

bool Saver::flush() {
  for (retry_now(); busy();) collect(std::chrono::milliseconds(100));
  return entries_.empty();
}

}  // namespace drought
