#include "game/match/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "game/match/cost_limits.hpp"
#include "game/match/playable.hpp"
#include "game/rules/garbage_rules.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {

Game::Game(const Setup& setup, Game* host)
    : recording_{setup},
      goal_(setup.goal()),
      last_tick_(setup.last_tick()),
      handling_(setup.handling),
      garbage_(setup.holes ? std::optional<Garbage>(setup) : std::nullopt),
      rules_(opening_rules()),
      queue_(setup, field().well),
      technique_(setup),
      host_(host),
      opponent_(setup.opponent ? new Game(opponents_setup(setup), this) : nullptr) {}

Game::Game(const Game& other, Game* host)
    : PieceSource(other),
      bot::Controls(other),
      recording_(other.recording_),
      goal_(other.goal_),
      last_tick_(other.last_tick_),
      handling_(other.handling_),
      garbage_(other.garbage_),
      rules_(other.rules_->copy_for(*this)),
      queue_(other.queue_),
      telemetry_(other.telemetry_),
      technique_(other.technique_),
      begun_(other.begun_),
      recorded_(other.recorded_),
      ticks_(other.ticks_),
      host_(host),
      opponent_(other.opponent_ ? new Game(*other.opponent_, this) : nullptr) {
  assert((host == nullptr) == (other.host_ == nullptr));
}

std::unique_ptr<Rules> Game::opening_rules() {
  const Setup& terms = setup();
  std::unique_ptr<Rules> rules = terms.rules->make(
      {terms.level, terms.mode->levels_rise, terms.mode->forgives_top_outs, terms.well}, *this);
  rules->set_handling(terms.handling);
  if (garbage_) rules->start_with_garbage(garbage_->opening());
  return rules;
}

std::vector<int> Game::garbage_after(const Lock& lock) {
  if (!garbage_) return {};
  if (Game* other = host_ ? host_ : opponent())
    other->garbage_->receive(garbage_->attack(attack_of(lock)), ticks_);
  return garbage_->after(lock, field(), ticks_);
}

std::vector<const Queue*> Game::queues() const {
  std::vector<const Queue*> all;
  for (const Game* game = this; game != nullptr; game = game->opponent()) {
    all.push_back(&game->queue_);
    if (game->garbage_) all.push_back(&game->garbage_->holes());
  }
  return all;
}

double Game::table_steps() const {
  double steps = 0;
  for (const Queue* queue : queues()) steps += queue->table_steps();
  return steps;
}

std::optional<Piece> Game::take() {
  const std::optional<Symbol> piece = goal_reached() ? std::nullopt : queue_.take(field().well);
  if (!piece) return std::nullopt;
  telemetry_.count(queue_);
  return static_cast<Piece>(*piece);
}

std::vector<Piece> Game::previews() const {
  std::vector<Piece> pieces;
  for (const Symbol piece : queue_.dealt().slice(queue_.taken()))
    pieces.push_back(static_cast<Piece>(piece));
  return pieces;
}

std::pair<bot::TwoPieceOdds, bot::TwoPieceOdds> Game::odds() {
  // The bot thinks between two frames, so it does without odds that would take long to work out.
  constexpr double steps = 3e8;
  if (!odds_) odds_ = std::make_unique<SeenOdds>(steps);
  odds_->follow(queue_.history(), queue_.dealt().size());
  return {odds_->of_newest(), odds_->of_unseen()};
}

void Game::begin() {
  if (!std::exchange(begun_, true)) rules_->begin();
}

void Game::record(Move::Kind kind, std::size_t value) {
  if (!keeper().recorded_) return;
  keeper().recording_.moves.push_back({static_cast<std::uint32_t>(ticks_), kind, host_ != nullptr,
                                       static_cast<std::uint16_t>(value)});
}

template <class T>
bool Game::record_change(Move::Kind kind, std::vector<T>& table, const T& value) {
  const std::size_t index = std::ranges::find(table, value) - table.begin();
  if (over() || index == Replay::max_table) return false;
  if (index == table.size()) table.push_back(value);
  record(kind, index);
  return true;
}

Events Game::apply(Input input) {
  if (over()) return {};
  begin();
  record(input.pressed ? Move::Kind::press : Move::Kind::release, static_cast<int>(input.action));
  technique_.note(input);
  // The game is over already if its first piece had no room.
  Events events = over() ? Events{} : rules_->apply(input);
  technique_.note(events, field(), ticks_);
  check_goal();
  keeper().end_both();
  return events;
}

void Game::switch_to(const Randomizer& randomizer) {
  if (!record_change(Move::Kind::randomizer, keeper().recording_.randomizers, randomizer)) return;
  if (!deals_holes(randomizer)) {
    queue_.switch_to(randomizer);
    return;
  }
  for (Game* game = this; game != nullptr && game->garbage_; game = game->opponent())
    game->garbage_->holes().switch_to(randomizer);
}

void Game::replan(const Setup& terms) {
  const auto own = plans_in(recording_.setup);
  const auto given = plans_in(terms);
  for (std::size_t i = 0; i < own.size(); ++i) *own[i] = *given[i];
  queue_.replan(terms.plan);
  if (garbage_) garbage_->holes().replan(terms.holes->plan);
  if (opponent_) opponent_->replan(opponents_setup(terms));
}

Setup Game::with_whole_plans() const {
  Setup terms = setup();
  const std::vector<const Queue*> all = queues();
  for (std::size_t i = 0; i < all.size(); ++i) *plans_in(terms)[i] = all[i]->whole_plan();
  return terms;
}

void Game::leave_plan() {
  if (host_) {
    host_->leave_plan();
    return;
  }
  recording_.setup.rival.reset();
  const std::vector<const Queue*> all = queues();
  if (std::ranges::none_of(all, &Queue::has_switches_to_come)) return;
  Setup terms = setup();
  for (std::size_t i = 0; i < all.size(); ++i) {
    SwitchPlan past;
    past.add(*plans_in(terms)[i], 0, all[i]->committed());
    *plans_in(terms)[i] = past;
  }
  replan(terms);
}

void Game::release_keys() {
  for (int index = 0; index < action_count; ++index) {
    const auto action = static_cast<Action>(index);
    if (technique_.down(action) || !begun_) apply({action, false});
  }
  if (opponent_) opponent_->release_keys();
}

bool Game::has_room_for(const Randomizer& randomizer) const {
  if (host_) return host_->has_room_for(randomizer);
  const auto is_in = [&](const std::vector<Randomizer>& all) {
    return std::ranges::find(all, randomizer) != all.end();
  };
  std::size_t listed = recording_.randomizers.size();
  for (const SwitchPlan* plan : plans_in(setup())) listed += plan->randomizers.size();
  if (listed >= Replay::max_table && !is_in(recording_.randomizers)) return false;
  const double own = randomizer.ready() ? randomizer.table_steps() : HUGE_VAL;
  return !recorded_ || std::ranges::any_of(queues(), is_in, &Queue::opened) ||
         cost_limits::allows_table(own, table_steps(), moves());
}

void Game::set_handling(const Handling& handling) {
  if (!record_change(Move::Kind::handling, keeper().recording_.handlings, handling)) return;
  handling_ = handling;
  rules_->set_handling(handling);
}

Events Game::tick() {
  if (over()) return {};
  begin();
  ++ticks_;
  Events events = over() ? Events{} : rules_->tick();
  technique_.note(events, field(), ticks_);
  check_goal();
  const bool replay_full = ticks_ == Replay::max_ticks || moves() >= Replay::max_moves;
  if (!over() && (ticks_ == last_tick_ || replay_full)) rules_->end(Ending::time_up);
  keeper().end_both();
  if (opponent_) events += opponent_->tick().for_the_opponent();
  return events;
}

void Game::stop_recording() {
  recorded_ = false;
  recording_.moves = {};
}

void Game::quit() {
  if (!over()) rules_->end(Ending::quit);
  keeper().end_both();
}

void Game::check_goal() {
  if (goal_reached()) rules_->end(Ending::goal);
  // Each piece that has left the queue is in the stack, falling or held.
  assert(over() || std::cmp_equal(queue_.taken(), field().locked + (field().active ? 1 : 0) +
                                                      (field().held ? 1 : 0)));
}

/// Once either well of a versus game has ended, so does the other. It wins if the first topped out.
void Game::end_both() {
  if (!opponent_ || over() == opponent_->over()) return;
  const Game& ended = over() ? *this : *opponent_;
  (over() ? *opponent_ : *this).rules_->end(ended.topped_out() ? Ending::goal : Ending::quit);
}

Dug Game::dug() const {
  if (goal_.rows == 0) return {};
  return {static_cast<int>(field().dug), static_cast<int>(field().locked)};
}

Result Game::result() const {
  return {field().score, field().lines, ticks_, field().ending, setup().player(), dug()};
}

Digest Game::digest() const {
  const Playfield& state = field();
  Digest digest;
  for (int y = 0; y < Well::height; ++y) digest.add(state.well.row(y));
  for (const Cell cell : state.active.value_or(Placed{}).cells) digest.add(cell.x, cell.y);
  digest.add(state.held ? index_of(*state.held) : piece_kinds, state.level, state.locked);
  if (garbage_)
    digest.add(state.dug, garbage_->holes().taken(), garbage_->attacked(), rows_waiting());
  if (opponent_) digest.add(opponent_->digest().value(), opponent_->field().score);
  return digest;
}

Snapshot Game::snapshot() const {
  Replay replay = recording_;
  replay.outcome = {.score = field().score,
                    .lines = field().lines,
                    .pieces = static_cast<std::int64_t>(queue_.taken()),
                    .ticks = ticks_,
                    .ending = field().ending,
                    .dug = dug()};
  std::vector<Dealt> dealt;
  std::ranges::transform(queues(), std::back_inserter(dealt), &Queue::history);
  return {std::move(replay), digest(), std::move(dealt), telemetry_.cleared_at()};
}

std::string clock_text(double seconds) {
  const long long hundredths = std::llround(seconds * 100);
  const long long minutes = hundredths / 6000;
  if (minutes >= 60)
    return fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, hundredths / 100 % 60);
  return with_decimal_mark(
      fmt::format("{}:{:02}.{:02}", minutes, hundredths / 100 % 60, hundredths % 100));
}

}  // namespace drought
