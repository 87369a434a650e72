#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/diagnostics.h"

/// The cures that messages end with. Edits are made only for the user's files.
namespace shadekiln {

struct Advice {
    std::string text;  ///< Starts with a semicolon. Empty if there is nothing to say.
    std::optional<TextEdit> fix;

    explicit operator bool() const { return !text.empty(); }
};

Diagnostic makeDiagnostic(Severity severity, Location where, MessageCode code, std::string message,
                          Advice advice);

/// "; did you mean X?" for a name that is written as replaceWord expects.
Advice suggestName(Location where, std::string_view name,
                   std::span<const std::string_view> candidates);

/// Our word for some of another language or pipeline.
struct Counterpart {
    std::string_view names;  ///< With spaces between them.
    std::string_view ours;
    bool takesItsPlace = true;  ///< If not, the code around it must change too.
};

/// "; `lead` X" if the table has the name.
Advice suggestCounterpart(Location where, std::string_view name, std::span<const Counterpart> table,
                          std::string_view lead);

/// The first `word` from `where` to the end of its line. None if it is not there, as when a macro
/// brought it.
std::optional<Location> findWord(Location where, std::string_view word);

/// For a name that is not written at `where`: the macro there, which brought it. Else empty.
std::string_view macroBehind(Location where, std::string_view name);
/// Says that the name which is missing is the macro's choice.
Advice blameMacro(std::string_view macro);

/// Replaces the word that findWord finds.
std::optional<TextEdit> replaceWord(Location where, std::string_view word, std::string_view text);
/// Inserts `text` right after `word`, which must be written exactly at `where`.
std::optional<TextEdit> insertAfter(Location where, std::string_view word, std::string_view text);
/// Gives `line` a line of its own before `where`, with the same indentation.
std::optional<TextEdit> insertLine(Location where, std::string_view line);

}  // namespace shadekiln
