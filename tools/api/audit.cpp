#include "tools/api/audit.hpp"

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/jobs/job.hpp"

namespace drought::api {
namespace {

std::vector<Randomizer> suspects_of(std::vector<Randomizer> named) {
  for (Randomizer& one : named) {
    require_alphabet(one, tetrominoes, "an audit is of tetrominoes");
    if (const std::string name = audit::distinct_name(one); name != one.name())
      one = Randomizer({.name = name}, one.recipe());
  }
  if (std::ranges::any_of(named, is_builtin)) return named;
  std::vector<Randomizer> all = find_randomizers("all");
  all.insert(all.end(), named.begin(), named.end());
  return all;
}

std::string why_unscored(const std::vector<Randomizer>& suspects,
                         const std::vector<std::string>& unscored) {
  std::vector<std::string> sentences;
  for (const Randomizer& one : suspects) {
    if (std::ranges::count(unscored, one.name()) == 0) continue;
    const std::string why = one.why_unsolved();
    // Translators: {reason} is a clause, such as "it has too many states".
    sentences.push_back(tr("{randomizer} was not tried, since {reason}.", one.name(),
                           why.empty() ? tr("it has too many states") : why));
  }
  return joined(sentences, " ");
}

}  // namespace

AuditResult run(const AuditRequest& request, const Host& host) {
  const ProgressListener listener = host.listener();
  const std::vector<Randomizer> suspects = suspects_of(request.randomizers);
  const auto for_each = [&host](std::uint64_t units, const jobs::UnitWork& work) {
    jobs::for_each_unit(units, host, work);
    if (host.stop_requested()) throw Cancelled();  // Part of an audit is of no use.
  };
  const auto audits = std::make_shared<audit::GameAudits>(suspects, for_each);
  AuditResult result{audits, std::max<std::uint64_t>(request.options.game, 1)};
  for (const Randomizer& one : request.randomizers) add_params(one, result.tuned);
  if (request.with_timeline) result.timeline.emplace();
  const auto begin_game = [&](const audit::GameInfo& info) {
    audits->begin_game(info);
    if (result.timeline) result.timeline->begin_game(info);
  };
  const auto add = [&](std::span<const Symbol> pieces) {
    report_progress({});
    audits->add(pieces);
    if (result.timeline) result.timeline->add(pieces);
  };
  const auto remark = [&](const std::string& text) { result.remarks.push_back(text); };
  recordings::read_chunks(request.next_chunk, request.name, request.options,
                          {begin_game, add, remark});
  audits->finish();
  if (request.with_each_games_luck) audits->weigh_each_games_luck();
  result.unscored = audits->model_set().unscored;
  if (!result.unscored.empty()) remark(why_unscored(suspects, result.unscored));
  return result;
}

}  // namespace drought::api
