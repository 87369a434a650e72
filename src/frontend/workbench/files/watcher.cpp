#include "frontend/workbench/files/watcher.h"

namespace shadekiln::workbench {

void Watcher::watch(const Path& file, Time readAt) {
    if (files_.contains(file)) return;
    const FileStatus status = disk_.system().status(file);
    const bool isNewer = std::chrono::nanoseconds(status.changed) > readAt.time_since_epoch();
    files_[file] = isNewer ? std::nullopt : std::optional(status);
}

std::set<Path> Watcher::takeChanges() {
    std::set<Path> changed;
    for (auto& [file, known] : files_) {
        const FileStatus now = disk_.system().status(file);
        if (std::exchange(known, now) != now) changed.insert(file);
    }
    return changed;
}

}  // namespace shadekiln::workbench
