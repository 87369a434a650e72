#pragma once

#include "frontend/workbench/files/drafts.h"
#include "frontend/workbench/files/watcher.h"

namespace shadekiln::workbench {

/// The files that the workbench works on, and the names by which the page may reach them. Paths are
/// absolute, and names are the protocol's paths.
class Folder {
public:
    /// No more are listed.
    static constexpr size_t kMostFiles = 20'000;

    Folder(const Files& disk, const Path& root);

    const Path& root() const { return root_; }
    /// With the drafts. What is written through it becomes one.
    const Files& files() const { return files_; }
    const Files& disk() const { return disk_; }
    Drafts& drafts() const { return *drafts_; }
    Watcher& watcher() { return watcher_; }

    std::string nameOf(const Path& path) const;
    /// The page may read the assets in the folder, its own drafts, and the code and the scene that
    /// the picture was made from.
    bool mayReveal(const Path& path) const;
    Result<Path> toRead(const std::string& name) const;
    /// For a file that need not exist. It must lie in the folder, and not be hidden.
    Result<Path> toWrite(const std::string& name) const;
    /// `wish`, or else that with a number.
    Path freePath(const Path& wish) const;

    /// The real paths of the files that the picture was made from, or lacked.
    const std::set<Path>& used() const { return used_; }
    void setUsed(std::set<Path> used);

    /// The assets on the disk, the drafts, and the used files that the page may read.
    std::set<Path> list() const;
    /// Looks at the disk again.
    void scan();
    /// Rises when `list` or the state of a file in it may have changed.
    uint64_t revision() const { return revision_ + drafts_->revision(); }

private:
    Path root_;
    Files disk_;
    std::shared_ptr<Drafts> drafts_;
    Files files_;
    Watcher watcher_{disk_};
    std::set<Path> used_;
    std::set<Path> onDisk_;
    uint64_t revision_ = 0;
};

}  // namespace shadekiln::workbench
