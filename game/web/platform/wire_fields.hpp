#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include "game/work/jobs.hpp"

// How cereal walks the plain structs, in either direction. Each is taken apart by a structured
// binding, so a new field stops the build until it has been added here.
namespace drought {

template <class Archive, class T>
void serialize_as_bytes(Archive& archive, T& value) {
  static_assert(std::is_trivially_copyable_v<T>);
  archive(cereal::binary_data(&value, sizeof(T)));
}

/// Passes the items in one copy, where cereal would take them one by one.
template <class Archive, class T>
void serialize_as_bytes(Archive& archive, std::vector<T>& items) {
  static_assert(std::is_trivially_copyable_v<T>);
  std::size_t size = items.size();
  archive(size);
  items.resize(size);
  archive(cereal::binary_data(items.data(), size * sizeof(T)));
}

/// A value that is loaded starts as a copy of `blank`.
template <class Archive, class T>
void serialize_shared(Archive& archive, std::shared_ptr<const T>& pointer, const T& blank = {}) {
  bool there = pointer != nullptr;
  archive(there);
  if (!there) return;
  if (!pointer) pointer = std::make_shared<T>(blank);
  archive(const_cast<T&>(*pointer));
}

template <class Archive>
void serialize(Archive& archive, RoundTable& table) {
  auto& [rows, length, never_first] = table;
  serialize_as_bytes(archive, rows);
  serialize_as_bytes(archive, never_first);
  archive(length);
}

template <class Archive>
void serialize(Archive& archive, ChainTable& table) {
  auto& [opening, opening_bits, columns, bits] = table;
  serialize_as_bytes(archive, opening);
  serialize_as_bytes(archive, columns);
  archive(opening_bits, bits);
}

template <class Archive>
void serialize(Archive& archive, WalkTable& table) {
  auto& [columns, start] = table;
  serialize_as_bytes(archive, columns);
  serialize_as_bytes(archive, start);
}

template <class Archive>
void serialize(Archive& archive, Tables& tables) {
  auto& [rounds, chain, walk, own, steps] = tables;
  serialize_shared(archive, walk);
  serialize_shared(archive, rounds);
  serialize_shared(archive, chain);
  archive(own, steps);
}

template <class Archive>
void serialize(Archive& archive, Chain& chain) {
  auto [symbols, renamed, alike, edges, ends, renamings] = chain.fields();
  serialize_as_bytes(archive, alike);
  serialize_as_bytes(archive, renamings);
  serialize_as_bytes(archive, edges);
  archive(symbols, renamed, ends);
}

template <class Archive>
void serialize(Archive& archive, DroughtFigures& figures) {
  auto& [max, mean, deviation, shares, longer, tail] = figures;
  archive(max, mean, deviation, shares, longer, tail);
}

template <class Archive>
void serialize(Archive& archive, Extreme& extreme) {
  auto& [value, witness] = extreme;
  archive(value, witness);
}

/// The alphabet stays behind, since the game goes by the numbers of the symbols.
template <class Archive>
void serialize(Archive& archive, Figures& figures) {
  auto& [alphabet, sampled, repeat_rate, max_streak, pooled, droughts, frequency, pairs, has_pairs,
         max_dealt_drought, max_sz_run, states, witness, streak_witness, never_dealt, entropy_bits,
         best_guess_rate] = figures;
  archive(sampled, repeat_rate, max_streak, pooled, droughts, frequency, pairs, has_pairs,
          max_dealt_drought, max_sz_run, states, witness, streak_witness, never_dealt, entropy_bits,
          best_guess_rate);
}

template <class Archive>
void serialize(Archive& archive, Outlook& outlook) {
  auto& [tables, figures, failure, chain, i_missing] = outlook;
  serialize_shared(archive, chain, Chain(0));
  archive(tables, figures, failure, i_missing);
}

template <class Archive>
void serialize(Archive& archive, Recorded& recorded) {
  auto& [name, recording, well, doubt, answers, bytes] = recorded;
  serialize_as_bytes(archive, well);
  archive(name, recording, doubt, answers, bytes);
}

template <class Archive>
void serialize(Archive& archive, Finding& finding) {
  auto& [headline, answer, caveats, i_luck, worst_luck, worst, i_droughts] = finding;
  archive(headline, answer, caveats, i_luck, worst_luck);
  serialize_as_bytes(archive, worst);
  serialize_as_bytes(archive, i_droughts);
}

template <class Archive>
void serialize(Archive& archive, Backup& backup) {
  auto& [name, content] = backup;
  archive(name, content);
}

template <class Archive>
void serialize(Archive& archive, Summary& summary) {
  auto& [rules, mode, randomizer, switched, challenge, pieces, level, result] = summary;
  archive(rules, mode, randomizer, switched, challenge, pieces, level);
  serialize_as_bytes(archive, result);
}

namespace review {

template <class Archive>
void serialize(Archive& archive, Review& review) {
  auto& [figures, refusal, luck_points, luck_percentile, lost_points, mistakes, course, limits,
         misread, set_up, without_odds, impossible] = review;
  serialize_as_bytes(archive, figures);
  serialize_as_bytes(archive, mistakes);
  serialize_as_bytes(archive, course);
  serialize_as_bytes(archive, limits);
  archive(refusal, luck_points, luck_percentile, lost_points, misread, set_up, without_odds,
          impossible);
}

}  // namespace review

namespace recordings {

/// The symbols stay behind, as the game reads only tetrominoes.
template <class Archive>
void serialize(Archive& archive, Options& options) {
  auto& [order, column, trusted, game_column, games, game, placed, from_start, symbols] = options;
  archive(order, column, trusted, game_column, games, game, placed, from_start);
}

template <class Archive>
void serialize(Archive& archive, LayoutInDoubt::Answer& answer) {
  auto& [label, options] = answer;
  archive(label, options);
}

template <class Archive>
void serialize(Archive& archive, SeenGame& game) {
  auto& [moves, last_preview, score, lines, topped_out] = game;
  serialize_as_bytes(archive, moves);
  archive(last_preview, score, lines, topped_out);
}

template <class Archive>
void serialize(Archive& archive, Recording::Game& game) {
  auto& [info, pieces, seen] = game;
  auto& [label, claimed, order, basis, shared, segment, from_start, claim_is_certain, after_a_gap] =
      info;
  archive(label, claimed, order, basis, shared, segment, from_start, claim_is_certain, after_a_gap,
          pieces, seen);
}

template <class Archive>
void serialize(Archive& archive, Recording& recording) {
  auto& [games, notes] = recording;
  archive(games, notes);
}

}  // namespace recordings

namespace work {

template <class Archive>
void serialize(Archive& archive, PackBackup& job) {
  auto& [content] = job;
  archive(content);
}

template <class Archive>
void serialize(Archive& archive, Summarise& job) {
  auto& [bytes] = job;
  archive(bytes);
}

template <class Archive>
void serialize(Archive& archive, Open& job) {
  auto& [bytes, name, as, options] = job;
  archive(bytes, name, as, options);
}

template <class Archive>
void serialize(Archive& archive, Audit& job) {
  auto& [recording, placed] = job;
  archive(recording, placed);
}

template <class Archive>
void serialize(Archive& archive, ReviewRecording& job) {
  auto& [game] = job;
  archive(game);
}

template <class Archive>
void serialize(Archive& archive, EnterInHistory& job) {
  auto& [replays, with_luck] = job;
  archive(replays, with_luck);
}

}  // namespace work
}  // namespace drought
