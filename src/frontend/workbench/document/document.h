#pragma once

#include "frontend/workbench/document/history.h"
#include "frontend/workbench/document/loaded_input.h"
#include "frontend/workbench/files/folder.h"
#include "host/input_log.h"

namespace shadekiln::workbench {

/// An input that is loaded again whenever its files change. While typing has left errors in them,
/// the last good load stays on show.
class Document {
public:
    /// Draws a load. Shaders are compiled when they are drawn, so only that finds all their errors.
    using Draw = std::function<Status(LoadedInput&)>;

    Document(const session::DrawOptions& options, Folder& folder);

    Folder& folder() const { return folder_; }
    const session::DrawOptions& options() const { return options_; }
    const Source& source() const { return source_; }
    bool hasSceneFile() const;
    /// Null if nothing can be drawn.
    LoadedInput* loaded() const { return loaded_.get(); }
    /// The same, if it is a load of the scene file as that is now, so that edits find their places.
    Result<LoadedInput*> editable();

    std::vector<Diagnostic> messages() const;
    /// Drawing adds to them, while the revision stays.
    size_t messageCount() const { return loaded_ ? loaded_->diagnostics().all().size() : 0; }
    bool isOutdated() const { return !rejection_.empty(); }
    /// Rises with each load.
    uint64_t loadCount() const { return loadCount_; }
    /// Rises with each load whose scene file has another text, in which things may have moved.
    uint64_t arrangement() const { return arrangement_; }
    /// Rises with each edit, each change of a file, and each try at a load.
    uint64_t revision() const { return revision_; }
    /// Rises with each load and each edit.
    uint64_t sceneRevision() const { return loadCount_ + editCount_; }
    /// False also after the device has failed, until something changes.
    bool canDraw() const { return loaded_ && device_; }

    /// These take effect at once, even if the result has errors.
    void open(const Path& input);
    void reload();
    /// With no input, no history and no drafts.
    void clear();
    void setSource(Source source);

    /// Takes note of the drafts that have changed.
    void noteChanges();
    /// The same, and of what other programs have saved. `own` are the files that we have saved.
    void noteSaves(const std::set<Path>& own = {});
    /// The files whose contents have changed since the last call, as far as noted.
    std::set<Path> takeChangedFiles() { return std::exchange(changedFiles_, {}); }
    /// Runs `write`, which gives the drafts an editor's change of the file. The file is among the
    /// changed ones only if it then differs from the editor's `text`.
    Status type(const Path& file, std::string_view text,
                const std::function<std::error_code()>& write);

    /// Drops a draft, as a step of the history.
    Status revert(const Path& file);
    /// Brings drafts back, as a step of the history.
    void restore(const std::map<Path, Drafts::Copy>& files);
    /// After an exception. Nothing is drawn until something changes, and the drafts stay.
    void abandonLoad(Diagnostic cause);

    /// Whether `update` would do more than draw.
    bool hasChanges() const { return hasChanges_; }
    /// Follows the changes and draws. False if the last that was drawn is not to be shown.
    bool update(const Draw& draw);

    /// Runs `work`, which writes drafts and changes `editedSource`, as one step of the history. If
    /// it fails, or what it has written cannot be loaded, all is as before. It may be nested.
    Status edit(const std::function<Status()>& work, Gesture gesture = {});
    /// Within `edit`: a change of the input, the stage or its values.
    Source& editedSource() {
        keepsLoad_ = false;
        hasEditedSource_ = true;
        return source_;
    }
    /// Within `edit`: loads what has been written so far.
    Status loadEdits();
    /// Within `edit`: the load has been changed in the same way as the files, so it can stay.
    void keepLoad();

    const History& history() const { return history_; }
    void go(History::Direction direction);

    /// A load that has not been drawn, and so has neither the view nor the work of scripts.
    Result<std::unique_ptr<LoadedInput>> loadAside();

private:
    /// Even if it cannot be loaded, for its messages.
    Result<std::unique_ptr<LoadedInput>> prepareLoad();
    void take(std::unique_ptr<LoadedInput> fresh);
    bool follow(const Draw& draw);
    void noteChange(const Path& file, bool isUsed);
    void noteUsedFiles(bool replaces);
    void dropFailedDevice();

    session::DrawOptions options_;
    Folder& folder_;
    Source source_;
    History history_;
    std::shared_ptr<device::Device> device_;
    std::unique_ptr<LoadedInput> loaded_;
    std::shared_ptr<InputLog> inputs_ = std::make_shared<InputLog>();
    Watcher::Time readAt_;

    std::set<Path> changedFiles_;
    std::set<Path> pending_;  ///< Used files that have changed since the last good load.
    bool hasChanges_ = false;
    std::vector<Diagnostic> rejection_;  ///< The errors that keep those files from loading.
    bool isEditing_ = false;
    bool keepsLoad_ = false;
    bool hasEditedSource_ = false;
    uint64_t loadCount_ = 0;
    uint64_t arrangement_ = 0;
    uint32_t lastNodeNumber_ = 0;
    uint64_t editCount_ = 0;
    uint64_t revision_ = 0;
};

}  // namespace shadekiln::workbench
