#include "base/advice.h"

#include "base/spelling.h"
#include "base/text.h"

namespace shadekiln {
namespace {

/// Keeps the many messages about one endless line from each reading all of it.
constexpr size_t kMaxSearchedBytes = 1000;

bool continuesWord(std::string_view text, size_t at) {
    if (at >= text.size()) return false;
    const char c = text[at];
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

std::string_view restOfLine(Location where) {
    const std::string_view rest =
        std::string_view(where.file->text).substr(where.offset, kMaxSearchedBytes);
    return rest.substr(0, rest.find_first_of("\r\n"));
}

Location movedOn(Location where, size_t bytes) {
    return {where.file, static_cast<uint32_t>(where.offset + bytes)};
}

}  // namespace

Diagnostic makeDiagnostic(Severity severity, Location where, MessageCode code, std::string message,
                          Advice advice) {
    Diagnostic diagnostic = makeDiagnostic(severity, where, code, std::move(message) + advice.text);
    diagnostic.fix = std::move(advice.fix);
    return diagnostic;
}

Advice suggestName(Location where, std::string_view name,
                   std::span<const std::string_view> candidates) {
    const std::string_view nearest = nearestName(name, candidates);
    if (nearest.empty()) return {};
    return {didYouMean(name, {&nearest, 1}), replaceWord(where, name, nearest)};
}

Advice suggestCounterpart(Location where, std::string_view name, std::span<const Counterpart> table,
                          std::string_view lead) {
    for (const Counterpart& row : table) {
        if (!isAmong(name, row.names)) continue;
        return {fmt::format("; {} {}", lead, row.ours),
                row.takesItsPlace ? replaceWord(where, name, row.ours) : std::nullopt};
    }
    return {};
}

std::optional<Location> findWord(Location where, std::string_view word) {
    if (where.file == nullptr || word.empty()) return std::nullopt;
    const std::string_view line = restOfLine(where);
    for (size_t at = line.find(word); at != std::string_view::npos; at = line.find(word, at + 1)) {
        if (at == 0 && !continuesWord(word, word.size() - 1)) return where;
        if ((at == 0 || !continuesWord(line, at - 1)) && !continuesWord(line, at + word.size()))
            return movedOn(where, at);
    }
    return std::nullopt;
}

std::string_view macroBehind(Location where, std::string_view name) {
    if (!where.isInUserFile()) return {};
    const std::string_view line = restOfLine(where);
    size_t end = 0;
    while (continuesWord(line, end)) ++end;
    return line.substr(0, end) == name ? "" : line.substr(0, end);
}

Advice blameMacro(std::string_view macro) {
    return {fmt::format("; the macro {} expects one of that name", macro)};
}

std::optional<TextEdit> replaceWord(Location where, std::string_view word, std::string_view text) {
    const std::optional<Location> found = findWord(where, word);
    if (!found || !found->isInUserFile()) return std::nullopt;
    return makeEdit(*found, word, std::string(text));
}

std::optional<TextEdit> insertAfter(Location where, std::string_view word, std::string_view text) {
    if (!where.isInUserFile() || findWord(where, word) != where) return std::nullopt;
    return makeEdit(movedOn(where, word.size()), "", std::string(text));
}

std::optional<TextEdit> insertLine(Location where, std::string_view line) {
    if (!where.isInUserFile()) return std::nullopt;
    const std::string_view text = where.file->text;
    const std::string_view lineText = linePosition(where).lineText;
    const std::string_view before(lineText.data(), text.data() + where.offset);
    const std::string_view after(lineText.data() + lineText.size(), text.data() + text.size());
    const std::string_view lineEnd = after.starts_with("\r\n") ? "\r\n" : "\n";
    return makeEdit(where, "",
                    trim(before).empty() ? fmt::format("{}{}{}", line, lineEnd, before)
                                         : fmt::format("{1}{0}{1}", line, lineEnd));
}

}  // namespace shadekiln
