#include "tools/api/review.hpp"

#include <fmt/format.h>

#include "game/recordings/reader.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "game/review/wording.hpp"
#include "randomizers/audit/predictor.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "tools/api/bot.hpp"
#include "tools/jobs/job.hpp"

namespace drought::api {
namespace {

ReviewResult review_recording(const ReviewRequest& request, const std::string& name,
                              std::string bytes) {
  recordings::Recording recording;
  recordings::read_chunks([&] { return std::exchange(bytes, {}); }, name, {.game = request.game},
                          recording.sink());
  ReviewResult result;
  for (const std::string& note : recording.notes)
    result.notes.push_back({Note::Kind::remark, name, note});
  const bool several = recording.games.size() > 1;
  for (std::size_t i = 0; i < recording.games.size(); ++i) {
    const recordings::Recording::Game& game = recording.games[i];
    if (!game.seen) continue;
    result.games.push_back(
        {name, several ? i + 1 : request.game,
         review_of(review::played_game(game.pieces, *game.seen), request.settings)});
  }
  if (!result.games.empty()) return result;
  throw BadInput(fmt::format(
      "{} has pieces but no wells, so it can be audited but not reviewed; a review needs a Drought "
      "replay or a NestrisChamps .ngf recording",
      name));
}

ReviewResult review_file(const ReviewRequest& request, const ReviewRequest::File& file) {
  std::string bytes = file.read();
  if (!looks_like_replay(TextDecoder().decode(std::string_view(bytes).substr(0, 1 << 16))))
    return review_recording(request, file.name, std::move(bytes));
  if (request.game > 1) {
    throw BadInput(
        fmt::format("{} holds 1 game, so there is no game {}", file.name, grouped(request.game)));
  }
  const Replay replay = verified_playback(bytes, file.name, Trust{request.trusted}).replay();
  return {{{file.name, 0, review_of(review::played_game(replay), request.settings)}}};
}

Json placed_json(const Placed& placed) {
  Cells cells = placed.cells;
  std::ranges::sort(cells);
  Json json{{"letter", tetrominoes.name(index_of(placed.piece))}};
  for (const Cell cell : cells) json["cells"].push_back({cell.x + 1, cell.y + 1});
  return json;
}

Json game_json(const ReviewResult::Game& game) {
  const review::Review& review = game.review;
  const review::GameFigures& figures = review.figures;
  const bool split = review.refusal == review::Review::Refusal::none;
  constexpr std::array players{"person", "practice", "bot"};
  Json mistakes = Json::array();
  for (const review::Mistake& mistake : review.mistakes) {
    mistakes.push_back({{"piece", mistake.piece},
                        {"lost_points", mistake.lost_points},
                        {"made", placed_json(mistake.made)},
                        {"better", placed_json(mistake.better)},
                        {"well", mistake.well.text()}});
  }
  return {{"file", game.file},
          {"game", std::max<std::uint64_t>(game.number, 1)},
          {"player", players[static_cast<int>(figures.result.player)]},
          {"rules", figures.rules->name},
          {"mode", figures.mode->family()},
          {"start_level", figures.start_level},
          {"score", figures.result.score},
          {"luck_points", or_null(review.luck_points)},
          {"lost_points", or_null(review.lost_points)},
          {"adjusted_score", or_null(review.adjusted_score())},
          {"luck_percentile", or_null(review.luck_percentile)},
          {"lines", figures.result.lines},
          {"pieces", figures.pieces},
          {"tetris_rate", or_null(figures.tetris_rate())},
          {"burned_lines", figures.burned_lines()},
          {"taps", split ? Json(review.limits.taps_per_second) : Json()},
          {"reaction_ms",
           split && figures.rules->polls_keys ? Json(review.limits.reaction_ms) : Json()},
          {"misread_moves", review.misread},
          {"verdict", verdict_text(review)},
          {"notes", notes_of(review)},
          {"mistakes", mistakes}};
}

}  // namespace

std::string ReviewResult::Game::title(bool brief) const {
  const std::string name = brief ? std::filesystem::path(file).filename().string() : file;
  return number == 0 ? name : fmt::format("{}, game {}", name, grouped(number));
}

ReviewResult run(const ReviewRequest& request, const Host& host) {
  const review::Settings& settings = request.settings;
  require_limits(settings.taps_per_second, settings.reaction_ms);
  if (settings.odds) {
    const ProgressListener listener = host.listener();
    require_alphabet(*settings.odds, tetrominoes, "a review is of tetrominoes");
    if (!audit::Predictor::of(*settings.odds)) {
      throw BadInput(fmt::format("{} has too many states for its odds to be worked out",
                                 settings.odds->name()));
    }
  }
  std::vector<ReviewResult> parts(request.files.size());
  const auto review_one = [&](std::uint64_t i) {
    const ReviewRequest::File& file = request.files[i];
    try {
      parts[i] = review_file(request, file);
    } catch (const BadInput& error) {
      if (!file.may_be_skipped) throw;
      parts[i].notes = {{Note::Kind::file_skipped, file.name, error.what()}};
    }
    if (request.files.size() == 1) return;
    for (ReviewResult::Game& game : parts[i].games) game.review.course = {};
  };
  jobs::for_each_unit(parts.size(), host, review_one, jobs::JobCount::Unit::games);
  ReviewResult result;
  for (ReviewResult& part : parts) {
    std::ranges::move(part.games, std::back_inserter(result.games));
    std::ranges::move(part.notes, std::back_inserter(result.notes));
  }
  if (!result.games.empty()) return result;
  if (host.stop_requested()) throw Cancelled();
  throw BadInput(result.notes.empty() ? "there is no game to review" : result.notes[0].detail);
}

ResultsDocument json_of(const ReviewResult& result) {
  ResultsDocument document;
  for (const ReviewResult::Game& game : result.games) document.results.push_back(game_json(game));
  return document;
}

}  // namespace drought::api
