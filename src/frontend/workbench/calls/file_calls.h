#pragma once

#include "frontend/workbench/editing/editor.h"
#include "frontend/workbench/files/backup.h"
#include "frontend/workbench/view/playback.h"
#include "frontend/workbench/view/viewport.h"
#include "frontend/workbench/wire/calls.h"
#include "frontend/workbench/wire/outbox.h"

namespace shadekiln::workbench {

/// The part of the protocol that is in protocol/files.ts.
class FileCalls {
public:
    FileCalls(Editor& editor, Viewport& viewport, Playback& playback, Backup& backup)
        : editor_(editor), viewport_(viewport), playback_(playback), backup_(backup) {}

    void addCalls(Calls& calls);
    void describe(Outbox& outbox) const;
    Status open(const Path& file);
    void backUp();

private:
    void addInputCalls(Calls& calls);
    void addContentCalls(Calls& calls);
    /// For another input.
    void startOver();
    Status restore(const std::string& bookmark);
    Status restoreLeftWork();
    Result<Json> add(const Path& wish, std::string_view bytes, bool replaces);
    Result<Json> addPackage(std::string_view bytes);
    Json describeWorkspace() const;

    Editor& editor_;
    Viewport& viewport_;
    Playback& playback_;
    Backup& backup_;
    Document& document_ = editor_.document();
    Folder& folder_ = document_.folder();
};

}  // namespace shadekiln::workbench
