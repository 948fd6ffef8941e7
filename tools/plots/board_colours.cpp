#include "tools/plots/board_colours.hpp"

#include <algorithm>
#include <array>

#include "randomizers/language/message.hpp"

namespace drought::plots {
namespace {

struct KnownColour {
  Message name;
  std::string_view fill;
  /// A board may give any of these names instead, and has the same fill in every language.
  std::array<std::string_view, 3> other_names;
};

constexpr std::array known_colours{
    KnownColour{marked_in("colour", "red"), "#f79a94", {"vermelho", "красный"}},
    KnownColour{marked_in("colour", "orange"), "#fbbc7a", {"laranja", "оранжевый"}},
    KnownColour{marked_in("colour", "yellow"), "#fbe77c", {"amarelo", "жёлтый", "желтый"}},
    KnownColour{marked_in("colour", "green"), "#9fdca4", {"verde", "зелёный", "зеленый"}},
    KnownColour{marked_in("colour", "blue"), "#98c7f5", {"azul", "синий", "голубой"}},
    KnownColour{marked_in("colour", "violet"), "#cdaef0", {"violeta", "фиолетовый"}},
    KnownColour{marked_in("colour", "purple"), "#bb9ae6", {"roxo", "пурпурный"}},
    KnownColour{marked_in("colour", "pink"), "#fac2de", {"rosa", "розовый"}},
    KnownColour{marked_in("colour", "tan"), "#e3c59b", {"bege", "бежевый"}},
    KnownColour{marked_in("colour", "brown"), "#c49f80", {"marrom", "коричневый"}},
    KnownColour{marked_in("colour", "grey"), "#ccd0d8", {"cinza", "серый"}},
    KnownColour{marked_in("colour", "gray"), "#ccd0d8", {}},
    KnownColour{marked_in("colour", "white"), "#fcfcfc", {"branco", "белый"}},
    KnownColour{marked_in("colour", "black"), "#9a9fab", {"preto", "чёрный", "черный"}},
};

}  // namespace

std::string_view fill_of(const race::Board& board, int colour) {
  constexpr std::array<std::string_view, race::Board::max_colours> others{
      "#8fdcd6", "#f2b0a0", "#d5e58a", "#b3b8f2", "#f5d08f", "#e6a8dc",
      "#a9d9f0", "#bfe3c0", "#dcc6b8", "#f0e6a8", "#c7c2d9", "#a3c9b4"};
  const std::string_view name = board.colours[colour];
  for (const KnownColour& known : known_colours) {
    if (name == known.name.english || std::ranges::count(known.other_names, name) > 0)
      return known.fill;
  }
  return others[colour];
}

std::string colour_text(const race::Board& board, int colour) {
  for (const KnownColour& known : known_colours) {
    if (board.colours[colour] == known.name.english) return tr(known.name);
  }
  return board.colours[colour];
}

}  // namespace drought::plots
