#include "compiler/preprocess/lexed_file.h"

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/preprocess/foreign_text.h"
#include "compiler/preprocess/upgrades.h"

namespace shadekiln::preprocess {
namespace {

// In the order of DirectiveKind.
constexpr auto kDirectiveNames = std::to_array<std::string_view>(
    {"if", "ifdef", "ifndef", "elif", "else", "endif", "define", "undef", "include",
     "include_with_pragmas", "pragma", "error", "warning", "line"});
static_assert(kDirectiveNames.size() == static_cast<size_t>(DirectiveKind::Empty));

DirectiveKind kindOf(std::span<const Lexeme> line) {
    if (line.size() == 1) return DirectiveKind::Empty;
    for (size_t i = 0; i < kDirectiveNames.size(); ++i) {
        if (line[1].is(kDirectiveNames[i])) return static_cast<DirectiveKind>(i);
    }
    return DirectiveKind::Unknown;
}

}  // namespace

std::span<const std::string_view> directiveNames() {
    return kDirectiveNames;
}

LexedFile::LexedFile(SourceRange range, bool usersCode)
    : source(range.file),
      isUsersCode(usersCode),
      tokens(lex(range.text(), {range.file, range.begin}, splicedText)) {
    if (isUsersCode) lineNumbers = findLineNumbers(tokens);
    if (isUsersCode && !refusesUpgrades(source->text)) tokens = upgrade(std::move(tokens));
    for (auto token = tokens.cbegin(); token != tokens.cend(); ++token) {
        if (!token->startsLine || !token->is("#")) continue;
        const std::span line(token,
                             std::ranges::find_if(token + 1, tokens.cend(), &Token::startsLine));
        directives.push_back({kindOf(line), line});
    }
}

}  // namespace shadekiln::preprocess
