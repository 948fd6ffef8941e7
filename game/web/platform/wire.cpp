#include "game/web/platform/wire.hpp"

#include <cereal/archives/binary.hpp>

#include <sstream>
#include <utility>

#include "game/platform/background.hpp"
#include "game/replay/setup_fields.hpp"
#include "game/web/platform/wire_fields.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/remedy.hpp"
#include "randomizers/translations/translations.hpp"

namespace drought {
namespace {

using Out = cereal::BinaryOutputArchive;
using In = cereal::BinaryInputArchive;

/// These are the randomizers of the message in hand. Equal ones are sent once, and stay one.
std::vector<Randomizer> randomizers_sent;

template <class T>
T take(In& in) {
  T value{};
  in(value);
  return value;
}

/// Returns a value to be read into. A type that has no default begins with a randomizer.
template <class T>
T blank() {
  if constexpr (std::is_default_constructible_v<T>) {
    return {};
  } else if constexpr (std::is_same_v<T, work::ReviewReplay>) {
    return {Replay{blank<Setup>()}};
  } else {
    return {find_randomizer("bag7")};
  }
}

// Each pass() sends a value if it is given an Out, and receives it if it is given an In.

/// A randomizer travels as its definition, with its tables if it has them.
void pass(Out& out, Randomizer& randomizer) {
  const std::size_t place =
      std::ranges::find(randomizers_sent, randomizer) - randomizers_sent.begin();
  out(place);
  if (place < randomizers_sent.size()) return;
  randomizers_sent.push_back(randomizer);
  out(randomizer.info().definition, randomizer.name(),
      randomizer.ready() ? std::optional(randomizer.tables()) : std::nullopt);
}

void pass(In& in, Randomizer& randomizer) {
  const auto place = take<std::size_t>(in);
  if (place == randomizers_sent.size()) {
    const auto definition = take<std::string>(in);
    randomizers_sent.push_back(parse_randomizer(definition, take<std::string>(in) + ".toml"));
    if (const auto tables = take<std::optional<Tables>>(in)) randomizers_sent.back().adopt(*tables);
  }
  randomizer = randomizers_sent[place];
}

/// A worker runs this same program, so even a pointer to a rule set or a mode can go as its bytes.
template <class Archive, class T>
void pass(Archive& archive, T& value) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    serialize_as_bytes(archive, value);
  } else {
    archive(value);
  }
}

template <class Archive>
void pass(Archive& archive, std::vector<Randomizer>& all) {
  std::size_t size = all.size();
  archive(size);
  all.resize(size, blank<Randomizer>());
  for (Randomizer& one : all) pass(archive, one);
}

template <class Archive, class T>
void pass(Archive& archive, Log<T>& log) {
  std::vector<T> items = log.slice();
  serialize_as_bytes(archive, items);
  log = items;
}

template <class Archive>
void pass(Archive& archive, SwitchPlan& plan) {
  pass(archive, plan.randomizers);
  pass(archive, plan.switches);
}

template <class Archive>
void pass(Archive& archive, std::optional<Dealing>& dealing) {
  bool there = dealing.has_value();
  archive(there);
  if (!there) return;
  if (!dealing) dealing = blank<Dealing>();
  pass(archive, dealing->randomizer);
  pass(archive, dealing->plan);
}

template <class Archive>
void pass(Archive& archive, Setup& setup) {
  for_each_field(setup, [&](const SetupField& /*field*/, auto& value) { pass(archive, value); });
}

template <class Archive>
void pass(Archive& archive, Replay& replay) {
  auto& [setup, randomizers, handlings, moves, outcome] = replay;
  pass(archive, setup);
  pass(archive, randomizers);
  serialize_as_bytes(archive, handlings);
  pass(archive, moves);
  pass(archive, outcome);
}

template <class Archive>
void pass(Archive& archive, std::shared_ptr<Playback>& playback) {
  Replay replay = playback ? playback->replay() : Replay{blank<Setup>()};
  pass(archive, replay);
  if (!playback) playback = std::make_shared<Playback>(std::move(replay));
}

template <class Archive>
void pass(Archive& archive, work::ReviewReplay& job) {
  auto& [replay] = job;
  pass(archive, replay);
}

template <class Archive>
void pass(Archive& archive, work::EnterInHistory::Answer& entries) {
  serialize_as_bytes(archive, entries);
}

template <class Archive>
void pass(Archive& archive, work::Prepare& job) {
  auto& [randomizer] = job;
  pass(archive, randomizer);
}

template <class Archive>
void pass(Archive& archive, work::Foresee& job) {
  auto& [randomizer, steps, with_odds] = job;
  pass(archive, randomizer);
  archive(steps, with_odds);
}

template <class Archive>
void pass(Archive& archive, work::Weigh& job) {
  auto& [randomizers, pieces, drought] = job;
  pass(archive, randomizers);
  archive(pieces, drought);
}

template <class Archive>
void pass(Archive& archive, work::Observe& job) {
  auto& [randomizers, pieces] = job;
  pass(archive, randomizers);
  archive(pieces);
}

template <class Archive, class... Types>
void pass(Archive& archive, std::variant<Types...>& value) {
  std::size_t index = value.index();
  archive(index);
  std::size_t place = 0;
  ((place++ == index && index != value.index() ? void(value.template emplace<Types>(blank<Types>()))
                                               : void()),
   ...);
  std::visit([&](auto& one) { pass(archive, one); }, value);
}

/// Says what the bytes of an answer hold.
enum class AnswerKind { answer, unreadable, needs_setting, bad_input, failure };

std::string packed(const std::function<void(Out&)>& write) {
  std::ostringstream stream;
  Out out(stream);
  randomizers_sent.clear();
  write(out);
  randomizers_sent.clear();
  return std::move(stream).str();
}

template <class T>
T unpacked(In& in, T value) {
  randomizers_sent.clear();
  pass(in, value);
  randomizers_sent.clear();
  return value;
}

std::string packed_error(AnswerKind kind, const std::string& message, const Remedy& remedy = {}) {
  return packed([&](Out& out) { out(kind, message, remedy.setting, remedy.value); });
}

}  // namespace

std::string web::packed_job(work::Job job) {
  return packed([&](Out& out) {
    out(language().code());
    pass(out, job);
  });
}

work::Job web::unpacked_job(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  In in(stream);
  use_language(best_language(std::array{take<std::string>(in)}));
  return unpacked<work::Job>(in, work::Summarise());
}

std::string web::packed_answer(const std::function<work::Answer()>& answer) {
  try {
    work::Answer found = answer();
    return packed([&](Out& out) {
      out(AnswerKind::answer);
      pass(out, found);
    });
  } catch (const Unreadable& error) {
    return packed_error(AnswerKind::unreadable, error.what());
  } catch (const NeedsSetting& error) {
    return packed_error(AnswerKind::needs_setting, error.what(), error.remedies.at(0));
  } catch (const BadInput& error) {
    return packed_error(AnswerKind::bad_input, error.what());
  } catch (const std::exception& error) {
    return packed_error(AnswerKind::failure, cause_of(error));
  }
}

work::Answer web::unpacked_answer(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  In in(stream);
  const auto kind = take<AnswerKind>(in);
  if (kind == AnswerKind::answer) return unpacked<work::Answer>(in, Luck());
  const auto message = take<std::string>(in);
  switch (kind) {
    case AnswerKind::unreadable: throw Unreadable(message);
    case AnswerKind::needs_setting:
      throw NeedsSetting(message, {{take<std::string>(in), take<std::string>(in)}});
    case AnswerKind::bad_input: throw BadInput(message);
    default: throw std::runtime_error(message);
  }
}

}  // namespace drought
