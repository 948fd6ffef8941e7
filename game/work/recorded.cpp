#include "game/work/recorded.hpp"

#include <algorithm>

#include "game/match/queue.hpp"
#include "game/recordings/well_file.hpp"
#include "randomizers/audit/game_audits.hpp"
#include "randomizers/audit/wording/wording.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

Finding finding_of(const audit::GameAudits::Audit& audit, std::uint64_t game) {
  const audit::Audience audience{
      .brief = true,
      // Translators: "They" are the pieces of a recording, and the order is a menu item.
      .if_placed = tr("If they were noted as they were placed, change the order below.")};
  const auto& [findings, verdict] = audit;
  Finding finding{audit::headline(verdict, audience),
                  audit::answer_text(findings, verdict, audience),
                  audit::caveats_text(findings, verdict, audience)};
  for (const audit::Verdict::Luck& luck : verdict.luck)
    (luck.piece == i_piece ? finding.i_luck : finding.worst_luck) =
        audit::luck_text(findings, verdict, luck, audience);
  for (const audit::Drought& one : verdict.worst)
    finding.worst.push_back(
        {one.game == 0 ? game : one.game - 1, one.piece, {one.start - 1, one.length}});
  return finding;
}

}  // namespace

std::string Recorded::title() const {
  return shortened(std::filesystem::path(name).filename().string(), 40);
}

std::vector<Symbol> Recorded::first_pieces() const {
  return recording.games.empty() ? std::vector<Symbol>()
                                 : recording.pieces_from(0, 0, recording.one_game());
}

Recorded read_recorded(const std::string& bytes, const std::string& name,
                       const recordings::Options& options, AskIfInDoubt ask) {
  Recorded found{printable(name)};
  bool needs_pieces = true;
  std::string well_fault;
  if (recordings::holds_a_well(bytes)) {
    const bool fumen = recordings::holds_a_fumen(bytes);
    try {
      const recordings::WellFile file = recordings::read_well(bytes, found.name);
      found.well = file.well;
      needs_pieces = !file.quiz.empty();
    } catch (const BadInput& error) {
      if (!fumen) throw;
      well_fault = error.what();
      found.recording.notes = {// Translators: The board is the first page of a fumen.
                               tr("No game can start from its first board ({cause}).", well_fault)};
    }
    if (!fumen) return found;
  }
  const auto next_chunk = [&, left = std::string_view(bytes)]() mutable {
    const std::string_view chunk = left.substr(0, 1 << 16);
    left.remove_prefix(chunk.size());
    report_progress({Activity::reading, 0, 1 - static_cast<double>(left.size()) / bytes.size()});
    return std::string(chunk);
  };
  try {
    recordings::read_chunks(next_chunk, found.name, options, found.recording.sink());
  } catch (const recordings::LayoutInDoubt& question) {
    if (ask == AskIfInDoubt::no) throw;
    return {found.name, {}, {}, question.doubt, question.answers, bytes};
  } catch (const BadInput&) {
    // Most fumens are only a board, and then it is no fault that they have no pieces.
    if (!well_fault.empty()) throw BadInput(well_fault);
    if (needs_pieces) throw;
  }
  return found;
}

std::vector<Finding> audit_recording(const recordings::Recording& recording, bool placed) {
  audit::GameAudits audits(find_randomizers("all"), audit::one_by_one);
  for (const recordings::Recording::Game& game : recording.games) {
    audit::GameInfo info = game.info;
    if (placed && !info.order) info.order = audit::Order::placed;
    audits.begin_game(info);
    audits.add(game.pieces);
  }
  audits.finish();
  audits.weigh_each_games_luck();

  std::vector<Finding> all{finding_of(audits.overall(), 0)};
  std::vector<Finding::Drought> of_all;
  for (std::size_t game = 0; game < recording.games.size(); ++game) {
    Finding& own = all.emplace_back(finding_of(*audits.games()[game].audit, game));
    const std::vector<Symbol>& pieces = recording.games[game].pieces;
    for (const Wait& wait : longest_i_droughts(pieces, pieces.size()))
      own.i_droughts.push_back({game, i_piece, wait});
    if (!audits.games()[game].info.shared)
      std::ranges::copy(own.i_droughts, std::back_inserter(of_all));
  }
  if (recording.games.size() == 1) return {all[1]};
  std::ranges::stable_sort(of_all, std::greater{},
                           [](const Finding::Drought& one) { return one.wait.length; });
  of_all.resize(std::min(of_all.size(), most_i_droughts));
  std::ranges::sort(
      of_all, {}, [](const Finding::Drought& one) { return std::pair(one.game, one.wait.start); });
  all[0].i_droughts = std::move(of_all);
  return all;
}

}  // namespace drought
