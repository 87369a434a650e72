#include "compiler/hlsl/lower/written_range.h"

#include <algorithm>

#include "compiler/preprocess/lexer.h"

namespace shadekiln::hlsl {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n\v\f";

/// Moves `begin` and `end` to the starts of the first and the last token.
void includeTokens(const Expr& expr, SourceRange& range) {
    if (expr.location.file == range.file) {
        range.begin = std::min(range.begin, expr.location.offset);
        range.end = std::max(range.end, expr.location.offset);
    }
    for (const Expr* operand : expr.operands) {
        if (!operand->isDefaultArgument) includeTokens(*operand, range);
    }
}

size_t skipSpaceAndComments(std::string_view text, size_t at) {
    while ((at = std::min(text.find_first_not_of(kWhiteSpace, at), text.size())) < text.size()) {
        const std::string_view start = text.substr(at, 2);
        if (start != "//" && start != "/*") break;
        const std::string_view closer = start == "//" ? "\n" : "*/";
        at = std::min(text.find(closer, at + 2), text.size()) + closer.size();
    }
    return at;
}

}  // namespace

SourceRange writtenRangeOf(const Expr& expr) {
    SourceRange range{expr.location.file, expr.location.offset, expr.location.offset};
    includeTokens(expr, range);
    const std::string_view text = range.file->text;
    const size_t lastToken = range.end;
    int unclosed = 0;
    for (size_t at = range.begin; at < text.size();) {
        const std::string_view token = preprocess::firstToken(text.substr(at)).text;
        if (token == "(" || token == "[") ++unclosed;
        if ((token == ")" || token == "]") && --unclosed < 0) {
            const size_t before = text.substr(0, range.begin).find_last_not_of(kWhiteSpace);
            if (before != std::string_view::npos && text[before] == '(') range.begin = before;
            unclosed = 0;
        }
        range.end = at + token.size();
        at = skipSpaceAndComments(text, range.end);
        const bool isCalled = text.substr(at).starts_with('(');
        if (range.end > lastToken && unclosed == 0 && !isCalled) break;
    }
    return range;
}

}  // namespace shadekiln::hlsl
