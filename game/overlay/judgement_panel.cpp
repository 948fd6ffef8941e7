#include "game/overlay/panels.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {
namespace {

/// `after` is the piece that the dealt one was to follow.
std::string reason_sentence(const Judgement& judgement, Watching rule, const std::string& after) {
  const std::string dealt = tetrominoes.name(index_of(judgement.dealt));
  switch (judgement.reason) {
    case Judgement::Reason::opening:
      return tr("It dealt the {piece}, since it always opens with I, J, L or T.", dealt);
    case Judgement::Reason::avoids_a_loop:
      return tr(
          "It dealt the {piece}, since the piece that it would have picked could repeat an "
          "earlier position.",
          dealt);
    case Judgement::Reason::lottery:
      return tr("It drew the {piece} from the four worst pieces, and it usually gets the worst.",
                dealt);
    case Judgement::Reason::worst: break;
  }
  if (rule == Watching::bastet)
    return tr(
        "It picked the {piece} to follow the {previous}: no other piece would be worse for you.",
        dealt, after);
  return tr(
      "It dealt the {piece}: no piece leaves your stack higher. Ties go in the order S, Z, O, I, "
      "L, J, T.",
      dealt);
}

std::string could_loop() { return tr_in("what a piece would do", "could loop"); }

void fate_row(const Scene& scene, const Judgement::Fate& fate, bool dealt) {
  const Colour colour = dealt ? palette::warm : palette::text;
  ImGui::PushID(index_of(fate.piece));
  piece_cell(scene, index_of(fate.piece));
  ImGui::PopID();
  if (dealt) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, packed(palette::raised));
  cell(fate.fits ? std::to_string(fate.lines) : "-", colour);
  cell(fate.fits ? std::to_string(fate.height) : tr_in("what a piece would do", "tops out"),
       colour);
  const std::string remark = fate.loops > 0 ? could_loop() : "";
  cell(dealt ? tr_in("the piece that was chosen", "dealt") : remark,
       dealt ? colour : palette::faint);
}

}  // namespace

void judgement_panel(const Scene& scene) {
  const Game* game = scene.source.game;
  const bool has_begun =
      game != nullptr && game->queue().upcoming().start < game->queue().dealt().size();
  const Judgement* judgement = has_begun ? game->queue().judgement() : nullptr;
  ImGui::Dummy({0, px(6)});
  text(tr("Why this piece?"), palette::accent);
  if (judgement == nullptr) {
    text(tr("Once it deals, this shows how each of the seven pieces would have fared."),
         palette::faint);
    return;
  }
  const std::string after = tetrominoes.name(index_of(judgement->after.value_or(Piece::I)));
  text(reason_sentence(*judgement, scene.current.source.randomizer->watching(), after));
  ImGui::Spacing();
  const std::vector<std::string> headings{tr_in("heading of a column", "Piece"),
                                          tr_in("heading of a column", "lines"),
                                          tr_in("heading of a column", "stack height"), ""};
  if (begin_table("fates", headings, 60, narrow() ? 0 : px(400), could_loop())) {
    for (const Judgement::Fate& fate : judgement->fates)
      fate_row(scene, fate, fate.piece == judgement->dealt);
    ImGui::EndTable();
  }
  text(judgement->after
           ? tr("Each row is the best that you could do with the {piece} and then that piece.",
                after)
           : tr("Each row is the best that you could have done with that piece."),
       palette::faint);
  ImGui::Dummy({0, px(6)});
}

}  // namespace drought::overlay
