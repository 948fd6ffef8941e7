#pragma once

#include "randomizers/audit/misfit_text.hpp"
#include "randomizers/audit/verdict.hpp"

// A verdict in plain words.
namespace drought::audit {

/// In a few words: "bag7", "too short to tell", "nothing fits".
std::string headline(const Verdict& verdict, Reader reader);
/// The answer, and the grounds for it.
std::string answer_text(const Findings& findings, const Verdict& verdict, Reader reader);
/// What the answer could not have seen, and what it rests on. It may be empty.
std::string caveats_text(const Findings& findings, const Verdict& verdict, Reader reader);
/// One for each of the verdict's droughts.
std::string luck_text(const Findings& findings, const Verdict& verdict, const Verdict::Luck& luck,
                      Reader reader);
/// The answer, any caveats and then the luck, a paragraph each.
std::vector<std::string> paragraphs(const Findings& findings, const Verdict& verdict);

/// "missing", "extra" or "wrong"
std::string slip_name(Slip::Kind kind);

}  // namespace drought::audit
