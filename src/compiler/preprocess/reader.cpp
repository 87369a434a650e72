#include "compiler/preprocess/reader.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "base/text.h"
#include "compiler/preprocess/condition.h"
#include "compiler/preprocess/foreign_text.h"
#include "compiler/preprocess/include_names.h"

namespace shadekiln::preprocess {
namespace {

constexpr size_t kMaxIncludeDepth = 100;
constexpr size_t kUsualTokenCount = 16384;  ///< From includes.
constexpr size_t kBytesPerLiveToken = 8;

std::string_view withoutQuotes(const Token& string) {
    return string.text.substr(1, string.text.size() - 2);
}

bool declaresBuiltIns(std::string_view path) {
    constexpr std::string_view kName = "UnityShaderVariables.cginc";
    return path.size() >= kName.size() &&
           equalsIgnoringCase(path.substr(path.size() - kName.size()), kName);
}

}  // namespace

Reader::Reader(RunStorage& storage, std::span<const SourceRange> pieces,
               std::span<const Define> defines, Diagnostics& diagnostics, IncludeLog* log)
    : storage_(storage),
      log_(log),
      pieces_(pieces),
      reporter_(diagnostics),
      expander_(*this, macros_, storage.text, reporter_),
      branches_(reporter_) {
    for (const Define& define : defines) {
        const std::string& text = storage.text.emplace_back(define.name + ' ' + define.value);
        const auto& definition = definitions_.emplace_back(lex(text, {}, storage.text));
        if (!definition.empty()) macros_.define(definition, reporter_);
    }
}

std::vector<Token> Reader::readTokens() {
    const Location end =
        pieces_.empty() ? Location() : Location{pieces_.back().file, pieces_.back().end};
    reporter_.setMuted(macros_.observer() != nullptr);
    std::vector<Token> tokens;
    size_t bytes = 0;
    for (const SourceRange& piece : pieces_) bytes += piece.text().size();
    tokens.reserve(kUsualTokenCount + bytes / kBytesPerLiveToken);
    bool followsStray = false;
    for (Lexeme token; expander_.next(token); followsStray = token.isStray) {
        if (!token.isStray) {
            if (!token.redeclaresBuiltIn || !hasBuiltIns_) tokens.push_back(token);
        } else if (!followsStray) {
            const Complaint stray = describeStray(token.location, token.text);
            reporter_.error(token.location, stray.code, stray.message, stray.advice);
        }
    }
    tokens.push_back({.location = end, .startsLine = true});
    return tokens;
}

void Reader::scan(Mode mode) {
    mode_ = mode;
    reporter_.setMuted(true);
    while (!nextText().empty()) {
    }
}

std::span<const Lexeme> Reader::nextText() {
    while (!reporter_.hasStopped() && (!openFiles_.empty() || openNextPiece())) {
        OpenFile& open = openFiles_.back();
        const Directive* directive = open.directives.empty() ? nullptr : open.directives.data();
        const std::span<const Lexeme> text = open.rest.first(
            directive ? directive->line.data() - open.rest.data() : open.rest.size());
        open.rest = open.rest.subspan(text.size());
        if (!text.empty() && branches_.isLive()) {
            reporter_.charge(text, text[0].location);
            return text;
        }
        if (directive) {
            open.rest = open.rest.subspan(directive->line.size());
            open.directives = open.directives.subspan(1);
            obey(*directive);
        } else {
            close();
        }
    }
    return {};
}

int64_t Reader::lineNumber(Location location) {
    return linePosition(location).line + (openFiles_.empty() ? 0 : openFiles_.back().lineOffset);
}

std::string_view Reader::fileName() {
    return openFiles_.empty() ? "" : openFiles_.back().name;
}

bool Reader::openNextPiece() {
    if (pieces_.empty()) {
        branches_.closeAbove(0);
        return false;
    }
    const SourceRange piece = pieces_.front();
    pieces_ = pieces_.subspan(1);
    // The pragmas of a scan outlive its storage.
    const bool isCached =
        mode_ != Mode::Tokens || piece.file->origin != SourceFile::Origin::Generated;
    open(isCached ? storage_.files->piece(piece) : storage_.generated.emplace_back(piece, false),
         true, 0, {});
    return true;
}

void Reader::open(const LexedFile& file, bool givesPragmas, size_t branchFloor,
                  Location includedFrom) {
    if (file.lineNumbers) reporter_.stop({}, *file.lineNumbers);
    openFiles_.push_back({&file, file.tokens, file.directives, givesPragmas, branchFloor,
                          includedFrom, 0, file.source->path});
    reporter_.setIncludedFrom(includedFrom);
    hasBuiltIns_ |= declaresBuiltIns(file.source->path);
}

void Reader::close() {
    // An #if may reach from one piece into the next, but not out of an include.
    if (openFiles_.size() > 1) branches_.closeAbove(openFiles_.back().branchFloor);
    openFiles_.pop_back();
    reporter_.setIncludedFrom(openFiles_.empty() ? Location() : openFiles_.back().includedFrom);
}

void Reader::obey(const Directive& directive) {
    const Location where = directive.location();
    reporter_.charge(branches_.isLive() ? directive.line : directive.line.first(1), where);
    if (directive.kind <= DirectiveKind::Endif) {
        branch(directive);
        return;
    }
    if (!branches_.isLive()) return;
    switch (directive.kind) {
        case DirectiveKind::Define:
        case DirectiveKind::Undef: changeMacro(directive); break;
        case DirectiveKind::Include:
        case DirectiveKind::IncludeWithPragmas: include(directive); break;
        case DirectiveKind::Pragma: pragma(directive); break;
        case DirectiveKind::Line: setLine(directive); break;
        case DirectiveKind::Error:
            reporter_.error(where, "error-directive", spell(directive.line));
            break;
        case DirectiveKind::Warning:
            reporter_.warning(where, "warning-directive", spell(directive.line));
            break;
        case DirectiveKind::Unknown:
            reporter_.error(where, "unknown-directive",
                            fmt::format("unknown directive '#{}'", directive.name()),
                            suggestName(where, directive.name(), directiveNames()));
            break;
        default: break;
    }
}

void Reader::branch(const Directive& directive) {
    if (!branches_.begin(directive, openFiles_.back().branchFloor)) return;
    std::optional<bool> condition = evaluate(directive);
    if (Observer* observer = macros_.observer())
        condition = observer->takes(directive, condition.value_or(false));
    branches_.decide(mode_ == Mode::QuickScan ? condition : condition.value_or(false));
}

std::optional<bool> Reader::evaluate(const Directive& directive) {
    if (directive.kind == DirectiveKind::Else) return true;
    if (directive.kind == DirectiveKind::If || directive.kind == DirectiveKind::Elif) {
        return evaluateCondition(
            expander_.expandCondition(directive.operands()), directive.location(),
            mode_ == Mode::QuickScan ? UndefinedNames::Unknown : UndefinedNames::Zero, reporter_);
    }
    if (!hasMacroName(directive)) return std::nullopt;
    const bool isDefined = macros_.find(directive.operands()[0]) != nullptr;
    if (!isDefined && mode_ == Mode::QuickScan) return std::nullopt;
    return isDefined == (directive.kind == DirectiveKind::Ifdef);
}

bool Reader::hasMacroName(const Directive& directive) {
    if (!directive.operands().empty() && directive.operands()[0].isIdentifier()) return true;
    reporter_.error(directive.location(), "macro-name",
                    fmt::format("#{} needs the name of a macro", directive.name()));
    return false;
}

void Reader::changeMacro(const Directive& directive) {
    if (!hasMacroName(directive)) return;
    // A macro that is defined in an uncertain branch is undefined instead. In a quick scan, that
    // makes its value unknown.
    if (directive.kind == DirectiveKind::Define && branches_.isCertain()) {
        macros_.define(directive.operands(), reporter_);
    } else {
        macros_.undefine(directive.operands()[0]);
    }
}

void Reader::include(const Directive& directive) {
    const bool givesPragmas =
        openFiles_.back().givesPragmas && directive.kind == DirectiveKind::IncludeWithPragmas;
    if (mode_ == Mode::QuickScan && !givesPragmas) return;
    const std::string name = includedName(directive);
    if (name.empty()) {
        reporter_.error(directive.location(), "include-name",
                        fmt::format("#{} needs a file name in quotes", directive.name()));
        return;
    }
    const Location where = directive.operands()[0].location;
    const Result<const LexedFile*> file = findInclude(name);
    if (!file) {
        // A scan leaves a missing plain include to the variants that need it.
        const bool isNeeded = mode_ == Mode::Tokens || givesPragmas;
        const bool mayBeSlip = file.error().code == "missing-include" && !isProjectPath(name);
        if (isNeeded && branches_.isCertain() && !macros_.observer())
            reporter_.stop(where, file.error(), mayBeSlip ? suggestInclude(where, name) : Advice());
        return;
    }
    const SourceFile* source = (*file)->source;
    if (Observer* observer = macros_.observer()) observer->included(directive, *source);
    // In a quick scan, include guards are undecided, so each file is read once.
    if (mode_ == Mode::QuickScan ? !readOnce_.insert(source).second : readOnce_.contains(source))
        return;
    if (openFiles_.size() > kMaxIncludeDepth) {
        reporter_.stop(where, makeError("limit", fmt::format("includes are nested more than {} "
                                                             "deep; does a file include itself?",
                                                             kMaxIncludeDepth)));
        return;
    }
    open(**file, givesPragmas, branches_.depth(),
         where.isInUserFile() ? where : openFiles_.back().includedFrom);
}

/// As FXC does, this also looks beside the files that led to the including one.
Result<const LexedFile*> Reader::findInclude(const std::string& name) {
    Result<const LexedFile*> file = findFrom(*openFiles_.back().file, name);
    if (file || file.error().code != "missing-include") return file;
    for (auto outer = openFiles_.rbegin() + 1; outer != openFiles_.rend(); ++outer) {
        if (Result<const LexedFile*> found = findFrom(*outer->file, name)) return found;
    }
    return file;
}

Result<const LexedFile*> Reader::findFrom(const LexedFile& includer, const std::string& name) {
    IncludeSearch search = searchFrom(includer, name);
    Result<const LexedFile*> found = storage_.files->include(search);
    if (log_) log_->add(std::array{makeInclusion(std::move(search), found)});
    return found;
}

/// Empty if the directive is malformed.
std::string Reader::includedName(const Directive& directive) {
    std::span<const Lexeme> tokens = directive.operands();
    std::vector<Lexeme> expanded;
    if (!tokens.empty() && tokens[0].isIdentifier()) tokens = expanded = expander_.expand(tokens);
    if (tokens.empty()) return {};
    if (tokens[0].kind == TokenKind::String) return std::string(withoutQuotes(tokens[0]));
    const auto closing = std::ranges::find(tokens, ">", &Token::text);
    if (!tokens[0].is("<") || closing == tokens.end()) return {};
    return spell({tokens.begin() + 1, closing});
}

void Reader::pragma(const Directive& directive) {
    const std::span<const Lexeme> tokens = directive.operands();
    if (tokens.empty()) return;
    if (tokens[0].is("once")) {
        readOnce_.insert(openFiles_.back().file->source);
    } else if (tokens[0].is("warning")) {
        if (tokens.size() < 3 || !tokens[2].is("disable")) return;
        for (const Lexeme& token : tokens) {
            int number = 0;
            if (std::from_chars(token.text.data(), token.text.data() + token.text.size(), number)
                    .ec == std::errc())
                disabledWarnings_.insert(number);
        }
    } else if (openFiles_.back().givesPragmas) {
        pragmas_.push_back({{tokens.begin(), tokens.end()}, directive.location()});
        hasDoubtfulPragmas_ |= !branches_.isCertain();
    }
}

/// Changes only `__LINE__` and `__FILE__`: diagnostics quote the text, so they keep its true place.
void Reader::setLine(const Directive& directive) {
    const std::vector<Lexeme> tokens = expander_.expand(directive.operands());
    const std::optional<double> line = tokens.empty() ? std::nullopt : parseNumber(tokens[0].text);
    if (!line || !(*line <= std::numeric_limits<int32_t>::max())) {
        reporter_.error(directive.location(), "line-directive", "#line needs a line number");
        return;
    }
    OpenFile& open = openFiles_.back();
    open.lineOffset += static_cast<int64_t>(*line) - lineNumber(directive.location()) - 1;
    if (tokens.size() > 1 && tokens[1].kind == TokenKind::String) {
        open.name = withoutQuotes(tokens[1]);
    }
}

}  // namespace shadekiln::preprocess
