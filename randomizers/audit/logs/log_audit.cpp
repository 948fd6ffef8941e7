#include "randomizers/audit/logs/log_audit.hpp"

#include "randomizers/exact/hit_chain.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/figures/rarity.hpp"
#include "randomizers/language/message.hpp"

namespace drought::audit {
namespace {

Figures figures_to_audit(const Randomizer& design) {
  const auto [figures, failure] = try_to_solve(design, Merging::if_too_large);
  if (figures) return *figures;
  // Translators: {reason} is a clause, such as "it has too many states".
  throw BadInput(tr("a log cannot be tested against {design}, since {reason}", design.name(),
                    failure.empty() ? tr("it has too many states") : failure));
}

}  // namespace

LogAudit::LogAudit(const Randomizer& design, SymbolSet prize)
    : findings_{design, figures_to_audit(design), prize} {
  if (prize.none()) findings_.prize.set(prize_of(findings_.figures));
  add_views();
}

void LogAudit::add_views() {
  const Randomizer& design = findings_.design;
  const int symbols = design.alphabet().size();
  const bool whole = design.chain() != nullptr && !design.chain()->renamed();
  const std::vector<Event> events = events_to_check(findings_.figures, whole);
  for (const Event& event : events) {
    const double part = frequency_of(findings_.figures, event.symbols);
    const double among = frequency_of(findings_.figures, event.among);
    checks_.emplace_back(event, among > 0 ? part / among : 0, symbols, whole);
  }
  if (whole) {
    std::vector<std::size_t> all(events.size());
    std::iota(all.begin(), all.end(), 0);
    views_.push_back({Follower(*design.chain(), events), std::nullopt, all});
    return;
  }
  const Event hit{SymbolSet().set(hit_symbol), SymbolSet().set(hit_symbol).set(miss_symbol)};
  views_.reserve(events.size());
  for (std::size_t symbol = 0; symbol < events.size(); ++symbol)
    views_.push_back(
        {Follower(hit_chain(design, {events[symbol].symbols}).value(), {hit}), symbol, {symbol}});
}

void LogAudit::begin_game(const GameInfo& info) {
  std::vector<LogFindings::Player>& players = findings_.players;
  if (!stretches_.empty()) end_waits(SymbolSet().set(), true);
  if (!info.after_a_gap || players.empty()) {
    if (!players.empty()) end_player();
    players.push_back({info.label});
  }
  stretches_.push_back({players.size() - 1, 0, info.from_start.value_or(false)});
  for (View& view : views_) view.follower.start(stretches_.back().from_start);
  for (EventChecks& checks : checks_) checks.begin_stretch();
  wait_starts_.fill(prize_wait_start_ = players.back().draws + 1);
  findings_.any_from_start = findings_.any_from_start || stretches_.back().from_start;
  previous_.reset();
}

void LogAudit::add(std::span<const Symbol> draws) {
  for (const Symbol drawn : draws) {
    if (findings_.draws % 65536 == 0) report_progress({Activity::auditing});
    see(drawn);
    end_waits(SymbolSet().set(drawn), false);
    LogFindings::Player& player = findings_.players.back();
    player.prizes += findings_.prize[drawn] ? 1 : 0;
    prize_waits_ += !previous_ || findings_.prize[*previous_] ? 1 : 0;
    ++player.draws;
    ++stretches_.back().draws;
    ++findings_.draws;
    ++findings_.symbols[drawn].came;
    findings_.changes += previous_.value_or(drawn) != drawn ? 1 : 0;
    previous_ = drawn;
  }
}

void LogAudit::see(Symbol drawn) {
  bool possible = true;
  bool known = true;
  SymbolSet could_come;
  for (View& view : views_) {
    for (std::size_t n = 0; n < view.checks.size(); ++n) {
      const Follower::Bounds& bounds = view.follower.bounds(n);
      if (bounds.most > 0 && view.checks[n] < could_come.size()) could_come.set(view.checks[n]);
      known = known && bounds.known();
      checks_[view.checks[n]].add(bounds, drawn, previous_);
    }
    const Symbol merged = view.only == drawn ? hit_symbol : miss_symbol;
    if (view.follower.see(view.only ? merged : drawn)) continue;
    // Nothing is known of the design's state once the log has departed from it.
    possible = false;
    view.follower.start(false);
    view.follower.see(view.only ? merged : drawn);
  }
  findings_.unknown_draws += known ? 0 : 1;
  if (!possible) note_impossible(drawn, could_come & checks_[0].event().among);
}

void LogAudit::note_impossible(Symbol drawn, SymbolSet possible) {
  if (!impossible_) {
    impossible_ = {.kind = LogMisfit::Kind::impossible,
                   .event = {SymbolSet().set(drawn), SymbolSet().set()},
                   .chance = 0,
                   .player = findings_.players.size() - 1,
                   .position = findings_.players.back().draws + 1,
                   .possible = possible.reset(drawn)};
  }
  ++impossible_->observed;
}

/// Ends the waits for some symbols just before the player's next draw.
void LogAudit::end_waits(SymbolSet ended, bool open) {
  const std::size_t index = findings_.players.size() - 1;
  LogFindings::Player& player = findings_.players[index];
  const auto end = [&](std::uint64_t& start, LogWait& worst) {
    const LogWait wait{player.draws + 1 - start, start, index, open};
    if (wait.length > worst.length) worst = wait;
    start = player.draws + 2;
  };
  for (int symbol = 0; symbol < findings_.figures.alphabet.size(); ++symbol) {
    if (ended[symbol]) end(wait_starts_[symbol], findings_.symbols[symbol].worst);
  }
  if (open && previous_ && findings_.prize[*previous_]) ++stretches_ended_by_prize_;
  if ((ended & findings_.prize).any()) end(prize_wait_start_, player.worst);
}

LogFindings LogAudit::finish() && {
  end_waits(SymbolSet().set(), true);
  end_player();
  PerSymbol<double> blind_spots{};
  for (int symbol = 0; symbol < findings_.figures.alphabet.size(); ++symbol) {
    const Trials& known = checks_[symbol].known();
    LogFindings::SymbolCount& count = findings_.symbols[symbol];
    count.came_where_known = known.observed() + checks_[symbol].happened_when_certain();
    count.expected = known.distribution().mean + static_cast<double>(checks_[symbol].certain());
    count.deviation = std::sqrt(known.distribution().variance);
    // A count that is four deviations short is past the level of its check.
    blind_spots[symbol] = known.least_share_noticed(4);
  }
  std::vector<Symbol> symbols = rarest_first(findings_.figures);
  std::ranges::stable_partition(symbols,
                                [&](Symbol symbol) { return findings_.prize.test(symbol); });
  const auto seen =
      std::ranges::find_if(symbols, [&](Symbol symbol) { return blind_spots[symbol] < 1; });
  findings_.blind_spot = {symbols[0], blind_spots[symbols[0]]};
  // A rare prize that the log says little of leaves it too short, however well it shows the rest.
  if (seen != symbols.end() && findings_.symbols[symbols[0]].came >= 30)
    findings_.blind_spot = {*seen, blind_spots[*seen]};
  weigh_luck();
  keep_misfits();
  return std::move(findings_);
}

}  // namespace drought::audit
