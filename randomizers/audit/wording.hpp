#pragma once

#include "randomizers/audit/verdict.hpp"

// A verdict in plain words.
namespace drought::audit {

/// The lab's reader types names and flags. The game's sees titles, and has less room.
enum class Reader : std::uint8_t { lab, game };

/// In a few words: "bag7", "too short to tell", "nothing fits".
std::string headline(const Verdict& verdict, Reader reader);
/// The answer, and the grounds for it.
std::string answer_text(const Findings& findings, const Verdict& verdict, Reader reader);
/// One for each of the verdict's droughts.
std::string luck_text(const Findings& findings, const Verdict& verdict, const Verdict::Luck& luck,
                      Reader reader);
/// The answer and then the luck, a paragraph each.
std::vector<std::string> paragraphs(const Findings& findings, const Verdict& verdict);

/// "missing", "extra" or "wrong"
std::string slip_name(Slip::Kind kind);

}  // namespace drought::audit
