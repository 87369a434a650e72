#pragma once

#include "frontend/workbench/files/folder.h"
#include "host/cache/system.h"

namespace shadekiln::workbench {

/// A copy of the unsaved work on the disk, outside the project, so that the work outlasts the
/// process however that ends. The next run on the same folder and input finds it.
class Backup {
public:
    struct Work {
        std::string bookmark;
        std::map<Path, Drafts::Copy> files;
    };

    /// Without a `home` it keeps nothing.
    Backup(const std::optional<Path>& home, Folder& folder, const Path& input);

    /// Writes what has changed since the last call. Only the bookmark holds a stage's values.
    void update(const std::string& bookmark, bool hasValues);
    /// A warning, if some of the work could not be written.
    const std::optional<Diagnostic>& failure() const { return failure_; }

    /// What the latest of the earlier runs has left.
    const std::optional<Work>& leftWork() const { return leftWork_; }
    /// Deletes that. The run before it may have left some too.
    void dropLeftWork();

private:
    bool open();
    void write(const std::string& name, const std::string& bytes);
    void remove(const std::string& name);
    void forgetDeletedCopies();
    void readLeftWork();

    Folder& folder_;
    std::optional<Path> path_;
    std::unique_ptr<cache::PrivateFolder> store_;
    /// The names of a run's files start with the time at which it began.
    std::string run_;
    std::string leftRun_;
    std::optional<Work> leftWork_;
    std::optional<Diagnostic> failure_;

    std::map<Path, uint64_t> versions_;  ///< Of the drafts that have been looked at.
    std::set<Path> kept_;
    std::string keptBookmark_;
};

}  // namespace shadekiln::workbench
