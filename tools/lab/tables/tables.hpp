#pragma once

#include "randomizers/audit/wording/wording.hpp"
#include "tools/lab/tables/table.hpp"
#include "tools/plots/captions.hpp"

// Each function returns a result, or a part of one, as text for a terminal.
namespace drought::lab {

/// An audit's prose is broken into lines of this width.
inline constexpr std::size_t screen_width = 79;

/// The audit's advice on the command line names flags.
inline const audit::Audience command_line_user{
    .if_placed = "If they were noted as they were placed, add --placed.",
    .if_from_start = "If it did begin at the start, add --from-start.",
    .claim_not_tried = [](const std::string& randomizer) {
      return "The file names " + randomizer + ", which was not tried; -r adds a randomizer's file.";
    }};

inline const audit::Audience command_line_designer{
    .if_from_start = "If each player's log begins with their first draw, add --from-start.",
    .if_not_from_start = "If some players had drawn before it began, leave out --from-start."};

std::string table_of(const api::ExactResult& result, const Pen& pen);
std::string table_of(const api::MeasureResult& result, const Pen& pen);
std::string table_of(const api::UntilResult& result, const Pen& pen);
std::string table_of(const api::SweepResult& result, const Pen& pen);
std::string table_of(const api::BotResult& result, const Pen& pen);
std::string table_of(const api::ReviewResult& result, const Pen& pen);
std::string table_of(const api::RaceResult& result, const Pen& pen);

std::string table_of(const api::LogAuditResult& result, const std::string& name, bool details,
                     const Pen& pen);

/// Returns the verdict and its grounds, which fit one screen unless the details are to follow.
std::string audit_summary(const api::AuditResult& result, const std::string& name,
                          bool details_follow, const Pen& pen);
std::string audit_details(const api::AuditResult& result, const std::string& name, std::size_t game,
                          const Pen& pen);

// The lab's page shows these tables too.
/// This has a column for each randomizer.
Table figures_table(const api::ExactResult& result);
Table figures_table(const api::UntilResult& result);
/// Lists the races' figures, but for those that no board has the squares for.
Table figures_table(std::span<const api::RaceAnalysis> analyses);
/// Lists how rare the droughts are that the comparison's question asks about.
Table tail_table(const api::Comparison& comparison);
/// Lists the symbols of one randomizer of loot.
Table symbol_table(const api::RandomizerAnalysis& one);
Table candidates_table(const audit::GameAudits::Audit& audit);
Table worst_table(const audit::GameAudits::Audit& audit, bool remarks);
Table counts_table(const audit::LogFindings& findings);

/// Returns all of a comparison of loot. `method` says how it was found.
std::string loot_text(const api::Comparison& comparison, const std::string& method, const Pen& pen);
/// Returns the tables of answers, and then the histograms unless a tail was asked for.
std::string answers_text(const api::Comparison& comparison, const Pen& pen);
/// Returns a label and an opening. If the opening is too long for the line, only its end is shown.
std::string witness_line(const std::string& label, const std::string& witness);
/// Lists the squares that matter, then the others, and last those that are lost in the noise.
std::string what_if_table(const api::RaceAnalysis& analysis, bool name_the_board, const Pen& pen);

/// Returns a bar of up to `width` characters, in eighths. Any value above zero shows.
std::string bar(double value, double full, int width);
/// Returns the histograms side by side on one scale or, for many randomizers, one line for each.
/// For tetrominoes, a classic drought is red.
std::string drought_histograms(
    const std::vector<api::NamedDroughts>& all, const Pen& pen,
    const std::string& heading = "Share of droughts by length, all pieces together (0 is a repeat)",
    bool of_tetrominoes = true);

}  // namespace drought::lab
