#pragma once

#include <functional>
#include <string>

#include "randomizers/audit/verdict.hpp"
#include "randomizers/language/message.hpp"

// These functions put an audit's results into sentences. The audit itself never calls them.
namespace drought::audit {

/// An Audience says who the sentences are for. It has each sentence that names a host's own
/// controls, already translated, so make a new one for each use.
struct Audience {
  /// Brief sentences call a randomizer by its title, not its name, and leave out some figures.
  bool brief = false;
  /// This says how to score the pieces as they were placed, through hold.
  // Translators: "They" are the pieces of a recording, which hold may have reordered.
  std::string if_placed = tr("They may have been noted as they were placed.");
  /// This says how to declare that a recording begins at the start of its game. It may be empty.
  std::string if_from_start;
  /// This says that the randomizer that the file names was not tried.
  std::function<std::string(const std::string& randomizer)> claim_not_tried =
      [](const std::string& randomizer) {
        return tr("The file names {randomizer}, which was not tried.", randomizer);
      };
  /// This says how to take back that a log begins with new players. It may be empty.
  std::string if_not_from_start;
};

/// Returns the verdict in a few words, such as "bag7", "too short to tell" or "nothing fits". Only
/// the command line shows a headline that is not brief.
std::string headline(const Verdict& verdict, const Audience& audience);
/// Returns the answer, and the grounds for it.
std::string answer_text(const Findings& findings, const Verdict& verdict, const Audience& audience);
/// Returns what the answer could not have seen, and what it rests on. It may be empty.
std::string caveats_text(const Findings& findings, const Verdict& verdict,
                         const Audience& audience);
/// Returns how long one of the verdict's droughts was, and how unlucky.
std::string luck_text(const Findings& findings, const Verdict& verdict, const Verdict::Luck& luck,
                      const Audience& audience);
/// Returns the answer, any caveats and then the luck of each drought, as a paragraph each.
std::vector<std::string> paragraphs(const Findings& findings, const Verdict& verdict,
                                    const Audience& audience);
/// Returns what happened and how rare it is. `several` says that the file has several games.
std::string misfit_text(const Misfit& misfit, bool several, const Audience& audience);

/// Puts whole sentences one after another, leaving out any that are empty.
std::string prose(std::vector<std::string> sentences);
/// Returns an expected count to two digits, or as a whole number if it has more.
std::string expected_text(double count);
std::string name_for(const Model& model, const Audience& audience);
/// These return the names that JSON gives to the kinds, such as "missing" and "repeats".
std::string slip_name(Slip::Kind kind);
std::string_view kind_name(Misfit::Kind kind);

}  // namespace drought::audit
