#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/debug/results.h"

/// The debugger's findings in words, for a terminal or a window.
namespace shadekiln::debug {

/// A line of source with what it did, or a note in place of lines that are left out.
struct ListingRow {
    const SourceLine* line = nullptr;  ///< Null for a note.
    int callDepth = 0;
    std::vector<std::string> notes;              ///< Such as "rim = 0.25".
    std::vector<const Step*> steps;              ///< With a line, what each note tells of.
    std::optional<std::pair<int, int>> leftOut;  ///< The first and the last of those rounds.
};

/// The lines that ran, in order. The rows point into the trace. If `abridged`, a long loop keeps
/// only its first iterations and its last.
std::vector<ListingRow> listingOf(const Trace& trace, bool abridged);

/// One listing for several vertices, with a note for each where they differ. It has no steps.
/// None if they ran different lines.
std::optional<std::vector<ListingRow>> jointListingOf(std::span<const VertexTrace> vertices,
                                                      bool abridged);

/// Such as "written" or "failed the depth test".
std::string_view describe(Outcome outcome);
/// Such as "0.25", "(1, 0, NaN)" or "true".
std::string toString(const TracedValue& value);
std::string toString(Vec4 color);

}  // namespace shadekiln::debug
