// A fumen is a string of diagrams. Its pages have the order in which pieces were placed. The order
// in which they were dealt is known only from a quiz: a comment like "#Q=[held](current)rest".
#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "game/recordings/formats.hpp"
#include "game/recordings/formats/fumen_pages.hpp"
#include "game/recordings/spelling.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

using Pieces = std::vector<Symbol>;
constexpr std::string_view blanks_in_a_fumen = " \t\r\n";
constexpr std::size_t mark_size = 5;

/// Returns where the next mark like "v115@" is, of any version.
std::size_t find_mark(std::string_view text, std::size_t from = 0) {
  for (std::size_t at = text.find('@', from + mark_size - 1); at != std::string_view::npos;
       at = text.find('@', at + 1)) {
    const std::string_view mark = text.substr(at + 1 - mark_size, mark_size - 1);
    if (mark.find_first_of("vmdD") == 0 &&
        mark.find_first_not_of("0123456789", 1) == std::string_view::npos && mark[1] <= '1')
      return at + 1 - mark_size;
  }
  return std::string_view::npos;
}

/// Returns the pieces of a comment, if it is a quiz. After a ';' there may be a further quiz.
Pieces quiz_in(std::string_view comment) {
  Pieces pieces;
  if (!lower_case(comment.substr(0, 3)).starts_with("#q=")) return pieces;
  for (const std::string& part : split(lower_case(comment), ';')) {
    if (!trimmed(part).starts_with("#q=")) continue;
    for (const char c : trimmed(part).substr(3)) {
      if (const auto piece = tetrominoes.find(c)) {
        pieces.push_back(*piece);
      } else if (std::string_view("[]() \t\r\n").find(c) == std::string_view::npos) {
        break;
      }
    }
  }
  return pieces;
}

/// What the pages of one fumen hold. A later quiz may restate the queue, extend it, or start
/// afresh.
struct Fumen {
  std::string first_board;
  std::vector<Pieces> dealt;
  Pieces placed;
  /// These pieces have been dealt, but not yet placed.
  std::deque<Symbol> left;

  void see(const FumenPage& page) {
    if (const Pieces list = quiz_in(page.comment); !list.empty()) restate(list);
    if (!page.placed) return;
    placed.push_back(*page.placed);
    const auto reach = left.begin() + std::min<std::ptrdiff_t>(2, std::ssize(left));
    if (const auto found = std::find(left.begin(), reach, *page.placed); found != reach)
      left.erase(found);
  }

  /// Returns true if the list carries on from `left`, without the first `gone` pieces of that. The
  /// held piece may be any of those, and it may be first or second in the list.
  bool follows(const Pieces& list, std::ptrdiff_t gone) const {
    const auto both = std::min(std::ssize(list), std::ssize(left) - gone);
    const auto rest = left.begin() + gone;
    const auto was_in_reach = [&](Symbol piece) {
      return std::count(left.begin(), rest + 1, piece) != 0;
    };
    if (both == 1) return was_in_reach(list[0]);
    return ((was_in_reach(list[0]) && list[1] == rest[1]) ||
            (was_in_reach(list[1]) && list[0] == rest[1])) &&
           std::equal(list.begin() + 2, list.begin() + both, rest + 2);
  }

  /// Pieces may have been drawn into the field by hand, and so be gone without having been placed.
  /// To rule out a coincidence, the list must then share several pieces with `left`, or add none.
  void restate(const Pieces& list) {
    constexpr std::ptrdiff_t most_drawn = 7;
    constexpr std::ptrdiff_t no_coincidence = 4;
    std::ptrdiff_t known = 0;
    for (std::ptrdiff_t gone = 0; known == 0 && gone < std::min(std::ssize(left), most_drawn + 1);
         ++gone) {
      const auto both = std::min(std::ssize(list), std::ssize(left) - gone);
      const bool telling =
          gone == 0 || both >= no_coincidence || gone + std::ssize(list) == std::ssize(left);
      if (!telling || !follows(list, gone)) continue;
      known = both;
      left.erase(left.begin(), left.begin() + gone);
      std::copy_n(list.begin(), both, left.begin());
    }
    if (known == 0) {
      dealt.emplace_back();
      left.clear();
    }
    dealt.back().insert(dealt.back().end(), list.begin() + known, list.end());
    left.insert(left.end(), list.begin() + known, list.end());
  }
};

/// `text` runs from one mark to the next. Blanks may break a fumen, or come before other words.
/// So the fumen ends at the first blank at which its pages are complete, and no further page
/// begins.
Fumen decode(std::string_view text) {
  const std::string_view version = text.substr(1, 3);
  if (version != "115" && version != "110")
    throw BadInput(
        tr("this fumen is of version {version}, which Drought does not read; open it in a fumen "
           "editor and copy it again",
           version));
  std::string data;
  std::vector<std::size_t> blanks;
  char stop = 0;
  for (const char c : text.substr(mark_size)) {
    if (FumenPages::digits.find(c) != std::string_view::npos) {
      data += c;
    } else if (blanks_in_a_fumen.find(c) != std::string_view::npos) {
      blanks.push_back(data.size());
    } else if (c != '?') {
      stop = c;
      break;
    }
  }
  Fumen one;
  FumenPages pages(data, version == "115" ? 240 : 220);
  do {
    const bool may_end = pages.taken() > 0 && !pages.owes_pages() &&
                         std::ranges::binary_search(blanks, pages.taken());
    const std::size_t rest = data.size() - pages.taken();
    try {
      one.see(pages.next());
    } catch (const BadInput& error) {
      if (may_end && (rest < 40 || stop != 0)) break;
      if (stop == 0) throw;
      throw BadInput(tr(
          // Translators: A fumen breaks off at a character that cannot be part of one.
          "{cause}; {character} stands where it stops", error.what(),
          in_quotes(std::string(1, stop))));
    }
  } while (pages.taken() < data.size() || pages.owes_pages());
  one.first_board = pages.first_board();
  return one;
}

/// Returns the part of a text in which fumens are looked for, with its escapes undone. Lines that
/// are comments count only in a text that has no others.
std::string searched_part(std::string_view text) {
  std::string comments;
  std::string others;
  for (const std::string_view line : lines_in(text)) {
    if (!trimmed(line).empty())
      ((trimmed(line)[0] == '#' ? comments : others) += trimmed(line)) += '\n';
  }
  return unescaped(others.empty() ? comments : others);
}

/// Returns the fumen whose mark is at `at`. `place` is for messages.
Fumen fumen_at(std::string_view text, std::size_t at, const std::string& place) {
  try {
    return decode(text.substr(at, find_mark(text, at + mark_size) - at));
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", place, error.what()));
  }
}

bool is_fumen(const Source& source) {
  const std::string text = searched_part(source.text_head());
  return find_mark(text) != std::string::npos ||
         (text.starts_with('#') && lower_case("\n" + text).find("\n#q=") != std::string::npos);
}

void give(const Fumen& one, const Options& options, const Sink& sink) {
  const bool as_placed = !one.placed.empty() && (one.dealt.empty() || options.placed);
  for (const Pieces& pieces : as_placed ? std::span(&one.placed, 1) : std::span(one.dealt)) {
    sink.game({.order = as_placed ? audit::Order::placed : audit::Order::dealt});
    sink.pieces(pieces);
  }
}

void read_fumen(Source& source, const Options& options, const Sink& sink) {
  constexpr std::size_t limit = 16 * megabyte;
  std::string text;
  for (std::string more = source.next_text(); !more.empty(); more = source.next_text()) {
    text += more;
    if (text.size() <= limit) continue;
    throw BadInput(tr("{file} is larger than the limit of {size} MB for a fumen", source.name(),
                      limit / megabyte));
  }
  text = searched_part(text);
  bool any = false;
  bool any_without_quiz = false;
  std::size_t at = find_mark(text);
  if (at == std::string::npos) {
    Fumen bare;
    for (const std::string_view line : lines_in(text)) {
      if (Pieces list = quiz_in(line); !list.empty()) bare.dealt.push_back(std::move(list));
    }
    give(bare, options, sink);
    return;
  }
  const auto piece_or_gap = [](char c) { return tetrominoes.find(c) || is_separator(c); };
  for (const std::string& line : split(std::string_view(text).substr(0, at), '\n')) {
    if (line.size() < two_bags ||
        !std::ranges::all_of(line.substr(line.size() - two_bags), piece_or_gap))
      continue;
    sink.note(tr("Only the fumens were read, and not the pieces in {text}.", in_quotes(line)));
    break;
  }
  for (int number = 1; at != std::string::npos; ++number) {
    const std::size_t next = find_mark(text, at + mark_size);
    const bool alone = number == 1 && next == std::string::npos;
    const Fumen one = fumen_at(
        text, at, alone ? source.name() : tr("{file}: fumen {number}", source.name(), number));
    give(one, options, sink);
    any = any || !one.dealt.empty() || !one.placed.empty();
    any_without_quiz = any_without_quiz || (one.dealt.empty() && !one.placed.empty());
    at = next;
  }
  if (!any)
    throw BadInput(source.name() + ": " +
                   tr("this fumen has no sequence, neither a quiz nor a placed piece"));
  if (any_without_quiz) {
    sink.note(
        tr("A fumen with no quiz has only the order in which the pieces were placed, so they were "
           "scored through hold."));
  }
}

}  // namespace

std::optional<FumenStart> first_fumen(std::string_view text, const std::string& name) {
  const std::string searched = searched_part(text);
  const std::size_t at = find_mark(searched);
  if (at == std::string::npos) return std::nullopt;
  const Fumen first = fumen_at(searched, at, name);
  return FumenStart{first.first_board, first.dealt.empty() ? Pieces() : first.dealt[0]};
}

const Format fumen{is_fumen, read_fumen};

}  // namespace drought::recordings
