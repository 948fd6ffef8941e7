#include "game/web/platform/wire.hpp"

#include <sstream>
#include <utility>

#include "game/platform/background.hpp"
#include "game/web/platform/wire_fields.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"

namespace drought::web {
namespace {

using Out = cereal::BinaryOutputArchive;
using In = cereal::BinaryInputArchive;

/// What the bytes that follow are.
enum class Tag {
  prepare,
  foresee,
  open,
  summarise,
  weigh,
  observe,
  audit,
  findings,
  tables,
  outlook,
  replay,
  randomizer,
  recording,
  challenge,
  summary,
  luck,
  likelihoods,
  unreadable,
  bad_input,
  failure
};

template <class T>
T take(In& in) {
  T value{};
  in(value);
  return value;
}

/// A randomizer travels as its definition, with its tables if it has them.
void put_randomizer(Out& out, const Randomizer& randomizer) {
  out(randomizer.info().definition, randomizer.name(),
      randomizer.ready() ? std::optional(randomizer.tables()) : std::nullopt);
}

Randomizer take_randomizer(In& in) {
  const auto definition = take<std::string>(in);
  const Randomizer randomizer = parse_randomizer(definition, take<std::string>(in) + ".toml");
  if (const auto tables = take<std::optional<Tables>>(in)) randomizer.adopt(*tables);
  return randomizer;
}

/// The parts of a replay that need no more than copying.
template <class Archive>
void pass_plain_parts(Archive& archive, Replay& replay) {
  auto& [setup, randomizers, handlings, moves, outcome] = replay;
  auto& [randomizer, seed, rules, mode, level, previews, handling, sequence, bot, practice, rival,
         plan] = setup;
  std::string rules_name(rules->name);
  int revision = rules->revision;
  std::string mode_name(mode->name);
  std::vector<Symbol> pieces = sequence.slice();
  std::vector<Move> all_moves = moves.slice();
  std::vector<SwitchPlan::Switch> switches = plan.switches.slice();
  archive(seed, rules_name, revision, mode_name, level, previews, pieces, bot, practice);
  serialize_as_bytes(archive, rival);
  serialize_as_bytes(archive, switches);
  serialize_as_bytes(archive, handling);
  serialize_as_bytes(archive, handlings);
  serialize_as_bytes(archive, all_moves);
  serialize_as_bytes(archive, outcome);
  rules = find_rule_set(rules_name, revision);
  mode = find_named(modes, mode_name);
  sequence = pieces;
  moves = all_moves;
  plan.switches = switches;
}

/// Equal randomizers are sent once, and stay one.
void put_randomizers(Out& out, const std::vector<Randomizer>& all) {
  std::vector<Randomizer> distinct;
  std::vector<std::size_t> places;
  for (const Randomizer& one : all) {
    places.push_back(std::ranges::find(distinct, one) - distinct.begin());
    if (places.back() == distinct.size()) distinct.push_back(one);
  }
  out(distinct.size());
  for (const Randomizer& one : distinct) put_randomizer(out, one);
  out(places);
}

std::vector<Randomizer> take_randomizers(In& in) {
  std::vector<Randomizer> distinct;
  for (auto left = take<std::size_t>(in); left > 0; --left) distinct.push_back(take_randomizer(in));
  std::vector<Randomizer> all;
  for (const std::size_t place : take<std::vector<std::size_t>>(in)) all.push_back(distinct[place]);
  return all;
}

void put_replay(Out& out, Replay replay) {
  std::vector<Randomizer> all = replay.randomizers;
  std::ranges::copy(replay.setup.plan.randomizers, std::back_inserter(all));
  all.push_back(replay.setup.randomizer);
  put_randomizers(out, all);
  out(replay.randomizers.size());
  pass_plain_parts(out, replay);
}

Replay take_replay(In& in) {
  const std::vector<Randomizer> all = take_randomizers(in);
  const auto planned = all.begin() + take<std::size_t>(in);
  Replay replay{{all.back()}, {all.begin(), planned}};
  replay.setup.plan.randomizers = {planned, all.end() - 1};
  pass_plain_parts(in, replay);
  return replay;
}

void put(Out& out, const work::Prepare& job) {
  out(Tag::prepare);
  put_randomizer(out, job.randomizer);
}

void put(Out& out, const work::Foresee& job) {
  const auto& [randomizer, steps, with_odds] = job;
  out(Tag::foresee);
  put_randomizer(out, randomizer);
  out(steps, with_odds);
}

void put(Out& out, const work::Weigh& job) {
  const auto& [randomizers, pieces, drought] = job;
  out(Tag::weigh);
  put_randomizers(out, randomizers);
  out(pieces, drought);
}

void put(Out& out, const work::Observe& job) {
  const auto& [randomizers, pieces] = job;
  out(Tag::observe);
  put_randomizers(out, randomizers);
  out(pieces);
}

void put(Out& out, const work::Summarise& job) { out(Tag::summarise, job.bytes); }
void put(Out& out, const work::Audit& job) { out(Tag::audit, job); }
void put(Out& out, const work::Audit::Answer& findings) { out(Tag::findings, findings); }
void put(Out& out, const Summary& summary) { out(Tag::summary, summary); }
void put(Out& out, const Luck& luck) { out(Tag::luck, luck); }
void put(Out& out, const Likelihoods& likelihoods) { out(Tag::likelihoods, likelihoods); }
void put(Out& out, const work::Open& job) { out(Tag::open, job); }
void put(Out& out, const Tables& tables) { out(Tag::tables, tables); }
void put(Out& out, const Outlook& outlook) { out(Tag::outlook, outlook); }

void put(Out& out, const Opened& opened) {
  if (const auto* recording = std::get_if<Recorded>(&opened)) {
    out(Tag::recording, *recording);
  } else if (const auto* randomizer = std::get_if<Randomizer>(&opened)) {
    out(Tag::randomizer);
    put_randomizer(out, *randomizer);
  } else if (const auto* challenge = std::get_if<Setup>(&opened)) {
    out(Tag::challenge);
    put_replay(out, {*challenge});
  } else {
    out(Tag::replay);
    put_replay(out, std::get<std::shared_ptr<Playback>>(opened)->replay());
  }
}

std::string packed(const std::function<void(Out&)>& write) {
  std::ostringstream stream;
  Out out(stream);
  write(out);
  return std::move(stream).str();
}

template <class Variant>
std::string packed_one_of(const Variant& value) {
  return packed([&](Out& out) { std::visit([&](const auto& one) { put(out, one); }, value); });
}

std::string packed_error(Tag tag, const std::string& message) {
  return packed([&](Out& out) { out(tag, message); });
}

}  // namespace

std::string packed_job(const work::Job& job) { return packed_one_of(job); }

work::Job unpacked_job(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  In in(stream);
  switch (take<Tag>(in)) {
    case Tag::prepare: return work::Prepare{take_randomizer(in)};
    case Tag::foresee: return work::Foresee{take_randomizer(in), take<double>(in), take<bool>(in)};
    case Tag::summarise: return work::Summarise{take<std::string>(in)};
    case Tag::weigh:
      return work::Weigh{take_randomizers(in), take<std::vector<std::uint64_t>>(in),
                         take<std::uint64_t>(in)};
    case Tag::observe: return work::Observe{take_randomizers(in), take<std::vector<Symbol>>(in)};
    case Tag::audit: return take<work::Audit>(in);
    default: return take<work::Open>(in);
  }
}

std::string packed_answer(const std::function<work::Answer()>& answer) {
  try {
    return packed_one_of(answer());
  } catch (const Unreadable& error) {
    return packed_error(Tag::unreadable, error.what());
  } catch (const BadInput& error) {
    return packed_error(Tag::bad_input, error.what());
  } catch (const std::exception& error) {
    return packed_error(Tag::failure, cause_of(error));
  }
}

work::Answer unpacked_answer(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  In in(stream);
  switch (take<Tag>(in)) {
    case Tag::tables: return take<Tables>(in);
    case Tag::outlook: return take<Outlook>(in);
    case Tag::replay: return Opened(std::make_shared<Playback>(take_replay(in)));
    case Tag::randomizer: return Opened(take_randomizer(in));
    case Tag::recording: return Opened(take<Recorded>(in));
    case Tag::challenge: return Opened(take_replay(in).setup);
    case Tag::summary: return take<Summary>(in);
    case Tag::luck: return take<Luck>(in);
    case Tag::likelihoods: return take<Likelihoods>(in);
    case Tag::findings: return take<work::Audit::Answer>(in);
    case Tag::unreadable: throw Unreadable(take<std::string>(in));
    case Tag::bad_input: throw BadInput(take<std::string>(in));
    default: throw std::runtime_error(take<std::string>(in));
  }
}

}  // namespace drought::web
