#pragma once

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "compiler/preprocess/include_log.h"
#include "compiler/preprocess/token.h"
#include "host/source_set.h"

namespace shadekiln::preprocess {

class FileCache;
class Observer;

struct Define {
    std::string name;
    std::string value = "1";
};

struct Pragma {
    std::vector<Token> tokens;  ///< What follows `#pragma`, with macros not expanded.
    Location location;
};

/// The names whose use a run should record.
struct Watch {
    std::span<const std::string> names;        ///< For Preprocessed::consulted.
    std::span<const std::string_view> macros;  ///< For Preprocessed::uses.
    Observer* observer = nullptr;
};

struct MacroUse {
    std::string_view name;  ///< Points into Watch::macros.
    Location location;      ///< Of the outermost macro.
};

struct Preprocessed {
    std::vector<Token> tokens;  ///< The last is End.
    /// Those of the pieces themselves and of `#include_with_pragmas` files, in live branches.
    std::vector<Pragma> pragmas;
    std::shared_ptr<const void> storage;  ///< Keeps the text of pasted tokens alive.
    /// The watched names that were looked up, as indices, in order. However the others are defined,
    /// or not, the result is the same.
    std::vector<size_t> consulted;
    std::vector<MacroUse> uses;      ///< The expansions of watched macros.
    std::set<int> disabledWarnings;  ///< By `#pragma warning(disable: 3206)`, anywhere.
};

/// What a scan does with a pragma under a condition that the given macros do not decide; see
/// scanPragmas.
enum class Doubts : uint8_t { Keep, Settle };

struct IncludePaths {
    std::vector<Path> folders;  ///< Searched after the including file's folder, before the library.
    std::optional<Path> project;  ///< The root for "Assets/..." and "Packages/...".
};

/// The C preprocessor as Unity's shader compiler has it, and Unity's renaming of old identifiers in
/// the user's files. It reads and splits each file once, however many variants include it. Safe on
/// several threads. The files of the pieces that it is given must outlive it.
class Preprocessor {
public:
    Preprocessor(SourceSet& sources, IncludePaths paths);

    /// A view with the same files, whose runs note what they include. The log must outlive it.
    [[nodiscard]] Preprocessor recordingTo(IncludeLog& log) const;
    /// What a run would find. It goes into no log.
    Inclusion search(IncludeSearch search) const;

    /// Splits those pieces that are long on all threads, ahead of the runs that need them.
    void prepare(std::span<const SourceRange> pieces) const;

    /// Processes the pieces as one text. After an error, the tokens are the best guess.
    Preprocessed run(std::span<const SourceRange> pieces, std::span<const Define> defines,
                     Diagnostics& diagnostics, Watch watch = {}) const;

    /// The pragmas of the pieces and of their `#include_with_pragmas` files, found without
    /// expanding the code or reading other includes. A condition hides a pragma only if `defines`,
    /// with the macros that those files are sure to define, decide it. With Doubts::Settle, where
    /// that leaves a pragma in doubt, all includes are read and other names count as undefined.
    std::vector<Pragma> scanPragmas(std::span<const SourceRange> pieces,
                                    std::span<const Define> defines, Diagnostics& diagnostics,
                                    Doubts doubts = Doubts::Keep) const;

private:
    std::shared_ptr<FileCache> files_;  ///< Shared with the results, whose tokens point into it.
    IncludeLog* log_ = nullptr;
};

/// The tokens as indented source text.
std::string toSource(std::span<const Token> tokens);

}  // namespace shadekiln::preprocess
