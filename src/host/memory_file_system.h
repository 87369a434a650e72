#pragma once

#include <map>
#include <memory>
#include <set>
#include <shared_mutex>

#include "host/file_system.h"

namespace shadekiln {

/// Files in memory. A folder exists as soon as a file lies in it.
class MemoryFileSystem : public FileSystem {
public:
    /// What is not in memory is looked for `beneath`, as for an editor's unsaved buffers. Nothing
    /// is ever written there. Without it, there are no links, and the working folder is /memory.
    explicit MemoryFileSystem(std::shared_ptr<const FileSystem> beneath = nullptr)
        : beneath_(std::move(beneath)) {}

    Path workingFolder() const override;
    Path realPath(const Path& path) const override;
    FileStatus status(const Path& path) const override;
    bool isLink(const Path& path) const override;
    std::error_code list(const Path& folder, const Visitor& visit) const override;
    std::error_code read(const std::string& path, uint64_t offset,
                         std::span<char>& buffer) const override;
    std::error_code checkWritable(const Path& path) const override;
    std::error_code write(const Path& path, std::string_view bytes) override;
    /// Takes a file out of memory, with the folders that this leaves empty.
    void forget(const Path& path);

private:
    /// Of what is in memory. The mutex must be held.
    FileStatus ownStatus(const Path& real) const;
    /// Whether a path that exists beneath surely leads to nothing in memory. It spares finding the
    /// real path, which takes a call of the system for each folder on the way.
    bool isOnlyBeneath(const std::string& path) const;

    std::shared_ptr<const FileSystem> beneath_;
    mutable std::shared_mutex mutex_;
    /// The keys are real paths, so a file hides the one beneath it by whatever link it is reached.
    std::map<Path, std::string> files_;
    std::map<Path, std::map<std::string, FileKind, std::less<>>> folders_;
    /// In lower case, the last name of all that has ever been in memory.
    std::set<std::string> names_;
};

}  // namespace shadekiln
