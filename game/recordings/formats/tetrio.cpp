// A replay has each game's seed and how many pieces were placed, but not the pieces. Some keep the
// queue that was left at the end, which shows whether the seed gave them.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "game/recordings/formats/json_outline.hpp"
#include "game/recordings/formats/tetrio_deal.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

constexpr std::uint64_t most_from_seeds = 1'000'000;

/// One player's part in one round.
struct Part {
  std::string label;
  const Outline* game = nullptr;
  const Outline* end = nullptr;
  bool pressed_undo = false;
  bool pressed_retry = false;

  explicit Part(const Outline& own_game) : game(&own_game), end(game) {
    for (const Outline& event : at(own_game, {"events"})) {
      const Outline& data = at(event, {"data"});
      pressed_undo = pressed_undo || at(data, {"key"}) == "undo";
      pressed_retry = pressed_retry || at(data, {"key"}) == "retry";
      if (at(event, {"type"}) == "end") end = data.contains("export") ? &data["export"] : &data;
    }
  }

  // The new layout has the options and statistics beside the events, and the old has them in the
  // end event.
  const Outline& option(const char* name) const {
    return at(game->contains("options") ? *game : *end, {"options", name});
  }
  /// Undo and retry do nothing unless the options allow them, and real matches hold stray presses.
  bool took_back() const {
    return (pressed_undo && option("can_undo") == true) ||
           (pressed_retry && option("can_retry") == true);
  }
  const Outline& statistic(const char* name) const {
    return at(game->contains("results") ? (*game)["results"] : *end, {"stats", name});
  }
};

std::vector<Part> parts_of(const Outline& file) {
  const bool old = file.contains("endcontext");
  const Outline& rounds = old ? at(file, {"data"}) : at(file, {"replay", "rounds"});
  std::vector<Part> parts;
  if (!rounds.is_array()) {
    const Outline& users = at(file, {"users"});
    parts.emplace_back(at(file, {old ? "data" : "replay"})).label = text_of(
        at(users.is_array() && !users.empty() ? users[0] : at(file, {"user"}), {"username"}));
    return parts;
  }
  for (std::size_t round = 0; round < rounds.size(); ++round) {
    for (const Outline& player : old ? at(rounds[round], {"replays"}) : rounds[round]) {
      Part& part = parts.emplace_back(old ? player : at(player, {"replay"}));
      const std::string user = text_of(old ? part.option("username") : at(player, {"username"}));
      part.label = tr_in("of a match", "round {number}", round + 1) +
                   (user.empty() ? "" : ", " + shortened(user, 40));
    }
  }
  return parts;
}

/// Throws BadInput with the cause, but no place. The game may have up to `room` pieces.
Recording::Game game_of(const Part& part, const std::string& name, std::uint64_t room) {
  const Outline& seed = part.option("seed");
  const Outline& placed = part.statistic("piecesplaced");
  if (!seed.is_number_unsigned() || seed == 0)
    throw BadInput(tr("this TETR.IO game has no seed that is a positive whole number"));
  if (!placed.is_number_unsigned())
    throw BadInput(tr("this TETR.IO game does not say how many pieces were placed"));
  if (placed > room)
    throw BadInput(tr_n("this TETR.IO game passes the limit of {count} piece for a replay",
                        "this TETR.IO game passes the limit of {count} pieces for a replay",
                        most_from_seeds));
  // One more is in play at the end, and another may be in hold.
  const Outline& holds = part.statistic("holds");
  std::size_t dealt = placed.get<std::size_t>() + 1 + (holds.is_number() && holds > 0 ? 1 : 0);
  const Outline& left = at(*part.end, {"game", "bag"});
  const std::string letters =
      left.is_array() && left.size() == 1 ? text_of(left[0]).substr(0, 100) : "";

  const std::string type =
      part.option("bagtype").is_null() ? "7-bag" : text_of(part.option("bagtype"));
  auto deal =
      tetrio_deal(type, seed.get<Seed>(), part.option("no_szo") == true, dealt + letters.size());
  if (type == "zenith")
    throw BadInput(
        tr("this TETR.IO game is from Quick Play, whose bag (zenith) adds pieces as the game goes, "
           "so its seed does not give them"));
  if (!deal)
    throw BadInput(tr("this TETR.IO game has an unknown bag type, {type}", in_quotes(type)));
  const std::vector<Symbol> queue = pieces_in(letters, "bag", name);
  const auto follows = [&](std::size_t from) {
    return std::equal(queue.begin(), queue.end(), deal->pieces.begin() + from);
  };
  if (!follows(dealt)) --dealt;  // The game may have ended before another piece came.
  if (!follows(dealt)) {
    throw BadInput(
        tr("this TETR.IO game's seed does not give the queue that it ended with; in some modes, "
           "such as survival, other draws use up the same generator"));
  }
  if (queue.empty() && part.took_back())
    throw BadInput(
        tr("this TETR.IO game uses undo or retry, and stores no queue to check its seed by"));
  if (queue.empty() && !text_of(part.option("map")).empty())
    throw BadInput(
        tr("this TETR.IO game has a custom map, which can set the queue, and stores none to check "
           "its seed by"));
  if (dealt == 0) throw BadInput(tr("this TETR.IO game ended before its first piece"));
  deal->pieces.resize(dealt);
  return {{.label = part.label,
           .claimed = std::string(deal->randomizer),
           .order = audit::Order::dealt,
           .basis = queue.empty() ? GameInfo::Basis::seed : GameInfo::Basis::seed_and_queue,
           .from_start = true,
           .claim_is_certain = true},
          std::move(deal->pieces)};
}

/// Returns a sentence that says whether the games are evidence about the dealer.
std::string evidence_in(const std::vector<Recording::Game>& games) {
  const auto confirmed = std::ranges::count(games, GameInfo::Basis::seed_and_queue,
                                            [](const auto& game) { return game.info.basis; });
  if (confirmed == 0) {
    return tr(
        "It is evidence about the dealer only where a stored queue confirms the seed, and this "
        "replay stores none.");
  }
  if (games.size() == 1) {
    return tr(
        "It is evidence about the dealer only where a stored queue confirms the seed, as it does "
        "here.");
  }
  return tr_n(
      "It is evidence about the dealer only where a stored queue confirms the seed, as it does in "
      "{confirmed} of {count} game.",
      "It is evidence about the dealer only where a stored queue confirms the seed, as it does in "
      "{confirmed} of {count} games.",
      games.size(), confirmed);
}

}  // namespace

bool read_tetrio(const Outline& file, const std::string& name, const Sink& sink) {
  const Outline& replay = at(file, {"replay"});
  if (!(file.contains("endcontext") && file.contains("data")) && !replay.contains("rounds") &&
      !replay.contains("events") && !(replay.contains("frames") && replay.contains("options")))
    return false;
  std::vector<Recording::Game> games;
  std::vector<std::string> left_out;
  // The players of a round have the same seed, so the longest game has the pieces of them all.
  std::map<std::pair<Seed, std::string>, std::size_t> longest;
  std::uint64_t pieces = 0;
  for (const Part& part : parts_of(file)) {
    try {
      games.push_back(game_of(part, name, most_from_seeds - std::min(pieces, most_from_seeds)));
    } catch (const BadInput& error) {
      left_out.push_back(part.label.empty()
                             ? error.what()
                             : fmt::format("{}: {}", shortened(part.label, 60), error.what()));
      continue;
    }
    Recording::Game& game = games.back();
    pieces += game.pieces.size();
    const auto [entry, first] =
        longest.try_emplace({part.option("seed").get<Seed>(), game.info.claimed}, games.size() - 1);
    if (first) continue;
    const bool longer = game.pieces.size() > games[entry->second].pieces.size();
    games[longer ? std::exchange(entry->second, games.size() - 1) : games.size() - 1].info.shared =
        true;
  }
  if (games.empty())
    throw BadInput(name + ": " +
                   (left_out.empty() ? tr("this TETR.IO match has no rounds") : left_out[0]));
  sink.note(
      tr("A TETR.IO replay holds a seed, not the pieces, so this shows how lucky the game was.") +
      " " + evidence_in(games));
  if (!left_out.empty())
    sink.note(tr_n(
        // Translators: {cause} names a round and a player, and then says what is wrong.
        "Left out {count} game that cannot be read. The first is {cause}.",
        "Left out {count} games that cannot be read. The first is {cause}.", left_out.size(),
        left_out[0]));
  for (const Recording::Game& game : games) {
    sink.game(game.info);
    sink.pieces(game.pieces);
  }
  return true;
}

}  // namespace drought::recordings
