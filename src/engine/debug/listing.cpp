#include "engine/debug/listing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/text.h"

namespace shadekiln::debug {
namespace {

/// An abridged loop shows this many iterations from its start, and its last one.
constexpr int kShownIterations = 3;

std::string spellNumber(double number, NumberKind kind) {
    if (kind == NumberKind::Bool) return number != 0 ? "true" : "false";
    if (std::isnan(number)) return "NaN";
    return kind == NumberKind::Int ? fmt::format("{:.0f}", number)
                                   : fmt::format("{:.5g}", number + 0.0);
}

std::string spellNumbers(std::span<const double> numbers, NumberKind kind) {
    std::vector<std::string> parts;
    for (const double number : numbers) parts.push_back(spellNumber(number, kind));
    return parts.size() == 1 ? parts[0] : fmt::format("({})", join(parts, ", "));
}

/// Empty if the line speaks for itself.
std::string noteOf(const Step& step) {
    const std::string value = toString(step.value);
    const std::string& name = step.value.name;
    switch (step.kind) {
        case Step::Kind::Call: return "";
        case Step::Kind::Texel:
            return fmt::format("{} at {} = {}", name,
                               spellNumbers(step.coordinates, NumberKind::Float), value);
        case Step::Kind::Condition: return "the condition is " + value;
        case Step::Kind::Iteration: return "round " + value;
        case Step::Kind::Discard: return step.value.numbers[0] != 0 ? "discarded" : "";
        default: return fmt::format("{} = {}", name, value);
    }
}

void addNote(ListingRow& row, std::string note, const Step& step) {
    if (note.empty()) return;
    row.notes.push_back(std::move(note));
    row.steps.push_back(&step);
}

struct NestedRow {
    ListingRow row;
    int loopDepth = 0;
    int iteration = 0;  ///< The number of the loop iteration that starts in this row, or 0.
};

std::vector<NestedRow> rowsOf(const Trace& trace) {
    std::vector<NestedRow> rows;
    const auto rowFor = [&](const SourceLine& line, int callDepth, const Step& step) -> NestedRow& {
        const bool continues = !rows.empty() && rows.back().row.line == &line &&
                               rows.back().row.callDepth == callDepth &&
                               step.loopDepth >= rows.back().loopDepth &&
                               (step.kind != Step::Kind::Iteration || rows.back().iteration == 0);
        if (!continues) rows.push_back({{&line, callDepth}, step.loopDepth});
        return rows.back();
    };
    for (const Step& step : trace.steps) {
        if (step.caller)
            addNote(rowFor(*step.caller, step.callDepth - 1, step).row, "calls " + step.value.name,
                    step);
        NestedRow& own = rowFor(*step.line, step.callDepth, step);
        addNote(own.row, noteOf(step), step);
        if (step.kind != Step::Kind::Iteration) continue;
        own.iteration = static_cast<int>(step.value.numbers[0]);
        own.loopDepth = step.loopDepth;
    }
    return rows;
}

/// Given a row that starts an iteration of a loop, finds the row that starts its last.
size_t lastIterationOf(std::span<const NestedRow> rows, size_t first) {
    const int depth = rows[first].loopDepth;
    size_t last = first;
    for (size_t i = first + 1; i < rows.size() && rows[i].loopDepth >= depth; ++i) {
        if (rows[i].loopDepth > depth || rows[i].iteration == 0) continue;
        if (rows[i].iteration <= rows[last].iteration) break;
        last = i;
    }
    return last;
}

}  // namespace

std::vector<ListingRow> listingOf(const Trace& trace, bool abridged) {
    std::vector<NestedRow> rows = rowsOf(trace);
    std::vector<ListingRow> listing;
    for (size_t i = 0; i < rows.size(); ++i) {
        const size_t last =
            abridged && rows[i].iteration == kShownIterations + 1 ? lastIterationOf(rows, i) : i;
        if (rows[last].iteration > rows[i].iteration + 1) {
            const std::pair rounds(rows[i].iteration, rows[last].iteration - 1);
            listing.push_back({.callDepth = rows[i].row.callDepth,
                               .notes = {fmt::format("rounds {} to {} are left out", rounds.first,
                                                     rounds.second)},
                               .leftOut = rounds});
            i = last;
        }
        listing.push_back(std::move(rows[i].row));
    }
    if (trace.isCut)
        listing.push_back(
            {nullptr, 0, {"the shader goes on, but the trace has reached its limit"}});
    return listing;
}

std::optional<std::vector<ListingRow>> jointListingOf(std::span<const VertexTrace> vertices,
                                                      bool abridged) {
    const auto shapeOf = [](const ListingRow& row) {
        return std::tuple(row.line, row.callDepth, row.notes.size());
    };
    std::vector<std::vector<ListingRow>> own;
    for (const VertexTrace& vertex : vertices) {
        own.push_back(listingOf(vertex.trace, abridged));
        if (!std::ranges::equal(own.front(), own.back(), {}, shapeOf, shapeOf)) return std::nullopt;
    }
    std::vector<ListingRow> joint = own.empty() ? std::vector<ListingRow>() : own.front();
    for (size_t row = 0; row < joint.size(); ++row) {
        const std::vector<std::string> first = std::exchange(joint[row].notes, {});
        joint[row].steps.clear();
        for (size_t note = 0; note < first.size(); ++note) {
            const bool isShared = std::ranges::all_of(
                own, [&](const auto& listing) { return listing[row].notes[note] == first[note]; });
            if (isShared) joint[row].notes.push_back(first[note]);
            for (size_t i = 0; i < own.size() && !isShared; ++i)
                joint[row].notes.push_back(
                    fmt::format("[{}] {}", vertices[i].index, own[i][row].notes[note]));
        }
    }
    return joint;
}

std::string_view describe(Outcome outcome) {
    constexpr std::array<std::string_view, 6> kWords{
        "culled",    "failed the stencil test",        "failed the depth test",
        "discarded", "passed, but its ColorMask is 0", "written"};
    return kWords[static_cast<size_t>(outcome)];
}

std::string toString(const TracedValue& value) {
    if (value.rows == 1) return spellNumbers(value.numbers, value.kind);
    const size_t columns = value.numbers.size() / value.rows;
    std::vector<std::string> rows(value.rows);
    for (size_t i = 0; i < rows.size(); ++i)
        rows[i] = spellNumbers(std::span(value.numbers).subspan(i * columns, columns), value.kind);
    return fmt::format("({})", join(rows, ", "));
}

std::string toString(Vec4 color) {
    return spellNumbers(std::array<double, 4>{color.r, color.g, color.b, color.a},
                        NumberKind::Float);
}

}  // namespace shadekiln::debug
