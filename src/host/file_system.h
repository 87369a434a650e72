#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

#include "base/path.h"

namespace shadekiln {

enum class FileKind : uint8_t { Missing, File, Folder, Link, Other };

struct FileStatus {
    FileKind kind = FileKind::Missing;
    uint64_t size = 0;      ///< Of a file.
    std::error_code error;  ///< Why it is missing.
    int64_t changed = 0;    ///< In nanoseconds since 1970, where the system keeps that.

    bool operator==(const FileStatus&) const = default;
};

/// Where files are kept. It applies no policy: readers and writers go through Files, which does.
/// An implementation must be safe on several threads.
class FileSystem {
public:
    using Visitor = std::function<void(std::string_view name, FileKind kind)>;

    FileSystem() = default;
    virtual ~FileSystem() = default;
    FileSystem(const FileSystem&) = delete;
    FileSystem& operator=(const FileSystem&) = delete;

    /// Where relative paths start.
    virtual Path workingFolder() const = 0;
    /// Absolute, and without links as far as it exists. Empty if that cannot be found out.
    virtual Path realPath(const Path& path) const = 0;
    /// Follows links.
    virtual FileStatus status(const Path& path) const = 0;
    virtual bool isLink(const Path& path) const = 0;
    /// Visits each entry, in no fixed order. Links are not followed.
    virtual std::error_code list(const Path& folder, const Visitor& visit) const = 0;

    /// Fills `buffer` from a regular file, and shortens it to what was read. The path is a string
    /// because a project has tens of thousands of .meta files, and a Path is slow to make.
    virtual std::error_code read(const std::string& path, uint64_t offset,
                                 std::span<char>& buffer) const = 0;
    /// Fails for a file that exists and is write-protected.
    virtual std::error_code checkWritable(const Path& path) const = 0;
    /// Makes missing folders. An existing file is replaced only by a complete one.
    virtual std::error_code write(const Path& path, std::string_view bytes) = 0;

    /// The first name in the folder that is `name` in some letter case.
    virtual std::optional<std::string> findName(const Path& folder, std::string_view name) const;
    /// Whether both lead to one file or folder, which exists.
    virtual bool isSameFile(const Path& a, const Path& b) const;
};

}  // namespace shadekiln
