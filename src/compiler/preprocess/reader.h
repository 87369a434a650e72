#pragma once

#include <deque>
#include <set>

#include "compiler/preprocess/branches.h"
#include "compiler/preprocess/expander.h"
#include "compiler/preprocess/file_cache.h"

namespace shadekiln::preprocess {

/// What the tokens of one run point into, besides source files.
struct RunStorage {
    std::shared_ptr<FileCache> files;
    std::deque<LexedFile> generated;  ///< These are often made for one variant, so are not cached.
    TextStore text;
};

/// One run of the preprocessor: walks the pieces and their includes, and obeys the directives.
class Reader final : private TextSource {
public:
    enum class Mode : uint8_t {
        Tokens,
        QuickScan,  ///< Reads no plain include, so a name that is no macro is unknown.
        FullScan,
    };

    /// `log` may be null.
    Reader(RunStorage& storage, std::span<const SourceRange> pieces,
           std::span<const Define> defines, Diagnostics& diagnostics, IncludeLog* log);

    /// Call one of these two. The second leaves only the pragmas; see Preprocessor::scanPragmas.
    std::vector<Token> readTokens();
    void scan(Mode mode);

    MacroTable& macros() { return macros_; }
    bool hasDoubtfulPragmas() const { return hasDoubtfulPragmas_; }
    std::vector<Pragma> takePragmas() { return std::move(pragmas_); }
    const std::set<int>& disabledWarnings() const { return disabledWarnings_; }

private:
    struct OpenFile {
        const LexedFile* file = nullptr;
        std::span<const Lexeme> rest;
        std::span<const Directive> directives;
        bool givesPragmas = true;
        size_t branchFloor = 0;
        Location includedFrom;   ///< The innermost `#include` on the way here that a user wrote.
        int64_t lineOffset = 0;  ///< These two are set by `#line`.
        std::string_view name;
    };

    std::span<const Lexeme> nextText() override;
    int64_t lineNumber(Location location) override;
    std::string_view fileName() override;

    bool openNextPiece();
    void open(const LexedFile& file, bool givesPragmas, size_t branchFloor, Location includedFrom);
    void close();

    void obey(const Directive& directive);
    void branch(const Directive& directive);
    std::optional<bool> evaluate(const Directive& directive);
    bool hasMacroName(const Directive& directive);
    void changeMacro(const Directive& directive);
    void include(const Directive& directive);
    Result<const LexedFile*> findInclude(const std::string& name);
    Result<const LexedFile*> findFrom(const LexedFile& includer, const std::string& name);
    std::string includedName(const Directive& directive);
    void pragma(const Directive& directive);
    void setLine(const Directive& directive);

    RunStorage& storage_;
    IncludeLog* log_;
    std::span<const SourceRange> pieces_;
    Reporter reporter_;
    MacroTable macros_;
    Expander expander_;
    Branches branches_;
    std::vector<std::vector<Lexeme>> definitions_;  ///< Of the caller's macros.
    std::vector<OpenFile> openFiles_;
    std::set<const SourceFile*> readOnce_;
    std::vector<Pragma> pragmas_;
    std::set<int> disabledWarnings_;
    Mode mode_ = Mode::Tokens;
    bool hasDoubtfulPragmas_ = false;
    bool hasBuiltIns_ = false;
};

}  // namespace shadekiln::preprocess
