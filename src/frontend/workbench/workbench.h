#pragma once

#include "frontend/workbench/calls/file_calls.h"
#include "frontend/workbench/calls/picture_feed.h"
#include "frontend/workbench/calls/scene_calls.h"
#include "frontend/workbench/server.h"

namespace shadekiln::workbench {

/// All that the workbench is, apart from its page and its thread.
class Workbench {
public:
    Workbench(const Options& options, Outbox& outbox);

    /// For the language server: the files with their drafts.
    Host host() const;

    /// Answers calls in order. The state that they have changed goes before the answers.
    void answer(std::vector<Packet> calls);
    /// When `work` should next be called. Nothing while no page is there.
    std::optional<SteadyClock::time_point> dueAt();
    /// Looks at the disk and draws, as far as either is due.
    void work(SteadyClock::time_point now);

private:
    void hello();
    void lookAtDisk(SteadyClock::time_point now);
    void draw(SteadyClock::time_point now);
    void publish();
    void describe();
    /// If `work` throws, the page gets a message in place of the picture.
    bool guard(const std::function<void()>& work);

    Outbox& outbox_;
    Folder folder_;
    Document document_;
    Editor editor_{document_};
    Viewport viewport_;
    Playback playback_;
    Debugging debugging_{document_};
    Backup backup_;
    FileCalls files_{editor_, viewport_, playback_, backup_};
    SceneCalls scene_{editor_, viewport_};
    ViewCalls view_{editor_, viewport_, playback_};
    PictureFeed pictures_{editor_, viewport_, playback_, view_, debugging_};
    Calls calls_;

    bool isConnected_ = false;
    Json lastCall_ = 0;
    SteadyClock::time_point nextLook_;
    SteadyClock::time_point nextScan_;
};

}  // namespace shadekiln::workbench
