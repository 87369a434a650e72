// What the npm package calls: the command, and the jobs of its JavaScript interface.
#include <span>
#include <thread>

#include <emscripten/em_macros.h>

#include "frontend/cli/command_line.h"
#include "frontend/node/requests.h"
#include "host/javascript.h"
#include "host/temporary_path.h"

int main(int argc, char** argv) {
    return static_cast<int>(shadekiln::cli::run(std::span<const char* const>(argv, argc)));
}

extern "C" EMSCRIPTEN_KEEPALIVE void abandonTemporaryPaths() {
    shadekiln::abandonTemporaryPaths();
}

extern "C" EMSCRIPTEN_KEEPALIVE void startRequest(int id) {
    using namespace shadekiln::js;
    std::thread([id, request = call("takeRequest", {id}).bytes] {
        const auto answer = shadekiln::node::answerTo(request);
        callOnMainThread("answer", {id, answer.json, {answer.bytes.data(), answer.bytes.size()}});
    }).detach();
}
