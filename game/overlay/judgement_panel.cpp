#include <fmt/format.h>

#include "game/overlay/panels.hpp"

namespace drought::overlay {
namespace {

/// {0} is the piece that was dealt, and {1} the one that it was to follow.
const char* reason_sentence(const Judgement& judgement, Watching rule) {
  switch (judgement.reason) {
    case Judgement::Reason::opening:
      return "It dealt the {0}, since it always opens with I, J, L or T.";
    case Judgement::Reason::avoids_a_loop:
      return "It dealt the {0}, since the piece that it would have picked could repeat an "
             "earlier position.";
    case Judgement::Reason::lottery:
      return "It drew the {0} from the four worst pieces, and it usually gets the worst.";
    case Judgement::Reason::worst: break;
  }
  if (rule == Watching::bastet)
    return "It picked the {0} to follow the {1}: no other piece would be worse for you.";
  return "It dealt the {0}: no piece leaves your stack higher. Ties go in the order S, Z, O, I, L, "
         "J, T.";
}

void fate_row(const Scene& scene, const Judgement::Fate& fate, bool dealt) {
  const Colour colour = dealt ? palette::warm : palette::text;
  ImGui::PushID(index_of(fate.piece));
  piece_cell(scene, index_of(fate.piece));
  ImGui::PopID();
  if (dealt) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, packed(palette::raised));
  cell(fate.fits ? std::to_string(fate.lines) : "-", colour);
  cell(fate.fits ? std::to_string(fate.height) : "tops out", colour);
  const char* remark = fate.loops > 0 ? "could loop" : "";
  cell(dealt ? "dealt" : remark, dealt ? colour : palette::faint);
}

}  // namespace

void judgement_panel(const Scene& scene) {
  const Game* game = scene.source.game;
  const bool has_begun =
      game != nullptr && game->queue().upcoming().start < game->queue().dealt().size();
  const Judgement* judgement = has_begun ? game->queue().judgement() : nullptr;
  ImGui::Dummy({0, px(6)});
  text("Why this piece?", palette::accent);
  if (judgement == nullptr) {
    wrapped("Once it deals, this shows how each of the seven pieces would have fared.");
    return;
  }
  const std::string after = tetrominoes.name(index_of(judgement->after.value_or(Piece::I)));
  wrapped(fmt::format(fmt::runtime(
                          reason_sentence(*judgement, scene.current.source.randomizer->watching())),
                      tetrominoes.name(index_of(judgement->dealt)), after),
          palette::text);
  ImGui::Spacing();
  if (begin_table("fates", {"Piece", "lines", "stack height", ""}, 60, narrow() ? 0 : px(400))) {
    for (const Judgement::Fate& fate : judgement->fates)
      fate_row(scene, fate, fate.piece == judgement->dealt);
    ImGui::EndTable();
  }
  wrapped(
      judgement->after
          ? fmt::format("Each row is the best that you could do with the {} and then that piece.",
                        after)
          : "Each row is the best that you could have done with that piece.");
  ImGui::Dummy({0, px(6)});
}

}  // namespace drought::overlay
