#pragma once

#include <functional>

#include "frontend/view_server/gate.h"
#include "frontend/view_server/relay.h"

/// Serves the workbench to a browser on this machine.
namespace shadekiln::view_server {

/// Listens on a free port of the loopback interface until the program ends, and so returns only
/// why it cannot. A gate answers the requests, and the sockets that it admits go to the relay.
Diagnostic listen(const Path& pageFolder, Relay& relay,
                  const std::function<void(const Gate&)>& onListening);

}  // namespace shadekiln::view_server
