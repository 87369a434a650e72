#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.h"

namespace shadekiln {

using Path = std::filesystem::path;

constexpr size_t kMaxFileBytes = size_t{2} << 30;

/// An error that blames a whole file.
Diagnostic fileError(const Path& path, std::string_view code, std::string message);
/// `action` is such as "read the file".
Diagnostic accessError(const Path& path, std::string_view action, std::error_code cause);

/// Refuses anything but a regular file of at most `maxBytes`.
Result<std::string> readFile(const Path& path, size_t maxBytes = kMaxFileBytes);
/// The same for a file that the run is about to replace, so that it does not count as an input.
Result<std::string> readOldOutput(const Path& path);

/// Fails for an input of this run, and for a write-protected file.
Status checkReplaceable(const Path& path);

/// Makes missing folders. An existing file must be replaceable, and is replaced only by a complete
/// one, with its permissions.
Status writeFile(const Path& path, std::string_view bytes);

/// Finds `relative` under `folder` as Windows would: in any letter case and with either slash. What
/// lies in a folder that is closed to us counts as found, so that reading it names the cause.
std::optional<Path> findFile(const Path& folder, std::string_view relative);

/// Fails unless it is a folder in which files can be opened.
Status checkFolder(const Path& folder);

/// Whether both lead to one file or folder, which exists.
bool isSameFile(const Path& a, const Path& b);

/// The extension in lower case, with its dot.
std::string extensionOf(const Path& path);

}  // namespace shadekiln
