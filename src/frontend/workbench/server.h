#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/session/session.h"
#include "frontend/workbench/wire/limits.h"

/// The engine's side of the workbench. web/workbench/src/protocol has what the two sides say.
namespace shadekiln::workbench {

struct Options {
    /// The input may be empty.
    session::DrawOptions drawing;
    /// The page sees only files below it. By default the input's project, else the input's folder,
    /// else the working folder.
    Path folder;
    /// Where unsaved work is copied to, so that it outlasts the process.
    std::optional<Path> backups;
};

/// Takes and gives packets, however they travel. It works on a thread of its own, and outlasts the
/// pages that come and go.
class Server {
public:
    /// Called from any thread, but from one at a time.
    using Send = std::function<void(std::string packet)>;

    Server(const Options& options, Send send);
    /// Answers the calls that are left.
    ~Server();

    /// Returns at once. A malformed packet gets an error.
    void receive(std::string packet);
    /// The page has gone, so nothing is drawn or watched until the next says hello.
    void disconnect();

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

}  // namespace shadekiln::workbench
