#include "engine/language/fragments/page_marks.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.h"
#include "compiler/preprocess/lexer.h"

namespace shadekiln::language {
namespace {

bool isAnyOf(char character, std::string_view characters) {
    return characters.find(character) != std::string_view::npos;
}

std::vector<std::string> plainLinesOf(std::string_view text) {
    std::vector<std::string> lines(1);
    while (!text.empty()) {
        const size_t wide = preprocess::wideSpaceLength(text);
        if (text[0] == '\n')
            lines.emplace_back();
        else if (text[0] != '\r')
            lines.back() += wide > 0 ? ' ' : text[0];
        text.remove_prefix(std::max<size_t>(wide, 1));
    }
    return lines;
}

/// With the spaces before it and the sign after it. 0 if the line starts with no number.
size_t lengthOfLineNumber(std::string_view line) {
    const size_t begin = std::min(line.find_first_not_of(" \t"), line.size());
    const size_t end = std::min(line.find_first_not_of("0123456789", begin), line.size());
    if (end == begin || end == line.size()) return end == begin ? 0 : end;
    const bool hasFraction = end + 1 < line.size() && preprocess::isDigit(line[end + 1]);
    if (line[end] == '.' && hasFraction) return 0;
    if (isAnyOf(line[end], " \t.:|")) return end + 1;
    return line[end] == ',' ? 0 : end;
}

/// No code starts with a number, so the first line tells. A column of numbers may come first, or
/// each line may have its own.
void removeLineNumbers(std::vector<std::string>& lines) {
    const auto isOnlyNumber = [](std::string_view line) {
        return trim(line.substr(lengthOfLineNumber(line))).empty();
    };
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, isOnlyNumber));
    if (lines.empty() || lengthOfLineNumber(lines[0]) == 0) return;
    for (std::string& line : lines) line.erase(0, lengthOfLineNumber(line));
}

void removeBackticks(std::string& line) {
    const std::string_view code = trim(line);
    if (code.size() > 1 && code.starts_with('`') && code.ends_with('`')) std::erase(line, '`');
}

/// It begins a line or follows a brace, and does not end as code does.
std::string withoutProse(const std::string& text) {
    preprocess::TextStore store;
    const SourceFile file{.text = text};
    std::string code;
    size_t copied = 0;
    bool followsBrace = false;
    for (const preprocess::Lexeme& token : preprocess::lex(file.text, {&file, 0}, store)) {
        const bool mayBegin = std::exchange(followsBrace, token.is("}")) || token.startsLine;
        const size_t begin = token.location.offset;
        // Full-width signs start with 0xEF, and are slips in the code that should be reported.
        const auto lead = static_cast<unsigned char>(token.text[0]);
        if (!mayBegin || begin < copied || lead < 0x80 || lead == 0xEF) continue;
        const size_t end = std::min(text.find('\n', begin), text.size());
        const std::string_view rest = trim(std::string_view(text).substr(begin, end - begin));
        if (isAnyOf(rest.back(), ";{}(),")) continue;
        code.append(text, copied, begin - copied);
        copied = end;
    }
    return code.append(text, copied);
}

}  // namespace

std::string withoutPageMarks(std::string_view pasted) {
    std::vector<std::string> lines = plainLinesOf(pasted);
    std::erase_if(lines, [](std::string_view line) { return trim(line).starts_with("```"); });
    removeLineNumbers(lines);
    std::ranges::for_each(lines, removeBackticks);
    return withoutProse(join(lines, "\n"));
}

}  // namespace shadekiln::language
