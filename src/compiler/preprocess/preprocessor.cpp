#include "compiler/preprocess/preprocessor.h"

#include <algorithm>

#include "base/parallel.h"
#include "compiler/preprocess/reader.h"

namespace shadekiln::preprocess {
namespace {

constexpr size_t kLongPiece = 32768;  ///< In bytes.
constexpr size_t kIndentWidth = 4;
constexpr size_t kMaxIndentLevel = 32;

/// Whether two tokens would read as something else without a space between them.
bool wouldJoin(const Token& left, const Token& right) {
    const std::string joined = std::string(left.text).append(right.text);
    return firstToken(joined).text != left.text || joined.starts_with("//") ||
           joined.starts_with("/*") || (left.kind == TokenKind::Number && right.is("."));
}

}  // namespace

Preprocessor::Preprocessor(SourceSet& sources, IncludePaths paths)
    : files_(std::make_shared<FileCache>(sources, std::move(paths))) {}

Preprocessor Preprocessor::recordingTo(IncludeLog& log) const {
    Preprocessor view = *this;
    view.log_ = &log;
    return view;
}

Inclusion Preprocessor::search(IncludeSearch search) const {
    const Result<const LexedFile*> found = files_->include(search);
    return makeInclusion(std::move(search), found);
}

void Preprocessor::prepare(std::span<const SourceRange> pieces) const {
    std::vector<SourceRange> longOnes(pieces.begin(), pieces.end());
    std::erase_if(longOnes, [](SourceRange piece) { return piece.text().size() < kLongPiece; });
    if (longOnes.size() > 1)
        parallelFor(longOnes.size(), [&](size_t i) { files_->piece(longOnes[i]); });
}

Preprocessed Preprocessor::run(std::span<const SourceRange> pieces, std::span<const Define> defines,
                               Diagnostics& diagnostics, Watch watch) const {
    const auto storage = std::make_shared<RunStorage>();
    storage->files = files_;
    Reader reader(*storage, pieces, defines, diagnostics, log_);
    MacroTable& macros = reader.macros();
    macros.watch(watch);
    return {reader.readTokens(), reader.takePragmas(), storage,
            macros.consulted(),  macros.uses(),        reader.disabledWarnings()};
}

std::vector<Pragma> Preprocessor::scanPragmas(std::span<const SourceRange> pieces,
                                              std::span<const Define> defines,
                                              Diagnostics& diagnostics, Doubts doubts) const {
    RunStorage storage{.files = files_};
    Reader quick(storage, pieces, defines, diagnostics, log_);
    quick.scan(Reader::Mode::QuickScan);
    if (doubts == Doubts::Keep || !quick.hasDoubtfulPragmas()) return quick.takePragmas();
    Reader full(storage, pieces, defines, diagnostics, log_);
    full.scan(Reader::Mode::FullScan);
    return full.takePragmas();
}

std::string toSource(std::span<const Token> tokens) {
    std::string text;
    size_t level = 0;
    const Token* previous = nullptr;
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::End) break;
        if (token.is("}") && level > 0) --level;
        if (previous && token.startsLine) {
            text.append("\n").append(kIndentWidth * std::min(level, kMaxIndentLevel), ' ');
        } else if (previous && (token.followsSpace || wouldJoin(*previous, token))) {
            text += ' ';
        }
        text += token.text;
        if (token.is("{")) ++level;
        previous = &token;
    }
    return previous ? text + '\n' : text;
}

}  // namespace shadekiln::preprocess
