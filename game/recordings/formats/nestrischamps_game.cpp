// This reads what the NestrisChamps site answers for /api/games/ID.
#include "game/recordings/formats/json_outline.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {

bool read_nestrischamps_game(const Outline& file, const std::string& name, const Sink& sink) {
  constexpr std::size_t most_stored = 2400;
  if (!file.contains("pieces") || !(file.contains("start_level") || file.contains("frame_url")))
    return false;
  const std::vector<Symbol> pieces = pieces_in(text_of(file["pieces"]), "pieces", name);
  if (pieces.empty())
    throw BadInput(
        tr("{file} is a NestrisChamps game without pieces, as when a score is typed in by hand",
           name));
  if (pieces.size() == most_stored)
    sink.note(
        tr("NestrisChamps stores 2,400 pieces at most. The game's .ngf recording has them all."));
  sink.game({.order = audit::Order::dealt});
  sink.pieces(pieces);
  return true;
}

}  // namespace drought::recordings
