#include "base/diagnostics.h"

#include <algorithm>

#include "base/text.h"

namespace shadekiln {
namespace {

// Longer lines are minified code or binary data, which would flood the terminal.
constexpr size_t kMaxQuotedLine = 400;

std::string label(Severity severity, bool hasColors) {
    std::pair style("warning", 35);
    if (severity == Severity::Error) style = {"error", 31};
    if (severity == Severity::Note) style = {"note", 36};
    const auto [word, color] = style;
    return (hasColors ? fmt::format("\x1b[1;{}m{}\x1b[0m", color, word) : word) +
           (severity == Severity::Rejection ? ": Unity would not compile this" : "");
}

}  // namespace

TextEdit makeEdit(Location where, std::string_view replaced, std::string text) {
    const LinePosition position = linePosition(where);
    const auto length = static_cast<int>(std::ranges::count_if(replaced, startsCharacter));
    return {position.line, position.column, length, std::move(text)};
}

Diagnostic makeDiagnostic(Severity severity, Location where, MessageCode code,
                          std::string message) {
    Diagnostic diagnostic{severity, code, std::move(message)};
    if (where.file) {
        const LinePosition position = linePosition(where);
        diagnostic.file = where.file->path;
        diagnostic.origin = where.file->origin;
        diagnostic.line = position.line;
        diagnostic.column = position.column;
        if (position.lineText.size() <= kMaxQuotedLine) diagnostic.lineText = position.lineText;
    }
    return diagnostic;
}

Diagnostic makeError(MessageCode code, std::string message) {
    return makeDiagnostic(Severity::Error, {}, code, std::move(message));
}

Diagnostic withSeverity(Severity severity, Diagnostic diagnostic) {
    diagnostic.severity = severity;
    return diagnostic;
}

std::string toString(const Diagnostic& diagnostic, bool hasColors) {
    std::string place = diagnostic.file.empty() ? "shadekiln" : diagnostic.file;
    if (diagnostic.line > 0) place += fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
    // A GitHub runner takes a line for a command if it starts with "::" after any white space.
    if (!place.starts_with('/') && place.find("::") != std::string::npos) place.insert(0, "./");
    std::string text =
        fmt::format("{}: {}: {} [{}]", printable(place), label(diagnostic.severity, hasColors),
                    printable(diagnostic.message), diagnostic.code.name());
    if (diagnostic.lineText.empty()) return text + '\n';
    // The margin does the same for the quoted line.
    const std::string margin = fmt::format("{:5}", diagnostic.line);
    return fmt::format("{}\n{} | {}\n{:{}} | {:>{}}\n", text, margin,
                       printable(diagnostic.lineText), "", margin.size(), '^', diagnostic.column);
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (diagnostic.severity == Severity::Error) ++errorCount_;
    if (seen_.insert(toString(diagnostic)).second) all_.push_back(std::move(diagnostic));
}

void Diagnostics::add(const Diagnostics& others) {
    for (const Diagnostic& diagnostic : others.all_) add(diagnostic);
}

bool Diagnostics::has(Severity severity) const {
    return std::ranges::find(all_, severity, &Diagnostic::severity) != all_.end();
}

std::string toString(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.all()) text += toString(diagnostic);
    return text;
}

}  // namespace shadekiln
