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
        /// Differs after each change of its bytes or its base.
        uint64_t version = 0;
    };
    /// A draft, as it is kept for another run.
    struct Copy {
        std::string bytes;
        std::optional<std::string> base;
        bool isTyped = false;
    };

    /// No save follows a link out of `folder`.
    Drafts(const Files& disk, const Path& folder);

    /// A file that gets the disk's bytes again is no draft any more.
    std::error_code write(const Path& path, std::string_view bytes) override;
    /// The same for an editor's change of `shown` to `text`. What else has changed in the file
    /// since it was `shown` stays. Without that, the text replaces all.
    std::error_code type(const Path& path, std::optional<std::string_view> shown,
                         std::string_view text);
    /// The same for an editor that keeps its own unsaved text, and sees nothing of the drafts.
    /// Without a text it shows the disk's file again.
    std::error_code followBuffer(const Path& path, const std::optional<std::string>& text);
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

    /// Without what `followBuffer` has brought, and nothing if that is all.
    std::optional<Copy> copyOf(const Path& real) const;
    /// Makes a draft of a copy, and follows what the disk has got since.
    void restore(const Path& real, const Copy& copy);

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
    std::map<Path, std::string> buffers_;
    std::set<Path> changes_;
    std::optional<Contents> recorded_;
    uint64_t revision_ = 0;
    uint64_t lastVersion_ = 0;
};

}  // namespace shadekiln::workbench
