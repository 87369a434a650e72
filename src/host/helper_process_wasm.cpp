// A helper is a WebAssembly module with memory of its own, on a worker thread that can be ended.
// web/wasm/channels.ts is the other side.
#include "host/helper_process.h"
#include "host/javascript.h"

namespace shadekiln {

Channel::~Channel() {
    js::callOnMainThread("closeChannel", {socket_});
}

bool Channel::send(std::string_view message) const {
    return js::callOnMainThread("send", {socket_, {message.data(), message.size()}}).error == 0;
}

std::optional<std::string> Channel::receive() const {
    js::Reply reply = js::callOnMainThread("receive", {socket_});
    return reply.error == 0 ? std::optional(std::move(reply.bytes)) : std::nullopt;
}

std::unique_ptr<HelperProcess> HelperProcess::start(std::string_view name) {
    const js::Reply reply = js::callOnMainThread("startHelper", {name});
    const auto id = static_cast<int>(reply.number);
    return reply.error == 0 ? std::make_unique<HelperProcess>(id, id) : nullptr;
}

HelperProcess::~HelperProcess() {
    js::callOnMainThread("endHelper", {id_});
}

Channel becomeHelper(unsigned maxSeconds) {
    return Channel(static_cast<int>(js::callOnMainThread("becomeHelper", {maxSeconds}).number));
}

}  // namespace shadekiln
