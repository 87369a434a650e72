#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include <fmt/core.h>

#include "base/message_code.h"
#include "base/name_hash.h"
#include "base/source.h"

namespace shadekiln {

enum class Severity : uint8_t {
    Note,
    Warning,
    /// Unity would not compile this, but it has a plain meaning and is drawn. `check` fails on it.
    Rejection,
    Omission,  ///< A warning that the picture lacks something that Unity would draw.
    Error,
};

/// A change to a file that cures what a message is about. Columns and lengths count characters.
struct TextEdit {
    int line = 0;
    int column = 0;
    int length = 0;  ///< Of what it replaces, within the line.
    std::string text;
};

/// The location must have a file.
TextEdit makeEdit(Location where, std::string_view replaced, std::string text);

/// A message for the user. It holds copies of what it shows, so it outlives its source file.
struct Diagnostic {
    Severity severity = Severity::Error;
    MessageCode code = "internal";
    std::string message;  ///< One plain lower-case sentence without a full stop.
    std::string file;     ///< Empty if no file is at fault.
    int line = 0;         ///< 0 if the whole file is at fault.
    int column = 0;
    std::string lineText;
    SourceFile::Origin origin = SourceFile::Origin::User;  ///< Of the file.
    std::optional<TextEdit> fix;                           ///< In the same file.
};

Diagnostic makeDiagnostic(Severity severity, Location where, MessageCode code, std::string message);

/// An error that no file is to blame for.
Diagnostic makeError(MessageCode code, std::string message);

Diagnostic withSeverity(Severity severity, Diagnostic diagnostic);

/// `file:line:column: error: message [code]`, then the source line and a caret. For a terminal, the
/// level is in the colour that compilers give it.
std::string toString(const Diagnostic& diagnostic, bool hasColors = false);

/// Collects the diagnostics of a job in order. Repeats, which variants produce, are kept once.
class Diagnostics {
public:
    void add(Diagnostic diagnostic);
    void add(const Diagnostics& others);

    template <typename... Args>
    void report(Severity severity, Location where, MessageCode code,
                fmt::format_string<Args...> format, Args&&... args) {
        add(makeDiagnostic(severity, where, code,
                           fmt::vformat(format, fmt::make_format_args(args...))));
    }
    template <typename... Args>
    void error(Location where, MessageCode code, fmt::format_string<Args...> format,
               Args&&... args) {
        report(Severity::Error, where, code, format, std::forward<Args>(args)...);
    }
    template <typename... Args>
    void warning(Location where, MessageCode code, fmt::format_string<Args...> format,
                 Args&&... args) {
        report(Severity::Warning, where, code, format, std::forward<Args>(args)...);
    }

    /// Adds to the text of the last message, for a caller that knows more than its reporter did.
    void amendLast(std::string_view ending) { all_.back().message += ending; }

    /// Adds the error of a Result that has one. True if it has none.
    bool check(const auto& result) {
        if (!result) add(result.error());
        return static_cast<bool>(result);
    }

    const std::vector<Diagnostic>& all() const { return all_; }
    bool has(Severity severity) const;
    bool hasErrors() const { return errorCount_ > 0; }
    /// Counts repeats too, so that an error which two inputs share is seen for both.
    size_t errorCount() const { return errorCount_; }

private:
    std::vector<Diagnostic> all_;
    std::unordered_set<std::string, NameHash> seen_;
    size_t errorCount_ = 0;
};

std::string toString(const Diagnostics& diagnostics);

}  // namespace shadekiln
