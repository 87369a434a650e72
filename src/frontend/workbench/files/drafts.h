#pragma once

#include <set>

#include "host/files.h"
#include "host/memory_file_system.h"

namespace shadekiln::workbench {

/// The unsaved files, laid over the disk. Whatever the workbench writes lands here, and only `save`
/// reaches the disk. Other threads may read it as a file system. Keys are real paths.
class Drafts final : public MemoryFileSystem {
public:
    /// What some files hold. Nothing stands for a file that does not exist.
    using Contents = std::map<Path, std::optional<std::string>>;

    struct Draft {
        /// What the disk held when the draft began.
        std::optional<std::string> base;
        /// A merge would lose its comments and its layout.
        bool isTyped = false;
        bool isInConflict = false;
    };

    /// No save follows a link out of `folder`.
    Drafts(const Files& disk, const Path& folder);

    /// A file that gets the disk's bytes again is no draft any more.
    std::error_code write(const Path& path, std::string_view bytes) override;
    /// The same for the text of an editor, which started from what `noteShown` was last told.
    std::error_code type(const Path& path, std::string_view text);
    void noteShown(const Path& path);
    void revert(const Path& path);

    const std::map<Path, Draft>& all() const { return drafts_; }
    bool has(const Path& path) const { return drafts_.contains(realPath(path)); }
    bool isOnDisk(const Path& path) const { return disk_.exists(path); }
    /// Rises when a draft comes or goes, or its conflict does.
    uint64_t revision() const { return revision_; }
    bool hasChanges() const { return !changes_.empty(); }
    /// Those that have been written or reverted since the last call.
    std::set<Path> takeChanges() { return std::exchange(changes_, {}); }

    /// Runs `work`, and returns what the files that it has changed held before.
    Contents record(const std::function<void()>& work);
    /// Puts these in place, and returns what they replace.
    Contents exchange(const Contents& contents);

    /// To be called when another program has saved the file. The edits of a scene file are carried
    /// over if they concern other values. Any other draft is then in conflict.
    void followDisk(const Path& path);
    /// Ends a conflict in favour of the draft.
    void keep(const Path& path);

    /// Fails if a save would destroy another program's work, or cannot be written.
    Status checkSavable(const Path& path) const;
    Status save(const Path& path);

private:
    std::optional<std::string> contentOf(const Path& path) const;
    std::optional<std::string> savedContentOf(const Path& path) const;
    void noteChange(const Path& real);
    void drop(const Path& real);

    Files disk_;
    std::map<Path, Draft> drafts_;
    Contents shown_;
    std::set<Path> changes_;
    std::optional<Contents> recorded_;
    uint64_t revision_ = 0;
};

}  // namespace shadekiln::workbench
