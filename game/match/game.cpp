#include "game/match/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "game/match/cost_limits.hpp"

namespace drought {

Game::Game(const Setup& setup)
    : recording_{setup},
      goal_lines_(setup.goal().lines),
      last_tick_(setup.last_tick()),
      handling_(setup.handling),
      rules_(setup.rules->make(
          {setup.level, setup.mode->levels_rise, setup.mode->forgives_top_outs,
           setup.well.empty() ? setup.mode->starting_well(setup.seed) : setup.well},
          *this)),
      queue_(setup, field().well),
      technique_(setup) {
  rules_->set_handling(setup.handling);
}

Game::Game(const Game& other)
    : PieceSource(other),
      bot::Controls(other),
      recording_(other.recording_),
      goal_lines_(other.goal_lines_),
      last_tick_(other.last_tick_),
      handling_(other.handling_),
      rules_(other.rules_->copy_for(*this)),
      queue_(other.queue_),
      telemetry_(other.telemetry_),
      technique_(other.technique_),
      begun_(other.begun_),
      recorded_(other.recorded_),
      ticks_(other.ticks_) {}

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
  if (!recorded_) return;
  recording_.moves.push_back(
      {static_cast<std::uint32_t>(ticks_), kind, static_cast<std::uint16_t>(value)});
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
  Events events = rules_->apply(input);
  technique_.note(events, field(), ticks_);
  check_goal();
  return events;
}

void Game::switch_to(const Randomizer& randomizer) {
  if (record_change(Move::Kind::randomizer, recording_.randomizers, randomizer))
    queue_.switch_to(randomizer);
}

void Game::replan(const SwitchPlan& plan) {
  recording_.setup.plan = plan;
  queue_.replan(plan);
}

void Game::leave_plan() {
  recording_.setup.rival.reset();
  if (!queue_.has_switches_to_come()) return;
  SwitchPlan past;
  past.add(setup().plan, 0, queue_.dealt().size());
  replan(past);
}

void Game::release_keys() {
  for (int index = 0; index < action_count; ++index) {
    const auto action = static_cast<Action>(index);
    if (technique_.down(action) || !begun_) apply({action, false});
  }
}

bool Game::has_room_for(const Randomizer& randomizer) const {
  const auto is_in = [&](const std::vector<Randomizer>& all) {
    return std::ranges::find(all, randomizer) != all.end();
  };
  if (recording_.randomizers.size() + setup().plan.randomizers.size() >= Replay::max_table &&
      !is_in(recording_.randomizers))
    return false;
  const double own = randomizer.ready() ? randomizer.table_steps() : HUGE_VAL;
  return !recorded_ || is_in(queue_.opened()) ||
         cost_limits::allows_table(own, queue_.table_steps(), moves());
}

void Game::set_handling(const Handling& handling) {
  if (!record_change(Move::Kind::handling, recording_.handlings, handling)) return;
  handling_ = handling;
  rules_->set_handling(handling);
}

Events Game::tick() {
  if (over()) return {};
  begin();
  ++ticks_;
  Events events = rules_->tick();
  technique_.note(events, field(), ticks_);
  check_goal();
  const bool replay_full = ticks_ == Replay::max_ticks || moves() >= Replay::max_moves;
  if (!over() && (ticks_ == last_tick_ || replay_full)) rules_->end(Ending::time_up);
  return events;
}

void Game::stop_recording() {
  recorded_ = false;
  recording_.moves = {};
}

void Game::quit() {
  if (!over()) rules_->end(Ending::quit);
}

void Game::check_goal() {
  if (goal_reached()) rules_->end(Ending::goal);
  // Each piece that has left the queue is in the stack, falling or held.
  assert(over() || std::cmp_equal(queue_.taken(), field().locked + (field().active ? 1 : 0) +
                                                      (field().held ? 1 : 0)));
}

Result Game::result() const {
  return {field().score, field().lines, ticks_, field().ending, setup().player()};
}

Snapshot Game::snapshot() const {
  const Playfield& state = field();
  Digest digest;
  for (int y = 0; y < Well::height; ++y) digest.add(state.well.row(y));
  for (const Cell cell : state.active.value_or(Placed{}).cells) digest.add(cell.x, cell.y);
  digest.add(state.held ? index_of(*state.held) : piece_kinds, state.level, state.locked);
  Replay replay = recording_;
  replay.outcome = {state.score, state.lines, static_cast<std::int64_t>(queue_.taken()), ticks_,
                    state.ending};
  return {std::move(replay), digest, queue_.history(), telemetry_.cleared_at()};
}

std::string clock_text(double seconds) {
  const long long hundredths = std::llround(seconds * 100);
  const long long minutes = hundredths / 6000;
  if (minutes >= 60)
    return fmt::format("{}:{:02}:{:02}", minutes / 60, minutes % 60, hundredths / 100 % 60);
  return fmt::format("{}:{:02}.{:02}", minutes, hundredths / 100 % 60, hundredths % 100);
}

}  // namespace drought
