#pragma once

#include <chrono>
#include <map>
#include <set>

#include "host/files.h"

namespace shadekiln::workbench {

/// Tells which files have been saved. It asks the disk, which works alike on every system and on a
/// network drive. A file need not exist yet.
class Watcher {
public:
    using Time = std::chrono::system_clock::time_point;

    explicit Watcher(Files disk) : disk_(std::move(disk)) {}

    /// One that is new to it counts as changed if it was written after `readAt`.
    void watch(const Path& file, Time readAt = std::chrono::system_clock::now());
    /// Since the last call.
    std::set<Path> takeChanges();

private:
    Files disk_;
    /// Nothing where the file may have changed since it was read.
    std::map<Path, std::optional<FileStatus>> files_;
};

}  // namespace shadekiln::workbench
