// The engine of the static site. It is the page's helper, and its files are only in memory.
#include "frontend/workbench/server.h"
#include "host/helper_process.h"
#include "host/memory_file_system.h"

int main() {
    using namespace shadekiln;
    const Channel page = becomeHelper(0);
    workbench::Options options;
    options.drawing.source.host.files = Files(std::make_shared<MemoryFileSystem>());
    workbench::Server server(std::move(options),
                             [&page](const std::string& packet) { page.send(packet); });
    while (std::optional<std::string> packet = page.receive()) server.receive(*std::move(packet));
}
